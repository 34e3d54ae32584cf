import pickle

import pytest

from flipside import CHANCE, IllegalMove, Match
from flipside.core import match as match_module
from flipside.core.errors import Refusal
from flipside.core.link import decode, encode
from tests.matches import essence, play_on, played, scripted

CARD_GAMES = ["verso", "sunrise"]


def cards(match):
    return [p.before.deal_key(p.step) for p in match.history if p.mover == CHANCE]


def test_a_typed_move_is_stored_in_its_exact_spelling():
    match = Match("viceversi")
    match.play("  D4 ")
    assert match.steps == ("d4",)


@pytest.mark.parametrize("move", ["z9", "", None, 4])
def test_a_refused_move_changes_nothing(move):
    match = played(moves=3)
    before = essence(match)
    with pytest.raises(IllegalMove):
        match.play(move)
    assert essence(match) == before


def test_undo_takes_back_one_move_and_the_cards_after_it():
    match = played(moves=3)
    before = essence(match)
    match.play("flip")
    match.undo()
    assert essence(match) == before


def test_undo_with_no_move_made_says_so():
    with pytest.raises(ValueError, match="nothing to take back"):
        Match("verso").undo()


def test_until_gives_a_separate_match():
    match = played(moves=6)
    before = essence(match)
    early = match.until(1)
    early.play("flip")
    assert essence(match) == before
    assert early.steps == (match.steps[0], "flip", match.steps[2])


def test_until_deals_on_to_a_seats_turn():
    match = played("sunrise", moves=6)
    assert match.until(3).steps == match.steps[:10]


@pytest.mark.parametrize("game", CARD_GAMES)
@pytest.mark.parametrize(
    "carried",
    [lambda m: m, lambda m: Match.loads(m.dumps()), lambda m: decode(encode(m)).match],
    ids=["in memory", "by record", "by link"],
)
def test_undo_never_rerolls_a_scripted_deal(game, carried):
    match = scripted(game, 20)
    steps = match.steps
    moves = [p.step for p in match.history if p.mover != CHANCE]
    for _ in moves:
        match.undo()
    match = carried(match)
    for move in moves:
        match.play(move)
    assert match.steps == steps


def test_playing_on_differently_meets_the_same_scripted_cards():
    script = scripted("verso", 12)
    other = play_on(script.until(0), chooser=5)
    assert other.steps[: len(script.steps)] != script.steps
    assert cards(other)[: len(cards(script))] == cards(script)


@pytest.mark.parametrize("game", CARD_GAMES)
def test_a_seeded_deal_needs_nothing_stacked(game):
    assert played(game).until(0).stacked == ()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seed": 10**100}, "at most 100 digits"),
        ({"seed": -(10**5000)}, "at most 100 digits"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": True}, "whole number"),
        ({"rules": "1"}, "whole number"),
        ({"names": ["a", "b", "c"]}, "3 names for 2 seats"),
        ({"names": ["a" * 101]}, "at most 100 characters"),
        ({"names": [None]}, "A name is text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_match_refuses_what_a_record_cannot_hold(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Match("verso", **arguments)


def test_a_move_whose_cards_would_pass_the_step_limit_is_refused_whole(monkeypatch):
    match = played(moves=2)
    before = essence(match)
    monkeypatch.setattr(match_module, "MAX_STEPS", len(match.steps) + 1)
    with pytest.raises(IllegalMove, match="at most"):
        match.play("keep")
    assert essence(match) == before


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_pickled_match_plays_on_with_the_same_cards(game):
    match = played(game, moves=5)
    copy = pickle.loads(pickle.dumps(match))
    assert copy.game is match.game
    assert essence(play_on(copy)) == essence(play_on(match))


def test_a_set_up_refuses_more_stacked_cards_than_a_record_can_hold():
    with pytest.raises(ValueError, match="At most 1,000"):
        Match.from_setup(Match("verso").setup._replace(stacked=("x",) * 1001))


def test_one_text_is_never_taken_for_a_list_of_letters():
    match = Match("viceversi", names="Al", steps="d4")
    assert (match.names, match.steps) == (("Al", ""), ("d4",))
    match.names = "Bo"
    assert match.names == ("Bo", "")


def test_none_stands_for_an_empty_list():
    nothing = dict.fromkeys(["options", "names", "steps"])
    assert essence(Match("verso", seed=1, **nothing)) == essence(Match("verso", seed=1))


@pytest.mark.parametrize(
    "argument", ["players", "options", "seed", "names", "steps", "rules", "position"]
)
@pytest.mark.parametrize("value", [1.0, [3], b"1", object()], ids=lambda v: type(v).__name__)
def test_an_argument_of_the_wrong_type_is_refused_in_words(argument, value):
    with pytest.raises(Refusal, match=r"\w+ \w+"):
        Match("viceversi", **{argument: value})


@pytest.mark.parametrize(
    ("game", "typed", "step"),
    [
        ("viceversi", "ａ１", "a1"),
        ("viceversi", "Ｃ３ーＥ３\u200b", "c3-e3"),
        ("verso", "ｂａｎｋ\u3000Ｂ３－４", "bank B34"),
        ("sunrise", "ｐｌａｙ ｈｅｋａ ２ １：２ａ＞３", "play heka 2 1:2a>3"),
    ],
)
def test_an_input_methods_full_width_letters_are_read(game, typed, step):
    assert Match(game).game.spell(typed) == step
