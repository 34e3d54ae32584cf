"""Verso, by Joan Dufour and Alexis Allard: push your luck with two-sided cards."""

from flipside.core.contract import Game, Option
from flipside.core.language import N_
from flipside.games.verso.notation import spell
from flipside.games.verso.state import set_up
from flipside.games.verso.table import LONE_JOKER, MUST_FLIP, REFORM_SQUARE

GAME = Game(
    id="verso",
    title="Verso",
    players=range(1, 7),
    editions=(set_up,),
    options=(
        Option(MUST_FLIP, N_("Must flip"), N_("You cannot keep a card that you already have.")),
        Option(LONE_JOKER, N_("Lone joker"), N_("A joker alone in its row can be forced to flip.")),
        Option(
            REFORM_SQUARE,
            N_("Re-form the square"),
            N_("A square must break before it scores again."),
        ),
    ),
    all_options_name=N_("Board Game Arena rules"),
    spell=spell,
    has_chance=True,
)
