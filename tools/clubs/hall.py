"""Members' devices with no page, all behind one address."""

from __future__ import annotations

from flipside.clubs.club import ClubCopy
from flipside.clubs.entries import ClubEntry, Entries, Topic
from flipside.clubs.founding import new_club
from flipside.clubs.link import ClubLink
from flipside.clubs.membership import Membership
from flipside.online.game import OnlineGame
from flipside.online.invitation import Invitation
from flipside.relays.pool import RelayPool
from tools.online.groups import ToyGroup
from tools.online.network import Network, ToyTransport


class KeptInMemory:
    def __init__(self) -> None:
        self.entries: Entries = {}
        self.cache = ""
        self.games: dict[Invitation, frozenset[str]] = {}

    def merge(self, entries: Entries) -> None:
        newer = {n: each for n, each in entries.items() if each > self.entries.get(n, ClubEntry())}
        self.entries = {**self.entries, **newer}


class MemberDevice:
    """It ties a club to its games and its relays, as the page does."""

    def __init__(self, hall: Hall, store: KeptInMemory, transport: ToyTransport) -> None:
        self.store, self.transport, self._hall = store, transport, hall
        self.games: dict[str, OnlineGame] = {}
        self.reports_games = True
        self.pool = RelayPool(hall.network.relays, transport, self._relays_changed)
        self.club = ClubCopy(store, transport, hall.group, self.pool, self._follow)
        self.club.followed_here = self.games
        for invitation, lines in store.games.items():
            self._open(invitation).load(lines)

    @property
    def key(self) -> str:
        return self.club.key

    def sit(self, invitation: Invitation) -> OnlineGame:
        if invitation.identity not in self.games:
            self._open(invitation).rename(self.club.view.name_of(self.key))
        return self.games[invitation.identity]

    def _open(self, invitation: Invitation) -> OnlineGame:
        game = OnlineGame(
            invitation, self.transport, self._hall.group, "a", self.pool.has_caught_up
        )

        def keep() -> None:
            self.store.games[invitation] = game.dump()
            if self.reports_games and self.pool.has_caught_up(game.room):
                self.club.note_game(game)

        game.subscribe(keep)
        game.sign_as(self.club.signer)
        self.games[invitation.identity] = game
        self._follow()
        return game

    def _follow(self) -> None:
        self.pool.ration(*self.club.rationing)
        self.pool.follow([*self.club.rooms, *(game.room for game in self.games.values())])

    def _relays_changed(self) -> None:
        self.club.refresh()
        for game in self.games.values():
            game.refresh()

    def play_on(self) -> bool:
        """Come to the next game, or move in it at random. Returns whether there is one."""
        if not (left := self.club.view.games_left(self.key)):
            return False
        self.move_in(self.sit(left[0].invitation))
        return True

    def move_in(self, game: OnlineGame) -> None:
        if (status := game.status).is_my_turn:
            moves = game.match.state.view(status.seat or 0).moves()
            game.move(self._hall.network.rng.choice(moves), status.point)


class Hall:
    """The first member is the founder."""

    def __init__(self, network: Network | None = None) -> None:
        self.network, self.group = network or Network(), ToyGroup()
        self.relays = list(self.network.relays.values())
        self.wait_until = self.network.wait_until
        self.members: list[MemberDevice] = []

    def found(self) -> MemberDevice:
        founder = self.join(*new_club(self.network.crypto, "Tuesdays"))
        founder.club.say({Topic.TITLE: "Tuesdays"})
        return founder

    def join(
        self, link: ClubLink | None = None, signer: str = "", clock_error: float = 0
    ) -> MemberDevice:
        store, transport = KeptInMemory(), ToyTransport(self.network, clock_error, self)
        Membership(store, transport).join(link or self.members[0].club.link, signer)
        self.members.append(member := MemberDevice(self, store, transport))
        member.club.note_name(f"Member {len(self.members)}")
        return member

    def gather(self, count: int, seconds_apart: float = 5) -> list[MemberDevice]:
        for _member in range(count):
            self.join() if self.members else self.found()
            self.network.wait(seconds_apart)
        return list(self.members)

    def close(self, member: MemberDevice) -> None:
        member.transport.close()
        self.members.remove(member)

    def reopen(self, member: MemberDevice) -> MemberDevice:
        member.transport.close()
        transport = ToyTransport(self.network, member.transport.clock_error, self)
        again = MemberDevice(self, member.store, transport)
        if member in self.members:
            self.members[self.members.index(member)] = again
        else:
            self.members.append(again)
        return again

    @property
    def was_banned(self) -> bool:
        return any(each.startswith("banned") for relay in self.relays for each in relay.refusals)
