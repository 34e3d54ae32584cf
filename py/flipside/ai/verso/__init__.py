"""Verso's opponent."""

from flipside.ai.playouts import PlayoutPlayer

PLAYER = PlayoutPlayer()
