"""The set-up that Play starts: the last one chosen, or else a matched rival."""

from typing import NamedTuple

from flipside.core.errors import Refusal
from flipside.core.limits import MAX_NAME_LENGTH
from flipside.core.starting import check_players, checked_options, find_game
from flipside.ui.players.people import HUMAN, checked_seats
from flipside.ui.players.rivals import MATCHED
from flipside.ui.storage.fields import Damaged, dump, many, parse
from flipside.ui.storage.player_data import PlayerData, Revised

USUAL = "usual"
"""What a link gives as its seats, to start this set-up."""


class Usual(NamedTuple):
    seats: tuple[str, ...] = (HUMAN, MATCHED)
    options: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    """A name for each seat, or none at all."""


def usual_setup(storage: PlayerData, game: str) -> Usual:
    try:
        stored = parse((storage.setups.get() or {}).get(game, Revised()).text)
        seats, options, names = (many(stored, field, str) for field in Usual._fields)
        check_players(find_game(game), len(seats))
        if len(names) not in (0, len(seats)) or any(len(n) > MAX_NAME_LENGTH for n in names):
            raise Damaged("Its names do not fit its seats.")
        options = checked_options(find_game(game), options)
        return Usual(checked_seats(seats, len(seats)), options, names)
    except (Damaged, Refusal):
        return Usual()


def remember_setup(storage: PlayerData, game: str, usual: Usual, now: float) -> None:
    # The latest choice must stand even if the clock has been put back.
    when = max(int(now), (storage.setups.get() or {}).get(game, Revised()).when + 1)
    storage.setups.put("", {game: Revised(when, dump(usual._asdict()))})
