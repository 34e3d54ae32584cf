import json
from collections import Counter
from gettext import NullTranslations
from hashlib import sha256

import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.ai.scale import rating_at, rating_range
from flipside.coach.answers import explain
from flipside.coach.daily import schedule
from flipside.coach.hint import best_of, rate
from flipside.coach.idea import idea_named
from flipside.coach.puzzle import next_puzzle, theme_names
from flipside.coach.viceversi import TUTOR
from flipside.coach.weighing import EFFORT
from flipside.core import language
from flipside.core.link import decode
from flipside.manifests import MANIFESTS
from tools.puzzles.find import position_of
from tools.puzzles.rating import rating_for

RELEASED = {
    "verso": (90, "b2cc3d007ebdd08f"),
    "viceversi": (90, "d694fc507676d375"),
    "sunrise": (77, "c89aa20a41b5be56"),
}


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper() if "{" not in message else message


def view_of(puzzle):
    return puzzle.state().view(puzzle.state().mover)


def unproved(game, count):
    found = [puzzle for puzzle in flipside.puzzles(game) if not puzzle.proved]
    return found[:: len(found) // count]


def test_a_goal_follows_the_language_and_the_proof_does_not():
    puzzle = flipside.puzzles("viceversi")[20]
    language.use(Shouting())
    try:
        assert puzzle.goal == "FORCE A WIN WITHIN TWO MOVES."
        assert TUTOR.prove(puzzle) == puzzle.solutions
    finally:
        language.use(None)
    assert (puzzle.goal, puzzle.plies) == ("Force a win within two moves.", 3)


@pytest.mark.parametrize("game", RELEASED)
def test_released_numbers_keep_their_puzzles(game):
    count, checksum = RELEASED[game]
    rows = [[it.players, it.steps, it.solutions] for it in flipside.puzzles(game)[:count]]
    assert sha256(json.dumps(rows).encode()).hexdigest()[:16] == checksum


@pytest.mark.parametrize("game", MANIFESTS)
def test_six_hundred_puzzles_cover_every_theme_and_the_scale(game):
    puzzles, (lowest, highest) = flipside.puzzles(game), rating_range(game)
    assert len({puzzle.code for puzzle in puzzles}) == len(puzzles) >= 600
    assert all(puzzle.themes and lowest <= puzzle.rating <= highest for puzzle in puzzles)
    themes = Counter(theme for puzzle in puzzles for theme in puzzle.themes)
    assert all(themes[theme] >= 20 for theme in themes.keys() | theme_names(game).keys())
    quarters = Counter(4 * (it.rating - lowest) // (highest - lowest + 1) for it in puzzles)
    assert all(quarters[quarter] >= 10 for quarter in range(4))
    assert len({puzzle.rating for puzzle in puzzles}) >= 100


def test_no_new_puzzle_mirrors_another_or_a_daily_or_a_chapters_position():
    game = "viceversi"
    codes = [line.split("\t")[1] for line in schedule(game)]
    codes += [it.code for chapter in flipside.course(game) for it in chapter.positions]
    listed = [position_of(puzzle.state()) for puzzle in flipside.puzzles(game)]
    counts = Counter(listed + [position_of(decode(code).match.state) for code in codes])
    assert all(counts[position] == 1 for position in listed[RELEASED[game][0] :])


@pytest.mark.parametrize("game", MANIFESTS)
def test_an_answer_follows_the_ideas_among_its_themes(game):
    for puzzle in flipside.puzzles(game)[::15]:
        view = view_of(puzzle)
        assert set() < set(puzzle.solutions) < set(view.moves())
        for idea in filter(None, (idea_named(game, theme) for theme in puzzle.themes)):
            assert idea.passes_over(view, puzzle.solutions[0])


@pytest.mark.parametrize("game", MANIFESTS)
def test_an_unproved_answer_leads_by_three_times_the_noise(game):
    for puzzle in unproved(game, 4):
        ratings = rate(view_of(puzzle), Budget(effort=EFFORT))
        assert (best_of(ratings),) == puzzle.solutions
        best = ratings.pop(puzzle.solutions[0])
        assert all(best.value - value >= 3 * noise for value, noise, _ in ratings.values())


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_try_at_an_unproved_puzzle_is_explained_and_played(game):
    for puzzle in unproved(game, 2):
        wrong = next(move for move in puzzle.state().moves() if move not in puzzle.solutions)
        right, refuted = (explain(puzzle, move) for move in (puzzle.solutions[0], wrong))
        assert right.why != refuted.why
        assert puzzle.match(refuted.steps).steps[len(puzzle.steps)] == wrong


def test_a_puzzle_is_rated_between_the_last_stage_that_fails_and_the_first_that_solves():
    for stage in (1, 2, 3, 4):
        rating = rating_for("viceversi", [0] * stage + [1] * (6 - stage))
        assert rating_at("viceversi", stage - 1) < rating < rating_at("viceversi", stage)


def test_the_next_puzzle_is_the_nearest_new_one_and_then_the_nearest_missed():
    easy, fair, hard = (
        flipside.puzzles("verso")[n]._replace(rating=600 + 300 * n) for n in range(3)
    )
    choice = easy, fair, hard
    assert next_puzzle(choice, 950, (), ()) == fair
    assert next_puzzle(choice, 950, (), {2}) == hard
    assert next_puzzle(choice, 950, {2, 3}, {1, 2, 3}) == easy
