import json

import pytest

from flipside import BadRecord
from flipside.ui.library.arrival import code_for
from flipside.ui.library.backup import export_all, export_game
from flipside.ui.library.game import GameDetails, SavedGame
from flipside.ui.library.importing import import_text
from flipside.ui.storage.settings import Settings, choose_setting, load_settings
from tests.matches import play_on, played

SEATS = ("human", "casual")


def move_counts(library):
    return sorted(save.summary.move_count for save in library.saves() if not save.deleted)


def fates(library, text):
    return {
        fate.removeprefix("game "): n for fate, n in (+import_text(library, text).fates).items()
    }


def choose(library, **settings):
    for name, value in settings.items():
        choose_setting(library.storage.settings, name, value, library.now())


@pytest.fixture
def full_library(library, store):
    game = library.create(played(names=["“Zoë”", "]["]), SEATS)
    library.create(game.match.until(5), SEATS, GameDetails(identity=game.identity))
    library.delete(library.create(played("viceversi", moves=3), SEATS).id)
    store.values["flipside:game:hurt"] = "{oops"
    choose(library, theme="dark", name="Ada")
    library.storage.note_solved("verso", 3)
    library.storage.games.all(), library.storage.tidy()
    return library


def test_a_backup_restores_everything(full_library, other_device, store):
    import_text(other_device, export_all(full_library))
    assert other_device.storage.store.values == store.values


def test_importing_again_changes_nothing(full_library, store):
    backup = export_all(full_library)
    before = dict(store.values)
    assert fates(full_library, backup) == {
        "known": 2,
        "binned": 1,
        "damaged": 1,
        "progress known": 2,
        "settings known": 1,
    }
    assert store.values == before


@pytest.mark.parametrize(
    "change",
    [
        lambda text: f"Here is my backup {{as promised}}:\n{text}\nSent from my phone",
        lambda text: "> " + text.replace("\n", "\n> "),
        lambda text: json.dumps(json.loads(text), sort_keys=True),
        lambda text: f"```json\n{text}```\n",
        lambda text: "\ufeff\n" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace('"', "”"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
    ],
    ids=["chat", "quoted", "sorted", "code fence", "CRLF", "curly quotes", "reformatted"],
)
def test_a_backup_as_people_save_it_gives_the_same_games(full_library, other_device, change):
    import_text(other_device, change(export_all(full_library)))
    assert export_all(other_device) == export_all(full_library)


def test_a_backup_includes_what_could_not_be_stored(library, other_device, store):
    store.blocked = True
    library.create(played(moves=4), SEATS)
    library.storage.note_learnt("verso")
    choose(library, sound=False)
    import_text(other_device, export_all(library))
    assert move_counts(other_device) == [4]
    assert not load_settings(other_device.storage.settings).sound
    assert other_device.storage.has_learnt("verso")


def test_a_later_export_updates_and_an_earlier_never_rolls_back(library, other_device):
    game = library.create(played(moves=2), SEATS)
    early = export_game(game)
    play_on(game.match, 2)
    late = export_game(game)
    told = [fates(other_device, text) for text in (early, late, early)]
    assert told == [{"added": 1}, {"updated": 1}, {"known": 1}]
    assert move_counts(other_device) == [4]


def test_a_game_that_went_two_ways_is_kept_twice_and_only_twice(library):
    game = library.create(played(moves=2), SEATS)
    elsewhere = SavedGame.restore(game.base)
    elsewhere.match.play("flip")
    flipped = export_game(elsewhere)
    game.match.play("keep")
    library.save(game)
    assert [fates(library, flipped) for _ in range(2)] == [{"forked": 1}, {"known": 1}]
    assert move_counts(library) == [3, 3]


def test_an_import_brings_back_a_deleted_game(library):
    game = library.create(played(moves=2), SEATS)
    for text in (export_game(game), game.match.dumps()):
        library.delete(game.id)
        assert fates(library, text) == {"added": 1}
        assert move_counts(library) == [2]


def test_settings_that_were_chosen_here_later_stay(full_library, other_device):
    choose(other_device, theme="light")
    import_text(other_device, export_all(full_library))
    assert load_settings(other_device.storage.settings) == Settings(theme="light", name="Ada")


def test_one_damaged_game_does_not_spoil_a_backup(library, other_device):
    backup = json.loads(export_game(library.create(played(moves=2), SEATS)))
    backup["values"][:0] = [["game:a", 7], ["game:b", {"format": 1}]]
    assert fates(other_device, json.dumps(backup)) == {"damaged": 2, "added": 1}


def test_an_import_without_room_says_so(library, other_device):
    other_device.storage.store.capacity = 0
    game = library.create(played(moves=2), SEATS)
    for text in (export_game(game), game.match.dumps()):
        assert "not stored" in import_text(other_device, text).words()


def test_a_record_is_added_once_and_sets_no_record(library):
    record = played("verso", 1).dumps()
    assert [fates(library, record) for _ in range(2)] == [{"added": 1}, {"known": 1}]
    assert library.best_solo("verso") is None


def test_a_longer_record_updates_its_game(library):
    import_text(library, played(moves=2).dumps())
    assert fates(library, played(moves=5).dumps()) == {"updated": 1}
    assert move_counts(library) == [5]


def test_a_record_replaces_a_save_of_it_that_proves_damaged(library, store):
    key = f"flipside:game:{library.create(played(moves=2), SEATS).id}"
    store.values[key] = store.values[key].replace("casual", "cas")
    assert fates(library, played(moves=5).dumps()) == {"added": 1}
    assert (move_counts(library), len(library.storage.set_aside())) == ([5], 1)


def test_someone_elses_daily_does_not_finish_ours(library):
    library.create(played("verso", 1, moves=1), ["human"], GameDetails(daily="2030-01-31"))
    assert fates(library, played("verso", 1, moves=9).dumps()) == {"added": 1}
    assert move_counts(library) == [1, 9]


def test_a_link_is_handed_back_for_its_reader_to_confirm(library, other_device):
    game = library.create(played(moves=2), SEATS)
    for text in (
        code_for(game),
        f"Look! https://a.example/#record={code_for(game)}.",
        f"[game](https://a.example/#record={code_for(game)})",
    ):
        assert import_text(other_device, text).links == [{"record": code_for(game)}]
    assert move_counts(other_device) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace("]}", "],}"), "damaged at line"),
        (lambda text: text.replace('"set_aside":', '"set_aside"'), "damaged at line 2"),
        (lambda text: text.replace('"format":3', '"format":99', 1), "newer"),
        (lambda _: '{"a":' * 100_000, "nested more than 16"),
        (lambda _: '{"' + '\\"' * 300_000 + "[" * 40, "cut off"),
        (lambda _: '{"games":[]}', "not made by Flipside"),
        (
            lambda text: text.replace('"values":[', '"values":[' + "[]," * 100_000),
            "at most 100,?000",
        ),
        (lambda _: " " * 20_000_001, "too long"),
        (lambda _: b"PK\x03\x04\x14\x00\xa7", "compressed"),
        (lambda _: "Dear diary", "not a Flipside"),
    ],
)
def test_a_refused_import_names_the_cause_and_stores_nothing(
    full_library, other_device, change, cause
):
    with pytest.raises(BadRecord, match=cause):
        import_text(other_device, change(export_all(full_library)))
    assert other_device.storage.store.values == {}
