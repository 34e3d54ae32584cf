"""Which of our files wait in a pack until they are wanted. The rest are in the page's wheel.

Nothing is fetched by an import: `ui/shell/packs.py` asks for a pack first.
"""

import re
from typing import NamedTuple


class Pack(NamedTuple):
    paths: str
    """A pattern for the start of its files' paths."""
    needs: tuple[str, ...] = ()
    """Every other pack that its modules import as they load. They arrive with it."""
    scripts: tuple[str, ...] = ()
    """The modules of web/ that arrive with it."""


PACKS = {
    "strangers": Pack(
        r"flipside/(relays/public_room|online/open_tables|ui/strangers/)", needs=("online",)
    ),
    "online": Pack(
        r"flipside/(relays/|online/|ui/online/|ui/browser/(device|group))",
        scripts=("device.js",),
    ),
    "clubs": Pack(r"flipside/(ui/)?clubs/", needs=("online",)),
    "devices": Pack(r"flipside/ui/devices/", needs=("online",)),
    "course": Pack(r"flipside/(courses/|ui/studio/course)", needs=("studio", "ideas")),
    "ideas": Pack(r"flipside/coach/ideas/"),
    "studio": Pack(r"flipside/(studies/|diagrams/|ui/studio/|ui/dialogs/embed)"),
    "library": Pack(
        r"flipside/ui/(screens/my_games/|library/(importing|report|restoring)\.)", needs=("ideas",)
    ),
    "puzzles": Pack(
        r"flipside/(coach/puzzles/|ui/screens/(puzzle|practice|daily|calendar))", needs=("ideas",)
    ),
    "rivals": Pack(r"flipside/ui/(screens/rivals|dialogs/setup)\."),
    # The build adds Segno.
    "qr": Pack(r"flipside/ui/kit/qr\."),
}
# Their translations arrive with them. The worker has only the rest, so it loads none of these.
WORDY = ("clubs", "course", "devices", "library", "online", "strangers")
# Each other folder here is a pack of its own name: a game's is its opponents and tutor.
THINKING = re.compile(r"flipside/(ai|coach)/(?P<game>\w+)/")


def pack_of(path: str) -> str | None:
    for name, pack in PACKS.items():
        if re.match(pack.paths, path):
            return name
    thinking = THINKING.match(path)
    return thinking["game"] if thinking else None


def with_needs(name: str) -> tuple[str, ...]:
    return (*(PACKS[name].needs if name in PACKS else ()), name)


def files_of(name: str) -> list[str]:
    """All that the page fetches when it is asked for this pack."""
    packs = with_needs(name)
    scripts = (script for pack in packs if pack in PACKS for script in PACKS[pack].scripts)
    return [*(f"{pack}.pack" for pack in packs), *scripts]
