import pytest

import flipside
from flipside.ai.budget import Budget
from flipside.coach.hint import best_of, rate
from flipside.coach.idea import ideas
from flipside.coach.weighing import EFFORT
from flipside.manifests import MANIFESTS

CHAPTERS = [chapter for game in MANIFESTS for chapter in flipside.course(game)]
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda it: f"{it.game}-{it.id}")
FIGURES_MAY_MOVE = 0.05
"""Beyond the noise: the chances that a chapter quotes come from a search four times as long."""
WORDS_A_MINUTE, MINUTES_AN_EXERCISE = 180, 0.75


def posed_views(chapter):
    for index, position in enumerate(chapter.positions):
        state = chapter.part(index)[1].state
        yield state.view(state.mover), position.continuations


@pytest.mark.parametrize("game", MANIFESTS)
def test_every_idea_has_a_chapter_whose_positions_are_no_puzzles(game):
    course = flipside.course(game)
    assert sorted(chapter.id for chapter in course) == sorted(idea.id for idea in ideas(game))
    assert 6 <= len(course) <= 8
    codes = [position.code for chapter in course for position in chapter.positions]
    assert len(set(codes) - {puzzle.code for puzzle in flipside.puzzles(game)}) == len(codes)


@each_chapter
def test_a_deep_search_agrees_with_every_answer_and_each_follows_the_idea(chapter):
    for view, (answer, tempting, *_others) in posed_views(chapter):
        ratings = rate(view, Budget(effort=EFFORT))
        assert best_of(ratings) == answer.steps[0]
        for each in (answer, tempting):
            value, noise, _ = ratings[each.steps[0]]
            assert abs(value - each.chances / 100) < 3 * noise + FIGURES_MAY_MOVE
        assert tempting.steps[0] in chapter.idea.passes_over(view, answer.steps[0])


@each_chapter
def test_a_chapter_is_a_study_in_which_every_wrong_move_is_answered(chapter):
    study = chapter.study
    assert study.title == chapter.title
    exercises = [node for node in study.root.walk() if node.notes.answers]
    assert len(exercises) >= 4
    for posed in exercises:
        ways = {way.move.step: way for way in posed.onward() if way.comment}
        assert set(ways) == set(posed.state.moves())
        for move, way in ways.items():
            assert way.move.mark == ("!" if move in posed.notes.answers else "?")
            assert move in posed.notes.answers or way.onward() or way.state.mover is None


@each_chapter
def test_a_chapter_shows_its_idea_on_the_table_and_takes_about_five_minutes(chapter):
    example, *exercises = (chapter.part(index)[1] for index in range(len(chapter.positions)))
    assert example.notes.rings or example.notes.arrows
    assert not (exercises[-1].notes.rings or exercises[-1].notes.arrows)
    # A reader who gets every other exercise wrong once.
    read = [stop for posed in (example, *exercises) for stop in (posed, posed.onward()[0])]
    read += [posed.onward()[1] for posed in (example, *exercises[::2])]
    words = sum(len(stop.comment.split()) for stop in read)
    assert 4 <= words / WORDS_A_MINUTE + len(exercises) * MINUTES_AN_EXERCISE <= 6


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_chapter_can_be_written_and_read_as_any_study(game):
    text = flipside.course(game)[0].study.dumps()
    assert flipside.Study.loads(text).dumps() == text
