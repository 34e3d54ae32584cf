"""Solves an ending exactly: every move, every back and every card to come, at their true odds."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from flipside.ai.verso.judge import Worth, last_turn_score, worth_of_scores
from flipside.ai.verso.odds import Backs
from flipside.ai.verso.position import RIVAL, Rules, Sketch, is_duplicate, position_of
from flipside.ai.verso.rows import SLOTS, BankChoice, bank_of, banks, face_code, rival_strikes
from flipside.ai.verso.search import DIGITS, mean
from flipside.coach.verso.knowledge import Knowledge, knowledge_at
from flipside.games.verso.cards import COLOURS
from flipside.games.verso.table import VersoTableau

MOST_ENDINGS = 100_000
"""Banks use no cards, so even two cards can leave millions of ways to end."""

Payoff = Callable[[list[float]], Worth]
"""What the final scores are worth to each seat."""


class TooLarge(ValueError):
    """An ending has too many lines to be solved."""


class Situation(NamedTuple):
    position: Sketch
    top: int | None
    knowledge: Knowledge
    known_backs: frozenset[tuple[int, int, int]]
    """The seat, face and back of each card in a row that has been flipped."""


Outcomes = list[tuple[float, Situation]]


class Solver:
    """For the tables of one game, while the pile lasts. It remembers all that it has solved."""

    def __init__(
        self,
        table: VersoTableau,
        payoff: Payoff = worth_of_scores,
        backs: Callable[[Knowledge, int], Backs] = Knowledge.backs,
        most_endings: int = MOST_ENDINGS,
    ) -> None:
        self._most_endings = most_endings
        self._rules = Rules(table)
        self._payoff = payoff
        self._backs = cache(backs)
        self._draws = cache(Knowledge.draws)
        self._worths: dict[Situation, Worth] = {}
        self.endings = 0
        """How many ends of the game it has reached: a measure of the work done."""

    def values(self, table: VersoTableau) -> dict[str, float]:
        """Each legal move's worth to its mover, when every seat plays its best afterwards."""
        assert table.top
        node, top = _node_at(table), face_code(table.top.face)
        moves = {"flip": self._flip(node, top)}
        if table.may_keep(table.turn, table.top.face):
            moves["keep"] = self._keep(node, top)
        for run in table.runs(table.turn):
            bank = bank_of(run, table.rows[table.turn][run.colour])
            moves[run.step] = self._bank(node, run.colour, bank)
        return {move: round(self._mean(moves[move])[table.turn], DIGITS) for move in sorted(moves)}

    def _mean(self, outcomes: Outcomes) -> Worth:
        if len(outcomes) == 1:
            return self._worth(outcomes[0][1])
        return mean([(chance, self._worth(node)) for chance, node in outcomes])

    def _worth(self, node: Situation) -> Worth:
        position, top, knowledge, known_backs = node
        if not position.pile:
            self.endings += 1
            return self._payoff([last_turn_score(seat) for seat in position.seats])
        worth = self._worths.get(node)
        if worth is None:
            if self.endings > self._most_endings:
                raise TooLarge(f"This ending can finish in over {self._most_endings:,} ways.")
            if top is None:
                worth = self._mean(
                    [
                        (
                            chance,
                            Situation(position, face, knowledge.after_dealing(face), known_backs),
                        )
                        for face, chance in self._draws(knowledge)
                    ]
                )
            elif self._rules.solo and position.turn == RIVAL:
                worth = self._mean(self._rival(node, top))
            else:
                worth = max(map(self._mean, self._moves(node, top)), key=itemgetter(position.turn))
            self._worths[node] = worth
        return worth

    def _moves(self, node: Situation, top: int) -> Iterator[Outcomes]:
        seat = node.position.seats[node.position.turn]
        if not (self._rules.must_flip and is_duplicate(seat, top)):
            yield self._keep(node, top)
        yield self._flip(node, top)
        for colour in COLOURS:
            for bank in banks(seat[colour]):
                yield self._bank(node, colour, bank)

    def _keep(self, node: Situation, top: int) -> Outcomes:
        known_backs = _noting(node, node.position.turn, top, None)
        return [
            (
                1.0,
                Situation(self._rules.take(node.position, top), None, node.knowledge, known_backs),
            )
        ]

    def _flip(self, node: Situation, top: int) -> Outcomes:
        position, _, knowledge, _ = node
        outcomes = []
        for back, chance in self._backs(knowledge, top):
            taken, learned = self._rules.take(position, back), knowledge.after_flipping(top, back)
            known_backs = _noting(node, position.turn, back, top)
            outcomes.append((chance, Situation(taken, None, learned, known_backs)))
        return outcomes

    def _bank(self, node: Situation, colour: int, bank: BankChoice) -> Outcomes:
        banked = node._replace(position=self._rules.bank(node.position, colour, bank))
        outcomes = [(1.0, banked)]
        for victim in self._rules.neighbours[node.position.turn]:
            outcomes = [
                (so_far * chance, after)
                for so_far, before in outcomes
                for chance, after in self._force_flip(before, victim, colour)
            ]
        return outcomes

    def _rival(self, node: Situation, top: int) -> Outcomes:
        after = node._replace(position=self._rules.rival_discard(node.position), top=None)
        return self._force_flip(after, 0, top // SLOTS) if rival_strikes(top) else [(1.0, after)]

    def _force_flip(self, node: Situation, victim: int, colour: int) -> Outcomes:
        position, top, knowledge, known_backs = node
        face = self._rules.exposed(position, victim, colour)
        if face is None:
            return [(1.0, node)]
        known = [(back, 1.0) for *card, back in known_backs if card == [victim, face]]
        outcomes = []
        for back, chance in known or self._backs(knowledge, face):
            flipped = self._rules.force_flip(position, victim, face, back)
            learned = knowledge if known else knowledge.after_flipping(face, back)
            outcomes.append(
                (chance, Situation(flipped, top, learned, _noting(node, victim, back, face)))
            )
        return outcomes


def best_moves(values: dict[str, float]) -> tuple[str, ...]:
    best = max(values.values())
    return tuple(move for move, value in values.items() if value == best)


def _node_at(table: VersoTableau) -> Situation:
    known_backs = frozenset(
        (seat, face_code(card.face), face_code(card.back))
        for seat, rows in enumerate(table.rows)
        for row in rows
        for card in row
        if card.back
    )
    top = face_code(table.top.face) if table.top else None
    return Situation(position_of(table), top, knowledge_at(table), known_backs)


def _noting(
    node: Situation, seat: int, face: int, back: int | None
) -> frozenset[tuple[int, int, int]]:
    """The known backs once the seat is given a card. An earlier card with its face is forgotten."""
    if is_duplicate(node.position.seats[seat], face):
        return node.known_backs
    others = [card for card in node.known_backs if card[:2] != (seat, face)]
    return frozenset(others if back is None else [*others, (seat, face, back)])
