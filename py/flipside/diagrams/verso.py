"""Verso's table: the pile, and a mat of three rows for each seat."""

from collections.abc import Iterable, Sequence

from flipside.art.panoramas import CREAM, panorama
from flipside.art.printing import printed
from flipside.core.language import _, ngettext
from flipside.core.words import listed
from flipside.diagrams.artist import Area, Artist, Drawing
from flipside.diagrams.svg import at, label, panel, path, shortened
from flipside.games.verso.cards import COLOUR_LETTERS, COLOURS, JOKER, ORANGE, Face
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import VersoTableau
from flipside.markup import Child, h

SAND, MAT, INK, SEA, ACCENT = "#e9dcbc", "#fffcf0", "#17303f", "#17384a", "#0b6583"
SCENES = ("blue", "green", "orange")
PALE = ("#dcebf3", "#e0efd6", "#fde6cf")
BADGES = ("M4 4h28v15a14 13 0 0 1-28 0z", "M18 2l14 10v20H4V12z", "M18 3a15 15 0 1 0 .01 0z")
"""A hull, a peak and a sun, so that a colour is also told by its shape."""
STAR = "M18 7l3.2 7.5 8 .7-6 5.3 1.8 8-7-4.3-7 4.3 1.8-8-6-5.3 8-.7z"
VALUES = range(1, JOKER + 1)
CARD, PITCH, GAP, HEAD, DOCK = 60, 64, 12, 44, 112
MAT_WIDTH, MAT_HEIGHT = len(VALUES) * PITCH + 12, HEAD + 3 * PITCH + 4


class VersoArtist(Artist[VersoView]):
    spot_pattern = "pile|[0-5]:[bgo][1-6j]"

    def draw(self, view: VersoView, names: Sequence[str]) -> Drawing:
        table = view.table
        columns = 1 if table.players <= 2 else 2
        width = GAP + columns * (MAT_WIDTH + GAP)
        dock = GAP + -(-table.players // columns) * (MAT_HEIGHT + GAP)
        shapes: list[Child] = [_scenery(), panel(0, 0, width, dock + DOCK + GAP, SAND, 20)]
        spots = {"pile": Area(GAP + 11, dock + 11, 90, 90)}
        # As at the table, the view's own mat lies nearest the pile.
        for place in range(table.players):
            seat = (view.seat + 1 + place) % table.players
            row, column = divmod(place, columns)
            x, y = GAP + column * (MAT_WIDTH + GAP), GAP + row * (MAT_HEIGHT + GAP)
            shapes.append(at(x, y, _mat(table, seat, names[seat])))
            for face in _places():
                left, top = _corner(face)
                spot = f"{seat}:{COLOUR_LETTERS[face.colour]}{face.symbol}".lower()
                spots[spot] = Area(x + left - 3, y + top - 3, CARD + 6, CARD + 6)
        shapes.append(at(GAP, dock, _dock(table, width - 2 * GAP)))
        return Drawing(width, dock + DOCK + GAP, shapes, spots)

    def describe(self, view: VersoView, names: Sequence[str]) -> list[str]:
        table = view.table
        words = [ngettext("{n} card is left.", "{n} cards are left.", table.pile)]
        if table.top:
            words.append(_("On the pile: {card}.", card=face_words(table.top.face)))
        for name, score, rows in zip(names, table.scores, table.rows, strict=True):
            cards = [face_words(card.face) for row in rows for card in row]
            words.append(
                ngettext("{name} has {n} point.", "{name} has {n} points.", score, name=name)
            )
            if cards:
                words.append(_("Cards: {cards}.", cards=listed(cards)))
        return words

    def spot_name(self, spot: str, names: Sequence[str]) -> str:
        if spot == "pile":
            return _("the pile")
        value = JOKER if spot[3] == "j" else int(spot[3])
        face = Face(COLOUR_LETTERS.index(spot[2].upper()), value, 0)
        return f"{face.name} ({names[int(spot[0])]})"


def face_words(face: Face) -> str:
    return ngettext("{card} ({n} point)", "{card} ({n} points)", face.points, card=face.name)


def _places() -> Iterable[Face]:
    return (Face(colour, value, 0) for colour in COLOURS for value in VALUES)


def _corner(face: Face) -> tuple[int, int]:
    return 8 + (face.value - 1) * PITCH, HEAD + (ORANGE - face.colour) * PITCH


def _scenery() -> Child:
    return h(
        "defs",
        h("clipPath", panel(0, 0, CARD, CARD, MAT, 6), id="verso-card"),
        (
            h("g", printed(panorama(scene)), id=f"verso-{scene}", stroke_linecap="round")
            for scene in SCENES
        ),
    )


def _mat(table: VersoTableau, seat: int, name: str) -> Child:
    is_moving = table.mover == seat
    held = [card.face for row in table.rows[seat] for card in row]
    taken = {face._replace(points=0) for face in held}
    return [
        panel(
            0,
            0,
            MAT_WIDTH,
            MAT_HEIGHT,
            MAT,
            14,
            stroke=ACCENT if is_moving else "#d5c7a3",
            stroke_width=3,
        ),
        path("M14 14l14 9-14 9z", ACCENT) if is_moving else None,
        label(36 if is_moving else 14, 30, shortened(name, 24), 20, INK, "start"),
        label(MAT_WIDTH - 14, 32, table.scores[seat], 26, INK, "end"),
        [at(*_corner(face), _empty(face)) for face in _places() if face not in taken],
        [at(*_corner(face), _card(face)) for face in held],
    ]


def _empty(face: Face) -> Child:
    faint = "#8d9496"
    sign = (
        at(12, 12, path(STAR, faint))
        if face.value == JOKER
        else label(30, 37, face.value, 19, faint)
    )
    return panel(0, 0, CARD, CARD, PALE[face.colour], 6), sign


def _card(face: Face) -> Child:
    """Its stretch of the panorama, under its value and a pip for each point."""
    scene = h("use", href=f"#verso-{SCENES[face.colour]}", x=CARD * (1 - face.value), y=-20)
    pill, pip = (INK, "#ffd968") if face.points > 1 else (CREAM, INK)
    return [
        h("g", scene, clip_path="url(#verso-card)"),
        path(BADGES[face.colour], CREAM),
        path(STAR, INK) if face.value == JOKER else label(18, 27, face.value, 23, INK),
        panel(3, 45, 3 + 9 * face.points, 12, pill, 6),
        [h("circle", cx=9 + 9 * n, cy=51, r=3.5, fill=pip) for n in range(face.points)],
    ]


def _dock(table: VersoTableau, width: int) -> Child:
    top = at(14, 14, _card(table.top.face), scale=1.4) if table.top else None
    left = ngettext("{n} card left", "{n} cards left", table.pile)
    discards: Child = None
    if table.discards:
        card, whose = table.discards[-1], _("Discards")
        if table.solo and table.pile and not table.rival_waits:
            # Only a card that the rival's made the player flip can lie on top of it.
            card = next(card for card in reversed(table.discards) if card.back is None)
            whose = _("Rival’s card")
        discards = [
            at(width - 74, 26, _card(card.face)),
            label(width - 84, 62, whose, 15, "#b9d2dc", "end", font_weight="400"),
        ]
    return [
        panel(0, 0, width, DOCK, SEA, 14),
        top or panel(14, 14, 84, 84, "#244b60", 8),
        label(114, 63, left, 19, CREAM, "start"),
        discards,
    ]


ARTIST = VersoArtist()
