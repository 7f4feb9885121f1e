"""Argmax, and reductions long enough to be divided among threads."""

import jax.numpy as jnp
import numpy as np
import pytest

from harness import check


@pytest.mark.parametrize("length", [5, 32, 1000, 20_001])
@pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16])
def test_argmax_takes_the_first_extreme_or_nan(length, dtype):
    x = np.random.default_rng(length).integers(-3, 4, (6, length)).astype(dtype)
    x[1, [length // 2, -1]] = np.nan
    x[2], x[3] = -np.inf, np.inf
    x[4] = np.where(np.arange(length) % 2, 0.0, -0.0)
    check(lambda x: (jnp.argmax(x, 1), jnp.argmin(x, 1), jnp.argmax(x.T, 0), jnp.argmin(x[0])), x)


@pytest.mark.parametrize("dtype", [np.bool_, np.int8, np.uint32])
def test_argmax_of_integers(dtype):
    x = np.random.default_rng(0).integers(-200, 200, (300, 70)).astype(dtype)
    x[0] = 0
    check(lambda x: (jnp.argmax(x, 0), jnp.argmax(x, 1), jnp.argmin(x, 1)), x)


@pytest.mark.parametrize("shape", [(1 << 18,), (262_147,), (3, 100_003), (1009, 257), (5, 160, 331)])
def test_large_reductions_with_few_results(shape):
    x = np.random.default_rng(0).integers(-9, 10, shape).astype(np.float32)
    check(lambda x: (x.sum(), x.max(), x.argmin(), (x > 9).any(), x.reshape(shape[0], -1).sum(1)[:5]), x)
