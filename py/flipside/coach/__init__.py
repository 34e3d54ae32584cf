"""Hints, game review and puzzles, built on the opponents' searches."""
