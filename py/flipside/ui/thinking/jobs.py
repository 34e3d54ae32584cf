"""The work that the page hands to the worker. Requests and answers are JSON.

A job is given views, never a state or the deal's seed. Each imports what it needs when it runs,
so that the page can make a request without loading any search.
"""

import json
import pickle
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable, Iterable
from time import perf_counter
from typing import Any

from flipside.core.contract import View


def request(job: str, **arguments: Any) -> str:
    return json.dumps({"job": job, **arguments}, default=_pack_view)


def run(request: str) -> str:
    arguments = json.loads(request, object_hook=_unpack_view)
    return json.dumps(JOBS[arguments.pop("job")](**arguments))


def _pack_view(view: object) -> dict[str, str]:
    if not isinstance(view, View):
        raise TypeError(f"A job takes views and plain values, not {type(view).__name__}.")
    return {"pickled": b2a_base64(pickle.dumps(view), newline=False).decode()}


def _unpack_view(fields: dict[str, Any]) -> Any:
    return pickle.loads(a2b_base64(fields["pickled"])) if "pickled" in fields else fields


def _prepare(view: View) -> None:
    from flipside.ai.player import player_for

    player_for(view.game)


def _move(view: View, level: str, seed: int, **budget: Any) -> str:
    from flipside.ai.opponent import opponent

    return opponent(view.game, level, seed, **budget).choose(view)


def _hint(view: View, seconds: float) -> object:
    from flipside.coach.hint import hint

    return hint(view, seconds)


def _name(view: View, move: str) -> str:
    from flipside.coach.hint import move_name

    return move_name(view, move)


def _for_a_slice(answers: Iterable[object], seconds: float) -> list[object]:
    """As many as there is time for, since most are quicker than the trip to the page."""
    found, end = [], perf_counter() + seconds
    for answer in answers:
        found.append(answer)
        if perf_counter() >= end:
            break
    return found


def _weigh(decisions: list[Any], effort: int, seconds: float) -> object:
    from flipside.coach.weighing import weigh

    return _for_a_slice((weigh(view, move, effort) for _step, view, move in decisions), seconds)


def _compare(view: View, move: str, better: str) -> object:
    from flipside.coach.comparison import compare

    return compare(view, move, better)


def _ideas_missed(mistakes: list[Any]) -> object:
    from flipside.coach.idea import idea_missed

    return [idea and idea.id for idea in (idea_missed(*mistake) for mistake in mistakes)]


def _retry(view: View, move: str, mistake: str, better: str, effort: int) -> object:
    from flipside.coach.comparison import retry

    return retry(view, move, mistake, better, effort)


def _luck(reveals: list[Any], seconds: float) -> object:
    from flipside.coach.luck import Reveal, luck

    return _for_a_slice((luck(Reveal(*reveal)) for reveal in reveals), seconds)


def _explain(puzzle: list[Any], move: str) -> object:
    """It is sent the whole puzzle, so that the worker need not fetch them all."""
    from flipside.coach.answers import explain
    from flipside.coach.puzzle import Puzzle

    posed = Puzzle._make(tuple(field) if type(field) is list else field for field in puzzle)
    return explain(posed, move)


def _daily_par(day: str) -> object:
    from flipside.coach.daily import expert_score

    return expert_score(day)


def _analyse(view: View, seconds: float) -> object:
    from flipside.coach.analyse import deepen

    return deepen(view, seconds)


def _book(view: View) -> object:
    from flipside.coach.tutor import tutor_for

    return tutor_for(view.game).book(view)


def _prove(view: View, effort: int) -> object:
    from flipside.studies.proof import prove

    return prove(view, effort)


def _solve(view: View, effort: int) -> object:
    from flipside.studies.proof import prove, sequels

    proof = prove(view, effort)
    return proof and [((), proof), *sequels(view, proof)]


JOBS: dict[str, Callable[..., object]] = {
    "prepare": _prepare,
    "move": _move,
    "hint": _hint,
    "name": _name,
    "weigh": _weigh,
    "compare": _compare,
    "ideas-missed": _ideas_missed,
    "retry": _retry,
    "luck": _luck,
    "explain": _explain,
    "analyse": _analyse,
    "book": _book,
    "prove": _prove,
    "solve": _solve,
    "daily-par": _daily_par,
}
