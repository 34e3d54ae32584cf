from random import Random

import pytest

import flipside
from flipside.coach.sunrise import TUTOR
from tests.games.sunrise.setups import after, dealt

HIDDEN_BASTET = "play horus 2, play bastet 2"


@pytest.mark.parametrize(
    ("step", "name"),
    [
        ("play book 1", "Book to lane 1"),
        ("play anubis 3 0:3a", "Anubis to lane 3, silencing himself"),
        ("play ra 1 0:2a", "Ra to lane 1, exposing your Horus in lane 2"),
        ("play heka 2 1:2a>3", "Heka to lane 2, sending their face-down card to lane 3"),
    ],
)
def test_a_play_is_named_without_notation(step, name):
    assert TUTOR.name(after(HIDDEN_BASTET).view(0), step) == name


@pytest.mark.parametrize(
    ("steps", "step", "facts"),
    [
        (HIDDEN_BASTET, "play book 2", "a lead in lane 2, with 6 against 0 in sight"),
        (HIDDEN_BASTET, "play isis 1 0:1a", "your card in lane 1 for a fresh one"),
        # At a value of 1, Maat and any face-down card total at most 4, against 6.
        (
            "play horus 1, play maat 1, play heka 3, play seth 1",
            "play book 1",
            "It seals lane 1",
        ),
        ("play heka 1, play osiris 1", "play horus 1", "You lead lane 1"),
    ],
)
def test_a_reason_gives_the_lanes_facts(steps, step, facts):
    assert facts in TUTOR.reason(after(steps).view(0), step)


def test_a_swaps_reason_counts_the_possible_draws():
    view = dealt().view(0)
    assert any("of the 8 cards that you" in TUTOR.reason(view, step) for step in view.moves())


def test_a_secret_discard_is_no_reason_to_keep_a_hand():
    assert "discard" not in TUTOR.reason(flipside.Match("sunrise", seed=69).state.view(0), "keep")


def test_only_a_forced_win_is_called_one():
    puzzle = flipside.puzzles("sunrise")[10]
    view = puzzle.state().view(puzzle.state().mover)
    called = [step for step in view.moves() if "wins the game" in TUTOR.reason(view, step)]
    assert tuple(called) == puzzle.solutions


def test_every_move_has_its_own_name_and_a_reason():
    match, rng = flipside.Match("sunrise", seed=0), Random(0)
    while (seat := match.state.mover) is not None:
        view = match.state.view(seat)
        assert len({TUTOR.name(view, step) for step in view.moves()}) == len(view.moves())
        assert all(TUTOR.reason(view, step).endswith(".") for step in view.moves())
        match.play(rng.choice(view.moves()))
