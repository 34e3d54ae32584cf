"""ViceVersi's board, with its discs run together into groups."""

from collections.abc import Sequence

from flipside.art.discs import SIDE, centre, merged
from flipside.core.language import _, ngettext
from flipside.diagrams.artist import Area, Artist, Drawing
from flipside.diagrams.svg import at, label, panel, path, shortened
from flipside.games.viceversi.aids import group_counts
from flipside.games.viceversi.board import COLOUR_NAMES
from flipside.games.viceversi.notation import SQUARE_NAMES, square_names
from flipside.games.viceversi.state import ViceVersiView
from flipside.markup import Child, h

RIM, CLOTH, SHADOW, LETTERING, GOLD = "#5c2036", "#b5566b", "#8c3b51", "#efc6cf", "#f2b441"
FACES, EDGES, DIMPLES = ("#fbf3e2", "#28232f"), ("#cdb79f", "#0e0b12"), ("#f2e7d1", "#3b3446")
MARGIN, FIELD, PLATE = 44, 8 * SIDE, 64


class ViceVersiArtist(Artist[ViceVersiView]):
    spot_pattern = "[a-h][1-8]"

    def draw(self, view: ViceVersiView, names: Sequence[str]) -> Drawing:
        width, top = FIELD + 2 * MARGIN, PLATE + 36
        height = top + FIELD + MARGIN + 6
        shapes: Child = [
            panel(0, 0, width, height, RIM, 36),
            [_plate(view, seat, names[seat]) for seat in (0, 1)],
            at(
                MARGIN, top, panel(-4, -4, FIELD + 8, FIELD + 12, CLOTH, 20), _discs(view), _edges()
            ),
        ]
        spots = {}
        for square in SQUARE_NAMES:
            x, y = centre(square)
            spots[square] = Area(MARGIN + x - 46, top + y - 46, 92, 92)
        return Drawing(width, height, shapes, spots)

    def describe(self, view: ViceVersiView, names: Sequence[str]) -> list[str]:
        return [
            ngettext(
                "{name}, in {n} group: {squares}.",
                "{name}, in {n} groups: {squares}.",
                count,
                name=_(COLOUR_NAMES[seat]),
                squares=" ".join(sorted(_squares(view, seat))),
            )
            for seat, count in enumerate(group_counts(view))
        ]


def _squares(view: ViceVersiView, seat: int) -> frozenset[str]:
    return frozenset(square_names(view.position.discs(seat)))


def _discs(view: ViceVersiView) -> Child:
    sides = [_squares(view, seat) for seat in (0, 1)]
    # An id names its discs, since a notebook shows many diagrams in one document.
    ids = [f"discs-{view.position.discs(seat):x}" for seat in (0, 1)]
    return [
        h("defs", (h("path", id=ids[seat], d=merged(sides[seat])) for seat in (0, 1))),
        (
            h("use", href=f"#{ids[seat]}", y=drop, fill=inks[seat])
            for drop, inks in ((11, (SHADOW, SHADOW)), (6, EDGES), (0, FACES))
            for seat in (0, 1)
        ),
        [_dimples(side, DIMPLES[seat]) for seat, side in enumerate(sides)],
    ]


def _dimples(squares: frozenset[str], ink: str) -> Child:
    """Round ends of lines with no length, which take a quarter of the text that circles do."""
    dots = "".join("M{} {}h0".format(*centre(square)) for square in sorted(squares))
    return path(dots, "none", stroke=ink, stroke_width=50, stroke_linecap="round")


def _edges() -> Child:
    files = (h("text", file, x=centre(f"{file}1")[0], y=838) for file in "abcdefgh")
    ranks = (h("text", rank, x=-24, y=centre(f"a{rank}")[1] + 10) for rank in "12345678")
    return h("g", files, ranks, font_size=28, fill=LETTERING)


def _plate(view: ViceVersiView, seat: int, name: str) -> Child:
    width, ink, count = FIELD / 2 - 6, FACES[1 - seat], group_counts(view)[seat]
    is_marked = view.mover == seat or seat in view.winners
    sign = "M18 19l22 13-22 13z" if view.mover == seat else "M16 44V21l8 7 6-11 6 11 8-7v23z"
    groups = ngettext("{n} group", "{n} groups", count)
    return at(
        MARGIN - 4 + seat * (width + 20),
        16,
        panel(0, 0, width, PLATE, FACES[seat], 18),
        path(sign, GOLD if seat else "#a53452") if is_marked else None,
        label(54 if is_marked else 22, 43, shortened(name, 10), 30, ink, "start"),
        label(width - 18, 42, groups, 25, ink, "end", font_weight="400"),
    )


ARTIST = ViceVersiArtist()
