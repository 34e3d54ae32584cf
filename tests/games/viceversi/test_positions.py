import textwrap
from urllib.parse import quote, quote_plus

import pytest

import flipside
from flipside import BadRecord, Match
from flipside.core.errors import Refusal
from flipside.core.link import decode, encode
from tests.games.viceversi.diagrams import played, random_game
from tests.matches import essence, play_on

AFTER_D4 = "wbwbwbwb/bwbwbwbw/wbwbwbwb/bwbwbwbw/wbwwwbwb/bwbwbwbw/wbwbwbwb/bwbwbwbw b"
BOARD = AFTER_D4[:-2]

PASTED_AS = {
    "upper case": AFTER_D4.upper(),
    "padded": f"\n {BOARD.replace('/', ' / ')}\xa0 b\u200b\n",
    "a row on each line": AFTER_D4.replace("/", "\r\n"),
    "no slashes": AFTER_D4.replace("/", ""),
    "in quotes": f"“{AFTER_D4}”.",
    "the mover in words": f"{BOARD} Black to move",
    "escaped": quote(AFTER_D4, safe=""),
    "in a link": f"https://a.example/#game=viceversi&position={quote_plus(AFTER_D4)}&seats=human",
    "a record's line": f"position: {AFTER_D4}",
    "full-width": AFTER_D4.translate(str.maketrans("wb/ ", "ｗｂ／\u3000")),
    "a printed board": str(played("d4")),
}


def start(position):
    return flipside.start("viceversi", position=position)


def test_a_position_is_ranks_8_to_1_then_the_mover():
    assert start(AFTER_D4) == played("d4")
    assert played("d4").position_text() == played("d4").view(0).position_text() == AFTER_D4


@pytest.mark.parametrize("seed", range(5))
def test_any_state_in_play_comes_back_with_its_discs_mover_and_moves(seed):
    for state in random_game(seed)[1][:-1]:
        again = start(state.position_text())
        assert (again.white, again.mover, again.moves()) == (
            state.white,
            state.mover,
            state.moves(),
        )


def test_in_a_set_position_the_opening_flip_is_over():
    assert "a1-c1" in start(f"{BOARD.replace('www', 'wbw')} w").moves()


def test_the_usual_start_is_no_set_position():
    match = Match("viceversi", position=played("").position_text())
    assert (match.position, match.state) == (None, played(""))
    assert Match("viceversi").position is None


@pytest.mark.parametrize("text", PASTED_AS.values(), ids=PASTED_AS)
def test_a_position_as_people_paste_it_is_kept_in_its_exact_spelling(text):
    assert Match("viceversi", position=text).position == AFTER_D4


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "8 rows.*not 0"),
        (BOARD, "who moves"),
        (AFTER_D4[9:], "8 rows.*not 7"),
        (AFTER_D4.replace("www", "ww"), "Row 4 has 7 discs"),
        (AFTER_D4.replace("www", "wxw"), "not 'x'"),
        (f"{AFTER_D4} opening", "Only White opens"),
        ("w" * 64 + " b", "needs some discs"),
        ("b" + "w" * 62 + "b b", "White's discs are already in one group"),
        ("w" + "b" * 62 + "w b", "Black's discs are already in one group"),
        (7, "is text"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(text, cause):
    with pytest.raises(Refusal, match=cause):
        Match("viceversi", position=text)


def test_a_card_game_has_no_positions():
    assert Match("verso").state.position_text() is None
    with pytest.raises(Refusal, match="Verso cannot start from"):
        Match("verso", position=AFTER_D4)


def test_a_position_travels_in_records_and_links_and_survives_undo():
    match = play_on(Match("viceversi", position=f"{BOARD} w"), 5)
    wrapped = "\n".join(textwrap.fill(line, 72) for line in match.dumps().splitlines())
    for carried in (Match.loads(match.dumps()), Match.loads(wrapped), decode(encode(match)).match):
        assert essence(carried) == essence(match)
    assert match.until(0).state == start(f"{BOARD} w")


def test_a_records_impossible_position_is_blamed_on_its_line():
    with pytest.raises(BadRecord, match=r"line 5\. Row 4"):
        Match.loads(Match("viceversi", position=AFTER_D4).dumps().replace("www", "ww"))


def test_earlier_positions_reach_a_view_but_not_its_identity():
    view = played("d4").view(1)
    assert view.position.earlier == (played("").white,)
    assert view == start(AFTER_D4).view(1)
    assert view.key() == start(AFTER_D4).view(1).key()
