"""Entrants run in processes of their own, so that none can stop the arena or see its cards."""

import json
import pickle
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from flipside.arena import runner
from flipside.arena.entrants import Entrant
from flipside.core.match import Match

LEAST_TIME_TO_LOAD = 10.0
"""Importing a large library takes longer than a move may."""
GRACE = 10.0
"""How long past its limit a process has to report the overrun itself."""


class EntrantFailed(Exception):
    """An entrant failed. The message goes on from its name: "crashed at bot.py, line 3"."""


class Process:
    """One entrant's process. It plays one seat of one game at a time."""

    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.seconds = 0.0
        """The processor time that this game's moves have taken."""
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-u", runner.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._send([*entrant.import_first, *sys.path])

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def start_game(self, seed: int) -> None:
        limit = self.entrant.limit and max(self.entrant.limit, LEAST_TIME_TO_LOAD)
        self._ask("start", (self.entrant.make, seed), limit)
        self.seconds = 0.0

    def choose(self, match: Match) -> str:
        return self._ask("choose", self.entrant.question(match), self.entrant.limit)

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        with suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()

    def _ask(self, verb: str, argument: object, limit: float | None) -> str:
        self._send((verb, argument, limit))
        try:
            line = self._lines.get(timeout=limit and runner.PATIENCE * limit + GRACE)
        except Empty:
            line = b""
        answer: dict[str, Any] = (
            json.loads(line) if line else {"fault": "stopped without an answer"}
        )
        if "fault" in answer:
            self.stop()
            raise EntrantFailed(answer["fault"])
        self.seconds += answer["seconds"]
        return str(answer["move"])

    def _send(self, request: object) -> None:
        assert self._child.stdin
        message = pickle.dumps(request)
        # A process that has gone shows as a missing answer.
        with suppress(OSError, ValueError):
            self._child.stdin.write(message)
            self._child.stdin.flush()

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")


class Processes:
    """Lends processes to games, and keeps them for the next, since starting one is slow."""

    def __init__(self) -> None:
        self._idle: dict[Entrant, list[Process]] = defaultdict(list)
        self._all: list[Process] = []
        self._lock = threading.Lock()
        self._is_closed = False

    @contextmanager
    def lent(self, entrant: Entrant) -> Iterator[Process]:
        with self._lock:
            if self._is_closed:
                raise RuntimeError("The arena has closed.")
            if self._idle[entrant]:
                process = self._idle[entrant].pop()
            else:
                process = Process(entrant)
                self._all.append(process)
        yield process
        with self._lock:
            if process.is_alive:
                self._idle[entrant].append(process)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for process in self._all:
                process.stop()
