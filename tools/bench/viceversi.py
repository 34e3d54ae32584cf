"""ViceVersi: strength against the C engine's tree search, tactics, the ladder, and raw speed."""

import json
import resource
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import flipside
from flipside.ai.contract import final_value
from tools.bench.arena import Contest, ladder, level
from tools.bench.released import released
from tools.bench.row import Figure, Row, Run, Skipped, score_figure, shared_file
from tools.viceversi.memorised import line_that_won, wins_again
from tools.viceversi.reference import Reference, compile_reference, count_sequences

GAME = "viceversi"
RANDOM_OPENING = 2
PLAYOUTS = 10_000
TACTICS_TARGETS = {1: 1.0, 3: 1.0, 5: 0.9}
COUNTING_DEPTH = 4
SLOWEST_RATIO = 25
EQUAL_SECONDS = 0.2
MOST_REPEATS = 0.1


@contextmanager
def c_engine() -> Iterator[Reference]:
    with TemporaryDirectory() as folder:
        reference = compile_reference(shared_file("viceversi/viceversi_ref.c"), Path(folder))
        if reference is None:
            raise Skipped("needs a C compiler, as `cc`")
        yield reference


def game_against(reference: Reference, number: int) -> float:
    """The C engine is told the moves so far, which no view holds, so this is no `Contest`."""
    pair, seat = divmod(number, 2)
    match, opening = flipside.Match(GAME, seed=0), Random(pair)
    for _ in range(RANDOM_OPENING):
        match.play(opening.choice(match.state.moves()))
    expert = level(GAME, "expert")(number)
    while match.state.mover is not None:
        if match.state.mover == seat:
            match.play(expert.choose(match.state.view(seat)))
        else:
            seed = 1000 * number + match.move_count
            match.play(reference.ask("go", PLAYOUTS, seed, *match.steps)[0])
    return final_value(match.state, seat)


def strength(run: Run) -> Iterator[Figure]:
    with c_engine() as reference:
        results = run.map(partial(game_against, reference), range(run.size(60, 6)))
    yield score_figure(f"viceversi: expert against {PLAYOUTS:,} playouts", results, 0.8)


def against_the_release(run: Run) -> Iterator[Figure]:
    sides = level(GAME, "expert", EQUAL_SECONDS), released(GAME, seconds=EQUAL_SECONDS)
    results = Contest(GAME, *sides, random_opening=RANDOM_OPENING).results(run, run.size(200, 6))
    yield score_figure("viceversi: expert against the released one", results, 0.65)


def memorised_lines(run: Run) -> Iterator[Figure]:
    lines, replays = run.map(line_that_won, range(run.size(30, 2))), run.size(30, 10)
    wins = [sum(run.map(partial(wins_again, line), range(replays))) for line in lines]
    measured = f"{sum(wins)} of {replays * len(lines)}; the best line {max(wins)} of {replays}"
    label = f"viceversi: {len(lines)} lines that won once, replayed"
    yield Figure(label, measured, f"{MOST_REPEATS:.0%} each", max(wins) <= MOST_REPEATS * replays)


def finds_win(case: tuple[list[str], list[str]]) -> bool:
    steps, wins = case
    state = flipside.Match(GAME, seed=0, steps=steps).state
    return level(GAME, "expert")(0).choose(state.view(len(steps) % 2)) in wins


def tactics(run: Run) -> Iterator[Figure]:
    lines = shared_file("viceversi/tactics.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    for plies, target in TACTICS_TARGETS.items():
        found = run.map(finds_win, [(c["steps"], c["wins"]) for c in cases if c["plies"] == plies])
        label = f"viceversi: wins in {plies} {'ply' if plies == 1 else 'plies'}"
        measured = f"{sum(found)} of {len(found)}"
        yield Figure(label, measured, f"{target:.0%}", sum(found) >= target * len(found))


def levels(run: Run) -> Iterator[Figure]:
    return ladder(run, GAME, run.size(40, 8), 0.65, RANDOM_OPENING)


def counting_speed(run: Run) -> Iterator[Figure]:
    """The best of three turns each, by processor time, through `moves()` and `play()`."""
    ours, theirs = [], []
    with c_engine() as reference:
        for _ in range(3):
            started = process_time()
            count = count_sequences(flipside.start(GAME), COUNTING_DEPTH)
            ours.append(process_time() - started)
            started = _children_time()
            if reference.ask("perft", COUNTING_DEPTH) != [str(count)]:
                raise AssertionError(f"The C engine does not count {count:,} move sequences.")
            theirs.append(_children_time() - started)
    ratio = min(ours) / min(theirs)
    measured = f"1/{ratio:.0f} ({min(ours):.2f} s to {min(theirs):.3f} s)"
    label = "viceversi: move counting speed, against C"
    yield Figure(label, measured, f"1/{SLOWEST_RATIO}", ratio <= SLOWEST_RATIO)


def _children_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


ROWS: dict[str, Row] = {
    "strength": strength,
    "release": against_the_release,
    "lines": memorised_lines,
    "tactics": tactics,
    "ladder": levels,
    "speed": counting_speed,
}
