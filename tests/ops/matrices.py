"""Inputs for the tests of linear algebra."""

import numpy as np


def normal(shape, dtype):
    re, im = np.random.default_rng(0).normal(size=(2, *shape))
    return (re + 1j * im if np.dtype(dtype).kind == "c" else re).astype(dtype)


def wide(x):
    return x.astype(np.complex128 if x.dtype.kind == "c" else np.float64)
