"""Plays seeded online games in bad weather, and checks that no device is left with another game.

`python -m tools.online.simulation SEED` replays one.
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from functools import partial
from random import Random

from flipside import Match
from flipside.online.invitation import OPEN, Invitation, read_invitation
from flipside.online.message import REACTIONS, Act, Entry, Verb
from flipside.online.player import Player
from flipside.online.referee import choosing
from flipside.online.relay import Relays
from flipside.online.room import Room
from flipside.online.standing import Standing
from tools.online.network import MemoryDrawer, Network, ToyCarrier, Weather

STORM = Weather(lost=0.05, doubled=0.1, mean_delay=0.7)
PEOPLE = (2, 3, 4, 5, 6, 2, 2, 2, 2, 3)
"""Half the tables are for two, since only they can play every game."""
HOUR = 3600
MOST_SECONDS = 24 * HOUR
CALM_SECONDS = 200
SECONDS_BETWEEN_MISHAPS = 25
QUIET_SECONDS = 40


class Broken(AssertionError):
    """A promise of online play did not hold."""


class Device:
    """One tab, and the person at it, who plays at random."""

    def __init__(self, table: Table, drawer: MemoryDrawer, installation: str) -> None:
        self.drawer = drawer
        self.installation = installation
        self._table = table
        self._rng = table.rng
        self._clock_error = self._rng.choice((-HOUR, 0, 0, HOUR))
        self._release = self._rng.random() < 0.2
        self._seen: Standing | None = None
        self._seen_since = 0.0
        self._start()

    def _start(self) -> None:
        table = self._table
        self.carrier = ToyCarrier(table.network, self._clock_error)
        invitation = read_invitation(table.code)
        self.room = Room(invitation, self.carrier, self.drawer, self.installation)
        self.player = Player(self.room)
        self.relays = Relays(table.network.relays, self.carrier, lambda: None)
        self.relays.follow([self.room])
        self.carrier.later(self._rng.uniform(0, 3), self._look)

    def restart(self) -> None:
        self.carrier.close()
        self._start()

    def lose_connection(self, seconds: float) -> None:
        self.carrier.go_offline()
        self.carrier.later(seconds, partial(setattr, self.carrier, "is_online", True))

    def _look(self) -> None:
        self.check()
        if not self._table.is_calm:
            self._act()
            self.relays.keep_up()
            self.check()
        self.carrier.later(self._rng.uniform(0.5, 4), self._look)

    def _act(self) -> None:
        player, rng, standing = self.player, self._rng, self.room.standing
        point, seat = standing.head.name, player.seat
        is_quiet = self._table.network.time - self._seen_since > QUIET_SECONDS
        asked = [motion for motion in standing.motions if seat in motion.undecided]
        if not self.room.key:
            if not standing.seating.is_full or rng.random() < 0.3:
                player.join(self.carrier.notary.new_secret(), "Guest", self.carrier.now())
        elif seat is None or standing.is_over:
            return
        elif (dispute := standing.dispute) and seat not in dispute.chosen:
            option = rng.choice([*dispute.options, *dispute.chosen.values()])
            self._table.consents[Entry(point, choosing(dispute.ballot, option))].add(seat)
            player.choose(option, dispute.ballot, point)
        elif asked and rng.random() < 0.7:
            if rng.random() < 0.8:
                self._agree(asked[0].act)
            else:
                player.decline(asked[0].act, point)
        elif player.take_back and rng.random() < 0.01:
            self._agree(player.take_back)
        elif player.take_over and is_quiet and rng.random() < 0.03:
            self._agree(player.take_over)
        elif player.is_playing and rng.random() < 0.0002:
            self._table.resigners.add(seat)
            player.resign()
        elif rng.random() < 0.005:
            player.react(rng.choice(REACTIONS))
        elif player.computer_to_move:
            move = Random(f"{point} {self._release}").choice(standing.head.state.moves())
            player.move_for_computer(move, point)
        elif player.is_to_move:
            self.room.merge_other_tabs()
            if self.room.standing is standing:
                player.move(rng.choice(standing.head.state.moves()), point)

    def _agree(self, motion: Act) -> None:
        point = self.room.standing.head.name
        self._table.consents[Entry(point, motion)].add(self.player.seat)
        self.player.agree(motion, point)

    def check(self) -> None:
        """A person's move that has shown on this device goes away only by everyone's consent."""
        now, before = self.room.standing, self._seen
        if now is before or now.is_halted or not now.seating.is_final:
            return
        if before is None or before.head.name != now.head.name:
            self._seen_since = self._table.network.time
        self._seen = now
        if before is None or self.player.seat is None:
            return
        turns = before.head.turns
        kept = max((at + 1 for at, turn in enumerate(turns) if turn.by_person), default=0)
        agreed = set(now.agreements) - set(before.agreements)
        if now.moves[:kept] != before.moves[:kept] and not agreed:
            raise Broken("A move was lost.")
        for entry in agreed:
            self._table.check_consent(entry, now)


class Table:
    """One game, from the invitation to the end."""

    def __init__(self, seed: int) -> None:
        self.network = Network(seed, relays=1 + seed % 3)
        self.rng = rng = self.network.rng
        self.is_calm = False
        self.consents: dict[Entry, set[int | None]] = defaultdict(set)
        """Who really tapped yes, noted apart from anything that is signed."""
        self.resigners: set[int] = set()
        self.tally: Counter[str] = Counter()
        people = PEOPLE[seed % len(PEOPLE)]
        game = rng.choice(("verso", "viceversi", "sunrise")) if people == 2 else "verso"
        computers = rng.randint(0, 6 - people) if game == "verso" else 0
        secret = self.network.notary.new_secret()
        seats = [self.network.notary.public_key(secret), *[OPEN] * (people - 1)]
        seats += ["casual"] * computers
        rng.shuffle(seats)
        match = Match(game, len(seats), seed=seed)
        self.code = Invitation.to(match, seats, self.network.notary.new_secret()).code()
        self.network.weather = STORM
        guests = people - 1 + (rng.random() < 0.2)
        self.devices = [Device(self, MemoryDrawer(), str(each)) for each in range(1 + guests)]
        host = self.devices[0]
        host.player.join(secret, "Host", host.carrier.now())
        if rng.random() < 0.3:
            host.lose_connection(60)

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
                network.wait(CALM_SECONDS + 120)
            else:
                network.wait(self.rng.expovariate(1 / SECONDS_BETWEEN_MISHAPS))
                self._mishap()
        return self._check_the_end()

    @property
    def _seated(self) -> list[Device]:
        return [device for device in self.devices if device.player.seat is not None]

    @property
    def _is_over(self) -> bool:
        return any(device.room.standing.is_over for device in self._seated)

    def _mishap(self) -> None:
        rng, device = self.rng, self.rng.choice(self.devices)
        relay = rng.choice(list(self.network.relays.values()))
        mishaps = {"restarts": 30, "outages": 30, "wipes": 10, "refusals": 5, "second devices": 2}
        (mishap,) = rng.choices(list(mishaps), list(mishaps.values()))
        if mishap == "restarts":
            device.restart()
        elif mishap == "outages":
            device.lose_connection(rng.uniform(1, 90))
        elif mishap == "wipes":
            relay.stop(wipe=True)
            self.network.later(rng.uniform(1, 30), partial(setattr, relay, "is_up", True))
        elif mishap == "refusals":
            relay.refusal = rng.choice(("rate-limited: slow down", "blocked: no", "error: full"))
            self.network.later(rng.uniform(1, 30), partial(setattr, relay, "refusal", ""))
        elif device.room.ledger.seating.is_final and device.room.key and len(self.devices) < 7:
            is_tab = rng.random() < 0.7
            drawer = device.drawer if is_tab else MemoryDrawer(device.drawer.fields)
            installation = device.installation if is_tab else f"backup {len(self.devices)}"
            self.devices.append(Device(self, drawer, installation))
        else:
            return
        self.tally[mishap] += 1

    def check_consent(self, entry: Entry, standing: Standing) -> None:
        people = {seat for seat, sitter in enumerate(standing.seating.seats) if len(sitter) == 64}
        needed = people - self.resigners - standing.head.taken_over
        if not needed <= self.consents[entry]:
            raise Broken(f"{entry.act} passed without everyone's consent.")

    def _check_the_end(self) -> Counter[str]:
        games = set()
        for device in self._seated:
            device.check()
            standing = device.room.standing
            match = standing.match(device.room.invitation)
            if not match.is_over or not device.room.is_delivered:
                raise Broken("A device was left behind.")
            games.add((standing.seating, match.dumps()))
        if len(games) != 1:
            raise Broken("The devices ended with different games.")
        names = {Verb.TAKE_BACK: "take-backs", Verb.TAKE_OVER: "take-overs"}
        self.tally.update(names.get(Verb(act.verb), "disputes") for _at, act in standing.agreements)
        lost_race = [d for d in self.devices if d.room.key and d.player.seat is None]
        self.tally.update(
            {
                "games": 1,
                "moves": match.move_count,
                "resignations": len(match.resigned),
                "races for a seat": len(lost_race),
            }
        )
        return self.tally


def simulate(seed: int) -> Counter[str]:
    try:
        return Table(seed).play()
    except Broken as fault:
        return Counter({"games": 1, "broken": 1, f"seed {seed}: {fault}": 1})


if __name__ == "__main__":
    print(dict(Table(int(sys.argv[1])).play()))
