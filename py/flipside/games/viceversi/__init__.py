"""ViceVersi, by Kanare Kato: join all your discs into one group."""

from flipside.core.contract import Game
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.head_starts import HEAD_STARTS
from flipside.games.viceversi.notation import spell
from flipside.games.viceversi.state import arrange, set_up

GAME = Game(
    id="viceversi",
    title="ViceVersi",
    players=range(2, 3),
    editions=(set_up,),
    spell=spell,
    seat_names=COLOUR_NAMES,
    arrange=arrange,
    head_starts=HEAD_STARTS,
)
