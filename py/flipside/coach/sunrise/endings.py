"""Proves puzzles, and plays out the line that follows an answer."""

from collections.abc import Iterator

from flipside.ai.sunrise import compact, translate
from flipside.ai.sunrise.beliefs import every_world
from flipside.ai.sunrise.compact import Move, World
from flipside.ai.sunrise.network import Intuition, shipped_knowledge
from flipside.ai.sunrise.proof import Prover, SeeingProver
from flipside.games.sunrise.hidden import every_layout
from flipside.games.sunrise.notation import Draw
from flipside.games.sunrise.rules import Layout
from flipside.games.sunrise.state import SunriseState, SunriseView


def winning_steps(view: SunriseView, *, seeing_all: bool = False) -> tuple[str, ...]:
    """The moves that win by force. With `seeing_all`, later moves may use the hidden cards."""
    prover = (SeeingProver if seeing_all else Prover)(translate.standing_of(view.table), view.seat)
    worlds, options = every_world(view), translate.options_of(view)
    wins = [prover.wins(worlds, move) for move, _, _ in options]
    return tuple(step for step, index in translate.steps_of(view, options).items() if wins[index])


class Ending:
    """What follows one first move: the solver's win if there is one, and else its refutation.

    Puzzles are mined so that a wrong move fails in some one deal, even to a solver who sees it.
    """

    def __init__(self, state: SunriseState, view: SunriseView, step: str) -> None:
        standing = translate.standing_of(view.table)
        self._seat, self._prover = view.seat, Prover(standing, view.seat)
        self._judges = Intuition(shipped_knowledge(), standing).judges
        self._first = translate.move_of(
            translate.board_of(view.table), view.seat, view.choices()[step]
        )
        self._worlds = every_world(view)
        self.is_won = self._prover.wins(self._worlds, self._first)
        if not self.is_won:
            self._prover = SeeingProver(standing, view.seat)
        # A refutation keeps the real cards where it can.
        candidates = [] if self.is_won else [state.layout, *every_layout(view)]
        self.layout = next(filter(self._refutes, _with_each_top(candidates)), state.layout)
        """Where the hidden cards lie in this line, with the deck in order."""
        self.steps = [step, *self._line(SunriseState(self.layout).play(step))]

    def _refutes(self, layout: Layout) -> bool:
        return not self._prover.wins([translate.position_of(layout)], self._first)

    def _line(self, state: SunriseState) -> Iterator[str]:
        world = translate.position_of(self.layout)
        worlds, move = self._worlds if self.is_won else [world], self._first
        while True:
            worlds, world = self._alike_after(worlds, world, move), compact.play(world, move)
            if compact.is_over(world):
                return
            if state.table.drawing is not None:
                yield (step := str(Draw(state.table.drawing, self.layout.deck[0])))
                state = state.play(step)
            move = self._best(worlds, world)
            yield (step := translate.step_of(state.view(world[1]), move))
            state = state.play(step)

    def _alike_after(self, worlds: list[World], world: World, move: Move) -> list[World]:
        looks = self._prover.appearance(move, compact.play(world, move))
        return self._prover.outcomes(worlds, move if world[1] == self._seat else None)[looks]

    def _best(self, worlds: list[World], world: World) -> Move:
        """A move that keeps a proved result, and among those the one that the network likes."""
        board, seat, mind, _, _ = world
        options = compact.options(compact.seen_by(board, seat), seat, mind)
        liked = sorted(zip(self._judges[seat].chances(options), options, strict=True), reverse=True)
        moves = [option[0] for _, option in liked]
        if (seat == self._seat) != self.is_won:
            return moves[0]
        return next(move for move in moves if self._prover.wins(worlds, move) == self.is_won)


def _with_each_top(layouts: list[Layout]) -> Iterator[Layout]:
    for layout in layouts:
        for turn in range(len(layout.deck) or 1):
            yield layout._replace(deck=layout.deck[turn:] + layout.deck[:turn])
