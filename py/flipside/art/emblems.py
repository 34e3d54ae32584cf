"""An emblem for each Sunrise Sunset card: flat shapes in a few inks on a 48-unit square."""

from flipside.art.shape import Shape, disc, pair

INK = "#1d1f3d"
IVORY = "#fcf3dc"
GOLD = "#f2b441"
RED = "#c5432a"
TEAL = "#17877f"
LAPIS = "#27539f"
PLUM = "#4b3274"
MINT = "#8fd3bd"

SCALES = ((19, 9), (10, 15), (17, 22), (26, 22), (36, 23), (37, 34), (27, 36), (18, 36))

# Each is a ground colour, and the shapes upon it.
EMBLEMS: dict[str, tuple[str, tuple[Shape, ...]]] = {
    "anubis": (GOLD, (
        disc(IVORY, 25, 25, 18),
        Shape(INK, "M13 48V24l1-21 8 14 3-13 4 16 16 7-1 4-14 2-3 4 4 11z"),
        Shape(RED, "M16 10l3 8-3 2zM21 39l7 1 1 3-8-1z"),
        Shape(LAPIS, "M13 22l9 5v21H7z"),
        Shape(GOLD, "M11 31h11M10 37h12M8 43h14", 1.6),
        Shape(GOLD, "M25 23q5-2 8 3-5 1-8-3z"),
    )),
    "isis": (TEAL, (
        pair(GOLD, "M23 26 2 17q0 21 20 21z"),
        pair(TEAL, "M17 27 4 28M18 29 8 35M20 30l-5 9", 1.2),
        pair(IVORY, "M23 25 2 16l1 5 19 9z"),
        Shape(INK, "M18 27v-7a6 6 0 0 1 12 0v7z"),
        Shape(RED, "M20 26h8l-1 8 2 14H19l2-14z"),
        disc(GOLD, 24, 21, 3.2),
        disc(RED, 24, 7.5, 4.5),
        Shape(IVORY, "M17 3c-3 14 17 14 14 0", 1.8),
    )),
    "ra": (RED, (
        pair(GOLD, "M24 1l-4 7-7-4v8H5l3 8-7 4 7 4-3 8h8v8l7-4 4 7h.3V1z"),
        disc(IVORY, 24, 24, 14),
        Shape(INK, "M13 22q11-10 22 0-11 8-22 0zM21 26v8M25 26q2 9 8 4", 2),
        disc(INK, 24, 21.5, 3.8),
    )),
    "heka": (LAPIS, (
        Shape(GOLD, "M22.5 10h3v38h-3z"),
        disc(GOLD, 24, 7, 5),
        disc(RED, 24, 7, 2.5),
        Shape(MINT, "M34 12c10 1 8 10-10 13s-12 9 0 12q9 3 4 8", 3.8),
        Shape(IVORY, "M14 12C4 13 6 22 24 25s12 9 0 12q-9 3-4 8", 3.8),
        Shape(MINT, "M38 10q-6-3-10 5 6 2 10-1z"),
        Shape(IVORY, "M10 10q6-3 10 5-6 2-10-1z"),
        pair(INK, "M13 11l3 1.5-3 .5z"),
    )),
    "maat": (TEAL, (
        pair(GOLD, "M24 25H9l-6 12M9 25l6 12", 1.5),
        pair(GOLD, "M2 37h14a7 5 0 0 1-14 0zM24.3 30H23v11l-6 4h7.3z"),
        Shape(IVORY, "M21 34c-5-12-6-31 6-31 7 0 9 7 6 11l-3-2c2 8-1 17-5 22z"),
        Shape(TEAL, "M23 32q-2-20 4-24M23 24l7-5M23 18l-6-4M23 27l-6-4", 1.1),
        disc(RED, 9, 33.5, 3),
    )),
    "plague": (MINT, (
        disc(RED, 24, 19, 14),
        Shape(INK, "M3 33q14-9 30-9l6-3q6 2 5 12l-7-2Q20 40 3 33z"),
        Shape(GOLD, "M33 25Q17 19 2 25q15 9 31 0z"),
        Shape(INK, "M26 31 15 13 9 42H5M30 32l-2 10h-3M35 30l4 12h4", 2.2),
        Shape(INK, "M40 22q0-11 6-15M39 22q-3-9 0-17", 1.2),
        disc(IVORY, 40, 26, 1.8),
    )),
    "book": (PLUM, (
        Shape(IVORY, "M9 11h30v26H9z"),
        pair(GOLD, "M4 8h7v32H4zM6 4h3v40H6z"),
        Shape(RED, "M20 33V22c-6-9 6-9 0 0M15 24h10", 2),
        Shape(INK, "M27 17l2-2 2 2 2-2 2 2M28 22h7M28 27h7M28 32h4", 1.7),
    )),
    "apophis": (RED, (
        Shape(INK, "M30 11H16a6.5 6.5 0 0 0 0 13h16a7 7 0 0 1 0 14H14", 7),
        Shape(INK, "M15 34.5v7Q5 42 3 31q5 4 12 3.5zM25 7q8-6 17 3-5 8-17 5z"),
        Shape(GOLD, "".join(f"M{x} {y}l2 2-2 2-2-2z" for x, y in SCALES)),
        Shape(GOLD, "M30 8l6 1-3 2z"),
        Shape(IVORY, "M41 11l3 3h3M44 14v3", 1.2),
    )),
    "apis": (GOLD, (
        disc(RED, 24, 11, 7.5),
        pair(IVORY, "M19 24C3 22 2 11 9 3c-1 9 2 14 12 16z"),
        pair(INK, "M24.3 18H17l-3 6-10 1q4 6 11 4l3 10q-2 7 6.3 7z"),
        Shape(IVORY, "M20 21h8l-4 8z"),
        pair(IVORY, "M16 28l5 2-3 1z"),
        pair(RED, "M20 39l3 1-1 3z"),
    )),
    "osiris": (LAPIS, (
        pair(GOLD, "M19 23C9 20 11 6 16 6l4 8z"),
        pair(IVORY, "M24.3 1q-4 0-3 5-6 8-4 16h7zM24.3 35Q8 35 7 48h17.3z"),
        Shape(MINT, "M17 22h14v6a7 7 0 0 1-14 0z"),
        pair(INK, "M18 25h5l-2 2zM24.3 33H23v6h1.3z"),
        Shape(RED, "M17 20h14v2.5H17zM23 14h2v7h-2z"),
        Shape(GOLD, "M29 48 8 33c-6-5 1-11 4-6", 2.4),
        Shape(RED, "M19 48l21-19 4 11M40 29v12", 2.4),
    )),
    "eclipse": (INK, (
        pair(RED, "M24 1l-3 8-6-6v9L7 7l4 9-9-1 7 6-8 3 8 3-7 6 9-1-4 9 8-5v9l6-6 3 8h.3V1z"),
        disc(GOLD, 24, 24, 15.5),
        disc(INK, 25.5, 23, 13),
        Shape(IVORY, "M13 25l1.5 6.5L21 33l-6.5 1.5L13 41l-1.5-6.5L5 33l6.5-1.5z"),
    )),
    "bastet": (PLUM, (
        disc(INK, 24, 25, 19),
        Shape(GOLD, "M23 3l4 5h4l4-5v11l-3 5q4 7 0 14v9l3 3H16q-7-13 9-26l-2-5z"),
        Shape(GOLD, "M18 44C4 44 12 31 6 27", 2.4),
        Shape(TEAL, "M24 20q5 3 9 0", 2.6),
        Shape(INK, "M24.5 11l4 1.5-2.5 1zM33.5 11l-4 1.5 2.5 1zM27 32v13h-1z"),
    )),
    "tefnut": (TEAL, (
        Shape(LAPIS, "M8 48V22a16 16 0 0 1 32 0v26z"),
        pair(GOLD, "M24.3 9l-7 1C10 1 4 12 12 17q-1 10 6 16l6.3 3z"),
        pair(IVORY, "M24.3 26Q15 27 19 33q2 3 5.3 3z"),
        pair(INK, "M14 18q6-1 7 4-5 1-7-4zM24.3 25H20l4.3 4zM11 10l4 2-3 2z"),
        pair(INK, "M24 28v2q-2 3-5 1", 1.1),
        Shape(IVORY, "M0 43l4-3 5 4 5-4 5 4 5-4 5 4 5-4 5 4 5-4 4 3", 2),
    )),
    "horus": (LAPIS, (
        disc(GOLD, 24, 23, 19),
        Shape(INK, "M7 48l4-26Q13 9 26 10q8 0 11 7l-6 16 4 15z"),
        Shape(IVORY, "M20 21q6-8 16-4l-2 10q-6 7-1 21H20z"),
        Shape(RED, "M35 16q11 2 8 14-3-5-10-4z"),
        Shape(INK, "M22 19h11l-4 5-1 10q-5-3-3-10z"),
        disc(IVORY, 28, 20.5, 1.3),
        Shape(TEAL, "M9 37q12 6 23 1M8 43q13 6 25 1", 2.6),
    )),
    "seth": (RED, (
        disc(IVORY, 24, 23, 19),
        Shape(INK, "M41 48l-6-27 3-17h-7l-2 12-2-12h-7l3 14Q8 21 4 36l4 1q5-8 15-5l-5 16z"),
        Shape(PLUM, "M28 24l8-3 6 27H27z"),
        Shape(GOLD, "M28 31h10M28 37h11M27 43h14", 1.6),
        Shape(GOLD, "M25 22q-6-1-8 4 6 0 8-4zM33 6h3l-3 9zM22 6h3l.5 9z"),
    )),
}  # fmt: skip

CARD_BACK = (
    Shape(INK, "M0 0h50v70H0z"),
    Shape(GOLD, "M4 4h42v62H4zM4 35h42M25 20V10M17 22l-5-8M33 22l5-8M12 28l-5-3M38 28l5-3", 1.3),
    Shape(GOLD, "M14 35a11 11 0 0 1 22 0z"),
    Shape(IVORY, "M26 40a10 10 0 1 0 8 14 8 8 0 0 1-8-14z"),
    *(disc(IVORY, x, y, 1.2) for x, y in ((41, 41), (10, 43), (39, 60), (11, 59))),
)
"""The sun above the horizon, and the night below it: 50 units by 70."""
