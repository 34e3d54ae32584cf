"""Measures by self-play what each head start is worth: the score of the side that has it."""

import argparse
from statistics import fmean

import flipside
from flipside.ai.contract import final_value
from flipside.ai.scale import rating_range, ratings
from flipside.games.viceversi import GAME

EFFORT = 4000


def score(positions: tuple[str | None, ...], taker: int, giver: int, games: int) -> float:
    """`taker` and `giver` are ratings. They change colours after each game."""
    results = []
    for number in range(games):
        seat = number % 2
        match = flipside.Match(GAME.id, position=positions[seat])
        players = {
            side: flipside.opponent(GAME.id, rating=rating, seed=2 * number + side, effort=EFFORT)
            for side, rating in ((seat, taker), (1 - seat, giver))
        }
        while (mover := match.state.mover) is not None:
            match.play(players[mover].choose(match.state.view(mover)))
        results.append(final_value(match.state, seat))
    return fmean(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    levels = {"gentlest": rating_range(GAME.id)[0], **ratings(GAME.id)}
    starts = {"None": (None, None), **{each.title: each.positions for each in GAME.head_starts}}
    print("Taker, giver", *starts, sep=" | ")
    for taker, giver in (
        ("gentlest", "gentlest"),
        ("gentlest", "beginner"),
        ("gentlest", "casual"),
        ("beginner", "casual"),
        ("casual", "strong"),
    ):
        scores = (score(each, levels[taker], levels[giver], games) for each in starts.values())
        print(f"{taker}, {giver}", *(f"{each:.0%}" for each in scores), sep=" | ", flush=True)


if __name__ == "__main__":
    main()
