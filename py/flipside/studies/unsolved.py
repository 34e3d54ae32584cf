"""The puzzles of a study that one reader has still to solve."""

from flipside.studies.node import StudyNode
from flipside.studies.tree import Tree

Steps = tuple[str, ...]


class Unsolved:
    """Each is known by its steps, since an undo or another tab replaces every node."""

    def __init__(self) -> None:
        self._solvers: dict[Steps, int] = {}

    @staticmethod
    def on_opening(study: Tree, first: StudyNode) -> "Unsolved":
        """For a reader whose link opens at `first`: all but those that it has skipped."""
        unsolved, skipped = Unsolved(), set(first.ancestry()) - {first}
        for node in study.root.walk():
            if node.notes.answers and node not in skipped:
                unsolved._solvers[_steps_to(node)] = node.state.mover or 0
        return unsolved

    def __bool__(self) -> bool:
        return bool(self._solvers)

    def __contains__(self, stop: StudyNode | None) -> bool:
        return stop is not None and bool(stop.notes.answers) and _steps_to(stop) in self._solvers

    def solve(self, stop: StudyNode) -> None:
        self._solvers.pop(_steps_to(stop), None)

    def solver_near(self, stop: StudyNode) -> int | None:
        """The seat whose puzzle a reader at this stop would meet first, if any is left."""
        if not self._solvers:
            return None
        here = _steps_to(stop)

        def shared_steps(steps: Steps) -> int:
            pairs = enumerate(zip(steps, here, strict=False))
            return next((at for at, (a, b) in pairs if a != b), min(len(steps), len(here)))

        # A puzzle on the way here stands before all others: this is a wrong answer to it.
        nearest = max(
            self._solvers, key=lambda steps: (here[: len(steps)] == steps, shared_steps(steps))
        )
        return self._solvers[nearest]


def _steps_to(stop: StudyNode) -> Steps:
    return tuple(node.step for node in stop.path())
