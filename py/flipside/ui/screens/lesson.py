"""A tutorial, played on the real table with the real rules and a scripted deal."""

from functools import partial

from flipside.core.errors import IllegalMove
from flipside.core.language import _, pgettext
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.core.words import Names
from flipside.markup import Node, h
from flipside.ui.kit.widgets import button, icon_button
from flipside.ui.play.frame import Frame, draw_frame
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import against_computers
from flipside.ui.screens.learning import draw_course_offer
from flipside.ui.shell.app import App
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.contract import LessonPage
from flipside.ui.tables.parts import lesson_of


class LessonScreen(Screen):
    game: str

    def __init__(self, app: App, game: str, page: str) -> None:
        self._app, self.game = app, find_game(game).id
        self._lesson = lesson = lesson_of(game)
        numbers = [str(index + 1) for index in range(len(lesson.pages))]
        self._index = numbers.index(page) if page in numbers else 0
        self._is_turning = False
        """The page has been done, and its consequences are playing out."""
        seats = against_computers(lesson.seat, lesson.players)
        sight = Sight(self._match_at(self._index), seats)
        self.stage = Stage(app, sight, self._names, self._at_rest)
        # The lesson's words point at the aids, so they are on whatever the settings say.
        self.stage.always_aids = True
        self._set_task()

    @property
    def title(self) -> str:
        return self.stage.match.game.title

    @property
    def page(self) -> LessonPage:
        return self._lesson.pages[self._index]

    @property
    def _is_last(self) -> bool:
        return self._index == len(self._lesson.pages) - 1

    def draw(self) -> Node:
        status = ""
        if self.stage.playback.is_at_rest and not self.page.move and not self.stage.match.is_over:
            status = _("Tutorial finished") if self._is_last else _("Read on, then press Next")
        back = icon_button("undo", _("Previous page"), self._back if self._index else None)
        link = {"learn": self.game}
        frame = Frame(self.title, lambda: link, status=status, tools=back, panel=self._draw_page())
        return draw_frame(self.stage, frame)

    def _draw_page(self) -> Node:
        count = len(self._lesson.pages)
        play = partial(self._app.go, {"game": self.game, "seats": "human,matched"}, replace=True)
        return h(
            "section.lesson",
            h("progress", value=self._index + 1, max=count, aria_label=_("Tutorial progress")),
            h("div.lesson-text", h("p", _(self.page.text), key=self._index), aria_live="polite"),
            button(_("Play"), play, kind="primary")
            if self._is_last
            else not self.page.move and button(_("Next"), self._next, kind="primary"),
            self._is_last and draw_course_offer(self._app, self.game),
            aria_label=_("Tutorial"),
        )

    def _names(self) -> Names:
        lesson, you = self._lesson, pgettext("the reader's seat", "You")
        names = (you if seat == lesson.seat else _("Coach") for seat in range(lesson.players))
        return Names(names, lesson.seat)

    def _try_move(self, step: str) -> None:
        self.stage.match.state.play(step)
        if step != self.page.move:
            self.stage.table.cancel()
            raise IllegalMove(_("That is allowed in a real game. For now, try the marked move."))
        self._turn_page()

    def _next(self) -> None:
        if not self._app.taps.is_holding:
            self._app.hold_taps()
            if self._is_turning:
                self.stage.playback.skip()
            else:
                self._turn_page()

    def _turn_page(self) -> None:
        self._is_turning, self.stage.on_move = True, None
        self.stage.load(self._match_at(self._index + 1))
        self.stage.playback.run()

    def _at_rest(self) -> None:
        if self._is_turning:
            self._open_page(self._index + 1)
            if self._is_last:
                self._app.storage.note_learnt(self.game)

    def _back(self) -> None:
        index = self._index - (not self._is_turning)
        self.stage.load(self._match_at(index))
        self.stage.playback.jump()
        self._open_page(index)

    def _open_page(self, index: int) -> None:
        self._index, self._is_turning = index, False
        self._app.rename({"learn": self.game, "page": str(index + 1)})
        self._set_task()

    def _set_task(self) -> None:
        self.stage.suggestion = self.page.move
        self.stage.on_move = self._try_move if self.page.move else None

    def _match_at(self, index: int) -> Match:
        steps = list(self._lesson.opening)
        for page in self._lesson.pages[:index]:
            steps += filter(None, (page.move, *page.then))
        return Match(self.game, self._lesson.players, seed=0, steps=steps)
