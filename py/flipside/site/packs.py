"""Which of our files wait in a pack until they are wanted. The rest are in the page's wheel."""

import re

PACKS = {
    "online": re.compile(r"flipside/(relays/|online/|ui/online/|ui/browser/carrier)"),
    "studio": re.compile(
        r"flipside/(studies|diagrams|ui/studio|ui/dialogs/embedding)/|flipside/ui/dialogs/embed\."
    ),
    "puzzles": re.compile(r"flipside/coach/puzzles/"),
}
# A game's opponents and tutor, with their learned data, are a pack named after the game.
THINKING = re.compile(r"flipside/(ai|coach)/(?P<game>\w+)/")


def pack_of(path: str) -> str | None:
    for name, pattern in PACKS.items():
        if pattern.match(path):
            return name
    thinking = THINKING.match(path)
    return thinking["game"] if thinking else None
