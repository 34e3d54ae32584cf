"""A row of the benchmark, and the arithmetic that rows share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from flipside.arena.estimates import mean_score, share_of_wins

SHARED = Path(__file__).resolve().parents[3] / "shared"

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


class Skipped(Exception):
    """A row cannot run here. The message says why."""


@dataclass(frozen=True)
class Run:
    """How the benchmark was asked to run."""

    quick: bool
    jobs: int

    def size(self, full: int, quick: int) -> int:
        return quick if self.quick else full

    def map(self, work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> list[Outcome]:
        if self.jobs == 1:
            return list(map(work, jobs))
        with ProcessPoolExecutor(self.jobs) as pool:
            return list(pool.map(work, jobs))


@dataclass(frozen=True)
class Figure:
    """One printed line: what was measured, the result, the target, and whether it was met."""

    label: str
    measured: str
    target: str = ""
    met: bool | None = None


Row = Callable[[Run], Iterable[Figure]]


def shared_file(name: str) -> Path:
    path = SHARED / name
    if not path.exists():
        raise Skipped(f"needs ../shared/{name}")
    return path


def score_figure(label: str, results: Sequence[float], target: float) -> Figure:
    """A share of games won, with Wilson's 95% interval."""
    share, low, high = share_of_wins(results)
    measured = f"{share:.1%} ({low:.1%} to {high:.1%}), {len(results)} games"
    return Figure(label, measured, f"{target:.0%}", share >= target)


def with_interval(values: Sequence[float]) -> tuple[float, float]:
    """The mean, and how far its 95% interval reaches either way."""
    mean, _, high = mean_score(values)
    return mean, high - mean


def mean_figure(label: str, results: Sequence[float], target: float) -> Figure:
    """A mean score, with its 95% interval."""
    mean, reach = with_interval(results)
    measured = f"{mean:.1f} ({mean - reach:.1f} to {mean + reach:.1f}), {len(results)} games"
    return Figure(label, measured, f"{target:g}", mean >= target)


def tally_figures(
    tallies: Iterable[Counter[str]], counted: str, faults: Sequence[str]
) -> Iterator[Figure]:
    """Of simulations that each count themselves as `counted`: the faults, then all else."""
    tally = sum(tallies, Counter[str]())
    count = tally.pop(counted)
    for fault in faults:
        times = tally.pop(fault, 0)
        yield Figure(f"{counted}: {fault}", f"{times} of {count}", "none", not times)
    for happening, times in sorted(tally.items()):
        yield Figure(happening, f"{times:,}")
