from gettext import NullTranslations

import flipside
from flipside.coach.puzzle import Puzzle
from flipside.coach.viceversi import TUTOR
from flipside.core import language


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper() if "{" not in message else message


def test_a_goal_follows_the_language_and_the_proof_does_not():
    puzzle = flipside.puzzles("viceversi")[20]
    language.use(Shouting())
    try:
        assert puzzle.goal == "FORCE A WIN WITHIN TWO MOVES."
        assert TUTOR.prove(puzzle) == puzzle.solutions
    finally:
        language.use(None)
    assert (puzzle.goal, puzzle.plies, puzzle.rules) == ("Force a win within two moves.", 3, 1)


def test_a_puzzle_made_with_the_first_releases_arguments_is_still_proved():
    known = flipside.puzzles("viceversi")[20]
    made = Puzzle("viceversi", 1, 2, (), known.steps, (), goal="Force a win within two moves.")
    assert made.goal == known.goal
    assert TUTOR.prove(made) == known.solutions
