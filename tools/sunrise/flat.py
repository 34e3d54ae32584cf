"""The flat yardstick: it scores each move by random finishes of the round, in sampled worlds."""

from random import Random

from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.compact import (
    LANE,
    LANE_BITS,
    NOWHERE,
    NUMBER,
    SLOT,
    SLOT_BITS,
    Move,
    World,
)
from flipside.ai.sunrise.lanes import RoundStart, result, settle
from flipside.games.sunrise.state import SunriseView
from flipside.games.sunrise.table import DAMAGE_TO_WIN, LANE_VALUES

SAMPLES = 30


class Flat:
    """It finishes rounds in compact form only to save time: every legal step is as likely."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: SunriseView) -> str:
        seen, standing = translate.board_of(view.table), translate.standing_of(view.table)
        moves = {step: translate.move_of(seen, view.seat, m) for step, m in view.choices().items()}
        totals = dict.fromkeys(moves, 0)
        for _ in range(SAMPLES if len(moves) > 1 else 0):
            layout = view.sample(self._rng).layout
            deck = tuple(self._rng.sample(layout.deck, len(layout.deck)))
            world = translate.position_of(layout._replace(deck=deck))
            for step, move in moves.items():
                totals[step] += payoff(self._finish(compact.play(world, move)), standing, view.seat)
        return max(totals, key=lambda step: (totals[step], self._rng.random()))

    def _finish(self, position: World) -> int:
        while not compact.is_over(position):
            position = compact.play(position, self._rng.choice(every_move(position)))
        return position[0]


def every_move(position: World) -> list[Move]:
    """One for each legal step. The search lists Anubis's idle targets as one, so add them back."""
    board, seat, mind, _, _ = position
    moves = [move for move, _, _ in compact.options(compact.seen_by(board, seat), seat, mind)]
    for card, slot, target, to in moves[:]:
        if card == NUMBER["anubis"] and target == slot != NOWHERE:
            lane = slot - slot % LANE_BITS
            for other in range(lane, lane + LANE_BITS, SLOT_BITS):
                if board >> other & SLOT and (card, slot, other, to) not in moves:
                    moves.append((card, slot, other, to))
    return moves


def payoff(board: int, before: RoundStart, seat: int) -> int:
    """2 for each point of lead in damage, 1 for each in control, and 4 for the game."""
    values = enumerate(LANE_VALUES[before.leader])
    _, control, scores = settle(
        before, [result(board >> n * LANE_BITS & LANE, v) for n, v in values]
    )
    won = (scores[seat] == DAMAGE_TO_WIN) - (scores[1 - seat] == DAMAGE_TO_WIN)
    lanes = control.count(seat) - control.count(1 - seat)
    return 2 * (scores[seat] - scores[1 - seat]) + lanes + 4 * won
