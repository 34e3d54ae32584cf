"""What the page needs from a browser for online play, besides what the protocol does."""

from collections.abc import Callable
from typing import Protocol

from flipside.online.carrier import Carrier


class PageCarrier(Carrier, Protocol):
    @property
    def is_hidden(self) -> bool: ...

    def on_return(self, callback: Callable[[], None]) -> None:
        """Call back whenever sockets may have died unnoticed: after a sleep, or a new network."""

    @property
    def notifications(self) -> str:
        """The permission: "granted", "denied", or "default" until it has been asked for."""

    def ask_to_notify(self, done: Callable[[], None]) -> None: ...

    def notify(self, title: str, body: str, tag: str) -> None: ...
