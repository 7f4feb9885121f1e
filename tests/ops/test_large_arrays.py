"""Arrays too large for the host's caches, which kernels tile, fetch and write in ways of their own."""

import jax.numpy as jnp
import numpy as np
import pytest

from harness import HOSTS, assert_same, devices, run

RANDOM = np.random.default_rng(0)
TABLE = RANDOM.integers(0, 2**31, (2064, 2048), np.int32)
ROWS = RANDOM.integers(0, 2064 * 16, 2064 * 16, np.int32)

PROGRAMS = {
    "elementwise": lambda xp, x, _: x + 1,
    "transpose": lambda xp, x, _: x.T,
    "rows that are not whole lines": lambda xp, x, _: x[:, 3:] - x[:, :-3],
    "a piece that starts inside a line": lambda xp, x, _: xp.concatenate([x[0, :5], x.ravel()]),
    "elements of each row": lambda xp, x, _: xp.take_along_axis(x, x[:, :1500] % 2048, 1),
    "stacked and turned": lambda xp, x, _: xp.moveaxis(xp.stack([x[:99], x[5:104], -x[:99]]), 0, -1),
    "gather": lambda xp, x, rows: x.reshape(-1, 128)[rows],
    "narrow gather": lambda xp, x, rows: x.view(np.int16).reshape(-1, 256)[rows],
}


@pytest.mark.parametrize("host", [host for host in HOSTS if host != "portable"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_moves(name, host):
    got = run(lambda *args: PROGRAMS[name](jnp, *args), (TABLE, ROWS), devices(GLIA_HOST=host)[0])
    assert_same(got, [PROGRAMS[name](np, TABLE, ROWS)])


@pytest.mark.parametrize(
    ("method", "ufunc", "dtype"),
    [("add", np.add, np.int8), ("add", np.add, np.float32), ("max", np.maximum, np.float32), ("min", np.minimum, bool)],
)
@pytest.mark.parametrize("lanes", [(70001,), (256, 300)])
def test_many_updates_to_a_small_table(method, ufunc, dtype, lanes):
    table, updates = ((20 * RANDOM.standard_normal(shape)).astype(dtype) for shape in ((30, 70), lanes))
    rows, columns = RANDOM.integers(0, 40, lanes), RANDOM.integers(0, 70, lanes)
    want, live = table.copy(), rows < len(table)
    ufunc.at(want, (rows[live], columns[live]), updates[live])

    def update(table, rows, columns, updates):
        return getattr(table.at[rows, columns], method)(updates, mode="drop")

    assert_same(run(update, (table, rows, columns, updates), devices()[0]), [want])


@pytest.mark.parametrize("shape", [(1540, 300, 1601), (700, 130, 700), (70, 1300, 500), (90, 17000, 100)])
def test_matmul(shape):
    """Small integers, so that every order of sums is exact."""
    rows, depth, columns = shape
    x, y = (RANDOM.integers(-8, 8, size).astype(np.float32) for size in ((rows, depth), (depth, columns)))
    assert_same(run(jnp.matmul, (x, y), devices()[0]), [x @ y])
