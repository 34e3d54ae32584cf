"""Mines, rates and lists the puzzles of every game."""
