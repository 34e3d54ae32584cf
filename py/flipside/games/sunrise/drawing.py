"""The table as lines of text, for `print`. Brackets mark a face-down card, and * a silenced one."""

from collections.abc import Iterable

from flipside.core.contract import CHANCE
from flipside.games.sunrise.board import LANES, SEATS, Placed, Slot
from flipside.games.sunrise.cards import GODS
from flipside.games.sunrise.table import SunriseTableau

COLUMN = 18
SIDES = tuple(god.capitalize() for god in GODS)


def draw(table: SunriseTableau, hands: Iterable[str], deck: str, drawn: str | None) -> str:
    """The hands and the deck come in words, since a view knows only how large some are."""
    rows = [
        ["", *(f"lane {lane + 1}, worth {table.values[lane]}" for lane in LANES)],
        ["Control", *("-" if seat is None else SIDES[seat] for seat in table.control)],
    ]
    for seat in SEATS:
        for place in (0, 1):
            cards = (_card(table.board.at(Slot(seat, lane, place))) for lane in LANES)
            rows.append([f"{SIDES[seat]} {'ab'[place]}", *cards])
    lines = [f"Round {table.round}, by {'day' if table.is_day else 'night'}"]
    for label, *cells in rows:
        lines.append(f"{label:<9}{''.join(cell.ljust(COLUMN) for cell in cells)}".rstrip())
    for side, damage, hand in zip(SIDES, table.scores, hands, strict=True):
        lines.append(f"{side} has dealt {damage} damage. Hand: {hand or '-'}")
    if drawn:
        lines.append(f"Drawn for Isis: {drawn}")
    discards = " ".join(discard.card or "?" for discard in table.discards)
    return "\n".join([*lines, f"Deck: {deck or '-'}. Discards: {discards or '-'}", _status(table)])


def _card(placed: Placed | None) -> str:
    if placed is None:
        return "."
    card = f"{placed.card or '?'}{'*' * placed.silenced}"
    return f"[{card}]" if placed.face_down else card


def _status(table: SunriseTableau) -> str:
    if table.mover is None:
        return f"Won by {SIDES[table.winners[0]]}."
    if table.mover == CHANCE:
        return "Combat." if table.drawing is None else f"{SIDES[table.drawing]} to draw."
    return f"{SIDES[table.mover]} to {table.phase.value}."
