"""FFT, Cholesky and triangular solve, beside NumPy and SciPy in double precision."""

import itertools

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import HOSTS, cpu, devices, run, run_stablehlo
from matrices import normal, wide

pytestmark = pytest.mark.usefixtures("x64")


def assert_near(fn, args, want, epsilons):
    """The error's norm is within so many machine epsilons of the result's norm, on every host back end."""
    for host in HOSTS if want.size < 5000 else HOSTS[-1:]:
        (got,) = run(fn, args, devices(GLIA_HOST=host)[0])
        assert got.shape == want.shape
        assert np.linalg.norm(wide(got) - want) <= epsilons * float(jnp.finfo(got.dtype).eps) * np.linalg.norm(want)


# One stage, several, a prime radix, Bluestein's method, twiddles from two tables, and more dimensions.
LENGTHS = [(1,), (2,), (15,), (127,), (1000,), (2 * 131,), (1009,), (3 << 15,), (6, 50), (3, 258), (3, 137, 4)]


@pytest.mark.parametrize("lengths", LENGTHS, ids=str)
@pytest.mark.parametrize("kind", ["fft", "ifft", "rfft", "irfft"])
@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
def test_fft(kind, lengths, dtype):
    shape = (2, *lengths[:-1], lengths[-1] // 2 + 1 if kind == "irfft" else lengths[-1])
    x = normal(shape, np.finfo(dtype).dtype if kind == "rfft" else dtype)
    want = getattr(np.fft, f"{kind}n")(wide(x), lengths, range(1, x.ndim))
    # Rounding grows with the square root of the number of terms that a stage sums; NumPy's own adds to it in f64.
    assert_near(lambda x: lax.fft(x, kind.upper(), lengths), (x,), want, 6)


def positive_definite(batch, n, dtype):
    a = wide(normal((*batch, n, n), dtype))
    return (a @ a.conj().mT / n + np.eye(n)).astype(dtype)


@pytest.mark.parametrize(("batch", "n"), [((), 1), ((2, 3), 5), ((2,), 37), ((), 301)])
@pytest.mark.parametrize("dtype", [jnp.bfloat16, np.float32, np.float64, np.complex64])
def test_cholesky_reads_one_triangle(batch, n, dtype):
    a = positive_definite(batch, n, dtype)
    want = np.linalg.cholesky(wide(a))
    a[..., *np.triu_indices(n, 1)] = np.nan
    assert_near(lambda a: lax.linalg.cholesky(a, symmetrize_input=False), (a,), want, 4)


@pytest.mark.parametrize("lower", ["true", "false"])
def test_cholesky_fails_matrix_by_matrix(lower):
    a = positive_definite((3,), 20, np.float32)
    a[1, 7, 7] = -1
    text = f"""func.func @main(%a: tensor<3x20x20xf32>) -> tensor<3x20x20xf32> {{
      %l = stablehlo.cholesky %a, lower = {lower} : tensor<3x20x20xf32>
      return %l : tensor<3x20x20xf32>
    }}"""
    (got,), (want,) = (run_stablehlo(text, [a], device) for device in (devices()[0], cpu()))
    assert np.isnan(got[1]).all()
    np.testing.assert_allclose(got, want, atol=1e-6)


def check_solve(batch, n, m, dtype, left_side, lower, transpose_a, conjugate_a, unit_diagonal):
    flags = {k: v for k, v in locals().items() if isinstance(v, bool)}
    a = (normal((*batch, n, n), dtype) / n + 2 * np.eye(n)).astype(dtype)
    b = normal((*batch, n, m) if left_side else (*batch, m, n), dtype)
    used = np.tri(n, k=-unit_diagonal, dtype=bool)
    used = used if lower else used.T
    matrix = np.where(used, wide(a), unit_diagonal * np.eye(n))
    matrix = matrix.conj() if conjugate_a else matrix
    inverse = np.linalg.inv(matrix.mT if transpose_a else matrix)
    a[..., ~used] = np.nan
    want = inverse @ wide(b) if left_side else wide(b) @ inverse
    assert_near(lambda a, b: lax.linalg.triangular_solve(a, b, **flags), (a, b), want, 4)


@pytest.mark.parametrize("flags", list(itertools.product([False, True], repeat=5)), ids=str)
def test_triangular_solve_flags(flags):
    check_solve((2,), 19, 3, np.complex64, *flags)


@pytest.mark.parametrize(("n", "m"), [(1, 1), (16, 1), (301, 1), (301, 70)])
@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_triangular_solve_sizes(n, m, dtype):
    check_solve((), n, m, dtype, True, n % 2 == 0, False, False, False)


def test_a_zero_on_the_diagonal_spoils_only_later_rows():
    a, b = np.tril(np.ones((35, 35), np.float32)), np.arange(35, dtype=np.float32)[:, None]
    a[23, 23] = 0
    (x,) = run(lambda a, b: lax.linalg.triangular_solve(a, b, left_side=True, lower=True), (a, b), devices()[0])
    assert x[:24, 0].tolist() == [0, *[1] * 22, np.inf]
