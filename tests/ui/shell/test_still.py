import re

import pytest

from flipside.ui import routes
from flipside.ui.shell.still import draw_still
from tests.ui.fake_page import FakePage

HOOKS = r"data-(table|game|moves|mover|awaiting|handover|move-input)\b|role=|<datalist"


def words(html):
    return re.sub(r"<[^>]*>", "", html)


@pytest.mark.parametrize("game", ["verso", "viceversi", "sunrise"])
def test_a_still_is_the_table_as_resumed_with_no_hooks_and_changes_nothing(game):
    page = FakePage(f"#game={game}&seats=expert,human&seed=1")
    fragment = page.history[-1]
    before = dict(page.store.values), len(page.timers), len(page.requests), page.root
    still = draw_still(page, routes, fragment)
    assert before == (page.store.values, len(page.timers), len(page.requests), page.root)
    assert words(still.html) == words(FakePage(fragment, page.store).root.children[0].html())
    assert not re.search(HOOKS, still.html)
    assert f"flipside:game:{page.screen.saved.id}" in still.keys


def test_a_still_of_a_card_game_for_two_people_is_its_hand_over():
    page = FakePage("#game=sunrise&seats=human,human&seed=1&speed=instant")
    page.tap(page.having("data-handover")[0])
    assert "Pass the device" not in page.text()
    still = draw_still(page, routes, page.history[-1])
    assert "Pass the device" in still.html
    dealt = [step.split()[2] for step in page.stage.match.steps]
    assert dealt
    assert not any(f"#ss-{card}" in still.html for card in dealt)
    assert "ss-front" not in still.html


def test_the_still_of_home_has_the_saves_on_it_and_does_not_read_the_whole_library():
    page = FakePage("#game=verso&seats=human")
    still = draw_still(page, routes, "#")
    assert f'href="{page.history[-1]}"' in still.html
    assert not still.listed


def test_a_save_that_has_gone_has_no_still():
    assert draw_still(FakePage(), routes, "#save=gone") is None
