"""The box: Horus by day and Seth by night, face to face."""

from flipside.art.emblems import EMBLEMS, GOLD, INK, IVORY, PLUM, RED
from flipside.art.printing import printed
from flipside.art.shape import Shape
from flipside.core.language import N_
from flipside.markup import Node, h
from flipside.ui.tables.contract import Box, cover_picture

SCENERY = (
    Shape("#f0a04b", "M0 0h160v160H0z"),
    Shape(INK, "M160 0h160v160H160z"),
    Shape("#f5bb62", "M160-30a110 110 0 0 0 0 220z"),
    Shape("#35295c", "M160-30a110 110 0 0 1 0 220z"),
    Shape("#fbdc94", "M160 8a72 72 0 0 0 0 144z"),
    Shape("#9c8fd0", "M160 8a72 72 0 0 1 0 144z"),
    Shape(RED, "M160 16a15 15 0 0 0 0 30z"),
    Shape(IVORY, "M160 16a15 15 0 0 1 0 30z"),
    Shape(IVORY, "".join(
        f"M{x} {y}l2 3-2 3-2-3z" for x, y in ((226, 14), (252, 44), (276, 18), (300, 56), (262, 66))
    )),
    Shape(GOLD, "M-6 124l44-50 44 50z"),
    Shape(RED, "M38 74l44 50H50z"),
    Shape("#7563ad", "M238 124l44-50 44 50z"),
    Shape(PLUM, "M282 74l44 50h-32z"),
)  # fmt: skip
RIVER = (
    Shape("#17877f", "M0 124h160v36H0z"),
    Shape("#27539f", "M160 124h160v36H160z"),
    Shape(IVORY, "M0 145" + "l8-6 8 6" * 20, 1.6),
)


def _god(name: str, x: int) -> Node:
    # The first shape is the halo, for which the sky stands in.
    shapes = EMBLEMS[name][1][1:]
    return h("g", printed(shapes), transform=f"translate({x} 38)scale(1.8)")


def cover() -> Node:
    return cover_picture(
        printed(SCENERY),
        _god("horus", 74),
        _god("seth", 160),
        printed(RIVER),
    )


BOX = Box(
    title="Sunrise Sunset",
    tagline=N_("Bluff your way across three lanes, by day and night."),
    players=N_("2 players · 10 min"),
    credit=N_("Sunrise Sunset is by Tomoki Motohashi, published by Perro Loko Games."),
    score_name=N_("Damage dealt"),
    cover=cover,
)
