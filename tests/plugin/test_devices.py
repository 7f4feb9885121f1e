"""Topology, and launches on several devices."""

import os
import pickle
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jaxlib import xla_client

from harness import devices, python
from launching import ROWS, load, on_rows


@pytest.mark.parametrize(
    ("settings", "count", "kind", "gibibytes", "version"),
    [
        ({}, 4, "NC_v3d", 24, "trn2 lnc=2"),
        ({"NEURON_LOGICAL_NC_CONFIG": "1"}, 8, "NC_v3", 12, "trn2 lnc=1"),
        ({"NEURON_PLATFORM_TARGET_OVERRIDE": "trn1", "NEURON_RT_VISIBLE_CORES": "2-4"}, 3, "NC_v2", 16, "trn1 lnc=1"),
    ],
    ids=str,
)
def test_topology(settings, count, kind, gibibytes, version):
    cores = devices(**settings)
    assert [(core.device_kind, core.memory_stats()["bytes_limit"] >> 30) for core in cores] == [
        (kind, gibibytes)
    ] * count
    assert version in cores[0].client.platform_version


def test_devices_cannot_reserve_more_than_the_host_has():
    stats = [core.memory_stats() for core in devices(NEURON_RT_NUM_CORES="6")]
    host = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    assert [s["bytes_reservable_limit"] for s in stats] == [min(stats[0]["bytes_limit"], host // 6)] * 6


def test_replicas_follow_the_device_assignment():
    text = """func.func @main() -> tensor<ui32> {
      %0 = stablehlo.replica_id : tensor<ui32>
      return %0 : tensor<ui32>
    }"""
    cores = [devices()[i] for i in (2, 0, 3)]
    (shards,) = load(text, cores).execute_sharded([]).disassemble_into_single_device_arrays()
    assert [(shard.device, int(shard)) for shard in shards] == [(core, rank) for rank, core in enumerate(cores)]


@pytest.mark.parametrize("ids", [(3, 1), (1, 2, 0), tuple(range(64))], ids=len)
def test_partitions_follow_the_mesh(ids):
    cores = [devices(NEURON_RT_NUM_CORES="64")[i] for i in ids]
    fn, sharding = on_rows(lambda x: lax.psum(x, "x") + lax.axis_index("x"), cores)
    x = np.random.default_rng(0).integers(100, size=(len(ids), 5), dtype=np.int32)
    result = fn(jax.device_put(x, sharding))
    assert result.sharding == sharding
    np.testing.assert_array_equal(result, x.sum(0) + np.arange(len(ids))[:, None])


def test_a_fault_on_one_rank_fails_every_shard_and_nothing_else():
    fn, sharding = on_rows(lambda x, i: lax.psum(x[0][i], "x"), devices(GLIA_GUARDS="off"))
    x = jax.device_put(np.ones((4, 8), np.float32), sharding)
    result = fn(x, jax.device_put(np.array([[0, 1], [0, 1], [0, 99], [0, 1]], np.int32), sharding))
    for shard in result.addressable_shards:
        with pytest.raises(jax.errors.JaxRuntimeError, match=r"(?s)(?=.*rank 2)(?=.*NRT_EXEC_OOB)"):
            shard.data.block_until_ready()
    np.testing.assert_array_equal(fn(x, jax.device_put(np.zeros((4, 2), np.int32), sharding)), np.full((4, 2), 4))


def test_threads_launch_delete_and_donate_on_overlapping_devices():
    cores, steps = devices(NEURON_RT_NUM_CORES="5"), 60

    def work(seed):
        random = np.random.default_rng(seed)
        own = [cores[i] for i in random.permutation(5)[: 2 + seed % 3]]
        ring = [(i, (i + 1) % len(own)) for i in range(len(own))]

        def step(x, y):
            x = lax.ppermute(x, "x", ring) + y
            # A loop keeps a launch off the calling thread, so that what is deleted next is in flight.
            return lax.while_loop(lambda x: x[0, 0] < 0, jnp.negative, x) if seed % 2 else x

        fn, sharding = on_rows(step, own, donate_argnums=0)
        want = random.integers(100, size=(len(own), 3000), dtype=np.int32)
        x = jax.device_put(want, sharding)
        for _ in range(steps):
            addend = random.integers(100, size=want.shape, dtype=np.int32)
            y, donated = jax.device_put(addend, sharding), x
            x, want = fn(x, y), np.roll(want, 1, axis=0) + addend
            y.delete()
            assert donated.is_deleted()
        np.testing.assert_array_equal(x, want)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(8)))
    jax.clear_caches()
    assert [core.memory_stats()["bytes_in_use"] for core in cores] == [0] * 5


def test_results_that_ranks_have_in_common_are_donated_and_deleted_apart():
    cores, groups = devices(NEURON_RT_NUM_CORES="6"), [[4, 0, 2], [1, 5, 3]]

    def common(x):
        return lax.psum(x, "x"), lax.all_gather(x, "x", axis_index_groups=groups, tiled=True), lax.pbroadcast(x, "x", 3)

    x = np.random.default_rng(0).integers(100, size=(6, 3000), dtype=np.int32)
    wants = [[x.sum(0, keepdims=True)] * 6, [x[groups[rank % 2]] for rank in range(6)], [x[3:4]] * 6]
    mesh, negate = Mesh(np.array(cores), ("x",)), jax.jit(jnp.negative, donate_argnums=0)
    results = jax.jit(jax.shard_map(common, mesh=mesh, in_specs=ROWS, out_specs=ROWS, check_vma=False))(x)
    assert [core.memory_stats()["bytes_in_use"] for core in cores] == [5 * x[0].nbytes] * 6
    for result, want in zip(results, wants, strict=True):
        shards = [shard.data for shard in result.addressable_shards]
        assert shards[0].unsafe_buffer_pointer() == shards[2].unsafe_buffer_pointer()  # the host keeps one copy
        for rank, shard in enumerate(shards):
            np.testing.assert_array_equal(negate(shard), -want[rank])
            assert shard.is_deleted()
    assert [core.memory_stats()["bytes_in_use"] for core in cores] == [0] * 6


def test_idle_devices_take_no_processor_time():
    source = """
        import time, jax, numpy as np
        jax.pmap(lambda x: jax.lax.psum(x, "i"), "i")(np.ones((64, 9000))).block_until_ready()
        start = time.process_time()
        time.sleep(0.5)
        print(time.process_time() - start)
    """
    # One thread that polled would take all of that time.
    assert float(python(source, JAX_PLATFORMS="neuron", NEURON_RT_NUM_CORES="64").stdout) < 0.1


def test_a_sharded_program_needs_neither_arguments_nor_results():
    sharding = NamedSharding(Mesh(np.array(devices()), ("x",)), ROWS)
    x = jax.jit(lambda: jnp.arange(8), out_shardings=sharding)()
    assert [shard.data.tolist() for shard in x.addressable_shards] == [[0, 1], [2, 3], [4, 5], [6, 7]]
    assert jax.jit(lambda _: (), keep_unused=True)(x) == ()


ROUND_TRIP = """func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {
  %start = stablehlo.after_all : !stablehlo.token
  %sent = "stablehlo.send"(%x, %start)
      <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true}>
      : (tensor<3xf32>, !stablehlo.token) -> !stablehlo.token
  %y, %end = "stablehlo.recv"(%sent)
      <{channel_handle = #stablehlo.channel_handle<handle = 2, type = 3>, is_host_transfer = true}>
      : (!stablehlo.token) -> (tensor<3xf32>, !stablehlo.token)
  %sum = stablehlo.add %x, %y : tensor<3xf32>
  return %sum : tensor<3xf32>
}"""


def test_host_callbacks_answer_each_rank_or_fail_the_launch():
    def reverse(x):
        if x[0] < 0:
            raise ValueError("negative")
        return (x[::-1].copy(),)

    cores = devices()[:2]
    shapes = [xla_client.Shape.array_shape(np.dtype(np.float32), (3,))]
    callback = cores[0].client.make_python_callback_from_host_send_and_recv(
        reverse, shapes, shapes, [1], [2], pickle.dumps
    )
    executable = load(ROUND_TRIP, cores, [callback])

    def run(*values):
        x = jax.device_put(np.float32(values), NamedSharding(Mesh(np.array(cores), ("x",)), ROWS))
        return np.concatenate(executable.execute_sharded([x]).disassemble_into_single_device_arrays()[0])

    np.testing.assert_array_equal(run(1, 2, 4, 8, 16, 32), [5, 4, 5, 40, 32, 40])
    with pytest.raises(jax.errors.JaxRuntimeError, match="negative"):
        run(1, 2, 4, -8, 16, 32)
