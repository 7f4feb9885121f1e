"""GLIA_SANITIZE=1 through JAX: broken promises, no false alarms, and the normal run's bits."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from workloads import SENTINEL, WORKLOADS, Draw, rms_norm

from harness import HOSTS, assert_same, cpu, devices, run


def sanitized(**settings):
    return devices(GLIA_SANITIZE="1", **settings)[0]


def bits(arrays):
    return [array.tobytes() for array in arrays]


def check_silent(fn, *args, hosts=HOSTS[-1:], **options):
    """Assert that the sanitizer reports nothing and changes no bit, and return the results."""
    for host in hosts:
        got = run(fn, args, sanitized(GLIA_HOST=host), **options)
        assert bits(got) == bits(run(fn, args, devices(GLIA_HOST=host)[0], **options)), host
    return got


def reports(pattern):
    return pytest.raises(jax.errors.JaxRuntimeError, match=pattern)


@pytest.mark.parametrize("lnc", ["1", "2"])
@pytest.mark.parametrize("rows", [1, 129])
@pytest.mark.parametrize("widths", [(256, 256), (128, 1), (1536, 512)])
def test_dual_rms_norm(widths, rows, lnc):
    draw = Draw(0)
    inputs, gains = [draw.normal(rows, width) for width in widths], [draw.normal(width) for width in widths]
    want = [
        (x / np.sqrt(np.mean(np.float64(x) ** 2, -1, keepdims=True) + 1e-6) * gain).astype(np.float32)
        for x, gain in zip(inputs, gains, strict=True)
    ]
    fn, seen = jax.jit(lambda inputs, gains: list(map(rms_norm, inputs, gains))), set()
    for device in devices(NEURON_LOGICAL_NC_CONFIG=lnc)[0], sanitized(NEURON_LOGICAL_NC_CONFIG=lnc):
        args = jax.device_put((inputs, gains), device)
        for _ in range(100):
            got = [np.asarray(result) for result in fn(*args)]
            seen.add(tuple(bits(got)))
    assert len(seen) == 1
    assert_same(got, want, 1e-6)  # a few roundings of f32


def set_unique(table, ids):
    return table.at[ids].set(1.0, mode="drop", unique_indices=True)


def add_sorted(table, ids):
    return table.at[ids].add(1.0, mode="drop", indices_are_sorted=True)


def take_sorted(table, ids):
    return table.at[ids].get(mode="fill", fill_value=0, indices_are_sorted=True)


@pytest.mark.parametrize("width", [1, 3000])
@pytest.mark.parametrize(("first", "second"), [(3, 4), (127, 128), (0, 299)])
@pytest.mark.parametrize("fn", [set_unique, add_sorted, take_sorted])
def test_broken_promise(fn, first, second, width):
    table, ids = np.zeros((400, width), np.float32), np.arange(50, 350, dtype=np.int32)
    if fn is set_unique:
        ids[second] = ids[first]
        found = f"unique_indices, but lanes {first} and {second} both have row {ids[first]}"
    else:
        ids[first + 1 : second], ids[second] = SENTINEL, 7
        found = f"indices_are_sorted, but lanes {first} and {second} have rows {ids[first]} and 7"
    with reports(rf"test_sanitizer.py:{fn.__code__.co_firstlineno + 1}:.*broken promise.*{found}"):
        run(fn, (table, ids), sanitized())
    assert_same(run(fn, (table, ids), devices()[0]), run(fn, (table, ids), cpu()))


@pytest.mark.parametrize("fn", [set_unique, add_sorted, take_sorted])
def test_dead_lanes_promise_nothing(fn):
    ids = np.where(np.arange(300) % 3, np.arange(300), SENTINEL).astype(np.int32)
    check_silent(fn, Draw(0).normal(400, 5), ids)


@pytest.mark.parametrize("fn", [set_unique, add_sorted, take_sorted])
def test_each_batch_promises_alone(fn):
    tables, ids = Draw(0).normal(3, 200, 4), np.tile(np.arange(150, dtype=np.int32), (3, 1))
    check_silent(jax.vmap(fn), tables, ids)
    ids[2, 140] = 9
    with reports("lanes (9|139) and 140 of batch 2"):
        run(jax.vmap(fn), (tables, ids), sanitized())


def test_one_index_broadcast_is_not_unique():
    with reports("lanes 0 and 1 both have row 2"):
        run(lambda table, i: set_unique(table, jnp.full(5, i)), (np.zeros((4, 3), np.float32), 2), sanitized())


def test_each_run_is_checked():
    fn, table = jax.jit(set_unique), jax.device_put(np.zeros(8, np.float32), sanitized())
    fn(table, np.int32([1, 2])).block_until_ready()
    with reports("both have row 2"):
        fn(table, np.int32([2, 2])).block_until_ready()
    assert fn(table, np.int32([2, 3])).sum() == 2


def test_promise_broken_late_in_a_loop():
    ids = np.tile(np.int32([1, 2]), (50, 1))
    ids[49] = 3
    with reports("both have row 3"):
        run(lambda t, ids: lax.scan(lambda t, i: (set_unique(t, i), None), t, ids), (np.zeros(8), ids), sanitized())


def test_promise_broken_on_one_rank():
    mesh = jax.sharding.Mesh(devices(GLIA_SANITIZE="1"), "x")
    rows = jax.sharding.PartitionSpec("x")
    fn = jax.shard_map(lambda t, i: lax.psum(set_unique(t, i), "x"), mesh=mesh, in_specs=rows, out_specs=rows)
    with reports("both have row 1, on rank 2"):
        jax.jit(fn)(np.zeros(16, np.float32), np.int32([0, 1, 0, 1, 1, 1, 0, 1])).block_until_ready()


@pytest.mark.parametrize(
    "view",
    [
        lambda x: x[::-1],
        lambda x: x[:, ::-1],
        lambda x: x.swapaxes(0, 1),
        lambda x: x.sum(0),
        lambda x: x.reshape(10, 6, 4).T,
        lambda x: jnp.stack([x, x]),
        lambda x: x[1:, ::2] + x[:-1, 1::2],
    ],
)
def test_views_of_a_sorted_gather(view):
    ids = np.arange(60, dtype=np.int32).reshape(6, 10)
    check_silent(lambda table, ids: view(take_sorted(table, ids)) + 1, Draw(0).normal(70, 4), ids)


@pytest.mark.parametrize(
    ("fn", "shapes"),
    [
        (lambda x: lax.cumsum(x, 1), [(130, 4500)]),
        (lambda x: (x.sum(0), x.sum(1), x.sum(), x.argmax(1)), [(300, 5001)]),
        (lambda x: x.T * jnp.arange(x.shape[0]), [(2100, 259)]),
        (lambda x, y: x @ y, [(130, 1100), (1100, 520)]),
        (lambda x, y: x.astype(jnp.bfloat16) @ y.astype(jnp.bfloat16).T, [(70, 2301), (90, 2301)]),
        (lambda x, y: lax.dot(jnp.int8(9 * x), jnp.int8(9 * y), preferred_element_type=int), [(40, 4501), (4501, 50)]),
        (lambda x, y: x @ y, [(500, 3, 3), (500, 3, 2)]),
        (lambda w, xs: lax.scan(lambda h, x: (jnp.tanh(h @ w + x),) * 2, xs[0], xs), [(9, 9), (40, 9)]),
    ],
)
def test_tiles_with_remainders_keep_their_bits(fn, shapes):
    draw = Draw(0)
    check_silent(fn, *(draw.normal(*shape) for shape in shapes), hosts=HOSTS)


class SmallDraw(Draw):
    def size(self, n):
        return super().size(min(n, 200 + n // 100))


@pytest.mark.parametrize("name", [name for name in WORKLOADS if name.startswith(("indexed/", "dense/"))])
def test_workload(name):
    case = WORKLOADS[name](SmallDraw(1, scale=0.3))
    check_silent(case.fn, *case.args, donate_argnums=(0,) if case.donate else ())
