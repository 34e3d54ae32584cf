"""A game's puzzles: the next at the solver's rating, and the list by theme."""

from collections.abc import Sequence

from flipside.coach.idea import idea_named
from flipside.coach.puzzle import Puzzle, next_puzzle, puzzles, theme_names
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.core.words import quoted
from flipside.markup import Child, Node, h
from flipside.ui.kit.icons import icon
from flipside.ui.kit.widgets import page_header
from flipside.ui.screens.learning import course_link, draw_practice, draw_way
from flipside.ui.shell.app import App
from flipside.ui.shell.links import PUZZLE_THEME, Link, fragment_of
from flipside.ui.shell.screen import Screen
from flipside.ui.tables.parts import box_of

NEXT = "next"


def link_to(game: str, number: int | str, theme: str = "") -> Link:
    return _within(theme, {"puzzle": f"{game}-{number}"})


def list_link(game: str, theme: str = "") -> Link:
    return _within(theme, {"puzzles": game})


def _within(theme: str, link: Link) -> Link:
    return {**link, PUZZLE_THEME: theme} if theme else link


def theme_in(link: Link, game: str) -> str:
    theme = link.get(PUZZLE_THEME, "").lower()
    if theme and theme not in theme_names(game):
        raise Refusal(_("There is no theme {name}.", name=quoted(theme)))
    return theme


def of_theme(game: str, theme: str) -> list[Puzzle]:
    found = [puzzle for puzzle in puzzles(game) if not theme or theme in puzzle.themes]
    if not found:
        raise Refusal(_("There are no such puzzles yet."))
    return found


def next_for(app: App, game: str, theme: str, after: int = 0) -> Puzzle:
    """A new one if there is any, and then one that was missed, at the solver's rating."""
    storage = app.storage
    rating, tried = storage.attempts.rating(game).rating, storage.attempts.numbers(game)
    return next_puzzle(of_theme(game, theme), rating, {after}, storage.solved_puzzles(game), tried)


def rating_words(app: App, game: str) -> str:
    """Nothing while it is provisional."""
    own = app.storage.attempts.rating(game)
    return "" if own.is_provisional else _("Your puzzle rating: {rating}", rating=own.rating)


class PuzzlesScreen(Screen):
    def __init__(self, app: App, link: Link) -> None:
        self.app = app
        self._game = find_game(link["puzzles"].lower()).id
        self._theme = theme_in(link, self._game)
        self._puzzles = of_theme(self._game, self._theme)

    @property
    def title(self) -> str:
        if self._theme:
            return theme_names(self._game)[self._theme]
        return _("{game} puzzles", game=box_of(self._game).title)

    def draw(self) -> Node:
        game, solved = self._game, self.app.storage.solved_puzzles(self._game)
        onward = fragment_of(link_to(game, NEXT, self._theme))
        return h(
            "main.page.narrow",
            page_header(self.title),
            h(
                "div.box.stack",
                h("div.banner", box_of(game).cover(), aria_hidden=True),
                h("p", rating_words(self.app, game) or _("Each puzzle is picked to fit you.")),
                h("a.button.primary", _("Next puzzle"), href=onward),
            ),
            self._draw_theme(solved) if self._theme else self._draw_themes(solved),
            data_theme_of=game,
        )

    def _draw_themes(self, solved: set[int]) -> Child:
        game = self._game
        themes = [
            draw_way("puzzle", name, _progress(listed, solved), list_link(game, theme))
            for theme, name in theme_names(game).items()
            if (listed := [puzzle for puzzle in self._puzzles if theme in puzzle.themes])
        ]
        course = draw_way("learn", _("Course"), "", course_link(game))
        return (
            h("div.ways", draw_practice(self.app, game), course),
            h("h2.overline", _("By theme")),
            h("div.ways", themes),
        )

    def _draw_theme(self, solved: set[int]) -> Child:
        game, listed = self._game, sorted(self._puzzles, key=lambda puzzle: puzzle.rating)
        chapter = draw_way("learn", _("Read the chapter"), "", course_link(game, self._theme))
        return (
            h(
                "div.ways",
                chapter if idea_named(game, self._theme) else None,
                draw_way("puzzle", _("All puzzles"), "", list_link(game)),
            ),
            h("h2.overline", _progress(listed, solved)),
            h("div.puzzle-grid", (self._draw_number(it.number, solved) for it in listed)),
        )

    def _draw_number(self, number: int, solved: set[int]) -> Node:
        is_solved = number in solved
        return h(
            "a.button",
            number,
            is_solved and icon("check"),
            classes=[is_solved and "primary"],
            href=fragment_of(link_to(self._game, number, self._theme)),
            aria_label=_("Puzzle {number}, solved", number=number)
            if is_solved
            else _("Puzzle {number}", number=number),
        )


def _progress(listed: Sequence[Puzzle], solved: set[int]) -> str:
    done = sum(puzzle.number in solved for puzzle in listed)
    return _("{solved} of {all} solved", solved=done, all=len(listed))
