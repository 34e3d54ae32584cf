"""Finds a game's player."""

from typing import Any

from flipside.ai.contract import Outlook, Player, Ponder, Rating, ViewT, final_value
from flipside.ai.playouts import PlayoutPlayer
from flipside.core.catalogue import Catalogue

__all__ = ["PLAYERS", "Outlook", "Player", "Ponder", "Rating", "ViewT", "final_value", "player_for"]

PLAYERS: Catalogue[Player[Any]] = Catalogue()


def player_for(game: str) -> Player[Any]:
    """The game's own player, or else one that knows nothing but the rules."""
    return PLAYERS[game] if game in PLAYERS else PlayoutPlayer()
