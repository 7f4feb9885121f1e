"""Ops that are written in terms of others, on the element types and attributes that need care."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import check, devices, run, run_stablehlo

FLOATS = [
    jnp.float4_e2m1fn,
    jnp.float8_e3m4,
    jnp.float8_e4m3,
    jnp.float8_e4m3fn,
    jnp.float8_e4m3fnuz,
    jnp.float8_e4m3b11fnuz,
    jnp.float8_e5m2,
    jnp.float8_e5m2fnuz,
    jnp.float8_e8m0fnu,
]
INTEGERS = [jnp.int4, jnp.uint4, jnp.int2, jnp.uint2]


def every(dtype):
    """Each encoding once, shuffled."""
    bits = (jnp.finfo if dtype in FLOATS else jnp.iinfo)(dtype).bits
    return np.random.default_rng(0).permutation(2**bits).astype(np.uint8).view(dtype)


def run_widened(fn, args, device):
    return [result.astype(np.float64) for result in run(fn, args, device)]


def on_glia(fn, *args):
    return run_widened(fn, args, devices()[0])


@pytest.mark.parametrize("dtype", FLOATS + INTEGERS)
def test_order(dtype):
    x = every(dtype)
    exact = x.astype(np.float64)
    numbers = np.sort(exact[~np.isnan(exact)])
    low, high = x[exact == numbers[1]][0], x[exact == numbers[-2]][0]
    ordered, positions, top, clamped = on_glia(
        lambda x, y: (lax.sort(x), jnp.argsort(x), lax.top_k(y, 3)[0], lax.clamp(low, x, high)), x, x[~np.isnan(exact)]
    )
    # The one NaN of a FNUZ type has its sign bit set, so it comes first, on the CPU backend too.
    want = np.argsort(np.nan_to_num(exact, nan=-np.inf) if "fnuz" in x.dtype.name else exact, kind="stable")
    np.testing.assert_array_equal(ordered, exact[want])
    np.testing.assert_array_equal(positions, want)
    np.testing.assert_array_equal(top, numbers[:-4:-1])
    np.testing.assert_array_equal(clamped, np.clip(exact, numbers[1], numbers[-2]))


@pytest.mark.parametrize("dtype", FLOATS)
def test_is_finite(dtype):
    x = every(dtype)
    np.testing.assert_array_equal(on_glia(lax.is_finite, x)[0], np.isfinite(x.astype(np.float64)))


@pytest.mark.parametrize("dtype", FLOATS)
def test_reduce_precision(dtype):
    formats = [(2, 1), (3, 1), (4, 2), (5, 1)]
    check(lambda x: [lax.reduce_precision(x, *f) for f in formats], every(dtype), runner=run_widened)


@pytest.mark.parametrize("lhs", FLOATS + INTEGERS)
@pytest.mark.parametrize("rhs", [None, jnp.bfloat16, np.float16])
def test_dots_sum_exactly(lhs, rhs):
    rng = np.random.default_rng(0)
    a, b = rng.integers(1, 3, (5, 300)).astype(lhs), rng.integers(1, 3, (300, 7)).astype(rhs or lhs)
    wide = np.int32 if lhs in INTEGERS and not rhs else np.float32
    (got,) = on_glia(lambda a, b: lax.dot(a, b, preferred_element_type=wide), a, b)
    np.testing.assert_array_equal(got, a.astype(np.float64) @ b.astype(np.float64))


@pytest.mark.parametrize(
    ("precision", "passes", "kept_bits"), [("bf16", 1, 7), ("f16", 1, 10), ("tf32", 1, 10), ("bf16", 6, 23)]
)
def test_dot_algorithm_rounds_operands(precision, passes, kept_bits):
    bits = np.float32([6, 7, 9, 10, 12, 20])
    text = f"""func.func @main(%a: tensor<6x1xf32>, %b: tensor<1xf32>) -> tensor<6xf32> {{
      %r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = {precision},
        rhs_precision_type = {precision}, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1,
        num_primitive_operations = {passes}, allow_imprecise_accumulation = false>
        : (tensor<6x1xf32>, tensor<1xf32>) -> tensor<6xf32>
      return %r : tensor<6xf32>
    }}"""
    (got,) = run_stablehlo(text, [1 + 2 ** -bits[:, None], np.float32([1])], devices()[0])
    np.testing.assert_array_equal(got, np.where(bits <= kept_bits, 1 + 2**-bits, 1))


@pytest.mark.parametrize("dtype", [jnp.float8_e4m3fn, jnp.float8_e5m2])
def test_sums_round_once(dtype):
    x = np.ones(64, dtype)
    total, running = on_glia(lambda x: (lax.reduce_sum(x, [0]), lax.cumsum(x)), x)
    assert total == 64
    np.testing.assert_array_equal(running, np.arange(1, 65).astype(dtype).astype(np.float64))


@pytest.mark.parametrize("dtype", [jnp.bfloat16, np.float16, np.float32])
@pytest.mark.parametrize("reverse", [False, True])
def test_short_running_sums_round_as_the_cpu_backend_does(dtype, reverse):
    x = np.random.default_rng(0).normal(size=(16, 9)).astype(dtype)
    check(lambda x: [lax.cumsum(x, axis, reverse) for axis in (0, 1)], x)
