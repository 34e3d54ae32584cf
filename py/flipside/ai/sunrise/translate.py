"""From the rules' positions and moves to compact ones."""

from collections.abc import Iterable

from flipside.ai.sunrise import compact
from flipside.ai.sunrise.compact import (
    DOWN,
    DRAWN_SHIFT,
    EVERY_CARD,
    NEXT_AFTER_ISIS,
    NOWHERE,
    NUMBER,
    OWED,
    SIDE_BITS,
    SILENCED,
    SLOT_BITS,
    SWAPS_SECRETLY,
    TO_EXCHANGE,
    Move,
    Option,
    World,
)
from flipside.ai.sunrise.lanes import RoundStart
from flipside.games.sunrise.board import Slot
from flipside.games.sunrise.cards import CARDS, GODS
from flipside.games.sunrise.notation import Exchange, Play
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.state import SunriseState, SunriseView
from flipside.games.sunrise.table import Phase, SunriseTableau


def standing_of(table: SunriseTableau) -> RoundStart:
    return RoundStart(table.leader, table.control, table.scores)


def shift_of(slot: Slot) -> int:
    return (2 * slot.lane + slot.seat) * SIDE_BITS + slot.place * SLOT_BITS


def board_of(table: SunriseTableau) -> int:
    """A true board from a state's table, and a seen one from a view's."""
    board = 0
    for slot, placed in table.board.cards():
        held = NUMBER[placed.card] if placed.card else 0
        if placed.silenced and placed.card and CARDS[placed.card].in_combat:
            held |= SILENCED
        board |= (held | DOWN * placed.face_down) << shift_of(slot)
    if table.owed and (owed := table.board.free_slot(*table.owed)):
        board |= OWED << shift_of(owed)
    return board


def mind_of(view: SunriseView) -> int:
    """For a view in which a seat, either one, is to move."""
    table, seat = view.table, view.seat
    seen = [*view.hand, view.drawn]
    seen += [placed.card for _, placed in table.board.cards()]
    seen += [discard.card for discard in table.discards]
    unseen = EVERY_CARD & ~bits_of([card for card in seen if card and card != GODS[seat]])
    spare = view.deck_size + sum(not discard.card for discard in table.discards)
    mind = compact.mind_from(bits_of(view.hand), unseen, spare)
    if view.drawn:
        mind |= NUMBER[view.drawn] << DRAWN_SHIFT
    if table.owed and table.turn != seat:
        mind |= NEXT_AFTER_ISIS
    return mind | exchange_bits(table, seat)


def exchange_bits(table: SunriseTableau, seat: int) -> int:
    if table.phase is Phase.EXCHANGE and (table.turn == seat or seat != table.leader):
        return TO_EXCHANGE | SWAPS_SECRETLY * (table.swap_is_secret and seat == table.turn)
    return 0


def bits_of(cards: Iterable[str]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def position_of(layout: Layout) -> World:
    """With the deck in the layout's order. A seat must be to move."""
    state, seat = SunriseState(layout), layout.table.mover
    assert seat is not None
    deck = compact.stack([NUMBER[card] for card in layout.deck])
    minds = mind_of(state.view(seat)), mind_of(state.view(1 - seat))
    return board_of(layout.table), seat, *minds, deck


def move_of(board: int, seat: int, move: Exchange | Play) -> Move:
    if isinstance(move, Exchange):
        return compact.swap_of(NUMBER[move.card]) if move.card else compact.KEEP
    card, board = NUMBER[move.card], board & ~compact.ANY_OWED
    slot = compact.free_slot(board, shift_of(Slot(seat, move.lane, 0)))
    if move.target is None:
        return card, slot, NOWHERE, NOWHERE
    if move.to_lane is None:
        return card, slot, shift_of(move.target), NOWHERE
    to = compact.free_slot(board, shift_of(Slot(move.target.seat, move.to_lane, 0)))
    return card, slot, shift_of(move.target), to


def options_of(view: SunriseView) -> list[Option]:
    return compact.options(board_of(view.table), view.seat, mind_of(view))


def step_of(view: SunriseView, move: Move) -> str:
    seen = board_of(view.table)
    choices = view.choices().items()
    return next(step for step, each in choices if move_of(seen, view.seat, each) == move)


def index_of(options: list[Option], seen: int, move: Move) -> int:
    """Which option does what the move does."""
    board = compact.after(seen, move)
    return next(
        index
        for index, (each, after, _) in enumerate(options)
        if (each[0], after) == (move[0], board)
    )


def steps_of(view: SunriseView, options: list[Option]) -> dict[str, int]:
    """Each legal step, with the index of its option."""
    seen = board_of(view.table)
    return {
        step: index_of(options, seen, move_of(seen, view.seat, move))
        for step, move in view.choices().items()
    }
