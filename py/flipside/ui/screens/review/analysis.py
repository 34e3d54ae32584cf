"""Fills in a review a piece at a time through the worker, and keeps what it has found."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from flipside.coach.comparison import Comparison, Side
from flipside.coach.review import Review, Verdict
from flipside.coach.weighing import EFFORT
from flipside.core.language import _
from flipside.core.match import Match
from flipside.ui.shell.app import App
from flipside.ui.storage.fields import Fields, part
from flipside.ui.storage.reviews import keep_review, review_id

MOST_PER_JOB, JOB_SECONDS = 32, 0.3
"""Decisions or reveals. The worker answers for as many as it has time for."""
LARGEST_VALUE = 1000

Item = TypeVar("Item")


class Job(NamedTuple):
    """One piece of a review, for the worker."""

    name: str
    arguments: dict[str, Any]
    take: Callable[[Any], None]


class Analysis:
    """Its verdicts hold numbers alone. Words are asked for by `comparison_at`, for mistakes."""

    def __init__(
        self,
        app: App,
        match: Match,
        seat: int,
        on_done: Callable[[Review], None] = lambda _review: None,
    ) -> None:
        self._app, self._game, self._on_done = app, match.game.id, on_done
        self._key = review_id(match, seat) if match.is_over else None
        self._is_asking = False
        self._comparisons: dict[str, Any] = {}
        self._compared: set[str] = set()
        self.review = Review(match, seat)
        self.is_running = False
        if self._key:
            self._restore(app.storage.reviews.get(self._key) or {})

    @property
    def is_done(self) -> bool:
        return self.review.progress == 1

    @property
    def is_worded(self) -> bool:
        """Whether the findings are complete, with the words for each turning point."""
        return self.next_job() is None

    def start(self) -> None:
        self.is_running = not self.is_done
        if self.is_done:
            self._on_done(self.review)
        elif not self._is_asking and (job := self.next_job()):
            self._is_asking = True
            self._ask(job, self._go_on)

    def stop(self) -> None:
        self.is_running = False

    def comparison_at(self, step: int) -> Comparison | None:
        """None until the worker has worded it, in the language that is now being read."""
        name = self._wording(step)
        found = _read_comparison(self._comparisons.get(name))
        if found is None and name not in self._compared:
            self._compared.add(name)
            self._ask(self._comparing(step), lambda: None)
        return found

    def tally_ideas(self, done: Callable[[Counter[str]], None]) -> None:
        """Finds what ignoring each idea cost, in points of winning chances."""
        review = self.review
        mistakes = [it for it in review.decisions if review.is_mistake(review.verdicts[it.step])]

        def tally(ideas: list[str | None]) -> None:
            costs: Counter[str] = Counter()
            for mistake, idea in zip(mistakes, ideas, strict=True):
                if idea:
                    costs[idea] += round(100 * review.verdicts[mistake.step].cost)
            done(costs)

        asked = [(view, move, review.verdicts[step].best) for step, view, move in mistakes]
        self._app.thinker.ask(self._game, "ideas-missed", tally, mistakes=asked)

    def next_job(self, seconds: float = JOB_SECONDS) -> Job | None:
        review = self.review
        if decisions := review.decisions[len(review.verdicts) :][:MOST_PER_JOB]:
            asked = {"decisions": decisions, "effort": EFFORT, "seconds": seconds}
            return Job("weigh", asked, self._add_verdicts)
        if reveals := review.reveals[len(review.lucks) :][:MOST_PER_JOB]:
            return Job("luck", {"reveals": reveals, "seconds": seconds}, self._add_lucks)
        named = review.turning_points() or review.slips()
        wordless = (step for step in named if self._wording(step) not in self._comparisons)
        return next(map(self._comparing, wordless), None)

    def take_over(self, earlier: "Analysis") -> None:
        """What was found when the same game stood elsewhere, as far as the two agree."""
        ours, theirs = self.review, earlier.review
        steps = [each.step for each in _shared_start(ours.decisions, theirs.decisions)]
        ours.verdicts |= {step: theirs.verdicts[step] for step in steps if step in theirs.verdicts}
        lucks = theirs.lucks[: len(_shared_start(ours.reveals, theirs.reveals))]
        ours.lucks = max(ours.lucks, lucks, key=len)
        for name in map(self._wording, steps):
            if name in earlier._comparisons:
                self._comparisons[name] = earlier._comparisons[name]

    def _wording(self, step: int) -> str:
        return f"{step} {self._app.host.language}"

    def _comparing(self, step: int) -> Job:
        _step, view, move = next(each for each in self.review.decisions if each.step == step)
        arguments = {"view": view, "move": move, "better": self.review.verdicts[step].best}
        return Job("compare", arguments, partial(self._add_comparison, self._wording(step)))

    def _ask(self, job: Job, then: Callable[[], None]) -> None:
        def answered(answer: Any) -> None:
            job.take(answer)
            then()

        self._app.thinker.ask(self._game, job.name, answered, **job.arguments)

    def _add_verdicts(self, answers: list[Any]) -> None:
        for best, top, value, noise in answers:
            self._note(best, top, value, noise)
        self.keep()

    def _note(self, best: str, top: float, value: float, noise: float) -> None:
        verdicts = self.review.verdicts
        verdicts[self.review.decisions[len(verdicts)].step] = Verdict(
            "", value, best, top, noise, ""
        )

    def _add_lucks(self, lucks: list[float]) -> None:
        self.review.lucks += lucks
        self.keep()

    def _add_comparison(self, name: str, answer: list[Any]) -> None:
        self._comparisons[name] = answer
        self.keep()

    def _go_on(self) -> None:
        self._is_asking = False
        if self.is_running or self.is_done:
            self.start()
        if self.is_done:
            self._app.say(_("The review is ready."))

    def keep(self) -> None:
        """Only a finished game's is stored."""
        if self._key and self._app.embed is None:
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


def _shared_start(ours: list[Item], theirs: list[Item]) -> list[Item]:
    pairs = zip(ours, theirs, strict=False)
    return [one for one, _same in takewhile(lambda pair: pair[0] == pair[1], pairs)]


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < LARGEST_VALUE


def _read_comparison(stored: object) -> Comparison | None:
    match stored:
        case [first, second, str(idea), str(name)]:
            played, better = _read_side(first), _read_side(second)
            return played and better and Comparison(played, better, idea, name)
    return None


def _read_side(stored: object) -> Side | None:
    match stored:
        case [str(name), str(words), [*line]] if line:
            return Side(name, words, tuple(map(str, line)))
    return None
