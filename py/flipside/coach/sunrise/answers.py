"""Words for why an answer to a puzzle wins, or how it fails."""

from flipside.coach.sunrise import hints
from flipside.coach.sunrise.endings import Ending
from flipside.core.language import _, ngettext
from flipside.core.words import listed, sentences
from flipside.games.sunrise.events import card_names
from flipside.games.sunrise.state import SunriseState
from flipside.games.sunrise.table import DAMAGE_TO_WIN


def why(ending: Ending, seat: int) -> str:
    """The outcome, and for a wrong answer the enemy's first reply and any card drawn."""
    state, causes = SunriseState(ending.layout).play(ending.steps[0]), {}
    for step in ending.steps[1:]:
        if state.table.drawing is not None:
            card = card_names(ending.layout.deck[:1])
            yours, theirs = (
                _("You may draw {card}.", card=card),
                _("They may draw {card}.", card=card),
            )
            causes["draw"] = yours if state.table.drawing == seat else theirs
        elif state.mover == 1 - seat and "reply" not in causes:
            reply = hints.name(state.view(state.mover), step, seat)
            causes["reply"] = _("They may answer: {move}.", move=reply)
        state = state.play(step)
    if ending.is_won:
        lanes = [str(fight.lane + 1) for fight in state.table.fights if fight.winner == seat]
        return ngettext(
            "That wins by force, whatever they hold. In this line you take lane {lanes}.",
            "That wins by force, whatever they hold. In this line you take lanes {lanes}.",
            len(lanes),
            lanes=listed(lanes),
        )
    if state.winners:
        return sentences([*causes.values(), _("In this line you lose the game.")])
    short = _(
        "In this line you end the round on {dealt} of {needed} damage.",
        dealt=state.scores[seat],
        needed=DAMAGE_TO_WIN,
    )
    return sentences([*causes.values(), short])
