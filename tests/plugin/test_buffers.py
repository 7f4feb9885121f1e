"""Arrays on the device: transfers, donation and lifetimes."""

from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from accesses import draw_values
from harness import VALUE_TYPES, assert_same, check, cpu, devices, python

BLOCK = np.arange(120, dtype=np.int32).reshape(4, 5, 6)
VIEWS = {
    "transposed": BLOCK.transpose(2, 0, 1),
    "fortran": np.asfortranarray(BLOCK),
    "stepped": BLOCK[::2, 1:, ::3],
    "reversed": BLOCK[::-1, :, ::-1],
    "broadcast": np.broadcast_to(BLOCK[0, :, :1], (3, 5, 7)),
    "unaligned": np.frombuffer(bytes(range(41)), np.int32, offset=1),
    "scalar": BLOCK[1, 2, 3, ...],
    "empty": BLOCK[:, :0],
}

write_rows = jax.jit(lambda cache, ids, rows: cache.at[ids].set(rows, mode="drop"), donate_argnums=0)


@pytest.mark.parametrize("dtype", VALUE_TYPES, ids=str)
def test_every_type_survives_a_round_trip(dtype, set_x64):
    set_x64(True)
    host = draw_values(np.random.default_rng(0), (3, 7), dtype)
    assert_same([np.asarray(jax.device_put(host))], [host])


@pytest.mark.parametrize("view", VIEWS)
def test_strided_host_array(view):
    np.testing.assert_array_equal(jax.jit(lambda x: x + 1)(VIEWS[view]), VIEWS[view] + 1, strict=True)


def test_zero_size_arguments_and_results():
    check(lambda x, y: (x * 2, x.sum(0), jnp.concatenate([x, y]), y[:0]), np.ones((0, 3), "f4"), np.ones((2, 3), "f4"))


def test_results_that_repeat_an_argument_or_each_other_are_independent():
    x = jnp.arange(4)
    same, first, second = jax.jit(lambda x: (x, *[x + 1] * 2))(x)
    x.delete()
    first = write_rows(first, 0, 9)
    assert (same.tolist(), first.tolist(), second.tolist()) == ([0, 1, 2, 3], [9, 2, 3, 4], [1, 2, 3, 4])


def test_transfers_to_and_from_the_cpu_backend():
    there = jax.device_put(jax.device_put(BLOCK, cpu()), jax.devices()[0])
    np.testing.assert_array_equal(jax.device_put(there + 1, cpu()), BLOCK + 1)


def test_donated_operand_is_updated_in_place():
    cache = jnp.zeros((4096, 64)).block_until_ready()
    address = cache.unsafe_buffer_pointer()
    result = write_rows(cache, np.int32([5, 2**31 - 1]), np.ones((2, 64), np.float32))
    assert cache.is_deleted()
    assert result.unsafe_buffer_pointer() == address
    assert np.flatnonzero(np.asarray(result).any(axis=1)).tolist() == [5]


def test_operand_that_is_not_donated_is_left_alone():
    x = jnp.zeros(3, jnp.int32)
    assert (x.at[1].set(5).tolist(), (x + 0).tolist()) == ([0, 5, 0], [0, 0, 0])


def test_host_arrays_do_not_see_a_later_donation():
    source = np.zeros(1024, np.int32)
    x = jax.device_put(source)
    view = np.asarray(x)
    assert write_rows(x, 1, 5)[1] == 5
    assert not view.any()
    assert not source.any()


def test_donated_array_cannot_be_used_again():
    x = write_rows(jnp.zeros(3), 0, 1.0)
    result = write_rows(x, 1, 2.0)
    with pytest.raises((RuntimeError, ValueError), match=r"deleted|donated"):
        write_rows(x, 1, 2.0)
    assert result.tolist() == [1, 2, 0]


@pytest.mark.parametrize("donated", [(0,), (1,), (0, 1)])
def test_one_array_cannot_be_donated_and_passed_again_in_one_call(donated):
    x = jnp.arange(3.0)
    with pytest.raises((RuntimeError, ValueError), match="donat"):
        jax.block_until_ready(jax.jit(lambda a, b: (a + b, a - b), donate_argnums=donated)(x, x))


def test_arguments_may_be_deleted_or_donated_while_in_flight():
    reverse_and_add = jax.jit(lambda x: x[::-1] + 1)
    x, kept = jnp.arange(1 << 20), []
    for step in range(20):
        y = reverse_and_add(x)
        if step % 2:
            x.delete()
        else:
            kept.append(write_rows(x, np.arange(1 << 10) << 10, -1))
        x = y
    np.testing.assert_array_equal(x, np.arange(1 << 20) + 20)
    assert [int(k[0]) for k in kept] == [-1] * 10


def test_threads_compile_run_and_donate_at_once():
    def work(thread):
        cache = jnp.zeros((50 + thread, 2048), jnp.int32)
        for row in range(60):
            cache = write_rows(cache, np.int32([row]), np.full((1, 2048), row + thread, np.int32))
            (cache + 1).delete()
        return np.asarray(cache)[:, -1].tolist()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(8))) == [list(range(t, 50 + 2 * t)) for t in range(8)]


def test_arrays_move_between_devices_and_programs_follow_them():
    cores = devices(NEURON_RT_NUM_CORES="4")
    assert [core.id for core in cores] == [0, 1, 2, 3]
    x = np.arange(3)
    for core in cores:
        x = jax.device_put(x, core) + 1
        assert x.devices() == {core}
    assert x.tolist() == [4, 5, 6]


def test_exit_is_clean_with_work_in_flight():
    source = """
        import jax, jax.numpy as jnp
        x = jnp.ones(1 << 22)
        for _ in range(50):
            x = x * 2
    """
    assert python(source, JAX_PLATFORMS="neuron,cpu").stderr == ""
