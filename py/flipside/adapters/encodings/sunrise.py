"""Sunrise Sunset in numbers. Sides run Horus, Seth, as they do in moves; cards alphabetically."""

from collections.abc import Iterator
from itertools import product

from flipside.adapters.encodings.encoding import Array, Encoding, Numbering, array, blank
from flipside.games.sunrise.board import LANES, SEATS, SLOTS
from flipside.games.sunrise.cards import CARDS, DECK, Ability
from flipside.games.sunrise.notation import Draw, Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase

NAMES = sorted(CARDS)
MOST_STEPS = 2_000
"""About eighty rounds. Drawn lanes can prolong a game without end."""


def _plays(card: str, lane: int) -> Iterator[Play]:
    ability = CARDS[card].on_play
    yield Play(card, lane)
    for slot in SLOTS if ability else ():
        if ability is Ability.MOVE and slot.lane == lane:
            yield from (Play(card, lane, slot, other) for other in LANES if other != lane)
        elif ability is Ability.REVEAL or slot.lane == lane:
            yield Play(card, lane, slot)


def _moves() -> Iterator[Exchange | Play]:
    yield from map(Exchange, (None, *DECK))
    for card, lane in product(CARDS, LANES):
        yield from _plays(card, lane)


def _parts(view: SunriseView) -> dict[str, Array]:
    table = view.table
    cards, marks = blank(len(SLOTS), len(NAMES)), blank(len(SLOTS), 5)
    for place, placed in enumerate(table.board.contents):
        if placed:
            cards[place] = [placed.card == name for name in NAMES]
            order = placed.token / (2 * len(SLOTS))
            marks[place] = 1, placed.face_down, placed.silenced, placed.drawn, order
    discards = blank(len(SEATS), len(NAMES) + 1)
    for discard in table.discards:
        discards[discard.seat, NAMES.index(discard.card) if discard.card else -1] = 1
    return {
        "hand": array([name in view.hand for name in NAMES]),
        "drawn": array([name == view.drawn for name in NAMES]),
        "board": cards,
        "marks": marks,
        "discards": discards,
        "control": array([[holder == seat for holder in table.control] for seat in SEATS]),
        "damage": array([damage / DAMAGE_TO_WIN for damage in table.scores]),
        "owed_lane": array([bool(table.owed and table.owed.lane == lane) for lane in LANES]),
        "phase": array([table.phase is phase for phase in Phase]),
        "unseen": array([view.enemy_hand_size / len(DECK), view.deck_size / len(DECK)]),
        "seat": array([view.seat]),
        "to_move": array([view.mover == view.seat]),
        "day": array([table.is_day]),
        "first_round": array([table.round == 1]),
    }


def _split(view: SunriseView) -> tuple[object, object]:
    own, public = view.table, view.table.seen_by(None)
    held = {view.seat: len(view.hand), 1 - view.seat: view.enemy_hand_size}
    known = zip(
        (*own.board.contents, *own.discards),
        (*public.board.contents, *public.discards),
        strict=True,
    )
    face_down = [mine for mine, everyones in known if mine != everyones]
    return (public, held[0], held[1], view.deck_size), (view.hand, view.drawn, face_down)


ENCODING = Encoding(
    Numbering(map(str, _moves())),
    Numbering(str(Draw(seat, card)) for seat, card in product(SEATS, DECK)),
    _parts,
    MOST_STEPS,
    _split,
)
