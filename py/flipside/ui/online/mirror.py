"""Keeps an online game's ordinary save equal to what the signed events say."""

from collections.abc import Sequence

from flipside.core.limits import MAX_NAME_LENGTH
from flipside.online.message import Verb
from flipside.online.player import Player
from flipside.ui.library.game import SavedGame
from flipside.ui.library.games import CannotOpen, GameLibrary, NewerSave
from flipside.ui.players.marks import BRANCH, UNDO, Mark
from flipside.ui.players.people import FRIEND, HUMAN, ONLINE


class Mirror:
    def __init__(self, library: GameLibrary, player: Player) -> None:
        self._library, self._player = library, player
        invitation = player.room.invitation
        self._id = invitation.identity
        try:
            self.saved = library.open(self._id)
        except NewerSave:
            raise
        except CannotOpen:
            self.saved = SavedGame(
                self._id, invitation.new_match(), seats_of(player), library.now()
            )
            self.saved.marks = {Mark(BRANCH)} if invitation.position else set()

    @property
    def has_gone_by_link(self) -> bool:
        save = self._library.find(self._id)
        return FRIEND in self.saved.seats or (save is not None and FRIEND in save.summary.seats)

    @property
    def is_deleted(self) -> bool:
        save = self._library.find(self._id)
        return save.deleted if save else self.saved.base is not None

    def update(self) -> None:
        """While the game's history is in doubt, the save stays as it was."""
        room, saved = self._player.room, self.saved
        standing, old = room.standing, saved.match
        if standing.is_halted or self._player.seat is None:
            return
        match, seats = standing.match(room.invitation, old), seats_of(self._player)
        match.names = distinct(self._player.names)
        is_same = (match.history, match.resigned) == (old.history, old.resigned)
        if (
            is_same
            and (match.names, seats) == (old.names, saved.seats)
            and self._library.has(self._id)
        ):
            return
        if match.game.has_chance:
            acts = (act for _point, act in standing.agreements if act.verb == Verb.TAKE_BACK)
            saved.marks |= {Mark(UNDO, int(act.detail)) for act in acts}
        if standing.head.taken_over and ONLINE not in seats:
            # What is left would count as a whole game against the computer.
            saved.marks.add(Mark(BRANCH))
        saved.match, saved.seats = match, seats
        self._library.overwrite(saved)

    def discard(self) -> None:
        """The seat went to someone else, so there never was a game to keep."""
        self._library.remove(self._id)


def go_on_by_link(library: GameLibrary, saved: SavedGame) -> None:
    saved.seats = tuple(FRIEND if who == ONLINE else who for who in saved.seats)
    library.overwrite(saved)


def seats_of(player: Player) -> tuple[str, ...]:
    """Someone who resigned keeps their seat, so that the result is theirs."""
    standing = player.room.standing

    def who(seat: int) -> str:
        level = None if standing.has_resigned(seat) else standing.level_of(seat)
        return level or (HUMAN if seat == player.seat else ONLINE)

    return tuple(map(who, range(len(standing.seating.seats))))


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Nobody can ask two friends to pick different names, so a second Sam is "Sam 2"."""
    told: list[str] = []
    for seat, name in enumerate(names):
        is_taken = name and name.casefold() in map(str.casefold, told)
        told.append(f"{name[: MAX_NAME_LENGTH - 2]} {seat + 1}" if is_taken else name)
    return tuple(told) if any(told) else ()
