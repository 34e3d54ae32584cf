"""A round robin of eight is played through bad weather, and must end the same everywhere."""

from collections import Counter
from contextlib import suppress

from flipside import Match
from flipside.clubs.entries import MAX_MEMBERS
from flipside.clubs.founding import remove_member, start_robin
from flipside.clubs.robin import MOST_PLAYERS
from flipside.clubs.tables import TableState
from flipside.core.errors import Refusal
from flipside.online.invitation import OPEN, Invitation
from flipside.online.status import GamePhase
from tools.clubs.hall import Hall, MemberDevice
from tools.online.network import Network, Weather
from tools.online.policies import Khatru, Nostream, Noteguard

PLAYERS = 8
MOVE_SECONDS = 6
PATIENCE_SECONDS = 6 * 3600
WAYS_OUT = ("withdraws", "leaves the club", "vanishes", "is removed")


class Evening:
    """The founder does not play. One player drops out, and one never admits to a result."""

    def __init__(self, seed: int, game: str = "viceversi") -> None:
        self.hall = hall = Hall(Network(seed, relays=1 + seed % 2))
        self.network, self.rng, self.tally = hall.network, hall.network.rng, Counter[str]()
        for relay in hall.relays[1:]:
            relay.policy = (Noteguard, Nostream, Khatru)[seed % 3]()
        self.network.weather = Weather(lost=0.05, doubled=0.1, mean_delay=0.7)
        self.way_out = WAYS_OUT[seed % len(WAYS_OUT)]
        hall.found()
        for _player in range(PLAYERS):
            self.network.wait(10)
            hall.join(clock_error=self.rng.choice((0, 0, 3600, -3600)))
        hall.wait_until(lambda: len(self.founder.club.view.members) > PLAYERS, PATIENCE_SECONDS)
        self.players = [member.key for member in hall.members[1:]]
        self.leaver, self.withholder = self.rng.sample(self.players, 2)
        start_robin(self.founder.club, game, None, self.players, self.network.crypto)

    @property
    def founder(self) -> MemberDevice:
        return self.hall.members[0]

    def play(self) -> None:
        games_before_leaving, end = self.rng.randrange(4, 14), self.network.time + PATIENCE_SECONDS
        while self.network.time < end and not self.is_same_everywhere:
            for member in self.hall.members:
                member.reports_games = member.key != self.withholder
                self._play_on(member)
            if self.leaver and len(self.founder.club.view.results) >= games_before_leaving:
                with suppress(Refusal):
                    self._drop_out()
            self._have_a_mishap()
            self.network.wait(MOVE_SECONDS)

    def _play_on(self, member: MemberDevice) -> None:
        """Whoever hides results from the club still knows when a game is over."""
        for each in member.club.view.games_left(member.key):
            game = member.sit(each.invitation)
            if game.status.phase is not GamePhase.OVER:
                member.move_in(game)
                return

    def _drop_out(self) -> None:
        leaver = next(member for member in self.hall.members if member.key == self.leaver)
        if self.way_out == "withdraws":
            leaver.club.withdraw(leaver.key)
        elif self.way_out == "is removed":
            remove_member(self.founder.club, leaver.key, self.network.crypto)
            self.hall.members.remove(leaver)
        elif self.way_out == "leaves the club":
            leaver.club.leave()
            self.hall.members.remove(leaver)
        else:
            self.hall.close(leaver)
            self.founder.club.withdraw(leaver.key)
        self.tally[f"a player {self.way_out}"] += 1
        self.leaver = ""

    def _have_a_mishap(self) -> None:
        member, chance = self.rng.choice(self.hall.members), self.rng.random()
        if chance < 0.03:
            self.tally["restarts"] += 1
            self.hall.reopen(member).reports_games = member.reports_games
        elif chance < 0.06:
            self.tally["lost connections"] += 1
            member.transport.go_offline()
            self.network.later(60, lambda: setattr(member.transport, "is_online", True))
        elif chance < 0.065:
            self.tally["wiped relays"] += 1
            (relay := self.rng.choice(self.hall.relays)).stop(wipe=True)
            self.network.later(20, lambda: setattr(relay, "is_up", True))

    @property
    def is_same_everywhere(self) -> bool:
        views = [member.club.view for member in self.hall.members if member.key != self.withholder]
        return all(v.robin and v.is_decided and v.standings == views[0].standings for v in views)

    @property
    def is_true(self) -> bool:
        """Each win is that of the game as it was played, and only the leaver forfeits."""
        view = self.founder.club.view
        played = {id: game for each in self.hall.members for id, game in each.games.items()}
        return all(
            set(played[game.id].status.winners) == result.winners
            if result.state is TableState.WON
            else not view.out.isdisjoint(game.players)
            for game in view.games
            if (result := view.results.get(game.id))
        )


def simulate_robin(seed: int, game: str = "viceversi") -> Counter[str]:
    evening = Evening(seed, game)
    evening.play()
    faults = {
        "unfinished, or apart": not evening.is_same_everywhere,
        "untrue": not evening.is_true,
        "banned": evening.hall.was_banned,
    }
    return evening.tally + Counter({"round robins": 1, **{k: int(v) for k, v in faults.items()}})


def games_night(network: Network, seconds_apart: float, minutes: float) -> Hall:
    """Thirty arrive. Then twelve begin a round robin, and the rest nine games, all at once."""
    hall = Hall(network)
    founder, *_others = members = hall.gather(MAX_MEMBERS, seconds_apart)
    hall.wait_until(lambda: all(member.club.is_sent for member in members), PATIENCE_SECONDS, 30)
    keys = [member.key for member in members]
    start_robin(founder.club, "viceversi", None, keys[:MOST_PLAYERS], network.crypto)
    hall.wait_until(lambda: all(member.club.view.robin for member in members), PATIENCE_SECONDS)
    for host, guest in zip(members[MOST_PLAYERS::2], members[MOST_PLAYERS + 1 :: 2], strict=True):
        table = Invitation.to(
            Match("viceversi"), (host.key, OPEN), host.key, network.crypto.new_secret()
        )
        host.sit(table)
        guest.sit(table)
    for _move in range(int(60 * minutes / MOVE_SECONDS)):
        for member in members:
            if not member.play_on():
                for game in member.games.values():
                    member.move_in(game)
        network.wait(MOVE_SECONDS)
    return hall
