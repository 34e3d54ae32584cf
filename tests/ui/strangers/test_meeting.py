"""Finding someone to play."""

from collections import Counter

import pytest

from flipside.core.clock import DAY
from flipside.online.statements import Verb, statement
from tests.ui.strangers.conftest import DAYS, LIVE, anyone, game_of, is_playing, name_of
from tools.memory_store import MemoryStore
from tools.online.network import Weather
from tools.online.policies import Noteguard


def test_nothing_is_fetched_or_contacted_until_anyone_is_chosen(strangers):
    page = strangers.open()
    strangers.tap(page, "Play a friend at Verso")
    assert not page.device.wires and "strangers" not in page.packs
    strangers.tap(page, "Anyone")
    assert "Nobody is waiting" in page.text() and not strangers.relay.writes
    page.visit("#")
    strangers.wait(2)
    assert all(wire.is_closed for wire in page.device.wires)


def test_a_stranger_is_never_called_a_friend(strangers):
    ann = strangers.seek()
    assert "Opponent" in ann.text() and "friend" not in ann.text().lower()
    bob = strangers.seek()
    strangers.move(2)
    strangers.resign(bob)
    strangers.wait(5)
    ann.visit("#library=statistics")
    assert "People online" in ann.text() and "friend" not in ann.text().lower()


def test_it_is_absent_with_no_relays_and_in_an_embed(strangers):
    page = strangers.open(has_relays=False)
    strangers.tap(page, "Play a friend at Verso")
    assert "Anyone" not in page.text()
    for link in "#tables", anyone():
        for page in strangers.open(link, has_relays=False), strangers.open(f"{link}&embed=1"):
            assert "no online play" in page.alert and not page.device.wires


@pytest.mark.parametrize(
    "wish", ["anyone,anyone", "human,anyone,anyone", "human,anyone&options=must-flip"]
)
def test_an_open_table_seats_two_by_the_usual_rules(strangers, wish):
    assert "one other person" in strangers.open(f"#game=verso&seats={wish}").alert


@pytest.mark.parametrize("game", ["viceversi", "sunrise", "verso"])
def test_the_second_to_come_takes_the_table_of_the_first_and_no_rating_moves(strangers, game):
    ann, bob = strangers.seek(LIVE, game), strangers.seek(LIVE, game)
    assert game_of(ann).id == game_of(bob).id and str(game_of(bob).invitation.clock) == LIVE
    assert name_of(bob) in ann.text() and name_of(ann) in bob.text()
    assert not strangers.listed()
    strangers.move(2)
    strangers.resign(bob)
    strangers.wait(5)
    for page in ann, bob:
        (result,) = page.app.storage.results.of_game(game).values()
        assert result.against == "online" and result.rated is None


def test_only_a_table_of_the_same_game_and_clock_fits_unless_no_clock_is_named(strangers):
    pages = [strangers.seek(*wish) for wish in [(LIVE,), ("300+5",), (LIVE, "verso"), (DAYS,)]]
    assert len(strangers.listed()) == 4 and not any(map(is_playing, pages))
    assert game_of(strangers.seek("", "verso")).id == game_of(pages[2]).id
    strangers.seek("5", "sunrise")
    assert str(game_of(strangers.seek("", "sunrise")).invitation.clock) == DAYS


@pytest.mark.parametrize("clock", [LIVE, DAYS])
@pytest.mark.parametrize("count", [2, 6])
def test_people_who_all_open_a_table_at_once_end_up_in_pairs(strangers, clock, count):
    strangers.network.weather = Weather(mean_delay=0.1)
    pages = strangers.seek_at_once(count, clock)
    strangers.wait(5 * count)
    assert all(map(is_playing, pages))
    assert set(Counter(game_of(page).id for page in pages).values()) == {2}
    assert [len(page.app.library.saves()) for page in pages] == [1] * count


def test_two_at_one_address_meet_through_a_strict_relay(strangers):
    strangers.relay.policy, strangers.network.weather = Noteguard(), Weather(mean_delay=0.1)
    pages = strangers.seek_at_once(2)
    for page in pages:
        page.device.address = "school"
    strangers.wait(150, step=0.5)
    assert all(is_playing(page) and not game_of(page).has_ended for page in pages)


@pytest.mark.parametrize("seed", range(8))
def test_a_guest_who_is_seated_ahead_of_another_does_not_leave(strangers, seed):
    host = strangers.seek(DAYS)
    strangers.network.weather = Weather(mean_delay=0.3)
    strangers.network.rng.seed(seed + 1)
    guests = strangers.seek_at_once(2, DAYS)
    strangers.wait(25, step=0.5)
    assert sum(map(is_playing, guests)) == 1 and not game_of(host).has_ended


@pytest.mark.parametrize("is_host_there", [True, False])
def test_of_two_who_take_one_table_at_once_the_other_gets_a_table_too(strangers, is_host_there):
    host = strangers.seek(DAYS)
    table = game_of(host).id
    if not is_host_there:
        strangers.close(host)
    guests = strangers.seek_at_once(2, DAYS)
    strangers.wait(15)
    winner, other = sorted(guests, key=lambda page: game_of(page).id != table)
    assert game_of(winner).id == table and "Your table is open" in other.text()
    assert game_of(strangers.seek(DAYS)).id == game_of(other).id and is_playing(other)


def test_a_table_at_a_move_a_day_is_taken_with_its_host_away_who_is_then_told(strangers):
    strangers.close(host := strangers.seek(DAYS, "sunrise"))
    strangers.leap(6 * DAY)
    guest = strangers.open("#tables")
    strangers.tap(guest, guest.having("data-open-table")[0])
    strangers.tap(guest, guest.having("data-join")[0])
    strangers.wait(2)
    assert "Waiting for the host" in guest.text() and not strangers.listed()
    host = strangers.home_of(host)
    strangers.wait(3)
    assert f"{name_of(guest)} has come to play" in host.text()
    strangers.tap(host, "Go to the game")
    assert is_playing(host) and is_playing(guest)


def test_it_stays_up_for_a_week_after_its_host_was_last_here(strangers):
    strangers.close(host := strangers.seek(DAYS))
    strangers.leap(8 * DAY)
    assert not strangers.listed()
    strangers.home_of(host)
    strangers.wait(2)
    assert len(strangers.listed()) == 1


def test_a_guest_whose_host_never_comes_back_moves_on(strangers):
    strangers.close(strangers.seek(DAYS))
    strangers.close(guest := strangers.seek(DAYS))
    strangers.leap(4 * DAY)
    other, guest = strangers.seek(DAYS), strangers.home_of(guest)
    strangers.wait(4)
    assert is_playing(other) and f"{name_of(other)} has come" in guest.text()


def test_a_live_table_is_up_only_while_its_host_is_there(strangers):
    host = strangers.seek()
    strangers.wait(200, step=1)
    host = strangers.reload(host)
    assert len(strangers.listed()) == 1
    strangers.close(host)
    guest = strangers.seek()
    strangers.wait(50, step=0.5)
    assert "Your table is open" in guest.text()
    strangers.close(guest)
    strangers.leap(160)
    assert not strangers.listed()
    host = strangers.home_of(host)
    strangers.wait(2)
    assert not strangers.listed() and not host.app.library.saves()


@pytest.mark.parametrize("error", [-3600, 600])
def test_a_wrong_clock_only_delays_the_meeting(strangers, error):
    ann, bob = strangers.seek(), strangers.seek(clock_error=error)
    strangers.wait(60)
    assert game_of(ann).id == game_of(bob).id and is_playing(ann)


def test_whoever_plays_the_computer_meanwhile_is_told_and_keeps_that_game(strangers):
    ann = strangers.seek()
    strangers.tap(ann, "Play the computer meanwhile")
    ann.type_move(ann.legal_moves()[0])
    bob = strangers.seek()
    strangers.tap(ann, "Go to the game")
    assert game_of(ann).id == game_of(bob).id and len(ann.app.library.saves()) == 2


def test_asking_again_or_in_a_second_tab_leads_to_the_same_table(strangers):
    first = strangers.seek()
    second = strangers.seek(store=first.store)
    assert game_of(first).id == game_of(second).id and len(strangers.listed()) == 1
    writes = strangers.relay.writes
    strangers.wait(60)
    assert strangers.relay.writes - writes <= 6


def test_a_tab_that_is_behind_does_not_leave_a_game_that_another_has_begun(strangers):
    first = strangers.seek()
    second = strangers.open("", first.store)
    strangers.cut_off(second)
    other = strangers.seek()
    strangers.restore(second)
    assert is_playing(other) and not game_of(other).has_ended
    assert "has come to play" in second.text()


@pytest.mark.parametrize("way", ["leaving", "deleting"])
def test_a_table_that_is_given_up_leaves_the_list_and_the_relays_alone(strangers, way):
    page = strangers.seek(DAYS)
    id = game_of(page).id
    if way == "leaving":
        strangers.tap(page, "Leave the table")
    page.visit("#")
    if way == "deleting":
        page.app.handler(page.app.library.delete)(id)
    strangers.wait(3)
    assert not strangers.listed() and not page.app.storage.note("searches")
    assert all(wire.is_closed for wire in page.device.wires)


def test_with_no_relay_or_no_room_the_page_says_why(strangers):
    page = strangers.seek(is_online=False)
    assert "No relay answers." in page.text()
    strangers.restore(page)
    strangers.wait(2)
    assert "Your table is open" in page.text()
    page = strangers.seek(store=MemoryStore(1))
    assert "could not keep your seat" in page.alert and len(strangers.listed()) == 1


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_giving_up_on_a_host_whose_answer_was_on_its_way_is_no_result(strangers, game):
    strangers.cut_off(host := strangers.seek(LIVE, game))
    guest = strangers.seek(LIVE, game)
    table = game_of(host)
    strangers.cut_off(guest)
    strangers.restore(host)
    strangers.wait(3)
    assert is_playing(host)
    game_of(guest).act(game_of(guest).game.leave)
    strangers.restore(guest)
    strangers.wait(5)
    assert table.never_began and "called off" in host.text()
    for page in host, guest:
        assert not page.app.storage.results.of_game(game) and not page.app.library.has(table.id)


def test_whoever_has_sat_down_cannot_call_the_game_off(strangers):
    host, guest = strangers.seek(), strangers.seek()
    game_of(guest).game._say([statement(Verb.LEAVE)])
    strangers.wait(3)
    assert game_of(host).status.winners == (0,)
