"""Who can enter: one of our opponents, or a Python file that defines `choose(view)`."""

import gc
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from time import process_time
from typing import Any, Protocol, cast

from flipside.ai.opponent import opponent
from flipside.arena.seeding import seed_process
from flipside.core.match import Match

DEFAULT_LIMIT = 3.0
BOT_MODULE = "flipside.arena.bot_file"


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
    os.environ["FLIPSIDE_BOT"] = str(file)
    if sys.modules.pop(BOT_MODULE, None):
        gc.collect()  # Ends any pool that the last game left open.
    spec = find_spec(BOT_MODULE)
    assert spec and spec.loader
    module = sys.modules[BOT_MODULE] = module_from_spec(spec)
    seed_process(seed + 2**31)
    # An `import` would hold a lock, which a pool that is used while loading would wait for.
    spec.loader.exec_module(module)
    # Again, since the file's own imports draw their numbers in a process's first game alone.
    seed_process(seed)
    if not callable(getattr(module, "choose", None)):
        raise AttributeError("it must define a function choose(view)")
    return cast(Chooser, module)
