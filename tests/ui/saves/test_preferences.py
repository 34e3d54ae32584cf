import json

import pytest

from flipside.ui.saves.preferences import (
    Progress,
    Settings,
    load_progress,
    load_settings,
    save_progress,
    save_settings,
)
from flipside.ui.saves.storage import Storage


def test_settings_are_a_json_object_that_the_page_can_read_before_python(store):
    settings = Settings(theme="dark", sound=False, name="李\n")
    assert save_settings(Storage(store), settings)
    assert json.loads(store.values["flipside:settings"])["theme"] == "dark"
    assert load_settings(Storage(store)) == settings


def test_a_damaged_setting_falls_back_alone(store):
    store.values["flipside:settings"] = '{"theme":"pink","sound":0,"aids":false,"name":[]}'
    assert load_settings(Storage(store)) == Settings(aids=False)


def test_damaged_progress_keeps_what_makes_sense(store):
    stored = {
        "solved": {"a": [1, "2", []], "b": 3},
        "tutorials": 4,
        "daily": {"d": {"a": 5}, "e": 6},
    }
    store.values["flipside:progress"] = json.dumps(stored)
    expected = {"solved": {"a": [1]}, "tutorials": [], "daily": {"d": {"a": 5}}}
    assert load_progress(Storage(store)).fields() == expected


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 100_000], ids=len)
def test_unreadable_data_gives_the_defaults(store, text):
    store.values = {"flipside:settings": text, "flipside:progress": text}
    assert load_settings(Storage(store)) == Settings()
    assert load_progress(Storage(store)).fields() == Progress().fields()


def test_failing_storage_raises_nothing(store):
    store.blocked = True
    assert not save_settings(Storage(store), load_settings(Storage(store)))
    assert not save_progress(Storage(store), load_progress(Storage(store)))


def test_a_newer_versions_data_is_never_overwritten(store):
    newer = dict.fromkeys(["flipside:settings", "flipside:progress"], '{"format":99}')
    store.values = dict(newer)
    assert not save_settings(Storage(store), Settings(sound=False))
    assert not save_progress(Storage(store), Progress())
    assert store.values == newer


def test_two_tabs_progress_merges_and_the_first_daily_result_stands(store):
    for number in (1, 2):
        results = {"2030-01-31": {"verso": 10 * number}}
        save_progress(Storage(store), Progress(solved={"verso": {number}}, daily=results))
    progress = load_progress(Storage(store))
    assert progress.solved == {"verso": {1, 2}}
    assert progress.daily == {"2030-01-31": {"verso": 10}}
