"""The released opponents as a yardstick, run from git in processes of their own."""

import subprocess
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from flipside import Match
from flipside.arena.entrants import Entrant
from tools.bench.replayer import Replayer, Story
from tools.bench.row import Skipped

RELEASE = "e2c2a44"
LAST_RELEASE = "4bfdbe5"
ROOT = Path(__file__).resolve().parents[2]


def released(
    game: str, level: str = "expert", seconds: float | None = None, effort: int | None = None
) -> Entrant:
    make = partial(Replayer, game, level, seconds=seconds, effort=effort)
    package = str(checkout(RELEASE) / "py")
    return Entrant(f"{level} at {RELEASE}", make, import_first=(package,), question=_story)


def _story(match: Match) -> Story:
    return match.players, match.options, match.steps


def checkout(commit: str) -> Path:
    return Path(_unpacked(commit).name)


@cache
def _unpacked(commit: str) -> TemporaryDirectory[str]:
    """The cache keeps the folder until Python exits."""
    command = ["git", "-C", str(ROOT), "archive", "--format=zip", commit]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise Skipped(f"needs git, and a clone that has commit {commit}") from error
    folder = TemporaryDirectory(prefix="flipside-released-")
    ZipFile(BytesIO(archive)).extractall(folder.name)
    return folder
