"""A game in the library, being played."""
