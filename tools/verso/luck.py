"""A game's result with the luck of the cards taken out, which needs far fewer games to compare.

Luck is how far each card, dealt or flipped, moves the network's opinion from what it expected of
that card. That averages nothing, whoever plays and however good the network is, but for the small
error in the search's odds. It is for one or two players: a comparison then needs about a thirtieth
of the games in solo, and an eighth for two.
"""

from flipside import Match, start
from flipside.ai.contract import final_value
from flipside.ai.verso.column_search import ColumnSearch
from flipside.ai.verso.position import Sketch
from flipside.ai.verso.rows import bank_of, face_code
from flipside.games.verso import events
from flipside.games.verso.state import VersoState


def result_without_luck(match: Match, seat: int) -> float:
    state, luck = start("verso", match.players, match.options), 0.0
    for step in match.steps:
        assert isinstance(state, VersoState)
        if state.table.pile:
            luck += _luck(state, step, seat)
        state = state.play(step)
    return final_value(state, seat) - luck


def _luck(state: VersoState, step: str, seat: int) -> float:
    table, luck = state.table, 0.0
    if step == "keep":
        return luck
    search = ColumnSearch(table)
    rules, position = search.rules, search.root

    def for_seat(position: Sketch, movers_luck: float) -> float:
        return movers_luck if table.solo or position.turn == seat else -movers_luck

    for event, _ in state.unfold(step):
        match event:
            case events.Shown(card) if search.top:
                taken = rules.take(position, face_code(card.face))
                luck += search.worth(taken, 0)[seat] - search.moves["flip"](1)[seat]
            case events.Shown(card):
                values = search.by_card(position, 1, search.draws)
                cards = [(d.face, d.chance, v) for d, v in zip(search.draws, values, strict=True)]
                luck += for_seat(position, _surprise(cards, face_code(card.face)))
            case events.Banked(banker, run):
                row = table.rows[banker][run.colour]
                position = rules.bank(position, run.colour, bank_of(run, row))
            case events.RivalDiscarded():
                position = rules.rival_discard(position)
            case events.Forced(card=card) if card.back:
                # For two, the card that a bank leaves on the pile is known.
                ahead = (0, None) if table.solo else (1, search.top)
                backs = search.by_back(position, card.back.colour, *ahead)
                luck += for_seat(position, _surprise(backs, face_code(card.face)))
    return luck


def _surprise(outcomes: list[tuple[int, float, float]], face: int) -> float:
    """Each outcome is a face, its chance and its value. One that was ruled out counts as usual."""
    mean = sum(chance * value for _, chance, value in outcomes)
    return next((value for each, _, value in outcomes if each == face), mean) - mean
