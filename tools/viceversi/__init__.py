"""Trains the ViceVersi opponent, and mines its puzzles."""
