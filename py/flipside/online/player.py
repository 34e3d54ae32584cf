"""What a person, and their device, may do in an online game."""

from flipside.core.errors import IllegalMove
from flipside.core.language import _
from flipside.online.invitation import OPEN, Invitation, is_key
from flipside.online.message import ANYWHERE, Act, Entry, Reaction, Verb, tidy_name
from flipside.online.referee import RESIGN, allows_take_over, choosing, declining
from flipside.online.room import Room
from flipside.online.seating import STAND_IN, claim, giving

REMATCH = Entry(ANYWHERE, Act(Verb.REMATCH))
LEAVE = Entry(ANYWHERE, Act(Verb.LEAVE))


class Player:
    """Each act names the point that its author was looking at, so a stale one does nothing."""

    def __init__(self, room: Room) -> None:
        self.room = room

    @property
    def seat(self) -> int | None:
        return self.room.ledger.seating.seat_of(self.room.key)

    @property
    def is_host(self) -> bool:
        return self.room.key == self.room.invitation.host

    @property
    def is_playing(self) -> bool:
        """Whether this person has a seat in a game that is going on, and still plays it."""
        standing, seat = self.room.standing, self.seat
        return seat is not None and standing.mover is not None and not standing.level_of(seat)

    @property
    def is_to_move(self) -> bool:
        return self.is_playing and self.room.standing.mover == self.seat

    @property
    def names(self) -> tuple[str, ...]:
        """What each seat's player calls themselves, or ""."""
        ledger = self.room.ledger
        return tuple(
            latest.message.name if (latest := ledger.latest(sitter)) else tidy_name(invited)
            for sitter, invited in zip(ledger.seating.seats, ledger.invitation.names, strict=True)
        )

    def seats_that_said(self, entry: Entry) -> list[int]:
        ledger = self.room.ledger
        sitters = enumerate(ledger.seating.seats)
        return [seat for seat, sitter in sitters if entry in ledger.said.get(sitter, ())]

    # Taking a seat

    def join(self, secret: str, name: str, date: float) -> None:
        """`secret` becomes this player's key, unless another tab has joined already."""
        self.room.merge_other_tabs()
        if not self.room.key:
            self.room.take_key(secret)
        if not self.room.own_message.entries:
            self.room.say([claim(int(date))], name=tidy_name(name))

    def rename(self, name: str) -> None:
        self.room.merge_other_tabs()
        if tidy_name(name) != self.room.own_message.name:
            self.room.say(name=tidy_name(name))

    def hand_out_seats(self) -> None:
        if self.is_host:
            self.room.merge_other_tabs()
            if entries := self.room.ledger.seating.to_hand_out():
                self.room.say(entries)

    def fill_with_computers(self) -> None:
        self.hand_out_seats()
        seats = enumerate(self.room.ledger.seating.given)
        self.room.say([giving(seat, STAND_IN) for seat, sitter in seats if sitter == OPEN])

    # Playing

    def move(self, move: str, point: str) -> None:
        """Raises `IllegalMove`, saying why."""
        self.room.merge_other_tabs()
        head = self.room.standing.head
        if head.name != point or not self.is_to_move:
            raise IllegalMove(_("The game has moved on. Here is how it stands now."))
        head.state.play(move)
        # No answer may rest on a guest's move while their seat could still go to another.
        seating = self.room.ledger.seating.to_hand_out() if self.is_host else []
        self.room.say([*seating, Entry(point, Act(Verb.MOVE, move))])

    @property
    def computer_to_move(self) -> str | None:
        """The level that is to move, if this device may sign for it."""
        return None if self.seat is None else self.room.standing.computer_to_move

    def move_for_computer(self, move: str, point: str) -> None:
        self._act(Act(Verb.COMPUTER, move), point)

    def resign(self) -> None:
        self.room.merge_other_tabs()
        if self.is_playing:
            self._act(RESIGN, self.room.standing.head.name)

    def react(self, kind: str) -> None:
        self.room.merge_other_tabs()
        last = self.room.own_message.reaction
        self.room.say(reaction=Reaction(last.number + 1 if last else 1, kind))

    # Agreeing

    @property
    def take_back(self) -> Act | None:
        """The take-back that this person could ask for now."""
        if self.seat is None or self.room.standing.head.last_turn_of(self.seat) is None:
            return None
        return self._if_askable(Act(Verb.TAKE_BACK, str(self.seat)))

    @property
    def take_over(self) -> Act | None:
        """The take-over of the seat that is keeping everyone waiting."""
        if self.is_to_move or not allows_take_over(self.room.invitation):
            return None
        return self._if_askable(Act(Verb.TAKE_OVER, str(self.room.standing.mover)))

    def _if_askable(self, motion: Act) -> Act | None:
        standing = self.room.standing
        is_asked = Entry(standing.head.name, motion) in self.room.own_message.entries
        is_time = self.is_playing and standing.seating.is_final and not self.computer_to_move
        return motion if is_time and not is_asked else None

    def agree(self, motion: Act, point: str) -> None:
        """To ask for a motion is to be the first to agree to it."""
        self._act(motion, point)

    def decline(self, motion: Act, point: str) -> None:
        self._act(declining(motion), point)

    def choose(self, option: Act, ballot: int, point: str) -> None:
        self._act(choosing(ballot, option), point)

    def _act(self, act: Act, point: str) -> None:
        self.room.merge_other_tabs()
        entry = Entry(point, act)
        if self.room.standing.head.name == point and entry not in self.room.own_message.entries:
            self.room.say([entry])

    # Afterwards

    @property
    def rematch(self) -> Invitation | None:
        """The next game of the same people. A seat that was taken over stays the computer's."""
        standing = self.room.standing
        seats = [
            STAND_IN if seat in standing.head.taken_over else sitter
            for seat, sitter in enumerate(standing.seating.seats)
        ]
        is_possible = standing.is_over and standing.seating.is_final and self.room.key in seats
        if not is_possible or sum(map(is_key, seats)) < 2:
            return None
        names = [name if is_key(s) else "" for s, name in zip(seats, self.names, strict=True)]
        return self.room.invitation.rematch(seats, names)

    def announce(self, entry: Entry) -> None:
        """Say `REMATCH` or `LEAVE`."""
        self.room.merge_other_tabs()
        if entry not in self.room.own_message.entries:
            self.room.say([entry])
