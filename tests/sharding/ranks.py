"""Runs a function on each of several ranks, and says in NumPy what their collectives should give."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P


def normal(*shape, dtype=np.float32, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, np.float32).astype(dtype)


def sharded(fn, cores, spec):
    mesh = Mesh(cores, "x")
    mapped = jax.shard_map(fn, mesh=mesh, in_specs=spec, out_specs=spec, check_vma=False)
    return jax.jit(mapped, in_shardings=NamedSharding(mesh, spec))


def on_ranks(fn, cores, *stacks):
    """Give rank i row i of each stack, and stack the leaves of what the ranks return."""

    def rank(*rows):
        return [y[None] for y in jax.tree.leaves(fn(*(row[0] for row in rows)))]

    return [np.asarray(y) for y in sharded(rank, cores, P("x"))(*stacks)]


def everywhere(value, n):
    return np.stack([value] * n)


def total(stack):
    """The sum as glia defines it: in the order of the ranks, in at least 32 bits, rounded once."""
    wide = np.float32 if jnp.issubdtype(stack.dtype, jnp.floating) else stack.dtype
    return functools.reduce(np.add, stack.astype(wide)).astype(stack.dtype)


def ring(n):
    return [(i, (i + 1) % n) for i in range(n)]
