"""Trains Verso's opponent, and mines its puzzles."""
