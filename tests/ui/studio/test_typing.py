"""Typing is saved late, and none of it is lost."""

import pytest

from flipside.ui.studio.saver import LONGEST_WAIT_SECONDS, PAUSE_SECONDS
from tests.ui.fake_page import FakePage
from tests.ui.studio.test_board import commented, menu


def stored(page):
    """What a page that started now would find."""
    return [study.text for study in FakePage(store=page.store).app.storage.studies.all()]


@pytest.fixture
def page():
    """Just after a letter."""
    page = commented("First")
    page.wait(1)
    page.fill("Comment", "First!")
    assert "{First}" in stored(page)[0]
    return page


def crash(page):
    page.expects_crash = True
    page.app.handler(lambda: 1 / 0)()


@pytest.mark.parametrize(
    "leave",
    [
        pytest.param(lambda page: page.wait(PAUSE_SECONDS), id="pause"),
        pytest.param(FakePage.hide, id="hidden, closed or reloaded"),
        pytest.param(lambda page: page.key("ArrowLeft"), id="another stop"),
        pytest.param(lambda page: page.type_move("b7-d7"), id="a move"),
        pytest.param(lambda page: page.tap("Good move"), id="a mark"),
        pytest.param(lambda page: menu(page, "New board"), id="a button"),
        pytest.param(lambda page: page.visit("#library"), id="a link"),
        pytest.param(lambda page: page.visit("#game=verso&embed=1"), id="an embed"),
        pytest.param(lambda page: page.app.handler(page.app.storage_changed)(), id="another tab"),
        pytest.param(crash, id="a crash"),
    ],
)
def test_the_last_letter_is_stored(page, leave):
    leave(page)
    (text,) = stored(page)
    assert "{First!}" in text


def test_the_last_letter_is_in_a_backup_and_in_a_link(page):
    menu(page, "Share")
    page.tap("Copy link")
    assert "First!" in FakePage("#" + page.copied[-1].partition("#")[2]).text()
    page.app.export_all()
    assert "First!" in page.downloads.popitem()[1]


def test_the_next_screen_has_the_last_letter_of_a_title_and_its_own_address(page):
    menu(page, "Rename")
    page.fill("Title", "Renamed")
    page.visit("#library")
    page.wait(10)
    assert "Renamed" in page.text()
    assert page.history[-1] == "#library"


def test_the_list_shows_a_first_note_from_a_move_that_was_visited_before():
    page = commented("First")
    page.type_move("a6-a8")
    page.fill("Comment", "Second")
    page.tap("Previous move")

    def noted():
        buttons = page.having("translate", "no")
        return [each.text() for each in buttons if "noted" in each.attributes.get("class", "")]

    for typed, wanted in ("", ["2. a6-a8"]), ("Again", ["1. d4", "2. a6-a8"]):
        page.fill("Comment", typed)
        for way in ("Next move", "Previous move"):
            page.tap(way)
            assert noted() == wanted


def test_unbroken_typing_is_saved_now_and_then(page):
    versions = set()
    for count in range(2, 2 + 10 * (2 * LONGEST_WAIT_SECONDS + 2)):
        page.wait(0.1)
        page.fill("Comment", "First" + "!" * count)
        versions.update(stored(page))
    assert len(versions) == 3


def test_typing_that_another_tab_overtakes_is_kept_beside_its_version(page):
    other = FakePage(page.history[-1], page.store)
    other.type_move("b7-d7")
    page.app.handler(page.app.storage_changed)()
    assert sorted(("First!" in text, "b7-d7" in text) for text in stored(page)) == [
        (False, True),
        (True, False),
    ]
    assert "First!" in page.reloaded().text()


@pytest.mark.parametrize(
    ("room", "more"), [(0, "!"), (5000, " and on" * 1000)], ids=["key", "paste"]
)
def test_what_may_not_fit_is_tried_at_once_so_that_the_address_keeps_it(room, more):
    page = commented("First")
    page.wait(1)
    page.store.capacity = page.store.size() + room
    page.fill("Comment", "First" + more)
    assert page.asks_before_leaving
    assert "First" + more in page.reloaded().text()


def test_a_move_can_be_deleted_just_after_a_letter_and_brought_back_with_it():
    page = commented("First").reloaded()
    page.tap("Write notes")
    page.fill("Comment", "First!")
    page.tap("Delete from here")
    page.tap("Undo")
    assert "{First!}" in stored(page)[0]
