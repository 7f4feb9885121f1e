"""Draws the windows of convolutions and poolings, and their operands."""

import numpy as np


def small(rng, shape, dtype=np.float32):
    """Integers so small that their sums are exact in any order."""
    dtype = np.dtype(dtype)
    values = rng.integers(0 if dtype.kind in "bu" else -2, 2 if dtype.kind == "b" else 3, (2, *shape))
    return np.asarray(values[0] + 1j * values[1] if dtype.kind == "c" else values[0]).astype(dtype)


def places(size, taps, stride, padding, base_dilation, dilation):
    padded = (size - 1) * base_dilation + 1 + sum(padding)
    return max((padded - (taps - 1) * dilation - 1) // stride + 1, 0)


def draw_window(rng, rank):
    """The input's sizes, then the window's sizes, strides, padding, base dilations and dilations."""

    def ints(low, high, *shape):
        return rng.integers(low, high, (rank, *shape)).tolist()

    return ints(5, 10), ints(1, 4), ints(1, 4), ints(-2, 4, 2), ints(1, 3), ints(1, 3)
