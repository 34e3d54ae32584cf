"""The example post says that its claims are proved, so they are."""

import re
from pathlib import Path

from flipside import Study
from flipside.games.viceversi.aids import winning_steps
from flipside.studies.proof import prove

POST = (Path(__file__).parents[2] / "web" / "example" / "index.html").read_text("utf-8")
*_, GAME, PUZZLE = map(Study.from_link, re.findall(r'study="(\w+)"', POST))


def test_whites_win_is_forced_from_move_11_and_each_marked_move_is_the_only_quickest():
    for number, moves in ((11, 4), (13, 3), (15, 2)):
        stop = GAME.find(number)
        proof = prove(stop.previous.state.view(0), effort=80_000)
        assert (proof.answers, proof.moves) == ((stop.step,), moves)
    assert (len(GAME.find(15).state.moves()), GAME.end.number) == (6, 17)


def test_the_puzzle_has_three_gifts_that_threaten_and_one_that_wins():
    state = PUZZLE.start.state
    gifts = [m for m in state.moves() if len(m) == 2 and winning_steps(state.play(m).view(0), 0)]
    assert gifts == ["f5", "g5", "h5"]
    assert prove(state.view(0)).answers == PUZZLE.start.notes.answers == ("g5",)
    assert not winning_steps(state.play("h5").play("c5-e5").view(0), 0)
    assert "c5-e5" not in state.play("g5").moves()
