"""What online play needs from outside: a library's cryptography, sockets and a clock."""

from collections.abc import Callable
from typing import Any, Protocol


class Notary(Protocol):
    """Nostr's signatures (NIP-01) and encryption (NIP-44). Keys are hex, and events are JSON."""

    def new_secret(self) -> str: ...

    def public_key(self, secret: str) -> str: ...

    def sign(self, unsigned: str, secret: str) -> str: ...

    def verify(self, event: str) -> bool:
        """Whether both the id and the signature are right."""

    def encrypt(self, text: str, secret: str) -> str:
        """For whoever has `secret`: from that key to itself."""

    def decrypt(self, content: str, secret: str) -> str | None: ...


class Socket(Protocol):
    def send(self, frame: str) -> None: ...

    def close(self) -> None:
        """No callback follows."""


class Carrier(Protocol):
    """Callbacks are never called at once."""

    @property
    def notary(self) -> Notary: ...

    def now(self) -> float:
        """Seconds since the epoch, by a clock that may be wrong."""

    def later(self, seconds: float, callback: Callable[[], None]) -> None: ...

    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[], None],
    ) -> Socket: ...


class Drawer(Protocol):
    """Where one game is stored. Every tab of a browser opens the same drawer."""

    def read(self) -> dict[str, Any]:
        """A JSON object, which is empty until one is written."""

    def write(self, fields: dict[str, Any]) -> None: ...
