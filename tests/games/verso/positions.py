"""Positions written as text, and random games."""

from random import Random

import flipside
from flipside.games.verso.backs import sample_deal
from flipside.games.verso.cards import CARDS_WITH, Card, sides
from flipside.games.verso.state import VersoState
from flipside.games.verso.table import empty_table

FACES = {repr(face): face for face in CARDS_WITH}


def position(*hands, top=None, pile=10, options=(), discards="", **fields):
    """A card is "B3.1", or "B3.1/G4.3" to fix its hidden back, or "B3.1=G4.3" if that was seen."""
    table = empty_table(len(hands), tuple(options))._replace(pile=pile if top else 0, **fields)
    cards, fixed = [], []

    def card(text):
        face, _, back = text.replace("=", "/").partition("/")
        cards.append(Card(len(cards), FACES[face], FACES[back] if "=" in text else None))
        fixed.append(cards[-1]._replace(back=FACES.get(back)))
        return cards[-1]

    for seat, hand in enumerate(hands):
        for text in hand.split():
            table = table.given(seat, card(text))
    table = table.discarding(*map(card, discards.split()))._replace(top=card(top) if top else None)
    dealt = sample_deal(empty_table(1, ()).discarding(*fixed), Random(0))
    assert all(sides(*card[1:]) == dealt[card.id] for card in fixed if card.back)
    return VersoState(table, dealt)


def held(state, seat=0):
    return " ".join(repr(card.face) for row in state.table.rows[seat] for card in row)


def random_game(players, seed, options=()):
    """Every state of a game whose players bank now and then, so that rows grow long."""
    rng, state = Random(seed), flipside.start("verso", players, options)
    states = [state]
    while state.mover is not None:
        moves = state.moves()
        takes = [move for move in moves if not move.startswith("bank")]
        state = state.play(rng.choice(takes if takes and rng.random() < 0.7 else moves))
        states.append(state)
    return states


def decisions(players, seed, options=()):
    return [state for state in random_game(players, seed, options) if state.table.top]


ALL_OPTIONS = ("lone-joker", "must-flip", "reform-square")
SQUARE = "B1.1 B2.1 B4.1 G1.1 G3.1 G5.1 O1.1 O3.1 O5.1"
NEARLY_SQUARE = SQUARE.removesuffix(" O5.1")
