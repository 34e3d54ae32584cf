"""Strangers who keep to no rule: they write whatever they like, where open tables are listed."""

from flipside.online.open_tables import SLOT, TableList, TableQueue
from flipside.relays.event import SignedEvent
from flipside.relays.transport import Transport


def forged_notice(
    site: str, queue: TableQueue, text: str, transport: Transport, secret: str = ""
) -> SignedEvent:
    room = TableList(site, queue, transport).room
    room.sign_as(secret or transport.crypto.new_secret())
    return room.write(SLOT, text).event


def empty_table(site: str, queue: TableQueue, clock: str, transport: Transport) -> SignedEvent:
    """A well-formed notice from a new key, with no host behind it."""
    text = f"1 table {transport.crypto.new_secret()[:32]} 1 {clock} 0"
    return forged_notice(site, queue, text, transport)
