"""The ways between a game's course, its puzzles and the player's own mistakes."""

from flipside.core.language import _, ngettext
from flipside.manifests import MANIFESTS
from flipside.markup import Node, h
from flipside.ui.kit.icons import icon
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link, fragment_of
from flipside.ui.tables.parts import box_of

PRACTICE = "practice"


def course_link(game: str, chapter: str = "") -> Link:
    return {"course": game, "chapter": chapter} if chapter else {"course": game}


def practice_link(game: str) -> Link:
    return {"puzzle": f"{game}-{PRACTICE}"}


def draw_way(glyph: str, title: str, detail: str, link: Link, game: str | None = None) -> Node:
    return h(
        "a.way",
        icon(glyph),
        h("span", h("b", title), detail and (" ", h("small", detail))),
        icon("next"),
        href=fragment_of(link),
        data_theme_of=game,
    )


def draw_practice(app: App, game: str) -> Node | None:
    """The way to the player's own mistakes, while any are waiting."""
    waiting = len(app.storage.practice.waiting(game)) if app.embed is None else 0
    words = ngettext("{n} mistake to practise", "{n} mistakes to practise", waiting)
    return (
        draw_way("again", words, box_of(game).title, practice_link(game), game) if waiting else None
    )


def draw_course_offer(app: App, game: str) -> Node | None:
    if app.embed is not None or not MANIFESTS[game].course:
        return None
    return h(
        "a.lesson-footer",
        _("Or learn to play well: the course"),
        href=fragment_of(course_link(game)),
    )
