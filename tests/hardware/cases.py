"""Programs that go from JAX through neuronx-cc and libnrt, against JAX's CPU backend.

`make test-hardware` runs this file on a real device, and test_jax.py runs it on the stand-ins. Either way it needs a
process of its own, with --noconftest so that the machine's settings stay.
"""

import gc

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from accesses import Access, draw_signs, draw_values, pick
from dead_lanes import DEAD, PROGRAMS
from harness import assert_same, cpu, devices, run
from jax_glia import _library


def cores(**settings):
    return devices(**_library.settings() | {"GLIA_TARGET": "nrt"} | settings)


def check(fn, *args, tolerance=0, **options):
    assert_same(run(fn, args, cores()[0], **options), run(fn, args, cpu(), **options), tolerance)


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


@pytest.fixture(autouse=True, scope="module")
def release_everything():
    jax.config.update("jax_platforms", "cpu")  # the devices come from cores()
    yield
    jax.clear_caches()
    gc.collect()


def test_the_devices_are_not_simulated():
    assert " nrt " in cores()[0].client.platform_version


@pytest.mark.parametrize("fn", PROGRAMS)
def test_dead_lanes(fn):
    check(fn, *PROGRAMS[fn])


@pytest.mark.parametrize("fn", PROGRAMS)
def test_dead_lanes_fault_without_guards(fn):
    first, dead, *rest = PROGRAMS[fn]
    device, live = cores(GLIA_GUARDS="off")[0], (first, np.int32([2, 7]), *rest)
    with pytest.raises(jax.errors.JaxRuntimeError, match="NRT_EXEC_OOB"):
        run(fn, (first, dead, *rest), device)
    assert_same(run(fn, live, device), run(fn, live, cpu()))


@pytest.mark.parametrize("seed", range(10))
def test_random_accesses(seed):
    rng = np.random.default_rng(seed)
    access, dtype = Access.draw(rng), np.dtype(pick(rng, (np.float32, np.int32)))
    combine = (lax.scatter, lax.scatter_add, lax.scatter_mul, lax.scatter_min, lax.scatter_max)[seed % 5]
    draw = draw_signs if dtype == np.float32 else draw_values
    args = draw(rng, access.operand_shape, dtype), access.draw_indices(rng, np.int32)

    def fn(x, i):
        rows = access.gather(x, i, mode="fill", fill_value=1)
        # Equal updates make the order of duplicates, which the chip does not promise, irrelevant.
        updates = jnp.full_like(rows, 7) if combine is lax.scatter else rows
        return rows, access.gather(x, i, mode="clip"), access.scatter(combine, x, i, updates, mode="drop")

    check(fn, *args)


def test_last_duplicate_wins():
    indices = np.arange(300, dtype=np.int32) % 4
    [got] = run(lambda x, i, u: x.at[i].set(u, mode="drop"), (np.zeros(3), indices, np.arange(300.0)), cores()[0])
    assert got.tolist() == [296, 297, 298]


@pytest.mark.parametrize("start", [-9, 2, DEAD])
def test_dynamic_slices_clamp(start):
    def fn(x, i):
        return lax.dynamic_slice_in_dim(x, i, 2), lax.dynamic_update_slice_in_dim(x, -x[:2], i, 0)

    check(fn, normal(6, 3), np.int32(start))


def test_wide_indices_are_judged_before_narrowing():
    def fn(x, i):
        access = Access((5,), (1,), (2,), (), (0,), (0,), (), ())
        return access.gather(x, i, mode="clip"), access.scatter(lax.scatter, x, i, x[:2] << 40, mode="drop")

    jax.config.update("jax_enable_x64", True)
    try:
        check(fn, np.arange(1, 6), np.int64([[2**32 + 3], [2]]))
    finally:
        jax.config.update("jax_enable_x64", False)


def test_integers_stay_exact_past_float32():
    x = np.int32([[2**24 + 1, 3], [2**30 + 7, -5]])
    check(lambda x, i: (x @ x, x.at[i].add(x), x.sum(0), x // 3, x % 7), x, np.int32([1, 1]))


def test_matmul_is_not_cast():
    check(jnp.matmul, normal(16, 32), normal(32, 8), tolerance=1e-5)  # bf16 would be off by 1e-3


def test_convolution_and_pooling():
    def fn(x, kernel):
        y = lax.conv_general_dilated(x, kernel, (2, 1), "SAME", None, (1, 2), ("NHWC", "HWIO", "NHWC"), 2)
        return lax.reduce_window(y, -jnp.inf, lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "SAME")

    check(fn, normal(2, 9, 7, 4), normal(3, 2, 2, 6), tolerance=1e-5)


def test_ops_that_the_published_list_lacks():
    def fn(x, n):
        floats = [f(x) for f in (jnp.log1p, jnp.expm1, jnp.cbrt, jnp.tan, jnp.round, lax.round, jnp.isfinite)]
        return *floats, lax.rem(x, 0.3), x**x, lax.clz(n), lax.population_count(n), n << 3, n >> 2, n ^ (n | 5)

    check(fn, np.float32([0.1, 0.5, 2.5, 7]), np.int32([0, -9, 77, DEAD]), tolerance=1e-4)


@pytest.mark.parametrize("start", [1, 6, 27])
def test_loop_that_depends_on_data(start):
    def collatz(n, seen):
        def step(state):
            n, steps, seen = state
            return jnp.where(n % 2, 3 * n + 1, n // 2), steps + 1, seen.at[steps].set(n, mode="drop")

        return lax.while_loop(lambda state: state[0] != 1, step, (n, 0, seen))

    check(collatz, np.int32(start), np.zeros(10, np.int32))


def test_loops_within_loops_and_branches():
    def fn(x, n):
        def outer(i, x):
            x = lax.cond(i % 2 == 0, lambda: lax.fori_loop(0, i, lambda k, x: x + k, x), lambda: -x)
            return lax.fori_loop(0, 3, lambda k, x: x * 2 + k, x)

        return lax.fori_loop(0, n, outer, x)

    check(fn, np.arange(4, dtype=np.int32), np.int32(5))


def test_decoder_step():
    def fn(cache, logits, position):
        best, tokens = lax.top_k(logits, 3)
        cache = lax.dynamic_update_slice(cache, best[None], (position, 0, 0))
        return cache, tokens, jnp.argsort(logits), jnp.argmax(logits, -1), jax.nn.softmax(logits)

    check(fn, normal(4, 2, 3), normal(2, 11), np.int32(2), tolerance=1e-5, donate_argnums=0)


def test_donation_deletes_only_what_is_donated():
    x, y = jax.device_put((normal(5), normal(5) * 3), cores()[0])
    got = jax.jit(lambda x, y: (x - y, y, y), donate_argnums=0)(x, y)
    assert (x.is_deleted(), y.is_deleted()) == (True, False)
    assert_same(jax.device_get(got), [normal(5) - normal(5) * 3, normal(5) * 3, normal(5) * 3])


def test_arguments_that_are_empty_unused_or_repeated():
    x, empty = jax.device_put((normal(3), normal(0, 2)), cores()[0])
    got = jax.jit(lambda a, b, empty, unused: (a + b, -empty, a, 7), keep_unused=True)(x, x, empty, x)
    assert_same(jax.device_get(got), [normal(3) * 2, normal(0, 2), normal(3), np.int32(7)])
    check(jnp.negative, normal(0, 2))


def test_element_types():
    types = (bool, np.int8, np.uint8, np.int16, np.uint32, np.float16, jnp.bfloat16, np.complex64)
    check(lambda *xs: [x[::-1] for x in xs], *(abs(normal(7) * 3).round().astype(t) for t in types))


def test_what_cannot_be_exact_is_refused():
    jax.config.update("jax_enable_x64", True)
    try:
        with pytest.raises(jax.errors.JaxRuntimeError, match=r"cases\.py:\d+.*64-bit floats"):
            run(lambda x: x * x, (np.ones(3),), cores()[0])
    finally:
        jax.config.update("jax_enable_x64", False)


def test_memory_is_counted():
    device = cores()[0]
    before = jax.device_put(np.float32(0), device).device.memory_stats()["bytes_in_use"]
    x = jax.device_put(normal(1 << 18), device).block_until_ready()
    assert device.memory_stats()["bytes_in_use"] - before > x.nbytes // 2


@pytest.fixture
def mesh():
    if len(cores()) < 2:
        pytest.skip("one core cannot run a collective")
    return Mesh(cores(), "x")


def on_ranks(fn, mesh, *args):
    sharding = NamedSharding(mesh, P("x"))
    mapped = jax.shard_map(fn, mesh=mesh, in_specs=P("x"), out_specs=P("x"), check_vma=False)
    return jax.device_get(jax.jit(mapped, in_shardings=sharding)(*args))


def test_copy_between_cores(mesh):
    there = jax.device_put(jax.device_put(normal(9), mesh.devices[0]), mesh.devices[-1])
    assert_same([np.asarray(jax.jit(jnp.negative)(there))], [-normal(9)])


@pytest.mark.parametrize(("dtype", "scale"), [(np.float32, 1), (np.int32, 2**24 + 1)])
def test_all_reduce(mesh, dtype, scale):
    x = (np.arange(mesh.size * 5).reshape(-1, 5) * scale).astype(dtype)
    assert_same([on_ranks(lambda x: lax.psum(x, "x"), mesh, x)], [np.stack([x.sum(0, dtype)] * mesh.size)])


def test_all_reduce_on_some_of_the_cores(mesh):
    pair, x = Mesh(mesh.devices[-2:], "x"), normal(2, 5)
    assert_same([on_ranks(lambda x: lax.psum(x, "x"), pair, x)], [np.stack([x.sum(0)] * 2)])


def test_other_collectives(mesh):
    def fn(x):
        ring = [(i, (i + 1) % n) for i in range(n)]
        return (
            lax.all_gather(x, "x", tiled=True)[None],
            lax.psum_scatter(x, "x", scatter_dimension=1, tiled=True),
            lax.all_to_all(x, "x", 1, 1, tiled=True),
            lax.ppermute(x, "x", ring),
            lax.axis_index("x")[None],
        )

    n = mesh.size
    x = np.arange(n * n, dtype=np.float32).reshape(n, n)
    want = [np.stack([x] * n), x.sum(0)[:, None], x.T, np.roll(x, 1, 0), np.arange(n, dtype=np.int32)]
    assert_same(on_ranks(fn, mesh, x), want)


def test_all_reduce_in_a_loop_that_depends_on_data(mesh):
    def fn(x):
        return lax.while_loop(lambda x: lax.pmax(x[0], "x") < 1000, lambda x: x + lax.psum(x, "x"), x)

    x = want = np.arange(mesh.size, dtype=np.float32)
    while want.max() < 1000:
        want = want + want.sum()
    assert_same([on_ranks(fn, mesh, x)], [want])


def test_ranks_loop_for_different_times(mesh):
    n = np.arange(mesh.size, dtype=np.int32) % 5
    assert_same([on_ranks(lambda n: lax.fori_loop(0, n[0], lambda _, x: 3 * x, n), mesh, n)], [n * 3**n])


def test_sharded_lookup_with_dead_lanes(mesh):
    table, ids = normal(mesh.size * 4, 3), np.int32([5, DEAD, 0, mesh.size * 4 - 1])
    shardings = NamedSharding(mesh, P("x")), NamedSharding(mesh, P())

    def fn(table, ids):
        return jnp.take(table, ids, axis=0, mode="fill", fill_value=0), table.at[ids].add(1, mode="drop")

    assert_same(jax.device_get(jax.jit(fn, in_shardings=shardings)(table, ids)), run(fn, (table, ids), cpu()))
