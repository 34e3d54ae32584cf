"""Sunrise Sunset in numbers. Sides run Horus, Seth, as they do in moves; cards alphabetically."""

from collections.abc import Iterator
from itertools import product

from flipside.adapters.encodings.encoding import Encoding, Numbering, Shapes, Starts, Values
from flipside.games.sunrise.board import LANES, SEATS, SLOTS
from flipside.games.sunrise.cards import CARDS, DECK, Ability
from flipside.games.sunrise.notation import Draw, Exchange, Play
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import DAMAGE_TO_WIN, Phase

NAMES = {card: place for place, card in enumerate(sorted(CARDS))}
PHASES = tuple(Phase)
MARKS = 5
"""Of a slot: filled, face down, silenced, drawn, and how late in the round."""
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


def _shapes(players: int) -> Shapes:
    return {
        "hand": (len(NAMES),),
        "drawn": (len(NAMES),),
        "board": (len(SLOTS), len(NAMES)),
        "marks": (len(SLOTS), MARKS),
        "discards": (len(SEATS), len(NAMES) + 1),
        "control": (len(SEATS), len(LANES)),
        "damage": (len(SEATS),),
        "owed_lane": (len(LANES),),
        "phase": (len(Phase),),
        "unseen": (2,),
        **dict.fromkeys(("seat", "to_move", "day", "first_round"), (1,)),
    }


def _write(view: SunriseView, out: Values, at: Starts) -> None:
    table, names = view.table, len(NAMES)
    for card in view.hand:
        out[at["hand"] + NAMES[card]] = 1
    if view.drawn:
        out[at["drawn"] + NAMES[view.drawn]] = 1
    for place, placed in enumerate(table.board.contents):
        if placed:
            if placed.card:
                out[at["board"] + place * names + NAMES[placed.card]] = 1
            first = at["marks"] + place * MARKS
            out[first], out[first + 1], out[first + 2] = 1, placed.face_down, placed.silenced
            out[first + 3], out[first + 4] = placed.drawn, placed.token / (2 * len(SLOTS))
    for seat, discarded, _token, _secret in table.discards:
        out[at["discards"] + seat * (names + 1) + (NAMES[discarded] if discarded else names)] = 1
    for lane, holder in enumerate(table.control):
        if holder is not None:
            out[at["control"] + holder * len(LANES) + lane] = 1
    for seat in SEATS:
        out[at["damage"] + seat] = table.scores[seat] / DAMAGE_TO_WIN
    if table.owed:
        out[at["owed_lane"] + table.owed.lane] = 1
    out[at["phase"] + PHASES.index(table.phase)] = 1
    out[at["unseen"]] = view.enemy_hand_size / len(DECK)
    out[at["unseen"] + 1] = view.deck_size / len(DECK)
    out[at["seat"]] = view.seat
    out[at["to_move"]] = table.mover == view.seat
    out[at["day"]] = table.is_day
    out[at["first_round"]] = table.round == 1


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
    _shapes,
    _write,
    MOST_STEPS,
    _split,
)
