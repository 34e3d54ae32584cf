"""How long something has stayed the same, so that a blip is not worth a word."""

from collections.abc import Sequence

from flipside.ui.shell.app import App


class Stopwatch:
    """The page is redrawn as each of `marks` is passed."""

    def __init__(self, app: App, marks: Sequence[float]) -> None:
        self._app, self._marks = app, marks
        self._value: object = None
        self._run = 0
        self.seconds = 0.0
        """The latest mark that has been passed."""

    def note(self, value: object) -> None:
        """A false value stops it."""
        if value != self._value:
            self._value, self.seconds = value, 0
            self._run += 1
            if value:
                self._wait(self._run)

    def _wait(self, run: int) -> None:
        def ring() -> None:
            if run == self._run:
                pass_mark()

        @self._app.handler
        def pass_mark() -> None:
            self.seconds = mark
            self._wait(run)

        if mark := next((each for each in self._marks if each > self.seconds), 0):
            self._app.host.later(mark - self.seconds, ring)
