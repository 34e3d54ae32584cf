import json
import time
from datetime import date

import pytest

from flipside.ui.library.games import GameLibrary
from flipside.ui.screens.my_games.rows import day_words
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.nodes import walk
from tools.keen_player import lifetime_backup, released_save
from tools.memory_store import MemoryStore

SEATS = ("human", "casual")


@pytest.fixture
def library():
    return GameLibrary(MemoryStore(), lambda: 1_900_000_000.0)


def library_page(library, tab=""):
    today = time.strftime("%Y-%m-%d", time.localtime(library.now()))
    return FakePage(f"#library={tab}", library.storage.store, today)


def rows(page):
    return [node.text() for node in page.having("class", "saved-game")]


def paste(page, text):
    (box,) = (node for node in walk(page.root) if node.tag == "textarea")
    page.app.handler(box.handlers["input"])(text)
    page.tap("Import text")


def test_a_row_tells_the_players_the_result_and_the_date(library):
    library.create(played("viceversi", names=["<b>Bo", ""]), ("friend", "human"))
    library.create(played("verso", 1, moves=2), ["human"])
    playing, finished = rows(library_page(library))
    assert playing.endswith("VersoSoloYour turnToday")
    assert finished.endswith("ViceVersiWith <b>BoWonToday")


def test_no_line_can_end_within_a_score(library):
    match = played("verso")
    library.create(match, ("human", "friend"))
    assert "{}–\u2060{}".format(*match.state.scores) in rows(library_page(library))[0]


def test_an_unfinished_game_resumes_and_a_finished_one_replays(library):
    playing, finished = (library.create(played(moves=n), SEATS) for n in (2, None))
    links = [
        node.attributes["href"] for node in library_page(library).having("class", "saved-link")
    ]
    assert links == [f"#save={playing.id}", f"#review={finished.id}"]


def test_a_long_library_is_drawn_a_page_at_a_time(library):
    match = played("viceversi")
    for _ in range(50):
        library.create(match, SEATS)
    page = library_page(library)
    assert len(rows(page)) == 12
    page.tap("Show 30 more")
    page.tap("Show 8 more")
    assert len(rows(page)) == 50


def test_the_filter_shows_one_game(library):
    for game in ["verso"] * 8 + ["sunrise"]:
        library.create(played(game, moves=1), SEATS)
    page = library_page(library)
    page.app.handler(page.having("aria-label", "Game")[0].handlers["input"])("sunrise")
    assert ["Sunrise Sunset" in row for row in rows(page)] == [True]


def test_a_delete_can_be_undone_at_once_or_after_a_reload(library):
    library.create(played(moves=2), SEATS)
    page = library_page(library)
    for label in ("More for", "Delete", "Undo", "More for", "Delete"):
        page.tap(label)
    assert library.in_progress(1) == []
    page = page.reloaded()
    page.tap("Show deleted")
    page.tap("Restore")
    assert len(library.in_progress(1)) == 1


def test_erasing_asks_first(library):
    game = library.create(played(moves=2), SEATS)
    page = library_page(library)
    for label in ("More for", "Delete", "Erase 1 deleted game", "Cancel", "Erase 1 deleted game"):
        page.tap(label)
    assert library.has(game.id)
    page.tap("Erase for good")
    assert not library.has(game.id)


def test_an_exported_game_imports_elsewhere(library):
    game = library.create(played(moves=2), SEATS)
    page, elsewhere = library_page(library), FakePage("#library=backup")
    page.tap("More for")
    page.tap("Export")
    paste(elsewhere, page.downloads[f"flipside-verso-{page.date}.json"])
    assert "1 game added" in elsewhere.text()
    assert elsewhere.app.library.open(game.id).match.steps == game.match.steps


def test_a_refused_paste_says_why_and_stays_in_the_box(library):
    page = library_page(library, "backup")
    record = played(moves=2).dumps().replace("steps:", "steps:\nfly")
    paste(page, record)
    assert "line 7" in page.alert
    assert page.having("value", record)


def test_statistics_show_levels_and_solo_scores(library):
    library.create(played("viceversi"), ("expert", "human"))
    solo = library.create(played("verso", 1), ["human"])
    page = library_page(library, "statistics")
    assert "Vesper100" in page.text()
    assert (
        page.find(f"{solo.match.state.scores[0]}Today").attributes["href"] == f"#review={solo.id}"
    )


def test_unreadable_saves_are_reported_and_exported(library):
    library.storage.store.values |= {"flipside:game:a": "{oops", "flipside:game:b": '{"format":99}'}
    page = library_page(library)
    assert "1 damaged item set aside" in page.text()
    assert "1 item from a newer version" in page.text()
    page.tap("Export")
    (backup,) = page.downloads.values()
    assert "{oops" in backup
    assert '{"format":99}' in backup


@pytest.mark.parametrize(
    ("day", "words"),
    [
        ((2030, 3, 9), "Today"),
        ((2030, 3, 8), "Yesterday"),
        ((2030, 1, 31), "31 Jan"),
        ((2029, 3, 9), "9 Mar 2029"),
    ],
)
def test_dates_are_the_players_own(day, words):
    late = time.mktime((*day, 23, 0, 0, 0, 0, -1))
    assert day_words(FakePage(date="2030-03-09").app, late) == words


@pytest.mark.parametrize(
    "change",
    [{"scores": [10**400]}, {"id": "\ud800"}, {"updated": 1e300}, {"seats": [], "scores": []}],
    ids=lambda change: next(iter(change)),
)
def test_an_impossible_save_is_set_aside_before_any_list_shows_it(library, change):
    save = library.create(played("verso", 1), ["human"]).base
    backup = json.loads(lifetime_backup(1, date(2030, 1, 1))) | {
        "games": [released_save(save) | change]
    }
    page = FakePage("#library=backup")
    paste(page, json.dumps(backup))
    for fragment in ("#library", "#library=statistics"):
        page.visit(fragment)
        assert "1 damaged item" in page.text()


def test_playing_asks_the_browser_once_to_keep_the_storage():
    page = FakePage("#game=verso&seats=human&seed=7&speed=instant")
    for _ in range(8):
        page.settle()
        page.type_move("flip")
    assert page.asked_to_keep == 1
