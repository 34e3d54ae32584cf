"""What paired devices write, and the link that pairs them. See docs/devices.md for the format."""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from flipside.core.envelope import DAMAGED, seal, unseal
from flipside.core.errors import BadRecord
from flipside.core.language import _
from flipside.relays.reading import is_key
from flipside.ui.storage import fields
from flipside.ui.storage.fields import Damaged, Fields

VERSION = 1
LINK_MARK = f"{int.from_bytes(b'dv'):016b}"
"""No game's link starts so, and so none is taken for a pairing."""
SECRET_BITS = 256
MAX_DEVICES = 16
MAX_NAME_LENGTH = 40
MAX_PARCELS = 500
MAX_PARTS = 100
PART_LENGTH = 39_000
MAX_REPORT_BYTES = 100_000
MAX_PARCEL_BYTES = 6_000_000
"""More than a browser stores."""
PARCEL_ID = re.compile(r"\d{1,9}-[0-9a-f]{10}", re.ASCII)


def pairing_code(secret: str) -> str:
    return seal(f"{LINK_MARK}{int(secret, 16):0{SECRET_BITS}b}")


def read_pairing_code(pasted: str) -> str:
    """The secret. Raises `BadRecord`."""
    bits = unseal(pasted, "devices")
    if not bits.startswith(LINK_MARK) or len(bits) < len(LINK_MARK) + SECRET_BITS:
        raise BadRecord(_(DAMAGED))
    return f"{int(bits.removeprefix(LINK_MARK)[:SECRET_BITS], 2):064x}"


class DeviceReport(NamedTuple):
    """All of one device's library: that is its parcels, and its latest changes."""

    name: str = ""
    when: int = 0
    parcels: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    """Parcels that another device lists, and that no relay gave this one."""
    lines: tuple[str, ...] = ()
    has_left: bool = False


def write_report(report: DeviceReport) -> str:
    head = report._asdict()
    del head["lines"]
    return _pack(head, report.lines)


def read_report(text: str) -> DeviceReport:
    """Raises `Damaged`, or `NewerFormat`."""
    head, lines = _unpack(text, MAX_REPORT_BYTES)
    name = fields.one(head, "name", str)
    parcels, missing = (fields.many(head, each, str) for each in ("parcels", "missing"))
    if len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise Damaged("That is no name.")
    for ids in parcels, missing:
        if len(ids) > MAX_PARCELS or not all(map(PARCEL_ID.fullmatch, ids)):
            raise Damaged("That is no list of parcels.")
    when, has_left = fields.count(head, "when"), fields.one(head, "has_left", bool)
    return DeviceReport(name, when, parcels, missing, tuple(lines), has_left)


def write_parcel(lines: Iterable[str]) -> list[str]:
    """The text of each part. Only a very long study needs more than one."""
    text = _pack({}, lines)
    parts = [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]
    return [f"{len(parts)} {part}" for part in parts]


def is_whole_parcel(parts: Sequence[str]) -> bool:
    return bool(parts) and all(part.startswith(f"{len(parts)} ") for part in parts)


def read_parcel(parts: Sequence[str]) -> list[str]:
    """Raises `Damaged`, or `NewerFormat`."""
    return _unpack("".join(part.partition(" ")[2] for part in parts), MAX_PARCEL_BYTES)[1]


def write_new_secret(sealed: dict[str, str]) -> str:
    """`sealed` is, by the key of each device that stays, the secret encrypted to it."""
    return _pack({"sealed": sealed}, ())


def read_new_secret(text: str) -> dict[str, str]:
    """Raises `Damaged`, or `NewerFormat`."""
    sealed = fields.one(_unpack(text, MAX_REPORT_BYTES)[0], "sealed", dict)
    if len(sealed) > MAX_DEVICES or not all(map(is_key, sealed)):
        raise Damaged("That is no list of devices.")
    return {key: fields.one(sealed, key, str) for key in sealed}


def _pack(head: Fields, lines: Iterable[str]) -> str:
    plain = "\n".join([fields.dump({"format": VERSION, **head}), *lines])
    return b2a_base64(zlib.compress(plain.encode()), newline=False).decode()


def _unpack(text: str, most_bytes: int) -> tuple[Fields, list[str]]:
    inflater = zlib.decompressobj()
    try:
        first, *lines = inflater.decompress(a2b_base64(text), most_bytes).decode().split("\n")
    except (ValueError, zlib.error) as error:
        raise Damaged("It does not unpack.") from error
    if not inflater.eof:
        raise Damaged("It is cut off, or too long.")
    head = fields.parse(first)
    fields.check_format(head, VERSION)
    return head, lines
