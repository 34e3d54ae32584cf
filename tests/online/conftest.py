import json

import pytest

from flipside.online.event import read_event, unsigned_event
from tools.online.network import MemoryDrawer, Network, ToyCarrier
from tools.online.tables import HOST, Client, host


class Table:
    """People at one game, on a network that does as the test says."""

    def __init__(self, game="viceversi", seats=(HOST, "online"), relays=1, guests=None):
        self.network = Network(relays=relays)
        self.relays = list(self.network.relays.values())
        self.people = [host(game, seats, ToyCarrier(self.network), self.network.relays)]
        self.invitation = self.people[0].room.invitation
        for number in range(seats.count("online") if guests is None else guests):
            self.people.append(self.guest(f"Guest {number + 1}"))
        self.wait()

    def device(self, drawer=None, installation="", clock_error=0):
        carrier = ToyCarrier(self.network, clock_error)
        return Client(self.invitation, carrier, self.network.relays, drawer, installation)

    def restored(self, client):
        """Another device of the same person's, from a backup."""
        return self.device(MemoryDrawer(client.drawer.fields), "restored")

    def guest(self, name, **how):
        client = self.device(**how)
        client.sit_down(name)
        self.network.wait(2)
        return client

    def wait(self, seconds=2):
        for client in self.people:
            client.relays.keep_up()
        self.network.wait(seconds)

    def play(self, count=1):
        for _ in range(count):
            mover = next(c for c in self.people if c.is_to_move or c.computer_to_move)
            mover.play(mover.room.standing.head.state.moves()[-1])
            self.wait()

    def back_online(self, *clients):
        for client in clients:
            client.carrier.is_online = True
            client.relays.reconnect()
        self.wait()

    def signed(self, text, secret, slot="0", key=None):
        """An event that no honest device would write."""
        notary, ledger = self.network.notary, self.people[0].room.ledger
        content = notary.encrypt(text, key or ledger.room_secret)
        unsigned = unsigned_event(int(self.network.time) + 500, slot, ledger.room, content)
        return read_event(json.loads(notary.sign(unsigned, secret)))

    def publish(self, event):
        self.relays[0].store(event.fields())
        self.wait()

    @staticmethod
    def secret_of(client):
        return client.drawer.fields["secret"]

    @property
    def standing(self):
        """What everyone agrees on."""
        first, *others = [client.room.standing for client in self.people]
        assert all(other == first for other in others)
        return first


@pytest.fixture
def table_for():
    return Table
