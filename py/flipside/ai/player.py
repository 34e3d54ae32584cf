"""Finds a game's player."""

from typing import Any

from flipside.ai.contract import Player
from flipside.ai.playouts import PlayoutPlayer
from flipside.manifests import MANIFESTS, load


def player_for(game: str) -> Player[Any]:
    """The game's own player, or else one that knows nothing but the rules."""
    return load(MANIFESTS[game].player) or PlayoutPlayer()
