"""Loads a program on several devices."""

import jax
import numpy as np
from jax.interpreters import mlir
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

ROWS = P("x")


def on_rows(fn, cores, **jit_options):
    """fn over one row on each of the cores, and the sharding of its arguments and results."""
    mesh = Mesh(np.array(cores), ("x",))
    mapped = jax.shard_map(fn, mesh=mesh, in_specs=ROWS, out_specs=ROWS)
    return jax.jit(mapped, **jit_options), NamedSharding(mesh, ROWS)


def load(text, cores, host_callbacks=()):
    """An executable with one replica on each of the cores."""
    options = xla_client.CompileOptions()
    options.num_replicas = len(cores)
    ids = np.array([core.id for core in cores])[:, None]
    options.device_assignment = xla_client.DeviceAssignment.create(ids)
    with mlir.make_ir_context():
        module = text if jax.__version_info__ == (0, 7, 0) else mlir.ir.Module.parse(text)
        return cores[0].client.compile_and_load(
            module, xla_client.DeviceList(tuple(cores)), options, list(host_callbacks)
        )
