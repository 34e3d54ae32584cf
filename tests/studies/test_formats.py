import pickle
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flipside import BadRecord, Match, Refusal
from flipside.core.limits import MAX_STEPS
from flipside.studies import link
from flipside.studies.notes import MAX_COMMENT
from flipside.studies.study import Study
from tests.core.test_record import SAVED_AS
from tests.matches import SETUPS, played, scripted
from tests.studies.samples import essence, grown, stops

FIXTURES = Path(__file__).parents[1] / "fixtures"
HEADER = "Flipside study 1\ngame: {}\nrules: 1\nplayers: 2\nseed: 7\nsteps:\n"


def written(moves, game="viceversi"):
    return f"{HEADER.format(game)}{moves}\nend of study\n"


@pytest.fixture(scope="module", params=SETUPS, ids=lambda setup: f"{setup[0]}-{setup[1]}")
def study(request):
    return grown(*request.param)


def test_a_study_reads_much_like_pgn():
    study = Study(Match("viceversi", seed=7, steps=["d4"]))
    study.mark(study.end, "!?")
    study.annotate(study.end, comment="Central.", arrows=[("d4", "D6")])
    study.annotate(study.play(study.start, "A1"), rings=["a1"])
    assert study.dumps() == written("1. d4!? {Central.} [arrow d4 d6]\n  (1. a1 [ring a1])")


def test_text_link_and_pickle_all_give_the_same_study(study):
    pasted = f"Look: <https://x.org/#game=verso&study={study.code().upper()}&move=3>."
    copies = Study.loads(study.dumps()), Study.from_link(pasted), pickle.loads(pickle.dumps(study))
    assert [essence(copy) for copy in copies] == [essence(study)] * 3


@pytest.mark.parametrize("change", SAVED_AS.values(), ids=SAVED_AS)
def test_a_study_forgives_what_a_record_does(study, change):
    assert essence(Study.loads(change(study.dumps()))) == essence(study)


@pytest.mark.parametrize("change", [str.upper, str.title])
def test_letter_case_changes_only_the_words(study, change):
    assert Study.loads(change(study.dumps())).dumps().lower() == study.dumps().lower()


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("record-*")), ids=lambda path: path.stem)
def test_any_record_is_a_study(path):
    text = path.read_bytes()
    again = Study.loads(Study.loads(text).dumps())
    assert again.match_at(again.end).steps == Match.loads(text).steps


def test_cards_that_are_not_the_seeds_survive_a_link():
    study = Study(scripted("verso", 6))
    assert essence(Study.from_link(study.code())) == essence(study)


def test_notes_may_be_typed_into_a_record_or_run_along_one_line():
    record = Match("viceversi", steps=["d4"]).dumps().replace("d4", "d4! {Central.}")
    assert Study.loads(record).end.comment == "Central."
    study = Study.loads(written("1. keep {Safe} (1.flip?) 1… flip", "verso"))
    assert [(s.move.step, s.move.mark, s.comment) for s in stops(study)[1:]] == [
        ("keep", "", "Safe"),
        ("flip", "", ""),
        ("flip", "?", ""),
    ]


HARD_WORDS = st.lists(
    st.sampled_from(["end of study", "> ", "```", "\\u{41}", "steps:", "x" * 70, *' \n{}[]"“\\'])
    | st.text(st.characters(exclude_categories=()), max_size=5),
    max_size=12,
).map(" ".join)


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(HARD_WORDS)
def test_any_words_come_back_exactly(words):
    study = Study(Match("viceversi", seed=1, steps=["d4"]), words[:120])
    study.annotate(study.start, comment=words, answers=["d4"], question=words[:200])
    study.annotate(study.end, comment=words)
    assert essence(Study.loads(study.dumps().encode())) == essence(study)
    assert essence(Study.from_link(study.code())) == essence(study)


@pytest.mark.parametrize(
    ("moves", "line", "cause"),
    [
        ("1. d4\n2. d4", 8, "cannot be played"),
        ("1. d4 {never closed\n2. e4", 7, "'{' has no partner"),
        ("1. d4\n(1. a1", 8, "'(' has no partner"),
        ("1. d4\n\n)", 9, "')' has no partner"),
        ("(1. d4)", 7, "must follow"),
        ("1. d4!!!", 7, "not a mark"),
        ("1. d4 [ring z9]", 7, "no place 'z9'"),
        ("1. d4 [colour red]", 7, "not a note"),
        ("[answer d5]", 7, "black"),
        pytest.param("{" + "x" * (MAX_COMMENT + 1) + "}", 7, "too much text", id="long"),
    ],
)
def test_a_fault_is_named_with_its_line(moves, line, cause):
    with pytest.raises(BadRecord, match=f"(?i)line {line}\\b") as refusal:
        Study.loads(written(moves))
    assert cause in str(refusal.value)


def test_a_study_that_was_cut_or_is_newer_is_refused(study):
    with pytest.raises(BadRecord, match="cut off"):
        Study.loads(study.dumps()[:-20])
    with pytest.raises(BadRecord, match="cut off"):
        Study.from_link(study.code()[:-20])
    with pytest.raises(BadRecord, match="newer"):
        Study.loads(study.dumps().replace("study 1", "study 2"))


def test_notes_that_unpack_to_too_much_are_refused(monkeypatch):
    study = Study(Match("viceversi"))
    study.annotate(study.start, comment="x")
    bomb = zlib.compress(b"x" * 20_000_000, 9, -15)
    monkeypatch.setattr(link.zlib, "compress", lambda *arguments: bomb)
    with pytest.raises(BadRecord, match="garbled"):
        Study.from_link(study.code())


def test_limits_refuse_a_change_and_leave_the_study_whole(monkeypatch):
    study = Study(played("verso", moves=8))
    for stop in stops(study)[:5]:
        study.annotate(stop, comment="x" * MAX_COMMENT)
    before = essence(study)
    with pytest.raises(Refusal, match="100,000"):
        study.annotate(study.end, comment="x")
    monkeypatch.setattr(study, "step_count", MAX_STEPS - 1)
    with pytest.raises(Refusal, match="20,000"):
        study.play(study.end, "flip")
    assert essence(study) == before


def test_200_moves_and_2000_words_fit_a_snippet():
    study = grown("verso", 6, moves=100, variations=0)
    words = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8").split() * 2
    for at, stop in enumerate(stops(study)[:100]):
        study.annotate(stop, comment=" ".join(words[20 * at : 20 * at + 20]))
        for move in stop.state.moves()[-2:]:
            study.play(stop, move)
    assert len(stops(study)) > 200
    assert len(study.code()) < 12_000


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_the_released_formats_open_whole(game):
    text = (FIXTURES / f"study-1-{game}.txt").read_text("utf-8")
    assert Study.loads(text).dumps() == text
    assert Study.from_link((FIXTURES / f"study-link-1-{game}.txt").read_text()).dumps() == text


def typed(moves, game="viceversi"):
    head = Study(Match(game, seed=7)).dumps().partition("steps:")[0]
    return Study.loads(f"{head}steps:\n{moves}\nend of study")


@pytest.mark.parametrize("again", ["d4", "d4?"])
def test_a_variation_that_repeats_its_move_never_takes_the_main_lines_place(again):
    study = typed(f"1. d4! (1. {again} 2. a2-a4) 2. b7-d7")
    assert [(n.step, n.mark) for n in study.root.main_line()] == [("d4", "!"), ("b7-d7", "")]
    assert [node.step for node in study.find(1).children] == ["b7-d7", "a2-a4"]


def test_nor_does_it_lend_the_main_line_its_cards():
    plain = typed("1. keep 2. flip", "verso")
    dealt = plain.find(1)
    other = next(step for step in dealt.parent.state.moves() if step != dealt.step)
    study = typed(f"1. keep (1. keep\n{other}\n2. keep) 2. flip", "verso")
    assert study.end.state == plain.end.state


@pytest.mark.parametrize(
    ("notes", "limit"),
    [
        ("{" + "x" * 20_001 + "}", "20,000"),
        ("{" + "x" * 50_000 + "}", "20,000"),
        ('[answer a1] [puzzle "' + "x" * 50_000 + '"]', "is 200 "),
        ("[ring a1]" * 5_000, "at most 64"),
    ],
    ids=["comment", "long comment", "question", "rings"],
)
def test_oversized_notes_are_told_their_own_limit(notes, limit):
    with pytest.raises(BadRecord, match=limit):
        typed(notes)


@pytest.mark.parametrize("read", [Match.loads, Study.loads])
@pytest.mark.parametrize("order", [1, -1])
def test_a_record_and_a_study_in_one_text_are_never_read_as_one_of_them(read, order):
    texts = [Match("verso").dumps(), Study(Match("viceversi"), title="Ideas").dumps()][::order]
    with pytest.raises(BadRecord, match="A second game starts here"):
        read("\n".join(texts))
