"""The released formats, with real cryptography, and a relay that others wrote."""

import json
from pathlib import Path

import pytest

from flipside import BadRecord
from flipside.core.clock import Clock
from flipside.online.first_format import read_first_format
from flipside.online.invitation import OldInvitation, read_invitation, read_seat_code
from flipside.online.status import GamePhase
from flipside.relays.sdk import SdkCryptography
from tools.bench.online import LoopbackGame
from tools.online.devices import Device
from tools.online.groups import SodiumGroup
from tools.online.local_relay import LocalRelay
from tools.online.network import Network, ToyTransport

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST, SECOND = (json.loads((FIXTURES / f"online-{n}.json").read_text("utf-8")) for n in (1, 2))


def read_first(events):
    stored = FIRST["stored"]
    return read_first_format(stored["invitation"], events, stored["secret"], SdkCryptography())


def test_a_game_stored_in_the_first_format_opens_with_every_move():
    """It has a take-back, a take-over and a resignation."""
    game = read_first(FIRST["stored"]["events"])
    assert (game.identity, game.seat) == (FIRST["identity"], 0)
    assert game.seats == (None, "casual", None, "strong")
    assert game.match.names == ("Ann", "Bożena", "Chloé", "")
    game.match.names = ()
    assert game.match.dumps() == FIRST["record"]


def test_damaged_events_of_the_first_format_are_passed_over():
    events = FIRST["stored"]["events"]
    damaged = [{}, {"content": 5}, events[0] | {"sig": "0" * 128}, events[1] | {"content": "AAAA"}]
    assert read_first([*damaged, *events]).match.steps == read_first(events).match.steps
    assert read_first(damaged).match.move_count == 0
    with pytest.raises(BadRecord):
        read_first_format("nonsense", events, "", SdkCryptography())


def test_an_invitation_of_the_first_format_asks_for_a_new_one():
    with pytest.raises(OldInvitation, match="Ask for a new one") as refusal:
        read_invitation(FIRST["stored"]["invitation"])
    assert refusal.value.identity == FIRST["identity"]


def restored(sample, lines):
    network = Network()
    network.crypto = SdkCryptography()
    invitation, secret = read_seat_code(sample["seat"])
    assert invitation == read_invitation(sample["invitation"])
    assert (invitation.code(), invitation.identity) == (sample["invitation"], sample["identity"])
    device = Device(invitation, ToyTransport(network), SodiumGroup(), ())
    device.sign_as(secret)
    device.load(map(json.dumps, lines))
    network.wait(1)
    return device


@pytest.mark.parametrize("with_notes", [True, False])
@pytest.mark.parametrize("game", SECOND)
def test_a_game_stored_in_the_second_format_opens_whole(game, with_notes):
    sample = SECOND[game]
    device = restored(sample, [e for e in sample["stored"] if with_notes or "note" not in e])
    status = device.status
    assert (status.seat, status.took_back, status.reactions) == (0, {0}, {1: (1, "oops")})
    if "record" in sample:
        assert status.is_settled and device.match.dumps() == sample["record"]
    else:
        assert status.phase is GamePhase.PLAYING
        assert str(device.match.state.view(0)) == sample["view"]


def test_a_stored_game_with_a_clock_keeps_its_times_and_its_disputed_claim():
    sample = json.loads((FIXTURES / "online-2-clock.json").read_text("utf-8"))
    device = restored(sample, sample["stored"])
    assert device.invitation.clock == Clock(300, 5)
    assert device.read_clocks().sheet.left == pytest.approx(sample["left"])
    assert (device.status.timed_out, device.status.disputed) == ({1}, {1})
    assert device.status.is_settled and device.match.dumps() == sample["record"]


def test_a_card_game_and_its_audit_go_through_a_real_relay():
    with LocalRelay() as relay:
        game = LoopbackGame("verso", 2, relay.url)
        game.play()
        game.transport.close()
    ann, bob = game.devices
    assert ann.status.is_opened and ann.match.dumps() == bob.match.dumps()
