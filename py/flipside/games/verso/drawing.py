"""The table as lines of text, for `print`. B3.1 is a blue 3 that is worth 1 point."""

from flipside.core.contract import CHANCE
from flipside.games.verso.cards import COLOUR_NAMES, Card, Sides, other_side
from flipside.games.verso.table import VersoTableau


def draw(table: VersoTableau, dealt: tuple[Sides, ...] = ()) -> str:
    """A card's back follows a slash: if it was seen, or always when `dealt` is given."""

    def cards(*shown: Card) -> str:
        backs = (other_side(dealt[card.id], card.face) if dealt else card.back for card in shown)
        pairs = zip(shown, backs, strict=True)
        return " ".join(c.face.code + (f"/{back.code}" if back else "") for c, back in pairs) or "-"

    top = f", with {cards(table.top)} on top" if table.top else ""
    lines = [f"Pile: {table.pile}{top}. Discards: {len(table.discards)}."]
    for seat, rows in enumerate(table.rows):
        spent = ", square scored" if table.square_spent[seat] else ""
        lines.append(f"Seat {seat}: score {table.scores[seat]}{spent}")
        lines += [f"  {name:<7}{cards(*row)}" for name, row in zip(COLOUR_NAMES, rows, strict=True)]
    return "\n".join([*lines, _status(table)])


def _status(table: VersoTableau) -> str:
    if table.mover is None:
        return f"Won by seat {' and seat '.join(map(str, table.winners))}."
    return "A card is to be dealt." if table.mover == CHANCE else f"Seat {table.mover} to move."
