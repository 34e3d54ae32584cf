"""A games night is many devices at one address, which a strict relay bans if all insist at once.

No device can tell a strict relay from its own few writes, so one tries a burst for the club.
"""

from collections.abc import Callable

from flipside.clubs.entries import MAX_MEMBERS, Topic, text_of
from flipside.clubs.view import ClubView
from flipside.online.statements import digest
from flipside.relays.pace import random_share
from flipside.relays.pool import RelayPool
from flipside.relays.room import Room
from flipside.relays.transport import Transport

GROWING = 5
"""At this size more may be joining unseen, for a strict relay has all but stopped taking posts."""
CROWDED = 9
BURST = 10
TRIAL_SECONDS = 6
TURN_SECONDS = 60


def _short(*urls: str) -> str:
    return digest(urls)[:6]


class Crowd:
    def __init__(self, transport: Transport, pool: RelayPool, found: Callable[[str], None]) -> None:
        """`found` is given the text of `Topic.STRICT`: the site's relays, then each strict one."""
        self.trial: Room | None = None
        self.finding = ""
        self._transport, self._pool, self._found = transport, pool, found
        self._urls = sorted(state.url for state in pool.states)
        self._is_due = False

    def keep_up(self, view: ClubView, *, may_try: bool) -> None:
        """Those who are still joining may not: they cannot see one another."""
        texts = (text_of(view.said.get(key, {}), Topic.STRICT) for key in view.members)
        self.finding = next((text for text in texts if text.startswith(_short(*self._urls))), "")
        if len(view.members) >= GROWING and may_try and not (self.finding or self._is_due):
            self._is_due = True
            is_first = view.key in (view.founder, view.members[GROWING - 1])
            wait = 2 * TRIAL_SECONDS + TURN_SECONDS * random_share(self._transport)
            self._transport.later(0 if is_first else wait, self._begin)

    def rationing(self, view: ClubView, *, is_joining: bool) -> tuple[int, list[str]]:
        """For `RelayPool.ration`. Until the trial is over, any relay may be strict."""
        size = len(view.members) - is_joining
        if size < GROWING:
            return 0, []
        if not self.finding:
            return MAX_MEMBERS, [] if self.trial else self._urls
        strict = [url for url in self._urls if _short(url) in self.finding.split()[1:]]
        return MAX_MEMBERS if is_joining else size * (size >= CROWDED), strict

    def _begin(self) -> None:
        if self.finding:
            self._is_due = False
            return
        crypto = self._transport.crypto
        self.trial = Room(crypto.new_secret(), self._transport, slots=BURST)
        self.trial.sign_as(crypto.new_secret())
        for number in range(BURST):
            self.trial.write(str(number), "")
        self._transport.later(TRIAL_SECONDS, self._end)
        self._found("")

    def _end(self) -> None:
        self.trial, self._is_due = None, False
        self._found(" ".join([_short(*self._urls), *map(_short, self._pool.limiting)]))
