"""The artwork that the table and its rules share."""

from flipside.ui.kit.markup import Child, Node, h
from flipside.ui.tables.sunrise.emblems import EMBLEMS, GOLD, INK, IVORY, Shape, disc, figure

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
}


def symbols() -> list[Node]:
    return [
        *(
            _symbol(card, 48, 48, h("path", d="M0 0h48v48H0z", fill=ground), figure(card))
            for card, (ground, _) in EMBLEMS.items()
        ),
        *(
            _symbol(
                name, 24, 24, h("g", Shape("currentColor", path, 3).draw(), stroke_linecap="round")
            )
            for name, path in SIGNS.items()
        ),
        *(
            _symbol(name, 24, 24, Shape("currentColor", path).draw())
            for name, path in BADGES.items()
        ),
        _symbol("back", 50, 70, [shape.draw() for shape in _back()]),
        _symbol("stars", 300, 120, _stars().draw()),
    ]


def _symbol(name: str, width: int, height: int, *content: Child) -> Node:
    box = f"0 0 {width} {height}"
    return h("symbol", content, id=f"ss-{name}", viewBox=box, stroke_linejoin="round")


def _back() -> tuple[Shape, ...]:
    """The sun above the horizon, and the night below it."""
    return (
        Shape(INK, "M0 0h50v70H0z"),
        Shape(
            GOLD, "M4 4h42v62H4zM4 35h42M25 20V10M17 22l-5-8M33 22l5-8M12 28l-5-3M38 28l5-3", 1.3
        ),
        Shape(GOLD, "M14 35a11 11 0 0 1 22 0z"),
        Shape(IVORY, "M26 40a10 10 0 1 0 8 14 8 8 0 0 1-8-14z"),
        *(disc(IVORY, x, y, 1.2) for x, y in ((41, 41), (10, 43), (39, 60), (11, 59))),
    )


def _stars() -> Shape:
    # Steps that share no factor with the sky's size scatter the stars without a pattern.
    places = ((index * index * 37 % 293 + 3, index * 53 % 113 + 3) for index in range(34))
    return Shape(IVORY, "".join(f"M{x} {y}l.6.8-.6.8-.6-.8z" for x, y in places))
