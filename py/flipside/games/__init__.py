"""The games, a line each. A game's rules are imported when it is first asked for."""

from flipside.core.registry import register

register("verso", "flipside.games.verso:GAME")
register("viceversi", "flipside.games.viceversi:GAME")
register("sunrise", "flipside.games.sunrise:GAME")
