"""The ViceVersi opponent."""

from flipside.ai.viceversi.player import ViceVersiPlayer

PLAYER = ViceVersiPlayer()
