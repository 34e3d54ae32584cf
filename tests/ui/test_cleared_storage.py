"""A player may clear the site's data while a page is open, and talking to relays."""

import pytest

from tests.ui.clubs.test_club_screens import Members
from tests.ui.devices.test_devices_screen import accept, link_from
from tests.ui.online.conftest import Friends
from tests.ui.strangers.conftest import Strangers


def in_a_club():
    club = Members()
    ann, bob, _cleo = club.gather("Bob", "Cleo")
    club.start_robin(ann)
    return club, [ann, bob]


def at_a_table():
    friends = Friends()
    return friends, friends.pair()[:1]


def waiting_for_anyone():
    strangers = Strangers()
    return strangers, [strangers.seek()]


def paired():
    friends = Friends()
    return friends, [accept(friends, link_from(friends, friends.open()))]


@pytest.mark.parametrize("begin", [in_a_club, at_a_table, waiting_for_anyone, paired])
@pytest.mark.parametrize("is_told", [True, False])
def test_a_page_whose_storage_is_cleared_goes_on_as_a_new_players(begin, is_told):
    people, pages = begin()
    for page in pages:
        page.store.values.clear()
        if is_told:
            page.app.handler(page.app.storage_changed)()
    people.wait(90, step=5)
    for page in pages:
        page.app.handler(page.app.go)({})
        people.wait(1)
        assert page.find("Play Verso") and not page.app.storage.clubs_joined()
