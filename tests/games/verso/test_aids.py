import pytest

from flipside.games.verso import aids, events
from tests.games.verso.positions import ALL_OPTIONS, NEARLY_SQUARE, decisions, position


def test_each_possible_back_is_shown_with_what_it_would_do():
    view = position("G1.1 G4.3", "", top="BJ.1").view(0)
    fits = {repr(fit.face): fit for fit in aids.if_flipped(view, 0)}
    assert {face: fit.duplicate for face, fit in fits.items()} == {
        "G1.3": True,
        "G3.3": False,
        "O2.3": False,
    }
    assert (fits["G3.3"].run.points, fits["O2.3"].run) == (6, None)


def test_the_square_is_counted_down():
    view = position(NEARLY_SQUARE, "B3.3", top="O6.3").view(0)
    assert [aids.square(view, seat).missing for seat in (0, 1)] == [(0, 0, 1), (2, 3, 3)]
    assert [aids.if_kept(view, seat).square for seat in (0, 1)] == [True, False]


@pytest.mark.parametrize("options", [(), ALL_OPTIONS])
@pytest.mark.parametrize("players", [1, 2, 3])
def test_a_banks_preview_is_what_then_happens(players, options):
    for state in decisions(players, seed=3, options=options):
        view = state.view(state.mover)
        previews = aids.banks(view)
        assert sorted(bank.step for bank in previews) == [m for m in view.moves() if "bank" in m]
        for bank in previews:
            beats = state.unfold(bank.step)
            forced = [beat.event for beat in beats if isinstance(beat.event, events.Forced)]
            assert [(each.seat, each.card.id) for each in forced] == [
                (seat, card.id) for seat, card in bank.flips
            ]
            scored = beats[bank.square].state.scores[view.seat] - view.scores[view.seat]
            assert scored == bank.points


def test_a_joker_is_labelled_with_the_number_it_stands_for():
    view = position("B3.1 BJ.1", "", top="O6.3").view(0)
    assert {bank.step: aids.joker_stands_for(bank.run) for bank in aids.banks(view)} == {
        "bank B3J": 4,
        "bank BJ3": 2,
    }


def test_a_refusal_is_given_only_for_a_step_that_is_not_allowed():
    state = position("B1.1", "", top="B1.3", options=["must-flip"])
    assert aids.refusal(state.view(0), "flip") is None
    assert "must flip" in aids.refusal(state.view(0), "keep")
    assert aids.refusal(state.view(1), "flip") == "It is not your turn."
