"""The one owner of who sits in a seat, and of what they are called."""

from collections.abc import Iterable, Sequence

from flipside.ai.scale import LEVELS
from flipside.core.errors import Refusal
from flipside.core.language import N_, _, ngettext, pgettext
from flipside.core.words import Names, listed, quoted
from flipside.ui.players.rivals import DEFAULT_LEVEL, MATCHED, is_rival, rival_name
from flipside.ui.tables.parts import box_of

HUMAN = "human"
"""A person at this screen."""
FRIEND = "friend"
"""A person whose moves arrive by link."""
ONLINE = "online"
"""A person whose moves arrive through a relay."""
ANYONE = "anyone"
"""In a link: the seat of a stranger, at an open table. In the game it is `ONLINE`."""
PEOPLE = (HUMAN, FRIEND, ONLINE)
DEFAULT_SEATS = (HUMAN, DEFAULT_LEVEL)
STAND_IN = "strong"
"""The computer that plays a seat in a person's place."""
LEVEL_NAMES = {
    "beginner": N_("Beginner"),
    "casual": N_("Casual"),
    "strong": N_("Strong"),
    "expert": N_("Expert"),
}


def is_computer(who: str) -> bool:
    return who not in PEOPLE


def seats_here(seats: Sequence[str]) -> list[int]:
    return [seat for seat, who in enumerate(seats) if who == HUMAN]


def lone_seat(seats: Sequence[str]) -> int | None:
    """The seat of this device's owner, if they are the only person at it."""
    return seats.index(HUMAN) if seats.count(HUMAN) == 1 else None


def lone_rival(seats: Sequence[str]) -> str | None:
    """The computer's seat, in a game of one person against one computer."""
    rivals = list(filter(is_computer, seats))
    return rivals[0] if len(seats) == 2 and len(rivals) == 1 else None


def against_computers(own: int, players: int, level: str = DEFAULT_LEVEL) -> tuple[str, ...]:
    return tuple(HUMAN if seat == own else level for seat in range(players))


def checked_seats(seats: Iterable[str], players: int) -> tuple[str, ...]:
    seats = tuple(seats)
    for who in seats:
        if who not in PEOPLE and not is_rival(who):
            allowed = listed((HUMAN, FRIEND, MATCHED, *LEVELS), "or")
            raise Refusal(
                _("A seat cannot be {given}. Choose {allowed}.", given=quoted(who), allowed=allowed)
            )
    if len(seats) != players:
        raise Refusal(
            ngettext(
                "This game has {n} seat, not {given}.",
                "This game has {n} seats, not {given}.",
                players,
                given=len(seats),
            )
        )
    return seats


def check_online_seats(seats: Sequence[str]) -> None:
    people = seats.count(HUMAN) + seats.count(ONLINE)
    if people < 2 or seats.count(HUMAN) > 1 or not set(seats) <= {HUMAN, ONLINE, *LEVELS}:
        raise Refusal(_("An online table seats two people or more, and at most one of them here."))


def check_distinct(names: Iterable[str]) -> None:
    taken = set()
    for name in filter(None, map(str.strip, names)):
        if name.casefold() in taken:
            raise Refusal(_("Two players are called {name}. Change one of them.", name=name))
        taken.add(name.casefold())


def names_of(
    game: str,
    seats: Sequence[str],
    given: Sequence[str] = (),
    numbers: Sequence[int] = (),
    *,
    has_reader: bool = True,
) -> Names:
    """Every device calls a seat the same, but for an owner with no name, or online: "You".

    `numbers` are what unnamed players go by, once a rematch has moved them round the table.
    """
    names = list(given or [""] * len(seats))
    numbers = numbers or range(1, len(seats) + 1)
    own = lone_seat(seats) if has_reader else None
    is_you = own is not None and (ONLINE in seats or not names[own].strip())
    reader = own if is_you else None
    rivals = {seat: rival_name(game, who) for seat, who in enumerate(seats) if is_computer(who)}

    def default(seat: int) -> str:
        if seat == reader:
            return pgettext("the reader's seat", "You")
        if name := rivals.get(seat):
            alike = sorted(numbers[other] for other in rivals if rivals[other] == name)
            return f"{name} {alike.index(numbers[seat]) + 1}" if len(alike) > 1 else name
        if reader is not None and seats[seat] == ONLINE and seats.count(ONLINE) == 1:
            return pgettext("a player with no name", "Opponent")
        if sides := box_of(game).side_names:
            return _(sides[seat % len(sides)])
        return _("Player {number}", number=numbers[seat])

    called = [name if name.strip() else default(seat) for seat, name in enumerate(names)]
    plain = [name.strip().casefold() for name in called]

    def told_apart(seat: int) -> str:
        """A person keeps the name that they chose, unless another chose it too."""
        name = called[seat]
        alike = [s for s, other in enumerate(plain) if other == plain[seat] and s != seat]
        if seat in rivals and alike:
            return _("{name} (computer)", name=name)
        is_chosen = bool(names[seat].strip())
        has_twin = any(s not in rivals and (names[s].strip() or not is_chosen) for s in alike)
        return f"{name} {numbers[seat]}" if has_twin and reader not in (seat, *alike) else name

    return Names(map(told_apart, range(len(names))), reader)


def renamed(names: Sequence[str], players: int, seat: int, name: str) -> tuple[str, ...]:
    names = names or ("",) * players
    return (*names[:seat], name, *names[seat + 1 :])
