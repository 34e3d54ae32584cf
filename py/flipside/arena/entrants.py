"""Who can enter: one of our opponents, or a Python file that defines `choose(view)`."""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from time import process_time
from types import ModuleType
from typing import Any, Protocol, cast

from flipside.ai.opponent import opponent
from flipside.core.match import Match

DEFAULT_LIMIT = 3.0


class Chooser(Protocol):
    def choose(self, view: Any) -> str: ...


Maker = Callable[[int], Chooser]
"""Makes a chooser for one game, from a seed. It must pickle: a class, a function or a `partial`."""


def movers_view(match: Match) -> object:
    assert match.state.mover is not None
    return match.state.view(match.state.mover)


@dataclass(frozen=True)
class Entrant:
    name: str
    make: Maker
    limit: float | None = None
    """The processor seconds after which a move is a hang."""
    rating: float | None = None
    """Its strength on the site's scale, where that is known."""
    import_first: tuple[str, ...] = ()
    """Folders that its process imports from before any other."""
    question: Callable[[Match], object] = movers_view
    """All that its process is told about a position."""


def ours(
    game: str, strength: str | float, seconds: float | None = None, effort: int | None = None
) -> Entrant:
    """A level or a rating, timed by the processor so that a busy machine does not weaken it."""
    level, rating = (strength, None) if isinstance(strength, str) else (None, strength)
    make = partial(
        opponent, game, level, seconds=seconds, effort=effort, rating=rating, clock=process_time
    )
    return Entrant(str(strength), make, rating=make(0).rating)


def bot(path: Path | str, limit: float = DEFAULT_LIMIT) -> Entrant:
    """A Python file that defines `choose(view)`. It can import the files beside it."""
    file = Path(path).resolve()
    return Entrant(str(path), partial(_load_bot, file), limit, import_first=(str(file.parent),))


def _load_bot(file: Path, seed: int) -> Chooser:
    """Runs the file afresh, so that no game depends on which others this process has played."""
    random.seed(seed)
    module = sys.modules["__bot__"] = ModuleType("__bot__")
    module.__file__ = str(file)
    loader = SourceFileLoader(module.__name__, str(file))
    # Cached bytecode would miss an edit made within the same second.
    exec(loader.source_to_code(file.read_bytes(), str(file)), vars(module))
    if not callable(getattr(module, "choose", None)):
        raise AttributeError("it must define a function choose(view)")
    return cast(Chooser, module)
