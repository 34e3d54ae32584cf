"""What the page needs from a browser for online play."""

from collections.abc import Callable
from typing import Protocol

from flipside.online.deal.group import RistrettoGroup
from flipside.relays.transport import Transport


class OnlineDevice(Transport, Protocol):
    @property
    def group(self) -> RistrettoGroup: ...

    @property
    def model(self) -> str:
        """What its owner would know it by, such as "iPhone · Safari", if the browser says."""

    @property
    def is_hidden(self) -> bool: ...

    @property
    def has_network(self) -> bool:
        """False only if the browser is sure that it has none."""

    def on_return(self, callback: Callable[[], None]) -> None:
        """Call back whenever sockets may have died unnoticed: after a sleep, or a new network."""

    @property
    def notifications(self) -> str:
        """The permission: "granted", "denied", or "default" until it has been asked for."""

    def ask_to_notify(self, done: Callable[[], None]) -> None: ...

    def notify(self, title: str, body: str, tag: str) -> None: ...
