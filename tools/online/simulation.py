"""Plays seeded online games in bad weather, and checks that no device is left with another game.

Two to six people play, with computers, over one to three toy relays, with toy signatures and a toy
group. Of all frames, 5% are lost and 10% doubled, and each is delayed by 0.7 s on average. Half the
system clocks are an hour out. Devices restart, lose their connection, and gain second tabs,
restored backups and moved seats. Relays are wiped, and refuse writes. A game passes if every device
ends with the same true record, nobody is named a cheat, and no answered move goes away without
everyone's consent.

`python -m tools.online.simulation SEED` replays one.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial

from flipside import Match
from flipside.online.facts import GameFacts
from flipside.online.forks import choosing
from flipside.online.invitation import OPEN, read_invitation
from flipside.online.referee import Motion
from flipside.online.statements import REACTIONS, Act, Statement, Verb
from flipside.online.status import GamePhase, Role
from tools.online.devices import HOST, Device, invite
from tools.online.groups import ToyGroup
from tools.online.network import Network, ToyTransport, Weather

STORM = Weather(lost=0.05, doubled=0.1, mean_delay=0.7)
PEOPLE = (2, 3, 4, 5, 6, 2, 2, 2, 2, 3)
"""Half the tables are for two, since only they can play every game."""
HOUR = 3600
MOST_SECONDS = 48 * HOUR
CALM_SECONDS = 600
SECONDS_BETWEEN_MISHAPS = 25
QUIET_SECONDS = 40
MOST_TABS = 8


class Broken(AssertionError):
    """A promise of online play did not hold."""


class Browser:
    """What all the tabs of one installation have stored."""

    def __init__(self, installation: str, secret: str = "", lines: frozenset[str] = frozenset()):
        self.installation, self.secret, self.lines = installation, secret, lines


class Tab:
    """One tab, and the person at it, who plays at random."""

    def __init__(self, table: SimulatedTable, browser: Browser) -> None:
        self.browser = browser
        self._table, self._rng = table, table.rng
        self._clock_error = self._rng.choice((-HOUR, 0, 0, HOUR))
        self._release = int(self._rng.random() < 0.03)
        self._seen: GameFacts | None = None
        self._seen_since = 0.0
        self._start()

    def _start(self) -> None:
        network, invitation = self._table.network, read_invitation(self._table.code)
        self.transport = ToyTransport(network, self._clock_error)
        installation = self.browser.installation
        self.game = Device(invitation, self.transport, ToyGroup(), network.relays, installation)
        self._stored: frozenset[str] = frozenset()
        if self.browser.secret:
            self.game.sign_as(self.browser.secret)
        self._load()
        self.game.subscribe(self._store)
        self.transport.later(self._rng.uniform(0, 3), self._look)

    def _load(self) -> None:
        if self.browser.lines is not self._stored:
            self.game.load(self.browser.lines - self._stored)
            self._stored = self.browser.lines

    def _store(self) -> None:
        self._load()
        self.browser.lines = self._stored = self.game.dump()

    def restart(self) -> None:
        self._store()
        self.transport.close()
        self._start()

    def lose_connection(self, seconds: float) -> None:
        self.transport.go_offline()
        self.transport.later(seconds, partial(setattr, self.transport, "is_online", True))

    def _look(self) -> None:
        self._load()
        self.check()
        if not self._table.is_calm:
            self._act()
            self.check()
        self.transport.later(self._rng.uniform(0.5, 4), self._look)

    def _act(self) -> None:
        game, rng, status = self.game, self._rng, self.game.status
        seat, dispute = status.seat, status.dispute
        is_quiet = self._table.network.time - self._seen_since > QUIET_SECONDS
        is_playing = status.phase is GamePhase.PLAYING and seat in game.facts.standing.playing
        asked = [motion for motion in status.motions if seat in motion.undecided]
        if not game.secret:
            if not status.is_full or rng.random() < 0.3:
                self.browser.secret = self.transport.crypto.new_secret()
                game.join(self.browser.secret, "Guest")
        elif seat is None:
            return
        elif status.computer_task:
            game.think(self._release)
        elif dispute and status.needs_me:
            option = rng.choice(
                [o for o in (*dispute.options, *dispute.chosen.values()) if o in dispute.options]
            )
            self._table.consents[Statement(status.point, choosing(0, option))].add(seat)
            game.choose(option, status.point)
        elif asked and rng.random() < 0.7:
            (self._agree if rng.random() < 0.8 else game.decline)(asked[0])
        elif status.take_back and rng.random() < 0.01:
            self._agree(status.take_back)
        elif status.take_over and is_quiet and rng.random() < 0.03:
            self._agree(status.take_over)
        elif is_playing and rng.random() < 0.0002:
            self._table.resigners.add(seat)
            game.resign()
        elif is_playing and rng.random() < 0.002:
            game.react(rng.choice(REACTIONS))
        elif status.is_my_turn:
            game.play(rng.choice(game.moves))

    def _agree(self, motion: Motion) -> None:
        self._table.consents[motion.agreeing].add(self.game.status.seat)
        self.game.agree(motion)

    def check(self) -> None:
        """A move that has shown goes away by everyone's consent, or as a fork's rules allow."""
        now, before = self.game.facts, self._seen
        if now is before or now.standing.dispute or not now.seating.is_final:
            return
        if now.is_stopped:
            raise Broken("The deal went wrong among honest players.")
        if before is None or before.head.point != now.head.point:
            self._seen_since = self._table.network.time
        self._seen = now
        if before is None or now.seat is None:
            return
        old, new = before.standing.path, now.standing.path
        pairs = enumerate(zip(old[:-1], new, strict=False))
        fork = next((at for at, (was, is_now) in pairs if was.act != is_now.act), len(old) - 1)
        for ruling in new[fork:]:
            self._table.check_consent(ruling.position.point, ruling.act, ruling.was_voted, now)
        movers = {r.position.mover for r in old[fork:] if r.act and r.act.verb == Verb.MOVE}
        if fork < len(old) - 1 and movers and not new[fork].was_voted:
            winner = new[fork].act
            is_agreed = winner and winner.verb in (Verb.TAKE_BACK, Verb.TAKE_OVER, Verb.CLAIM)
            if (winner is None and not now.standing.resigned) or len(movers) > 1:
                raise Broken("A move was lost.")
            self._table.tally["moves that crossed another act"] += not is_agreed


class SimulatedTable:
    """One game, from the invitation to the end."""

    new_tab = Tab

    def __init__(self, seed: int, clock: str = "") -> None:
        self.network = Network(seed, relays=1 + seed % 3)
        self.rng = rng = self.network.rng
        self.is_calm = False
        self.consents: dict[Statement, set[int | None]] = defaultdict(set)
        """Who really tapped yes, noted apart from anything that is signed."""
        self.resigners: set[int] = set()
        self.tally: Counter[str] = Counter()
        people = PEOPLE[seed % len(PEOPLE)]
        game = rng.choice(("verso", "viceversi", "sunrise")) if people == 2 else "verso"
        computers = rng.randint(0, 6 - people) if game == "verso" else 0
        seats = [HOST if rng.random() < 0.9 else OPEN, *[OPEN] * (people - 1)]
        seats += ["casual"] * computers
        rng.shuffle(seats)
        invitation, secret = invite(game, seats, ToyTransport(self.network), clock)
        self.code = invitation.code()
        self.network.weather = STORM
        guests = seats.count(OPEN) + (rng.random() < 0.2)
        browsers = [Browser(str(each), "" if each else secret) for each in range(1 + guests)]
        self.tabs = [self.new_tab(self, browser) for browser in browsers]
        self.tabs[0].game.join(secret, "Host")
        if rng.random() < 0.3:
            self.tabs[0].lose_connection(60)

    def play(self) -> Counter[str]:
        """What happened, counted. Raises `Broken`."""
        network = self.network
        deadline = network.time + MOST_SECONDS
        while not self.is_calm or not self._is_over:
            if network.time > deadline:
                raise Broken("The game never ended.")
            # An agreed take-back can cross the last move, so an end is not always the end.
            self.is_calm = self._is_over
            network.weather = Weather() if self.is_calm else STORM
            if self.is_calm:
                network.wait(CALM_SECONDS)
                for tab in self.tabs:
                    tab.game.pool.try_again()
                network.wait(CALM_SECONDS)
            else:
                network.wait(self.rng.expovariate(1 / SECONDS_BETWEEN_MISHAPS))
                self._mishap()
        return self._check_the_end()

    @property
    def _is_over(self) -> bool:
        return any(tab.game.facts.has_ended for tab in self.tabs)

    def _mishap(self) -> None:
        rng, tab = self.rng, self.rng.choice(self.tabs)
        relay = rng.choice(list(self.network.relays.values()))
        mishaps = {"restarts": 30, "outages": 30, "wipes": 10, "refusals": 5, "second devices": 2}
        (mishap,) = rng.choices(list(mishaps), list(mishaps.values()))
        if mishap == "restarts":
            tab.restart()
        elif mishap == "outages":
            tab.lose_connection(rng.uniform(1, 90))
        elif mishap == "wipes":
            relay.stop(wipe=True)
            self.network.later(rng.uniform(1, 30), partial(setattr, relay, "is_up", True))
        elif mishap == "refusals":
            relay.refusal = rng.choice(("rate-limited: slow down", "blocked: no", "error: full"))
            self.network.later(rng.uniform(1, 30), partial(setattr, relay, "refusal", ""))
        elif tab.game.facts.seating.is_final and tab.game.secret and len(self.tabs) < MOST_TABS:
            old, name = tab.browser, f"other-{len(self.tabs)}"
            backup, moved = Browser(name, old.secret, old.lines), Browser(name, old.secret)
            self.tabs.append(self.new_tab(self, rng.choice((old, old, backup, moved))))
        else:
            return
        self.tally[mishap] += 1

    def check_consent(self, point: str, act: Act | None, was_voted: bool, facts: GameFacts) -> None:
        needed = facts.seating.people.keys() - self.resigners - facts.head.taken_over
        if act is None:
            return
        signed = [choosing(0, act)] if was_voted else []
        signed += [act] if act.verb in (Verb.TAKE_BACK, Verb.TAKE_OVER) else []
        if not all(needed <= self.consents[Statement(point, each)] for each in signed):
            raise Broken(f"{act} passed without everyone's consent.")

    def _check_the_end(self) -> Counter[str]:
        """Watchers and latecomers too have the one true record, and so has a fresh device."""
        games = set()
        for tab in self.tabs:
            tab.check()
            tab.restart() if tab is self.tabs[-1] else None
        self.network.wait(5)
        for tab in self.tabs:
            status, match = tab.game.status, tab.game.match
            if status.cheats or status.withheld:
                raise Broken("An honest player was named.")
            if status.phase is not GamePhase.OVER or not status.is_opened or not status.is_settled:
                raise Broken("A device was left behind.")
            games.add((tab.game.facts.seating, match.dumps(), status.winners, status.disputed))
        if len(games) != 1 or Match.loads(match.dumps()).winners != status.winners:
            raise Broken("The devices ended with different games.")
        standing = tab.game.facts.standing
        self.tally.update(
            {
                "games": 1,
                "moves": match.move_count,
                "resignations": len(match.resigned),
                "take-backs": len(standing.acts(Verb.TAKE_BACK)),
                "take-overs": len(standing.acts(Verb.TAKE_OVER)),
                "disputes": sum(ruling.was_voted for ruling in standing.path),
                "games finished alone": bool(standing.acts(Verb.DEAL_ALONE)),
                "guests turned away": sum(
                    t.game.status.role is Role.TURNED_AWAY for t in self.tabs
                ),
            }
        )
        return self.tally


def simulate(seed: int, table: Callable[[int], SimulatedTable] = SimulatedTable) -> Counter[str]:
    try:
        return table(seed).play()
    except Broken as fault:
        return Counter({"games": 1, "broken": 1, f"seed {seed}: {fault}": 1})


if __name__ == "__main__":
    print(dict(SimulatedTable(int(sys.argv[1])).play()))
