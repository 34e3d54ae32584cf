"""Seats players at a table over any carrier, for tests, fuzzers and benchmarks."""

from collections.abc import Iterable, Sequence

from flipside import Match
from flipside.online.carrier import Carrier
from flipside.online.invitation import Invitation
from flipside.online.player import Player
from flipside.online.relay import Relays
from flipside.online.room import Room
from tools.online.network import MemoryDrawer

HOST = "human"


class Client(Player):
    """A player with a page's connections, and no page."""

    def __init__(
        self,
        invitation: Invitation,
        carrier: Carrier,
        urls: Iterable[str],
        drawer: MemoryDrawer | None = None,
        installation: str = "",
    ) -> None:
        self.carrier = carrier
        self.drawer = drawer or MemoryDrawer()
        super().__init__(Room(invitation, carrier, self.drawer, installation))
        self.relays = Relays(urls, carrier, lambda: None)
        self.relays.follow([self.room])

    @property
    def point(self) -> str:
        return self.room.standing.head.name

    def sit_down(self, name: str, secret: str = "") -> None:
        self.join(secret or self.carrier.notary.new_secret(), name, self.carrier.now())
        self.relays.keep_up()

    def go_to_rematch(self) -> None:
        """On the same connections."""
        assert self.rematch
        self.drawer = MemoryDrawer()
        room = Room(self.rematch, self.carrier, self.drawer, "")
        self.room.share_key_with(room)
        self.room = room
        self.relays.follow([room])

    def play(self, move: str) -> None:
        """Make this person's move, or a computer's."""
        (self.move_for_computer if self.computer_to_move else self.move)(move, self.point)
        self.relays.keep_up()


def host(game: str, seats: Sequence[str], carrier: Carrier, urls: Iterable[str]) -> Client:
    """`seats` are as in a link: `HOST`, "online" or a level."""
    notary = carrier.notary
    secret = notary.new_secret()
    sitters = [notary.public_key(secret) if seat == HOST else seat for seat in seats]
    invitation = Invitation.to(Match(game, len(seats), seed=7), sitters, notary.new_secret())
    client = Client(invitation, carrier, urls)
    client.sit_down("Ann", secret)
    return client
