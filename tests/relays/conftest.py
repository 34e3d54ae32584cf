import pytest

from flipside.relays.pool import RelayPool
from flipside.relays.room import Room
from tools.online.network import Network, ToyTransport


class Device:
    """One tab, with a key in each of some rooms."""

    def __init__(self, network, secrets=("room",), **transport):
        self.transport = ToyTransport(network, **transport)
        self.rooms = [Room(secret, self.transport) for secret in secrets]
        self.room = self.rooms[0]
        self.secret = network.crypto.new_secret()
        for room in self.rooms:
            room.sign_as(self.secret)
        self.pool = RelayPool(network.relays, self.transport)
        self.pool.follow(self.rooms)

    def reads(self, other, slot="log"):
        post = self.room.post(other.room.key, slot)
        return post and post.text


class World(Network):
    @property
    def relay(self):
        return self.all[0]

    @property
    def all(self):
        return list(self.relays.values())

    def devices(self, count=2, **details):
        devices = [Device(self, **details) for _ in range(count)]
        self.wait(1)
        return devices


@pytest.fixture
def world_of():
    return World


@pytest.fixture
def world():
    return World()
