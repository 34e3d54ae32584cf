"""Entrants run in processes of their own, so that none can stop the arena or see its cards."""

import json
import os
import pickle
import subprocess
import sys
import threading
import time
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
TIME_TO_LEAVE = 0.5
"""How long a process has to close its files and pools, before it is killed."""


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
            # The order of a set of moves follows their hashes.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        self._ending = threading.Thread(target=self._end_its_children, daemon=True)
        self._ending.start()
        self._send([*entrant.import_first, *sys.path])

    @property
    def is_alive(self) -> bool:
        return self._ending.is_alive()

    def start_game(self, seed: int) -> None:
        limit = self.entrant.limit and max(self.entrant.limit, LEAST_TIME_TO_LOAD)
        self._ask("start", (self.entrant.make, seed), limit)
        self.seconds = 0.0

    def choose(self, match: Match) -> str:
        return self._ask("choose", self.entrant.question(match), self.entrant.limit)

    def dismiss(self) -> None:
        """With no more requests to come, it leaves by itself."""
        with suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()

    def stop(self, patience: float = TIME_TO_LEAVE) -> None:
        self.dismiss()
        self._ending.join(patience)
        if self.is_alive:
            runner.kill_group(self._child.pid)
            self._ending.join()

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

    def _end_its_children(self) -> None:
        """However it ends. They may hold its pipe open, which would hide that it has gone."""
        self._child.wait()
        runner.kill_group(self._child.pid)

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
                process.dismiss()
            deadline = time.monotonic() + TIME_TO_LEAVE
            for process in self._all:
                process.stop(deadline - time.monotonic())
