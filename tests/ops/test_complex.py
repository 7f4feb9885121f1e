"""Complex numbers. NumPy in extended precision judges accuracy and special values, and the CPU backend the rest."""

import itertools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import check, cpu, devices, glia, run, run_stablehlo

TYPES = [np.complex64, np.complex128]


pytestmark = pytest.mark.usefixtures("x64")


def joined(re, im, dtype):
    z = np.empty(np.shape(re), dtype)
    z.real, z.imag = re, im
    return z


def small_integers(shape, dtype, seed=0):
    """Sums and short products of these are exact in any order."""
    return joined(*np.random.default_rng(seed).integers(-3, 4, (2, *shape)), dtype)


def samples(dtype, seed=0, n=3000):
    """Every magnitude, ordinary ones, the overflow of exp, and the neighbourhoods of the unit circle and of ±1, ±i."""
    rng, info = np.random.default_rng(seed), np.finfo(dtype)

    def spread(low, high):
        return joined(*rng.choice([-1, 1], (2, n)) * np.exp2(rng.uniform(low, high, (2, n))), dtype)

    edge = np.log(info.max) + rng.uniform(-3, 3, n) + 1j * rng.normal(size=n)
    circle = np.exp(1j * rng.uniform(-4, 4, n)) * (1 + spread(-info.nmant, 0).real)
    units = rng.choice([1, -1, 1j, -1j], n) + spread(-2 * info.nmant, 0)
    whole = spread(info.minexp - info.nmant, info.maxexp - 0.01)
    return np.concatenate([whole, spread(-6, 6), spread(-40, 40), edge, edge * 1j, circle, units], dtype=dtype)


def specials(dtype):
    parts = [0.0, -0.0, 0.5, -0.5, 1, -1, 2, -2, 30, np.inf, -np.inf, np.nan]
    return joined(*np.transpose(list(itertools.product(parts, parts))), dtype)


@pytest.fixture
def apply(tmp_path):
    """Applies one op through the command, as jaxlib rewrites many complex functions before a plugin sees them."""

    def apply(name, *args):
        part = f"f{args[0].real.itemsize * 8}"
        given = f"tensor<{args[0].size}xcomplex<{part}>>"
        out = f"tensor<{args[0].size}x{part}>" if name == "stablehlo.abs" else given
        names = [f"%a{i}" for i in range(len(args))]
        (tmp_path / "op.mlir").write_text(f"""func.func @main({", ".join(f"{a}: {given}" for a in names)}) -> {out} {{
          %r = "{name}"({", ".join(names)}) : ({", ".join([given] * len(args))}) -> {out}
          return %r : {out}
        }}""")
        paths = [tmp_path / f"{i}.npy" for i in range(len(args))]
        for path, arg in zip(paths, args, strict=True):
            np.save(path, arg)
        done = glia("run", tmp_path / "op.mlir", *paths, "--output", tmp_path)
        assert done.returncode == 0, done.stderr
        return np.load(tmp_path / "result0.npy")

    return apply


def exactly(oracle, *args):
    with np.errstate(all="ignore"):
        return oracle(*(a.astype(np.clongdouble) for a in args))


def assert_within(ulps, got, exact, args, each_part):
    """An ulp is that of the same part of the exact result, or else that of its modulus."""
    info = np.finfo(got.dtype)
    for part in (np.real, np.imag):
        with np.errstate(all="ignore"):
            size = np.abs(part(exact) if each_part else exact)
            ulp = np.maximum(np.exp2(np.floor(np.log2(size))) * info.eps, info.smallest_subnormal)
            error = np.abs(part(got) - part(exact)) / ulp
            error[part(got) == part(exact).astype(info.dtype)] = 0
        worst = np.argmax(error)
        assert error[worst] <= ulps, f"{[a[worst] for a in args]}: {got[worst]}, want {exact[worst]}"


def log1p(z):
    x, y = z.real, z.imag
    re = np.where(abs(z) < 0.5, np.log1p(x * (x + 2) + y * y) / 2, np.log(1 + z).real)
    return joined(re, np.arctan2(y, 1 + x), z.dtype)


def expm1(z):
    return np.where(abs(z) < 1, 2 * np.exp(z / 2) * np.sinh(z / 2), np.exp(z) - 1)


# C's annex G defines these everywhere. Each part is accurate by itself.
STANDARD = {
    "stablehlo.sqrt": (np.sqrt, 3),
    "stablehlo.exponential": (np.exp, 5),
    "stablehlo.log": (np.log, 3),
    "stablehlo.sine": (np.sin, 6),
    "stablehlo.cosine": (np.cos, 6),
    "stablehlo.tan": (np.tan, 8),
    "stablehlo.tanh": (np.tanh, 8),
    "chlo.sinh": (np.sinh, 6),
    "chlo.cosh": (np.cosh, 6),
    "chlo.asin": (np.arcsin, 5),
    "chlo.acos": (np.arccos, 5),
    "chlo.atan": (np.arctan, 5),
    "chlo.asinh": (np.arcsinh, 5),
    "chlo.acosh": (np.arccosh, 5),
    "chlo.atanh": (np.arctanh, 5),
    "chlo.conj": (np.conj, 0),
}
OTHERS = {
    "stablehlo.log_plus_one": (log1p, 3),
    "stablehlo.exponential_minus_one": (expm1, 5),
    "stablehlo.rsqrt": (lambda z: 1 / np.sqrt(z), 4),
    "stablehlo.cbrt": (lambda z: np.cbrt(abs(z)) * np.exp(1j * np.angle(z) / 3), 4),
    "stablehlo.sign": (lambda z: z / abs(z), 3),
    "chlo.square": (np.square, 3),
}


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("name", STANDARD | OTHERS)
def test_accuracy(apply, name, dtype):
    (oracle, ulps), z = (STANDARD | OTHERS)[name], samples(dtype)
    assert_within(ulps, apply(name, z), exactly(oracle, z), [z], each_part=name in STANDARD)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("name", STANDARD)
def test_special_values(apply, name, dtype):
    z = specials(dtype)
    want = exactly(STANDARD[name][0], z).astype(dtype)
    if name == "stablehlo.exponential":  # where C has 0, StableHLO's own tests want NaN
        undefined = np.isinf(z.real) & ~np.isfinite(z.imag)
        want[undefined] = complex(np.nan, np.nan)
    if name in ("stablehlo.tan", "stablehlo.tanh"):  # NaN as in C99 and XLA, where later C keeps a part that is 0
        periodic, other = (z.real, z.imag) if name.endswith("tan") else (z.imag, z.real)
        want[~np.isfinite(periodic) & np.isfinite(other)] = complex(np.nan, np.nan)
    signed = np.isfinite(z) | ~(np.isnan(z) | np.isnan(want) | name.endswith(("tan", "tanh")))  # else C lets signs vary
    got = apply(name, z)
    for g, w in ((got.real, want.real), (got.imag, want.imag)):
        wrong = ~np.isclose(abs(g), abs(w), 1e-6, 0, equal_nan=True) | signed & (np.signbit(g) != np.signbit(w))
        assert not wrong.any(), list(zip(z[wrong].tolist(), got[wrong].tolist(), want[wrong].tolist(), strict=True))


@pytest.mark.parametrize("dtype", TYPES)
def test_modulus(apply, dtype):
    z = samples(dtype)
    assert_within(1.5, apply("stablehlo.abs", z), exactly(abs, z), [z], each_part=True)
    np.testing.assert_allclose(apply("stablehlo.abs", specials(dtype)), abs(specials(dtype)), 1e-6)


@pytest.mark.parametrize("dtype", TYPES)
def test_division_over_the_whole_range(apply, dtype):
    z, w = samples(dtype), samples(dtype, seed=1)
    assert_within(4, apply("stablehlo.divide", z, w), exactly(np.divide, z, w), [z, w], each_part=False)


@pytest.mark.parametrize("fn", [lax.div, lax.mul, lax.max, lax.min, jnp.less, jnp.greater_equal, lax.eq, lax.ne])
def test_operators_on_special_values(fn):
    z, w = np.meshgrid(specials(np.complex64), specials(np.complex64))
    got, want = (run(fn, (z, w), device)[0] for device in (devices()[0], cpu()))
    for part in (np.real, np.imag):
        np.testing.assert_allclose(part(got), part(want), 1e-6, 1e-7)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize(
    ("name", "oracle"),
    [
        ("stablehlo.power", np.power),
        ("stablehlo.atan2", lambda y, x: -1j * np.log((x + 1j * y) / np.sqrt(x * x + y * y))),
        ("stablehlo.logistic", lambda z: 1 / (1 + np.exp(-z))),
    ],
)
def test_composed_functions(apply, name, oracle, dtype):
    """These are ill conditioned in places, so the inputs are ordinary and the bound is looser."""
    rng = np.random.default_rng(0)
    args = [joined(*rng.uniform(-2, 2, (2, 500)), dtype) for _ in range(1 if "logistic" in name else 2)]
    assert_within(32, apply(name, *args), exactly(oracle, *args), args, each_part=False)


def test_powers_of_zero_one_and_infinity(apply):
    cases = [(0, 0, 1), (np.nan, 0, 1), (1, np.nan, 1), (0, 2, 0), (0, 1 + 1j, 0), (np.inf, 2, np.inf), (np.inf, -1, 0)]
    z, w, want = np.complex64(cases).T.copy()
    np.testing.assert_array_equal(apply("stablehlo.power", z, w), want)


ROWS = np.int32([4, 0, 99, 4, -9])
PROGRAMS = {
    "identity": lambda z: (z, z, z[:0]),
    "views": lambda z: jnp.broadcast_to(z.T[::-1, 1::2].reshape(3, -1), (2, 3, 6)),
    "pad": lambda z: lax.pad(z, z[0, 0], [(1, -2, 1), (0, 3, 0)]),
    "concatenate": lambda z: jnp.concatenate([z, -z, z[:0]]),
    "constants": lambda z: z * np.arange(6) * (2 - 1j) + small_integers(z.shape, z.dtype, 1),
    "iota": lambda z: z + lax.broadcasted_iota(z.dtype, z.shape, 1),
    "select": lambda z: jnp.where(z.real > z.imag, z.conj(), 1j),
    "convert": lambda z: [z.astype(t) for t in (*TYPES, bool)] + [z.real.astype(np.int8).astype(z.dtype)],
    "sums": lambda z: (z.sum(), z.sum(0), z.cumsum(1), lax.cumsum(z, 0, reverse=True), z.ravel().cumsum()),
    "products": lambda z: (z.prod(0), z.cumprod(1), lax.cumprod(z, 0, reverse=True)),
    "extrema": lambda z: (z.max(1), z.min(), lax.cummax(z.ravel()), lax.cummin(z.ravel(), reverse=True)),
    "variadic": lambda z: lax.reduce((z, z.real), (z.dtype.type(1), z.real.dtype.type(0)), multiply_and_add, [1]),
    "gather": lambda z: z.at[ROWS].get(mode="fill", fill_value=7 - 8j),
    "scatter": lambda z: [getattr(z.at[ROWS], how)(z[:5], mode="drop") for how in ("set", "add", "mul", "max")],
    "dynamic_slices": lambda z: lax.dynamic_update_slice_in_dim(z, z[:2], z[0, 0].real.astype(int) + 3, 0),
    "dot": lambda z: (z @ z.T, z[:, :3] @ z[:3], jnp.outer(z[0], z[1]), z.real @ z, z[:, :0] @ z[:0]),
    "batched_dot": lambda z: [jnp.einsum("kbi,jkb->bij", z.reshape(k, 2, -1), z.reshape(-1, k, 2)) for k in (2, 9)],
    "while": lambda z: lax.fori_loop(0, 3, lambda i, c: (c[1] * z + i, c[0]), (z, -z)),
    "scan": lambda z: lax.scan(lambda c, row: (c * 1j + row, c), z[0], z),
    "cond": lambda z: [lax.cond(p, lambda: (z * z, 1), lambda: (z, 2)) for p in (z[0, 0] == 9, z[0, 0] != 9)],
    "sort": lambda z: (jnp.sort(z), jnp.argsort(z.ravel())),
    "gradient": lambda z: jax.grad(lambda z: (z * z.conj() * z).real.sum())(z),
}


def multiply_and_add(a, b):
    return a[0] * b[0], a[1] + b[1]


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("name", PROGRAMS)
def test_programs(name, dtype):
    check(PROGRAMS[name], small_integers((6, 6), dtype))


def test_bitcasts():
    z = small_integers((3,), np.complex128)
    wide, narrow = "tensor<3xcomplex<f64>>", "tensor<3x2xcomplex<f32>>"
    text = f"""func.func @main(%z: {wide}) -> ({narrow}, {wide}) {{
      %narrow = stablehlo.bitcast_convert %z : ({wide}) -> {narrow}
      %wide = stablehlo.bitcast_convert %narrow : ({narrow}) -> {wide}
      return %narrow, %wide : {narrow}, {wide}
    }}"""
    assert [got.tobytes() for got in run_stablehlo(text, [z], devices()[0])] == [z.tobytes()] * 2
