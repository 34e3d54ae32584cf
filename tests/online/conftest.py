import pytest

from tools.online.devices import ToyTable


class Table(ToyTable):
    def guest(self, name):
        device = self.device()
        device.join(self.network.crypto.new_secret(), name)
        self.wait()
        return device

    def watcher(self):
        device = self.device()
        self.wait()
        return device

    def other_device(self, person, *, with_backup=True):
        device = self.device(installation="other")
        device.sign_as(person.secret)
        device.load(person.dump() if with_backup else ())
        self.wait()
        return device

    def away(self, *devices):
        for device in devices:
            device.transport.go_offline()

    def back(self, *devices):
        for device in devices:
            device.transport.is_online = True
            device.pool.reconnect()
        self.wait()

    def wipe(self):
        for relay in self.relays:
            relay.stop(wipe=True)
            relay.is_up = True

    def sign(self, person, *statements):
        """What no honest device would."""
        person._messages.say(statements)
        person._messages.write()
        self.wait()

    @property
    def moves(self):
        """Those that everyone agrees on, as they were signed."""
        (moves,) = {tuple(filter(None, person.trail)) for person in self.people}
        return moves


@pytest.fixture
def table_for():
    return Table
