"""Line icons on a 24-unit grid."""

from functools import cache

from flipside.markup import Node, h

STROKES = {
    "back": "M14.5 5.5 8 12l6.5 6.5",
    "next": "M9.5 5.5 16 12l-6.5 6.5",
    "first": "M17 6l-6 6 6 6M7 6v12",
    "last": "M7 6l6 6-6 6M17 6v12",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "M5 12.5l4.5 4.5L19 7.5",
    "plus": "M12 5v14M5 12h14",
    "menu": "M4.5 7h15M4.5 12h15M4.5 17h15",
    "undo": "M8.5 5 4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-4",
    "again": "M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4.5V9h-4.5",
    "hint": "M9.5 17v-1.5a6 6 0 1 1 5 0V17zM10 20.5h4",
    "rules": "M12 7Q9 5 4 5.5v12q5-.5 8 1.5 3-2 8-1.5v-12Q15 5 12 7v12",
    "eye": "M3 12q9-12 18 0-9 12-18 0M12 9.5a2.5 2.5 0 1 0 .1 0",
    "log": "M9 7h10.5M9 12h10.5M9 17h7M4.5 7h.1M4.5 12h.1M4.5 17h.1",
    "skip": "M5 6.5 11 12l-6 5.5zM13 6.5l6 5.5-6 5.5z",
    "play": "M8 5.5v13L18.5 12z",
    "share": "M12 15V4M8 7.5l4-4 4 4M5.5 12v7.5h13V12",
    "copy": "M9 9h10.5v10.5H9zM15 5.5v-1H4.5V15h1",
    "download": "M12 4v11M8 11.5l4 4 4-4M5 19.5h14",
    "upload": "M12 15.5v-11M8 8l4-4 4 4M5 19.5h14",
    "delete": "M5 7h14M9.5 7V4.5h5V7M7 7l.8 12.5h8.4L17 7",
    "embed": "M8.5 7.5 4 12l4.5 4.5M15.5 7.5 20 12l-4.5 4.5",
    "out": "M13.5 4.5h6v6M19.5 4.5l-8 8M9.5 6.5h-5v13h13v-5",
    "settings": "M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5v5M9.5 13.5v5",
    "library": "M5 5v14M9.5 5v14M13.5 6l5 12.5",
    "review": "M4 5v14h16M7.5 14.5l3.5-4 3 2.5 5-6",
    "learn": "M12 5.5 2.5 10l9.5 4.5 9.5-4.5zM6.5 12.5v4c3 2.7 8 2.7 11 0v-4",
    "puzzle": "M12 3.5l8.5 8.5-8.5 8.5L3.5 12zM12 12h.1",
    "daily": "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4",
    "people": "M9 5a3 3 0 1 0 .1 0M3 19a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15q3 1 3 4",
    "speak": "M4.5 5.5h15v10H11l-4 3.5v-3.5H4.5z",
    "bell": "M6 17V11a6 6 0 0 1 12 0v6M4.5 17h15M10 20.5h4",
    "flag": "M6 20.5v-16M6 5.5h12l-3 4 3 4H6",
    "gauge": "M5.5 18a8.5 8.5 0 1 1 13 0M12 13.5l4-4.5",
    "pencil": "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
    "arrow": "M5 19 18 6M9.5 5.5h9v9",
    "branch": "M4.5 6h15M10.5 12h9M10.5 18h9M6 10.5v9",
    "picture": "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.1",
    "keys": "M3.5 7h17v10h-17zM7.5 10.5h.1M12 10.5h.1M16.5 10.5h.1M8.5 14h7",
}


@cache
def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=STROKES[name]), viewBox="0 0 24 24", aria_hidden=True)
