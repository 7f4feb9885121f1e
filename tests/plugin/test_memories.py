"""Arrays in host memory."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import devices

HOST_KINDS = ["pinned_host", "unpinned_host"]


def test_each_device_has_three_memories():
    core = jax.devices()[1]
    assert [(m.kind, m.addressable_by_devices()) for m in core.addressable_memories()] == [
        (kind, [core]) for kind in ["device", *HOST_KINDS]
    ]
    assert core.default_memory().kind == "device"


@pytest.mark.parametrize("kind", HOST_KINDS)
@pytest.mark.parametrize("size", [0, 5, 1 << 19])
def test_an_array_in_host_memory_takes_no_hbm(kind, size):
    core = devices(NEURON_RT_NUM_CORES="2")[1]
    on_core = NamedSharding(Mesh([core], ("x",)), P())
    on_host = on_core.with_memory_kind(kind)
    want, before = np.arange(size, dtype=np.int32), core.memory_stats()["bytes_in_use"]
    put = jax.device_put(want, on_host)
    moved = jax.device_put(jax.device_put(put, on_core), on_host)
    computed = jax.jit(lambda x: ~jax.device_put(x, on_core), out_shardings=on_host)(moved)
    assert [x.sharding.memory_kind for x in (put, moved, computed)] == [kind] * 3
    np.testing.assert_equal([np.asarray(x) for x in (put, moved, computed)], [want, want, ~want])
    assert core.memory_stats()["bytes_in_use"] == before


def test_sharded_state_is_offloaded_and_donated():
    on_cores = NamedSharding(Mesh(np.array(jax.devices()), ("x",)), P("x"))
    on_host = on_cores.with_memory_kind("pinned_host")

    def step(weights, momentum):
        momentum = jax.device_put(momentum, on_cores) / 2 + weights
        return weights - momentum, momentum

    start = np.arange(8, dtype=np.float32)
    donated = jax.device_put(start, on_host)
    results = jax.jit(step, donate_argnums=1, out_shardings=(on_cores, on_host))(
        jax.device_put(start, on_cores), donated
    )
    assert donated.is_deleted()
    assert [x.sharding for x in results] == [on_cores, on_host]
    np.testing.assert_array_equal(results, [-start / 2, start * 1.5])


def test_residuals_can_be_offloaded():
    policy = jax.checkpoint_policies.offload_dot_with_no_batch_dims("device", "pinned_host")

    def loss(w):
        return jnp.sum((w @ w) ** 2)

    w = np.arange(9, dtype=np.float32).reshape(3, 3)
    got = jax.jit(jax.grad(jax.checkpoint(loss, policy=policy)))(w)
    np.testing.assert_array_equal(got, 2 * (w @ w) @ w.T + 2 * w.T @ (w @ w))
