import re
import textwrap
from urllib.parse import quote

import pytest

from flipside import BadRecord, Match
from flipside.core import envelope
from flipside.core.bits import BitWriter
from flipside.core.link import decode, encode
from tests.matches import SETUPS, endless_sunrise, essence, played, scripted

PAGE = "https://someone.example/flipside/#record="
FULL = {"identity": "0123456789ab", "sender": 0, "marks": ["undo", "hint", "branch", "imported"]}

PASTED_AS = {
    "the code alone": lambda url: url.removeprefix(PAGE),
    "upper case": str.upper,
    "a full stop": lambda url: f"{url}.",
    "in a sentence": lambda url: f"Your move (my record=5!): {url} see you at 8",
    "in brackets": lambda url: f"[game](<{url}>),",
    "curly quotes": lambda url: f"“{url}”",
    "a tracking parameter after": lambda url: f"{url}&utm_source=chat",
    "a tracking query after": lambda url: f"{url}?fbclid=Ab_1",
    "a tracking query before": lambda url: url.replace("#", "?utm_record=1#"),
    "wrapped": lambda url: "\r\n".join(textwrap.wrap(url, 19)),
    "wrapped in a quoted email": lambda url: "\n> ".join(textwrap.wrap(url, 36)),
    "wrapped, then opened": lambda url: f"{url[:60]}%0D%0A{url[60:80]}%20{url[80:]}",
    "hyphenated": lambda url: f"{url[:60]}-\n{url[60:70]}\xad{url[70:80]}%E2%80%8B{url[80:]}",
    "behind a redirector": lambda url: f"https://r.example/?u={quote(url, safe='')}&h=1",
    "saved as UTF-16": lambda url: url.encode("utf-16"),
    "read aloud": lambda url: PAGE + url.removeprefix(PAGE).replace("0", "O").replace("1", "l"),
}


@pytest.fixture(scope="module")
def match():
    return played("sunrise", moves=9, names=["Ada", "<b>李\n🎲"])


@pytest.mark.parametrize(("game", "players", "options"), SETUPS)
def test_a_whole_game_fits_a_short_link_of_letters_and_digits(game, players, options):
    match = played(game, players, options, seed=2**48 - 1, names=["Alexandra"] * players)
    code = encode(match, seats=["friend"] * players, **FULL)
    assert re.fullmatch("[0-9a-z]+", code)
    assert len(PAGE + code) < 500
    assert essence(decode(code).match) == essence(match)


def test_five_hundred_moves_with_the_longest_names_and_seed_fit_2000_characters():
    steps = endless_sunrise(500).steps
    match = Match("sunrise", seed=1 - 10**100, names=["🎲" * 100] * 2, steps=steps)
    code = encode(match, seats=["friend"] * 2, **FULL)
    assert len(PAGE + code) < 2000
    assert decode(code).match.steps == steps


def test_six_long_names_are_shortened_to_fit():
    match = played(*SETUPS[1], seed=1 - 10**100, names=["🎲" * 100] * 6)
    code = encode(match, seats=["beginner"] * 6, **FULL)
    assert len(PAGE + code) < 2000
    assert decode(code).match.names == ("🎲" * 30,) * 6


def test_a_link_says_who_sent_it_and_why(match):
    said = {"identity": "é", "sender": 1, "seats": ("a", "b"), "marks": ("x",), "challenge": True}
    said["numbers"] = (2, 1)
    assert decode(encode(match, **said))[1:] == tuple(said.values())
    assert decode(encode(match))[1:] == ("", None, (), (), False, ())


def test_a_scripted_deal_is_kept():
    match = scripted("verso", 10)
    assert essence(decode(encode(match)).match) == essence(match)


@pytest.mark.parametrize("change", PASTED_AS.values(), ids=PASTED_AS)
def test_a_link_as_people_paste_it_gives_the_same_game(match, change):
    assert essence(decode(change(PAGE + encode(match))).match) == essence(match)


@pytest.mark.parametrize("ending", ["", ".", "…", "&utm_source=" + "x" * 200])
def test_a_link_cut_anywhere_says_that_it_was_cut_off(match, ending):
    url = PAGE + encode(match)
    for length in range(len("https://"), len(url)):
        with pytest.raises(BadRecord, match="cut off"):
            decode(url[:length] + ending)


def test_any_changed_character_is_damage_and_not_a_cut(match):
    code = encode(match)
    for at, symbol in enumerate(code):
        with pytest.raises(BadRecord, match="is damaged"):
            decode(code[:at] + ("z" if symbol != "z" else "y") + code[at + 1 :])


def test_a_link_from_a_later_version_says_so(match):
    code = envelope.seal(envelope.unseal(encode(match)), envelope.VERSION + 1)
    with pytest.raises(BadRecord, match="newer version"):
        decode(code)


def test_a_link_that_claims_a_huge_length_is_refused(monkeypatch):
    with monkeypatch.context() as lax:
        lax.setattr(envelope, "MAX_BODY_SYMBOLS", 10**6)
        code = envelope.seal("0" * 600_000)
    with pytest.raises(BadRecord, match="too long"):
        decode(code)


def test_a_short_link_cannot_unpack_into_more_steps_than_the_limit():
    out = BitWriter()
    out.text("sunrise")
    out.number(2)
    out.texts([])
    out.signed(7)
    out.texts([])
    out.number(1)
    out.texts([])
    out.fixed(0, 1)
    out.number(10**12)
    with pytest.raises(BadRecord, match="at most 20,000 steps"):
        decode(envelope.seal(out.bits()))


@pytest.mark.parametrize(
    "arguments", [{"sender": 2}, {"seats": ["human"]}, {"numbers": [1]}, {"numbers": [1, -1]}]
)
def test_seats_must_fit_the_game(match, arguments):
    with pytest.raises(ValueError, match="do not fit"):
        encode(match, **arguments)
