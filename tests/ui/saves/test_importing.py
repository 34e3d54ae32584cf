import json

import pytest

from flipside import BadRecord
from flipside.ui.saves.arrival import code_for
from flipside.ui.saves.backup import export_all, export_game
from flipside.ui.saves.importing import import_text
from flipside.ui.saves.preferences import (
    Progress,
    Settings,
    load_progress,
    load_settings,
    save_progress,
    save_settings,
)
from flipside.ui.saves.storage import Storage
from tests.matches import play_on, played

SEATS = ("human", "casual")


def move_counts(library):
    return sorted(save.summary.move_count for save in library.listing().saves if not save.deleted)


def fates(library, text):
    return dict(import_text(library, text).fates)


@pytest.fixture
def full_library(library, store):
    game = library.create(played(names=["“Zoë”", "]["]), SEATS)
    library.create(game.match.until(5), SEATS, identity=game.identity)
    library.delete(library.create(played("viceversi", moves=3), SEATS).id)
    store.values["flipside:game:hurt"] = "{oops"
    store.values["flipside:game:next"] = '{"format":99,"id":"next"}'
    save_settings(Storage(store), Settings(theme="dark", name="Ada"))
    save_progress(Storage(store), Progress(solved={"verso": {3}}))
    return library


def test_a_backup_restores_everything(full_library, other_device, store):
    import_text(other_device, export_all(full_library))
    assert other_device.shelf.store.values == store.values


def test_importing_again_changes_nothing(full_library, store):
    backup = export_all(full_library)
    before = dict(store.values)
    assert fates(full_library, backup) == {"known": 2, "binned": 1, "newer": 1, "damaged": 1}
    assert store.values == before


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.encode("utf-16"),
        lambda text: f"```json\n{text}```\n",
        lambda text: "\ufeff\n" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace('"', "”"),
        lambda text: json.dumps(json.loads(text), indent=2, ensure_ascii=False).encode(),
    ],
    ids=["UTF-16", "code fence", "CRLF", "curly quotes", "reformatted"],
)
def test_a_backup_as_people_save_it_gives_the_same_games(full_library, other_device, change):
    import_text(other_device, change(export_all(full_library)))
    assert other_device.listing() == full_library.listing()


def test_a_backup_includes_what_could_not_be_stored(library, other_device, store):
    store.blocked = True
    library.create(played(moves=4), SEATS)
    save_progress(library.storage, Progress(tutorials={"verso"}))
    save_settings(library.storage, Settings(sound=False))
    import_text(other_device, export_all(library))
    assert move_counts(other_device) == [4]
    assert not load_settings(other_device.storage).sound
    assert load_progress(other_device.storage).tutorials == {"verso"}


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
    game.match.play("flip")
    flipped = export_game(game)
    game.match.undo()
    game.match.play("keep")
    library.save(game)
    assert [fates(library, flipped) for _ in range(2)] == [{"forked": 1}, {"known": 1}]
    assert move_counts(library) == [3, 3]
    assert library.open(game.id).match.steps == game.match.steps


def test_an_import_brings_back_a_deleted_game(library):
    game = library.create(played(moves=2), SEATS)
    for text in (export_game(game), game.match.dumps()):
        library.delete(game.id)
        assert fates(library, text) == {"added": 1}
        assert move_counts(library) == [2]


def test_settings_that_were_chosen_here_stay(full_library, other_device):
    save_settings(other_device.storage, Settings(theme="light"))
    import_text(other_device, export_all(full_library))
    assert load_settings(other_device.storage) == Settings(theme="light", name="Ada")


def test_one_damaged_game_does_not_spoil_a_backup(library, other_device):
    backup = json.loads(export_game(library.create(played(moves=2), SEATS)))
    backup["games"][:0] = [7, {"format": 1}]
    assert fates(other_device, json.dumps(backup)) == {"damaged": 2, "added": 1}


def test_an_import_without_room_says_so(library, other_device):
    other_device.shelf.store.capacity = 0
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
    assert (move_counts(library), len(library.listing().set_aside)) == ([5], 1)


def test_someone_elses_daily_does_not_finish_ours(library):
    library.create(played("verso", 1, moves=1), ["human"], daily="2030-01-31")
    assert fates(library, played("verso", 1, moves=9).dumps()) == {"added": 1}
    assert move_counts(library) == [1, 9]


def test_a_link_is_handed_back_for_its_reader_to_confirm(library, other_device):
    game = library.create(played(moves=2), SEATS)
    for text in (
        code_for(game),
        f"Look! https://a.example/#record={code_for(game)}.",
        f"[game](https://a.example/#record={code_for(game)})",
    ):
        assert import_text(other_device, text).code == code_for(game)
    assert move_counts(other_device) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace("]}", "],}"), "damaged at line"),
        (lambda text: text.replace('"progress":', '"progress"'), "damaged at line 3"),
        (lambda text: text.replace('"format":2', '"format":99', 1), "newer"),
        (lambda _: '{"a":' * 100_000, "nested more than 16"),
        (lambda _: '{"' + '\\"' * 300_000 + "[" * 40, "cut off"),
        (lambda _: '{"games":[]}', "not made by Flipside"),
        (lambda text: text.replace('"games":[', '"games":[' + "0," * 20_000), "at most 20,?000"),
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
    assert other_device.shelf.store.values == {}
