"""A readable start of each game, with what each seat is told and sees. Any change shows in a diff.

After a change that is meant: python -m tests.games.test_playthroughs
"""

from pathlib import Path
from textwrap import indent

import pytest

from flipside import CHANCE
from flipside.core.words import Names
from tests.matches import played

FOLDER = Path(__file__).parent / "playthroughs"
MOVES = {"verso": 12, "viceversi": 4, "sunrise": 16}


def playthrough(game):
    match, lines = played(game, moves=MOVES[game]), []
    seats = (0, 1) if match.game.has_secret_hands else (0,)
    for step in match.history:
        lines.append(f"# {'chance' if step.mover == CHANCE else f'seat {step.mover}'}: {step.step}")
        after = step.beats[-1].state
        for seat in seats:
            names = Names(("Ada", "Bo"), reader=seat)
            told = (event.seen_by(seat).words(names) for event, _ in step.beats)
            lines += [f"seat {seat} reads: {words}" for words in told if words]
            if after.mover != CHANCE:
                lines += [f"seat {seat} sees:", indent(str(after.view(seat)), "    ")]
    return "\n".join([*lines, "# the whole state", str(match.state), ""])


@pytest.mark.parametrize("game", MOVES)
def test_each_seat_is_told_and_shown_what_the_playthrough_says(game):
    assert playthrough(game) == (FOLDER / f"{game}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for game in MOVES:
        (FOLDER / f"{game}.txt").write_text(playthrough(game), encoding="utf-8")
