"""Verso in numbers. Seats run from the observer's, and a face is a colour, a value and points."""

from flipside.adapters.encodings.encoding import Array, Encoding, Numbering, array, blank
from flipside.games.verso.cards import CARDS_WITH, COLOURS, DECK, JOKER, Card, Face, sides
from flipside.games.verso.notation import deals
from flipside.games.verso.sequences import runs_in
from flipside.games.verso.state import VersoView
from flipside.games.verso.table import LONE_JOKER, MUST_FLIP, REFORM_SQUARE

FACES = (len(COLOURS), JOKER, 2)
MOST_COPIES = max(map(len, CARDS_WITH.values()))
FULL_SCORE = 200
MOST_STEPS = 3 * len(DECK)
"""A card is dealt once and taken once, and a bank uses up two."""


def _banks() -> list[str]:
    values = range(1, JOKER + 1)
    full_rows = [tuple(Card(0, Face(colour, value, 1)) for value in values) for colour in COLOURS]
    return [run.step for row in full_rows for run in runs_in(row)]


def _place(face: Face) -> tuple[int, int, int]:
    return face.colour, face.value - 1, face.points // 2


def _parts(view: VersoView) -> dict[str, Array]:
    table = view.table
    seats = [(view.seat + later) % table.players for later in range(table.players)]
    rows, backs = blank(len(seats), *FACES), blank(len(seats), len(COLOURS), JOKER, sum(FACES))
    for place, seat in enumerate(seats):
        for card in (card for row in table.rows[seat] for card in row):
            rows[place][_place(card.face)] = 1
            if card.back:
                colour, value, points = _place(card.back)
                ones = [colour, len(COLOURS) + value, len(COLOURS) + JOKER + points]
                backs[place, card.face.colour, card.face.value - 1, ones] = 1
    top, unturned, known = blank(*FACES), blank(*FACES), blank(len(DECK))
    if table.top:
        top[_place(table.top.face)] = 1
    for card in table.cards():
        if card.back:
            known[DECK.index(sides(card.face, card.back))] = 1
        else:
            unturned[_place(card.face)] += 1
    return {
        "top": top,
        "rows": rows,
        "known_backs": backs,
        "cards_seen_on_both_sides": known,
        "faces_seen_alone": array(unturned / MOST_COPIES),
        "scores": array([min(table.scores[seat] / FULL_SCORE, 1) for seat in seats]),
        "square_spent": array([table.square_spent[seat] for seat in seats]),
        "to_move": array([view.mover == seat for seat in seats]),
        "pile": array([table.pile / len(DECK)]),
        "last_turns": array([table.last_turns / table.players]),
        "options": array([on in table.options for on in (MUST_FLIP, LONE_JOKER, REFORM_SQUARE)]),
    }


ENCODING = Encoding(
    Numbering(["flip", "keep", "pass", *_banks()]), Numbering(deals()), _parts, MOST_STEPS
)
