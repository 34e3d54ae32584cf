"""A chapter: one idea, shown in one position and then asked for in several, as a study."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from flipside.coach.idea import Idea, ideas
from flipside.core.language import N_, _
from flipside.core.link import decode
from flipside.core.match import Match
from flipside.core.starting import find_game
from flipside.core.words import percent, sentences
from flipside.courses.teaching import Teaching
from flipside.manifests import MANIFESTS, load
from flipside.studies.node import StudyNode
from flipside.studies.study import Study

FOLDER = Path(__file__).parent
PARAGRAPH_BREAK = "\n\n"
POINTED_EXERCISES = 2
"""The later ones are posed without rings or arrows."""
ALLOWED = N_("The idea allows it, but it is not the best.")


class Continuation(NamedTuple):
    chances: int
    """The mover's, in percent, by the engine."""
    steps: tuple[str, ...]
    """The move. A wrong one runs on to the reply."""


class ChapterPosition(NamedTuple):
    code: str
    """The game so far, as in a link."""
    continuations: tuple[Continuation, ...]
    """The answer, then the most tempting wrong move, then every other."""


class Chapter(NamedTuple):
    game: str
    idea: Idea
    teaching: Teaching
    positions: tuple[ChapterPosition, ...]
    """The example, then the exercises."""

    @property
    def id(self) -> str:
        return self.idea.id

    @property
    def title(self) -> str:
        return self.idea.name

    @property
    def study(self) -> Study:
        """In the reader's language. The example is its main line, and each exercise a variation."""
        study = self._empty_study()
        for index in range(len(self.positions)):
            self._add(study, index)
        return study

    def part(self, index: int) -> tuple[Study, StudyNode]:
        """A study of one of the positions alone, and its stop."""
        study = self._empty_study()
        return study, self._add(study, index)

    def _empty_study(self) -> Study:
        return Study(Match.from_setup(Match(self.game, seed=0).setup), self.title)

    def _add(self, study: Study, index: int) -> StudyNode:
        code, (answer, *wrong) = self.positions[index]
        posed, teaching = study.extend(study.root, decode(code).match.steps), self.teaching
        seat = posed.state.mover or 0
        view = posed.state.view(seat)

        def write(stop: StudyNode, paragraphs: list[str], *, points: bool) -> None:
            shown = [*teaching.pointers(stop.state.view(seat))] if points else []
            study.annotate(
                stop,
                comment=PARAGRAPH_BREAK.join(paragraphs),
                rings=[each[0] for each in shown if len(each) == 1],
                arrows=[each for each in shown if len(each) == 2],
            )

        def play(line: Continuation, mark: str) -> tuple[StudyNode, str]:
            """The stop after the move, and its figures unless it ends the game."""
            path = study.extend(posed, line.steps).path()
            stop = next(node for node in path if node.is_stop and node.previous is posed)
            study.mark(stop, mark)
            if stop.state.mover is None:
                return stop, ""
            return stop, teaching.tally(view, line.steps[0], stop.state.view(seat))

        if index:
            write(posed, [_(teaching.rule)], points=index <= POINTED_EXERCISES)
            study.annotate(posed, answers=answer.steps[:1])
        else:
            write(posed, [_(teaching.reason), _(teaching.look)], points=True)
        best = percent(answer.chances / 100)
        lead = _(
            "The engine gives this move {best}, and the next best {other}.",
            best=best,
            other=percent(max(each.chances for each in wrong) / 100),
        )
        stop, tally = play(answer, "!")
        closing = [] if index else [_(teaching.rule), _(teaching.limit)]
        write(stop, [sentences([tally, lead]), *closing], points=True)
        slips = self.idea.passes_over(view, answer.steps[0])
        for each in wrong:
            stop, tally = play(each, "?")
            fall = _(
                "The engine gives this move {chance}, and the best one {best}.",
                chance=percent(each.chances / 100),
                best=best,
            )
            fault = [_(teaching.slip), tally] if each.steps[0] in slips else [_(ALLOWED), fall]
            # Any but the example's tempting move is played on to its reply.
            write(stop, [sentences(fault)], points=each is wrong[0] and not index)
        return posed


def course(game: str) -> tuple[Chapter, ...]:
    """A game's chapters. The idea whose neglect costs `casual` most comes first."""
    return _load(find_game(game).id)


@cache
def _load(game: str) -> tuple[Chapter, ...]:
    teachings: dict[str, Teaching] = load(MANIFESTS[game].course) or {}
    named, positions = {idea.id: idea for idea in ideas(game)}, stored_positions(game)
    return tuple(Chapter(game, named[id], words, positions[id]) for id, words in teachings.items())


def stored_positions(game: str) -> dict[str, tuple[ChapterPosition, ...]]:
    """By idea. `python -m tools.puzzles.write_course` chooses them."""
    path = FOLDER / f"{game}.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines() if path.exists() else [])
    found: dict[str, tuple[ChapterPosition, ...]] = {}
    for id, code, lines in rows:
        continuations = tuple(Continuation(chances, tuple(steps)) for chances, *steps in lines)
        found[id] = (*found.get(id, ()), ChapterPosition(code, continuations))
    return found
