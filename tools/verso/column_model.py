"""A column network that is being trained: it plays, learns, and makes the file that ships."""

from ctypes import c_float, c_int

import numpy as np

from flipside.ai.verso.column_features import SEAT_INPUTS, NetworkShape
from flipside.ai.verso.column_network import KIND, ONE
from flipside.ai.weights import Weights
from tools.training.native import Array, at
from tools.verso.kernel import kernel
from tools.verso.soap import SoapMatrix

FIRST_SPREADS = (0.08, 0.05, 0.03)
DECAY = 0.01
MOST_STEPS = 63
"""Either way from zero. Coarser weights pack smaller."""
DAMPING = 1e-3
LANES = 8
"""The kernel's lines are padded to whole vectors of the processor."""


class ColumnModel:
    def __init__(self, shape: NetworkShape, rng: np.random.Generator) -> None:
        self.shape, self.kernel = shape, kernel(shape)
        self.matrices = [
            SoapMatrix(np.pad(rng.normal(0, spread, size), ((0, 0), (0, -size[1] % LANES))))
            for size, spread in zip(shape.matrices, FIRST_SPREADS, strict=True)
        ]
        self.refresh()

    def refresh(self) -> None:
        """Bring the kernel up to date with the weights."""
        self.kernel.set_network(*(at(each.values) for each in self.matrices))

    def play(self, count: int, trace: float) -> Array:
        """That many lessons, each a line of bytes."""
        lessons = np.empty((count, c_int.in_dll(self.kernel, "lesson_size").value), np.uint8)
        self.kernel.play_games(at(lessons), count, c_float(trace))
        return lessons

    def learn(self, lessons: Array, picks: Array, rate: float) -> float:
        """One step down the error of the picked lessons, whose mean square is returned."""
        gradients = (at(each.gradient) for each in self.matrices)
        error: float = self.kernel.add_gradient(at(lessons), at(picks), len(picks), *gradients)
        for each in self.matrices:
            each.descend(rate, DECAY)
        self.refresh()
        return error

    def weights(self) -> Weights:
        matrices = zip(self.matrices, self.shape.matrices, strict=True)
        lines = (
            rounded(each.values[:, : size[1]] * ONE, each.line_spread) for each, size in matrices
        )
        numbers = b"".join(each.tobytes() for each in lines)
        return Weights(KIND, {**self.shape._asdict(), "seat_inputs": SEAT_INPUTS}, numbers)


def rounded(matrix: Array, spread: Array) -> Array:
    """Each line as a scale and then its steps, all signed bytes.

    As in GPTQ, later lines make up for a line's rounding as far as their gradients go together.
    """
    used = spread.diagonal() > 0
    matrix = matrix * used[:, None]
    damped = spread + np.eye(len(spread)) * (DAMPING * spread.diagonal().mean() or 1)
    shares = np.linalg.cholesky(np.linalg.inv(damped)).T
    lines = []
    for number, (line, share) in enumerate(zip(matrix, shares, strict=True)):
        scale = np.clip(np.ceil(np.abs(line).max() / MOST_STEPS), 1, 127)
        steps = np.clip(np.round(line / scale), -127, 127)
        matrix -= np.outer(share / share[number], line - scale * steps)
        lines.append([scale, *steps])
    return np.array(lines, np.int8)
