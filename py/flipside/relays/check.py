"""Finds out whether a relay does what rooms need. It runs on desktop Python."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

import websocket

from flipside.relays.condition import Condition, cause_of, detail_of
from flipside.relays.connection import ANSWER_SECONDS
from flipside.relays.event import KIND, SignedEvent, sign_event
from flipside.relays.reading import Unreadable, read_json
from flipside.relays.sdk import SdkCryptography
from flipside.relays.writer import READ_BACK_PAUSES

TEXT_LENGTH = 24_000
"""About the largest event of a game."""
REFUSALS = {
    Condition.SLOWED: "limits how often this address may write",
    Condition.WRONG_CLOCK: "refused the date: is this machine's clock right?",
    Condition.BANNED: "blocks this address, key or kind of event",
    Condition.RESTRICTED: "wants payment, a sign-in or proof of work",
}


class RelayReport(NamedTuple):
    url: str
    works: bool
    passed: list[str]
    """The steps that went well, of connect, write, replace and read."""
    summary: str


class CheckFailed(Exception):
    pass


class RelayCheck:
    """One throwaway key, and two versions of one event, for any number of relays."""

    def __init__(self) -> None:
        crypto, now = SdkCryptography(), int(time.time())
        secret, tag = crypto.new_secret(), crypto.new_secret()[:32]
        key = crypto.public_key(secret)
        first, second = (crypto.encrypt("." * n, secret, key) for n in (1, TEXT_LENGTH))
        self._first = sign_event(crypto, secret, now - 1, tag[:16], tag, first)
        self._second = sign_event(crypto, secret, now, tag[:16], tag, second)
        self._filter = {"kinds": [KIND], "#x": [tag], "authors": [key], "limit": 2}

    def run(self, url: str) -> RelayReport:
        passed: list[str] = []
        try:
            with closing(_connect(url)) as writer:
                passed.append("connect")
                for step, event in (("write", self._first), ("replace", self._second)):
                    _write(writer, event)
                    passed.append(step)
            with closing(_connect(url)) as reader:
                self._read(reader)
        except CheckFailed as failure:
            return RelayReport(url, False, passed, str(failure))
        except (TimeoutError, websocket.WebSocketTimeoutException):
            return RelayReport(url, False, passed, f"gave no answer in {ANSWER_SECONDS} s")
        except (OSError, ValueError, websocket.WebSocketException) as error:
            what = "dropped the connection" if passed else "cannot be reached"
            why = detail_of(str(error).partition(" -+-+- ")[0])
            return RelayReport(url, False, passed, f"{what} ({why})")
        summary = "took an event, replaced it, and gave it to another connection"
        return RelayReport(url, True, [*passed, "read"], summary)

    def _read(self, socket: websocket.WebSocket) -> None:
        first, second = self._first.fields(), self._second.fields()
        for number, pause in enumerate((0, *READ_BACK_PAUSES)):
            time.sleep(pause)
            given = _fetch(socket, str(number), self._filter)
            if given == [second]:
                return
        if first in given:
            raise CheckFailed("kept the first version of an event that was replaced")
        raise CheckFailed("said that it took the event, and did not give it back")


def _connect(url: str) -> websocket.WebSocket:
    try:
        return websocket.create_connection(url, timeout=ANSWER_SECONDS, redirect_limit=0)
    except websocket.WebSocketException as error:
        # The library has no class of its own for this.
        if str(error).startswith("Redirect"):
            raise CheckFailed("redirects, which a browser's WebSocket does not follow") from error
        raise


def _exchange(socket: websocket.WebSocket, *frame: object) -> Iterator[Any]:
    socket.send(json.dumps(frame))
    deadline = time.monotonic() + ANSWER_SECONDS
    while time.monotonic() < deadline:
        try:
            yield read_json(str(socket.recv()))
        except Unreadable:
            continue
    raise TimeoutError


def _write(socket: websocket.WebSocket, event: SignedEvent) -> None:
    for frame in _exchange(socket, "EVENT", event.fields()):
        match frame:
            case ["OK", event.id, True, *_rest]:
                return
            case ["OK", event.id, False, *reason]:
                raise _refusal("refused the event", reason)


def _fetch(socket: websocket.WebSocket, id: str, wanted: object) -> list[object]:
    given: list[object] = []
    for frame in _exchange(socket, "REQ", id, wanted):
        match frame:
            case ["EVENT", str(asked), fields] if asked == id:
                given.append(fields)
            case ["EOSE", str(asked), *_rest] if asked == id:
                break
            case ["CLOSED", str(asked), *reason] if asked == id:
                raise _refusal("refused to be read", reason)
    return given


def _refusal(otherwise: str, words: list[object]) -> CheckFailed:
    reason = "".join(map(str, words))
    return CheckFailed(f"{REFUSALS.get(cause_of(reason), otherwise)} ({detail_of(reason)})")
