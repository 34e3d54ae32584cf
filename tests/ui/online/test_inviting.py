import pytest

from flipside.ui.players.rivals import rival_name
from tests.ui.fake_page import FakePage
from tests.ui.speaking import speaking_polish
from tools.memory_store import MemoryStore

DAY = 24 * 3600


def seats_shown(page):
    return [seat.text() for seat in page.having("class", "lobby-seats")[0].children]


def test_nothing_is_loaded_or_contacted_until_online_play_is_chosen(friends):
    page = friends.open("#game=verso&seats=human,casual")
    page.visit("#")
    friends.tap(page, "Play a friend")
    assert page.app.background_task is None
    assert not page.device.wires
    friends.tap(page, "Online")
    assert page.having("data-invite")
    assert page.having("class", "qr-code")


def test_an_invitation_contacts_no_relay_and_stores_nothing_until_it_is_taken_up(friends):
    friends.host()
    page = friends.open(friends.invitation)
    friends.wait(70, step=5)
    assert "Ann invites you" in page.text()
    assert not page.device.wires
    assert not page.app.storage.online.ids()


@pytest.mark.parametrize(
    ("game", "has_links"), [("verso", False), ("viceversi", True), ("sunrise", False)]
)
def test_where_there_are_relays_no_card_game_is_offered_by_link(friends, game, has_links):
    page = friends.open()
    friends.tap(page, page.having("data-tap", f"friend-{game}")[0])
    assert ("By link" in page.text()) == has_links
    page.visit(f"#rivals={game}")
    friends.tap(page, "Set up")
    assert ("Friend by link" in page.text()) == has_links
    page.visit("#game=sunrise&seats=human,friend")
    assert page.screen.saved.seats == ("human", "friend")


def test_a_site_without_relays_offers_the_other_ways():
    page = FakePage()
    page.tap("Play a friend")
    assert "Online" not in page.text()
    assert "By link" in page.text()
    page.visit("#game=verso&seats=human,online")
    page.settle()
    assert "no online play" in page.alert


@pytest.mark.parametrize("seats", ["online,casual", "human,human,online", "human,friend,online"])
def test_an_online_table_has_two_people_and_at_most_one_here(friends, seats):
    assert "at most one of them here" in friends.open(f"#game=verso&seats={seats}").alert


def test_a_seed_has_no_say_online(friends):
    deals = set()
    for _ in range(3):
        ann, bob = friends.pair("sunrise&seed=7")
        deals.add(tuple(ann.legal_moves()))
        friends.close(ann)
        friends.close(bob)
    assert len(deals) > 1


def test_the_invitation_is_called_ready_only_once_a_relay_has_it(friends):
    page = friends.open("#game=viceversi&seats=human,online", is_online=False)
    assert "No relay answers" in page.text()
    assert "may close" not in page.text()
    friends.restore(page)
    assert "The invitation is ready" in page.text()


def test_a_friend_can_join_and_move_after_the_host_has_closed_the_page(friends):
    ann = friends.host(seats="online,human")
    friends.close(ann)
    bob = friends.join()
    friends.move()
    friends.close(bob)
    home = friends.home_of(ann)
    assert home.title.startswith("(1) Your turn")
    assert "With Bob" in home.text()


def test_a_card_game_waits_once_for_the_hosts_device_and_says_so(friends):
    ann = friends.host("sunrise")
    friends.close(ann)
    bob = friends.join()
    assert "Waiting for the host to come back" in bob.text()
    assert not bob.having("class", "ss-hand")
    friends.home_of(ann)
    assert bob.having("class", "ss-hand")


def test_the_invitation_and_the_tables_address_both_lead_back_to_the_seat(friends):
    _, bob = friends.pair()
    friends.move()
    friends.close(bob)
    for address in friends.invitation, bob.history[-1], f"#save={bob.screen.followed.id}":
        assert "data-awaiting" in friends.open(address, bob.store).table


def test_the_tables_address_leads_another_browser_to_the_game_but_not_to_the_seat(friends):
    _, bob = friends.pair("sunrise")
    assert bob.screen.followed.game.secret not in bob.history[-1]
    other = friends.open(bob.history[-1])
    assert "Move to another device" in other.text()
    assert not other.having("data-join")
    friends.tap(other, other.having("data-watch")[0])
    assert other.table["data-game"] == "sunrise"


def test_someone_who_is_already_seated_is_asked_before_taking_a_second_seat(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    assert "Do you already have a seat here" in friends.open(bob.history[-1]).text()
    for name in "ann", "Bob":
        again = friends.join(name)
        assert f"{name} is already at this table" in again.text()
        assert seats_shown(ann)[2] == "Free"
    friends.tap(again, "I am someone else")
    assert "Bob 3" in ann.text()


def test_a_seat_moves_to_another_device_by_link_and_qr_code(friends):
    ann, bob = friends.pair("sunrise")
    friends.move()
    hand = bob.legal_moves()
    friends.tap(bob, "Menu", "Move to another device")
    assert bob.having("class", "qr-code")
    link = bob.having("aria-label", "Link")[0].attributes["value"] + "&speed=instant"
    friends.close(bob)
    phone = friends.open(link)
    assert phone.legal_moves() == hand
    assert "seat=" not in phone.history[-1]
    friends.move(3)
    assert ann.table["data-moves"] == phone.table["data-moves"] == "4"
    ann.visit(link)
    assert "another seat" in ann.alert


def test_a_seat_can_move_back_to_a_browser_that_had_erased_it(friends):
    ann, _ = friends.pair()
    friends.tap(ann, "Menu", "Move to another device")
    link = ann.having("aria-label", "Link")[0].attributes["value"] + "&speed=instant"
    ann.visit("#library")
    friends.tap(ann, "More for", "Delete", "Only delete it", "Erase", "Erase for good")
    ann.visit(link)
    friends.wait()
    assert "data-awaiting" in ann.table


def test_a_watcher_of_a_table_with_a_free_seat_can_still_join(friends):
    ann = friends.host()
    bob = friends.watch()
    friends.tap(bob, "Join", "Join")
    friends.move(2)
    assert ann.table["data-moves"] == "2"


def test_the_lobby_shows_who_has_come_and_a_latecomer_is_told(friends):
    ann = friends.host("verso", "human,online,beginner,online")
    bob = friends.join("<i>Bob")
    for page in (ann, bob):
        beginner = f"{rival_name('verso', 'beginner')}Beginner"
        assert seats_shown(page) == ["Ann", "<i>Bob", beginner, "Free"]
        assert "data-awaiting" not in page.table
    friends.join("Cat")
    assert not ann.having("data-invite")
    assert "data-awaiting" in ann.table
    late = friends.join("Late")
    assert "This table is full" in late.text()
    assert late.having("data-watch")
    assert not late.having("data-join")
    assert not late.app.storage.online.ids()


def test_people_with_no_name_are_not_called_by_a_colour(friends):
    ann = friends.host("verso", "human,online,online", name="")
    bob = friends.join("")
    assert seats_shown(ann) == ["You", "Guest", "Free"]
    assert seats_shown(bob) == ["Host", "You", "Free"]
    friends.host(name="")
    assert "With Opponent" in friends.home_of(friends.join("")).text()


def test_the_host_can_begin_without_someone(friends):
    ann, _ = friends.pair("verso", "human,online,online")
    friends.tap(ann, "Fill the free seats")
    assert "data-awaiting" in ann.table


def test_a_guest_can_leave_and_come_back(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    friends.tap(bob, "Leave the table", "Leave the table")
    assert "You have left" in bob.text()
    assert seats_shown(ann) == ["Ann", "Free", "Free"]
    assert not bob.app.library.saves()
    friends.close(bob)
    friends.join(store=bob.store)
    assert seats_shown(ann) == ["Ann", "Bob", "Free"]


def test_the_host_can_remove_a_guest_who_is_told_on_any_screen(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    friends.close(bob)
    friends.tap(ann, "Remove Bob", "Remove")
    assert seats_shown(ann) == ["Ann", "Free", "Free"]
    home = friends.home_of(bob)
    assert "The host has" in home.alert
    assert not home.app.library.saves()


def test_the_host_can_cancel(friends):
    ann, bob = friends.pair("verso", "human,online,online")
    friends.tap(ann, "Cancel the invitation", "Cancel the invitation")
    for page in ann, bob, friends.join("Late"):
        assert "called off" in page.text()
        assert not page.app.library.saves()
    assert not friends.home_of(ann).device.wires


@pytest.mark.parametrize("is_wiped", [True, False])
def test_silence_gives_nobody_a_seat_or_a_hand(friends, is_wiped):
    ann, bob = friends.pair("sunrise")
    friends.close(ann)
    friends.close(bob)
    if is_wiped:
        friends.relay.events.clear()
    eve = friends.join("Eve", is_online=is_wiped)
    friends.wait(5)
    assert "Nothing has been heard" in eve.text()
    assert "Free" not in eve.text()
    assert not eve.having("class", "ss-hand")
    friends.restore(eve)
    friends.home_of(ann)
    assert "Someone else took the last seat" in eve.text()
    assert not eve.app.library.saves()


def test_someone_who_joined_offline_cannot_take_the_seat_from_one_who_has_moved(friends):
    ann = friends.host(seats="online,human")
    friends.close(ann)
    early = friends.join("Early", is_online=False)
    friends.close(early)
    bob = friends.join()
    friends.move()
    friends.home_of(early)
    assert "With Bob" in friends.home_of(ann).text()
    assert bob.table["data-moves"] == "1"


@pytest.mark.parametrize("days", [-100, 100])
def test_a_guest_whose_clock_is_far_out_can_play(friends, days):
    ann = friends.host()
    friends.join(clock_error=days * DAY)
    friends.wait(12)
    friends.move(2)
    assert ann.table["data-moves"] == "2"


def test_nothing_begins_unless_its_key_is_stored(friends):
    host = friends.open("#game=sunrise&seats=human,online", MemoryStore(capacity=0))
    assert "could not keep your seat" in host.text()
    assert friends.relay.writes == 0
    ann = friends.host()
    guest = friends.join(store=MemoryStore(capacity=0))
    assert "could not keep your seat" in guest.text()
    assert guest.having("data-join")
    assert seats_shown(ann) == ["Ann", "Free"]


def test_a_cut_off_invitation_says_so(friends):
    friends.host()
    assert "cut off" in friends.open(friends.invitation.partition("&")[0][:-20]).alert


def test_the_qr_codes_label_follows_a_change_of_language(friends):
    page = friends.host()
    with speaking_polish(page, {"QR code of the link": "Kod QR"}):
        assert page.having("aria-label", "Kod QR")
