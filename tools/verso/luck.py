"""A game's result with the luck of the cards taken out, which needs far fewer games to compare.

Luck is how far each card, dealt or flipped, moves the network's opinion from what it expected of
that card. That averages nothing, whoever plays and however good the network is, but for the small
error in the search's odds.
"""

from flipside import Match, start
from flipside.ai.player import final_value
from flipside.ai.verso.position import RIVAL, position_of
from flipside.ai.verso.search import Search
from flipside.games.verso.state import VersoState


def result_without_luck(match: Match, seat: int) -> float:
    state, luck = start("verso", match.players, match.options), 0.0
    for step in match.steps:
        after = state.play(step)
        assert isinstance(state, VersoState) and isinstance(after, VersoState)
        if state.table.pile:
            luck += _luck(state, step, after, seat)
        state = after
    return final_value(state, seat) - luck


def _luck(state: VersoState, step: str, after: VersoState, seat: int) -> float:
    search = Search(state.table)
    if state.table.top:
        expected = search.moves[step](1)
        return search.worth(position_of(after.table), 0)[seat] - expected[seat]
    if state.table.solo and search.root.turn == RIVAL:
        happened = search.worth(position_of(after.table), 0)
    else:
        dealt = Search(after.table)
        happened = dealt.worth(dealt.root, 1, dealt.top)
    return happened[seat] - search.worth(search.root, 1)[seat]
