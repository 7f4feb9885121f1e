"""Runs a sharded program on a mesh, against the unsharded one on the CPU backend."""

import re

import jax
import numpy as np
from jax import lax
from jax.sharding import AxisType, Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import assert_same, cpu, devices, run

COLLECTIVES = ("all-reduce", "all-gather", "reduce-scatter", "all-to-all", "collective-permute")
SHAPE = (24, 8)
I32 = np.iinfo(np.int32)
set_mesh = getattr(jax, "set_mesh", None) or jax.sharding.use_mesh  # its name in JAX 0.7.0


def mesh_of(*sizes, kind=AxisType.Auto, **settings):
    chosen = devices(NEURON_RT_NUM_CORES="8", **settings)[: np.prod(sizes)]
    return Mesh(np.reshape(chosen, sizes), tuple("xyz"[: len(sizes)]), axis_types=(kind,) * len(sizes))


def place(mesh, args, specs):
    return [jax.device_put(arg, NamedSharding(mesh, spec)) for arg, spec in zip(args, specs, strict=True)]


def check_sharded(fn, mesh, args, specs, out=None, tolerance=0, oracle=None, context=""):
    """Assert that every shard of every result is right. Return the results and the collectives, sorted."""
    placed = place(mesh, args, specs)
    options = {} if out is None else {"out_shardings": NamedSharding(mesh, out)}
    compiled = jax.jit(fn, **options).lower(*placed).compile()
    results = jax.tree.leaves(compiled(*placed))
    for got, want in zip(results, run(oracle or fn, args, cpu()), strict=True):
        assert_same([np.asarray(got)], [want], tolerance, context)
        for shard in got.addressable_shards:
            assert_same([np.asarray(shard.data)], [np.asarray(got)[shard.index]], context=context)
    return results, sorted(re.findall(rf"\b({'|'.join(COLLECTIVES)})\(", compiled.as_text()))


def random_spec(rng, mesh, shape, even=True):
    dims = [[] for _ in shape]
    for name in rng.permutation(mesh.axis_names):
        d = rng.integers(len(shape) + 1)
        if d < len(shape) and (not even or shape[d] % np.prod([mesh.shape[a] for a in [*dims[d], name]]) == 0):
            dims[d].append(str(name))
    return P(*[tuple(axes) or None for axes in dims])


def integers(rng, shape=SHAPE, dtype=np.int32):
    return rng.integers(-9, 10, shape).astype(dtype)


def hostile(rng, size, count):
    edges = [I32.min, I32.min + 1, -size - 1, -size, -1, 0, size - 1, size, size + 1, I32.max - 1, I32.max]
    return np.where(rng.random(count) < 0.5, rng.choice(edges, count), rng.integers(0, size, count)).astype(np.int32)


def gather_windows(x, starts, sizes):
    numbers = lax.GatherDimensionNumbers((0, 2), (), (0, 1))
    return lax.gather(x, starts, numbers, sizes, mode="promise_in_bounds")


def scatter_windows(scatter, x, starts, updates):
    return scatter(x, starts, updates, lax.ScatterDimensionNumbers((0, 2), (), (0, 1)), mode="drop")


def mlp(x, up, down):
    return jax.nn.gelu(x @ up) @ down


def mlp_args():
    rng = np.random.default_rng(0)
    return [rng.standard_normal(shape, np.float32) for shape in [(16, 32), (32, 64), (64, 32)]]
