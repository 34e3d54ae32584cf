"""Verso on the home screen."""

from functools import cache

from flipside.core.language import N_
from flipside.markup import Node, h
from flipside.ui.tables.contract import Box, cover_picture

CREAM, INK, GOLD = "#fff6df", "#17303f", "#ffd968"
PINES = ((22, 84), (38, 89), (262, 86), (279, 82), (296, 88))


def _ink(colour: str, outline: str) -> Node:
    return h("path", fill=colour, d=outline)


def _swell(y: int, shift: int) -> str:
    return f"M{-shift} {y}{'q10 8 20 0' * 17}V160H{-shift}z"


def _card(colour: str, scenery: Node, numeral: str, points: int, transform: str) -> Node:
    return h(
        "g",
        h("rect", x=-25, y=-33, width=54, height=74, rx=6, fill=INK, opacity=0.3),
        h("rect", x=-27, y=-37, width=54, height=74, rx=6, fill=CREAM),
        _ink(colour, "M-23-33h46v66h-46z"),
        scenery,
        h("path", d=numeral, fill="none", stroke=CREAM, stroke_width=4.5, stroke_linecap="round"),
        [
            h("circle", cx=10 * pip - 5 * (points - 1), cy=25, r=3.5, fill=GOLD)
            for pip in range(points)
        ],
        transform=transform,
    )


@cache
def cover() -> Node:
    rings = (("#ec7430", 150), ("#f28a37", 112), ("#f7a142", 78), ("#fbba55", 50), ("#ffe9a8", 28))
    three = "M-7-22c12-8 19 9 5 10 16 0 9 19-6 11"
    four = "M4 1v-25l-13 17h18"
    return cover_picture(
        _ink("#e3602b", "M0 0h320v160H0z"),
        [h("circle", cx=160, cy=48, r=radius, fill=colour) for colour, radius in rings],
        _ink("#ffd9ae", "M28 34a5 5 0 0 1 2-10 9 9 0 0 1 17-3 7 7 0 0 1 11 4 4 4 0 0 1 2 9z"),
        _ink("#ffd9ae", "M256 28a5 5 0 0 1 2-10 9 9 0 0 1 17-3 7 7 0 0 1 11 4 4 4 0 0 1 2 9z"),
        _ink("#4ea56a", "M0 72l24-20 22 20 36-36 50 46 28-16 30 14 52-42 36 36 20-16 22 18v50H0z"),
        _ink("#35895b", "M82 36l74 70H92zM242 38l68 68h-60zM24 52l50 54H30z"),
        _ink("#f4fae6", "M82 36l13 12-8-2-4 6-5-6-8 2zM242 38l12 12-8-2-4 6-5-6-10 2z"),
        _ink("#79bd5c", "M0 92l70 8 90-10 90 10 70-8v40H0z"),
        _ink("#154a33", "".join(f"M{x} {y}l6 10h-3l5 10h-16l5-10h-3z" for x, y in PINES)),
        _ink("#52abd8", _swell(110, 0)),
        _ink(CREAM, "M62 102v22H50zM64 108l9 16h-9z"),
        _ink("#d6452f", "M49 126h25l-5 8H54z"),
        _ink("#2b80bc", _swell(128, 10)),
        _ink("#185794", _swell(144, 0)),
        _card(
            "#2272b0",
            _ink("#12467c", "M-23 10q8 7 15 0 8 7 16 0 7 7 15 0v23h-46z"),
            three,
            3,
            "translate(134 92)rotate(-11)",
        ),
        _card(
            "#35895b",
            _ink("#154a33", "M-23 20l12-12 9 9L12 4l11 11v18h-46z"),
            four,
            1,
            "translate(187 92)rotate(10)",
        ),
    )


BOX = Box(
    title="Verso",
    tagline=N_("Keep the card you see, or risk its other side."),
    players=N_("1–6 players · 10 min"),
    credit=N_("Verso is by Joan Dufour and Alexis Allard, published by Gigamic."),
    score_name=N_("Points"),
    cover=cover,
)
