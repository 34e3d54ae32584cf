"""Players' devices with no page, over any transport: for tests, fuzzers and benchmarks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from flipside import Match
from flipside.core.clock import read_clock
from flipside.online.deal.group import RistrettoGroup
from flipside.online.game import OnlineGame
from flipside.online.invitation import OPEN, Invitation
from flipside.relays.pool import RelayPool
from flipside.relays.transport import Transport
from tools.online.groups import ToyGroup
from tools.online.network import Network, ToyTransport

HOST = "human"
NAMES = ("Ann", "Bob", "Cleo", "Dev", "Eve", "Finn", "Gus")


class Device(OnlineGame):
    """A game with a page's connections."""

    def __init__(
        self,
        invitation: Invitation,
        transport: Transport,
        group: RistrettoGroup,
        urls: Iterable[str],
        installation: str = "a",
        pool: RelayPool | None = None,
    ) -> None:
        self.transport = transport
        self.pool = pool or RelayPool(urls, transport, self.refresh)
        super().__init__(invitation, transport, group, installation, self.pool.has_caught_up)
        self.pool.follow([self.room])

    @property
    def moves(self) -> tuple[str, ...]:
        return self.match.state.view(self.status.seat or 0).moves()

    def play(self, move: str) -> None:
        self.move(move, self.status.point)

    def think(self, release: int = 0) -> None:
        """Make any computer's move that is due: at random, but alike on devices of one release."""
        if task := self.status.computer_task:
            move = Random(f"{task.point} {release}").choice(task.view.moves())
            self.move_for_computer(move, task.point)


class ToyTable:
    """People at one game, on a network that does as it is told. The first is the host."""

    def __init__(
        self,
        game: str = "viceversi",
        seats: Sequence[str] = (HOST, OPEN),
        *,
        guests: int | None = None,
        network: Network | None = None,
        group: RistrettoGroup | None = None,
        kinds: Sequence[type[Device]] = (),
        clock: str = "",
    ) -> None:
        """`kinds` are those of the first people's devices."""
        self.network, self.group = network or Network(), group or ToyGroup()
        self.relays = list(self.network.relays.values())
        self.invitation, secret = invite(game, seats, ToyTransport(self.network), clock)
        self.rng = Random(self.network.rng.random())
        self.people: list[Device] = []
        kind = dict(enumerate(kinds))
        for number in range(1 + (seats.count(OPEN) if guests is None else guests)):
            self.people.append(self.device(kind.get(number, Device)))
            self.people[-1].join(
                self.network.crypto.new_secret() if number else secret, NAMES[number]
            )
            self.wait()

    def device(self, kind: type[Device] = Device, installation: str = "a") -> Device:
        transport = ToyTransport(self.network, address="one household")
        return kind(self.invitation, transport, self.group, self.network.relays, installation)

    def wait(self, seconds: float = 5) -> None:
        self.network.wait(seconds)

    def play(self, moves: int = 1000, pause: float = 5) -> None:
        """At random, until that many have been made, or for as long as anybody can move."""
        for _move in range(moves):
            if mover := next((each for each in self.people if each.status.is_my_turn), None):
                mover.play(self.rng.choice(mover.moves))
            elif any(each.status.computer_task for each in self.people):
                for each in self.people:
                    each.think()
            else:
                return
            self.wait(pause)


def invite(
    game: str, seats: Sequence[str], transport: Transport, clock: str = ""
) -> tuple[Invitation, str]:
    """With the host's signing key. `seats` are as in a link: `HOST`, "online" or a level."""
    crypto = transport.crypto
    secret = crypto.new_secret()
    host = crypto.public_key(secret)
    sitters = [host if seat == HOST else seat for seat in seats]
    match = Match(game, len(seats))
    return Invitation.to(match, sitters, host, crypto.new_secret(), read_clock(clock)), secret
