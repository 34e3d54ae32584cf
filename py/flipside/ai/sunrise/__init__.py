"""The Sunrise Sunset opponent."""

from flipside.ai.playouts import PlayoutPlayer

PLAYER = PlayoutPlayer()
