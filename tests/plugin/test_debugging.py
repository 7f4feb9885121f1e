"""JAX's debugging aids that need the backend's help."""

from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import devices, python


def is_read_in_place():
    with jax.transfer_guard_host_to_device("allow"):
        x = jax.device_put(np.ones(3, np.float32), jax.devices()[0])
    return np.asarray(x).ctypes.data == x.unsafe_buffer_pointer()


def test_the_transfer_guard_sees_numpy_in_its_own_thread():
    with jax.transfer_guard("disallow"):
        with pytest.raises(jax.errors.JaxRuntimeError, match="Disallowed device-to-host transfer"):
            is_read_in_place()
        with jax.transfer_guard("allow"):
            assert is_read_in_place()
        with ThreadPoolExecutor() as pool:
            assert pool.submit(is_read_in_place).result()
    assert is_read_in_place()


def test_the_transfer_guard_allows_a_second_read():
    x = jnp.arange(3)
    first = np.asarray(x).tolist()
    with jax.transfer_guard("disallow"):
        assert np.asarray(x).tolist() == first


def test_the_transfer_guard_may_be_set_before_glia_starts():
    source = "import jax, numpy; numpy.asarray(jax.device_put(numpy.ones(3)))"
    assert "device-to-host transfer" in python(source, JAX_PLATFORMS="neuron", JAX_TRANSFER_GUARD="log").stderr


def inspected(all_devices):
    mesh, seen = Mesh(np.reshape(all_devices[:4], (2, 2)), ("a", "b")), {}

    def inspect(name, x):
        jax.debug.inspect_array_sharding(x, callback=lambda s: seen.update({name: s.shard_shape(x.shape)}))
        return x

    def f(x, w):
        h = jax.lax.fori_loop(0, 2, lambda _, h: inspect("loop", h + 1), inspect("product", x @ w))
        inspect("unused", x.T)
        h = jax.shard_map(lambda h: inspect("manual", h), mesh=mesh, in_specs=P("a"), out_specs=P("a"))(h)
        return inspect("sum", h.sum(1))

    x = jax.device_put(jnp.ones((8, 6)), NamedSharding(mesh, P("a")))
    w = jax.device_put(jnp.ones((6, 4)), NamedSharding(mesh, P(None, "b")))
    return jax.jit(f)(x, w).tolist(), seen


def test_inspected_shardings_are_those_of_the_cpu_backend():
    got = inspected(devices(NEURON_RT_NUM_CORES="4"))
    assert got == inspected(jax.devices("cpu"))
    assert len(got[1]) == 5
