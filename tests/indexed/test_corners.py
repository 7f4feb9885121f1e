"""The corners of indexed access, each by name."""

import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from accesses import Access
from dead_lanes import DEAD
from harness import check


def along_vector(size, lanes, window=None):
    """Single elements of a vector, or windows of it. Unlike jnp, lax leaves the indices as they are."""
    dims = ((), (0,)) if window is None else ((1,), ())
    return Access((size,), (window or 1,), (lanes,), *dims, (0,), (), ())


def test_dropped_row_stays_out_of_the_next_batch():
    indices = np.int32([[4], [1], [-5]])
    [got] = check(lambda x, i: x.at[jnp.arange(3)[:, None], i].set(1, mode="drop"), np.zeros((3, 4), np.int32), indices)
    assert got.tolist() == [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]


@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_wide_index_is_judged_before_narrowing(dtype, set_x64):
    set_x64(True)
    access = along_vector(5, 2)

    def fn(x, i):
        return access.gather(x, i, mode="promise_in_bounds"), access.scatter(lax.scatter, x, i, -x[:2], mode="drop")

    gathered, scattered = check(fn, np.arange(1, 6), np.array([[2**32 + 3], [2]], dtype))
    assert (gathered.tolist(), scattered.tolist()) == ([5, 3], [1, 2, -2, 4, 5])


@pytest.mark.parametrize(("dtype", "index"), [(np.int8, 127), (np.uint8, 255)])
def test_bound_survives_an_8_bit_index(dtype, index):
    def fn(x, i, u):
        return along_vector(290, 1).scatter(lax.scatter, x, i, u, mode="drop")

    x, i, u = np.zeros(290, np.int32), np.array([[index]], dtype), np.int32([7])
    assert check(fn, x, i, u, oracle_args=(x, i.astype(np.int32), u))[0][index] == 7


def test_window_partly_outside_is_dropped_whole():
    def fn(x, i, u):
        return along_vector(6, 3, window=2).scatter(lax.scatter, x, i, u, mode="drop")

    [got] = check(fn, np.zeros(6, np.int32), np.int32([[5], [-1], [2]]), np.int32([[1, 2], [3, 4], [5, 6]]))
    assert got.tolist() == [0, 0, 5, 6, 0, 0]


def test_last_duplicate_wins_across_tiles():
    indices = np.arange(1000, dtype=np.int32) % 3
    [got] = check(lambda x, i, u: x.at[i].set(u), np.zeros(3, np.int32), indices, np.arange(1000, dtype=np.int32))
    assert got.tolist() == [999, 997, 998]


def test_integer_combiner_is_exact_past_float32():
    [got] = check(lambda x, i, u: x.at[i].add(u), np.int32([2**24]), np.int32([0, 0]), np.int32([1, 2**30]))
    assert got.tolist() == [2**30 + 2**24 + 1]


def test_dead_lanes_may_repeat_under_unique_and_sorted_promises():
    def fn(x, i, u):
        return x.at[i].add(u, mode="drop", unique_indices=True, indices_are_sorted=True)

    indices = np.concatenate([np.arange(0, 600, 2), np.full(200, DEAD)]).astype(np.int32)
    check(fn, np.ones((600, 9), np.float32), indices, np.arange(4500, dtype=np.float32).reshape(500, 9))


def test_constant_indices_are_guarded_too():
    def fn(x):
        return x.at[np.int32([1, 9, DEAD])].get(mode="fill", fill_value=-1), x.at[jnp.arange(6) * 2].add(1, mode="drop")

    check(fn, np.arange(5, dtype=np.int32))


@pytest.mark.parametrize(
    "compute",
    [
        lambda i: i % 8,
        lambda i: i & 15,
        lambda i: jnp.clip(i, 0, 8),
        lambda i: jnp.abs(i),
        lambda i: jnp.maximum(i, 0) + 1,
        lambda i: jnp.minimum(i, 7),
        lambda i: jnp.clip(i, 0, 3) * 2**30,
        lambda i: i.astype(jnp.int8),
        lambda i: lax.rem(i, 8),
        lambda i: i >> 28,
    ],
)
def test_computed_indices_keep_the_guards_that_they_need(compute):
    def fn(x, i):
        return jnp.take(x, compute(i), axis=0, mode="fill", fill_value=-1), x.at[compute(i)].add(1, mode="drop")

    check(fn, np.arange(24, dtype=np.int32).reshape(8, 3), np.int32([0, 7, 8, -1, -9, 259, DEAD, -DEAD - 1]))


@pytest.mark.parametrize(("table", "lanes"), [((4, 3), 0), ((4, 0), 2)])
def test_empty_accesses(table, lanes):
    def fn(x, i):
        return jnp.take(x, i, axis=0, mode="fill"), x.at[i].add(1, mode="drop")

    check(fn, np.ones(table, np.float32), np.ones(lanes, np.int32))


def test_scatter_may_read_its_own_donated_operand():
    def shift(x, i):
        return x.at[i + 1].set(x[i], mode="drop")

    check(shift, np.arange(900, dtype=np.float32).reshape(300, 3), np.arange(300, dtype=np.int32), donate_argnums=0)


def test_an_index_that_is_selected_leaves_all_lanes_live():
    def swap_ends(x):
        i = jnp.arange(x.size)
        return x.at[jnp.where(i == 0, x.size - 1, jnp.where(i == x.size - 1, 0, i))].get(wrap_negative_indices=False)

    check(swap_ends, np.arange(100, 170, dtype=np.int32))
