"""Sunrise Sunset, by Tomoki Motohashi: a bluffing duel over three lanes."""

from flipside.core.contract import Game
from flipside.games.sunrise.notation import spell
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.state import SunriseState

GAME = Game(
    id="sunrise",
    title="Sunrise Sunset",
    players=range(2, 3),
    editions=(lambda players, options: SunriseState(Layout()),),
    spell=spell,
    seat_names=("Horus", "Seth"),
    has_chance=True,
    has_secret_hands=True,
)
