"""Keeps the cards of a game in play from being seen for free, in a copy of it."""

from collections.abc import Callable
from functools import partial

from flipside.core.errors import Refusal
from flipside.core.language import N_, _
from flipside.core.match import Match
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import GameLibrary
from flipside.ui.play.sight import Sight
from flipside.ui.players.credit import had_help
from flipside.ui.players.marks import BRANCH, IMPORTED, Mark
from flipside.ui.players.people import is_computer, seats_here

COPY_IS_HELP = N_(
    "A copy holds the cards that are still to come. If you make one, you set no record."
)


class Spoiler(Refusal):
    """Looking would cost a game in play its record. Once `accept` is called, it no longer would."""

    def __init__(self, accept: Callable[[], None]) -> None:
        super().__init__(
            _("You are playing a game with these same cards. If you look, it sets no record.")
        )
        self.accept = accept


def copy_is_help(game: SavedGame) -> bool:
    """Whether a link, record or file of it must mark it first: any of them holds the whole deal.

    A game between people travels by link, on trust.
    """
    is_alone = sum(not is_computer(who) for who in game.seats) == 1
    return game.match.game.has_chance and is_alone and _has_record_to_lose(game)


def mark_copy(library: GameLibrary, game: SavedGame) -> None:
    """Call before a copy of the game leaves the page."""
    if copy_is_help(game):
        library.mark_look_ahead(game)
        library.storage.note_seen(game.match.game.id, game.match.seed)


def check_copy(library: GameLibrary, match: Match, *, stays_known: bool = True) -> None:
    """Call before showing the whole deal of a match: a game in play here may have the same one."""
    twins = _twins_in_play(library, match)
    listed = [twin for twin in twins if twin.base and not (twin.base.deleted or twin.is_untouched)]
    if any(Sight(twin.match, twin.seats).copies == "closed" for twin in listed):
        raise Refusal(_("This would show the hidden cards of a game that you are still playing."))
    for twin in filter(_has_record_to_lose, listed):
        raise Spoiler(partial(library.mark_look_ahead, twin))
    for twin in filter(_has_record_to_lose, twins):
        library.mark_look_ahead(twin)
    if match.game.has_chance and stays_known and not library.storage.is_embed:
        library.storage.note_seen(match.game.id, match.seed)


def check_saved(library: GameLibrary, game: SavedGame) -> None:
    """The same for a game in the library, unless its cards were seen by playing it here."""
    if Mark(IMPORTED) in game.marks or not seats_here(game.seats):
        check_copy(library, game.match)


def mark_twins(library: GameLibrary, match: Match) -> None:
    """Call before playing a chosen deal: that shows the cards of any game here that has it too."""
    for twin in filter(copy_is_help, _twins_in_play(library, match)):
        library.mark_look_ahead(twin)


def _twins_in_play(library: GameLibrary, match: Match) -> list[SavedGame]:
    return [
        library.open(save.summary.id)
        for save in library.dealt_like(match)
        # Cards that came from a link or a record were never a secret.
        if save.summary.mover is not None
        and not save.summary.marks & {Mark(BRANCH), Mark(IMPORTED)}
    ]


def _has_record_to_lose(game: SavedGame) -> bool:
    playing = (seat for seat in seats_here(game.seats) if not game.match.has_resigned(seat))
    return game.mover is not None and not all(had_help(game.summary(), seat) for seat in playing)
