"""Moves old games to a file, to make room. That is this device's own affair, and no deletion."""

from flipside.ui.library.crediting import credit_all
from flipside.ui.library.games import GameLibrary
from flipside.ui.storage.save import Save
from flipside.ui.storage.versions import key_of

NEARLY_FULL = 0.8
MOVED_UNTIL = "moved-until"
"""The device's note of when the latest game that it has moved out ended."""


def old_games(library: GameLibrary) -> list[Save]:
    """The older half of the finished games, oldest first."""
    saves = library.saves()
    busy = {key_of(s.summary.id) for s in saves if s.summary.mover is not None or s.deleted}
    busy.update(library.storage.online.ids())
    finished = [save for save in reversed(saves) if key_of(save.summary.id) not in busy]
    older = {key_of(save.summary.id) for save in finished[: len(finished) // 2]}
    return [save for save in finished if key_of(save.summary.id) in older]


def move_out(library: GameLibrary, saves: list[Save]) -> None:
    """Call once the player has their file. Results, streaks and seen deals stay."""
    credit_all(library.storage, saves)
    library.remove(*(save.summary.id for save in saves))
    until = max(saves[-1].summary.updated, int(library.storage.note(MOVED_UNTIL) or 0))
    library.storage.set_note(MOVED_UNTIL, str(until))
