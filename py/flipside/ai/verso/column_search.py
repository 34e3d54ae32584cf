"""The expert's search for one or two players, whose network knows about backs.

A position does not say which of its cards were flipped. So wherever a line flips a card, the
network's opinion of knowing that back is added to the worth of the line.
"""

from collections.abc import Sequence

from flipside.ai.verso.column_judge import ColumnJudge
from flipside.ai.verso.column_network import NAME_FOR
from flipside.ai.verso.judge import Worth
from flipside.ai.verso.odds import Backs, PossibleFace
from flipside.ai.verso.position import Sketch, is_duplicate
from flipside.ai.verso.rows import SLOTS, BankChoice, banks, rival_strikes
from flipside.ai.verso.search import ENDING, Search
from flipside.games.verso.cards import COLOURS
from flipside.games.verso.table import REFORM_SQUARE, VersoTableau

EFFORT_PER_VERDICT = 0.6
EFFORT_PER_COLUMN = 1.4
EFFORT_PER_CARD = 0.2
HOPELESS = 1.5
"""In points: a bank so far behind is not saved by the card that it leaves."""


def best_search(table: VersoTableau) -> Search:
    """The column networks have learned only the usual squares, for one player and for two."""
    learned = table.players in NAME_FOR and REFORM_SQUARE not in table.options
    return ColumnSearch(table) if learned else Search(table)


class ColumnSearch(Search):
    """A value is the worth to the mover of the position in hand. In solo that is the player's."""

    def __init__(self, table: VersoTableau) -> None:
        super().__init__(table)
        self._judge = ColumnJudge(table.players, self.draws, self.backs_of)
        self._values: dict[tuple[Sketch, int, int], float] = {}
        self._cards = 0

    def worth(self, position: Sketch, depth: int, top: PossibleFace | None = None) -> Worth:
        return self._by_seat(position.turn, self.value(position, depth, top))

    def value(self, position: Sketch, depth: int, top: PossibleFace | None = None) -> float:
        if not depth or not position.pile:
            return self._judge.verdict(position).worth
        key = position, depth, top.face if top else -1
        value = self._values.get(key)
        if value is None:
            draws = [top._replace(chance=1.0)] if top else self.draws
            value = self._values[key] = _mean(draws, self.by_card(position, depth, draws))
        return value

    def by_card(self, position: Sketch, depth: int, draws: Sequence[PossibleFace]) -> list[float]:
        """The value with each of these cards on the pile."""
        self._charge()
        self._cards += len(draws)
        if self.rules.solo and position.turn:
            return self._discards(position, depth - 1, draws)
        takes = self._takes(position, depth, draws)
        if not (options := self._banks_at(position)):
            return takes
        if self.rules.solo:
            by_bank = [self._discards(after, max(depth - 2, 0), draws) for after, _ in options]
        elif depth > 1 and (len(draws) == 1 or position.pile <= ENDING):
            by_bank = [
                [self._banked(after, colour, depth - 1, draw) for draw in draws]
                for after, colour in options
            ]
        else:
            best, after, colour = max((self._banked(*each, depth - 1), *each) for each in options)
            if best + HOPELESS * self._judge.verdict(position).slope < min(takes):
                return takes
            if len(draws) == 1:
                # Banks come in runs while nobody wants the card, so the best is played out.
                return [max(takes[0], self._banked(after, colour, 1, draws[0]))]
            by_bank = [self._leaving(best, after, colour, draws)]
        return list(map(max, takes, *by_bank))

    def by_back(
        self, position: Sketch, colour: int, depth: int, top: PossibleFace | None = None
    ) -> list[tuple[int, float, float]]:
        """The mover must flip in this colour: each back, its chance, and the value after it."""
        seat = position.turn
        face = self.rules.exposed(position, seat, colour)
        if face is None:
            return [(-1, 1.0, self.value(position, depth, top))]
        outcomes = []
        for back, chance in self.backs_of(seat, face):
            after = self.rules.force_flip(position, seat, face, back)
            value = self.value(after, depth, top)
            if _backs_count(after, depth) and not is_duplicate(position.seats[seat], back):
                value += self._judge.verdict(after).surprise(0, back, face)
            outcomes.append((back, chance, value))
        return outcomes

    def _after_flip(
        self, position: Sketch, colour: int, depth: int, top: PossibleFace | None = None
    ) -> float:
        return sum([p * value for _, p, value in self.by_back(position, colour, depth, top)])

    def _takes(self, position: Sketch, depth: int, draws: Sequence[PossibleFace]) -> list[float]:
        """For each card, the better of keeping and flipping it."""
        rules, seat, last = self.rules, position.seats[position.turn], len(position.seats) - 1
        faces = {back for draw in draws for back, _ in draw.backs} | {draw.face for draw in draws}
        afters = {face: rules.take(position, face) for face in faces}
        values = {face: self.value(after, depth - 1) for face, after in afters.items()}
        joined = {
            face: self._judge.verdict(after)
            for face, after in afters.items()
            if _backs_count(after, depth - 1) and not is_duplicate(seat, face)
        }
        best = []
        for face, _, backs in draws:
            flip = 0.0
            for back, chance in backs:
                known = joined[back].surprise(last, back, face) if back in joined else 0.0
                flip += chance * (values[back] + known)
            keep = flip if rules.must_flip and is_duplicate(seat, face) else values[face]
            best.append(max(keep, flip) if rules.solo else 1 - min(keep, flip))
        return best

    def _banks_at(self, position: Sketch) -> list[tuple[Sketch, int]]:
        """The position after each bank, before any flip, with the bank's colour."""
        seat, bank = position.seats[position.turn], self.rules.bank
        return [(bank(position, c, each), c) for c in COLOURS for each in banks(seat[c])]

    def _banked(
        self, after: Sketch, colour: int, depth: int, top: PossibleFace | None = None
    ) -> float:
        return 1 - self._after_flip(after, colour, depth, top)

    def _leaving(
        self, value: float, after: Sketch, colour: int, draws: Sequence[PossibleFace]
    ) -> list[float]:
        """A bank's value, put right for each card that it may leave to the other seat.

        That is judged by the replies after the likeliest flip.
        """
        if (face := self.rules.exposed(after, after.turn, colour)) is not None:
            back = _likeliest(self.backs_of(after.turn, face))
            after = self.rules.force_flip(after, after.turn, face, back)
        bank = max((self._banked(*each, 0) for each in self._banks_at(after)), default=0.0)
        replies = [max(take, bank) for take in self._takes(after, 1, draws)]
        usual = _mean(draws, replies) if len(draws) > 1 else self.value(after, 0)
        return [_chances(value + usual - reply) for reply in replies]

    def _discards(self, position: Sketch, depth: int, draws: Sequence[PossibleFace]) -> list[float]:
        """The value after the solo rival has had each of these cards."""
        after = self.rules.rival_discard(position)
        struck = [draw.face // SLOTS if rival_strikes(draw.face) else None for draw in draws]
        values = {
            colour: self.value(after, depth)
            if colour is None
            else self._after_flip(after, colour, depth)
            for colour in set(struck)
        }
        return [values[colour] for colour in struck]

    def _bank(
        self, position: Sketch, colour: int, bank: BankChoice, depth: int, top: PossibleFace | None
    ) -> Worth:
        assert top
        after = self.rules.bank(position, colour, bank)
        if self.rules.solo:
            return self._discards(after, max(depth - 2, 0), [top])
        value = self._banked(after, colour, depth - 1, top)
        if depth == 1:
            (value,) = self._leaving(value, after, colour, [top])
        return self._by_seat(position.turn, value)

    def _by_seat(self, mover: int, value: float) -> Worth:
        if self.rules.solo:
            return [value]
        value = _chances(value)
        return [1 - value, value] if mover else [value, 1 - value]

    def _work(self) -> tuple[float, int]:
        verdicts, columns = len(self._judge.verdicts), len(self._judge.columns)
        effort = verdicts * EFFORT_PER_VERDICT + columns * EFFORT_PER_COLUMN
        return effort + self._cards * EFFORT_PER_CARD, verdicts + 4 * columns


def _backs_count(position: Sketch, depth: int) -> bool:
    """Where the last card is played out, the network's guess at a back does more harm than good."""
    return position.pile > min(depth, 1)


def _mean(draws: Sequence[PossibleFace], values: Sequence[float]) -> float:
    return sum([draw.chance * value for draw, value in zip(draws, values, strict=True)])


def _chances(value: float) -> float:
    """A correction may have carried it past certainty."""
    return min(max(value, 0.0), 1.0)


def _likeliest(backs: Backs) -> int:
    return max(backs, key=lambda each: each[1])[0]
