"""Plays bots and levels against each other, and rates them. Desktop Python only."""
