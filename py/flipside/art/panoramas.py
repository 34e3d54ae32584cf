"""Verso's three panoramas. A card shows the seventh of one that its value names.

Each is 420 by 80. A squat card loses the top quarter, and its number and points cover its left
half, so whatever is worth seeing stands low and to the right.
"""

from flipside.art.shape import Shape

CREAM = "#fff6df"
RED = "#d6452f"


def panorama(colour: str) -> list[Shape]:
    """For "blue", "green" or "orange". Lines have round ends."""
    return {"blue": _sea, "green": _land, "orange": _sky}[colour]()


def _ink(colour: str, *outlines: str) -> Shape:
    return Shape(colour, "".join(outlines))


def _pen(colour: str, width: float, *lines: str) -> Shape:
    return Shape(colour, "".join(lines), width)


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius} {y}a{radius} {radius} 0 1 1 0 .01z"


def _cloud(x: int, y: int) -> str:
    return f"M{x} {y}a5 5 0 0 1 2-10 9 9 0 0 1 17-3 7 7 0 0 1 11 4 4.6 4.6 0 0 1 2 9z"


def _bird(x: int, y: int) -> str:
    return f"M{x} {y}q4-3 6 2 2-5 6-2"


def _spark(x: int, y: int) -> str:
    return f"M{x} {y}q1 4 5 5-4 1-5 5-1-4-5-5 4-1 5-5"


def _sky() -> list[Shape]:
    """Everything here is round."""
    rings = (("#ec7430", 172), ("#f28a37", 124), ("#f7a142", 80), ("#fbba55", 46))
    return [
        _ink("#e3602b", "M0 0h420v80H0z"),
        *(_ink(colour, _disc(222, 72, radius)) for colour, radius in rings),
        _ink("#ffe9a8", _disc(222, 66, 21)),
        _ink("#ffd9ae", _cloud(38, 66), _cloud(156, 36), _cloud(276, 74), _cloud(335, 30)),
        _pen("#ffd9ae", 3, "M34 72h22M168 42h26M262 20h22M76 12h30M346 36h22"),
        _ink(CREAM, "M103 59c-19-15-11-29 0-29s19 14 0 29"),
        _ink("#a5321f", "M103 59c-7-15-5-29 0-29s7 14 0 29M100 62h6v5h-6z"),
        _pen("#7c2a17", 1.6, _bird(40, 34), _bird(157, 58), _bird(165, 67), _bird(277, 42)),
        _ink(CREAM, "M347 42l8 8-8 13-8-13z"),
        _ink("#a5321f", "M347 42l8 8h-16l8 13z"),
        _pen(CREAM, 1, "M347 63q-7 4-2 8t-5 8"),
        _ink(CREAM, "M406 42a12 12 0 1 0 10 18 11 11 0 0 1-10-18", _spark(411, 22)),
    ]


def _peak(x: int, y: int) -> str:
    return f"M{x} {y}l{80 - y} {80 - y}H{x - 80 + y}z"


def _pine(x: int, y: int) -> str:
    return f"M{x} {y}l5 9h-2l4 8h-6v3h-2v-3h-6l4-8h-2z"


def _land() -> list[Shape]:
    """Everything here is pointed."""
    peaks = ((44, 24), (104, 10), (166, 26), (226, 6), (284, 22), (345, 14), (404, 28))
    pines = ((40, 54), (52, 49), (160, 52), (172, 55), (277, 55), (289, 50), (334, 56))
    return [
        _ink("#b4dc9c", "M0 0h420v80H0z"),
        _ink("#8cc883", *(_peak(x - 31, 34 - y // 2) for x, y in peaks)),
        _ink("#4ea56a", *(_peak(x, y) for x, y in peaks)),
        _ink("#35895b", *(f"M{x} {y}l{80 - y} {80 - y}H{x + 6}z" for x, y in peaks)),
        _ink("#f4fae6", *(f"M{x} {y}l10 10-6-2-3 5-4-5-7 2z" for x, y in peaks)),
        _ink("#79bd5c", "M0 58l70 9 60-11 90 10 60-6 70 5 70-7v22H0z"),
        _ink("#2a7549", "M0 72l90 3 80-5 100 5 80-4 70 3v6H0z"),
        _ink("#154a33", *(_pine(x, y) for x, y in pines)),
        _ink(CREAM, "M97 62h16v11H97zM219 73l2-19h8l2 19zM401 74l2-26h7l2 26z"),
        _ink(RED, "M94 63l11-10 11 10zM402 62h9v5h-9zM401 49l5.5-8 5.5 8zM339 74l9-14 9 14z"),
        _pen("#154a33", 2.6, "M216 45l18 18M234 45l-18 18M105 68v4M348 70v3"),
    ]


def _swell(y: int, shift: int) -> str:
    return f"M{-shift} {y}{'q10 8 20 0' * 22}V80H{-shift}z"


def _fish(x: int, y: int) -> str:
    return f"M{x} {y}q6-7 13-1l4-3v8l-4-3q-7 6-13-1"


def _sea() -> list[Shape]:
    """Everything here is wavy."""
    return [
        _ink("#7cc6e4", "M0 0h420v80H0z"),
        _ink("#52abd8", _swell(10, 0)),
        _ink("#348fc7", _swell(27, 10)),
        _ink("#12365f", "M198 54c0-17 24-16 28-6 4 1 7-1 7-6l-4-5 6 1 5-3-2 8c0 8-5 12-12 14z"),
        _ink(CREAM, "M105 20v23H93zM107 26l9 17h-9zM339 38h13v7h-13z", _disc(207, 47, 1.2)),
        _ink(RED, "M93 45h24l-5 7H98zM333 44h25l-4 8h-17zM346 32h4v6h-4z"),
        _pen(CREAM, 1.4, "M217 38q0-7-4-6M218 38q0-7 5-6"),
        _ink("#2272b0", _swell(47, 0)),
        _ink("#185794", _swell(65, 10)),
        _ink("#bfe6f4", _fish(38, 60), _fish(155, 58), _fish(161, 72), _fish(278, 62)),
        _ink("#bfe6f4", _disc(44, 42, 2), _disc(284, 42, 2), _disc(289, 36, 1.4)),
        _ink("#ffc4ae", "M396 58a9 10 0 0 1 18 0z"),
        _pen("#ffc4ae", 1.6, *(f"M{x} 59q-3 4 0 7t0 7" for x in (400, 405, 410))),
    ]
