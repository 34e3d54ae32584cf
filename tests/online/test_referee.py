from itertools import permutations

import pytest

from flipside import IllegalMove
from flipside.online.message import Act, Entry
from flipside.online.room import Room
from tools.online.network import MemoryDrawer

THREE = ("human", "online", "online")


def test_a_move_counts_only_if_legal_and_signed_by_its_seat_at_its_point(table_for):
    table = table_for()
    ann, bob = table.people
    bob.room.say([Entry(bob.point, Act("move", "d4")), Entry(bob.point, Act("auto", "d4"))])
    ann.room.say([Entry(ann.point, Act("move", "z9")), Entry("1" * 16, Act("move", "d4"))])
    table.wait()
    assert table.standing.moves == ()
    table.play()
    assert len(table.standing.moves) == 1


def test_the_order_and_repetition_of_events_make_no_difference(table_for):
    table = table_for("verso", THREE)
    events = [signed.event for signed in table.people[0].room.ledger][1:]
    table.play(4)
    events += [signed.event for signed in table.people[0].room.ledger]
    for order in permutations(events):
        room = Room(table.invitation, table.people[0].carrier, MemoryDrawer(), "")
        for event in (*order, order[0]):
            room.receive(event)
        assert room.standing == table.standing


def test_a_take_back_needs_everyone(table_for):
    table = table_for("verso", THREE)
    ann, bob, cat = table.people
    table.play(3)
    before = table.standing.moves
    motion = ann.take_back
    ann.agree(motion, ann.point)
    bob.agree(motion, bob.point)
    cat.decline(motion, cat.point)
    table.wait()
    assert table.standing.moves == before
    assert table.standing.motions[0].declined == {2}
    assert ann.take_back is None
    cat.agree(motion, cat.point)
    table.wait()
    assert len(table.standing.moves) < len(before)
    assert ann.is_to_move


def test_a_move_that_was_taken_back_does_not_come_back(table_for):
    table = table_for()
    ann, bob = table.people
    ann.play("d4")
    table.wait()
    for client in (bob, ann):
        client.agree(Act("back", "0"), client.point)
    table.wait()
    assert table.standing.moves == ()
    ann.play("e5")
    table.wait()
    assert table.standing.moves == ("e5",)


def test_agreeing_to_an_old_take_back_rewinds_nothing(table_for):
    table = table_for()
    ann, bob = table.people
    table.play()
    motion, point = ann.take_back, ann.point
    ann.agree(motion, point)
    table.play(4)
    played = table.standing.moves
    bob.room.say([Entry(point, motion)])
    table.wait()
    dispute = table.standing.dispute
    for client in table.people:
        client.choose(Act("move", played[1]), dispute.ballot, point)
    table.wait()
    assert table.standing.moves == played


def test_a_take_over_needs_all_others_and_beats_a_move_they_had_not_seen(table_for):
    table = table_for("verso", THREE)
    ann, bob, cat = table.people
    ann.carrier.go_offline()
    ann.play("keep")
    bob.agree(bob.take_over, bob.point)
    table.wait()
    assert not cat.computer_to_move
    cat.agree(cat.take_over, cat.point)
    table.back_online(ann)
    assert table.standing.moves == ()
    assert table.standing.level_of(0) == "casual"
    assert not ann.is_playing


def test_a_game_made_for_two_has_no_take_over(table_for):
    table = table_for()
    bob = table.people[1]
    assert bob.take_over is None
    bob.agree(Act("over", "0"), bob.point)
    table.wait()
    assert table.people[0].is_to_move


def test_someone_who_resigned_is_not_waited_for(table_for):
    table = table_for("verso", THREE)
    _, bob, cat = table.people
    cat.resign()
    bob.agree(bob.take_over, bob.point)
    table.wait()
    assert table.standing.head.taken_over == {0}


def test_two_moves_at_one_point_stop_play_until_all_choose_one(table_for):
    table = table_for()
    ann, bob = table.people
    phone = table.restored(ann)
    phone.carrier.go_offline()
    phone.play("e5")
    ann.play("d4")
    table.people.append(phone)
    table.back_online(phone)
    first, second = table.standing.dispute.options
    with pytest.raises(IllegalMove):
        ann.play("d4")
    ann.choose(first, 0, ann.point)
    bob.choose(second, 0, bob.point)
    table.wait()
    assert table.standing.dispute.ballot == 1
    for client in (ann, bob):
        client.choose(second, 1, client.point)
    table.wait()
    assert table.standing.moves == ("e5",)


def test_a_second_tab_cannot_sign_a_second_move(table_for):
    table = table_for()
    ann = table.people[0]
    tab = table.device(ann.drawer)
    ann.play("d4")
    with pytest.raises(IllegalMove, match="moved on"):
        tab.play("e5")
    assert tab.room.standing.moves == ("d4",)


def test_of_two_computer_moves_the_one_that_a_person_answered_stands(table_for):
    table = table_for("verso", ("casual", "online", "human"))
    ann, bob = table.people
    ann.carrier.go_offline()
    ann.play("flip")
    bob.play("keep")
    bob.play("keep")
    table.back_online(ann)
    assert table.standing.moves == ("keep", "keep")


def test_of_two_unanswered_computer_moves_the_first_in_order_stands(table_for):
    table = table_for("verso", ("casual", "online", "human"))
    for client, move in zip(table.people, ("keep", "flip"), strict=True):
        client.play(move)
    table.wait()
    assert table.standing.moves == ("flip",)


def test_a_resignation_keeps_the_move_that_crossed_it(table_for):
    table = table_for()
    ann, bob = table.people
    bob.resign()
    ann.play("d4")
    table.wait()
    match = table.standing.match(table.invitation)
    assert (match.steps, match.is_over, match.winners) == (("d4",), True, (0,))


def test_with_three_a_computer_finishes_a_resigned_seat(table_for):
    table = table_for("verso", THREE)
    table.people[0].resign()
    table.wait()
    match = None
    while not table.standing.is_over:
        table.play()
        match = table.standing.match(table.invitation, match)
    assert match.dumps() == table.standing.match(table.invitation).dumps()
    assert match.state.mover is None
    assert match.has_resigned(0)
    assert 0 not in match.winners
