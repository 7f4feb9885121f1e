"""Arrays whose dimensions lie in memory in another order than row-major."""

import ctypes
import itertools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.experimental.layout import Format, Layout
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import devices

ORDERS = list(itertools.permutations(range(3)))
X = np.arange(4 * 6 * 70).reshape(4, 6, 70)


def on(order, index=0):
    return Format(Layout(order), jax.device_put(0, devices(NEURON_RT_NUM_CORES="4")[index]).sharding)


def assert_reported(array, order):
    if jax.__version_info__ >= (0, 10):  # older releases ask the buffer, and not the program that made it
        assert array.format.layout.major_to_minor == order


@pytest.mark.parametrize("order", ORDERS)
def test_memory_is_in_the_order_reported(order):
    x = jax.device_put(X.astype(np.int32), on(order)).block_until_ready()
    assert_reported(x, order)
    assert ctypes.string_at(x.unsafe_buffer_pointer(), x.nbytes) == X.astype(np.int32).transpose(order).tobytes()
    np.testing.assert_array_equal(x, X)


@pytest.mark.parametrize("dtype", [bool, jnp.int4, jnp.bfloat16, np.complex64])
def test_element_types(dtype):
    want = (X % 7).astype(dtype)
    x = jax.device_put(want, on((1, 2, 0)))
    np.testing.assert_array_equal(x, want)
    np.testing.assert_array_equal(jax.jit(lambda x: x[1:3, ::2])(x), want[1:3, ::2])


@pytest.mark.parametrize(("before", "after"), list(zip(ORDERS, [ORDERS[3], ORDERS[1], *ORDERS[:4]], strict=True)))
def test_donation(before, after):
    x = jax.device_put(X, on(before))
    y = jax.jit(lambda x: x.at[1].add(1), out_shardings=on(after), donate_argnums=0)(x)
    assert x.is_deleted()
    assert_reported(y, after)
    np.testing.assert_array_equal(y, X + (np.arange(4) == 1)[:, None, None])


@pytest.mark.parametrize("kind", ["device", "pinned_host"])
def test_copies(kind):
    elsewhere = on((0, 1, 2), 1).sharding
    x = jax.device_put(jax.device_put(X, on((2, 0, 1))), elsewhere.with_memory_kind(kind))
    np.testing.assert_array_equal(x, X)
    np.testing.assert_array_equal(jax.device_put(x, elsewhere) * 2, X * 2)
    np.testing.assert_array_equal(jax.device_put(x, jax.devices("cpu")[0]), X)


def test_shards():
    mesh = Mesh(np.reshape(devices(NEURON_RT_NUM_CORES="4"), (2, 2)), ("a", "b"))
    x = jax.device_put(X, Format(Layout((2, 0, 1)), NamedSharding(mesh, P("a", "b"))))
    y = jax.jit(
        lambda x: x - x.sum(1, keepdims=True), out_shardings=Format(Layout((1, 2, 0)), NamedSharding(mesh, P("b")))
    )(x)
    np.testing.assert_array_equal(y, X - X.sum(1, keepdims=True))
    for shard in x.addressable_shards:
        np.testing.assert_array_equal(shard.data + 1, X[shard.index] + 1)


def test_an_automatic_layout_spares_a_transpose():
    x = jax.device_put(X, on((0, 1, 2)))
    y = jax.jit(lambda x: x.transpose(1, 2, 0), out_shardings=Format(Layout.AUTO)).lower(x).compile()(x)
    np.testing.assert_array_equal(y, X.transpose(1, 2, 0))
    assert ctypes.string_at(y.unsafe_buffer_pointer(), y.nbytes) == np.asarray(x).tobytes()


def test_tiles_are_refused():
    tiled = Format(Layout((0, 1, 2), ((8, 128),)), on((0, 1, 2)).sharding)
    with pytest.raises(jax.errors.JaxRuntimeError, match="glia has no tiled layouts"):
        jax.jit(jnp.negative, out_shardings=tiled)(X)
