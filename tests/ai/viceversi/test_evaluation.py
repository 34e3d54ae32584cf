from hypothesis import given, settings

from flipside.ai.viceversi.evaluation import PROVED, WIN, glance
from flipside.ai.viceversi.features import FEATURES, describe
from flipside.ai.viceversi.network import trained_network
from flipside.ai.viceversi.sheet import layout_for
from flipside.games.viceversi.board import ALL, beside, group_at
from flipside.games.viceversi.moves import links, sandwich_shapes
from tests.games.viceversi.diagrams import any_positions, late_positions, played

examples = settings(max_examples=60, derandomize=True, deadline=None)
CORNERS_OF_4 = [8 * rank + file for rank in range(7) for file in range(7)]


@examples
@given(any_positions, any_positions)
def test_boards_on_one_sheet_behave_as_they_do_alone(first, second):
    boards = [first.white, second.white, ALL ^ first.white, ALL ^ second.white]
    layout = layout_for(2)

    def on_sheet(work):
        done = list(map(work, boards))
        return layout.pack(done[:2], done[2:])

    def ends(own):
        return sum({end for s in sandwich_shapes(own) for end in (s & -s, s & s - 1)})

    discs = on_sheet(int)
    assert layout.opposite(discs) == on_sheet(lambda own: ALL ^ own)
    assert layout.beside(discs) == on_sheet(beside)
    assert layout.junctions(discs) & discs == on_sheet(links)
    assert layout.far_ends(layout.opposite(discs), discs) == on_sheet(ends)
    fours = on_sheet(lambda own: sum(1 << at for at in CORNERS_OF_4 if own >> at & 0x303 == 0x303))
    assert layout.blocks(discs) == fours
    assert layout.tally([discs]) == [bytes(map(int.bit_count, boards[at::2])) for at in (0, 1)]
    seeds = on_sheet(lambda own: own & -own)
    assert layout.spread(seeds, discs) == on_sheet(lambda own: group_at(own & -own, own))


@examples
@given(any_positions)
def test_a_move_has_the_same_features_alone_as_among_others(state):
    own, moves = state.discs(state.mover), state.legal_moves()
    together = describe(own, moves)
    assert together == [describe(own, [move])[0] for move in moves]
    assert {len(counts) for counts in together} == {FEATURES}


@settings(examples, max_examples=80)
@given(late_positions | any_positions)
def test_a_glance_is_certain_just_when_the_game_ends_within_two_plies(state):
    moves = state.legal_moves()
    values = glance(trained_network(), state.discs(state.mover), state.made, moves)
    for move, value in zip(moves, values, strict=True):
        after = state.after(move)
        if after.winners:
            assert value == (WIN - after.made) * (1 if after.winners == (state.mover,) else -1)
        elif any(after.after(reply).winners == (after.mover,) for reply in after.legal_moves()):
            assert value == after.made + 1 - WIN
        else:
            assert abs(value) < PROVED


def test_a_glance_sees_a_win_that_joins_five_groups():
    state = played(
        "d4 a4-c4 a5-c5 d1-d3 f2-f4 e6-g6 d6-d8 g2-g4 e1-g1 e8-g8 "
        "h2-h4 c6-c8 b6-b8 a6-a8 c8-e8 a2-a5"
    )
    values = glance(trained_network(), state.discs(state.mover), state.made, state.legal_moves())
    assert set(values) == {state.made + 2 - WIN}
