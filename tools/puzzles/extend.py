"""Adds finds to a game's list of puzzles, spread over themes and ratings. It only ever appends."""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from flipside.coach.puzzle import Puzzle, puzzles
from flipside.coach.puzzles import FOLDER
from tools.puzzles.find import unused_finds
from tools.puzzles.mine import PROVED
from tools.puzzles.rating import rated

BAND = 150
"""Ratings that are this close count as alike."""


def most_varied(listed: list[Puzzle], spare: list[Puzzle]) -> Iterator[Puzzle]:
    """Each in turn is the one whose rating and themes the list has least of."""
    bands = Counter((it.rating // BAND, it.proved) for it in listed)
    themes = Counter(theme for it in listed for theme in it.themes)
    while spare:
        pick = min(
            spare,
            key=lambda it: bands[it.rating // BAND, it.proved] + min(themes[t] for t in it.themes),
        )
        spare.remove(pick)
        bands[pick.rating // BAND, pick.proved] += 1
        themes.update(pick.themes)
        yield pick


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.puzzles.extend", description=__doc__)
    parser.add_argument("game", choices=PROVED)
    parser.add_argument("wanted", type=int, help="how many to have in all")
    chosen = parser.parse_args()
    listed = list(puzzles(chosen.game))
    spare = [rated(puzzle) for puzzle in unused_finds(chosen.game)]
    added = list(islice(most_varied(listed, spare), max(chosen.wanted - len(listed), 0)))
    with (FOLDER / f"{chosen.game}.tsv").open("a", encoding="utf-8") as file:
        file.writelines(f"{it.line()}\n" for it in sorted(added, key=lambda it: it.rating))
    print(f"{chosen.game}: {len(listed) + len(added)} puzzles, and {len(spare)} finds to spare")


if __name__ == "__main__":
    main()
