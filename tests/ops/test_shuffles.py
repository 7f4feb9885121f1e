"""Elements that kernels shuffle between lanes: a last axis of a few positions, and transposes that also reverse."""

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


@pytest.mark.parametrize("dtype", [np.uint8, np.int32])
@pytest.mark.parametrize("shape", [(5, 40), (37, 19), (64, 64), (70, 131), (150, 90), (3, 45, 29)])
def test_rotations(shape, dtype):
    x = RANDOM.integers(0, 256, shape).astype(dtype)
    check(lambda x: (jnp.rot90(x, 1, (-2, -1)), jnp.flip(x).mT + 1, x[..., ::-1].mT.sum(-1)), x)
