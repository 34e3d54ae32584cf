"""What any release has written must open whole in every later one. Never rewrite a fixture."""

from pathlib import Path

import pytest

from flipside import Match
from flipside.core.link import decode
from flipside.ui.library.importing import import_text
from flipside.ui.players.marks import Mark
from flipside.ui.storage.days import TaskResult
from flipside.ui.storage.save import Challenge
from flipside.ui.storage.settings import Settings, load_settings
from flipside.ui.storage.usual import usual_setup
from tests.matches import essence
from tests.ui.fake_page import FakePage

FIXTURES = Path(__file__).parents[2] / "fixtures"
# Seed, names, moves, scores and seats.
GAMES = {
    "verso": (-2027, ("Zoë", "", '李 "Li" 🎲\n'), 57, (17, 18, 14), ("human", "expert", "friend")),
    "viceversi": (7, (), 18, (5, 45), ("casual", "human")),
    "sunrise": (2**70, ("Ada", "Bo"), 20, (1, 0), ("human", "friend")),
    "scripted": (1, (), 2, (0, 0), ("human", "strong")),
}
SETTINGS = Settings(theme="dark", sound=False, aids=False, speed="fast", name="Zoë")


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def recorded(name):
    return Match.loads(fixture(f"record-1-{name}.txt"))


@pytest.mark.parametrize("name", GAMES)
def test_a_version_1_record_opens_whole(name):
    match = recorded(name)
    assert (match.seed, match.names, match.move_count, match.state.scores) == GAMES[name][:4]


@pytest.mark.parametrize("name", GAMES)
def test_a_version_1_link_opens_whole(name):
    link = decode(fixture(f"link-1-{name}.txt"))
    assert essence(link.match) == essence(recorded(name))
    assert (link.identity, link.seats) == (f"{name}-1", GAMES[name][4])
    assert link.seats[link.sender] == "human"


def test_a_version_1_save_opens_whole(library, store):
    store.values["flipside:game:scripted"] = fixture("save-1.json")
    game = library.open("scripted")
    assert essence(game.match) == essence(recorded("scripted"))
    assert len(game.match.stacked) == 4
    assert (game.marks, game.daily, game.opponent_seed) == (
        {Mark("undo"), Mark("hint")},
        "2027-01-01",
        99,
    )
    assert game.challenge == Challenge("Bo", 0, (21, 18), (0,), True)


def check_settings_and_progress(storage):
    assert load_settings(storage.settings) == SETTINGS
    assert (storage.solved_puzzles("viceversi"), storage.has_learnt("verso")) == ({1, 12}, True)
    assert storage.days.tasks("2027-01-01")["verso"] == TaskResult(score=31)


def test_version_1_settings_and_progress_open_whole(store):
    for name in ("settings", "progress"):
        store.values[f"flipside:{name}"] = fixture(f"{name}-1.json")
    check_settings_and_progress(FakePage("", store).app.storage)


def test_a_version_1_backup_opens_whole(library):
    import_text(library, fixture("backup-1.json"))
    assert [save.summary.id for save in library.saves() if save.deleted] == ["viceversi"]
    assert library.storage.set_aside() == [("", '{"format":1,"id":"x","ga')]
    for name in GAMES:
        assert essence(library.open(name).match) == essence(recorded(name))
    check_settings_and_progress(library.storage)


def test_a_version_2_save_opens_whole(library, store):
    store.values["flipside:game:resigned"] = fixture("save-2.json")
    game, match = library.open("resigned"), Match.loads(fixture("record-2-resigned.txt"))
    assert (essence(game.match), game.match.resigned) == (essence(match), match.resigned)
    assert (game.seats[:2], game.marks) == (("human", "matched-1150"), {Mark("hint", 1)})
    assert game.numbers == tuple(range(match.players, 0, -1))


def test_a_version_2_backup_opens_whole(library):
    import_text(library, fixture("backup-2.json"))
    storage, position = library.storage, Match.loads(fixture("record-2-position.txt")).position
    assert {save.summary.id for save in library.saves()} == {"position", "resigned"}
    assert library.open("position").match.position == position
    assert storage.results.find("viceversi", "rated-2").rated[1:] == (1150, 1)
    assert usual_setup(storage, "verso") == (
        ("human", "matched", "friend"),
        ("must-flip",),
        ("Zoë", "", "Bo"),
    )
    assert [study.text for study in storage.studies.all()] == [fixture("study-1-viceversi.txt")]
    assert load_settings(storage.settings).language == "pl"
