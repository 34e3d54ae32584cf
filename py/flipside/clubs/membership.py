"""What a member's devices keep of a club: all that they have said, and what no post ever has."""

from __future__ import annotations

from contextlib import suppress
from typing import Protocol

from flipside.clubs.entries import ClubEntry, Entries, Topic, about, text_of
from flipside.clubs.link import ClubLink, read_club_link
from flipside.core.errors import Refusal
from flipside.relays.reading import is_secret
from flipside.relays.transport import Transport

KEY, LINK, SHUT_OUT, HANDOVER = "key", "link", "shut", "handover"
LAST_MOMENT = 10**10 - 1
HANDOVER_SECONDS = 90 * 24 * 3600


class ClubStore(Protocol):
    @property
    def entries(self) -> Entries: ...

    def merge(self, entries: Entries) -> None:
        """Of two with one name, the greater stands."""

    cache: str
    """This device's copy of the room. It may be lost at any time."""


class Membership:
    def __init__(self, store: ClubStore, transport: Transport) -> None:
        self.store, self._transport = store, transport

    def text(self, name: str) -> str:
        return text_of(self.store.entries, name)

    def say(self, texts: dict[str, str]) -> None:
        """The latest must stand even if the clock has been put back."""
        entries, now = self.store.entries, int(self._transport.now())
        changes = {
            name: ClubEntry(
                min(max(now, entries.get(name, ClubEntry()).when + 1), LAST_MOMENT), text
            )
            for name, text in texts.items()
            if text != text_of(entries, name)
        }
        if changes:
            self.store.merge(changes)

    @property
    def signer(self) -> str:
        """The member's lasting key. It signs their posts, and their games in the club."""
        return key if is_secret(key := self.text(KEY)) else ""

    @property
    def link(self) -> ClubLink | None:
        with suppress(Refusal):
            return read_club_link(self.text(LINK))
        return None

    def join(self, link: ClubLink, founders_signer: str = "") -> None:
        """Whoever comes back has their old key. Of two, the founder's or the first stays."""
        if not self.signer:
            rank = LAST_MOMENT - (0 if founders_signer else int(self._transport.now()))
            signer = founders_signer or self._transport.crypto.new_secret()
            self.store.merge({KEY: ClubEntry(rank, signer)})
        self.say({LINK: link.code(), SHUT_OUT: "", Topic.HERE: "yes"})

    @property
    def is_shut_out(self) -> bool:
        return (link := self.link) is not None and self.text(SHUT_OUT) == link.secret

    @property
    def has_left(self) -> bool:
        return not self.text(Topic.HERE)

    @property
    def handovers(self) -> dict[str, str]:
        """The founder's: by each old secret, the post that is to wait in its room."""
        since, entries = self._transport.now() - HANDOVER_SECONDS, self.store.entries
        return {
            old: each.text for old, each in about(entries, HANDOVER).items() if each.when > since
        }
