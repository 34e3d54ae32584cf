"""A signed Nostr event, as relays store it: encrypted text, under a room's tag."""

import json
import re
from typing import Any, NamedTuple

from flipside.relays.reading import Unreadable, is_count, is_key
from flipside.relays.transport import Cryptography

KIND = 36417
"""Addressable (NIP-01), and assigned to nothing else: a relay keeps one for each key and `d`."""
LIFETIME_SECONDS = 90 * 24 * 3600
MAX_CONTENT_LENGTH = 55_000
SIGNATURE = re.compile("[0-9a-f]{128}")
TAG = re.compile("[0-9a-f]{1,64}")
BASE_64 = re.compile("[0-9A-Za-z+/=]+")


class SignedEvent(NamedTuple):
    id: str
    author: str
    date: int
    address: str
    """The `d` tag."""
    room: str
    expiry: str
    content: str
    signature: str

    def fields(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "pubkey": self.author,
            "created_at": self.date,
            "kind": KIND,
            "tags": _tags(self.address, self.room, self.expiry),
            "content": self.content,
            "sig": self.signature,
        }


def sign_event(
    crypto: Cryptography, secret: str, date: int, address: str, room: str, content: str
) -> SignedEvent:
    tags = _tags(address, room, str(date + LIFETIME_SECONDS))
    unsigned = json.dumps({"created_at": date, "kind": KIND, "tags": tags, "content": content})
    return read_event(json.loads(crypto.sign(unsigned, secret)))


def _tags(address: str, room: str, expiry: str) -> list[list[str]]:
    return [["d", address], ["x", room], ["expiration", expiry]]


def read_event(fields: object) -> SignedEvent:
    """Checks the shape and the sizes, but not the signature. Raises `Unreadable`."""
    match fields:
        case {
            "id": str(id),
            "pubkey": str(author),
            "created_at": date,
            "kind": kind,
            "tags": [["d", str(address)], ["x", str(room)], ["expiration", str(expiry)]],
            "content": str(content),
            "sig": str(signature),
        } if (
            kind == KIND
            and is_count(date)
            and is_key(id)
            and is_key(author)
            and SIGNATURE.fullmatch(signature)
            and all(map(TAG.fullmatch, (address, room, expiry)))
            and len(content) <= MAX_CONTENT_LENGTH
            and BASE_64.fullmatch(content)
        ):
            return SignedEvent(id, author, date, address, room, expiry, content, signature)
    raise Unreadable
