"""What must hold whatever a relay, or anyone with the invitation, sends."""

import json
from contextlib import suppress
from functools import cache

from flipside import BadRecord
from flipside.core.envelope import seal, unseal
from flipside.online.event import read_event, unsigned_event
from flipside.online.invitation import read_invitation
from flipside.online.message import Unreadable, read_message
from flipside.online.player import Player
from flipside.online.room import Room
from tools.online.network import MemoryDrawer, Network, ToyCarrier
from tools.online.tables import HOST, Client, host


def _table() -> tuple[Network, Client, Client]:
    """The same two people every time, with a computer, a few moves into a game."""
    network = Network()
    ann = host("verso", (HOST, "online", "casual"), ToyCarrier(network), network.relays)
    bob = Client(ann.room.invitation, ToyCarrier(network), network.relays)
    bob.sit_down("Bob")
    for _move in range(6):
        network.wait(1)
        mover = ann if ann.is_to_move else bob
        mover.play(mover.room.standing.head.state.moves()[-1])
    assert bob.take_back
    bob.agree(bob.take_back, bob.point)
    bob.react("oops")
    bob.relays.keep_up()
    network.wait(1)
    return network, ann, bob


_shared_table = cache(_table)


def check_message(data: bytes) -> None:
    """A seated player signs the bytes. The game survives, and loses no move unnoticed."""
    text = data.decode("utf-8", "replace")
    with suppress(Unreadable):
        message = read_message(text)
        assert message.name.replace("\u200c", "").replace("\u200d", "").isprintable()
    network, ann, bob = _shared_table()
    room = Room.restore(ToyCarrier(network), MemoryDrawer(ann.drawer.fields), "")
    before, notary = room.standing, network.notary
    content = notary.encrypt(text, room.ledger.room_secret)
    unsigned = unsigned_event(int(network.time), "0", room.ledger.room, content)
    with suppress(Unreadable):
        secret = bob.drawer.fields["secret"]
        room.receive(read_event(json.loads(notary.sign(unsigned, secret))))
    after = room.standing
    assert after.match(room.invitation).move_count == len(after.moves)
    assert all(motion.seat in (0, 1) for motion in after.motions)
    assert len(Player(room).names) == 3
    kept = max(at + 1 for at, turn in enumerate(before.head.turns) if turn.by_person)
    assert after.moves[:kept] == before.moves[:kept] or after.is_halted or after.agreements


def check_frame(data: bytes) -> None:
    """A relay sends the bytes. It cannot sign, so the game stays as it was."""
    network, ann, _bob = _shared_table()
    carrier = ToyCarrier(network)
    client = Client(ann.room.invitation, carrier, network.relays, MemoryDrawer(ann.drawer.fields))
    network.wait(0)
    carrier.wires[0].deliver(data.decode("utf-8", "replace"))
    network.wait(0)
    carrier.close()
    assert client.room.standing == ann.room.standing


def check_invitation(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    with suppress(BadRecord):
        invitation = read_invitation(seal("".join(f"{byte:08b}" for byte in data)))
        assert read_invitation(invitation.code()) == invitation


def samples(target: str) -> list[bytes]:
    _network, ann, bob = _shared_table()
    if target == "online-message":
        return [client.room.own_message.dumps().encode() for client in (ann, bob)]
    if target == "online-invitation":
        bits = unseal(ann.room.code)
        return [bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))]
    event = next(iter(ann.room.ledger)).event
    frames = (["EVENT", "1", event.fields()], ["OK", event.id, False, "invalid: no"], ["EOSE", "1"])
    return [json.dumps(frame).encode() for frame in frames]


TARGETS = {
    "online-message": check_message,
    "online-frame": check_frame,
    "online-invitation": check_invitation,
}
