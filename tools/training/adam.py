"""Weights that a kernel adds up a gradient for, and Adam moves."""

from ctypes import CDLL, c_float

import numpy as np

from tools.training.native import Array, aligned_zeros, at


class Trained:
    def __init__(self, values: Array) -> None:
        self.values, self.gradient, self._mean, self._square = (
            aligned_zeros(values.shape, np.float32) for _ in range(4)
        )
        self.values[:] = values
        self._steps = 0

    def descend(self, kernel: CDLL, rate: float, decay: float = 0) -> None:
        self._steps += 1
        arrays = map(at, (self.values, self.gradient, self._mean, self._square))
        kernel.descend(*arrays, self.values.size, self._steps, c_float(rate), c_float(decay))

    def used_rows(self) -> Array:
        return np.asarray(self._square.max(axis=1) > 1e-20)
