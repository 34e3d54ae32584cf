"""What every registered game must do."""

import copy
import gc
import pickle
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import flipside
from flipside.core.contract import CHANCE, State
from flipside.core.starting import find_game
from flipside.manifests import MANIFESTS

MOST_MOVES = 2000
seeded = settings(
    max_examples=12,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(params=[*MANIFESTS, "race"])
def game(request, toy_game):
    return find_game(request.param)


def finished_match(game, data):
    players = data.draw(st.sampled_from(game.players), "players")
    options = [option.id for option in game.options if data.draw(st.booleans(), option.id)]
    seed = data.draw(st.integers(0, 2**48), "seed")
    match, rng = flipside.Match(game.id, players, options, seed), Random(seed)
    for _ in range(MOST_MOVES):
        if match.state.mover is None:
            return match
        match.play(rng.choice(match.state.moves()))
    pytest.fail(f"a random game had not ended after {MOST_MOVES} moves")


def some_states(match, count=8):
    states = [played.before for played in match.history]
    return [*Random(match.seed).sample(states, min(count, len(states))), match.state]


@seeded
@given(data=st.data())
def test_random_games_end_with_a_result(game, data):
    match = finished_match(game, data)
    assert match.state.moves() == ()
    assert len(match.state.scores) == match.players
    assert set(match.state.winners) <= set(range(match.players))
    assert not any(played.before.winners for played in match.history)


@seeded
@given(data=st.data())
def test_listed_moves_are_sorted_and_all_play(game, data):
    for state in some_states(finished_match(game, data)):
        moves = state.moves()
        assert moves == tuple(sorted(set(moves)))
        for move in moves:
            assert state.play(move) == state.unfold(move)[-1].state != state
            assert game.spell(f"  {move.swapcase().replace(' ', '   ')} ") == move


@seeded
@given(data=st.data(), garbage=st.text(max_size=20))
def test_other_moves_are_refused_with_a_reason(game, data, garbage):
    match = finished_match(game, data)
    elsewhere = {move for state in some_states(match, 30) for move in state.moves()[:12]}
    near_misses = {wrong for move in match.steps[:20] for wrong in (move[:-1], move + "1")}
    for state in some_states(match, 5):
        for move in (elsewhere | near_misses | {garbage, ""}) - set(state.moves()):
            with pytest.raises(flipside.IllegalMove, match=r"\w+ \w+"):
                state.play(move)


@seeded
@given(data=st.data())
def test_states_never_change_and_equal_steps_give_equal_states(game, data):
    match = finished_match(game, data)
    state = flipside.start(game.id, match.players, match.options)
    for played in match.history:
        assert state == played.before
        assert hash(state) == hash(played.before)
        state = state.play(played.step)
    for state in some_states(match):
        snapshot = copy.deepcopy(state)
        for move in state.moves()[:5]:
            state.play(move)
        state.view(0).sample(Random(0))
        assert state == snapshot
        with pytest.raises((AttributeError, TypeError)):
            state.scores = ()


@seeded
@given(data=st.data())
def test_records_round_trip(game, data):
    match = finished_match(game, data)
    part = match.until(data.draw(st.integers(0, len(match.history))))
    for written in (match, part):
        read = flipside.Match.loads(written.dumps())
        assert (read.steps, read.state, read.seed) == (written.steps, written.state, written.seed)


@seeded
@given(data=st.data())
def test_undo_then_the_same_moves_deal_the_same_cards(game, data):
    match = finished_match(game, data)
    steps = match.steps
    moves = [played.step for played in match.history if played.mover != CHANCE]
    for _ in moves:
        match.undo()
    for move in moves:
        match.play(move)
    assert match.steps == steps


@seeded
@given(data=st.data())
def test_views_agree_with_their_state_and_samples_fit_them(game, data):
    match = finished_match(game, data)
    for state in some_states(match):
        for seat in range(match.players):
            view = state.view(seat)
            assert (view.game, view.seat, view.mover) == (game.id, seat, state.mover)
            assert (view.scores, view.winners) == (state.scores, state.winners)
            assert view.moves() == (state.moves() if seat == state.mover else ())
            assert pickle.loads(pickle.dumps(view)) == view
            again = view.sample(Random(seat)).view(seat)
            assert (again, hash(again), again.key()) == (view, hash(view), view.key())
            assert not any(isinstance(part, State) for part in parts_of(view))


@pytest.mark.parametrize("game_id", [id for id in MANIFESTS if find_game(id).has_chance])
def test_a_deal_hides_something_from_every_seat(game_id):
    state = flipside.Match(game_id, seed=1).state
    for seat in range(2):
        worlds = {state.view(seat).sample(Random(seed)) for seed in range(20)}
        assert len(worlds) > 1


@seeded
@given(data=st.data())
def test_events_tell_a_seat_no_more_than_its_views(game, data):
    match = finished_match(game, data)
    names = [f"Seat {seat}" for seat in range(match.players)]
    for state in some_states(match, 4):
        for seat in range(min(2, match.players)):
            told = {}
            for move in state.moves():
                beats = state.unfold(move)
                events = [beat.event and beat.event.seen_by(seat) for beat in beats]
                words = [event.words(names) for event in events if event]
                views = tuple(beat.state.view(seat) for beat in beats)
                # Once combat has cleared the table, a seat's own different moves may end alike.
                if state.mover != seat:
                    assert told.setdefault(views, (events, words)) == (events, words)


def parts_of(value):
    for part in gc.get_referents(value):
        if not isinstance(part, type) and not hasattr(type(part), "__members__"):
            yield part
            yield from parts_of(part)
