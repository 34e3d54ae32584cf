"""ViceVersi's box."""

from functools import cache

from flipside.ui.markup import Node, h
from flipside.ui.tables.contract import Box
from flipside.ui.tables.viceversi.shapes import merged, pictured

# The disc in the middle is in the air, and will join the white groups when it lands.
COVER = (
    "bwbbwwbwbbw",
    "wbbwwbbwwbb",
    "bbwwb.wwbwb",
    "wbwbbwwbbww",
    "bwwbwwbbwbw",
)
WHITE, WHITE_EDGE, BLACK, BLACK_EDGE = "#fbf3e2", "#cdb79f", "#28232f", "#0e0b12"


@cache
def cover() -> Node:
    white, black = (merged(pictured(COVER, letter)) for letter in "wb")
    return h(
        "svg",
        h("path", d="M0 0h320v160H0z", fill="#b5566b"),
        h(
            "g",
            h(
                "g",
                h("path", d=white, fill=WHITE_EDGE),
                h("path", d=black, fill=BLACK_EDGE),
                transform="translate(0 8)",
            ),
            h("path", d=white, fill=WHITE),
            h("path", d=black, fill=BLACK),
            h("circle", cx=550, cy=250, r=74, fill="#f5c04e"),
            h(
                "g",
                h("path", d="M-56 0v18a56 34 0 0 0 112 0V0", fill=BLACK),
                h("path", d="M-56 0v8a56 34 0 0 0 112 0V0", fill=WHITE_EDGE),
                h("ellipse", rx=56, ry=34, fill=WHITE),
                transform="translate(545 242)rotate(-30)",
            ),
            transform="translate(-27 -6)scale(.34)",
        ),
        viewBox="0 0 320 160",
        preserveAspectRatio="xMidYMid slice",
        aria_hidden=True,
    )


BOX = Box(
    title="ViceVersi",
    tagline="Flip discs until all of yours are joined.",
    players="2 players · 10 min",
    credit="ViceVersi is by Kanare Kato, published by Kanare_Abstract.",
    score_name="Largest group",
    cover=cover,
)
