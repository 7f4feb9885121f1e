"""Every failure reaches Python as an exception, and the process carries on."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax.errors import JaxRuntimeError

from harness import devices, run

MORE_THAN_HBM = (8 << 10, 1 << 20)  # 32 GiB of float32


@pytest.fixture(autouse=True)
def _still_works_afterwards():
    yield
    assert (jnp.arange(3) * 2).tolist() == [0, 2, 4]


def test_result_larger_than_hbm():
    with pytest.raises(JaxRuntimeError, match="RESOURCE_EXHAUSTED"):
        jax.jit(lambda x: jnp.broadcast_to(x, MORE_THAN_HBM))(1.0).block_until_ready()


def test_transfer_larger_than_hbm():
    with pytest.raises(JaxRuntimeError, match="RESOURCE_EXHAUSTED"):
        jax.device_put(np.broadcast_to(np.float32(1), MORE_THAN_HBM)).block_until_ready()


def test_unsupported_op_is_named_with_its_line():
    call = jax.ffi.ffi_call("no_such_kernel", jax.ShapeDtypeStruct((3,), jnp.float32))
    with pytest.raises(JaxRuntimeError, match=r"UNIMPLEMENTED.*test_errors.py:\d+.*no_such_kernel"):
        jax.jit(lambda x: call(x))(jnp.ones(3))


def test_fault_reaches_later_programs_and_spares_the_device():
    unguarded = devices(GLIA_GUARDS="off")[0]
    take = jax.jit(lambda x, i: jnp.take(x, i, axis=0, mode="fill"))
    table, ids = np.ones((8, 512), np.float32), np.zeros(4096, np.int32)
    with pytest.raises(JaxRuntimeError, match="NRT_EXEC_OOB"):
        np.asarray(take(*jax.device_put((table, np.append(ids, np.int32(8))), unguarded)) + 1)
    assert run(take, (table, ids), unguarded)[0].all()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("GLIA_GUARDS", "maybe"),
        ("GLIA_HOST", "abacus"),
        ("GLIA_TARGET", "cloud"),
        ("NEURON_PLATFORM_TARGET_OVERRIDE", "trn9"),
        ("NEURON_RT_NUM_CORES", "-2"),
        ("NEURON_RT_VISIBLE_CORES", "3-1"),
    ],
)
def test_bad_setting_is_named(name, value):
    with pytest.raises(JaxRuntimeError, match=f"{name}.*{value}"):
        devices(**{name: value})
