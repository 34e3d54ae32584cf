"""What must hold whatever anyone with a pairing link writes."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from flipside import BadRecord
from flipside.core.envelope import seal
from flipside.relays.handover import NEW_SECRET
from flipside.relays.room import MAX_TEXT_BYTES
from flipside.ui.devices.posts import LINK_MARK, pairing_code, read_pairing_code
from flipside.ui.devices.sync import REPORT
from flipside.ui.devices.unpairing import devices_room
from flipside.ui.library.backup import export_all
from flipside.ui.library.games import CannotOpen
from tools.online.network import ToyTransport
from tools.pairing.household import Household

FIXTURE = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "devices-1.json"


def check_post(data: bytes) -> None:
    """The first byte picks the slot, and whether the rest is packed, as no mutation would be.

    The device survives, comes to rest, and keeps its own game.
    """
    home, kind, body = Household(), sum(data[:1]), data[1:]
    tab = home.open()
    id = tab.play().id
    tab.browser.pair()
    text = b2a_base64(zlib.compress(body)).decode() if kind & 2 else body.decode("utf-8", "replace")
    stranger = ToyTransport(home.network)
    room = devices_room(tab.sync.pairing.secret, stranger.crypto.new_secret(), stranger)
    post = room.write(NEW_SECRET if kind & 1 else REPORT, text[: MAX_TEXT_BYTES // 4])
    home.relays[0].store(post.event.fields())
    home.network.wait(40)
    writes = home.relays[0].writes
    home.network.wait(40)
    assert home.relays[0].writes == writes and tab.library.open(id).match.move_count == 1
    for save in tab.library.saves():
        with suppress(CannotOpen):
            tab.library.open(save.summary.id)
    export_all(tab.library)


def check_link(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    with suppress(BadRecord):
        secret = read_pairing_code(seal("".join(f"{byte:08b}" for byte in data)))
        assert read_pairing_code(pairing_code(secret)) == secret


def samples(target: str) -> list[bytes]:
    if target == "devices-link":
        return [int(LINK_MARK, 2).to_bytes(2) + bytes(range(32))]
    fixture = json.loads(FIXTURE.read_text())
    report, new_secret, parcel = (
        zlib.decompress(a2b_base64(text))
        for text in (fixture["report"], fixture["new secret"], fixture["parcel"][0].split()[1])
    )
    # A parcel's lines are read as a report's are.
    lines = parcel.partition(b"\n")[2]
    return [b"\2" + report, b"\2" + report + b"\n" + lines, b"\3" + new_secret]


TARGETS: dict[str, Callable[[bytes], None]] = {
    "devices-post": check_post,
    "devices-link": check_link,
}
