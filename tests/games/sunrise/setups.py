"""Short ways to reach a position."""

import flipside
from flipside.games.sunrise.board import SLOTS, Board, Placed
from flipside.games.sunrise.cards import CARDS, DECK, GODS
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.state import SunriseState
from flipside.games.sunrise.table import Phase, SunriseTableau

SLOT = {str(slot): slot for slot in SLOTS}
HORUS_HAND = "anubis book heka isis ra"
SETH_HAND = "apophis bastet eclipse maat osiris"
# By day, Horus wins lane 1 by 11 to 7, Seth wins lane 2 by 15 to 7, and Horus lane 3 by 8 to 7.
PLAIN = ("ra tefnut / heka isis", "anubis bastet* / apophis* maat*", "osiris* horus / apis*")


def play(state, steps):
    for step in filter(None, steps.split(", ")):
        state = state.play(step)
    return state


def dealt(horus=HORUS_HAND, seth=SETH_HAND, state=None):
    """At the exchange. By default the deck holds Apis, Plague and Tefnut."""
    draws = [f"draw {seat} {card}" for seat in (0, 1) for card in (horus, seth)[seat].split()]
    return play(state or flipside.start("sunrise"), ", ".join(draws))


def after(steps="", **hands):
    """After both seats keep their hands, and these plays."""
    return play(dealt(**hands), f"keep, keep, {steps}")


def board_of(*lanes):
    """Each lane is written "ra maat / book horus", Horus's side first. A * silences a card."""
    board = Board()
    for lane, sides in enumerate(lanes):
        for seat, side in enumerate(sides.split("/")):
            for word in side.split():
                card, silenced = word.rstrip("*"), word.endswith("*")
                face_down = CARDS[card].stealth and not silenced
                placed = Placed(card, len(list(board.cards())), face_down, silenced)
                board = board.put(board.free_slot(seat, lane), placed)
    return board


def last_turn(*lanes, **table):
    """Seth is to play his god to lane 3, which ends the first round."""
    board = board_of(*lanes)
    used = {placed.card for _, placed in board.cards()}
    table = SunriseTableau(phase=Phase.PLAY, turn=1, drawing=None, board=board, **table)
    deck = tuple(card for card in DECK if card not in used)
    return SunriseState(Layout(table, ((), (GODS[1],)), deck))


def card_at(position, slot):
    return position.table.board.at(SLOT[slot])


def log(state, step, seat=None, names=("Horus", "Seth")):
    words = (event.seen_by(seat).words(names) for event, _ in state.unfold(step))
    return [sentence for sentence in words if sentence]
