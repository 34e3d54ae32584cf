"""The artwork that the table and its rules share."""

from flipside.art.emblems import CARD_BACK, EMBLEMS, IVORY
from flipside.art.printing import printed
from flipside.art.shape import Shape
from flipside.markup import Child, Node, h

# Line drawings on a 24-unit grid, in the colour of the text around them.
SIGNS = {
    "hidden": "M3 9q9 10 18 0M12 14v5M6 13l-3 4M18 13l3 4",
    "reveal": "M2 12q10-13 20 0-10 13-20 0zM12 11a1 1 0 1 0 .1 0",
    "silence": "M12 3a9 9 0 1 0 .1 0M6 6l12 12",
    "replace": "M5 5l14 14M19 5 5 19",
    "move": "M3 12h18M8 7l-5 5 5 5M16 7l5 5-5 5",
    "left": "M20 12H5M12 5l-7 7 7 7",
    "right": "M4 12h15M12 5l7 7-7 7",
    "combat": "M4 3l16 17M20 3 4 20M3 14l7 7M21 14l-7 7",
    "aim": "M12 6a6 6 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "down": "M12 4v15M5 12l7 7 7-7",
}
# Filled shapes, likewise.
BADGES = {
    "hit": "M12 0l3 6 6-3-2 7 5 3-6 3 1 7-6-4-5 5-1-7-7-1 5-5-3-6 7 1z",
    "ahead": "M2 20V5l6 6 4-8 4 8 6-6v15z",
    "value": "M12 2l12 20H0z",
}
UNKNOWN_CARD = (
    Shape("#5f5aa8", "M3 0h18v24H3z"),
    Shape(IVORY, "M8 8c0-5.5 12-4 5.5 3.5L12 14M12 19v.1", 2.8),
)


def symbols() -> list[Node]:
    return [
        *(
            _symbol(card, 48, 48, printed([Shape(ground, "M0 0h48v48H0z"), *shapes]))
            for card, (ground, shapes) in EMBLEMS.items()
        ),
        *(
            _symbol(
                name,
                24,
                24,
                h("g", printed([Shape("currentColor", path, 3)]), stroke_linecap="round"),
            )
            for name, path in SIGNS.items()
        ),
        *(
            _symbol(name, 24, 24, printed([Shape("currentColor", path)]))
            for name, path in BADGES.items()
        ),
        _symbol("unknown", 24, 24, h("g", printed(UNKNOWN_CARD), stroke_linecap="round")),
        _symbol("back", 50, 70, printed(CARD_BACK)),
        _symbol("stars", 300, 120, printed([_stars()])),
    ]


def _symbol(name: str, width: int, height: int, *content: Child) -> Node:
    box = f"0 0 {width} {height}"
    # An emblem is cropped when its card needs the room for words.
    fit = "xMidYMid slice" if name in EMBLEMS else None
    return h(
        "symbol",
        content,
        id=f"ss-{name}",
        viewBox=box,
        preserveAspectRatio=fit,
        stroke_linejoin="round",
    )


def _stars() -> Shape:
    # Steps that share no factor with the sky's size scatter the stars without a pattern.
    places = ((index * index * 37 % 293 + 3, index * 53 % 113 + 3) for index in range(34))
    return Shape(IVORY, "".join(f"M{x} {y}l.6.8-.6.8-.6-.8z" for x, y in places))
