"""Play by link: the link for a saved game, and what opening one does to the library."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256

from flipside.core.contract import CHANCE
from flipside.core.errors import BadRecord
from flipside.core.link import Link, encode
from flipside.core.match import Match
from flipside.ui.saves.game import SavedGame, checked_seats
from flipside.ui.saves.library import CannotOpen, Library
from flipside.ui.saves.save import FRIEND, HUMAN, PEOPLE, Challenge
from flipside.ui.saves.versions import kinship, shared_steps


def own_seat(game: SavedGame) -> int | None:
    """The seat at this device that moved last, or else its first."""
    here = [seat for seat, who in enumerate(game.seats) if who == HUMAN]
    movers = (played.mover for played in reversed(game.match.history))
    return next((seat for seat in movers if seat in here), here[0] if here else None)


def can_challenge(game: SavedGame) -> bool:
    """Whether a friend could take this player's place, and try the same cards."""
    people = [who for who in game.seats if who in PEOPLE]
    return game.match.game.has_chance and game.match.state.mover is None and people == [HUMAN]


def code_for(game: SavedGame, *, challenge: bool = False, name: str = "") -> str:
    """`name` signs the link, and leaves the game here as it is."""
    match, sender = game.match.until(len(game.match.history)), own_seat(game)
    if name and sender is not None:
        match.names = _renamed(match, sender, name)
    return encode(
        match,
        identity=game.identity,
        sender=sender,
        seats=game.seats,
        marks=game.marks,
        challenge=challenge,
    )


class Arrival:
    """A link that was opened. Nothing is stored until `accept` or `take_challenge`."""

    def __init__(self, library: Library, link: Link) -> None:
        self.library, self.link = library, link
        match = link.match
        try:
            self.seats = checked_seats(link.seats or [HUMAN] * match.players, match.players)
        except ValueError as error:
            raise BadRecord(f"This link cannot be opened. {error}") from None
        self.names = match.names or ("",) * match.players
        self.identity = link.identity or _identity_of(match)
        self._save = SavedGame("", match, self.seats, 0).snapshot()
        self._compare()

    @property
    def people(self) -> list[int]:
        """The seats that the reader might be."""
        return [seat for seat, who in enumerate(self.seats) if who in PEOPLE]

    @property
    def known_seats(self) -> list[int]:
        """The seats that this device has played."""
        seats = self.here.summary.seats if self.here else ()
        return [seat for seat in self.people if seats[seat : seat + 1] == (HUMAN,)]

    @property
    def likely_seats(self) -> list[int]:
        """`people`, with the seat that the reader most probably has first."""
        known, mover = self.known_seats, self.link.match.state.mover
        return sorted(
            self.people,
            key=lambda seat: (seat not in known, seat == self.link.sender, seat != mover),
        )

    @property
    def is_plain_answer(self) -> bool:
        """Whether this only adds other people's moves to a game that is played here."""
        return self.standing == "newer" and bool(self.known_seats) and not self.moves_for_reader

    @property
    def shared_moves(self) -> int:
        """How many of the link's moves the version here has too."""
        shared = shared_steps(self._save, self.here) if self.here else 0
        return sum(played.mover != CHANCE for played in self.link.match.history[:shared])

    @property
    def moves_for_reader(self) -> bool:
        """Whether the link's new moves include one for a seat that this device plays."""
        if self.standing != "newer" or not self.here:
            return False
        fresh = self.link.match.history[shared_steps(self._save, self.here) :]
        return any(played.mover in self.known_seats for played in fresh)

    def accept(self, seat: int | None, name: str = "") -> SavedGame:
        """Store the game with the reader in `seat`, or with no seat if they only watch."""
        game = self._known_game()
        if game is None:
            # A link that tells nothing of how its game was played cannot vouch for it.
            marks = self.link.marks if self.link.seats else ("imported",)
            seats = self._seats_for(seat)
            game = self.library.create(self.link.match, seats, marks=marks, identity=self.identity)
        elif self.standing != "older":
            game.marks.update(self.link.marks)
            names = _names(self.link.match, game.match)
            if self.standing == "newer":
                game.match = self.link.match
            game.match.names = names
        if seat is not None:
            if game.seats[seat] != HUMAN:
                game.seats = self._seats_for(seat)
            if name:
                game.match.names = _renamed(game.match, seat, name)
        self.library.save(game)
        return game

    def take_challenge(self) -> SavedGame:
        """Start the link's deal afresh in the sender's seat, or resume the reader's try at it."""
        id = f"challenge-{_digest(self.identity)}"
        with suppress(CannotOpen):
            return self.library.open(id)
        played, seat = self.link.match, self.link.sender or 0
        challenge = Challenge(
            self.names[seat],
            seat,
            played.state.scores,
            played.state.winners,
            bool(self.link.marks),
        )
        match = played.until(0)
        match.names = ()
        seats = [HUMAN if who in PEOPLE else who for who in self.seats]
        # Whoever has this game in their library has seen its cards.
        marks = ["branch"] if self.here else []
        return self.library.create(match, seats, marks=marks, challenge=challenge, id=id)

    def _compare(self) -> None:
        self.standing, self.here = kinship(self._save, self.library.versions(self.identity))

    def _known_game(self) -> SavedGame | None:
        # Another tab may have moved while the reader was deciding.
        self._compare()
        if self.here and self.standing != "rewritten":
            with suppress(CannotOpen):
                return self.library.open(self.here.summary.id)
        return None

    def _seats_for(self, reader: int | None) -> tuple[str, ...]:
        return tuple(
            HUMAN if seat == reader else FRIEND if who in PEOPLE else who
            for seat, who in enumerate(self.seats)
        )


def _names(arriving: Match, here: Match) -> tuple[str, ...]:
    """A link fills in names, and changes none that this device already has."""
    if not arriving.names or not here.names:
        return arriving.names or here.names
    return tuple(old or new for old, new in zip(here.names, arriving.names, strict=True))


def _renamed(match: Match, seat: int, name: str) -> tuple[str, ...]:
    names = match.names or ("",) * match.players
    return (*names[:seat], name, *names[seat + 1 :])


def _identity_of(match: Match) -> str:
    return _digest((match.game.id, match.players, match.options, match.seed))


def _digest(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:12]
