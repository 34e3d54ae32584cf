import pytest

from tests.ui.fake_page import FakePage

WARNING = "may clear your games"


def after_playing(moves, *, clears_storage=True):
    page = FakePage("#game=verso&seats=human,human&seed=1&speed=instant")
    page.clears_storage = clears_storage
    saved = page.screen.saved
    while saved.match.move_count < moves:
        saved.match.play(saved.match.state.moves()[0])
    page.app.library.save(saved)
    go_home(page)
    return page


def go_home(page):
    page.visit("#")
    page.wait(0.1)


def test_a_player_with_games_worth_keeping_is_told_once_and_offered_a_backup():
    page = after_playing(40)
    assert WARNING in page.text()
    page.tap("Save a backup")
    assert len(page.downloads) == 1
    again = FakePage("#library", page.store)
    again.clears_storage = True
    go_home(again)
    assert WARNING not in page.text() + again.text()


def test_the_warning_is_not_spent_on_a_screen_that_is_still_loading():
    page = FakePage("#", after_playing(40, clears_storage=False).store)
    page.clears_storage, page.let_packs_arrive = True, lambda: None
    page.visit("#library")
    page.wait(0.1)
    del page.let_packs_arrive
    page.let_packs_arrive()
    page.wait(0.1)
    assert WARNING in page.text()


def test_installing_is_offered_where_the_browser_can():
    page = after_playing(40)
    assert "Install" not in page.text()
    page.can_install = True
    page.app.handler(lambda: None)()
    page.tap("Install")
    assert page.installs == 1


@pytest.mark.parametrize(("moves", "clears_storage"), [(3, True), (40, False)])
def test_nobody_is_warned_with_little_to_lose_or_nothing_to_fear(moves, clears_storage):
    assert WARNING not in after_playing(moves, clears_storage=clears_storage).text()
