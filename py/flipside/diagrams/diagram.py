"""A view as one self-contained SVG, with arrows, rings and its own description."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Self

from flipside.core.contract import CHANCE, View
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.starting import find_game
from flipside.core.words import listed, quoted, sentences
from flipside.diagrams.artist import artist_for
from flipside.diagrams.pointers import CASING, INK, Pointers, pointers
from flipside.diagrams.svg import SANS, path
from flipside.markup import Child, h

NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
WIDTH = 480
"""In pixels, as a post shows it. A table for more than two is half as wide again."""


class Diagram(str):
    """The SVG's text. `alt` says in words what it shows."""

    alt: str
    width: int
    height: int

    def __new__(cls, svg: str, alt: str = "", width: int = 0, height: int = 0) -> Self:
        made = super().__new__(cls, svg)
        made.alt, made.width, made.height = alt, width, height
        return made

    @property
    def data_url(self) -> str:
        return f"data:image/svg+xml;base64,{b64encode(self.encode()).decode()}"

    def _repr_svg_(self) -> str:
        return str(self)


def diagram(
    view: View,
    *,
    arrows: Iterable[tuple[str, str]] = (),
    rings: Iterable[str] = (),
    names: Sequence[str] = (),
    title: str = "",
) -> Diagram:
    """What the view's seat can see. `arrows` and `rings` name spots: see docs/studies.md."""
    if not isinstance(view, View):
        raise ValueError("A diagram shows one seat's view: pass state.view(seat).")
    artist, names = artist_for(view.game), seat_names(view.game, len(view.scores), names)
    drawing = artist.draw(view, names)
    arrows = [(checked_spot(view.game, a), checked_spot(view.game, b)) for a, b in arrows]
    rings = [checked_spot(view.game, spot) for spot in rings]
    # A spot that is not on show may be a card in another seat's hand, so it is not told either.
    arrows = [arrow for arrow in arrows if drawing.spots.keys() >= set(arrow)]
    rings = [spot for spot in rings if spot in drawing.spots]
    title = title or find_game(view.game).title
    alt = sentences(
        [
            _("A position in {game}.", game=find_game(view.game).title),
            turn_words(view, names),
            *artist.describe(view, names),
            *pointer_words(view.game, arrows, rings, names),
        ]
    )
    width = WIDTH if len(names) <= 2 else WIDTH * 3 // 2
    height = round(width * drawing.height / drawing.width)
    svg = h(
        "svg",
        h("title", title),
        h("desc", alt),
        drawing.shapes,
        _drawn(pointers(arrows, rings, drawing.spots)),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {drawing.width} {drawing.height}",
        width=width,
        height=height,
        role="img",
        font_family=SANS,
        font_weight=700,
        text_anchor="middle",
        stroke_linejoin="round",
    )
    return Diagram(NOT_IN_XML.sub("\ufffd", svg.html()), alt, width, height)


def seat_names(game: str, players: int, names: Sequence[str] = ()) -> list[str]:
    """A name for every seat: the one given, or else the rules' own."""
    usual = find_game(game).seat_titles or [
        _("Player {number}", number=seat + 1) for seat in range(players)
    ]
    return [
        names[seat] if seat < len(names) and names[seat] else usual[seat] for seat in range(players)
    ]


def checked_spot(game: str, spot: str) -> str:
    if not isinstance(spot, str) or not re.fullmatch(artist_for(game).spot_pattern, spot.lower()):
        raise Refusal(_("There is no place {name} on this table.", name=quoted(spot)))
    return spot.lower()


def turn_words(view: View, names: Sequence[str]) -> str:
    if view.mover is not None:
        return "" if view.mover == CHANCE else _("{name} to move.", name=names[view.mover])
    if len(names) == 1:
        return _("The game is over.")
    if not view.winners:
        return _("It is a draw.")
    return _("Won by {names}.", names=listed([names[seat] for seat in view.winners]))


def pointer_words(
    game: str, arrows: Iterable[tuple[str, str]], rings: Sequence[str], names: Sequence[str]
) -> list[str]:
    def name(spot: str) -> str:
        return artist_for(game).spot_name(spot, names)

    words = [_("Arrow from {start} to {end}.", start=name(a), end=name(b)) for a, b in arrows]
    if rings:
        words.append(_("Ringed: {places}.", places=listed([name(spot) for spot in rings])))
    return words


def _drawn(marks: Pointers) -> Child:
    return [
        marks.rings and path(marks.rings, "none", stroke=CASING, stroke_width=marks.weight * 1.5),
        marks.rings and path(marks.rings, "none", stroke=INK, stroke_width=marks.weight),
        marks.arrows and path(marks.arrows, INK, stroke=CASING, stroke_width=marks.weight / 3),
    ]
