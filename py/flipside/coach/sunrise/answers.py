"""Words for why an answer to a puzzle wins, or how it fails."""

from flipside.coach.sunrise import hints
from flipside.coach.sunrise.endings import Ending
from flipside.core.words import listed
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.state import SunriseState
from flipside.games.sunrise.table import DAMAGE_TO_WIN


def why(ending: Ending, seat: int) -> str:
    """The outcome, and for a wrong answer the enemy's first reply and any card drawn."""
    state, causes = SunriseState(ending.layout).play(ending.steps[0]), {}
    for step in ending.steps[1:]:
        if state.table.drawing is not None:
            who = "you" if state.table.drawing == seat else "they"
            causes["draw"] = f"{who} draw {CARDS[ending.layout.deck[0]].name}"
        elif state.mover == 1 - seat and "reply" not in causes:
            causes["reply"] = f"they answer {hints.name(state.view(state.mover), step, seat)}"
        state = state.play(step)
    if ending.is_won:
        lanes = [str(fight.lane + 1) for fight in state.table.fights if fight.winner == seat]
        taken = f"lane{'s' if len(lanes) > 1 else ''} {listed(lanes)}"
        return f"That wins by force, whatever they hold. In this line you take {taken}."
    short = f"leave you on {state.scores[seat]} of {DAMAGE_TO_WIN} damage"
    condition = f" if {', and '.join(causes.values())}" if causes else ""
    return f"That can {'lose the game' if state.winners else short}{condition}."
