"""The library screen: games, statistics, and moving games in and out."""
