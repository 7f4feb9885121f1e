"""Draws random gathers and scatters, with the indices that break careless guards."""

import math
from dataclasses import dataclass

import numpy as np
from jax import lax

from harness import FLOATS

AXIS_SIZES = (1, 2, 3, 5, 8, 17, 33, 130, 290)
LANE_COUNTS = (1, 2, 3, 7, 16, 129, 300)
MOST_ELEMENTS = 40_000


def pick(rng, options):
    return options[rng.integers(len(options))]


def draw_values(rng, shape, dtype):
    if dtype == np.bool_:
        return rng.random(shape) < 0.5
    if dtype in FLOATS:
        return np.asarray(rng.standard_normal(shape)).astype(dtype)
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def draw_signs(rng, shape, dtype):
    """Values whose sums and products are exact in every float type, in any order."""
    return np.asarray(rng.choice([-1, 1], shape)).astype(dtype)


def draw_starts(rng, shape, size, window, dtype):
    """Starts of a window along an axis: all valid, a few values repeated, some dead, or all dead."""
    limits, last = np.iinfo(dtype), size - window
    edges = [limits.min, limits.max, limits.max - 1, -1, -size, last + 1, size - 1, size, size + 1]
    wrapping = [base + int(rng.integers(last + 1)) for base in (2**8, 2**16, 2**31, 2**32, -(2**32), 2**63)]
    dead = np.array([i for i in edges + wrapping if limits.min <= i <= limits.max and not 0 <= i <= last], dtype)
    live = np.arange(min(last, limits.max) + 1).astype(dtype)
    if rng.random() < 0.3:
        live = live[[0, rng.integers(len(live)), -1]]
    share_dead = pick(rng, (0, 0.1, 0.1, 0.3, 0.3, 0.6, 1)) if len(dead) else 0
    starts = np.array(rng.choice(live, shape), dtype)
    dying = np.asarray(rng.random(shape) < share_dead)
    starts[dying] = rng.choice(dead, dying.sum())
    return starts


def widened(indices):
    """XLA loses valid updates when a bound does not fit an 8-bit index, so the oracle gets wider ones."""
    return indices.astype(np.int32) if indices.dtype.itemsize == 1 else indices


@dataclass
class Access:
    """The geometry that a gather and its transposed scatter share. Tuples of dimensions follow StableHLO."""

    operand_shape: tuple
    window: tuple
    lanes_shape: tuple
    window_dims: tuple
    collapsed_dims: tuple
    indexed_dims: tuple
    operand_batching_dims: tuple
    indices_batching_dims: tuple

    @classmethod
    def draw(cls, rng):
        while True:
            access = cls._draw_any_size(rng)
            if max(math.prod(access.operand_shape), math.prod(access.windows_shape)) <= MOST_ELEMENTS:
                return access

    @classmethod
    def _draw_any_size(cls, rng):
        shape = tuple(pick(rng, AXIS_SIZES) for _ in range(rng.integers(1, 5)))
        always_indexed, *others = rng.permutation(len(shape)).tolist()
        batching = sorted(d for d in others if rng.random() < 0.25)
        free = [d for d in range(len(shape)) if d not in batching]
        indexed = [d for d in rng.permutation(free).tolist() if d == always_indexed or rng.random() < 0.4]
        collapsed = [d for d in free if rng.random() < (0.6 if d in indexed else 0.1)]
        kept = [d for d in free if d not in collapsed]
        window = [pick(rng, (n, int(rng.integers(n)) + 1)) if d in kept else 1 for d, n in enumerate(shape)]
        lanes = [shape[d] for d in batching] + [pick(rng, LANE_COUNTS) for _ in range(pick(rng, (0, 1, 1, 1, 2)))]
        order = rng.permutation(len(lanes)).tolist()
        return cls(
            operand_shape=shape,
            window=tuple(window),
            lanes_shape=tuple(lanes[i] for i in order),
            window_dims=tuple(sorted(rng.permutation(len(lanes) + len(kept))[: len(kept)].tolist())),
            collapsed_dims=tuple(collapsed),
            indexed_dims=tuple(indexed),
            operand_batching_dims=tuple(batching),
            indices_batching_dims=tuple(order.index(i) for i in range(len(batching))),
        )

    @property
    def windows_shape(self):
        """The shape of a gather's result and of a scatter's updates."""
        shape = list(self.lanes_shape)
        sizes = [n for d, n in enumerate(self.window) if d not in self.collapsed_dims + self.operand_batching_dims]
        for d, size in zip(self.window_dims, sizes, strict=True):
            shape.insert(d, size)
        return tuple(shape)

    @property
    def _dimension_numbers(self):
        batching = self.operand_batching_dims, self.indices_batching_dims
        return self.window_dims, self.collapsed_dims, self.indexed_dims, *batching

    def draw_indices(self, rng, dtype, leading=()):
        shape = leading + self.lanes_shape
        starts = [draw_starts(rng, shape, self.operand_shape[d], self.window[d], dtype) for d in self.indexed_dims]
        return np.stack(starts, axis=-1)

    def gather(self, operand, indices, **options):
        numbers = lax.GatherDimensionNumbers(*self._dimension_numbers)
        return lax.gather(operand, indices, numbers, self.window, **options)

    def scatter(self, combine, operand, indices, updates, **options):
        return combine(operand, indices, updates, lax.ScatterDimensionNumbers(*self._dimension_numbers), **options)
