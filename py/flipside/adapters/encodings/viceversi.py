"""ViceVersi in numbers. The board's planes run by rank, then by file, from a1."""

from array import array
from itertools import combinations

from flipside.adapters.encodings.encoding import Encoding, Numbering, Shapes, Starts, Values
from flipside.games.viceversi.board import ALL
from flipside.games.viceversi.notation import SQUARE_NAMES
from flipside.games.viceversi.rules import MOVE_LIMIT
from flipside.games.viceversi.state import ViceVersiView


def _sandwiches() -> list[str]:
    """Any two squares of one rank or file, with at least one between them."""
    return [
        f"{SQUARE_NAMES[low]}-{SQUARE_NAMES[high]}"
        for low, high in combinations(range(64), 2)
        if (low // 8 == high // 8 and high - low > 1) or (low % 8 == high % 8 and high - low > 8)
    ]


RANK_VALUES = [array("f", [rank >> file & 1 for file in range(8)]) for rank in range(256)]


def _shapes(players: int) -> Shapes:
    flags = ("seat", "to_move", "opening", "after_pass", "moves_made")
    return {"discs": (2, 8, 8), **dict.fromkeys(flags, (1,))}


def _write(view: ViceVersiView, out: Values, at: Starts) -> None:
    own = view.position.discs(view.seat)
    first = at["discs"]
    for rank in (own | (ALL ^ own) << 64).to_bytes(16, "little"):
        out[first : first + 8] = RANK_VALUES[rank]
        first += 8
    out[at["seat"]] = view.seat
    out[at["to_move"]] = view.mover == view.seat
    out[at["opening"]] = view.made == 0
    out[at["after_pass"]] = view.passes > 0
    out[at["moves_made"]] = view.made / MOVE_LIMIT


ENCODING = Encoding(
    Numbering([*SQUARE_NAMES, *_sandwiches(), "pass"]), Numbering([]), _shapes, _write, MOVE_LIMIT
)
