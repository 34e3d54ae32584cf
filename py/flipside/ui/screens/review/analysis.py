"""Fills in a review a piece at a time through the worker, and keeps what it has found."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flipside.coach.comparison import Comparison, Side
from flipside.coach.review import EFFORT, Review, Verdict
from flipside.core.language import _
from flipside.core.match import Match
from flipside.ui.shell.app import App
from flipside.ui.storage.fields import Fields, part
from flipside.ui.storage.reviews import keep_review, review_id

REVEALS_PER_JOB = 5
LARGEST_VALUE = 1000


class Analysis:
    """Its verdicts hold numbers alone. Words are asked for by `comparison_at`, for mistakes."""

    def __init__(
        self, app: App, match: Match, seat: int, on_done: Callable[[Review], None]
    ) -> None:
        self._app, self._game, self._on_done = app, match.game.id, on_done
        self._key = review_id(match, seat)
        self._is_asking = False
        self._comparisons: dict[str, Any] = {}
        self._compared: set[str] = set()
        self.review = Review(match, seat)
        self.is_running = False
        self._restore(app.storage.reviews.get(self._key) or {})

    @property
    def is_done(self) -> bool:
        return self.review.progress == 1

    def start(self) -> None:
        self.is_running = not self.is_done
        if self.is_done:
            self._on_done(self.review)
        elif not self._is_asking:
            self._ask()

    def stop(self) -> None:
        self.is_running = False

    def comparison_at(self, step: int) -> Comparison | None:
        """None until the worker has worded it, in the language that is now being read."""
        name = f"{step} {self._app.host.language}"
        found = _read_comparison(self._comparisons.get(name))
        if found is None and name not in self._compared:
            self._compared.add(name)
            _step, view, move = next(each for each in self.review.decisions if each.step == step)
            better, done = self.review.verdicts[step].best, partial(self._add_comparison, name)
            self._app.thinker.ask(self._game, "compare", done, view=view, move=move, better=better)
        return found

    def _ask(self) -> None:
        review, ask = self.review, self._app.thinker.ask
        self._is_asking = True
        if len(review.verdicts) < len(review.decisions):
            _step, view, move = review.decisions[len(review.verdicts)]
            ask(self._game, "weigh", self._add_verdict, view=view, move=move, effort=EFFORT)
        else:
            waiting = review.reveals[len(review.lucks) :]
            ask(self._game, "luck", self._add_lucks, reveals=waiting[:REVEALS_PER_JOB])

    def _add_verdict(self, answer: list[Any]) -> None:
        best, top, (value, noise) = answer
        self._note(best, top, value, noise)
        self._go_on()

    def _note(self, best: str, top: float, value: float, noise: float) -> None:
        verdicts = self.review.verdicts
        verdicts[self.review.decisions[len(verdicts)].step] = Verdict(
            "", value, best, top, noise, ""
        )

    def _add_lucks(self, lucks: list[float]) -> None:
        self.review.lucks += lucks
        self._go_on()

    def _add_comparison(self, name: str, answer: list[Any]) -> None:
        self._comparisons[name] = answer
        self._keep()

    def _go_on(self) -> None:
        self._is_asking = False
        self._keep()
        if self.is_running or self.is_done:
            self.start()
        if self.is_done:
            self._app.say(_("The review is ready."))

    def _keep(self) -> None:
        if self._app.embed is None:
            verdicts = [
                [v.best, v.best_value, v.value, v.noise] for v in self.review.verdicts.values()
            ]
            kept = {
                "verdicts": verdicts,
                "lucks": self.review.lucks[:],
                "words": {**self._comparisons},
            }
            keep_review(self._app.storage.reviews, self._key, kept, self._app.host.now())

    def _restore(self, kept: Fields) -> None:
        """As much as makes sense. The rest is worked out again."""
        review = self.review
        for decision, verdict in zip(review.decisions, part(kept, "verdicts", list), strict=False):
            match verdict:
                case [str(best), top, value, noise] if best in decision.view.moves() and all(
                    map(_is_number, (top, value, noise))
                ):
                    self._note(best, top, value, noise)
                case _damaged:
                    return
        if all(map(_is_number, lucks := part(kept, "lucks", list))):
            review.lucks = lucks[: len(review.reveals)]
        self._comparisons = part(kept, "words", dict)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < LARGEST_VALUE


def _read_comparison(stored: object) -> Comparison | None:
    match stored:
        case [first, second] if (played := _read_side(first)) and (better := _read_side(second)):
            return Comparison(played, better)
    return None


def _read_side(stored: object) -> Side | None:
    match stored:
        case [str(name), str(words), [*line]] if line:
            return Side(name, words, tuple(map(str, line)))
    return None
