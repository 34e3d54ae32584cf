"""All of a site's relays, kept in step with all of a device's rooms."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from flipside.relays.condition import Condition, RelayState
from flipside.relays.relay import Relay
from flipside.relays.room import Room
from flipside.relays.transport import Transport


class RelayPool:
    """With no room, no socket is open. `changed` hears of the relays, not of rooms' posts."""

    def __init__(
        self, urls: Iterable[str], transport: Transport, changed: Callable[[], None] = lambda: None
    ) -> None:
        self._rooms: dict[str, Room] = {}
        self._unsubscribe: list[Callable[[], None]] = []
        self._changed = changed
        self._reported: object = None
        self._relays = [Relay(url, transport, self._rooms, self._heard) for url in urls]

    def follow(self, rooms: Iterable[Room]) -> None:
        """These and no others. The first are caught up with first."""
        followed = {room.tag: room for room in rooms}
        if list(followed.values()) == list(self._rooms.values()):
            return
        for stop in self._unsubscribe:
            stop()
        self._rooms.clear()
        self._rooms.update(followed)
        self._unsubscribe = [room.on_change(self._keep_up) for room in followed.values()]
        self._keep_up()

    def ration(self, crowd: int, strict: Container[str]) -> None:
        """With so many devices at one address, go slowly on these relays, and after a refusal."""
        for relay in self._relays:
            relay.pace.share(crowd, is_strict=relay.url in strict)
        self._keep_up()

    @property
    def limiting(self) -> list[str]:
        """The relays that have asked this device to slow down."""
        return [relay.url for relay in self._relays if relay.pace.has_been_limited]

    def reconnect(self) -> None:
        """A socket can look open long after a sleep or a change of network has killed it."""
        for relay in self._relays:
            relay.reconnect()
        self._heard()

    def try_again(self) -> None:
        """At a player's wish, even with relays that have shut this device out."""
        for relay in self._relays:
            relay.forgive()
        self.reconnect()

    @property
    def states(self) -> list[RelayState]:
        return [relay.state for relay in self._relays]

    @property
    def condition(self) -> Condition:
        """That of the best relay: one is enough."""
        return min((state.condition for state in self.states), default=Condition.UNREACHABLE)

    def has_caught_up(self, room: Room) -> bool:
        return any(relay.holdings(room) for relay in self._relays)

    def has_heard_from_all(self, room: Room) -> bool:
        """Whether every relay has either given what it has of the room, or failed."""
        return all(map(partial(_has_settled, room), self._relays))

    def _keep_up(self) -> None:
        for relay in self._relays:
            relay.keep_up()

    def _heard(self) -> None:
        rooms = list(self._rooms.values())
        for room in filter(self.has_caught_up, rooms):
            room.renew()
            self._notice_losses(room)
        self._keep_up()
        news = (
            self.states,
            [(r.tag, self.has_caught_up(r), self.has_heard_from_all(r)) for r in rooms],
        )
        if news != self._reported:
            self._reported = news
            self._changed()

    def _notice_losses(self, room: Room) -> None:
        """What no relay that answers still has is no longer sent."""
        answers = [holdings for relay in self._relays if (holdings := relay.holdings(room))]
        for post in filter(room.was_read_back, room.own_posts):
            is_lost = all(post.event.id in each.lacking for each in answers)
            if is_lost and self.has_heard_from_all(room):
                room.note_read_back(post, was_there=False)


def _has_settled(room: Room, relay: Relay) -> bool:
    return relay.holdings(room) is not None or relay.has_failed
