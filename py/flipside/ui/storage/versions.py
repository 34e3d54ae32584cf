"""A game or a study as it is stored: every version that no other has superseded.

There is one, unless work went two ways. A version's `life` counts its deletions and restorings,
so an odd one is deleted, and an older copy never brings it back.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from flipside.ui.storage.fields import Damaged, Fields, counts, optional

Clock = Mapping[str, int]
NEVER: Clock = {}


class Version(Protocol):
    @property
    def life(self) -> int: ...

    @property
    def clock(self) -> Clock:
        """Counts that only go up from a version to its successors. `life` is among them."""

    @property
    def rank(self) -> tuple[str, ...]:
        """It puts any two versions in one order, on every device."""

    def includes(self, other: Self, /) -> bool:
        """Whatever a successor needs besides a later clock. This must be transitive."""

    def with_life(self, life: int, /) -> Self: ...


Kept = TypeVar("Kept", bound=Version)


class Versions(NamedTuple, Generic[Kept]):
    kept: tuple[Kept, ...] = ()
    erased: Clock = NEVER
    """All that is left of erased versions. Any version that is no later is erased too."""

    def merged(self, other: Versions[Kept]) -> Versions[Kept]:
        erased = latest(self.erased, other.erased)
        alive = [each for each in {*self.kept, *other.kept} if not covers(erased, each.clock)]
        kept = [each for each in alive if not any(_supersedes(rival, each) for rival in alive)]
        return Versions(tuple(sorted(kept, key=_rank) if len(kept) > 1 else kept), erased)

    def without(self, gone: Iterable[Kept]) -> Versions[Kept]:
        """What to merge in, to erase those versions and no others."""
        gone = set(gone)
        rest = Versions[Kept]((), latest(self.erased, *(each.clock for each in gone)))
        return rest.adding(*(each for each in self.kept if each not in gone))

    def adding(self, *versions: Kept) -> Versions[Kept]:
        """What to merge in, to add those versions whatever was erased."""
        life = self.erased.get("life", 0)
        lifted = (
            each.with_life(life + 2 - (life + each.life) % 2)
            if covers(self.erased, each.clock)
            else each
            for each in versions
        )
        return Versions[Kept]((), self.erased).merged(Versions(tuple(lifted)))


def set_deleted(version: Kept, deleted: bool) -> Kept:
    return version.with_life(version.life + (version.life % 2 != deleted))


def covers(later: Clock, earlier: Clock) -> bool:
    return bool(later) and all(later.get(name, 0) >= n for name, n in earlier.items())


def latest(*clocks: Clock) -> dict[str, int]:
    names = sorted({name for clock in clocks for name in clock})
    return {name: max(clock.get(name, 0) for clock in clocks) for name in names}


def numbered(key: str, place: int) -> str:
    """The id of the version at that place among those that are shown."""
    return f"{key}~{place + 1}" if place else key


def key_of(id: str) -> str:
    return re.sub(r"~\d+$", "", id) if "~" in id else id


def read_versions(id: str, stored: Fields, read: Callable[[Any], Kept]) -> Versions[Kept]:
    whole, rows = [], optional(stored, "versions", list) or []
    for row in rows:
        try:
            whole.append(read(row))
        except Damaged:
            continue
    versions = Versions(tuple(whole), counts(stored, "erased"))
    if len(whole) > 1 or versions.erased:
        versions = versions.merged(versions)
    if len(whole) < len(rows) or not (whole or versions.erased):
        raise Damaged(f"A version of {id} is damaged.", versions if any(versions) else None)
    return versions


def write_versions(versions: Versions[Kept], write: Callable[[Kept], object]) -> Fields:
    parts = {"erased": versions.erased, "versions": list(map(write, versions.kept))}
    return {name: part for name, part in parts.items() if part}


def check_id(id: str) -> None:
    if not id or not id.isprintable() or key_of(id) != id:
        raise Damaged("Its id cannot stand in a link.")


def _follows(later: Kept, earlier: Kept) -> bool:
    return covers(later.clock, earlier.clock) and later.includes(earlier)


def _supersedes(one: Kept, other: Kept) -> bool:
    if one is other or not _follows(one, other):
        return False
    return not _follows(other, one) or one.rank > other.rank


def _rank(version: Version) -> tuple[str, ...]:
    return version.rank
