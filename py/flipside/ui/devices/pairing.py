"""What a device keeps of its pairing. No backup has it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from flipside.relays.reading import is_key, is_secret
from flipside.ui.storage import fields
from flipside.ui.storage.fields import Damaged
from flipside.ui.storage.player_data import PAIRING, PlayerData, Revised


class OtherDevice(NamedTuple):
    name: str
    heard: int
    """The date of its latest report."""


class Handover(NamedTuple):
    """A new secret, which waits in the room before for the devices that stay."""

    old_secret: str
    text: str
    when: int


class Pairing(NamedTuple):
    secret: str
    """Shared by the devices, and as private as a password."""
    signer: str
    """This device's own signing secret."""
    others: Mapping[str, OtherDevice] = {}
    """By public key."""
    in_step: int = 0
    """When this device last had nothing to send or to fetch."""
    handovers: tuple[Handover, ...] = ()


def load_pairing(storage: PlayerData) -> Pairing | None:
    try:
        stored = fields.parse(storage.note(PAIRING))
        pairing = Pairing(
            fields.one(stored, "secret", str),
            fields.one(stored, "signer", str),
            {
                key: OtherDevice(str(name), int(heard))
                for key, (name, heard) in fields.one(stored, "others", dict).items()
                if is_key(key)
            },
            fields.count(stored, "in_step"),
            tuple(
                Handover(str(secret), str(text), int(when))
                for secret, text, when in fields.many(stored, "handovers", list)
            ),
        )
    except (Damaged, TypeError, ValueError):
        return None
    return pairing if is_key(pairing.secret) and is_secret(pairing.signer) else None


def store_pairing(storage: PlayerData, pairing: Pairing | None) -> bool:
    """Returns whether it is stored. If not, nothing has changed."""
    before = (storage.notes.get() or {}).get(PAIRING, Revised())
    text = fields.dump(pairing._asdict()) if pairing else ""
    return text == before.text or storage.notes.put(
        "", {PAIRING: Revised(before.when + 1, text)}, hold=False
    )
