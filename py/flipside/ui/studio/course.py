"""A game's course: its chapters, with those already done ticked off."""

from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.core.words import quoted
from flipside.courses.chapter import Chapter, course
from flipside.markup import Node, h
from flipside.ui.kit.widgets import page_header
from flipside.ui.screens.learning import course_link, draw_way
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link, fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.studio.course_chapter import ChapterScreen
from flipside.ui.tables.parts import box_of

FIRST = "first"


def open_course(app: App, link: Link) -> Screen:
    game = find_game(link["course"].lower()).id
    chapters = {chapter.id: chapter for chapter in course(game)}
    if not chapters:
        raise Refusal(_("This game has no course."))
    if "chapter" not in link:
        return CourseScreen(app, game)
    id = link["chapter"].lower()
    if (chapter := chapters.get(next(iter(chapters)) if id == FIRST else id)) is None:
        raise Refusal(_("There is no chapter {name}.", name=quoted(link["chapter"])))
    pages = [str(number) for number in range(1, len(chapter.positions) + 1)]
    return ChapterScreen(
        app, chapter, pages.index(link["page"]) if link.get("page") in pages else 0
    )


class CourseScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, game

    @property
    def title(self) -> str:
        return _("{game} course", game=box_of(self._game).title)

    def draw(self) -> Node:
        game, storage = self._game, self._app.storage
        chapters, done = course(game), storage.chapters.get(game) or {}
        waiting = [chapter for chapter in chapters if chapter.id not in done]
        tutorial: Link = {"learn": game}
        if not (done or storage.has_learnt(game) or storage.results.of_game(game)):
            label, onward = _("Learn the rules first"), tutorial
        elif waiting:
            label = _("Next: {chapter}", chapter=waiting[0].title)
            onward = course_link(game, waiting[0].id)
        else:
            label, onward = _("Next puzzle"), {"puzzle": f"{game}-next"}
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "div.box.stack",
                h("div.banner", box_of(game).cover(), aria_hidden=True),
                h("p", _("One idea in each chapter, the most valuable first.")),
                h("a.button.primary", label, href=fragment_of(onward)),
            ),
            h(
                "div.ways",
                [self._draw_chapter(chapter, chapter.id in done) for chapter in chapters],
            ),
            h(
                "div.ways",
                onward != tutorial and draw_way("rules", _("Tutorial"), "", tutorial),
                draw_way("puzzle", _("Puzzles"), "", {"puzzles": game}),
            ),
            h("p.small", _("A model wrote this course. The engine has checked every position.")),
            data_theme_of=game,
        )

    def _draw_chapter(self, chapter: Chapter, is_done: bool) -> Node:
        detail = _("Chapter done") if is_done else ""
        link = course_link(self._game, chapter.id)
        return draw_way("check" if is_done else "learn", chapter.title, detail, link)
