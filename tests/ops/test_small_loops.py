"""Loops over a few numbers, which stay in registers from one kernel to the next."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import check


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int32, np.int64])
def test_values_pass_between_kernels(dtype, set_x64):
    set_x64(dtype == np.int64)

    def mix(s):
        return jnp.stack([s[1] * s[2] - 7, s[0] ^ (s[2] >> 1), s[0] + s[1]])

    def step(s, x):
        a = mix(s + x)
        b = lax.cond(a[0] > a[1], lambda: mix(a)[::-1], lambda: s * a[2])
        halves = lax.bitcast_convert_type(b[:1], np.uint8).reshape(-1)[-1].astype(dtype)
        c = mix(b + halves).at[x % 3].add(a[1])
        return jnp.where(c > a, mix(c), s - b), (a, b[1] < c[2])

    check(lambda s, xs: lax.scan(step, s, xs), np.array([3, 5, 11], dtype), np.arange(50).astype(dtype))
