import pytest

from flipside.online.aliases import alias_of
from tests.ui.online.conftest import Friends

LIVE, DAYS = "900+10", "3d"


def anyone(clock=LIVE, game="viceversi"):
    return f"#game={game}&seats=human,anyone&clock={clock}&speed=instant"


def game_of(page):
    return page.screen.followed


def name_of(page):
    return alias_of(page.device.crypto.public_key(page.app.storage.note("stranger-key")))


def is_playing(page):
    return game_of(page).game.facts.seating.is_final and game_of(page).status.seat is not None


class Strangers(Friends):
    def seek(self, *wish, store=None, **how):
        page = self.open(anyone(*wish), store, **how)
        self.wait(3)
        return page

    def seek_at_once(self, count, *wish):
        wait, self.wait = self.wait, lambda: None
        pages = [self.open(anyone(*wish)) for _ in range(count)]
        self.wait = wait
        return pages

    def listed(self, store=None):
        page = self.open("#tables", store)
        self.wait(2)
        self.close(page)
        return [node.text() for node in page.having("data-open-table")]


@pytest.fixture
def strangers():
    return Strangers()
