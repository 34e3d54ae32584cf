"""Verso's opponent: learned values for the rows, odds from the cards seen, and expectimax."""

from flipside.ai.verso.player import VersoPlayer

PLAYER = VersoPlayer()
