"""Clubs: simulated round robins, crowds at one address, and what a club costs a relay."""

import json
from collections.abc import Iterator
from typing import Any

from flipside.clubs.entries import MAX_MEMBERS
from flipside.clubs.founding import remove_member, start_robin
from flipside.clubs.robin import MOST_PLAYERS
from flipside.relays.sdk import SdkCryptography
from tools.bench.row import Figure, Run, tally_figures
from tools.clubs.hall import Hall
from tools.clubs.simulation import MOVE_SECONDS, PATIENCE_SECONDS, games_night, simulate_robin
from tools.online.network import Network, Weather
from tools.online.policies import Khatru, Nostream, Noteguard, Policy


def simulation(run: Run) -> Iterator[Figure]:
    tallies = run.map(simulate_robin, range(run.size(24, 4)))
    return tally_figures(tallies, "round robins", ("unfinished, or apart", "untrue", "banned"))


def _night(seed: int) -> tuple[bool, int]:
    """Whether it was banned, and its longest run of refusals from noteguard."""
    network = Network(seed, relays=(1, 2, 4)[seed % 3])
    network.weather, strictest = Weather(mean_delay=0.05), Noteguard()
    policies = strictest, Policy(), Nostream(), Khatru()
    for relay, policy in zip(network.relays.values(), policies, strict=False):
        relay.policy = policy
    hall = games_night(network, seconds_apart=(0.3, 1, 5, 20)[seed % 4], minutes=10)
    return hall.was_banned, strictest.longest_run


def crowd(run: Run) -> Iterator[Figure]:
    """Through noteguard alone, with a healthy relay, and with the other two strict ones as well."""
    bans, runs = zip(*run.map(_night, range(run.size(12, 3))), strict=True)
    yield Figure("games nights of 30: banned", f"{sum(bans)} of {len(bans)}", "none", not any(bans))
    yield Figure("most refusals running, where ten earn a ban", str(max(runs)))


class Metered(Policy):
    def __init__(self) -> None:
        self.sizes: list[tuple[str, int]] = []
        """Each event's room, and its length."""

    def judge_write(self, address: object, event: dict[str, Any], now: float) -> str:
        self.sizes.append((event["tags"][1][1], len(json.dumps(event))))
        return super().judge_write(address, event, now)


def cost(_run: Run) -> Iterator[Figure]:
    """With real signatures and encryption. The games themselves cost what any game does."""
    hall, meter = Hall(), Metered()
    network, (relay,) = hall.network, hall.relays
    network.crypto, relay.policy = SdkCryptography(), meter

    def written(label: str) -> Figure:
        network.wait(60)
        games = {game.room.tag for member in hall.members for game in member.games.values()}
        sizes, meter.sizes = [size for room, size in meter.sizes if room not in games], []
        return Figure(label, f"{len(sizes)} events, {sum(sizes) / 1000:.0f} kB written")

    founder, *others = hall.gather(MAX_MEMBERS)
    yield written(f"{MAX_MEMBERS} join")
    scores: dict[str, int] = {}
    for game in "verso", "viceversi", "sunrise":
        scores[game] = 1
        for member in hall.members:
            member.club.note_day("2030-03-17", scores, had_help=False)
        network.wait(60)
    yield written("all play Today’s three")
    players = others[:MOST_PLAYERS]
    start_robin(founder.club, "viceversi", None, [each.key for each in players], network.crypto)

    def play_on() -> bool:
        for player in players:
            player.play_on()
        return founder.club.view.is_decided

    hall.wait_until(play_on, PATIENCE_SECONDS, MOVE_SECONDS)
    yield written(f"a round robin of {MOST_PLAYERS}")
    kept = [len(json.dumps(post.event.fields())) for post in founder.club.room.posts]
    yield Figure("kept", f"{len(kept)} events, {sum(kept) / 1000:.0f} kB")
    remove_member(founder.club, others[-1].key, network.crypto)
    yield written("a removal")


ROWS = {"simulation": simulation, "crowd": crowd, "cost": cost}
