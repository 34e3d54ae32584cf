"""The rules of each game, a folder each."""
