"""Runs the separately written C engine that tests and benchmarks compare ours with."""

import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

from flipside import State


class Reference(NamedTuple):
    program: Path

    def ask(self, *arguments: object) -> list[str]:
        command = [str(part) for part in (self.program, *arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


def compile_reference(source: Path, folder: Path) -> Reference | None:
    """`None` where there is no C compiler."""
    compiler, program = shutil.which("cc"), folder / source.stem
    if compiler is None:
        return None
    subprocess.run([compiler, "-O2", "-o", program, source, "-lm"], check=True)
    return Reference(program)


def count_sequences(state: State, depth: int) -> int:
    """The move sequences of that length. Like the C engine, it lists the last moves unplayed."""
    if depth == 1:
        return len(state.moves())
    return sum(count_sequences(state.play(step), depth - 1) for step in state.moves())
