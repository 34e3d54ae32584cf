from random import Random

import pytest

import flipside
from flipside.coach.tutor import Reason
from tools.reasons.claims import NO_FACT, Audit, Case, audit
from tools.reasons.games import CLAIMS, audit_game


@pytest.mark.parametrize(("game", "games"), [("verso", 6), ("viceversi", 1), ("sunrise", 2)])
def test_every_reason_and_objection_is_borne_out_by_the_rules(game, games):
    audits = [audit_game(game, number, moves=3) for number in range(games)]
    assert [untrue for each in audits for untrue in each.untrue] == []
    assert len({pattern for each in audits for pattern in each.told} - {NO_FACT}) >= 8


@pytest.mark.parametrize("game", CLAIMS)
def test_the_reasons_near_a_puzzles_end_are_true(game):
    states = (puzzle.state() for puzzle in flipside.puzzles(game)[:60:12])
    assert audit(CLAIMS[game], states, Random(0), moves=4).untrue == []


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        ("sunrise", "keep", "It shows them no discard, so they learn less about your hand."),
        ("sunrise", "keep", "It is a fine move."),
        ("verso", "keep", "The card completes your square."),
        ("viceversi", "d4", "It joins up your discs, from 32 groups to 28."),
    ],
)
def test_the_audit_catches_an_untrue_or_unknown_sentence(game, move, words):
    found, state = Audit(), flipside.Match(game, seed=69).state
    found.hear(CLAIMS[game], Case(state, move, move, (move,)), Reason(words, (move,)))
    assert len(found.untrue) == 1
