"""Sunrise Sunset, by Tomoki Motohashi: a bluffing duel over three lanes."""

from flipside.core.contract import Game
from flipside.core.language import N_
from flipside.games.sunrise.notation import spell
from flipside.games.sunrise.state import set_up

GAME = Game(
    id="sunrise",
    title="Sunrise Sunset",
    players=range(2, 3),
    editions=(set_up,),
    spell=spell,
    seat_names=(N_("Horus"), N_("Seth")),
    has_chance=True,
    has_secret_hands=True,
)
