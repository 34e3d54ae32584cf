"""A signed Nostr event, as relays store it: a message, encrypted, under a room's tag."""

import json
import re
from typing import Any, NamedTuple

from flipside.online.invitation import KEY
from flipside.online.limits import MAX_CONTENT_LENGTH
from flipside.online.message import Unreadable, is_count

KIND = 30078
"""An application's data (NIP-78). A relay keeps the newest for each key and `d` tag."""
LIFETIME_SECONDS = 90 * 24 * 3600
SIGNATURE = re.compile("[0-9a-f]{128}")
TAG = re.compile("[0-9a-f]{1,64}")
BASE_64 = re.compile("[0-9A-Za-z+/=]+")


class Event(NamedTuple):
    id: str
    author: str
    date: int
    slot: str
    """The `d` tag: one for each installation that writes with the author's key."""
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
            "tags": _tags(self.slot, self.room, self.expiry),
            "content": self.content,
            "sig": self.signature,
        }


def unsigned_event(date: int, slot: str, room: str, content: str) -> str:
    tags = _tags(slot, room, str(date + LIFETIME_SECONDS))
    return json.dumps({"created_at": date, "kind": KIND, "tags": tags, "content": content})


def _tags(slot: str, room: str, expiry: str) -> list[list[str]]:
    return [["d", slot], ["x", room], ["expiration", expiry]]


def read_event(fields: object) -> Event:
    """Checks the shape and the sizes, but not the signature. Raises `Unreadable`."""
    match fields:
        case {
            "id": str(id),
            "pubkey": str(author),
            "created_at": date,
            "kind": kind,
            "tags": [["d", str(slot)], ["x", str(room)], ["expiration", str(expiry)]],
            "content": str(content),
            "sig": str(signature),
        } if (
            kind == KIND
            and is_count(date)
            and KEY.fullmatch(id)
            and KEY.fullmatch(author)
            and SIGNATURE.fullmatch(signature)
            and all(map(TAG.fullmatch, (slot, room, expiry)))
            and len(content) <= MAX_CONTENT_LENGTH
            and BASE_64.fullmatch(content)
        ):
            return Event(id, author, date, slot, room, expiry, content, signature)
    raise Unreadable
