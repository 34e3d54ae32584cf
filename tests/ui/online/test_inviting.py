import pytest

from flipside.ui.library.backup import export_all
from flipside.ui.library.importing import import_text
from flipside.ui.players.rivals import rival_name
from tests.ui.fake_page import FakePage
from tests.ui.speaking import speaking_polish
from tools.memory_store import MemoryStore


def test_nothing_is_loaded_or_contacted_until_online_play_is_chosen(friends):
    page = friends.open("#game=verso&seats=human,casual")
    page.visit("#")
    friends.tap(page, "Play a friend")
    assert page.app.background_task is None
    assert not friends.relay.wires
    friends.tap(page, "Online")
    assert page.having("data-invite")
    assert page.having("class", "qr-code")


def test_a_site_without_relays_offers_the_other_ways():
    page = FakePage()
    page.tap("Play a friend")
    assert "Online" not in page.text()
    page.tap("At this screen")
    assert page.screen.saved.seats == ("human", "human")
    page.visit("#game=verso&seats=human,online")
    page.settle()
    assert "no online play" in page.alert


@pytest.mark.parametrize("seats", ["online,online", "human,human,online", "human,friend,online"])
def test_an_online_table_has_one_person_here(friends, seats):
    assert "one person here" in friends.open(f"#game=verso&seats={seats}").alert


def test_the_invitation_is_called_ready_only_once_a_relay_has_it(friends):
    page = friends.open("#game=sunrise&seats=human,online", is_online=False)
    assert "No relay answers" in page.text()
    assert "may close" not in page.text()
    friends.restore(page)
    assert "The invitation is ready" in page.text()


def test_a_friend_can_join_and_move_after_the_host_has_closed_the_page(friends):
    ann = friends.host(seats="online,human")
    friends.close(ann)
    assert "Ann invites you" in friends.open(friends.invitation).text()
    bob = friends.join()
    friends.move()
    friends.close(bob)
    home = friends.open("", ann.store)
    assert home.title.startswith("(1) Your turn")
    assert "Bob" in home.text()
    assert "your turn" in home.text().lower()


def test_the_invitation_leads_back_to_the_seat_with_no_question(friends):
    _, bob = friends.pair()
    friends.move()
    friends.close(bob)
    again = friends.open(friends.invitation, bob.store)
    assert "data-awaiting" in again.table


def test_the_lobby_shows_who_has_come_and_a_latecomer_is_told(friends):
    ann = friends.host("verso", "human,online,beginner,online")
    bob = friends.join("<i>Bob")
    beginner = rival_name("verso", "beginner")
    for page in (ann, bob):
        assert page.having("class", "lobby-seats")[0].text() == f"Ann<i>Bob{beginner}BeginnerFree"
        assert "data-awaiting" not in page.table
    friends.join("ann")
    assert not ann.having("data-invite")
    assert "data-awaiting" in ann.table
    assert "ann 4" in bob.text()
    late = friends.open(friends.invitation)
    assert "This table is full" in late.text()
    assert not late.having("data-join")


def test_the_host_can_begin_without_someone(friends):
    ann, _ = friends.pair("verso", "human,online,online")
    friends.tap(ann, "Fill the free seats")
    assert "data-awaiting" in ann.table


def test_whoever_loses_a_race_is_told_and_keeps_no_game(friends):
    friends.host()
    late = friends.join("Late", is_online=False)
    friends.join()
    friends.restore(late)
    assert "Someone else took the last seat" in late.text()
    assert not late.app.library.saves()
    assert not late.app.storage.online.ids()


def test_a_cut_off_invitation_says_so(friends):
    friends.host()
    assert "cut off" in friends.open(friends.invitation.partition("&")[0][:-20]).alert


def test_only_a_whole_backup_holds_the_key_and_it_moves_the_seat(friends):
    ann, bob = friends.pair()
    friends.move()
    (key,) = bob.app.storage.online.ids()
    backup = export_all(bob.app.library)
    assert "installation" not in backup
    assert bob.app.storage.online.records(key)[0].key in backup
    friends.close(bob)
    phone = friends.open()
    import_text(phone.app.library, backup)
    phone.visit(bob.history[-1])
    friends.wait()
    friends.move()
    assert ann.table["data-moves"] == "2"


def test_no_table_is_opened_unless_its_key_is_stored(friends):
    page = friends.open("#game=sunrise&seats=human,online", MemoryStore(capacity=0))
    assert "could not keep your seat" in page.alert
    assert not page.having("data-invite")


def test_a_newer_backup_brings_an_unsent_move_to_a_browser_that_has_the_game(friends):
    ann, bob = friends.pair()
    friends.move()
    older = export_all(bob.app.library)
    friends.cut_off(bob)
    friends.move()
    newer = export_all(bob.app.library)
    friends.close(bob)
    phone = friends.open()
    for backup in (older, newer, newer.replace('"sig":', '"damaged":'), older):
        import_text(phone.app.library, backup)
    phone.visit(bob.history[-1])
    friends.wait()
    assert (phone.table["data-moves"], ann.table["data-moves"]) == ("2", "2")


def test_the_qr_codes_label_follows_a_change_of_language(friends):
    page = friends.host()
    with speaking_polish(page, {"QR code of the link": "Kod QR"}):
        assert page.having("aria-label", "Kod QR")
