"""A study on the real table: the stop on show, and the moves that change it."""

from collections.abc import Callable

from flipside.core.words import Names
from flipside.diagrams.diagram import seat_names
from flipside.studies.node import StudyNode
from flipside.studies.notes import NO_NOTES
from flipside.studies.study import Study
from flipside.studies.unsolved import Unsolved
from flipside.ui.play.sight import Sight
from flipside.ui.play.stage import Stage
from flipside.ui.players.people import HUMAN
from flipside.ui.shell.app import App
from flipside.ui.shell.links import Link

LOG_PAGES = 24
"""Enough for most games. A study's line may be endless."""


class StudyBoard:
    """A study's own author is not quizzed."""

    def __init__(
        self, app: App, study: Study, stop: StudyNode, seat: int | None, *, is_own: bool
    ) -> None:
        self.app, self.study, self.stop = app, study, stop
        self.unsolved = Unsolved() if is_own else Unsolved.on_opening(study, stop)
        self.seat = seat
        """Whose view stays on show. With none, it is always the mover's."""
        self.trial: StudyNode | None = None
        """The first of the moves that a reader is only trying. They go when the reader leaves."""
        self.revision = 0
        """Goes up with every change to the study."""
        self.keystrokes = 0
        """How many of those changes were only to the title, or to a comment."""
        self.arrived: Callable[[], None] = lambda: None
        sight = Sight(study.match_at(stop), [HUMAN] * study.setup.players, is_open=True)
        sight.solver = self.unsolved.solver_near(stop)
        self.stage = Stage(app, sight, self.names, self._face_mover)
        self.stage.log.most_pages = LOG_PAGES
        self._face_mover()

    @property
    def shape(self) -> int:
        """Goes up with every change but typing."""
        return self.revision - self.keystrokes

    def names(self) -> Names:
        setup = self.study.setup
        return Names(seat_names(setup.game, setup.players, setup.names))

    def go(self, stop: StudyNode, *, plays_out: bool = False) -> None:
        """One move onward is played out, or more with `plays_out`. Any other change is a jump."""
        if self.trial and self.trial not in stop.ancestry():
            self.study.delete(self.trial)
            self.trial = None
            self.revision += 1
        was, self.stop = self.stop, stop
        self.stage.load(self.study.match_at(stop, self.stage.match.history))
        self.stage.sight.solver = self.unsolved.solver_near(stop)
        playback = self.stage.playback
        if plays_out or stop.previous is was:
            playback.jump(was.depth)
            playback.run()
        else:
            playback.jump()
        # The view stays with whoever moved until their cards have come to rest.
        if playback.is_at_rest or not self.study.game.has_chance:
            self._face_mover()
        self.arrived()

    def go_with_reply(self, move: StudyNode) -> None:
        """Play out a move from here, and the reply if the study has one with no notes."""
        stop, mover = move, self.stop.state.mover
        while (onward := stop.onward()) and onward[0].notes == NO_NOTES:
            is_reply, stop = stop.state.mover != mover, onward[0]
            if is_reply:
                break
        self.go(stop, plays_out=True)

    def play(self, move: str, *, is_trial: bool) -> bool:
        """Returns whether that added to the study for good."""
        is_new = self.stop.child(move) is None
        stop = self.study.play(self.stop, move)
        self.revision += is_new
        if is_new and is_trial:
            self.trial = self.trial or stop
        self.go(stop)
        return is_new and not self.trial

    def replace(self, study: Study) -> None:
        """Show another version of the study, at the same place or the nearest to it."""
        stop = study.find(self.stop.number, self.study.line_to(self.stop))
        self.study, self.trial = study, None
        self.revision += 1
        self.go(stop)

    def pin(self, seat: int | None) -> None:
        self.seat = seat
        self._face_mover()
        self.arrived()

    @property
    def viewer(self) -> int:
        return self.stage.sight.seat or 0

    @property
    def fixed_seat(self) -> int | None:
        """The one seat whose knowledge is on show, if the reader is not to know all."""
        solver = self.stage.sight.solver
        if solver is not None and self.study.game.has_chance:
            return solver
        return self.seat if self.study.game.has_secret_hands else None

    @property
    def wrong_answer(self) -> StudyNode | None:
        """The stop after the move that failed a puzzle, if this is it or follows from it."""
        stops = (node for node in self.stop.ancestry() if node.is_stop) if self.unsolved else ()
        return next((stop for stop in stops if stop.previous in self.unsolved), None)

    @property
    def is_puzzling(self) -> bool:
        """At an unsolved puzzle, or at a wrong answer to one."""
        return self.stop in self.unsolved or self.wrong_answer is not None

    @property
    def keeps_secrets(self) -> bool:
        """Whether an author's tools could give a puzzle away: its answer, or its hidden cards."""
        return self.is_puzzling or (bool(self.unsolved) and self.study.game.has_chance)

    def place(self, stop: StudyNode | None = None) -> Link:
        """The parameters that open a link at a stop. By default it is this one, trials aside."""
        stop = stop or (self.trial and self.trial.previous) or self.stop
        link = {"move": str(stop.number)} if stop.number else {}
        if line := self.study.line_to(stop):
            link["line"] = ",".join(f"{move}-{turn}" for move, turn in line)
        return link if self.seat is None else link | {"seat": str(self.seat)}

    def _face_mover(self) -> None:
        usual = self.stop.state.mover if self.seat is None else self.seat
        seat = self.stage.sight.solver if self.is_puzzling else usual
        if seat is not None:
            self.stage.sight.watch(seat)
