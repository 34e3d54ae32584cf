import pytest

import flipside
from flipside.coach.idea import ideas
from flipside.coach.review import judge
from flipside.coach.viceversi import TUTOR
from flipside.core.link import encode
from flipside.manifests import MANIFESTS
from flipside.studies.proof import prove
from flipside.ui.screens.review import analysis
from flipside.ui.shell.links import fragment_of, parse
from flipside.ui.tables.parts import lesson_of
from tests.matches import played
from tests.ui.fake_page import FakePage
from tests.ui.speaking import speaking_polish


def on_show(page):
    game, _, number = page.app.link["puzzle"].partition("-")
    return flipside.puzzles(game)[int(number) - 1]


def answer(page, *, is_right=True):
    solutions = on_show(page).solutions
    page.type_move(next(move for move in page.legal_moves() if (move in solutions) == is_right))


def hrefs(page):
    return [node.attributes["href"] for node in page.having("href")]


def test_puzzles_get_harder_for_a_solver_and_the_rating_shows_once_it_is_settled():
    page, ratings = FakePage("#puzzle=verso-next&speed=instant"), []
    for tries in range(16):
        puzzle = on_show(page)
        assert on_show(page.reloaded()) == puzzle
        ratings.append(puzzle.rating)
        if puzzle.rating > 1100:
            answer(page, is_right=False)
            page.tap("Try again")
        answer(page)
        assert tries or "Your puzzle rating" not in page.text()
        page.tap("Next")
    assert ratings[0] < 700 and 900 < ratings[-1] < 1400
    page.visit("#puzzles=verso")
    rating = page.app.storage.attempts.rating("verso")
    assert rating.games == 16 and f"Your puzzle rating: {rating.rating}" in page.text()


def test_only_the_first_try_is_rated_and_seeing_the_answer_is_a_miss():
    page = FakePage("#puzzle=viceversi-200&speed=instant")
    before = page.app.storage.attempts.rating("viceversi").mean
    page.tap("Show the answer")
    page = page.reloaded()
    answer(page)
    after = page.app.storage.attempts.rating("viceversi")
    assert after.games == 1 and after.mean < before


def test_a_longer_win_is_played_out_against_the_best_defence_and_its_first_move_counts():
    puzzle = next(it for it in flipside.puzzles("viceversi") if it.plies == 5)
    page = FakePage(f"#puzzle=viceversi-{puzzle.number}&speed=instant")
    answer(page)
    for goal in ("Force a win within two moves.", "Win in one move."):
        page.settle()
        assert f"Correct. {goal}" in page.text() and "Solved" not in page.text()
        state = page.stage.match.state
        wins = prove(state.view(state.mover)).answers
        page.type_move(next(move for move in page.legal_moves() if move not in wins))
        page.settle()
        page.tap("Try again")
        assert page.stage.match.state == state
        page.type_move(wins[-1])
    assert "Solved" in page.text() and page.stage.match.winners == (puzzle.state().mover,)
    assert page.app.storage.attempts.rating("viceversi").games == 1
    assert page.app.storage.solved_puzzles("viceversi") == {puzzle.number}


def test_the_answer_to_a_later_move_can_be_shown_too():
    puzzle = next(it for it in flipside.puzzles("viceversi") if it.plies == 3)
    page = FakePage(f"#puzzle=viceversi-{puzzle.number}&speed=instant")
    answer(page)
    page.settle()
    page.tap("Show the answer")
    page.type_move(page.stage.suggestion)
    assert page.stage.match.winners == (puzzle.state().mover,)


def test_an_explanation_follows_the_language_and_its_line_is_not_played_again():
    page = FakePage("#puzzle=viceversi-1&speed=instant")
    answer(page)
    page.settle()
    why, shown = "It joins all your discs into one group, and wins.", page.stage.match
    with speaking_polish(page, {why: "Wygrywa."}):
        assert why not in page.text()
        page.settle()
        assert "Correct. Wygrywa." in page.text() and page.stage.match is shown


def test_a_theme_keeps_to_its_puzzles_and_leaves_the_colours_alone():
    page = FakePage("#puzzles=verso&theme=dark&theme=threes&speed=instant")
    assert page.app.link["theme"] == "dark"
    page.visit(fragment_of(parse("#puzzle=verso-next&theme=threes&speed=instant")))
    for _ in range(3):
        assert "threes" in on_show(page).themes and "Take the three" not in page.text()
        answer(page)
        page.tap("Next")
    page.tap("Menu")
    page.tap("All puzzles")
    assert "By theme" in page.text() and "#puzzles=verso&theme=threes" in hrefs(page)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("#puzzles=verso&theme=cramp", "no theme"),
        ("#course=verso&chapter=cramp", "no chapter"),
        ("#course=chess", "chess"),
    ],
)
def test_an_unknown_theme_or_chapter_is_named(link, words):
    assert words in FakePage(link).text()


@pytest.mark.parametrize("is_proved", [True, False])
def test_a_puzzle_says_when_its_answer_is_the_engines(is_proved):
    puzzle = next(it for it in flipside.puzzles("sunrise") if it.proved == is_proved)
    page = FakePage(f"#puzzle=sunrise-{puzzle.number}&speed=instant")
    answer(page, is_right=False)
    page.settle()
    assert ("not proved" in page.text()) != is_proved
    assert page.stage.scene().view.seat == puzzle.state().mover


@pytest.mark.parametrize("game", MANIFESTS)
def test_a_chapter_shows_its_idea_answers_wrong_moves_and_is_ticked_off(game):
    chapter = flipside.course(game)[0]
    page = FakePage(f"#course={game}&chapter=first&speed=instant")
    assert "Written by a model" in page.text() and not page.stage.can_move
    reason, look, rule, slip, limit, *_ = chapter.teaching
    for words in (reason, look, slip, "The engine gives", rule, limit):
        assert words in page.text() and (words == slip or page.having("data-over-spots"))
        page.tap("Next")
    for _code, (right, wrong, *_others) in chapter.positions[1:]:
        assert not page.app.storage.chapters.get(game)
        page = page.reloaded()
        seat, before = page.stage.match.state.mover, page.stage.match.steps
        page.type_move(wrong.steps[0])
        assert page.stage.match.steps[: len(before) + len(wrong.steps)] == before + wrong.steps
        assert chapter.teaching.slip in page.text() and page.stage.scene().view.seat == seat
        page.tap("Try again")
        page.type_move(right.steps[0])
        assert "Solved" in page.text() and page.stage.scene().view.seat == seat
        page.tap("Next")
    assert "Chapter done" in page.text()
    assert f"Next: {flipside.course(game)[1].title}" in page.text()
    assert not page.requests and not page.app.storage.studies.collection.ids()


def test_a_chapter_follows_the_language_and_keeps_its_place():
    chapter, page = flipside.course("viceversi")[0], FakePage("#course=viceversi&chapter=first")
    page.tap("Next")
    with speaking_polish(page, {chapter.teaching.look: "Strzałki.", chapter.title: "Kanapki"}):
        assert "Strzałki." in page.text() and page.title.startswith("Kanapki")


def test_the_tutorials_end_and_the_puzzles_lead_to_the_course():
    last = len(lesson_of("verso").pages)
    for link in (f"#learn=verso&page={last}", "#puzzles=verso"):
        assert "#course=verso" in hrefs(FakePage(link))


def test_learn_on_home_opens_the_tutorial_until_it_is_done_and_then_the_course():
    page = FakePage()
    assert page.find("Learn Verso").attributes["href"] == "#learn=verso"
    page.app.storage.note_learnt("verso")
    assert page.reloaded().find("Learn Verso").attributes["href"] == "#course=verso"


def test_the_analysis_board_shows_the_book_until_it_is_left():
    page = FakePage("#analyse=viceversi&speed=instant")
    page.settle()
    for _ in range(14):
        if not (book := page.having("class", "book-moves")):
            break
        assert "%" in book[0].text()
        page.tap(book[0].children[-1])
        page.settle()
    assert 3 <= page.stage.match.move_count < 14


@pytest.mark.parametrize("opening", [(), ("d4",), ("b6", "b7-d7")])
def test_the_book_the_engine_and_a_review_give_a_move_the_same_chances(opening):
    state = flipside.Match("viceversi", steps=opening).state
    view = state.view(state.mover)
    book, engine = dict(TUTOR.book(view)), flipside.analyse(view, effort=200)
    assert book and {it.move: it.value for it in engine[: len(book)]} == book
    assert all(judge(view, move, 200).value == book[move] for move in [*book][-2:])


def test_the_engine_gives_a_poor_opening_the_chances_that_the_book_leaves_it():
    start = flipside.start("viceversi")
    for move, value, _line in flipside.analyse(start.view(0), effort=200):
        (_reply, chances), *_rest = TUTOR.book(start.play(move).view(1))
        assert value == pytest.approx(1 - chances)


def test_small_slips_lead_to_the_chapter_of_the_largest_that_has_one(monkeypatch):
    def slip(view, move, effort):
        return flipside.analyse(view, effort=1)[0].move, 0.5, 0.465, 0

    monkeypatch.setattr("flipside.coach.weighing.weigh", slip)
    page = FakePage(f"#record={encode(played('viceversi'))}&view=replay&speed=instant")
    page.settle()
    assert page.having("data-review") and "small slips added up.Chapter: " in page.text()
    assert any(href.startswith("#course=viceversi&chapter=") for href in hrefs(page))


def test_a_hint_names_its_idea():
    puzzle = flipside.puzzles("viceversi")[0]
    page = FakePage(f"#puzzle=viceversi-{puzzle.number}&speed=instant")
    page.tap("Menu")
    page.tap("Play it out")
    page.tap("Hint")
    page.settle()
    assert any(f"The idea: {idea.name}." in page.text() for idea in ideas("viceversi"))


def test_a_mistake_leads_to_its_chapter_and_counts_once_as_a_habit(monkeypatch):
    monkeypatch.setattr(analysis, "EFFORT", 200)
    page = FakePage("#speed=instant")
    saved = page.app.library.create(played("verso"), ["human", "casual"])
    for _ in range(2):
        page.visit(f"#review={saved.id}&speed=instant")
        page.settle()
        assert any(href.startswith("#course=verso&chapter=") for href in hrefs(page))
        page.visit("#")
    (costs,) = page.app.storage.lapses.by_match("verso")
    page = FakePage("#library=statistics", page.store)
    assert f"#course=verso&chapter={max(costs, key=costs.get)}" in hrefs(page)
    assert "Review more games" in page.text()
