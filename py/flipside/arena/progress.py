"""A progress bar on a terminal. It needs tqdm, which the engine does not require."""

import sys
from importlib.util import find_spec


class ProgressBar:
    def __init__(self, games: int) -> None:
        self._bar = None
        if find_spec("tqdm"):
            from tqdm import tqdm

            self._bar = tqdm(total=games, unit="game", leave=False, disable=None)
        elif sys.stderr.isatty():
            self.say(f"Playing {games} games. For a progress bar: pip install tqdm")

    def advance(self) -> None:
        if self._bar is not None:
            self._bar.update()

    def say(self, message: str) -> None:
        write = print if self._bar is None else self._bar.write
        write(message, file=sys.stderr)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
