"""The `flipside` command: the arena, and the site's own commands."""

import sys
from collections.abc import Sequence

from flipside.arena import command as arena
from flipside.site import cli as site


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if words[:1] == ["arena"]:
        arena.main(words[1:])
    else:
        site.main(words, more_commands={"arena": arena.SUMMARY})
