"""The artwork that the table and its rules share."""

from flipside.art.panoramas import CREAM, panorama
from flipside.art.printing import printed
from flipside.art.shape import Shape, disc
from flipside.games.verso.cards import COLOUR_NAMES
from flipside.markup import Node, h


def backgrounds() -> dict[str, Node]:
    """As a symbol, a whole panorama would be copied into each of a hundred cards."""
    return {
        f".vs-face.vs-{colour}, .vs-{colour} > .vs-panorama": h(
            "svg", printed(panorama(colour)), viewBox="0 0 420 80", stroke_linecap="round"
        )
        for colour in COLOUR_NAMES
    }


def symbols() -> list[Node]:
    return [
        h("path", id="vs-turn", d="M5 13a7 7 0 0 1 12.5-5M19 3v6h-6M19 14a7 7 0 0 1-11 4"),
        h("g", printed(_gull()), id="vs-rival"),
        h("g", printed(_boat()), id="vs-boat"),
        h("g", printed(_buoy()), id="vs-buoy"),
        h("g", printed(_lighthouse()), id="vs-lighthouse"),
    ]


# The solo game's emblems are 40 by 40.


def _boat() -> list[Shape]:
    return [Shape(CREAM, "M20 3v26H6zM22 10l11 19H22z"), Shape("#a5321f", "M5 31h30l-6 9H11z")]


def _buoy() -> list[Shape]:
    return [Shape("#17384a", "M19 13h2v20h3l2 7H14l2-7h3z"), Shape(CREAM, "M21 13l11 4-11 5z")]


def _lighthouse() -> list[Shape]:
    return [
        Shape(CREAM, "M15 36l2-28h6l2 28z"),
        Shape("#a5321f", "M15 9l5-8 5 8zM16.4 15h7.2l.4 5h-8zM15.7 25h8.6l.4 5h-9.4z"),
        Shape("#2a7549", "M2 40l11-6h14l13 3v3z"),
    ]


def _gull() -> list[Shape]:
    return [
        disc("#17384a", 20, 20, 20),
        Shape(CREAM, "M7 35c3-6 1-11 3-18 3-10 17-9 18 1 0 8-3 12 1 20a20 20 0 0 1-22-3"),
        Shape("#f7a142", "M26 17l9 2q3 1 2 5l-3-2-8 1z"),
        disc("#17384a", 21, 17, 1.7),
        Shape("#17384a", "M17 12l8 3-.5 1.2-8-3z"),
    ]
