from collections import Counter
from random import Random

import pytest

from flipside.games.sunrise.hidden import every_layout
from tests.games.sunrise.setups import PLAIN, after, card_at, dealt, last_turn, log, play

ISIS_ON_SETH = "play horus 1, play maat 2, play isis 2 1:2a"
NO_BOOK = "anubis apis heka isis ra"


def told(state, step, seat):
    return [(event.seen_by(seat), later.view(seat)) for event, later in state.unfold(step)]


def test_horuss_first_discard_is_secret_even_from_an_onlooker():
    assert told(dealt(), "swap ra", 1) == told(dealt(), "swap book", 1)
    assert log(dealt(), "swap ra") == ["Horus swapped a card in secret."]
    assert log(dealt(), "swap ra", 0) == ["Horus swapped Ra in secret."]


def test_every_other_discard_is_shown():
    assert log(play(dealt(), "keep"), "swap maat") == ["Seth swapped Maat."]
    night = play(dealt(state=last_turn(*PLAIN).play("play seth 3")), "keep")
    assert night.play("swap ra").view(1).table.discards[0].card == "ra"


def test_the_deal_is_hidden_and_the_order_of_draws_is_forgotten():
    assert dealt(horus="ra isis heka book anubis") == dealt()
    assert dealt(horus=NO_BOOK).view(1) == dealt().view(1)


def test_draws_are_hidden_from_the_other_seat():
    for state, seat in ((play(dealt(), "swap ra"), 0), (after(ISIS_ON_SETH), 1)):
        apis, plague = f"draw {seat} apis", f"draw {seat} plague"
        assert told(state, apis, 1 - seat) == told(state, plague, 1 - seat)
        assert told(state, apis, seat) != told(state, plague, seat)


def test_face_down_cards_look_alike_when_played_and_when_moved():
    assert told(after(), "play book 1", 1) == told(after(), "play horus 1", 1)
    one, other = (after(f"play horus 1, play {card} 2") for card in ("seth", "eclipse"))
    assert told(one, "play heka 2 1:2a>3", 0) == told(other, "play heka 2 1:2a>3", 0)
    assert log(one, "play heka 2 1:2a>3", 1)[1] == "Heka sent Seth's god card to lane 3."
    assert log(other, "play heka 2 1:2a>3", 1)[1] == "Heka sent Seth's Eclipse to lane 3."


def test_a_cards_token_follows_it():
    state = after("play horus 1, play seth 2")
    moved = state.play("play heka 2 1:2a>3")
    assert card_at(moved.view(0), "1:3a").token == card_at(state.view(0), "1:2a").token == 1


def test_a_card_drawn_for_isis_is_never_a_god_even_after_heka_moves_it():
    steps = f"{ISIS_ON_SETH}, draw 1 book, play book 2, play osiris 1, play heka 2 1:2a>3"
    view = after(steps, horus=NO_BOOK).view(0)
    cards = {card_at(layout, "1:3a").card for layout in every_layout(view)}
    assert cards == {"bastet", "book", "eclipse"}


def test_an_unseen_god_is_in_hand_or_face_down_and_never_spare():
    state = play(dealt(), "swap ra, draw 0 apis, keep, play book 1")
    layouts = list(every_layout(state.view(1)))
    assert state.layout in layouts
    for layout in layouts:
        assert ("horus" in layout.hands[0]) != (card_at(layout, "0:1a").card == "horus")


def test_samples_cover_every_layout_evenly():
    steps = "swap ra, draw 0 apis, swap maat, draw 1 plague, play horus 1, play seth 2"
    view, rng = play(dealt(), steps).view(0), Random(1)
    layouts = set(every_layout(view))
    counts = Counter(view.sample(rng).layout for _ in range(100 * len(layouts)))
    assert set(counts) == layouts
    assert list(counts.values()) == pytest.approx([100] * len(layouts), abs=35)
