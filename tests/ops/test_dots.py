"""Dots of every layout, at sizes around the simulator's vectors, micro-tiles and blocks."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from accesses import pick
from harness import check

SIZES = (1, 2, 3, 5, 6, 7, 9, 13, 17, 18, 30, 33, 65, 131, 270)
TYPES = (np.float32, np.float64, jnp.bfloat16, np.int32, np.int64)


@pytest.mark.parametrize("seed", range(150))
@pytest.mark.sweep
def test_dot(seed, set_x64):
    set_x64(True)
    rng, dtype = np.random.default_rng(seed), TYPES[seed % len(TYPES)]
    size = {axis: pick(rng, SIZES) for axis in "mnk"} | {axis: pick(rng, (1, 1, 3, 9)) for axis in "bij"}
    lhs, rhs, out = ("".join(rng.permutation(list(axes))) for axes in ("bimjk", "bjkn", "bimn"))
    # Small whole numbers make every order of summation exact.
    x, y = (rng.integers(-3, 4, [size[axis] for axis in axes]).astype(dtype) for axes in (lhs, rhs))
    wide = np.float32 if dtype == jnp.bfloat16 else dtype
    check(lambda x, y: jnp.einsum(f"{lhs},{rhs}->{out}", x, y, preferred_element_type=wide) + 1, x, y)


@pytest.mark.parametrize("seed", range(36))
def test_short_integers_over_their_whole_range(seed):
    rng = np.random.default_rng(seed)
    size = {axis: pick(rng, SIZES[4:]) for axis in "mnk"}
    lhs, rhs = ("".join(rng.permutation(list(axes))) for axes in ("mk", "kn"))
    types = (np.int8, np.uint8, np.int16)
    x, y = (
        rng.integers(-(2**15), 2**15, [size[axis] for axis in axes]).astype(dtype)
        for axes, dtype in ((lhs, types[seed % 3]), (rhs, types[seed // 3 % 3]))
    )
    dims = ((lhs.index("k"),), (rhs.index("k"),)), ((), ())
    [got] = check(lambda x, y: lax.dot_general(x, y, dims, preferred_element_type=np.int32), x, y)
    np.testing.assert_array_equal(got, np.einsum(f"{lhs},{rhs}->mn", x.astype(np.int32), y.astype(np.int32)))


@pytest.mark.parametrize("formula", ["km,kn->mn", "mk,nk->mn", "bkm,knb->bmn", "jmk,kjn->mn", "k,k->", "mk,k->m"])
@pytest.mark.parametrize("length", [16_384, 17 * 1201, 20_011])
def test_long_sums_with_few_results(formula, length):
    rng, size = np.random.default_rng(0), {"k": length, "m": 5, "n": 19, "b": 2, "j": 3}
    x, y = (rng.integers(-3, 4, [size[axis] for axis in axes]) for axes in formula.split("->")[0].split(","))
    check(lambda x, y: jnp.einsum(formula, x, y), x.astype(np.float32), y.astype(np.float32))


@pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16, np.int8])
@pytest.mark.parametrize(("m", "k", "n"), [(1, 70, 4100), (3, 16, 257), (6, 33, 2048), (8, 5, 700)])
def test_few_rows_of_a_wide_dot(m, k, n, dtype):
    x, y = (np.random.default_rng(0).integers(-3, 4, shape).astype(dtype) for shape in ((m, k), (k, n)))
    wide = np.int32 if dtype == np.int8 else np.float32
    check(lambda x, y: (jnp.matmul(x, y, preferred_element_type=wide), y.T.astype(wide) @ x.T.astype(wide)), x, y)


@pytest.mark.parametrize("seed", range(24))
def test_operand_computed_in_a_thin_dot(seed):
    rng = np.random.default_rng(seed)
    size = {"m": pick(rng, (1, 2, 8)), "n": pick(rng, (9, 70, 2100)), "k": pick(rng, SIZES), "g": pick(rng, (1, 3))}
    weights, out = ("".join(rng.permutation(list(axes))) for axes in ("gkn", "mn"))
    x, w = (rng.integers(-3, 4, [size[axis] for axis in axes], np.int8) for axes in ("mgk", weights))
    scale = rng.integers(-3, 4, [pick(rng, (1, n)) for n in w.shape]).astype(np.float32)

    def program(x, w, scale):
        w = w.astype(np.float32)
        factors = x.astype(np.float32), jnp.where(w < 0, w * scale, w + 1)
        return (
            jnp.einsum(f"mgk,{weights}->{out}", *factors) + scale.sum(),
            jnp.einsum(f"{weights},mgk->{out}", (w - 2) * scale, factors[0]),
        )

    check(program, x, w, scale)
