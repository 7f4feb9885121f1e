"""Collectives on random data against NumPy, with one and with two physical cores in each device."""

import functools
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax._src.lax import parallel
from jax.sharding import PartitionSpec as P

from harness import assert_same
from ranks import everywhere, normal, on_ranks, ring, sharded, total

BF16 = jnp.bfloat16
ON_CHIP_BYTES = 8192  # the largest all-reduce that takes its operands from SBUF
COPY_BLOCK_BYTES = 128 << 10  # the simulator moves a longer message in several blocks


def all_reduce_kernel(dump):
    """The listing of the one kernel that all-reduces, in the last program that was compiled."""
    listing = max(dump.glob("*/*.isa")).read_text()
    (kernel,) = (text for text in re.split(r"\n(?=\s*kernel )", listing) if "all_reduce" in text)
    return kernel


@pytest.mark.parametrize("n", [2, 4])
@pytest.mark.parametrize("source", ["sbuf", "hbm"])
def test_all_reduce_of_bf16_tiles(cores, n, source):
    x = normal(n, 1, 2048, dtype=BF16)
    before = abs if source == "sbuf" else lambda x: x  # without it, the operand is a parameter
    got = on_ranks(lambda x: lax.psum(before(x.reshape(128, 16)), "x").reshape(1, 2048), cores(n), x)
    assert_same(got, [everywhere(total(before(x)), n)])


@pytest.mark.parametrize("dtype", [np.int8, BF16, np.float32])
@pytest.mark.parametrize("excess", [-1, 0, 1])
def test_bytes_choose_the_path_of_an_all_reduce(cores, tmp_path, dtype, excess):
    x = (normal(3, ON_CHIP_BYTES // np.dtype(dtype).itemsize + excess) * 10).astype(dtype)
    got = on_ranks(lambda x: -lax.psum(abs(x), "x"), cores(3, GLIA_DUMP=str(tmp_path)), x)
    assert_same(got, [everywhere(-total(abs(x)), 3)])
    kernel = all_reduce_kernel(tmp_path)
    is_on_chip = excess <= 0
    assert ("abs" in kernel, "neg" in kernel) == (is_on_chip, is_on_chip), kernel


def test_small_all_reduces_travel_together_until_one_is_needed(cores):
    def fn(x, y):
        a, b = lax.psum((x, y), "x")
        return a, lax.psum(b * y, "x"), lax.pmax(x, "x"), lax.pmax(y, "x"), lax.psum(x.astype(BF16), "x")

    x, y = normal(3, 5, 2), normal(3, 7)
    want = [total(x), total(total(y) * y), x.max(0), y.max(0), total(x.astype(BF16))]
    assert_same(on_ranks(fn, cores(3), x, y), [everywhere(value, 3) for value in want])
    assert sharded(fn, cores(3), P("x")).lower(x, y).compile().as_text().count("all-reduce") == 4


LENGTHS = [1, 1009, *(size // 4 + excess for size in (ON_CHIP_BYTES, COPY_BLOCK_BYTES) for excess in (-1, 0, 1))]


@pytest.mark.parametrize("n", [2, 3, 4, 8])
@pytest.mark.parametrize("length", LENGTHS)
def test_each_collective(cores, n, length):
    def fn(x, parts):
        return [
            lax.psum(x, "x"),
            lax.pmax(x, "x"),
            lax.all_gather(x, "x"),
            lax.psum_scatter(parts, "x"),
            lax.all_to_all(parts, "x", 0, 0),
            lax.ppermute(x, "x", ring(n)),
            lax.ppermute(x, "x", [(0, n - 1)]),
            lax.pbroadcast(x, "x", 1),
            lax.axis_index("x"),
        ]

    x, parts = normal(n, length), normal(n, n, length)
    want = [
        everywhere(total(x), n),
        everywhere(x.max(0), n),
        everywhere(x, n),
        total(parts),
        parts.swapaxes(0, 1),
        np.roll(x, 1, 0),
        np.concatenate([np.zeros_like(x[1:]), x[:1]]),
        everywhere(x[1], n),
        np.arange(n, dtype=np.int32),
    ]
    assert_same(on_ranks(fn, cores(n), x, parts), want)


@pytest.mark.parametrize("split", range(3))
@pytest.mark.parametrize("concat", range(3))
def test_any_dimensions_in_any_groups(cores, split, concat):
    groups = [[4, 0, 3], [1, 5, 2]]
    options = {"axis_index_groups": groups, "tiled": True}

    def fn(x):
        return [
            lax.all_to_all(x, "x", split, concat, **options),
            lax.all_gather(x, "x", axis=concat, **options),
            lax.psum_scatter(x, "x", scatter_dimension=split, **options),
        ]

    x, want = normal(6, 3, 6, 9), {}
    for group in groups:
        for i, rank in enumerate(group):
            parts = np.split(x[group], 3, 1 + split)[i]
            want[rank] = np.concatenate(parts, concat), np.concatenate(x[group], concat), total(parts)
    assert_same(on_ranks(fn, cores(6), x), [np.stack([want[rank][k] for rank in range(6)]) for k in range(3)])


@pytest.mark.parametrize(
    "dtype", [np.uint8, np.int16, np.int32, np.float16, np.complex64, jnp.float8_e4m3fn, jnp.float8_e5m2]
)
@pytest.mark.parametrize("length", [7, 9001])
def test_element_types(cores, dtype, length):
    x = abs(normal(3, 3, length) * 8)
    x = (x + 1j * x[::-1] if dtype is np.complex64 else x).astype(dtype)

    def fn(x):
        return lax.psum(x, "x"), lax.psum_scatter(x, "x"), lax.all_to_all(x, "x", 0, 0), lax.all_gather(x.real > 4, "x")

    want = [everywhere(total(x), 3), total(x), x.swapaxes(0, 1), everywhere(x.real > 4, 3)]
    assert_same(on_ranks(fn, cores(3), x), want)


@pytest.mark.skipif(not hasattr(parallel, "psum_start"), reason="this JAX has no async collectives")
def test_async_forms(cores):
    def fn(x):
        futures = [
            parallel.psum_start(x, "x"),
            parallel.all_gather_start(x, "x"),
            parallel.psum_scatter_start(x, "x", tiled=True),
            parallel.all_to_all_start(x, "x", 0, 0, tiled=True),
            parallel.ppermute_start(x, "x", ring(4)),
        ]
        if hasattr(parallel, "pbroadcast_start"):  # which JAX 0.12 has dropped
            futures.append(parallel.pbroadcast_start(x, "x", 2))
        # In JAX 0.12, a psum that does not check which axes vary is done at once.
        return [future.done() if hasattr(future, "done") else future for future in reversed(futures)][::-1]

    x = normal(4, 4, 5)
    sums, swapped = total(x), x.swapaxes(0, 1)
    want = [everywhere(sums, 4), everywhere(x, 4), sums[:, None], swapped, np.roll(x, 1, 0), everywhere(x[2], 4)]
    assert_same(on_ranks(fn, cores(4), x), want[: 5 + hasattr(parallel, "pbroadcast_start")])


@pytest.mark.parametrize(("groups", "runs_each"), [([[0, 1, 2, 3]], 1), ([[3, 0], [1, 2]], 3)])
def test_ragged_all_to_all(cores, groups, runs_each):
    rng, runs = np.random.default_rng(0), len(groups[0]) * runs_each
    x, initial = normal(4, 9, 2, 3), normal(4, 5 * runs, 2, 3)
    starts, sizes = rng.integers(6, size=(4, runs), dtype=np.int32), rng.integers(5, size=(4, runs), dtype=np.int32)
    targets, received, want = np.zeros_like(starts), np.zeros_like(sizes), initial.copy()
    for group in groups:
        for i, sender in enumerate(group):
            for run in range(runs):
                receiver, slot, size = group[run // runs_each], i * runs_each + run % runs_each, sizes[sender, run]
                targets[sender, run], received[receiver, slot] = 5 * (runs - 1 - slot), size
                want[receiver, targets[sender, run] :][:size] = x[sender, starts[sender, run] :][:size]
    fn = functools.partial(lax.ragged_all_to_all, axis_name="x", axis_index_groups=groups)
    assert_same(on_ranks(fn, cores(4), x, initial, starts, sizes, targets, received), [want])


def test_pmap(cores):
    def fn(x):
        return x - lax.psum(x, "i"), lax.pmin(x, "i"), lax.pshuffle(x, "i", [2, 0, 3, 1]), lax.axis_index("i")

    x = normal(4, 3, 5)
    got = [np.asarray(y) for y in jax.pmap(fn, "i", devices=cores(4))(x)]
    assert_same(got, [x - total(x), everywhere(x.min(0), 4), x[[2, 0, 3, 1]], np.arange(4, dtype=np.int32)])


def test_64_devices(cores):
    def fn(x):
        return lax.psum(x[0], "x"), lax.psum(x, "x"), lax.all_to_all(x, "x", 0, 0), lax.ppermute(x, "x", ring(64))

    x = normal(64, 64, 101)
    want = [everywhere(total(x)[0], 64), everywhere(total(x), 64), x.swapaxes(0, 1), np.roll(x, 1, 0)]
    assert_same(on_ranks(fn, cores(64), x), want)
