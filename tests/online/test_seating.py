import pytest

from flipside import BadRecord, IllegalMove, Match
from flipside.core.link import encode
from flipside.online import invitation as invitations
from flipside.online.invitation import Invitation, read_invitation
from flipside.online.seating import giving

THREE = ("human", "online", "online")
KEY = "ab" * 32


def invitation(seats=(KEY, "online", "expert")):
    match = Match("verso", len(seats), ["must-flip"], seed=-5, names=["Åsa <b>"])
    return Invitation.to(match, seats, "0f" * 16)


def test_an_invitation_survives_a_chat_app():
    link = f"Come: https://example.org/#join={invitation().code().upper()}."
    assert read_invitation(link) == invitation()


def test_an_invitation_that_cannot_be_used_says_why(monkeypatch):
    with pytest.raises(BadRecord, match="cut off"):
        read_invitation(invitation().code()[:-9])
    for seats in ((KEY, "casual"), (KEY, KEY), ("online", "online"), (KEY, "online", "wizard")):
        with pytest.raises(BadRecord, match="damaged"):
            read_invitation(invitation(seats).code())
    with pytest.raises(BadRecord, match="damaged"):
        read_invitation(encode(Match("verso")))
    with pytest.raises(BadRecord, match="newer"):
        read_invitation(invitation()._replace(rules=99).code())
    with monkeypatch.context() as later_release:
        later_release.setattr(invitations, "VERSION", 2)
        code = invitation().code()
    with pytest.raises(BadRecord, match="newer"):
        read_invitation(code)


def test_a_changed_set_up_leads_to_another_room():
    assert invitation()._replace(seed=6).derive("room") != invitation().derive("room")


def test_one_guest_may_move_while_the_host_is_away(table_for):
    table = table_for(seats=("online", "human"), guests=0)
    (ann,) = table.people
    ann.carrier.go_offline()
    bob = table.guest("Bob")
    table.people.append(bob)
    bob.play("d4")
    assert not bob.room.standing.seating.is_final
    table.back_online(ann)
    assert table.standing.seating.is_final
    assert table.standing.moves == ("d4",)
    assert ann.names == bob.names == ("Bob", "Ann")


def test_whoever_loses_the_race_has_no_seat_and_no_move(table_for):
    table = table_for(seats=("online", "human"), guests=0)
    late = table.device()
    late.carrier.go_offline()
    late.sit_down("Late")
    late.play("d4")
    table.people.append(table.guest("Bob"))
    table.back_online(late)
    assert late.seat is None
    assert late.room.standing.moves == table.standing.moves == ()


def test_a_larger_table_begins_when_it_is_full_and_then_needs_no_host(table_for):
    table = table_for("verso", ("online", "online", "human"), guests=1)
    ann, bob = table.people
    assert ann.names == ("Guest 1", "", "Ann")
    with pytest.raises(IllegalMove):
        bob.play("keep")
    cat = table.guest("Cat")
    ann.carrier.close()
    table.relays[0].stop(wipe=True)
    table.relays[0].is_up = True
    table.wait(5)
    bob.play("keep")
    table.wait()
    assert cat.is_to_move
    onlooker = table.device()
    table.wait()
    assert onlooker.room.standing.seating.is_final


def test_the_host_may_start_with_computers_in_the_empty_seats(table_for):
    table = table_for("verso", THREE, guests=1)
    table.people[0].fill_with_computers()
    table.wait()
    assert table.standing.mover == 0
    assert table.standing.level_of(2) == "casual"


def test_a_host_who_gives_a_seat_away_twice_only_halts_the_game(table_for):
    table = table_for()
    table.play(2)
    table.people[0].room.say([giving(1, "0" * 64)])
    table.wait()
    assert table.people[1].room.standing.is_halted


def test_both_who_ask_for_a_rematch_get_the_same_one_with_seats_swapped(table_for):
    table = table_for()
    ann, bob = table.people
    assert ann.rematch is None
    bob.resign()
    table.wait()
    assert ann.rematch == bob.rematch
    assert ann.rematch.seats == (bob.room.key, ann.room.key)
    assert ann.rematch.identity != table.invitation.identity
