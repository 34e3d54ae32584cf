"""A make-believe network with its own clock: relays, sockets that misbehave, and toy signatures."""

from __future__ import annotations

import heapq
import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from hashlib import sha256, sha512
from itertools import count
from random import Random
from typing import Any, NamedTuple

from flipside.relays.transport import Cryptography
from tools.online.policies import Policy

START = 1_900_000_000.0


class Weather(NamedTuple):
    """What happens to frames. A real WebSocket loses none without closing, so this is harsher."""

    lost: float = 0
    doubled: float = 0
    mean_delay: float = 0


class ToyCryptography:
    """Quick, and no cryptography: it remembers every secret, to check signatures against."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._secrets: dict[str, str] = {}

    def new_secret(self) -> str:
        return self._rng.randbytes(32).hex()

    def public_key(self, secret: str) -> str:
        key = sha256(secret.encode()).hexdigest()
        self._secrets[key] = secret
        return key

    def sign(self, unsigned: str, secret: str) -> str:
        event = {**json.loads(unsigned), "pubkey": self.public_key(secret)}
        return json.dumps(event | self._seal(event))

    def verify(self, event: str) -> bool:
        fields = json.loads(event)
        return fields["pubkey"] in self._secrets and self._seal(fields).items() <= fields.items()

    def _seal(self, event: dict[str, Any]) -> dict[str, str]:
        signed = [event[name] for name in ("pubkey", "created_at", "kind", "tags", "content")]
        id = sha256(repr(signed).encode()).hexdigest()
        return {"id": id, "sig": sha512((id + self._secrets[signed[0]]).encode()).hexdigest()}

    def encrypt(self, text: str, secret: str, peer: str) -> str:
        return b64encode((self._conversation(secret, peer) + text).encode()).decode()

    def decrypt(self, content: str, secret: str, peer: str) -> str | None:
        try:
            text = b64decode(content).decode()
        except ValueError:
            return None
        conversation = self._conversation(secret, peer)
        return text.removeprefix(conversation) if text.startswith(conversation) else None

    def _conversation(self, secret: str, peer: str) -> str:
        return sha256("".join(sorted([self.public_key(secret), peer])).encode()).hexdigest()


class ToyRelay:
    """Stores and forwards addressable events, with the refusals that real relays make."""

    def __init__(self, network: Network) -> None:
        self.events: dict[tuple[str, str], dict[str, Any]] = {}
        self.wires: list[Wire] = []
        self.is_up = True
        self.refusal = ""
        """If set, the answer to every write."""
        self.policy = Policy()
        self.writes = 0
        self.refusals: list[str] = []
        self._network = network

    def stop(self, *, wipe: bool = False) -> None:
        self.is_up = False
        for wire in list(self.wires):
            wire.cut()
        if wipe:
            self.events.clear()

    def hear(self, wire: Wire, frame: str) -> None:
        match json.loads(frame):
            case ["REQ", id, *filters]:
                others = len(wire.subscriptions.keys() - {id})
                if refusal := self.policy.judge_request(others, len(filters)):
                    self.refusals.append(refusal)
                    wire.answer("CLOSED", id, refusal)
                    return
                wire.subscriptions[id] = filters
                newest = sorted(self.events.values(), key=lambda event: -event["created_at"])
                for wanted in filters:
                    for event in [e for e in newest if _matches(e, wanted)][: wanted["limit"]]:
                        wire.answer("EVENT", id, event)
                wire.answer("EOSE", id)
            case ["CLOSE", id]:
                wire.subscriptions.pop(id, None)
            case ["EVENT", event]:
                self.writes += 1
                refusal = self.refusal or self.policy.judge_write(
                    wire.address, event, self._network.time
                )
                refusal = refusal or self.store(event)
                self.refusals += [refusal] if refusal else []
                wire.answer("OK", event["id"], not refusal, refusal)

    def store(self, event: dict[str, Any]) -> str:
        """The reason for refusing the event, if it is refused."""
        address = event["pubkey"], event["tags"][0][1]
        old = self.events.get(address)
        if old and (old["created_at"], event["id"]) >= (event["created_at"], old["id"]):
            return "" if old["id"] == event["id"] else "blocked: replaced"
        if self.policy.stores:
            self.events[address] = event
        for wire in self.wires:
            for id, filters in wire.subscriptions.items():
                if any(_matches(event, wanted) for wanted in filters):
                    wire.answer("EVENT", id, event)
        return ""


def _matches(event: dict[str, Any], wanted: dict[str, Any]) -> bool:
    values = {"ids": event["id"], "authors": event["pubkey"], "#x": event["tags"][1][1]}
    return all(value in wanted[name] for name, value in values.items() if name in wanted)


class Wire:
    """One socket. Frames keep their order, each way."""

    def __init__(
        self,
        network: Network,
        relay: ToyRelay,
        address: object,
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> None:
        self.subscriptions: dict[str, list[dict[str, Any]]] = {}
        self.is_closed = False
        self.address = address
        self._sent_until = self._delivered_until = network.time
        self._network = network
        self._relay = relay
        self._received = received
        self._closed = closed
        relay.wires.append(self)

    def send(self, frame: str) -> None:
        self._sent_until = self._network.carry(
            lambda: None if self.is_closed else self._relay.hear(self, frame), self._sent_until
        )

    def answer(self, *frame: object) -> None:
        self.deliver(json.dumps(frame))

    def deliver(self, frame: str) -> None:
        self._delivered_until = self._network.carry(
            lambda: self.is_closed or self._received(frame), self._delivered_until
        )

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._relay.wires.remove(self)

    def cut(self) -> None:
        if not self.is_closed:
            self.close()
            self._closed()


class Network:
    def __init__(self, seed: int = 0, relays: int = 1) -> None:
        self.rng = Random(seed)
        self.time = START
        self.weather = Weather()
        self.crypto: Cryptography = ToyCryptography(self.rng)
        self.relays = {f"ws://relay-{number}.invalid": ToyRelay(self) for number in range(relays)}
        self._timers: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (self.time + seconds, next(self._order), callback))

    def carry(self, arrive: Callable[[], object], not_before: float) -> float:
        """Returns when the frame arrives."""
        rng, (lost, doubled, mean_delay) = self.rng, self.weather
        for _copy in range((rng.random() >= lost) + (rng.random() < doubled)):
            not_before = max(not_before, self.time + mean_delay * rng.expovariate(1))
            heapq.heappush(self._timers, (not_before, next(self._order), arrive))
        return not_before

    def wait(self, seconds: float) -> None:
        end = self.time + seconds
        while self._timers and self._timers[0][0] <= end:
            self.time, _order, callback = heapq.heappop(self._timers)
            callback()
        self.time = end

    def wait_until(self, is_done: Callable[[], object], patience: float, step: float = 1) -> float:
        """Returns how many seconds it took."""
        start = self.time
        while not is_done():
            if self.time - start >= patience:
                raise TimeoutError(f"It did not happen in {patience} s.")
            self.wait(step)
        return self.time - start


class ToyTransport:
    """What one tab has of the network."""

    def __init__(self, network: Network, clock_error: float = 0, address: object = None) -> None:
        """Tabs with one `address` are one household to a relay."""
        self.crypto = network.crypto
        self.address = object() if address is None else address
        self.is_online = True
        self.wires: list[Wire] = []
        self._is_closed = False
        self._network = network
        self.clock_error = clock_error

    def now(self) -> float:
        return self._network.time + self.clock_error

    def uptime(self) -> float:
        return self._network.time - START

    def later(self, seconds: float, callback: Callable[[], None]) -> None:
        self._network.later(seconds, lambda: None if self._is_closed else callback())

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> Wire:
        relay = self._network.relays[url]
        wire = Wire(self._network, relay, self.address, received, closed)
        self.wires = [*(each for each in self.wires if not each.is_closed), wire]
        answer = opened if relay.is_up and self.is_online else wire.cut
        self.later(0, lambda: None if wire.is_closed else answer())
        return wire

    def go_offline(self) -> None:
        self.is_online = False
        for wire in self.wires:
            wire.cut()

    def close(self) -> None:
        """The tab is gone, with its timers."""
        self._is_closed = True
        for wire in self.wires:
            wire.close()
