"""Ops that only recent releases of JAX write, which they do if the plugin asks for a recent enough StableHLO."""

import jax
import numpy as np
import pytest
from jax import lax
from jax._src.lax import parallel


@pytest.mark.skipif(not hasattr(lax, "fma"), reason="this JAX has no fma")
@pytest.mark.parametrize(("dtype", "step"), [(np.float16, 2.0**-6), (np.float32, 2.0**-13)])
def test_fma_rounds_once(dtype, step):
    x = np.array([1 + step, 1 - step], dtype)
    np.testing.assert_array_equal(jax.jit(lax.fma)(x, x[::-1], -np.ones_like(x)), [-step * step] * 2)


@pytest.mark.skipif(not hasattr(parallel, "pbroadcast_dynamic_p"), reason="this JAX needs a constant source")
def test_a_broadcast_from_a_computed_source():
    x = np.arange(4)
    np.testing.assert_array_equal(jax.pmap(lambda x, s: lax.pbroadcast(x, "x", s), "x")(x + 10, x * 0 + 2), [12] * 4)
