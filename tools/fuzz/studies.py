"""What must hold for any bytes that claim to be a study."""

from flipside.core.envelope import seal, unseal
from flipside.core.errors import BadRecord
from flipside.studies.study import Study


def check_study(data: bytes | str) -> None:
    try:
        study = Study.loads(data)
    except BadRecord as refusal:
        assert "line " in str(refusal).lower()
        return
    assert Study.loads(study.dumps()).dumps() == study.dumps()
    assert Study.from_link(study.code()).code() == study.code()


def check_study_link(data: bytes | str) -> None:
    try:
        study = Study.from_link(data)
    except BadRecord:
        return
    assert Study.from_link(study.code()).code() == study.code()
    assert Study.loads(study.dumps()).dumps() == study.dumps()


def check_study_link_body(data: bytes) -> None:
    """Seals the bytes first, since no mutation would get past the checksum."""
    bits = "".join(f"{byte:08b}" for byte in data)
    check_study_link(seal(bits[: max(bits.rfind("1"), 0)]))


def study_link_body(code: bytes) -> bytes:
    """What `check_study_link_body` turns back into this code: its bits, then a 1."""
    bits = unseal(code) + "1"
    return bytes(int(bits[at : at + 8].ljust(8, "0"), 2) for at in range(0, len(bits), 8))
