"""Pairing as a player does it, and online seats on paired devices."""

import pytest

from tests.ui.online.conftest import Friends
from tests.ui.shell.test_safekeeping import go_home
from tools.memory_store import MemoryStore

GAME = "#game=viceversi&seats=human,human&speed=instant"


@pytest.fixture
def friends():
    return Friends()


def link_from(friends, page):
    page.visit("#devices")
    friends.tap(page, page.having("data-pair")[0])
    return page.having("data-invite")[0].attributes["value"]


def accept(friends, link, store=None):
    page = friends.open(link, store)
    friends.tap(page, page.having("data-join")[0])
    friends.wait(10)
    return page


def saves(page):
    return [(save.summary.id, save.log, save.summary.seats) for save in page.app.library.saves()]


def move(page):
    page.type_move(page.legal_moves()[0])


def test_nothing_is_contacted_or_fetched_until_a_player_chooses(friends):
    page = friends.open("#library")
    assert not page.packs & {"devices", "online"}
    friends.tap(page, "Your devices")
    friends.wait(60)
    assert page.having("data-pair") and not page.device.wires
    other = friends.open(link_from(friends, page))
    friends.wait(60)
    assert "Whoever made this link will get" in other.text() and not other.device.wires
    friends.tap(other, "Cancel")
    assert other.having("data-pair") and not other.device.wires


def test_a_game_follows_the_player_after_a_reload_and_moves_on_an_open_table(friends):
    phone = friends.open(GAME)
    move(phone)
    laptop = accept(friends, link_from(friends, phone))
    assert (
        "This device is in step." in laptop.text() and "Last heard from: just now" in phone.text()
    )
    (id, _log, _seats), *_rest = saves(laptop)
    phone, laptop = friends.home_of(phone), friends.home_of(laptop)
    for page in phone, laptop:
        page.visit(f"#save={id}&speed=instant")
    friends.wait(10)
    move(laptop)
    friends.wait(10)
    assert phone.table["data-moves"] == laptop.table["data-moves"] == "2"


@pytest.mark.parametrize("trouble", ["", "is_offline"])
def test_the_secret_stays_neither_in_the_address_nor_in_the_history(friends, trouble):
    link = link_from(friends, friends.open())
    page = friends.open()
    page.is_offline = bool(trouble)
    page.visit(link)
    assert page.history == ["", "#devices"]


@pytest.mark.parametrize("place", ["#devices", "#library=backup"])
def test_a_pasted_link_pairs_an_installed_app(friends, place):
    link = link_from(friends, phone := friends.open())
    app = friends.open(place)
    app.fill(app.having("spellcheck", "false")[0], f"My link: {link}.\n")
    friends.tap(app, "Use this link" if place == "#devices" else "Import text")
    friends.tap(app, app.having("data-join")[0])
    friends.wait(3)
    assert link.partition("=")[2] not in "".join(app.history) and "Last heard from" in phone.text()


def test_a_link_that_is_cut_or_of_another_kind_says_so(friends):
    page = friends.open(link_from(friends, friends.open())[:-9])
    assert "cut off" in page.alert and page.history == ["#devices"]
    page.visit("#devices")
    page.fill(page.having("spellcheck", "false")[0], "https://example.org/#record=1")
    page.tap("Use this link")
    assert "not a pairing link" in page.alert


def test_it_is_absent_with_no_relays_and_in_an_embed(friends):
    link = link_from(friends, paired := friends.open())
    assert "Your devices" not in friends.open("#library", has_relays=False).text()
    for page in friends.open(link, has_relays=False), friends.open(f"{link}&embed=1"):
        assert "cannot pair" in page.alert and not page.having("data-join")
    embed = friends.open(f"{GAME}&embed=1", paired.store)
    assert not embed.device.wires and "devices" not in embed.packs


def test_the_warning_that_storage_may_be_cleared_offers_pairing_first(friends):
    page = friends.open("#game=verso&seats=human,human&seed=1&speed=instant")
    page.clears_storage = True
    saved = page.screen.saved
    while saved.match.move_count < 40:
        saved.match.play(saved.match.state.moves()[0])
    page.app.library.save(saved)
    go_home(page)
    assert page.text().index("Pair a device") < page.text().index("Save a backup")
    page.tap("Pair a device")
    assert page.having("data-pair")


def test_with_no_network_the_page_says_when_it_was_last_in_step(friends):
    link_from(friends, page := friends.open())
    friends.wait(3)
    friends.close(page)
    friends.leap(3 * 3600 + 60)
    page = friends.open("#devices", page.store, is_online=False)
    assert "No relay answers." in page.text() and "Last in step: 3 hours ago" in page.text()


def test_a_full_store_refuses_to_pair_and_says_why(friends):
    page = friends.open("#devices", MemoryStore(1))
    friends.tap(page, "Pair a device")
    assert "full or blocked" in page.alert and not page.having("data-invite")


def test_unpairing_changes_the_link_and_tells_the_other_device(friends):
    link = link_from(friends, phone := friends.open())
    lost = accept(friends, link)
    lost.visit("#")
    friends.tap(phone, "Unpair", "Unpair")
    assert phone.having("data-invite")[0].attributes["value"] != link
    assert "no longer paired" in lost.alert
    assert "no longer paired" in accept(friends, link).text()


def test_whoever_finds_the_link_is_noticed_and_a_changed_link_pairs_nothing(friends):
    link = link_from(friends, phone := friends.open(GAME))
    laptop = accept(friends, link)
    friends.tap(phone, "Change the link", "Change the link")
    friends.wait(10)
    new_link = phone.having("data-invite")[0].attributes["value"]
    assert link != new_link == link_from(friends, laptop)
    finder = accept(friends, link)
    assert "no longer paired" in finder.text() and not saves(finder)
    phone.visit("#")
    assert saves(accept(friends, new_link)) == saves(phone) != []
    assert "Now paired with: Toy" in phone.alert


def seat_on_two_devices(friends, game):
    phone, bob = friends.pair(game)
    friends.wait(5)
    friends.move(2)
    table = phone.history[-1]
    laptop = accept(friends, link_from(friends, phone))
    phone.visit(table)
    laptop.visit(table)
    friends.wait(3)
    return phone, laptop, bob


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_a_seat_is_played_from_either_of_two_open_devices_and_leaves_one_game(friends, game):
    phone, laptop, bob = seat_on_two_devices(friends, game)
    for _move in range(8):
        friends.pages.reverse()
        friends.move()
        assert phone.table["data-moves"] == laptop.table["data-moves"] == bob.table["data-moves"]
    friends.resign(bob)
    friends.wait(30)
    phone, laptop = friends.home_of(phone), friends.home_of(laptop)
    friends.wait(30)
    (save,) = laptop.app.library.saves()
    assert saves(phone) == saves(laptop) and save.summary.winners == (0,)
    assert not save.summary.has_stand_ins and len(laptop.app.storage.results.of_game(game)) == 1
    laptop.app.handler(laptop.app.library.delete)(save.summary.id)
    friends.wait(15)
    assert [each.deleted for each in phone.app.library.saves()] == [True]


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_a_device_that_slept_through_the_end_gets_it_though_the_game_has_left_the_relay(
    friends, game
):
    phone, laptop, bob = seat_on_two_devices(friends, game)
    friends.close(laptop)
    friends.move(3)
    friends.resign(bob)
    friends.wait(20)
    end = saves(phone)
    tag = phone.app.background_task.open(end[0][0]).game.room.tag
    for page in phone, bob:
        friends.close(page)
    friends.relay.events = {k: e for k, e in friends.relay.events.items() if e["tags"][1][1] != tag}
    laptop = friends.home_of(laptop)
    friends.wait(20)
    assert saves(laptop) == end
    pages = friends.home_of(laptop), friends.home_of(phone)
    friends.wait(20)
    assert [saves(page) for page in pages] == [end, end]


def test_two_moves_made_at_once_from_one_seat_are_a_dispute_that_everyone_can_settle(friends):
    phone, laptop, bob = seat_on_two_devices(friends, "viceversi")
    for choice, page in enumerate((phone, laptop)):
        page.type_move(page.legal_moves()[choice])
    friends.wait(20)
    for page in phone, bob:
        (followed,) = map(page.app.background_task.open, page.app.storage.online.ids())
        option = min(followed.status.dispute.options)
        page.app.handler(followed.act)(followed.game.choose, option, followed.status.point)
        friends.wait(5)
    assert len({log for page in (phone, laptop, bob) for _id, log, _seats in saves(page)}) == 1


def test_two_seats_at_one_table_stay_with_their_browsers_when_those_are_paired(friends):
    ann, bob = friends.pair()
    friends.move(2)
    before = saves(ann), saves(bob)
    link = link_from(friends, ann)
    friends.close(bob)
    bob = accept(friends, link, bob.store)
    ann, bob = friends.home_of(ann), friends.home_of(bob)
    assert (saves(ann), saves(bob)) == before
