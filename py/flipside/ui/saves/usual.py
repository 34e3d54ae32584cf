"""The set-up that Play starts: the last one chosen, or else a matched rival."""

from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.limits import MAX_NAME_LENGTH
from flipside.core.starting import check_players, checked_options, find_game
from flipside.ui.saves.fields import Damaged, many
from flipside.ui.saves.ledger import Ledger
from flipside.ui.saves.people import HUMAN, checked_seats
from flipside.ui.saves.rivals import MATCHED
from flipside.ui.saves.storage import Storage

USUAL = "usual"
"""What a link gives as its seats, to start this set-up."""
LEDGER = "setups"


class Usual(NamedTuple):
    seats: tuple[str, ...] = (HUMAN, MATCHED)
    options: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """A name for each seat, or none at all."""


def usual_setup(storage: Storage, game: str) -> Usual:
    stored = Ledger(storage, LEDGER).entries().get(game, {})
    try:
        seats, options, names = (many(stored, field, str) for field in Usual._fields)
        check_players(find_game(game), len(seats))
        if len(names) not in (0, len(seats)) or any(len(n) > MAX_NAME_LENGTH for n in names):
            raise Damaged("Its names do not fit its seats.")
        options = checked_options(find_game(game), options)
        return Usual(checked_seats(seats, len(seats)), options, names)
    except (Damaged, Refusal):
        return Usual()


def remember_setup(storage: Storage, game: str, usual: Usual, now: float) -> None:
    setups = Ledger(storage, LEDGER)
    # The latest choice must stand even if the clock has been put back.
    now = max(now, setups.entries().get(game, {}).get("updated", 0) + 1)
    setups.put(game, {field: list(value) for field, value in usual._asdict().items()}, now)
