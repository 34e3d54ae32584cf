"""Coverage-guided fuzzing of everything that reads a player's input."""
