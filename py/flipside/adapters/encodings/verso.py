"""Verso in numbers. Seats run from the observer's, and a face is a colour, a value and points."""

from itertools import chain
from math import prod

from flipside.adapters.encodings.encoding import Encoding, Numbering, Shapes, Starts, Values
from flipside.games.verso.cards import CARDS_WITH, COLOURS, DECK, JOKER, Card, Face
from flipside.games.verso.notation import deals
from flipside.games.verso.sequences import runs_in
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import LONE_JOKER, MUST_FLIP, REFORM_SQUARE

FACES = (len(COLOURS), JOKER, 2)
FACE_COUNT, BACK_SIZE = prod(FACES), sum(FACES)
PLACES = {f: (f.colour * JOKER + f.value - 1) * 2 + f.points // 2 for f in CARDS_WITH}
BACK_ONES = {
    f: (f.colour, len(COLOURS) + f.value - 1, len(COLOURS) + JOKER + f.points // 2)
    for f in CARDS_WITH
}
"""A back's colour, value and points, each as one of several."""
DECK_PLACES = {faces: at for at, card in enumerate(DECK) for faces in (card, card[::-1])}
OPTIONS = (MUST_FLIP, LONE_JOKER, REFORM_SQUARE)
MOST_COPIES = max(map(len, CARDS_WITH.values()))
FULL_SCORE = 200
MOST_STEPS = 3 * len(DECK)
"""A card is dealt once and taken once, and a bank uses up two."""


def _banks() -> list[str]:
    values = range(1, JOKER + 1)
    full_rows = [tuple(Card(0, Face(colour, value, 1)) for value in values) for colour in COLOURS]
    return [run.step for row in full_rows for run in runs_in(row)]


def _shapes(players: int) -> Shapes:
    return {
        "top": FACES,
        "rows": (players, *FACES),
        "known_backs": (players, len(COLOURS), JOKER, BACK_SIZE),
        "cards_seen_on_both_sides": (len(DECK),),
        "faces_seen_alone": FACES,
        "scores": (players,),
        "square_spent": (players,),
        "to_move": (players,),
        "pile": (1,),
        "last_turns": (1,),
        "options": (len(OPTIONS),),
    }


def _write(view: VersoView, out: Values, at: Starts) -> None:
    table, mover = view.table, view.mover
    players, cards = table.players, list(table.discards)
    for place in range(players):
        seat = (view.seat + place) % players
        rows, held = at["rows"] + place * FACE_COUNT, [*chain(*table.rows[seat])]
        for _id, face, back in held:
            out[rows + PLACES[face]] = 1
            if back:
                first = at["known_backs"] + (place * FACE_COUNT + PLACES[face]) // 2 * BACK_SIZE
                for one in BACK_ONES[back]:
                    out[first + one] = 1
        cards += held
        out[at["scores"] + place] = min(table.scores[seat] / FULL_SCORE, 1)
        out[at["square_spent"] + place] = table.square_spent[seat]
        out[at["to_move"] + place] = mover == seat
    if table.top:
        out[at["top"] + PLACES[table.top.face]] = 1
        cards.append(table.top)
    known, alone, copies = at["cards_seen_on_both_sides"], at["faces_seen_alone"], [0] * FACE_COUNT
    for _id, face, back in cards:
        if back:
            out[known + DECK_PLACES[face, back]] = 1
        else:
            place = PLACES[face]
            copies[place] += 1
            out[alone + place] = copies[place] / MOST_COPIES
    out[at["pile"]] = table.pile / len(DECK)
    out[at["last_turns"]] = table.last_turns / players
    for option in table.options:
        out[at["options"] + OPTIONS.index(option)] = 1


ENCODING = Encoding(
    Numbering(["flip", "keep", "pass", *_banks()]), Numbering(deals()), _shapes, _write, MOST_STEPS
)
