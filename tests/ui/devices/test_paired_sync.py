"""Paired libraries, with no page."""

from random import Random

import pytest

from flipside.core.errors import Refusal
from flipside.ui.devices.sync import SyncState
from flipside.ui.devices.timing import Attention
from flipside.ui.library.archive import move_out, old_games
from flipside.ui.library.backup import export_all, export_games
from flipside.ui.library.importing import import_text
from flipside.ui.storage.online import OnlineRecord
from flipside.ui.storage.studies import StoredStudy
from tools.memory_store import MemoryStore
from tools.online.policies import Khatru, Nostream, Noteguard
from tools.pairing.household import Household, fill
from tools.pairing.simulation import simulate_pairing

DAY = 24 * 3600


@pytest.fixture
def home():
    return Household()


def paired(home, games=0, count=2):
    first = home.open()
    fill(first.library, games, Random(1))
    first.browser.pair()
    tabs = [first, *(home.join(first) for _ in range(count - 1))]
    meet(home, *tabs)
    return tabs


def meet(home, first, *others, patience=120):
    def is_done():
        is_in_step = all(tab.is_in_step for tab in (first, *others))
        return is_in_step and all(tab.contents() == first.contents() for tab in others)

    home.network.wait(10)
    return home.wait_until(is_done, patience, step=5)


def reopened(home, tab):
    home.close(tab)
    return home.open(tab.store)


def key_of(tab):
    return tab.sync.room.key


@pytest.mark.parametrize("seed", range(4))
def test_three_devices_end_with_one_library_through_bad_weather_and_are_never_banned(seed):
    tally = simulate_pairing(seed)
    assert not tally.keys() & {"apart", "lost something", "banned"}


@pytest.mark.parametrize("attention", [Attention.TABLE, Attention.BROWSING])
def test_a_game_that_is_put_down_is_on_the_other_open_device_within_ten_seconds(home, attention):
    phone, laptop = paired(home)
    phone.attention, game = attention, None
    for pause in (1, 6, 1, 1, 7, 20, 0):
        game = phone.play(game)
        home.network.wait(pause)
    home.wait_until(lambda: laptop.contents() == phone.contents(), 10)


def test_a_page_that_is_hidden_sends_without_waiting_for_a_timer(home):
    phone, laptop = paired(home)
    phone.attention = Attention.TABLE
    phone.play()
    phone.attention = Attention.AWAY
    phone.sync.put_down()
    home.network.wait(0)
    assert laptop.contents() == phone.contents()


def test_play_with_no_other_device_open_spends_few_events_and_rest_spends_none_when_hidden(home):
    phone, laptop = paired(home)
    home.close(laptop)
    phone.attention = Attention.AWAY
    before = home.relays[0].writes
    home.network.wait(3600)
    assert home.relays[0].writes == before
    phone.attention = Attention.TABLE
    for _move in range(60):
        phone.play()
        home.network.wait(10)
    assert home.relays[0].writes - before <= 7


def test_a_game_that_went_two_ways_offline_is_kept_both_ways(home):
    phone, laptop = paired(home)
    id = phone.play().id
    meet(home, phone, laptop)
    for choice, tab in enumerate((phone, laptop)):
        tab.transport.go_offline()
        game = tab.library.open(id)
        game.match.play(game.match.state.moves()[choice])
        tab.library.save(game)
    phone.transport.is_online = laptop.transport.is_online = True
    meet(home, phone, laptop)
    assert len({save.log for save in laptop.library.saves()}) == 2


@pytest.mark.parametrize("policy", [Noteguard, Nostream, Khatru])
def test_a_large_library_gets_through_a_strict_relay_with_no_ban(home, policy):
    home.relays[0].policy = policy()
    phone = home.open()
    for number in range(30):
        text = Random(number).randbytes(20_000).hex()
        phone.storage.studies.store(StoredStudy(f"s{number}", "verso", "", text, 0, 0))
    meet(home, phone, home.join(phone), home.join(phone), patience=3 * 3600)
    assert home.relays[0].refusals
    assert not any("banned" in each for each in home.relays[0].refusals)


def test_a_study_longer_than_an_event_travels_whole(home):
    phone, laptop = paired(home)
    text = Random(1).randbytes(150_000).hex()
    phone.storage.studies.store(StoredStudy("long", "verso", "Żółw\n亀", text, 0, 0))
    meet(home, phone, laptop)
    assert laptop.storage.studies.find("long").text == text


def test_parcels_stay_few_however_many_times_the_library_grows(home):
    phone, laptop = paired(home)
    for number in range(20):
        fill(phone.library, 20, Random(number))
        home.network.wait(15)
    meet(home, phone, laptop)
    assert len(phone.sync.parcels.useful) <= 12


def test_the_link_restores_a_cleared_browser_from_a_relay_alone(home):
    (phone,) = paired(home, games=300, count=1)
    home.close(phone)
    cleared = home.join(phone)
    home.wait_until(lambda: cleared.contents() == phone.contents(), 30)


@pytest.mark.parametrize("keeps_reports", [False, True])
def test_the_link_restores_it_from_a_device_when_the_relay_has_forgotten(home, keeps_reports):
    (phone,) = paired(home, games=300, count=1)
    home.network.wait(60)
    relay, tag = home.relays[0], phone.sync.room.tag
    relay.events = {k: e for k, e in relay.events.items() if keeps_reports and tag in e["tags"][1]}
    meet(home, phone, home.join(phone))


def test_a_device_fills_a_wiped_relay_again_unasked(home):
    (phone,) = paired(home, games=300, count=1)
    home.relays[0].events.clear()
    phone = reopened(home, phone)
    meet(home, phone)
    home.close(phone)
    cleared = home.join(phone)
    home.wait_until(lambda: cleared.contents() == phone.contents(), 30)


def test_what_is_on_no_relay_is_said_to_be_missing(home):
    (phone,) = paired(home, games=300, count=1)
    home.close(phone)
    relay, tag = home.relays[0], phone.sync.room.tag
    relay.events = {k: event for k, event in relay.events.items() if tag in event["tags"][1]}
    laptop = home.join(phone)
    home.wait_until(lambda: laptop.sync.state is SyncState.MISSING, 30)


def test_a_library_is_sent_again_before_relays_drop_it(home):
    (phone,) = paired(home, games=100, count=1)
    home.close(phone)
    home.network.wait(50 * DAY)
    phone = reopened(home, phone)
    meet(home, phone)
    home.close(phone)
    home.network.wait(50 * DAY)
    relay = home.relays[0]
    relay.events = {
        k: e for k, e in relay.events.items() if int(e["tags"][2][1]) > home.network.time
    }
    cleared = home.join(phone)
    home.wait_until(lambda: cleared.contents() == phone.contents(), 30)


def test_a_reload_sends_and_fetches_no_parcel_again(home):
    phone, laptop = paired(home, games=300)
    home.network.wait(60)
    before = home.relays[0].writes
    for tab in reopened(home, phone), reopened(home, laptop):
        for _step in range(50):
            home.network.wait(0.1)
            assert not tab.sync.parcels.rooms
        assert tab.is_in_step
    assert home.relays[0].writes == before


def test_two_tabs_of_one_device_come_to_rest(home):
    phone, laptop = paired(home, games=100)
    second = home.open(phone.store)
    for tab, other in (phone, second), (second, phone):
        tab.play()
        other.browser.other_tab_wrote()
    meet(home, phone, second, laptop)
    home.network.wait(30)
    before = home.relays[0].writes
    home.network.wait(300)
    assert home.relays[0].writes == before


def test_moving_games_to_a_file_neither_deletes_them_elsewhere_nor_is_undone(home):
    phone, laptop = paired(home, games=200)
    moved = old_games(phone.library)
    file = export_games(phone.library, [save.summary.id for save in moved])
    move_out(phone.library, moved)
    # A new secret has everything sent again.
    lost = home.join(phone)
    home.network.wait(60)
    laptop.browser.change_link(key_of(lost))
    home.network.wait(60)
    tablet = home.join(phone)
    meet(home, laptop, tablet)
    assert [len(tab.library.saves()) for tab in (phone, laptop, tablet)] == [100, 200, 200]
    assert phone.is_in_step
    import_text(phone.library, file)
    meet(home, phone, laptop)


def test_a_deletion_reaches_the_other_device_and_old_parcels_do_not_undo_it(home):
    phone, laptop = paired(home, games=100)
    phone.library.delete(phone.library.saves()[0].summary.id)
    phone.library.empty_bin()
    meet(home, phone, laptop, tablet := home.join(phone))
    assert len(laptop.library.saves()) == len(tablet.library.saves()) == 99


def test_a_seat_that_was_closed_and_brought_back_is_not_closed_again_from_elsewhere(home):
    phone, laptop = paired(home)
    online = phone.storage.online
    online.begin("table", "invitation", "key")
    meet(home, phone, laptop)
    online.close("table")
    meet(home, phone, laptop)
    assert not laptop.storage.online.records("table")
    online.begin("table", "invitation", "key")
    online.add("table", OnlineRecord("invitation", "key", frozenset(["{}"])))
    laptop.play()
    home.network.wait(60)
    assert online.records("table")


def test_a_full_store_says_so_keeps_room_to_play_and_takes_the_rest_once_there_is_room(home):
    (laptop,) = paired(home, games=300, count=1)
    store = MemoryStore(400_000)
    store.set("another site's", "." * 340_000)
    phone = home.join(laptop, store)
    home.wait_until(lambda: phone.sync.state is SyncState.FULL, 60)
    game = phone.play()
    assert phone.storage.problem is None
    home.wait_until(lambda: laptop.library.find(game.id), 10)
    store.remove("another site's")
    meet(home, phone, laptop)
    assert len(phone.library.saves()) == 301


def test_a_store_that_cannot_keep_the_secret_is_not_paired(home):
    tab = home.open(MemoryStore(0))
    with pytest.raises(Refusal, match="full or blocked"):
        tab.browser.pair()
    home.network.wait(5)
    assert tab.browser.sync is None and not home.relays[0].wires


def test_no_backup_has_the_secret(home):
    phone, _laptop = paired(home, games=100)
    backup = export_all(phone.library)
    assert phone.sync.pairing.secret not in backup and phone.sync.pairing.signer not in backup


def test_an_unpaired_device_gets_no_more_and_one_that_was_closed_follows_two_new_secrets(home):
    phone, laptop, lost, stolen = paired(home, games=50, count=4)
    home.close(laptop)
    old_link, had = phone.sync.pairing.secret, lost.contents()
    phone.browser.change_link(key_of(lost))
    meet(home, phone, stolen)
    phone.browser.change_link(key_of(stolen))
    phone.play()
    home.network.wait(20)
    meet(home, phone, laptop := reopened(home, laptop))
    assert lost.contents() == stolen.contents() == had != phone.contents()
    assert lost.browser.was_shut_out and stolen.browser.was_shut_out
    assert list(laptop.sync.pairing.others) == [key_of(phone)]
    assert not phone.sync.pairing.handovers
    finder = home.open()
    finder.browser.pair(old_link)
    home.network.wait(20)
    assert finder.browser.was_shut_out and not finder.contents()


def test_a_device_that_finds_two_new_secrets_takes_neither(home):
    phone, laptop, stolen = paired(home, count=3)
    home.close(laptop)
    phones, thiefs = key_of(phone), key_of(stolen)
    phone.browser.change_link(thiefs)
    stolen.browser.change_link(phones)
    home.network.wait(20)
    laptop = reopened(home, laptop)
    laptop.play()
    home.network.wait(60)
    assert laptop.browser.was_shut_out and not stolen.contents()


def test_unpairing_waits_until_the_lost_device_s_last_games_can_be_fetched(home):
    phone, lost = paired(home)
    phone.transport.go_offline()
    home.network.wait(2)
    with pytest.raises(Refusal, match="in step"):
        phone.browser.change_link(key_of(lost))


def test_a_device_that_leaves_drops_off_the_list_and_hangs_up(home):
    phone, laptop = paired(home, games=100)
    laptop.browser.leave()
    home.network.wait(30)
    assert not phone.sync.pairing.others
    assert all(wire.is_closed for wire in laptop.transport.wires)
    assert not any("parcel" in key for key in laptop.store.values)
    assert len(laptop.library.saves()) == 100
