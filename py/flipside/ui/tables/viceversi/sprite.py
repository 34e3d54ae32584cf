"""The marks that are stamped on discs. Each is centred on the origin, in a 100-unit square."""

from flipside.markup import Node, h


def _line(path: str, width: int, colour: str = "currentColor") -> Node:
    return h(
        "path",
        d=path,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _fill(path: str, colour: str = "currentColor") -> Node:
    return h("path", d=path, fill=colour)


def symbols() -> list[Node]:
    cross = "M-11-11 11 11M11-11-11 11"
    drawings = {
        "gift": [
            _fill("M-17-9h15v8h-15zM2-9h15v8H2zM-14 2h12v15h-12zM2 2h12v15H2z"),
            _line("M0-10C-4-22-16-18-9-12M0-10C4-22 16-18 9-12", 3),
        ],
        "turned": [
            _line("M-19-5A20 20 0 0 1 13-15M19 5A20 20 0 0 1-13 15", 6),
            _fill("M23-4 5-8 20-23zM-23 4-5 8-20 23z"),
        ],
        "barred": [_line(cross, 7)],
        "fault": [
            h("circle", r=28, fill="#ff8a4c", stroke="#231520", stroke_width=4),
            _line(cross, 8, "#231520"),
        ],
        "pointer": [
            h(
                "path",
                d="M0 24-24-2h13v-22h22v22h13z",
                fill="currentColor",
                stroke="#231520",
                stroke_width=5,
                stroke_linejoin="round",
            )
        ],
    }
    return [
        h("symbol", parts, id=f"vv-{name}", overflow="visible") for name, parts in drawings.items()
    ]
