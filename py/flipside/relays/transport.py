"""What rooms and relays need from outside: a library's cryptography, sockets and a clock."""

from collections.abc import Callable
from typing import Protocol


class Cryptography(Protocol):
    """Nostr's signatures (NIP-01) and encryption (NIP-44). Keys are hex, and events are JSON."""

    def new_secret(self) -> str: ...

    def public_key(self, secret: str) -> str: ...

    def sign(self, unsigned: str, secret: str) -> str: ...

    def verify(self, event: str) -> bool:
        """Whether both the id and the signature are right."""

    def encrypt(self, text: str, secret: str, peer: str) -> str:
        """For `secret` and the public key `peer` alone. Raises `ValueError` if that is no key."""

    def decrypt(self, content: str, secret: str, peer: str) -> str | None: ...


class Socket(Protocol):
    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """No callback follows."""


class Transport(Protocol):
    """Callbacks are never called at once."""

    @property
    def crypto(self) -> Cryptography: ...

    def now(self) -> float:
        """Seconds since the epoch, by a clock that may be wrong."""

    def uptime(self) -> float:
        """Seconds by a timer that nobody can set. It may stop while the device sleeps."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> Socket: ...
