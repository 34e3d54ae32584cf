"""SOAP: Adam, in the axes along which a matrix's gradients are uncorrelated."""

import numpy as np

from tools.training.native import Array, aligned_zeros

MEAN_DECAY, SQUARE_DECAY = 0.9, 0.99
STEPS_BETWEEN_AXES = 100
FIRST_STEPS = 20
"""These each find the axes anew, since little is known of them yet."""


class SoapMatrix:
    def __init__(self, values: Array) -> None:
        self.values, self.gradient, self._mean, self._square = (
            aligned_zeros(values.shape, np.float32) for _ in range(4)
        )
        self.values[:] = values
        self._spreads = [np.zeros((size, size), np.float32) for size in values.shape]
        self._axes = [np.eye(size, dtype=np.float32) for size in values.shape]
        self._steps = 0

    def descend(self, rate: float, decay: float) -> None:
        """One step, which clears the gradient."""
        self._steps += 1
        gradient, memory = self.gradient, max(1 - SQUARE_DECAY, 1 / self._steps)
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += memory * (side @ side.T - spread)
        if self._steps < FIRST_STEPS or self._steps % STEPS_BETWEEN_AXES == 0:
            self._find_axes()
        left, right = self._axes
        turned = left.T @ gradient @ right
        self._mean += (1 - MEAN_DECAY) * (turned - self._mean)
        # The tiny term keeps unused weights from decaying into slow denormal numbers.
        self._square += memory * (turned**2 + 1e-20 - self._square)
        spread = np.sqrt(self._square)
        step = left @ (self._mean / (spread + 1e-3 * spread.mean())) @ right.T
        self.values -= rate * (step + decay * self.values)
        gradient[:] = 0

    @property
    def line_spread(self) -> Array:
        """The covariance of the lines' gradients."""
        return self._spreads[0]

    def _find_axes(self) -> None:
        new = [np.linalg.eigh(each.astype(float))[1].astype(np.float32) for each in self._spreads]
        left, right = (after.T @ before for after, before in zip(new, self._axes, strict=True))
        self._mean = left @ self._mean @ right.T
        self._square = left**2 @ self._square @ right.T**2
        self._axes = new
