from random import Random

import pytest

from flipside import BadRecord, Match
from flipside.online.connection import FLOOD_FRAMES
from flipside.online.limits import MAX_CLAIMS, MAX_MESSAGE_LENGTH, MAX_VERSIONS
from flipside.online.message import Act, Entry, Message, read_message
from flipside.online.point import Points
from flipside.online.referee import choosing, judge
from flipside.online.room import Room
from flipside.online.seating import claim
from tools.online.network import MemoryDrawer


def opening(table, revision=9):
    entry = Entry(table.people[0].point, Act("move", "d4"))
    return Message(revision, "Ann", frozenset({entry}))


def test_a_forged_event_is_dropped_and_does_not_shut_out_the_real_one(table_for):
    table = table_for()
    ann, bob = table.people
    real = table.signed(opening(table).dumps(), table.secret_of(ann))
    by_bob = table.signed(opening(table).dumps(), table.secret_of(bob))
    for forged in (by_bob._replace(author=ann.room.key), real._replace(signature="0" * 128)):
        bob.room.receive(forged)
    assert bob.room.standing.moves == ()
    bob.room.receive(real)
    assert bob.room.standing.moves == ("d4",)


def test_a_replayed_event_changes_nothing(table_for):
    table = table_for()
    ann, bob = table.people
    old = ann.room.ledger.latest(ann.room.key).event
    table.play(3)
    stored = bob.drawer.fields
    reloaded = table.device(bob.drawer)
    reloaded.room.receive(old)
    assert bob.drawer.fields == stored
    assert len(reloaded.room.standing.moves) == 3


def test_an_oversized_message_is_dropped(table_for):
    table = table_for()
    text = opening(table).dumps() + " " * (MAX_MESSAGE_LENGTH - len(opening(table).dumps()))
    table.publish(table.signed(text + " ", table.secret_of(table.people[0]), slot="1"))
    assert table.standing.moves == ()
    table.publish(table.signed(text, table.secret_of(table.people[0]), slot="2"))
    assert table.standing.moves == ("d4",)


def test_a_newer_version_is_noticed_only_from_someone_at_the_table(table_for):
    table = table_for()
    ann, bob = table.people
    ann.room.receive(table.signed('{"flipside":2}', "1" * 64))
    assert not ann.room.ledger.has_newer_player
    ann.room.receive(table.signed('{"flipside":2}', table.secret_of(bob)))
    assert ann.room.ledger.has_newer_player


def test_a_name_is_one_plain_line():
    text = Message(name=" <b>A\n\u202eb\ud800" + "c" * 200).dumps()
    assert read_message(text).name == "<b>Ab" + "c" * 95


def test_a_rewritten_history_is_pointed_out_even_to_one_who_missed_the_first(table_for):
    table = table_for("verso", ("human", "online", "online"))
    ann, bob, cat = table.people
    cat.carrier.go_offline()
    point, honest = ann.point, ann.room.own_message
    ann.play("keep")
    table.wait()
    ann.carrier.close()
    slot = ann.room.ledger.latest(ann.room.key).event.slot
    second = honest._replace(
        revision=9, entries=honest.entries | {Entry(point, Act("move", "flip"))}
    )
    table.publish(table.signed(second.dumps(), table.secret_of(ann), slot))
    table.back_online(cat)
    for client in (bob, cat):
        assert client.room.standing.dispute.options == (Act("move", "flip"), Act("move", "keep"))


def test_leaving_a_move_out_does_not_remove_it(table_for):
    table = table_for()
    ann, bob = table.people
    blank = ann.room.own_message._replace(revision=9)
    table.play()
    slot = ann.room.ledger.latest(ann.room.key).event.slot
    bob.room.receive(table.signed(blank.dumps(), table.secret_of(ann), slot))
    assert len(bob.room.standing.moves) == 1


def test_a_flood_of_claims_is_kept_within_bounds(table_for):
    table = table_for(guests=0)
    onlooker = table.device()
    for number in range(100):
        text = Message(entries=frozenset({claim(number)})).dumps()
        onlooker.room.receive(table.signed(text, f"{number:064x}"))
    assert len(list(onlooker.room.ledger)) == MAX_CLAIMS


def test_strangers_cannot_crowd_out_a_game_that_has_begun(table_for):
    table = table_for()
    for number in range(2 * FLOOD_FRAMES):
        table.relays[0].store(table.signed(Message().dumps(), f"{number:064x}").fields())
    table.people[1] = table.device(table.people[1].drawer)
    table.play(2)
    assert len(table.standing.moves) == 2
    assert len(list(table.people[1].room.ledger)) == 2


def test_a_seated_flood_fills_no_save_and_costs_the_connection(table_for):
    table = table_for()
    ann, bob = table.people
    table.play(2)
    (wire,) = ann.carrier.wires
    for number in range(FLOOD_FRAMES + 1):
        text = Message(entries=frozenset({Entry(f"{number:016x}", Act("junk"))})).dumps()
        table.relays[0].store(table.signed(text, table.secret_of(bob), f"{number:x}").fields())
    table.wait(0)
    assert wire.is_closed
    assert len(list(ann.room.ledger)) <= 2 * MAX_VERSIONS
    assert len(ann.room.standing.moves) == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 2}, "newer"), ({"secret": "f" * 64}, "damaged"), ({"events": [1]}, "damaged")],
)
def test_a_stored_game_that_cannot_be_read_says_why(table_for, change, cause):
    ann = table_for().people[0]
    drawer = MemoryDrawer(ann.drawer.fields | change)
    with pytest.raises(BadRecord, match=cause):
        Room.restore(ann.carrier, drawer, "")


@pytest.mark.parametrize("seed", range(6))
def test_whatever_seated_players_sign_the_standing_is_a_real_game(table_for, seed):
    rng = Random(seed)
    seats = [("human", "online"), ("human", "online", "online", "casual")][seed % 2]
    table = table_for(("verso", "verso", "sunrise", "verso", "viceversi", "verso")[seed % 6], seats)
    invitation, ledger = table.invitation, table.people[0].room.ledger
    said = {key: set(entries) for key, entries in ledger.said.items()}
    points, heads, match = Points(invitation), [table.standing.head], None
    standing = table.standing
    for _ in range(150):
        head = rng.choice(heads) if rng.random() < 0.2 else standing.head
        move, seat = rng.choice([*head.state.moves(), "x"]), rng.choice("0123x")
        acts = [f"move {move}", f"auto {move}"] * 12 + [f"back {seat}", f"over {seat}"] * 2
        acts += [f"decline back {seat}", "back", "over -1", "resign" if rng.random() < 0.3 else "x"]
        act = Act.read(rng.choice(acts))
        if standing.dispute:
            head = standing.head
            act = choosing(standing.dispute.ballot, rng.choice(standing.dispute.options))
        for key in said:
            if rng.random() < 0.8:
                said[key].add(Entry(head.name, act))
        standing = judge(invitation, ledger.seating, said, points)
        heads.append(standing.head)
        match = standing.match(invitation, match)
        assert (match.state, match.is_over) == (standing.head.state, standing.is_over)
    assert len({head.name for head in heads}) > 3
    assert judge(invitation, ledger.seating, said, Points(invitation)) == standing
    assert Match.loads(match.dumps()).resigned == match.resigned
