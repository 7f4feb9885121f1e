"""Arrays whose last axis has a few positions, which kernels compute one after another and store as records."""

import jax.numpy as jnp
import numpy as np
import pytest

from harness import check

RANDOM = np.random.default_rng(0)


@pytest.mark.parametrize("dtype", [np.uint8, np.int16, np.int32, np.int64])
@pytest.mark.parametrize("fields", [2, 3, 4, 6, 7])
def test_records(fields, dtype, set_x64):
    set_x64(dtype == np.int64)
    points, weights, rows = (RANDOM.integers(0, 90, size).astype(dtype) for size in ((3, 701, fields), (3, 701), 701))

    def program(points, weights, rows):
        mixed = points[..., ::-1] * weights[..., None] + points[0, 0]
        for _ in range(8):  # long enough that the lanes run along the points
            mixed = mixed * mixed ^ (mixed >> 3)
        return mixed, mixed > points, points[1][rows] - mixed[0], jnp.repeat(weights, fields, 1)

    check(program, points, weights, rows)
