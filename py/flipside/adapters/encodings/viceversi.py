"""ViceVersi in numbers. The board's planes run by rank, then by file, from a1."""

from itertools import combinations

from flipside.adapters.encodings.encoding import Array, Encoding, Numbering, array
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


def _parts(view: ViceVersiView) -> dict[str, Array]:
    discs = view.position.discs(view.seat)
    own = array([discs >> square & 1 for square in range(64)]).reshape(8, 8)
    return {
        "discs": array([own, 1 - own]),
        "seat": array([view.seat]),
        "to_move": array([view.mover == view.seat]),
        "opening": array([view.made == 0]),
        "after_pass": array([view.passes > 0]),
        "moves_made": array([view.made / MOVE_LIMIT]),
    }


ENCODING = Encoding(
    Numbering([*SQUARE_NAMES, *_sandwiches(), "pass"]), Numbering([]), _parts, MOVE_LIMIT
)
