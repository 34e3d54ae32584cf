"""ViceVersi's box: a disc that takes off black and lands white."""

from functools import cache
from typing import Any

from flipside.art.discs import merged, pictured
from flipside.core.language import N_
from flipside.markup import Node, h
from flipside.ui.tables.contract import Box, Countdown, cover_picture

WHITE, WHITE_EDGE = "#fbf3e2", "#d9c3a8"
BLACK, BLACK_EDGE = "#28232f", "#0e0b12"
HALOES = ((168, "#9c3d58"), (128, "#b5566b"), (90, "#dd7a72"), (56, "#f5b950"))
GROUND = ("bb.......ww", "wbbwbbwwbwb", "wwbbbwbwwwb")
FLIGHT = (
    (58, 78, 15, 12, -50, BLACK),
    (99, 60, 18, 8, -32, BLACK),
    (160, 67, 38, 22, -20, WHITE),
    (221, 58, 18, 12, 28, WHITE),
    (262, 78, 15, 13, 50, WHITE),
)
"""Each disc's centre, half its width and height, its tilt, and the face that shows."""


def _flying(x: int, y: int, wide: int, tall: int, tilt: int, face: str) -> Node:
    def rim(depth: float, colour: str) -> Node:
        outline = f"M-{wide} 0v{depth:.1f}a{wide} {tall} 0 0 0 {2 * wide} 0V0"
        return h("path", d=outline, fill=colour)

    thickness = (wide - tall) * 0.45 + wide * 0.16
    edge, back = (WHITE_EDGE, BLACK) if face == WHITE else (BLACK_EDGE, WHITE)
    return h(
        "g",
        rim(thickness, back),
        rim(thickness / 2, edge),
        h("ellipse", rx=wide, ry=tall, fill=face),
        h("ellipse", rx=wide * 3 // 5, ry=tall * 3 // 5, fill=edge, opacity=0.4),
        transform=f"translate({x} {y})rotate({tilt})",
    )


def _ground(down: int, white: str, black: str) -> Node:
    return h(
        "g",
        h("path", d=merged(pictured(GROUND, "w")), fill=white),
        h("path", d=merged(pictured(GROUND, "b")), fill=black),
        transform=f"translate(-5 {80 + down})scale(.3)",
    )


@cache
def cover() -> Node:
    return cover_picture(
        h("path", d="M0 0h320v160H0z", fill="#7d2c49"),
        (h("circle", cx=160, cy=72, r=radius, fill=colour) for radius, colour in HALOES),
        h("path", d="M0 125h320v35H0z", fill="#9c3d58"),
        _ground(2, WHITE_EDGE, BLACK_EDGE),
        _ground(0, WHITE, BLACK),
        (_flying(*disc) for disc in FLIGHT),
    )


def _groups_left(view: Any) -> tuple[int, int]:
    # The home screen shows the box without loading the rules.
    from flipside.games.viceversi.aids import group_counts

    return group_counts(view)


BOX = Box(
    title="ViceVersi",
    tagline=N_("Flip discs until every one of yours is joined."),
    players=N_("2 players · 10 min"),
    credit=N_("ViceVersi is by Kanare Kato, published by Kanare_Abstract."),
    score_name=N_("Largest group"),
    cover=cover,
    countdown=Countdown(N_("Groups left"), _groups_left),
    side_names=(N_("White"), N_("Black")),
)
