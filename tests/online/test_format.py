"""The released format, with real signatures and encryption, and a relay that others wrote."""

import json
from pathlib import Path

from flipside.online.player import Player
from flipside.online.room import Room
from tools.online.desktop import DesktopCarrier
from tools.online.local_relay import LocalRelay
from tools.online.network import MemoryDrawer
from tools.online.tables import Client, host

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures" / "online-1.json").read_text("utf-8"))


def test_a_game_stored_in_the_first_format_opens_whole():
    room = Room.restore(DesktopCarrier(), MemoryDrawer(FIXTURE["stored"]), "")
    assert room.invitation.identity == FIXTURE["identity"]
    assert room.standing.match(room.invitation).dumps() == FIXTURE["record"]
    assert [str(act) for _, act in room.standing.agreements] == ["back 0", "over 1"]
    assert (Player(room).seat, Player(room).names) == (0, ("Ann", "Bożena", "Chloé", ""))
    assert room.code == FIXTURE["stored"]["invitation"]


def test_a_real_relay_takes_quick_moves_and_keeps_one_event_for_each_player():
    carrier = DesktopCarrier()
    with LocalRelay() as relay:
        ann = host("viceversi", ("human", "online"), carrier, [relay.url])
        bob = Client(ann.room.invitation, carrier, [relay.url])
        bob.sit_down("Bob")
        for mover in (ann, bob) * 5:
            carrier.run_until(lambda mover=mover: mover.is_to_move)
            mover.play(mover.room.standing.head.state.moves()[0])
        carrier.run_until(lambda: ann.is_to_move and bob.room.is_delivered)
        stored = relay.stored()
        carrier.close()
    assert len(ann.room.standing.moves) == 10
    assert sorted(event["pubkey"] for event in stored) == sorted([ann.room.key, bob.room.key])
