"""The program in an entrant's own process: it reads pickled requests, and answers in JSON lines.

It imports nothing of Flipside's, so it can host any release.
"""

import atexit
import faulthandler
import json
import os
import pickle
import signal
import subprocess
import sys
import sysconfig
import threading
import time
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TextIO

PATIENCE = 3
"""A limit counts processor time. By the wall clock, an entrant has this many times as long."""
WATCH_EVERY = 0.05
LIBRARIES = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
NOT_THE_BOTS = ("<", f"{Path(__file__).parents[1]}{os.sep}", *LIBRARIES)


class Allowance(NamedTuple):
    limit: float
    processor: float
    wall: float

    def overrun(self) -> str:
        if time.process_time() - self.processor > self.limit:
            return f"thought for more than {self.limit:g} s"
        if time.monotonic() - self.wall > PATIENCE * self.limit:
            return f"gave no answer in {PATIENCE * self.limit:g} s"
        return ""


class Runner:
    def __init__(self, answers: TextIO) -> None:
        self._answers = answers
        self._answering = threading.Lock()
        self._arena = os.getppid()
        self._chooser: Any = None
        self._allowance: Allowance | None = None
        self._watch = threading.Thread(target=self._watch_the_clock, daemon=True)

    def serve(self, verb: str, argument: Any, limit: float | None) -> None:
        started = time.process_time()
        if limit:
            self._start_the_clock(Allowance(limit, started, time.monotonic()))
        answer = self._attempt(verb, argument)
        faulthandler.cancel_dump_traceback_later()
        with self._answering:
            if self._allowance and (overrun := self._allowance.overrun()):
                answer = {"fault": overrun}
            self._allowance = None
            self._answer(answer | {"seconds": time.process_time() - started})

    def _attempt(self, verb: str, argument: Any) -> dict[str, Any]:
        try:
            if verb == "start":
                make, seed = argument
                self._chooser = None  # Lets go of all that the last game held.
                self._chooser = make(seed)
                return {"move": ""}
            move = self._chooser.choose(argument)
        except BaseException as error:
            return {"fault": _crash(error)}
        if not isinstance(move, str):
            return {"fault": f"returned {move!r:.60}, but a move is a string from view.moves()"}
        return {"move": move}

    def _start_the_clock(self, allowance: Allowance) -> None:
        self._allowance = allowance
        if not self._watch.is_alive():
            self._watch.start()
        # A hang inside C code keeps the watch from running, but not this.
        faulthandler.dump_traceback_later(PATIENCE * allowance.limit + 1, exit=True)

    def _watch_the_clock(self) -> None:
        while True:
            time.sleep(WATCH_EVERY)
            if os.getppid() != self._arena:
                kill_group(os.getpid())
            with self._answering:
                if self._allowance and (overrun := self._allowance.overrun()):
                    frame = sys._current_frames()[threading.main_thread().ident or 0]
                    self._answer({"fault": overrun + _place(traceback.extract_stack(frame))})
                    kill_group(os.getpid())

    def _answer(self, answer: dict[str, Any]) -> None:
        print(json.dumps(answer), file=self._answers, flush=True)


def kill_group(leader: int) -> None:
    """Ends an entrant's process, and all that it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(leader)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _crash(error: BaseException) -> str:
    place = _place(traceback.extract_tb(error.__traceback__))
    return f"crashed{place}: {type(error).__name__}: {error!s:.300}".removesuffix(": ")


def _place(stack: traceback.StackSummary) -> str:
    """The innermost line of the bot's own, since a library's is of less use to its author."""
    own = [frame for frame in stack if not frame.filename.startswith(NOT_THE_BOTS)]
    return f" at {own[-1].filename}, line {own[-1].lineno}, in {own[-1].name}" if own else ""


def main() -> None:
    # The pipes are moved out of the way, so that a bot may print.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable()
    # The first to be registered runs last, once the bot's libraries have tidied up.
    atexit.register(kill_group, os.getpid())
    runner = Runner(answers)
    sys.path[:] = pickle.load(requests)
    while requests.peek(1):
        runner.serve(*pickle.load(requests))


if __name__ == "__main__":
    main()
