"""Words for why an answer to a puzzle wins, or how it fails."""

from flipside.coach.sunrise import hints
from flipside.coach.sunrise.endings import Ending
from flipside.core.words import listed
from flipside.games.sunrise.cards import CARDS
from flipside.games.sunrise.events import card_names
from flipside.games.sunrise.hidden import face_down_guesses
from flipside.games.sunrise.state import SunriseState, SunriseView
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Table


def why(view: SunriseView, ending: Ending) -> str:
    state, story = SunriseState(ending.layout).play(ending.steps[0]), []
    for step in ending.steps[1:]:
        if state.table.drawing is not None:
            who = "you" if state.table.drawing == view.seat else "they"
            story.append(f"{who} draw {CARDS[ending.layout.deck[0]].name}")
        elif state.mover == 1 - view.seat and not any("answer" in told for told in story):
            story.append(f"they answer {hints.name(state.view(state.mover), step, view.seat)}")
        state = state.play(step)
    line = "; ".join([*story, _result(state.table, view.seat)])
    if not ending.is_won:
        return f"{_supposing(view, ending)}Then {line}."
    ways = sum(hands for _, hands in face_down_guesses(view))
    against = f" in all {ways} ways that their cards can lie" if ways > 1 else ""
    return f"That wins by force{against}. In this line {line}."


def _supposing(view: SunriseView, ending: Ending) -> str:
    board, hand = ending.layout.table.board, ending.layout.hands[1 - view.seat]
    facts = [f"{card_names(hand)} in hand"] if hand else []
    for slot, placed in board.cards():
        if placed.card and placed.face_down and slot.seat != view.seat:
            facts.append(f"{CARDS[placed.card].name} face down in lane {slot.lane + 1}")
    return f"They may have {listed(facts)}. " if facts else ""


def _result(table: Table, seat: int) -> str:

    winner = table.winners[0] if table.winners else None
    if winner is None:
        return f"the round ends with you on {table.scores[seat]} of {DAMAGE_TO_WIN} damage"
    lanes = [str(fight.lane + 1) for fight in table.fights if fight.winner == winner]
    taken = f"lane{'s' if len(lanes) > 1 else ''} {listed(lanes)}"
    return f"{'you' if winner == seat else 'they'} win {taken}, and the game"
