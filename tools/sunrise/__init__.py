"""Trains the Sunrise Sunset opponent, and mines its puzzles."""
