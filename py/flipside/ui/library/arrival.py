"""Play by link: the link for a saved game, and what opening one does to the library."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Literal

from flipside.core.contract import CHANCE
from flipside.core.errors import Refusal
from flipside.core.language import _
from flipside.core.link import Link, encode
from flipside.core.match import Match
from flipside.core.words import Names
from flipside.ui.library.game import GameDetails, SavedGame
from flipside.ui.library.games import CannotOpen, GameLibrary
from flipside.ui.players.dailies import DEAL_IDS, daily_day
from flipside.ui.players.marks import BRANCH, IMPORTED, Mark, marks_on, read_marks, write_marks
from flipside.ui.players.people import (
    FRIEND,
    HUMAN,
    ONLINE,
    PEOPLE,
    check_distinct,
    checked_seats,
    names_of,
    renamed,
    seats_here,
)
from flipside.ui.storage.fields import digest
from flipside.ui.storage.save import Challenge, Save
from flipside.ui.storage.shorthand import shared_length

Relation = Literal["new", "same", "older", "newer", "rewritten"]


def own_seat(game: SavedGame) -> int | None:
    """The seat at this device that moved last, or else its first."""
    here = seats_here(game.seats)
    movers = (played.mover for played in reversed(game.match.history))
    return next((seat for seat in movers if seat in here), here[0] if here else None)


def can_challenge(game: SavedGame) -> bool:
    """Whether a friend could take this player's place, and try the same cards."""
    people = [who for who in game.seats if who in PEOPLE]
    return game.match.game.has_chance and game.match.state.mover is None and people == [HUMAN]


def code_for(
    game: SavedGame, *, challenge: bool = False, name: str = "", marks: Iterable[Mark] = ()
) -> str:
    """`name` signs the link, and `marks` are added to it. Both leave the game here as it is."""
    match, sender = game.match.until(len(game.match.history)), own_seat(game)
    if name and sender is not None:
        match.names = renamed(match.names, match.players, sender, name)
    return encode(
        match,
        identity=game.identity,
        sender=sender,
        seats=_by_link(game.seats),
        marks=write_marks(game.marks.union(marks)),
        challenge=challenge,
        numbers=game.numbers,
    )


class Arrival:
    """A link that was opened. Nothing is stored until `accept` or `take_challenge`."""

    def __init__(self, library: GameLibrary, link: Link, today: str) -> None:
        self.library, self.link, self._today = library, link, today
        match = link.match
        self.seats = _by_link(checked_seats(link.seats or [HUMAN] * match.players, match.players))
        self.given_names = match.names or ("",) * match.players
        self.identity = link.identity or digest(
            ascii((match.game.id, match.players, match.options, match.seed))
        )
        self.marks = read_marks(link.marks)
        self._save = SavedGame("", match, self.seats, 0).snapshot()
        self._compare()

    @property
    def names(self) -> Names:
        """Nobody is "You" until the reader has said who they are."""
        game, numbers = self.link.match.game.id, self.link.numbers
        return names_of(game, self.seats, self.given_names, numbers, has_reader=False)

    @property
    def known_seats(self) -> list[int]:
        """The seats that this device has played. No link changes them."""
        if self.here is None or len(self.here.summary.seats) != len(self.seats):
            return []
        return seats_here(self.here.summary.seats)

    @property
    def likely_seats(self) -> list[int]:
        """The seats that a newcomer might have, the most probable first."""
        people = [seat for seat, who in enumerate(self.seats) if who in PEOPLE]
        mover = self.link.match.state.mover
        return sorted(people, key=lambda seat: (seat == self.link.sender, seat != mover))

    @property
    def was_shared_screen(self) -> bool:
        return self.link.seats.count(HUMAN) > 1

    @property
    def leaves_online_play(self) -> bool:
        """A link is not signed, so it changes an online game only if the reader agrees."""
        here = self.here
        return here is not None and here.summary.mover is not None and ONLINE in here.summary.seats

    @property
    def is_plain_answer(self) -> bool:
        """Whether this only adds other people's moves to a game that is played here."""
        is_known = self.relation == "newer" and bool(self.known_seats)
        return is_known and not self.moves_for_reader and not self.leaves_online_play

    @property
    def shared_moves(self) -> int:
        """How many of the link's moves the version here has too."""
        shared = shared_steps(self._save, self.here) if self.here else 0
        return sum(played.mover != CHANCE for played in self.link.match.history[:shared])

    @property
    def moves_for_reader(self) -> bool:
        """Whether the link moves or resigns for a seat that this device plays."""
        if self.relation != "newer" or not self.here:
            return False
        gone = dict(self.here.summary.resigned)
        fresh = self.link.match.history[shared_steps(self._save, self.here) :]
        actors = {played.mover for played in fresh} | dict(self.link.match.resigned).keys()
        return any(seat in actors and seat not in gone for seat in self.known_seats)

    def accept(self, seats: Collection[int] = (), name: str = "") -> SavedGame:
        """Store the game. A newcomer gives the `seats` that are here, or none if they watch."""
        game = self._known_game()
        if game and game.has_stand_ins:
            raise Refusal(_("This game’s deal is hidden, so it cannot go on by link."))
        own = self.known_seats or list(seats)
        match = self.link.match
        if name and len(own) == 1:
            names = renamed(match.names, match.players, own[0], name)
            check_distinct(names)
            match.names = names
        if game is None:
            return self._create(own)
        if self.relation != "older":
            game.mark(*self._marks_that_arrive(own))
            names = _filled_in(game.match.names, match.names)
            if self.relation == "newer":
                game.match = match
            game.match.names = names
        if self.leaves_online_play or not self.known_seats:
            game.seats = self._seats_for(own)
            game.daily = daily_day(match, self._today) if own else None
        self.library.save(game)
        return game

    def take_challenge(self) -> SavedGame:
        """Start the link's deal afresh in the sender's seat, or resume the reader's try at it."""
        played, seat = self.link.match, self.link.sender or 0
        is_marked = bool(marks_on(seat, self.marks))
        challenge = Challenge(
            self.given_names[seat], seat, played.state.scores, played.winners, is_marked
        )
        for save in self.library.dealt_like(played):
            if save.challenge == challenge:
                with suppress(CannotOpen):
                    return self.library.open(save.summary.id)
        match = played.until(0)
        match.names = ()
        seats = [HUMAN if who in PEOPLE else who for who in self.seats]
        is_seen = self.library.has_seen(played)
        day = None if is_seen else daily_day(match, self._today)
        details = GameDetails(
            marks=[Mark(BRANCH)] * is_seen,
            challenge=challenge,
            # Yesterday's deal is only begun now, so it is late.
            daily=day if day == self._today else None,
            id=day and DEAL_IDS + day,
        )
        return self.library.create(match, seats, details)

    def _create(self, own: list[int]) -> SavedGame:
        match = self.link.match
        # A link that tells nothing of how its game was played cannot vouch for it.
        marks = set(self.marks if self.link.seats else [Mark(IMPORTED)])
        if self.here:
            marks = {*self._marks_that_arrive(own), *self.here.summary.marks}
        others = (save for save in self.library.dealt_like(match) if save.identity != self.identity)
        if any(not self._save.contains(save) for save in others):
            marks |= {Mark(BRANCH, seat) for seat in own}
        daily = daily_day(match, self._today) if own else None
        # Under one id, the copies on a player's devices merge.
        id = self.identity if re.fullmatch("[0-9a-f]{12}", self.identity) else None
        id = DEAL_IDS + daily if daily else id
        details = GameDetails(marks, self.link.numbers, daily, id=id, identity=self.identity)
        return self.library.create(match, self._seats_for(own), details)

    def _marks_that_arrive(self, own: list[int]) -> list[Mark]:
        """Help belongs to the seat that took it, so a friend's link cannot mark the reader."""
        return [
            Mark(kind, seat)
            for seat, who in enumerate(self.seats)
            if seat not in own or who == HUMAN
            for kind in marks_on(seat, self.marks)
        ]

    def _compare(self) -> None:
        self.relation, self.here = kinship(self._save, self.library.versions(self.identity))
        if self.here and self.relation == "rewritten":
            with suppress(Refusal):
                self._settle_crossing(self.library.open(self.here.summary.id).match)

    def _settle_crossing(self, ours: Match) -> None:
        """A resignation and a move may have been sent at the same time. The resignation stands."""
        theirs = self.link.match
        shorter, longer = sorted((ours, theirs), key=lambda match: len(match.history))
        is_one_line = longer.steps[: len(shorter.history)] == shorter.steps
        if not (
            is_one_line and shorter.resigned and self.here and self.here.deal == self._save.deal
        ):
            return
        if ours.is_over:
            self.relation = "older"
            return
        both = longer.until(len(longer.history))
        both.names = theirs.names
        for seat, _steps in shorter.resigned:
            if not both.has_resigned(seat):
                both.resign(seat)
        self.link, self.relation = self.link._replace(match=both), "newer"
        self._save = SavedGame("", both, self.seats, 0).snapshot()

    def _known_game(self) -> SavedGame | None:
        # Another tab may have moved while the reader was deciding.
        self._compare()
        if self.here and self.relation != "rewritten":
            with suppress(CannotOpen):
                return self.library.open(self.here.summary.id)
        return None

    def _seats_for(self, own: Collection[int]) -> tuple[str, ...]:
        return tuple(
            HUMAN if seat in own else FRIEND if who in PEOPLE else who
            for seat, who in enumerate(self.seats)
        )


def _by_link(seats: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(FRIEND if who == ONLINE else who for who in seats)


def _filled_in(here: tuple[str, ...], arriving: tuple[str, ...]) -> tuple[str, ...]:
    """A link fills in names, and changes none that this device already has."""
    if not arriving or not here:
        return arriving or here
    return tuple(old or new for old, new in zip(here, arriving, strict=True))


def kinship(arriving: Save, versions: Sequence[Save]) -> tuple[Relation, Save | None]:
    """How a game that has no log of its own stands to the closest version, and which that is."""
    if not versions:
        return "new", None
    if ahead := [save for save in versions if save.contains(arriving)]:
        closest = min(ahead, key=lambda save: (save.deleted, len(save.steps)))
        return "same" if arriving.contains(closest) else "older", closest
    if behind := [save for save in versions if arriving.contains(save)]:
        return "newer", max(behind, key=lambda save: len(save.steps))
    return "rewritten", max(versions, key=lambda save: shared_steps(arriving, save))


def shared_steps(one: Save, other: Save) -> int:
    return shared_length(one.steps, other.steps) if one.deal == other.deal else 0
