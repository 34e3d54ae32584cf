"""Online games that go on by link: by choice, with their key lost, or from the first format."""

import json
from collections.abc import Callable
from contextlib import suppress

from flipside.core.errors import BadRecord, Refusal
from flipside.markup import Node, h
from flipside.online.first_format import read_first_format
from flipside.relays.transport import Cryptography
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import GameLibrary
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE
from flipside.ui.screens.game.screen import GameScreen
from flipside.ui.shell.app import App


def go_on_by_link(library: GameLibrary, saved: SavedGame) -> None:
    # A first-format game whose last move never left has a result to send.
    if saved.mover is not None or saved.id in library.storage.note("unsent").split():
        saved.seats = tuple(FRIEND if who == ONLINE else who for who in saved.seats)
    library.overwrite(saved)
    # Until the save is safely stored, the signed events are the only whole copy.
    if library.storage.problem is None:
        library.storage.online.close(saved.id)


def from_first_format(library: GameLibrary, id: str, crypto: Cryptography) -> SavedGame:
    """The signed events may hold moves that the save lacks, and the other way round."""
    saved = None
    with suppress(Refusal):
        saved = library.open(id)
    for record in library.storage.online.records(id):
        with suppress(BadRecord):
            events = map(json.loads, record.events)
            old = read_first_format(record.invitation, events, record.key, crypto)
            seats = [
                level or (HUMAN if seat == old.seat else ONLINE)
                for seat, level in enumerate(old.seats)
            ]
            if saved is None:
                saved = SavedGame(id, old.match, seats, library.now())
            elif saved.mover is not None and FRIEND not in saved.seats:
                is_ahead = old.match.is_over or old.match.move_count > saved.match.move_count
                saved.match = old.match if is_ahead else saved.match
    return saved or library.open(id)


class ByLinkScreen(GameScreen):
    """A game by link, with a word on why it has become one."""

    def __init__(self, app: App, saved: SavedGame, why: Callable[[], str]) -> None:
        super().__init__(app, saved)
        self._why, self._moves = why, saved.match.move_count

    def _draw_panel(self) -> Node | None:
        usual = super()._draw_panel()
        if self.saved.match.move_count != self._moves:
            return usual
        return h("div.prompt", h("p", self._why(), role="status"), usual)
