import gzip
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside import BadRecord, Match
from flipside.core.limits import MAX_STEPS, MAX_TEXT_LENGTH
from tests.matches import SETUPS, essence, played, scripted

NAMES = ("Zoë the Bold", '"Bo" <b>\n')


def each_line(change):
    return lambda text: "\n".join(change(line) for line in text.splitlines())


SAVED_AS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 LE, no mark": lambda text: text.encode("utf-16-le"),
    "UTF-16 BE, no mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "indented and padded": each_line(lambda line: f"\t {line}\xa0 "),
    "quoted in an email": each_line(lambda line: f"> > {line}"),
    "in a code fence": lambda text: f"```\n{text}```",
    "in quotes": lambda text: f"“{text.strip()}”",
    "curly quotes": lambda text: text.replace(' "', " “").replace('"', "”"),
    "long dashes": lambda text: text.replace("-", "–"),
    "wrapped": each_line(lambda line: textwrap.fill(line, 17, break_long_words=False)),
    "chat above": lambda text: f"Here is my Flipside record 1\nsteps:\n\n{text}",
    "chat below": lambda text: f"{text}\nSent from my phone",
    "chat on its first and last lines": lambda text: f"[9:41] Ada: {text.strip()} – your turn!",
    "full-width digits and colons": lambda text: text.replace(":", "：").replace("1", "１"),
    "a full stop": lambda text: text.strip() + ".",
}


@pytest.fixture(scope="module", params=SETUPS, ids=lambda setup: f"{setup[0]}-{setup[1]}")
def match(request):
    game, players, options = request.param
    return played(game, players, options, seed=-7, moves=24, names=NAMES[:players])


def test_a_record_reads_as_a_person_would_write_it():
    match = Match("viceversi", seed=7, names=["Ada"], steps=["d4"])
    assert match.dumps().splitlines() == [
        "Flipside record 1",
        "game: viceversi",
        "rules: 1",
        "players: 2",
        "seed: 7",
        'name 0: "Ada"',
        'name 1: ""',
        "steps:",
        "d4",
        "end of record",
    ]


@pytest.mark.parametrize("change", SAVED_AS.values(), ids=SAVED_AS)
def test_a_record_as_people_save_it_gives_the_same_game(match, change):
    assert essence(Match.loads(change(match.dumps()))) == essence(match)


@pytest.mark.parametrize("change", [str.upper, str.lower, str.title])
def test_letter_case_changes_only_the_names(match, change):
    loaded = Match.loads(change(match.dumps()))
    assert (loaded.steps, loaded.seed, loaded.options) == (match.steps, match.seed, match.options)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.lists(st.text(st.characters(exclude_categories=()), max_size=100), max_size=2),
    st.integers(1 - 10**100, 10**100 - 1),
)
def test_any_names_and_seed_come_back_exactly(names, seed):
    match = Match("viceversi", seed=seed, names=names)
    assert essence(Match.loads(match.dumps().encode())) == essence(match)


@pytest.mark.parametrize(
    "name", ["\nend of record\n", "steps:", " a  b ", "\\", "“", "> x", "👩‍👩‍👧"]
)
def test_a_name_cannot_be_taken_for_part_of_the_format(name):
    assert Match.loads(Match("verso", 1, names=[name]).dumps()).names == (name,)


def test_a_scripted_deal_is_kept():
    match = scripted("sunrise", 8)
    assert essence(Match.loads(match.dumps())) == essence(match)


def test_a_loaded_match_has_the_same_cards_to_come():
    match = played(moves=5)
    loaded = Match.loads(match.dumps())
    for each in (match, loaded):
        each.play("flip")
    assert loaded.steps == match.steps


def test_an_illegal_step_names_its_line_and_the_rules_reason():
    match = played("viceversi", moves=4)
    with pytest.raises(ValueError) as reason:
        match.history[0].before.play("a2")
    text = "\n\n" + match.dumps().replace(f"\n{match.steps[0]}\n", "\na2\n")
    with pytest.raises(BadRecord, match=r"line 9\b") as refusal:
        Match.loads(text)
    assert str(reason.value) in str(refusal.value)


def test_nonsense_on_any_line_is_blamed_on_that_line(match):
    lines = match.dumps().splitlines()
    for index in range(1, len(lines)):
        with pytest.raises(BadRecord, match=rf"line {index + 1}\b"):
            Match.loads("\n".join([*lines[:index], "zz 99", *lines[index:]]))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("record 1", "record 3", "line 1.*newer"),
        ("game: verso", "game: chess", "line 2.*no game 'chess'"),
        ("rules: 1", "rules: 9", "line 3.*up to version 1"),
        ("players: 2", "players: 7", "line 4.*1 to 6 players"),
        ("players: 2", "players: 2\noptions: wild", "line 5.*no option 'wild'"),
        ("seed: 7", "seed: " + "9" * 101, "line 5.*100 digits"),
        ("seed: 7", "seed: 7\nseed: 8", "line 6.*already given on line 5"),
        ("seed: 7\n", "", 'no "seed:" line'),
        ("seed: 7", 'seed: 7\nname 2: "Cy"', "line 6.*2 seats"),
        ("seed: 7", 'seed: 7\nname 0: "Cy', "line 6.*closing quote"),
        ("seed: 7", 'seed: 7\nname 0: "\\q"', "line 6.*not an escape"),
        ("steps:\n", "", 'line 6.*"steps:" must come before'),
        ("end of record", "keep\nend of record", "game is over"),
        ("Flipside record 1\n", "", "line 1.*starts with the line"),
        ("end of record", "end of record\nFlipside record 1\ngame: verso", "second game"),
    ],
)
def test_a_faulty_record_names_the_line_and_the_cause(old, new, cause):
    with pytest.raises(BadRecord, match=cause):
        Match.loads(played().dumps().replace(old, new, 1))


def test_a_move_added_below_a_record_is_not_dropped_as_chat():
    with pytest.raises(BadRecord, match=r"line 8\b.*must come before 'end of record'"):
        Match.loads(Match("viceversi").dumps() + "d4")


def test_a_record_cut_anywhere_is_never_taken_for_a_shorter_game():
    text = played("viceversi").dumps().strip()
    for length in range(len("Flipside record 1"), len(text)):
        with pytest.raises(BadRecord, match="cut off"):
            Match.loads(text[:length])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: " " * (MAX_TEXT_LENGTH + 1), "too long"),
        (lambda: b" " * (4 * MAX_TEXT_LENGTH + 4), "too long"),
        (lambda: "[" * 100_000, "at most 2,000 characters"),
        (lambda: gzip.compress(bytes(10**6)), "compressed"),
        (lambda: played().dumps().replace("steps:", "steps:" + "\nx" * MAX_STEPS), "20,000 steps"),
        (lambda: "x\n" * 500_000, "20,000 steps"),
        (lambda: "", "here is nothing"),
        (lambda: None, "Expected text"),
    ],
)
def test_input_past_a_limit_is_refused_before_any_step_is_replayed(make, cause):
    with pytest.raises(BadRecord, match=cause):
        Match.loads(make())


@pytest.mark.parametrize(
    ("name", "encoding"), [("Zoë", "cp1252"), ("Łucja", "cp1250"), ("花子", "shift_jis")]
)
def test_a_file_in_an_old_encoding_is_refused_and_never_garbled(name, encoding):
    text = Match("verso", names=[name]).dumps()
    line = next(n for n, said in enumerate(text.splitlines(), 1) if name in said)
    with pytest.raises(BadRecord, match=f"line {line} cannot be read. Save the file as UTF-8"):
        Match.loads(text.encode(encoding))
