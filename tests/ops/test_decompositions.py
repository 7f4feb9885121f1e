"""LU, QR, eigh, SVD and approximate top-k, beside LAPACK through the CPU backend and by their defining equations."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import HOSTS, check, cpu, devices, run, run_stablehlo
from matrices import normal, wide

# Single columns, batches, tall and wide matrices, and several panels of which the last is partial.
CASES = [
    ((1, 1), np.complex64),
    ((2, 3, 5, 5), np.float32),
    ((7, 1), np.float64),
    ((2, 9, 4), np.complex128),
    ((3, 11), np.float32),
    ((70, 70), np.complex64),
    ((2, 35, 50), np.float64),
    ((150, 131), np.float32),
]
each_case = pytest.mark.parametrize(("shape", "dtype"), CASES, ids=lambda x: getattr(x, "__name__", str(x)))


pytestmark = pytest.mark.usefixtures("x64")


def on_glia(fn, *args):
    return run(fn, args, jax.devices()[0])


def assert_close(got, want, dtype, epsilons=None):
    """Within so many epsilons of the largest value, by default what a stable method's roundings add up to."""
    assert got.shape == want.shape
    epsilons = epsilons or 6 + 2 * max(want.shape) ** 0.5
    error = np.abs(wide(got) - wide(want)).max()
    assert error <= epsilons * float(jnp.finfo(dtype).eps) * np.abs(wide(want)).max()


def assert_orthonormal(q):
    product = wide(q).conj().mT @ wide(q)
    assert_close(product, np.broadcast_to(np.eye(q.shape[-1]), product.shape), q.dtype)


@each_case
def test_lu_picks_the_pivots_of_lapack(shape, dtype):
    a, k = normal(shape, dtype), min(shape[-2:])
    lu, pivots, permutation = on_glia(lax.linalg.lu, a)
    np.testing.assert_equal([pivots, permutation], run(lax.linalg.lu, (a,), cpu())[1:])
    lower, upper = np.tril(wide(lu), -1)[..., :k] + np.eye(shape[-2], k), np.triu(wide(lu))[..., :k, :]
    growth = np.abs(upper).max() / np.abs(a).max()
    assert_close(lower @ upper, np.take_along_axis(a, permutation[..., None], -2), dtype, 4 * max(growth, 1))


def test_lu_of_singular_matrices():
    a = np.float32([[[0, 1, 2], [0, 2, 4], [0, 4, 1]], np.zeros((3, 3)), np.ones((3, 3))])
    check(lax.linalg.lu, a)


@each_case
@pytest.mark.parametrize("options", [{"full_matrices": True}, {"full_matrices": False, "pivoting": True}], ids=str)
def test_qr_has_the_signs_of_lapack(shape, dtype, options):
    a = normal(shape, dtype)
    (q, r, *order), (_, want, *want_order) = (
        run(lambda a: lax.linalg.qr(a, **options), (a,), device) for device in (jax.devices()[0], cpu())
    )
    np.testing.assert_equal(order, want_order)
    assert_orthonormal(q)
    assert_close(wide(q) @ wide(r), np.take_along_axis(a, order[0][..., None, :], -1) if order else a, dtype)
    assert_close(r, want, dtype, 20 * np.linalg.cond(wide(want)).max())


def test_qr_of_columns_whose_squares_are_out_of_range():
    a = normal((6, 4), np.float32) * np.float32([1e30, 0, 1e-30, 1])
    q, r = on_glia(jnp.linalg.qr, a)
    assert_orthonormal(q)
    for column in range(4):
        assert_close(wide(q) @ wide(r)[:, column], a[:, column], np.float32)


def check_eigh(a):
    w, v = on_glia(jnp.linalg.eigh, a)
    assert np.all(np.diff(w) >= 0)
    assert_close(w, np.linalg.eigvalsh(wide(a)), a.dtype)
    assert_orthonormal(v)
    assert_close(wide(v) * wide(w)[..., None, :], wide(a) @ wide(v), a.dtype, 20 * a.shape[-1] ** 0.5)


def check_svd(a, full_matrices=False):
    u, s, vh = on_glia(lambda a: jnp.linalg.svd(a, full_matrices), a)
    k = s.shape[-1]
    assert np.all(np.diff(s) <= 0)
    assert not np.signbit(s).any()
    assert_close(s, np.linalg.svdvals(wide(a)), a.dtype)
    assert_orthonormal(u)
    assert_orthonormal(vh.mT)
    product = wide(u)[..., :k] * wide(s)[..., None, :] @ wide(vh)[..., :k, :]
    assert np.abs(product - a).max() <= (6 + 2 * k**0.5) * np.finfo(a.dtype).eps * s.max()


@each_case
def test_eigh(shape, dtype):
    a = normal((*shape[:-1], shape[-2]), dtype)
    check_eigh(a + a.conj().mT)


@each_case
def test_svd(shape, dtype):
    check_svd(normal(shape, dtype), full_matrices=len(shape) == 2)


def hard_matrices(n):
    """Symmetric matrices with repeated, clustered and graded eigenvalues, and with extreme norms."""
    q, ramp = np.linalg.qr(normal((n, n), np.float64)).Q, np.arange(n)
    spectra = [ramp % 2, ramp // 9 - 2, 1 + 1e-7 * ramp, 0.3**ramp, 1e-30 * ramp, 1e35 * ramp]
    beside = np.eye(n, k=1) + np.eye(n, k=-1)
    wilkinson = np.diag(np.abs(ramp - n // 2)) + beside
    simple = [np.zeros((n, n)), np.ones((n, n)), np.eye(n), np.eye(n)[::-1], np.diag(ramp % 5), beside, wilkinson]
    return [*simple, np.eye(n) + 1e-9 * beside, 1 / (ramp[:, None] + ramp + 1), *(q * w @ q.T for w in spectra)]


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("judge", [check_eigh, check_svd])
def test_hard_spectra(judge, dtype):
    for a in hard_matrices(45):
        judge(((a + a.T) / 2).astype(dtype))


def test_diagonal_matrices_are_decomposed_exactly():
    a = np.diag(np.float32([3, 0, 7, 1, 5]))
    check(lambda a: (jnp.linalg.eigh(a), jnp.linalg.svdvals(a), jnp.linalg.eigh(jnp.eye(5))), a)


@pytest.mark.parametrize("lower", [False, True])
def test_eigh_reads_one_triangle(lower):
    a = normal((6, 6), np.complex64)
    a[np.triu_indices(6, 1) if lower else np.tril_indices(6, -1)] = np.nan
    check(lambda a: lax.linalg.eigh(a, lower=lower, symmetrize_input=False)[1], a, tolerance=1e-6)


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_what_is_not_finite_spoils_only_its_own_matrix(bad):
    a = normal((3, 4, 4), np.float32)
    a[1, 2, 2] = bad
    for x in on_glia(lambda a: (jnp.linalg.eigh(a), jnp.linalg.svd(a)), a):
        assert np.isnan(x[1]).all()
        assert np.isfinite(x[::2]).all()


@pytest.mark.parametrize("shape", [(0, 0), (3, 0), (0, 3), (0, 2, 2)], ids=str)
def test_empty_matrices(shape):
    def decompose(a):
        return lax.linalg.lu(a), lax.linalg.qr(a), jnp.linalg.svd(a), jnp.linalg.eigh(a.mT @ a + jnp.eye(shape[-1]))

    check(decompose, np.zeros(shape, np.float32))


def test_subsets():
    def both(a):
        return lax.linalg.eigh(a, subset_by_index=(1, 3)), lax.linalg.svd(
            a, full_matrices=False, subset_by_index=(1, 3)
        )

    a = normal((2, 5, 5), np.float32)
    v, w, u, s, vh = on_glia(lambda a: (lax.linalg.eigh(a), lax.linalg.svd(a)), a)
    np.testing.assert_equal(on_glia(both, a), [v[..., 1:3], w[:, 1:3], u[..., 1:3], s[:, 1:3], vh[:, 1:3]])


@pytest.mark.parametrize("host", HOSTS)
def test_gradients_on_each_host_back_end_without_guards(host):
    def loss(a):
        spectral = jnp.linalg.eigvalsh(a @ a.T)[-1] + jnp.linalg.pinv(a)[1, 2]
        return spectral + jnp.linalg.qr(a).R[0, 1] + jnp.linalg.slogdet(a[:4]).logabsdet

    a = normal((6, 4), np.float64)
    (got,), (want,) = (run(jax.grad(loss), (a,), d) for d in (devices(GLIA_HOST=host, GLIA_GUARDS="off")[0], cpu()))
    np.testing.assert_allclose(got, want, atol=1e-12)


@pytest.mark.parametrize(
    ("shape", "dtype"), [((1, 1), np.float32), ((2, 3, 9, 2), np.complex64), ((300, 5), np.float64)]
)
def test_tridiagonal_solve_pivots(shape, dtype):
    below, diagonal, above = normal((3, *shape[:-1]), dtype)
    diagonal[..., 1::2] = 0
    args = below, diagonal, above, normal(shape, dtype)
    (got,), (want,) = (run(lax.linalg.tridiagonal_solve, args, device) for device in (jax.devices()[0], cpu()))
    assert_close(got, want, dtype, 100)


def test_a_singular_tridiagonal_matrix_gives_nan():
    ones = np.ones((2, 2), np.float32)
    check(lax.linalg.tridiagonal_solve, ones, np.float32([[1, 1], [2, 1]]), ones, ones[..., None])


@pytest.mark.skipif(jax.__version_info__ < (0, 10), reason="JAX could not compute the vectors")
def test_eigenvectors_by_inverse_iteration():
    diagonal, beside = np.full(12, 2.0), np.full(11, -1.0)
    w, v = on_glia(lambda d, e: jax.scipy.linalg.eigh_tridiagonal(d, e, key=jax.random.key(0)), diagonal, beside)
    assert_close((np.diag(diagonal) + np.diag(beside, 1) + np.diag(beside, -1)) @ v, v * w, np.float64, 100)


@pytest.mark.parametrize("top", [lax.approx_max_k, lax.approx_min_k])
@pytest.mark.parametrize(("dim", "aggregate"), [(0, True), (1, False), (2, True)])
def test_approximate_top_k_is_exact(top, dim, aggregate):
    x = np.random.default_rng(0).permutation(9 * 700 * 6).astype(np.float32).reshape(9, 700, 6) - 9000
    check(lambda x: top(x, 3, dim, aggregate_to_topk=aggregate), x)


@pytest.mark.parametrize(
    "target", ["Qr", "Eigh", "LuDecomposition", "ProductOfElementaryHouseholderReflectors", "glia.svd", "ApproxTopK"]
)
@pytest.mark.parametrize("operand", ["3x2xf32", "3xi32"])
def test_a_call_of_the_wrong_type_is_refused(target, operand):
    text = f"""func.func @main(%a: tensor<{operand}>) -> tensor<7xf32> {{
      %r = stablehlo.custom_call @{target}(%a) : (tensor<{operand}>) -> tensor<7xf32>
      return %r : tensor<7xf32>
    }}"""
    with pytest.raises(jax.errors.JaxRuntimeError, match=f"INVALID_ARGUMENT: .*@{target} has type .*, want "):
        run_stablehlo(text, [], jax.devices()[0])
