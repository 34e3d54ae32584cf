"""What must hold whatever a relay, or anyone with the invitation, sends."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

from flipside import BadRecord, Match
from flipside.core.envelope import seal, unseal
from flipside.online.invitation import OPEN, read_invitation, read_seat_code, seat_code
from flipside.online.statements import JOINERS, Verb, write_message
from flipside.relays.room import MAX_TEXT_BYTES
from tools.online.devices import HOST, Device, ToyTable
from tools.online.network import START, ToyTransport

SEATS = {"viceversi": (HOST, OPEN), "sunrise": (HOST, OPEN), "verso": (HOST, OPEN, "casual")}
SEATS |= {"clock": (HOST, OPEN)}
MOVES, SECONDS_PLAYED = 7, 60


@cache
def _table(game: str) -> ToyTable:
    """The same two people every time, a few moves into a game, with Bob to move."""
    is_timed = game == "clock"
    table = ToyTable("verso" if is_timed else game, SEATS[game], clock="300+5" * is_timed)
    table.play(MOVES)
    bob = table.people[1]
    while not bob.status.is_my_turn:
        table.play(1)
    assert bob.status.take_back
    bob.agree(bob.status.take_back)
    bob.react("oops")
    table.wait()
    for person in table.people:
        person.close()
    return table


def _copy(table: ToyTable, seat: int, urls: tuple[str, ...] = ()) -> Device:
    original = table.people[seat]
    # Every input is tried at one date, however long the table has been kept.
    transport = ToyTransport(table.network, START + SECONDS_PLAYED - table.network.time)
    device = Device(table.invitation, transport, table.group, urls)
    device.sign_as(original.secret)
    device.load(original.dump())
    return device


def check_message(game: str, data: bytes) -> None:
    """Bob signs the bytes. Ann's device survives, loses no move unnoticed, and is never blamed."""
    table = _table(game)
    ann, bob = _copy(table, 0), _copy(table, 1)
    before = ann.facts.head.moves
    ann.room.receive(
        bob.room.write("b.0", data[: MAX_TEXT_BYTES // 3].decode("utf-8", "replace")).event
    )
    bob.close()
    # With no relay, a device does its duties only along with something that its person does.
    ann.rename("Anna")
    table.wait()
    ann.close()
    status, after = ann.status, ann.facts.head.moves
    assert Match.loads(ann.match.dumps()).steps[: len(ann.trail)] == ann.match.steps
    assert status.seats[1].name.translate(dict.fromkeys(map(ord, JOINERS))).isprintable()
    assert status.seat == 0 and 0 not in status.cheats
    timer = ann.read_clocks()
    assert not timer or timer.sheet.left[0] > 200
    is_kept = [made.move for made in after[: len(before)]] == [made.move for made in before]
    assert is_kept or status.dispute or status.seats[0].is_taken_over or ann.match.resigned


def check_frame(data: bytes) -> None:
    """A relay sends the bytes. It cannot sign, so the game stays as it was."""
    table = _table("verso")
    device = _copy(table, 0, tuple(table.network.relays))
    assert isinstance(device.transport, ToyTransport)
    table.wait(0)
    device.transport.wires[0].deliver(data.decode("utf-8", "replace"))
    table.wait(0)
    device.transport.close()
    assert device.trail == table.people[0].trail


def check_invitation(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    code = seal("".join(f"{byte:08b}" for byte in data))
    with suppress(BadRecord):
        invitation = read_invitation(code)
        assert read_invitation(invitation.code()) == invitation
    with suppress(BadRecord):
        seat = read_seat_code(code)
        assert read_seat_code(seat_code(*seat)) == seat


@cache
def _messages(game: str) -> list[bytes]:
    """What Bob has said, and what he would say next."""
    table = _table(game)
    messages = [post.text for post in table.people[1].room.own_posts]
    for move in (*table.people[1].moves[-3:], Verb.RESIGN):
        bob = _copy(table, 1)
        known = len(bob.facts.signatures.changes)
        bob.resign() if move is Verb.RESIGN else bob.play(move)
        bob.close()
        messages.append(write_message(bob.facts.signatures.changes[known:]))
    if table.invitation.clock:
        acts = "claim 0", "decline claim 1", "when 1 20", "age 0 1 20 25", "time 35 1900000000"
        messages += [f"flipside 2\n{table.people[1].status.point} {act}" for act in acts]
    return [message.encode() for message in messages]


def samples(target: str) -> list[bytes]:
    if (game := target.removeprefix("online-")) in SEATS:
        return _messages(game)
    table = _table("verso")
    if target == "online-invitation":
        seat = seat_code(table.invitation, table.people[0].secret)
        codes = table.invitation.code(), seat, _table("clock").invitation.code()
        return [
            bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
            for bits in map(unseal, codes)
        ]
    event = table.people[1].room.own_posts[0].event
    frames = (["EVENT", "1", event.fields()], ["OK", event.id, False, "invalid: no"], ["EOSE", "1"])
    return [json.dumps(frame).encode() for frame in frames]


TARGETS: dict[str, Callable[[bytes], None]] = {
    **{f"online-{game}": partial(check_message, game) for game in SEATS},
    "online-frame": check_frame,
    "online-invitation": check_invitation,
}
