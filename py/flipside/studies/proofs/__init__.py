"""Each game's exhaustive search for a puzzle's answers."""
