import pytest

from flipside import BadRecord, Match
from flipside.core.errors import Refusal
from flipside.core.starting import find_game
from flipside.manifests import MANIFESTS
from flipside.online.invitation import (
    OPEN,
    Invitation,
    read_invitation,
    read_seat_code,
    seat_code,
)
from flipside.online.statements import Verb, statement
from flipside.online.status import GamePhase, Role
from tools.online.devices import HOST, Device

THREE = (HOST, OPEN, OPEN)


def test_an_invitation_and_a_seat_come_back_from_their_codes(table_for):
    table = table_for("verso", ("casual", HOST, OPEN))
    invitation, secret = table.invitation.from_host_named("Zoë"), table.people[1].secret
    assert read_invitation(f"https://example.org/#join={invitation.code()}") == invitation
    assert (invitation.names[1], invitation.identity) == ("Zoë", table.invitation.identity)
    assert read_seat_code(seat_code(invitation, secret)) == (invitation, secret)
    with pytest.raises(BadRecord, match="cut off"):
        read_seat_code(seat_code(invitation, secret)[:-9])
    with pytest.raises(BadRecord, match="damaged"):
        read_seat_code(invitation.code())


def test_the_seed_has_no_say():
    one, other = (Match("sunrise", seed=seed) for seed in (7, 8))
    seats, host, secret = ("a" * 64, OPEN), "a" * 64, "b" * 64
    assert Invitation.to(one, seats, host, secret) == Invitation.to(other, seats, host, secret)


def test_a_game_of_chance_with_no_hidden_deal_is_not_played_online(monkeypatch):
    monkeypatch.setitem(MANIFESTS, "verso", MANIFESTS["verso"]._replace(deal=""))
    with pytest.raises(Refusal, match="cannot be played online"):
        Invitation.to(Match("verso"), ("a" * 64, OPEN), "a" * 64, "b" * 64)


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_a_wiped_relay_does_not_make_a_taken_seat_free(table_for, game):
    table = table_for(game)
    table.play(2)
    table.away(*table.people)
    table.wipe()
    late = table.guest("Cleo")
    assert (late.status.role, late.status.has_heard_host) == (Role.ASKING, False)
    assert late.status.seat is None
    table.back(*table.people)
    assert late.status.role is Role.TURNED_AWAY


def test_whoever_joined_with_no_network_does_not_take_the_seat_of_one_who_has_moved(table_for):
    table = table_for(seats=(OPEN, HOST), guests=0)
    (host,), first = table.people, table.watcher()
    table.away(host, first)
    first.join(table.network.crypto.new_secret(), "First")
    assert not first.status.is_my_turn
    second = table.guest("Second")
    second.play(second.moves[0])
    table.wait()
    assert second.status.is_sent and second.status.awaits_host
    table.back(first)
    table.back(host)
    assert [each.status.role for each in (first, second)] == [Role.TURNED_AWAY, Role.SEATED]
    assert host.status.is_my_turn and host.match.move_count == 1


def test_no_card_shows_until_the_hosts_device_has_seated_the_guest(table_for):
    table = table_for("sunrise", guests=0)
    table.away(*table.people)
    guest = table.guest("Bob")
    assert guest.status.awaits_host and not guest.match.steps
    table.back(*table.people)
    assert guest.status.phase is GamePhase.PLAYING and len(guest.match.steps) == 10


def test_an_invitation_that_nobody_has_taken_is_nobodys_turn(table_for):
    (host,) = table_for(guests=0).people
    assert host.status.is_my_turn and not host.status.needs_me
    assert [seat.is_open for seat in host.status.seats] == [False, True]


@pytest.mark.parametrize("how", [Role.LEFT, Role.REMOVED])
def test_a_seat_is_free_again_once_its_guest_has_left_or_been_removed(table_for, how):
    table = table_for("verso", THREE, guests=1)
    host, guest = table.people
    guest.leave() if how is Role.LEFT else host.remove(1)
    table.wait()
    assert guest.status.role is how and guest.status.is_settled
    table.guest("Cleo"), table.guest("Dev")
    assert [seat.name for seat in host.status.seats] == ["Ann", "Cleo", "Dev"]
    assert guest.status.role is how


def test_a_cancelled_table_seats_nobody(table_for):
    table = table_for("verso", THREE, guests=1)
    table.people[0].cancel()
    table.wait()
    assert {each.status.phase for each in (*table.people, table.guest("Cleo"))} == {
        GamePhase.CANCELLED
    }


def test_a_game_that_has_begun_cannot_be_cancelled(table_for):
    table = table_for()
    with pytest.raises(Refusal):
        table.people[0].cancel()
    table.sign(table.people[0], statement(Verb.CANCEL))
    assert table.people[1].status.phase is GamePhase.PLAYING


def test_leaving_that_crosses_the_seating_is_resigning(table_for):
    table = table_for("sunrise", guests=0)
    (host,) = table.people
    table.away(host)
    guest = table.guest("Bob")
    table.away(guest)
    guest.leave()
    table.back(host)
    table.back(guest)
    assert host.status.winners == guest.status.winners == (0,)


def test_the_host_fills_empty_seats_with_computers_once_a_friend_is_there(table_for):
    table = table_for("verso", THREE, guests=0)
    (host,) = table.people
    with pytest.raises(Refusal, match="two people"):
        host.fill_with_computers()
    guest = table.guest("Bob")
    host.fill_with_computers()
    table.wait()
    assert [seat.level for seat in guest.status.seats] == [None, None, "casual"]


def test_a_host_who_does_not_sit_is_not_needed_once_the_table_is_seated(table_for):
    table = table_for("sunrise", (OPEN, OPEN))
    host = table.people.pop(0)
    assert (host.status.role, host.status.host_name) == (Role.HOSTING, "Ann")
    table.away(host)
    table.play()
    table.back(host)
    assert host.status.is_opened and host.match.dumps() == table.people[0].match.dumps()


def test_someone_about_to_join_is_told_of_a_seat_with_their_name(table_for):
    status = table_for("verso", THREE, guests=1).watcher().status
    assert [status.seat_named(name) for name in (" ann", "BOB", "Cleo", "")] == [0, 1, None, None]


def test_a_seat_moves_to_a_device_that_has_only_its_key(table_for):
    table = table_for("sunrise")
    table.play(7)
    old = table.people[1]
    table.away(old)
    new = table.people[1] = table.other_device(old, with_backup=False)
    assert new.match.state.view(1) == old.match.state.view(1)
    table.play()
    assert new.status.is_opened and not new.status.cheats


def test_a_second_seating_does_not_unseat_a_guest_who_has_played(table_for):
    table = table_for("verso")
    host, guest = table.people
    table.play(4)
    table.sign(host, statement(Verb.SEATS, host.room.key, "f" * 64))
    assert guest.status.seat == 1 and len(table.moves) == 4


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_two_devices_of_the_host_that_each_seat_a_guest_settle_on_one(table_for, game):
    table = table_for(game, guests=0)
    hosts = [table.people[0], table.other_device(table.people[0])]
    table.away(*hosts)
    guests = []
    for host in hosts:
        table.wipe()
        table.back(host)
        guests.append(table.guest("Guest"))
        assert guests[-1].status.phase is GamePhase.PLAYING
        table.away(host, guests[-1])
    table.back(*hosts, *guests)
    assert {guest.status.role for guest in guests} == {Role.SEATED, Role.TURNED_AWAY}
    table.people = [hosts[1], *guests]
    table.play()
    assert all(host.status.is_settled and not host.status.cheats for host in hosts)


def test_a_flood_of_strangers_is_dropped_once_the_table_is_seated(table_for):
    table = table_for()
    stored = table.people[0].dump()
    for number in range(20):
        table.guest(f"Stranger {number}")
    assert table.people[0].dump() == stored


@pytest.mark.parametrize("game", ["viceversi", "sunrise"])
def test_a_rematch_moves_everyone_on_and_waits_until_all_have_come(table_for, game):
    table = table_for(game)
    ann, bob = table.people
    ann.resign()
    table.wait()
    table.invitation = ann.ask_rematch()
    table.wait()
    assert (bob.status.rematch_askers, bob.status.rematch) == ({0}, table.invitation)
    table.people = [table.device(Device), table.device(Device)]
    table.people[0].join(ann.secret, "Ann")
    table.wait()
    assert table.people[0].status.phase is GamePhase.LOBBY
    table.people[1].join(bob.secret, "Bob")
    table.wait()
    assert [each.status.seat for each in table.people] == [1, 0]
    assert table.people[0]._deal_secret != ann._deal_secret
    table.play()
    assert table.people[0].status.is_settled


def test_a_head_start_goes_with_its_player_into_the_rematch():
    positions, seats = find_game("viceversi").head_starts[0].positions, ("a" * 64, "b" * 64)
    first = Invitation.to(Match("viceversi", position=positions[0]), seats, seats[0], "c" * 64)
    assert first.rematch(seats, ("", "")).position == positions[1]


def test_a_rematch_can_be_declined(table_for):
    table = table_for()
    ann, bob = table.people
    ann.resign()
    table.invitation = ann.ask_rematch()
    again, declining = table.device(), table.device()
    again.join(ann.secret, "Ann")
    declining.sign_as(bob.secret)
    declining.leave()
    table.wait()
    assert again.status.phase is GamePhase.CANCELLED
