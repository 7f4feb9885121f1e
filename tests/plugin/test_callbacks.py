"""Calls from a running program to Python: debug.print, pure_callback, io_callback and checkify."""

import time

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax._src import dispatch
from jax.experimental import checkify, io_callback
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import VALUE_TYPES, check, cpu, run


@pytest.fixture(autouse=True)
def forget_failures():
    """JAX would raise a failed callback's error again at each effects_barrier."""
    yield
    dispatch.runtime_tokens.clear()


def printed(capsys, fn, *args, device):
    run(fn, args, device)
    jax.effects_barrier()
    return capsys.readouterr().out


def test_prints_follow_control_flow_in_order(capsys):
    def collatz(n):
        def step(n):
            lax.cond(n % 2, lambda: jax.debug.print("odd {}", n, ordered=True), lambda: None)
            return jnp.where(n % 2, 3 * n + 1, n // 2)

        jax.debug.print("start", ordered=True)
        jax.vmap(lambda x: jax.debug.print("lane {x}", x=x, ordered=True))(jnp.arange(2) + n)
        return lax.while_loop(lambda n: n > 1, step, n)

    got, want = (printed(capsys, collatz, np.int32(7), device=device) for device in (jax.devices()[0], cpu()))
    assert got == want == "start\nlane 7\nlane 8\nodd 7\nodd 11\nodd 17\nodd 13\nodd 5\n"


def test_ordered_effects_keep_their_order_across_devices():
    log = []

    def note(x):
        time.sleep(0 if x else 0.02)
        log.append(int(x))

    fn = jax.jit(lambda x: io_callback(note, None, x, ordered=True))
    for i in range(8):
        fn(jax.device_put(i, jax.devices()[i % 4]))
    jax.effects_barrier()
    assert log == list(range(8))


@pytest.mark.parametrize("dtype", [*VALUE_TYPES, np.complex64, jnp.float8_e4m3fn], ids=lambda t: np.dtype(t).name)
def test_pure_callback_passes_each_type(dtype, set_x64):
    set_x64(True)

    def fn(x, empty):
        shapes = jax.eval_shape(lambda: (x.T, empty, x[0, 0]))
        return jax.pure_callback(lambda x, empty: (np.asarray(x).T, empty, x[1, 2]), shapes, x, empty)

    check(fn, np.arange(6).reshape(2, 3).astype(dtype), np.zeros((0, 2), dtype))


def test_pure_callback_under_scan_and_grad():
    @jax.custom_jvp
    def cube(x):
        return jax.pure_callback(lambda x: np.asarray(x) ** 3, x, x)

    cube.defjvps(lambda tangent, _, x: 3 * x * x * tangent)
    check(jax.value_and_grad(lambda x: lax.scan(lambda c, x: (c + cube(x), None), 0.0, x)[0]), np.float32([1, 2, 3]))


@pytest.mark.parametrize(
    ("callback", "message"), [(lambda x: 1 // 0, "ZeroDivisionError"), (lambda x: x[:1], "Incorrect output shape")]
)
def test_a_failing_callback_fails_its_results_and_nothing_else(callback, message):
    x = jnp.arange(3)
    with pytest.raises(jax.errors.JaxRuntimeError, match=message):
        jax.jit(lambda x: jax.pure_callback(callback, x, x) + 1)(x).block_until_ready()
    assert (x + 1).tolist() == [1, 2, 3]


def test_a_callback_may_use_any_device_but_its_own():
    first, second = (jax.device_put(np.int32(20), device) for device in jax.devices()[:2])

    def adding(other):
        return jax.jit(lambda x: jax.pure_callback(lambda x: np.asarray(other + 1) + np.asarray(x), x, x))

    assert adding(second)(first) == 41
    with pytest.raises(jax.errors.JaxRuntimeError, match="inside a host callback on device 0"):
        adding(first)(first).block_until_ready()


def test_a_callback_sees_a_whole_array_once_or_each_shard():
    mesh, seen = Mesh(np.array(jax.devices()), ("x",)), []

    def negate(x):
        seen.append(x.tolist())
        return -np.asarray(x)

    def fn(x):
        return io_callback(negate, x, x)

    x = jax.device_put(np.arange(8), NamedSharding(mesh, P("x")))
    for program in (fn, jax.shard_map(fn, mesh=mesh, in_specs=P("x"), out_specs=P("x"), check_vma=False)):
        np.testing.assert_array_equal(jax.jit(program)(x), -np.arange(8))
    assert [seen[0], *sorted(seen[1:])] == [list(range(8)), [0, 1], [2, 3], [4, 5], [6, 7]]


def test_checkify_reports_the_first_error():
    def fn(x, i):
        checkify.check(i >= 0, "negative: {}", i)
        checkify.debug_check(i != 2, "only when checkified")
        return jnp.log(x[i])

    checked, x = jax.jit(checkify.checkify(fn, checkify.all_checks)), jnp.float32([1, -1, 2])
    for i, message in [(-1, "negative: -1"), (1, "nan generated"), (2, "only when"), (3, "out-of-bounds")]:
        assert message in checked(x, i)[0].get()
    assert checked(x, 0)[0].get() is None
    assert jax.jit(lambda i: (checkify.debug_check(i < 0, "ignored"), i)[1])(1) == 1
