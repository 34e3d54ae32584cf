"""Mines positions from self-play into `build/finds`. Stop it at any time: it carries on."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from flipside.coach.idea import idea_named
from tools.puzzles import unproved
from tools.puzzles.find import KINDS, Find, keep, kept_finds
from tools.sunrise import mine_puzzles as sunrise
from tools.verso import mine_puzzles as verso
from tools.viceversi import mine_puzzles as viceversi

Miner = Callable[[int], Iterator[Find]]

PROVED = {"verso": verso.finds, "viceversi": viceversi.finds, "sunrise": sunrise.finds}
HARD = {"viceversi": viceversi.hard_finds}
"""Proved, and missed by `strong`."""
GAMES_IN_A_SERIES = 10_000_000
"""A miner's seeds start at a multiple of this, so a seed tells how far it has come."""


def mine(game: str, kind: str, wanted: int, theme: str, first: int) -> None:
    if kind == "unproved":
        finds: Miner = partial(unproved.finds, game, idea_named(game, theme))
    else:
        finds = (PROVED if kind == "proved" else HARD)[game]
    kept = kept_finds(game, kind)
    for number in count(kept[-1].seed % GAMES_IN_A_SERIES + 1 if kept else first):
        if len(kept) >= wanted:
            print(f"{game}: {len(kept)} {kind} from {number} games", flush=True)
            return
        for find in finds(number):
            kept.append(find)
            keep(game, kind, find)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles.mine", description=__doc__)
    parser.add_argument("game", choices=PROVED)
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("wanted", type=int, help="how many to have in all")
    parser.add_argument("--theme", default="", help="an idea for the unproved answers to follow")
    parser.add_argument("--first", type=int, default=0, help="the number of the game to start at")
    chosen = parser.parse_args()
    if chosen.kind == "hard" and chosen.game not in HARD:
        parser.error(f"{chosen.game} has no miner of hard puzzles")
    mine(**vars(chosen))


if __name__ == "__main__":
    main()
