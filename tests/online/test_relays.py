import pytest

from flipside.online.connection import BURST, SECONDS_PER_EVENT
from flipside.online.relay import Reach


def test_a_move_made_offline_is_not_called_sent_until_it_is(table_for):
    table = table_for()
    ann, bob = table.people
    ann.carrier.go_offline()
    ann.play("d4")
    table.wait(30)
    assert not table.device(ann.drawer).room.is_delivered
    assert ann.relays.reach(ann.room) is Reach.CUT_OFF
    table.back_online(ann)
    assert ann.room.is_delivered
    assert bob.room.standing.moves == ("d4",)


def test_a_relay_that_refuses_writes_has_not_taken_the_move(table_for):
    table = table_for()
    ann = table.people[0]
    table.relays[0].refusal = "restricted: members only"
    table.play()
    assert not ann.room.is_delivered
    assert ann.relays.reach(ann.room) is Reach.CUT_OFF
    table.relays[0].refusal = ""
    table.wait(60)
    assert ann.room.is_delivered
    assert ann.relays.reach(ann.room) is Reach.CONNECTED


def test_one_good_relay_of_three_is_enough(table_for):
    table = table_for(relays=3)
    table.relays[0].stop()
    table.relays[1].refusal = "blocked: no"
    table.play(4)
    assert len(table.standing.moves) == 4
    assert all(c.relays.reach(c.room) is Reach.CONNECTED for c in table.people)


def test_a_wiped_relay_is_refilled_with_other_players_events_too(table_for):
    table = table_for()
    ann, bob = table.people
    table.play(2)
    bob.carrier.close()
    table.relays[0].stop(wipe=True)
    table.relays[0].is_up = True
    table.wait(5)
    assert {author for author, _ in table.relays[0].events} == {ann.room.key, bob.room.key}


def test_a_socket_that_has_died_unnoticed_is_replaced(table_for):
    table = table_for()
    ann, bob = table.people
    ann.carrier.wires[0].close()
    ann.play("d4")
    table.wait(15)
    assert bob.room.standing.moves == ("d4",)


@pytest.mark.parametrize("hours", [-1, 1, 24])
def test_a_wrong_clock_does_not_stop_play(table_for, hours):
    table = table_for(guests=0)
    table.people.append(table.guest("Bob", clock_error=hours * 3600))
    table.play(4)
    assert len(table.standing.moves) == 4


def test_hurry_is_batched_and_the_last_word_arrives(table_for):
    table = table_for()
    ann, bob = table.people
    table.wait(10)
    before = table.relays[0].writes
    for _ in range(300):
        ann.react("wow")
        table.wait(0.01)
    table.wait(2)
    assert table.relays[0].writes - before <= BURST + 5 / SECONDS_PER_EVENT
    assert bob.room.ledger.latest(ann.room.key).message.reaction.number == 300


def test_an_idle_table_writes_nothing_and_no_game_means_no_socket(table_for):
    table = table_for()
    before = table.relays[0].writes
    table.wait(3600)
    assert table.relays[0].writes == before
    for client in table.people:
        client.relays.follow([])
    table.wait(120)
    assert not table.relays[0].wires


def test_a_run_of_computers_moves_is_one_event(table_for):
    table = table_for("verso", ("casual", "casual", "casual", "human", "online"))
    ann, bob = table.people
    before = table.relays[0].writes
    while ann.computer_to_move:
        ann.play("keep")
        table.wait()
    assert table.relays[0].writes == before + 1
    assert len(bob.room.standing.moves) == 3
