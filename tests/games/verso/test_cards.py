import json

from flipside.games.verso.cards import DECK, JOKER
from tests.shared_data import shared_file


def test_the_deck_has_90_different_cards_of_which_18_have_a_joker():
    assert len(set(DECK)) == len(DECK) == 90
    assert sum(JOKER in (one.value, other.value) for one, other in DECK) == 18


def test_a_back_has_another_colour_the_other_points_and_a_neighbouring_number_or_a_joker():
    for one, other in DECK:
        assert one.colour != other.colour
        assert {one.points, other.points} == {1, 3}
        assert JOKER in (one.value, other.value) or (one.value - other.value) % 6 in (1, 5)


def test_the_deck_is_the_reference_deck():
    cards = json.loads(shared_file("verso/deck.json").read_text())["cards"]
    assert sorted(map(sorted, cards)) == sorted(sorted(face.code for face in card) for card in DECK)
