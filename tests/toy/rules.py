"""Hare and Tortoise, a fourth game: plod one step, or leap 0 to 3 by chance. First to 8 wins."""

from dataclasses import dataclass, replace

from flipside.core.contract import CHANCE, Beat, Event, Game, State, View
from flipside.core.errors import IllegalMove

FINISH = 8


@dataclass(frozen=True)
class Advanced(Event):
    seat: int
    distance: int

    def words(self, names):
        return f"{names[self.seat]} advanced {self.distance}."


@dataclass(frozen=True)
class Race(State):
    scores: tuple = (0, 0)
    turn: int = 0
    is_leaping: bool = False

    @property
    def winners(self):
        return tuple(seat for seat, place in enumerate(self.scores) if place >= FINISH)

    @property
    def mover(self):
        return None if self.winners else CHANCE if self.is_leaping else self.turn % 2

    def moves(self):
        if self.winners:
            return ()
        return ("land 0", "land 1", "land 2", "land 3") if self.is_leaping else ("leap", "plod")

    def unfold(self, step):
        if step not in self.moves():
            raise IllegalMove("Plod or leap.")
        if step == "leap":
            return [Beat(None, replace(self, is_leaping=True))]
        seat, distance = self.turn % 2, 1 if step == "plod" else int(step[-1])
        scores = tuple(place + distance * (s == seat) for s, place in enumerate(self.scores))
        return [Beat(Advanced(seat, distance), Race(scores, self.turn + 1))]

    def deal_keys(self, outcomes):
        return [f"{self.turn} {outcome}" for outcome in outcomes]

    def view(self, seat):
        return RaceView(seat, self.scores, self.turn, self.is_leaping, self.mover, self.winners)


@dataclass(frozen=True)
class RaceView(View):
    game = "race"

    seat: int
    scores: tuple
    turn: int
    is_leaping: bool
    mover: int | None
    winners: tuple

    def moves(self):
        return ("leap", "plod") if self.mover == self.seat else ()

    def sample(self, rng):
        return Race(self.scores, self.turn, self.is_leaping)


GAME = Game("race", "Hare and Tortoise", range(2, 3), (lambda *_: Race(),), has_chance=True)
