"""Rewrites a game's steps so that the cards hidden from one seat lie differently."""

from collections.abc import Sequence

from flipside.games.sunrise.cards import GODS
from flipside.games.sunrise.notation import Draw, Exchange, Play, parse
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.table import CARDS_DEALT


def retold(steps: Sequence[str], old: Layout, new: Layout, enemy: int) -> list[str]:
    """Steps that lead to `new`, from those that led to `old`. Only `enemy` can tell them apart."""
    moves = [parse(step) for step in steps]
    deal = 2 * CARDS_DEALT
    start = max(
        index
        for index in range(len(moves) - deal + 1)
        if all(isinstance(move, Draw) for move in moves[index : index + deal])
    )
    renamed = dict(zip(_hidden(old, enemy), _hidden(new, enemy), strict=True))
    face_down = {each.token: each.card for _, each in new.table.board.cards() if each.face_down}
    token = 0
    for index, move in enumerate(moves[start:], start):
        if isinstance(move, Play):
            moves[index] = move._replace(card=face_down.get(token) or move.card)
            token += 1
        elif isinstance(move, Draw):
            moves[index] = Draw(move.seat, renamed.get(move.card, move.card))
        elif move.card:
            moves[index] = Exchange(renamed.get(move.card, move.card))
    return [str(move) for move in moves]


def _hidden(layout: Layout, enemy: int) -> list[str]:
    """The enemy's hidden draws: a secret discard, then one for Isis, then the rest of its cards."""
    table = layout.table
    down = [each for slot, each in table.board.cards() if each.face_down and slot.seat == enemy]
    cards = [each.card for each in table.discards if each.secret and each.seat == enemy]
    cards += [each.card for each in sorted(down, key=lambda each: not each.drawn)]
    return [card for card in (*cards, *layout.hands[enemy]) if card and card not in GODS]
