"""JAX's own harnesses for its primitives, on every host back end, against the CPU backend.

A seeded sample of each primitive's harnesses runs by default, and all of them with --all-harnesses.
A result must have the CPU backend's bits, but for the payload of a NaN, unless BOUNDS says why it may not.
It is then judged by a 64-bit run, from which it may stray by its bound or as far as the CPU backend does.
"""

import copy
import functools
import random
from collections import defaultdict

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import HOSTS, cpu, devices, run

np.random.seed(0)  # a few harnesses draw their arguments as they are defined
with jax.enable_x64():
    from jax._src.internal_test_util import test_harnesses

SAMPLE_PER_PRIMITIVE = 1
NOT_SUPPORTED = {"eig"}


def each(magnitudes):
    return magnitudes


def each_or_one(magnitudes):
    return np.maximum(magnitudes, 1)


# A row gives primitives, the epsilons allowed on real and on complex operands, and what they are relative to.
EXACT = None
ROUNDINGS = [
    # A complex product or magnitude takes several roundings, and XLA fuses some of them.
    ("abs mul sign scatter_mul reduce_prod", EXACT, 2, each),
    ("integer_pow cumprod", EXACT, 3, each),
    # XLA multiplies by the reciprocal of a broadcast divisor; glia divides.
    ("div", 0.5, 1, each),
    # Products of a few terms, in another order, and in f32 where XLA rounds each step to a narrow float.
    ("reduce_window_mul", 0.5, 2, each),
    # Either side approximates to within about an epsilon. A complex function combines several real ones.
    ("acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1", 2, 4, each),
    ("log log1p logistic rsqrt sin sinh sqrt tan tanh", 2, 4, each),
    # Likewise, with one more rounding for the factor of pi or of log 2.
    ("acospi asinpi atan2pi atanpi cospi sinpi tanpi exp2 exp2m1 log2 log2p1", 3, 4, each),
    # A complex power is exp(y log x), which magnifies the rounding of y log x by its size, here up to 32.
    ("pow", 1, 32, each),
    # JAX writes these as long polynomials, series or fractions, whose products and sums XLA fuses.
    ("erf random_gamma", 3, EXACT, each),
    ("bessel_i0e bessel_i1e", 8, EXACT, each),
    ("erfc erf_inv regularized_incomplete_beta", 16, EXACT, each),
    # Likewise, and their small values are differences of terms of 1 or more.
    ("cumlogsumexp", 2, EXACT, each_or_one),
    ("digamma", 8, EXACT, each_or_one),
    ("lgamma", 16, EXACT, each_or_one),
    # These are at most 1, and have the factor exp(a log x - x - lgamma(a)), so they inherit the error of lgamma.
    ("igamma igammac", 16, EXACT, each_or_one),
    # Sums in another order. They may cancel, so their error goes with the largest result and the number of terms.
    ("reduce reduce_window_add tridiagonal_solve", 1, EXACT, np.max),
    ("dot_general lu custom_linear_solve", 2, 2, np.max),
    ("conv_general_dilated fft triangular_solve", 3, 3, np.max),
    # A backward stable method rounds each element once for each of up to 50 reflections.
    ("qr eigh svd", 16, 16, np.max),
    # The factor of a random matrix times its transpose has a condition number near its order, here up to 200.
    ("cholesky", 200, 200, np.max),
]
BOUNDS = {name: bound for names, *bound in ROUNDINGS for name in names.split()}

# Where XLA's own 64-bit result is many epsilons off, NumPy's extended precision is the judge.
BETTER_ORACLES = {"atanh": np.arctanh, "log": np.log, "log1p": np.log1p, "tan": np.tan}


def pytest_generate_tests(metafunc):
    by_primitive = defaultdict(list)
    for harness in sorted(test_harnesses.all_harnesses, key=str):  # JAX defines some in the order of a set
        by_primitive[harness.group_name].append(harness)
    chosen = []
    for name, group in by_primitive.items():
        take_all = metafunc.config.getoption("all_harnesses")
        chosen += group if take_all else random.Random(name).sample(group, SAMPLE_PER_PRIMITIVE)
    metafunc.parametrize("harness", chosen, ids=str)


def is_inexact(x):
    return isinstance(x, np.ndarray | np.generic | jax.Array) and jnp.issubdtype(x.dtype, jnp.inexact)


def widen(x):
    return np.asarray(x).astype(np.complex128 if np.iscomplexobj(x) else np.float64) if is_inexact(x) else x


def run_on(device, fn, args):
    """Like run, even if fn reads no argument."""
    return run(fn, args, device, out_shardings=jax.device_put(0, device).sharding)


def products(u, values, vh):
    """What the signs of the vectors do not affect: the values, the matrix, and each factor times its adjoint."""
    k = values.shape[-1]
    return values, u[..., :k] * values[..., None, :] @ vh[..., :k, :], u.conj().mT @ u, vh @ vh.conj().mT


def specified(harness):
    """The harness's function, less what the primitive leaves open."""
    fn = harness.dyn_fun
    match harness.group_name:
        case "cholesky":
            return lambda a: jnp.tril(fn(a))
        case "qr":
            return lambda a: (lambda q, r: (r, q @ r, q.conj().mT @ q))(*fn(a))
        case "eigh":
            return lambda a: (lambda v, w: products(v, w, v.conj().mT))(*fn(a))
        case "svd" if harness.params["compute_uv"]:
            return lambda a: (lambda s, u, vh: products(u, s, vh))(*fn(a))
        case "approx_top_k":  # any of several equal elements may be named
            return lambda x: (lambda top, at: (top, jnp.take_along_axis(x, at, -1)))(*fn(x))
    return fn


def fold_windows(x, params):
    """A window's elements in row-major order, which glia keeps. XLA takes them in pairs, and so rounds otherwise."""
    op, x = params["computation"], np.asarray(x)
    if isinstance(padding := params["padding"], str):
        padding = lax.padtype_to_pads(x.shape, params["window_dimensions"], params["window_strides"], padding)
    gaps = [(*edges, step - 1) for edges, step in zip(padding, params["base_dilation"], strict=True)]
    x = np.asarray(lax.pad(jax.device_put(x, cpu()), np.array(op is lax.mul, x.dtype), gaps))
    spans = (np.array(params["window_dimensions"]) - 1) * params["window_dilation"] + 1
    steps = tuple(slice(None, None, step) for step in (*params["window_strides"], *params["window_dilation"]))
    windows = np.lib.stride_tricks.sliding_window_view(x, spans)[steps]
    elements = np.moveaxis(windows.reshape(*windows.shape[: x.ndim], -1), -1, 0)
    return functools.reduce(np.multiply if op is lax.mul else np.add, elements, np.array(params["init_value"], x.dtype))


def on_cpu(harness, fn, args):
    if harness.group_name in ("reduce_window_add", "reduce_window_mul") and np.dtype(harness.dtype).char in "fdFD":
        return [fold_windows(args[0], harness.params)]
    if harness.group_name == "sort":  # glia's sorts are all stable, which is one of the orders allowed
        options = {name: harness.params[name] for name in ("dimension", "num_keys")}
        return run_on(cpu(), lambda *operands: lax.sort(operands, is_stable=True, **options), args)
    return run_on(cpu(), fn, args)


def in_64_bits(harness, args):
    """The results if the arguments, static ones too, had 64-bit floats."""
    narrow, args = args, [widen(x) for x in args]
    if oracle := BETTER_ORACLES.get(harness.group_name):
        with np.errstate(invalid="ignore"):
            return [oracle(args[0].astype(np.result_type(args[0], np.longdouble)))]
    if harness.group_name == "reduce":  # its function holds a narrow initial value, and only its sums round
        return [args[0].sum(harness.params["dimensions"]) + harness.params["init_value"]]
    wide = copy.copy(harness)
    wide.arg_descriptors = [
        type(d)(widen(d.value)) if isinstance(d, test_harnesses.StaticArg) else d for d in harness.arg_descriptors
    ]
    if harness.params.get("preferred_element_type"):  # which would be too narrow now
        [op] = jax.make_jaxpr(harness.dyn_fun)(*narrow).eqns
        return run_on(cpu(), functools.partial(op.primitive.bind, **op.params | {"preferred_element_type": None}), args)
    results = run_on(cpu(), specified(wide), args)
    if harness.group_name in ("qr", "svd") and len(results) > 1:  # LAPACK's factors multiply to 25 epsilons off
        results[1] = args[0]
    return results


def same_bits(got, want):
    if not is_inexact(want):
        return np.array_equal(got, want)
    got, want = (widen(x).ravel().view(np.float64) for x in (got, want))
    return np.all((got.view(np.uint64) == want.view(np.uint64)) | (np.isnan(got) & np.isnan(want)))


def assert_agree(harness, args, index, got, want, context):
    assert (got.shape, got.dtype) == (want.shape, want.dtype), context
    if same_bits(got, want):
        return
    on_real, on_complex, scale = BOUNDS.get(harness.group_name, (EXACT, EXACT, each))
    bound = on_complex if any(map(np.iscomplexobj, [want, *args])) else on_real
    if bound is EXACT or not is_inexact(want):
        pytest.fail(f"{context} is {got}, want {want}")
    finite, info = np.isfinite(want), jnp.finfo(want.dtype)
    np.testing.assert_array_equal(widen(got)[~finite], widen(want)[~finite], context)
    exact = in_64_bits(harness, args)[index][finite]
    epsilon = float(info.eps) * np.maximum(scale(np.abs(exact)), float(info.tiny))
    error, cpu_error = ((np.abs(widen(x)[finite] - exact) / epsilon).max() for x in (got, want))
    assert error <= max(bound, cpu_error), context


def test_agrees_with_the_cpu_backend(harness, set_x64):
    set_x64(True)
    with jax.default_device(cpu()):
        args = harness.dyn_args_maker(np.random.RandomState(0))
    fn = specified(harness)
    try:
        wanted = on_cpu(harness, fn, args)
    except (NotImplementedError, TypeError):
        if harness.filter("cpu"):
            raise
        pytest.skip("JAX lists it as unimplemented on the CPU backend")
    if harness.group_name in NOT_SUPPORTED:
        with pytest.raises((NotImplementedError, jax.errors.JaxRuntimeError), match=r"rule .* not found|not supported"):
            run_on(jax.devices()[0], fn, args)
        pytest.xfail("not supported, as on TPU")
    for host in HOSTS:
        results = run_on(devices(GLIA_HOST=host)[0], fn, args)
        for index, (got, want) in enumerate(zip(results, wanted, strict=True)):
            assert_agree(harness, args, index, got, want, f"result {index} with GLIA_HOST={host}")
