"""What must hold for any bytes at all. The tests run the same checks under Hypothesis."""

from collections.abc import Callable
from pathlib import Path

from flipside import BadRecord, Match
from flipside.core.envelope import contents, seal
from flipside.core.link import decode, encode
from flipside.ui.library.backup import export_all
from flipside.ui.library.games import CannotOpen, GameLibrary
from flipside.ui.library.importing import import_text
from tools.fuzz import clubs, devices, online, strangers, studies
from tools.memory_store import MemoryStore

FIXTURES = Path(__file__).resolve().parents[2] / "tests" / "fixtures"


def check_record(data: bytes | str) -> None:
    try:
        match = Match.loads(data)
    except BadRecord as refusal:
        assert "line " in str(refusal)
        return
    assert Match.loads(match.dumps()).dumps() == match.dumps()


def check_link(data: bytes | str) -> None:
    try:
        link = decode(data)
    except BadRecord:
        return
    assert decode(encode(link.match)).match.steps == link.match.steps
    assert Match.loads(link.match.dumps()).dumps() == link.match.dumps()


def check_link_body(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    bits = "".join(f"{byte:08b}" for byte in data)
    check_link(seal(bits[1 : max(bits.rfind("1"), 0)], version=2 if bits[:1] == "1" else 1))


def check_import(data: bytes | str) -> None:
    library = GameLibrary(MemoryStore(), lambda: 0.0)
    try:
        import_text(library, data)
    except BadRecord:
        return
    for save in library.saves():
        try:
            library.open(save.summary.id).match.dumps()
        except CannotOpen:
            continue
    import_text(GameLibrary(MemoryStore(), lambda: 0.0), export_all(library))


def link_body(code: bytes) -> bytes:
    """What `check_link_body` turns back into this code: a bit for its version, its bits, a 1."""
    body, version = contents(code)
    bits = f"{version - 1}{body}1"
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))


def samples(target: str) -> list[bytes]:
    """Good input, for a fuzzer to start from."""
    if target in online.TARGETS:
        return online.samples(target)
    if target in clubs.TARGETS:
        return clubs.samples(target)
    if target in devices.TARGETS:
        return devices.samples(target)
    if target in strangers.TARGETS:
        return strangers.samples(target)
    kind = "backup" if target == "import" else target.removesuffix("-body")
    found = [path.read_bytes() for path in sorted(FIXTURES.glob(f"{kind}-[0-9]*"))]
    opened = {"link-body": link_body, "study-link-body": studies.study_link_body}
    return list(map(opened.get(target, bytes), found))


TARGETS: dict[str, Callable[[bytes], None]] = {
    "record": check_record,
    "link": check_link,
    "link-body": check_link_body,
    "import": check_import,
    "study": studies.check_study,
    "study-link": studies.check_study_link,
    "study-link-body": studies.check_study_link_body,
    **online.TARGETS,
    **devices.TARGETS,
    **clubs.TARGETS,
    **strangers.TARGETS,
}
