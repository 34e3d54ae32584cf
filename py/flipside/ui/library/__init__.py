"""The parts of the library screen: games, statistics, and moving games in and out."""
