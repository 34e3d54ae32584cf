from random import Random

import pytest

from flipside import CHANCE, IllegalMove, Match, Refusal
from flipside.studies.redeal import draws, redeal
from flipside.studies.study import Study
from tests.matches import SETUPS, played, scripted
from tests.studies.samples import NAMES, essence, grown, stops


def main_moves(study):
    return [node.step for node in study.root.main_line() if node.is_move]


def cards(node):
    return [each.step for each in node.path() if each.played.mover == CHANCE]


def test_another_move_starts_a_variation_and_a_known_one_is_followed():
    study = Study(Match("viceversi", steps=["d4"]))
    assert study.play(study.start, " D4 ") is study.end
    other = study.play(study.start, "a1")
    assert study.start.onward() == [study.end, other]
    with pytest.raises(IllegalMove):
        study.play(study.start, "a2")


def test_a_variation_can_be_promoted_and_deleted():
    study = Study(Match("verso", seed=1))
    keep, flip = (study.play(study.start, move) for move in ("keep", "flip"))
    study.promote(study.play(flip, "keep"))
    assert main_moves(study) == ["flip", "keep"]
    assert study.delete(flip) is study.start
    assert study.start.onward() == [keep]
    with pytest.raises(Refusal):
        study.delete(study.start)


def test_a_variation_meets_the_cards_of_the_line_that_it_left():
    study = Study(scripted("verso", 6))
    first = main_moves(study)[0]
    stop = study.play(study.start, "flip" if first == "keep" else "keep")
    stop = study.play(stop, "keep")
    assert cards(stop) == cards(study.end)[:3]


@pytest.mark.parametrize("setup", SETUPS)
def test_every_stop_has_an_address_and_a_match(setup):
    study = grown(*setup)
    for stop in stops(study):
        assert study.find(stop.number, study.line_to(stop)) is stop
        match = study.match_at(stop)
        assert Match.loads(match.dumps()).state == stop.state
        assert match.move_count == stop.number
    assert study.find(999, [(1, 99)]) is study.end


@pytest.mark.parametrize(("game", "players"), [("verso", 1), ("verso", 3), ("sunrise", 2)])
def test_every_other_card_on_offer_gives_the_same_moves_another_position(game, players):
    study = Study(played(game, players, moves=30))
    main, tried = essence(Study(study.match_at(study.end))), 0
    for stop in stops(study)[::3]:
        moves = [node.step for node in stop.path() if node.is_move]
        for draw in draws(study, stop, NAMES):
            for card in draw.others[:4]:
                other, tried = redeal(study, stop, card), tried + 1
                assert other.state != stop.state
                assert [node.step for node in other.path() if node.is_move] == moves
    assert tried > 20
    assert essence(Study(study.match_at(study.end))) == main


def test_a_flip_offers_each_other_back_that_the_card_may_have():
    study = Study(Match("verso", steps=["top O1.3/B6.1", "flip"]))
    flipped, _top = draws(study, study.end, NAMES)
    assert flipped.title == "orange 1 turned into blue 6"
    assert len(flipped.others) == 4
    for card in flipped.others:
        (held,) = (c for row in redeal(study, study.end, card).state.table.rows[0] for c in row)
        assert card.name.startswith(held.face.name)


@pytest.mark.parametrize("setup", SETUPS)
def test_addresses_and_variations_stay_right_as_a_study_is_rearranged(setup):
    study, rng = grown(*setup), Random(1)
    for change in [study.promote, study.promote, study.delete] * 3:
        change(rng.choice([stop for stop in stops(study) if stop.branch] or stops(study)[-1:]))
        near = study.match_at(rng.choice(stops(study))).history
        for stop in stops(study):
            turns = [node for node in stop.path() if node.parent.children[0] is not node]
            assert stop.branch is (turns[-1] if turns else None)
            assert study.find(stop.number, study.line_to(stop)) is stop
            assert study.match_at(stop, near).steps == tuple(node.step for node in stop.path())
