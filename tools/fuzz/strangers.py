"""What must hold whatever anyone writes in a list of open tables."""

import json
from collections.abc import Callable
from pathlib import Path

from flipside.online.invitation import OPEN, read_invitation
from flipside.online.open_tables import TableList, TableQueue
from tools.online.network import Network, ToyTransport
from tools.online.strangers import forged_notice

FIXTURE = Path(__file__).resolve().parents[2] / "tests" / "fixtures" / "open-tables-1.json"


def check_notice(data: bytes) -> None:
    """Signs the text first, since no mutation would get past the signature."""
    transport, text = ToyTransport(Network()), data[:1000].decode("utf-8", "replace")
    for queue in TableQueue("viceversi", is_live=True), TableQueue("viceversi", is_live=False):
        tables = TableList("site", queue, transport)
        tables.room.receive(event := forged_notice("site", queue, text, transport))
        for table in tables.waiting():
            offer = table.invitation
            assert read_invitation(offer.code()) == offer and offer.among_strangers
            assert offer.seats == (event.author, OPEN) and offer.clock == table.clock
            assert not (offer.options or offer.position or any(offer.names))
            assert bool(table.clock.seconds) == queue.is_live != bool(table.clock.days)


def samples(_target: str) -> list[bytes]:
    fixture = json.loads(FIXTURE.read_text())
    texts = fixture["table"], fixture["table"].replace(" 3d ", " 900+10 "), fixture["taken"]
    return [text.encode() for text in texts]


TARGETS: dict[str, Callable[[bytes], None]] = {"open-table": check_notice}
