"""What must hold whatever anyone with a club's link writes, its founder included."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from flipside import BadRecord
from flipside.clubs.club import ENTRIES, club_room
from flipside.clubs.entries import FOUNDERS_BYTES, MAX_MEMBERS
from flipside.clubs.founding import new_club
from flipside.clubs.link import read_club_link
from flipside.core.envelope import seal, unseal
from flipside.relays.handover import NEW_SECRET
from flipside.ui.clubs.scores import draw_scores
from flipside.ui.clubs.standings import TvScreen
from flipside.ui.clubs.words import names_in
from tools.clubs.hall import Hall
from tools.online.network import ToyTransport

FIXTURE = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "clubs-1.json"


def check_post(data: bytes) -> None:
    """The first byte picks the slot and the author. The device draws it, and comes to rest."""
    hall, kind, text = Hall(), sum(data[:1]), data[1:FOUNDERS_BYTES].decode("utf-8", "ignore")
    network = hall.network
    link, founder = new_club(network.crypto, "")
    club = hall.join(link).club
    signer = (network.crypto.new_secret(), founder, club.signer)[kind // 2 % 3]
    room = club_room(link, signer, ToyTransport(network))
    hall.relays[0].store(room.write(NEW_SECRET if kind & 1 else ENTRIES, text).event.fields())
    network.wait(40)
    writes, view = hall.relays[0].writes, club.view
    TvScreen(club).draw().html().encode()
    draw_scores(club, "2030-01-31", ("verso", "viceversi", "sunrise")).html().encode()
    assert len(view.members) <= MAX_MEMBERS and all(map(str.strip, names_in(view).values()))
    assert all(table.id == table.invitation.identity for table in view.tables_at(network.time))
    assert not any(map(any, map(view.record_against, view.members))) or signer == club.signer
    network.wait(40)
    assert hall.relays[0].writes == writes and club.link == link


def check_link(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    with suppress(BadRecord):
        link = read_club_link(seal("".join(f"{byte:08b}" for byte in data)))
        assert read_club_link(link.code()) == link


def samples(target: str) -> list[bytes]:
    fixture = json.loads(FIXTURE.read_text())
    if target == "club-link":
        bits = unseal(fixture["link"], "club")
        return [bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))]
    return [bytes([kind]) + text.encode() for text in fixture["posts"] for kind in range(5)]


TARGETS: dict[str, Callable[[bytes], None]] = {"club-post": check_post, "club-link": check_link}
