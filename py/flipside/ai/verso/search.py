"""Expectimax over the cards that may come, in which every seat plays for its own best chances."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from operator import itemgetter, mul

from flipside.ai.budget import Budget
from flipside.ai.verso.judge import Judge, Worth
from flipside.ai.verso.odds import Backs, Odds, PossibleFace, odds_at, printed_backs
from flipside.ai.verso.position import RIVAL, Rules, Sketch, is_duplicate, position_of
from flipside.ai.verso.rows import SLOTS, BankChoice, bank_of, banks, face_code, rival_strikes
from flipside.games.verso.cards import COLOURS
from flipside.games.verso.table import VersoTableau

EFFORT_PER_VISIT = 0.12
EFFORT_PER_POSITION = 0.08
EFFORT_PER_SEAT = 0.06
EFFORT_PER_SUM = 0.2
MOST_POSITIONS = 60_000
"""Bounds a search's memory, at about 40 MB, however long it may think."""
ENDING = 2
"""With so few cards left, it matters which card a bank leaves on the pile, even deep in a line."""
DIGITS = 9
"""Worths are rounded, so that equal moves tie whatever the order of their sums."""

Chances = list[tuple[float, Worth]]
Outcomes = list[tuple[float, Sketch]]


class OutOfTime(Exception):
    """The budget ran out in the middle of a search."""


def mean(chances: Chances) -> Worth:
    weights, worths = zip(*chances, strict=True)
    return [sum(map(mul, weights, column)) for column in zip(*worths, strict=True)]


class Search:
    """Looks ahead from one table, while its pile lasts. Depth counts turns, the rival's too."""

    def __init__(
        self, table: VersoTableau, judge: type[Judge] = Judge, odds: Odds | None = None
    ) -> None:
        self.rules = Rules(table)
        self.judge = judge(self.rules)
        self.root = position_of(table)
        self.budget: Budget | None = None
        self._table = table
        self._charged = 0.0
        self._worths: dict[tuple[Sketch, int, int], Worth] = {}
        self._banks: dict[tuple[Sketch, int, BankChoice], Outcomes] = {}
        self._visits = 0
        odds = odds or odds_at(table)
        self.draws = odds.draws
        self._fresh_backs = {draw.face: draw.backs for draw in odds.draws}
        self._held_backs = {
            (seat, face_code(card.face)): odds.backs[card.id]
            for seat, rows in enumerate(table.rows)
            for row in rows
            for card in row
        }
        self.top = None
        if table.top:
            self.top = PossibleFace(face_code(table.top.face), 1.0, odds.backs[table.top.id])
            # Whichever way the mover takes this card, its other side is known or nearly so.
            self._held_backs.setdefault((table.turn, self.top.face), self.top.backs)
            for back, _ in self.top.backs:
                self._held_backs.setdefault((table.turn, back), ((self.top.face, 1.0),))

    @cached_property
    def moves(self) -> dict[str, Callable[[int], Worth]]:
        """For each legal move, its worth as a function of the depth."""
        root, top, seat = self.root, self.top, self._table.turn
        assert top and self._table.top

        def taking(faces: Backs) -> Callable[[int], Worth]:
            afters = [(chance, self.rules.take(root, face)) for face, chance in faces]
            return lambda depth: mean([(p, self.worth(after, depth - 1)) for p, after in afters])

        def banking(colour: int, bank: BankChoice) -> Callable[[int], Worth]:
            return lambda depth: self._bank(root, colour, bank, depth, top)

        moves = {"flip": taking(top.backs)}
        if self._table.may_keep(seat, self._table.top.face):
            moves = {"keep": taking(((top.face, 1.0),)), **moves}
        for run in self._table.runs(seat):
            row = self._table.rows[seat][run.colour]
            moves[run.step] = banking(run.colour, bank_of(run, row))
        return moves

    def values(self, moves: Iterable[str], depth: int) -> dict[str, float]:
        """Each of these moves' worth to its mover."""
        seat = self._table.turn
        return {move: round(self.moves[move](depth)[seat], DIGITS) for move in moves}

    def best_at_a_glance(self, moves: Iterable[str] = ()) -> str:
        values = self.values(moves or self.moves, 1)
        return max(values, key=values.__getitem__)

    def backs_of(self, seat: int, face: int) -> Backs:
        """Of the seat's card with this face, which it may have taken within the search."""
        held = self._held_backs.get((seat, face))
        return held or self._fresh_backs.get(face) or printed_backs(face)

    def worth(self, position: Sketch, depth: int, top: PossibleFace | None = None) -> Worth:
        """With `top` on the pile, or else before the next card is dealt."""
        if not depth or not position.pile:
            depth, top = 0, None
        self._visits += 1
        key = position, depth, top.face if top else -1
        worth = self._worths.get(key)
        if worth is None:
            if not depth:
                worth = self.judge.worth(position)
            elif self.rules.solo and position.turn == RIVAL:
                worth = self._rival_turn(position, depth, self.draws)
            else:
                worth = self._turn(position, depth, top)
            self._worths[key] = worth
        return worth

    def _turn(self, position: Sketch, depth: int, top: PossibleFace | None) -> Worth:
        self._charge()
        turn = position.turn
        seat, own = position.seats[turn], itemgetter(turn)
        options = [(colour, bank) for colour in COLOURS for bank in banks(seat[colour])]
        taken: dict[int, Worth] = {}
        banked: dict[int, Worth] = {}

        def take(face: int) -> Worth:
            if face not in taken:
                taken[face] = self.worth(self.rules.take(position, face), depth - 1)
            return taken[face]

        chances: Chances = []
        for draw in [top] if top else self.draws:
            best = [(chance, take(back)) for back, chance in draw.backs]
            flipped = sum([chance * worth[turn] for chance, worth in best])
            may_keep = not (self.rules.must_flip and is_duplicate(seat, draw.face))
            sure = [take(draw.face)] if may_keep else []
            if options:
                kind = self._kind_left(position, depth, draw, known=top is not None)
                if kind not in banked:
                    left = PossibleFace(draw.face, 1.0, draw.backs) if kind >= 0 else None
                    worths = (self._bank(position, *option, depth, left) for option in options)
                    banked[kind] = max(worths, key=own)
                sure.append(banked[kind])
            if sure and (surest := max(sure, key=own))[turn] >= flipped:
                chances.append((draw.chance, surest))
            else:
                chances += [(draw.chance * chance, worth) for chance, worth in best]
        return mean(chances)

    def _kind_left(self, position: Sketch, depth: int, draw: PossibleFace, known: bool) -> int:
        """Cards of one kind are alike to a bank that leaves them. -1 is a card as good as any."""
        if self.rules.solo:
            return draw.face // SLOTS if rival_strikes(draw.face) else len(COLOURS)
        return draw.face if depth > 1 and (known or position.pile <= ENDING) else -1

    def _bank(
        self, position: Sketch, colour: int, bank: BankChoice, depth: int, top: PossibleFace | None
    ) -> Worth:
        if self.rules.solo:
            # A position cannot say which card the rival is about to get, so always play that out.
            assert top
            return self._rival_turn(
                self.rules.bank(position, colour, bank), max(depth - 1, 1), [top]
            )
        flips = self._banks.get((position, colour, bank))
        if flips is None:
            after = self.rules.bank(position, colour, bank)
            flips = self._flips(after, self.rules.neighbours[position.turn], colour)
            self._banks[position, colour, bank] = flips
        return mean([(chance, self.worth(flipped, depth - 1, top)) for chance, flipped in flips])

    def _rival_turn(self, position: Sketch, depth: int, draws: Sequence[PossibleFace]) -> Worth:
        self._charge()
        after, strikes = self.rules.rival_discard(position), [0.0] * len(COLOURS)
        for draw in draws:
            if rival_strikes(draw.face):
                strikes[draw.face // SLOTS] += draw.chance
        outcomes = [(1 - sum(strikes), after)]
        for colour, strike in enumerate(strikes):
            if strike:
                outcomes += [
                    (strike * p, flipped) for p, flipped in self._flips(after, [0], colour)
                ]
        return mean([(p, self.worth(each, depth - 1)) for p, each in outcomes if p > 0])

    def _flips(self, position: Sketch, victims: Iterable[int], colour: int) -> Outcomes:
        outcomes = [(1.0, position)]
        for victim in victims:
            face = self.rules.exposed(position, victim, colour)
            if face is not None:
                outcomes = [
                    (so_far * chance, self.rules.force_flip(before, victim, face, back))
                    for so_far, before in outcomes
                    for back, chance in self.backs_of(victim, face)
                ]
        return outcomes

    def _work(self) -> tuple[float, int]:
        """The effort so far, and the memory in use, counted in positions."""
        positions = len(self._worths)
        work = positions * (EFFORT_PER_POSITION + EFFORT_PER_SEAT * len(self.root.seats))
        work += self._visits * EFFORT_PER_VISIT + self.judge.sums * EFFORT_PER_SUM
        return work, positions

    def _charge(self) -> None:
        work, positions = self._work()
        due, self._charged = work - self._charged, work
        if self.budget and not (self.budget.spend(due) and positions < MOST_POSITIONS):
            raise OutOfTime
