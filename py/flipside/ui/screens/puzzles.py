"""A game's puzzles, with those already solved ticked off."""

from flipside.coach.puzzle import puzzles
from flipside.core.language import _, ngettext
from flipside.core.starting import find_game
from flipside.ui.kit.icons import icon
from flipside.ui.kit.markup import Node, h
from flipside.ui.kit.widgets import page_header
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link, fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of

PRACTICE = "practice"


def link_to(game: str, number: int) -> Link:
    return {"puzzle": f"{game}-{number}"}


def practice_link(game: str) -> Link:
    return {"puzzle": f"{game}-{PRACTICE}"}


def draw_practice(app: App, game: str) -> Node | None:
    """The way to the player's own mistakes, while any are waiting."""
    waiting = len(app.storage.practice.waiting(game)) if app.embed is None else 0
    if not waiting:
        return None
    words = ngettext("{n} mistake to practise", "{n} mistakes to practise", waiting)
    return h(
        "a.practice-link",
        icon("again"),
        h("span", h("b", words), " ", h("small", box_of(game).title)),
        icon("next"),
        href=fragment_of(practice_link(game)),
        data_theme_of=game,
    )


class PuzzlesScreen(Screen):
    def __init__(self, app: App, game: str) -> None:
        self.app = app
        self._game = find_game(game).id

    @property
    def title(self) -> str:
        return _("{game} puzzles", game=box_of(self._game).title)

    def draw(self) -> Node:
        solved = self.app.storage.solved_puzzles(self._game)
        numbers = [puzzle.number for puzzle in puzzles(self._game)]
        unsolved = [number for number in numbers if number not in solved]
        done = len(numbers) - len(unsolved)
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "div.box.stack",
                h("div.banner", box_of(self._game).cover(), aria_hidden=True),
                h(
                    "p",
                    _("{solved} of {all} solved. Easiest first.", solved=done, all=len(numbers)),
                ),
                h("progress", value=done, max=len(numbers), aria_label=_("Puzzles solved")),
                [
                    h("a.button.primary", _("Solve puzzle {number}", number=n), href=self._href(n))
                    for n in unsolved[:1]
                ],
            ),
            draw_practice(self.app, self._game),
            h("div.puzzle-grid", (self._draw_number(n, n in solved) for n in numbers)),
            data_theme_of=self._game,
        )

    def _href(self, number: int) -> str:
        return fragment_of(link_to(self._game, number))

    def _draw_number(self, number: int, is_solved: bool) -> Node:
        return h(
            "a.button",
            number,
            is_solved and icon("check"),
            classes=[is_solved and "primary"],
            href=self._href(number),
            aria_label=_("Puzzle {number}, solved", number=number)
            if is_solved
            else _("Puzzle {number}", number=number),
        )
