"""Random programs under random shardings give what they give unsharded on the CPU backend."""

import functools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import NamedSharding

from meshes import (
    I32,
    SHAPE,
    check_sharded,
    gather_windows,
    hostile,
    integers,
    mesh_of,
    random_spec,
    scatter_windows,
)


def corners(i):
    return jnp.stack([i, i[::-1] // 3], 1)


def into(x, small):
    """An array of x's shape that depends on every element of small."""
    return x + jnp.resize(small, x.shape).astype(x.dtype)


# Each takes two integer arrays of SHAPE, 24 hostile indices and a dimension, and gives an array of SHAPE.
STEPS = {
    "elementwise": lambda x, y, i, d: jnp.where(x > y, x * y, jnp.clip(x - y, -3, 5)),
    "iota": lambda x, y, i, d: x + lax.broadcasted_iota(np.int32, SHAPE, d) * np.arange(8, dtype=np.int32),
    "matmul": lambda x, y, i, d: x @ (x.T @ y) if d else (x @ y.T) @ y,
    "batched": lambda x, y, i, d: into(x, jnp.einsum("abc,adc->abd", x.reshape(4, 6, 8), y.reshape(4, 6, 8))),
    "sum": lambda x, y, i, d: x + jnp.expand_dims(lax.reduce(y, np.int32(7), lax.add, [d]), d),
    "product": lambda x, y, i, d: x + lax.reduce(y | 1, np.int32(3), lax.mul, [0, 1]),
    "xor": lambda x, y, i, d: x + jnp.expand_dims(lax.reduce(y, np.int32(5), lax.bitwise_xor, [d]), d),
    "combiner": lambda x, y, i, d: (
        x + jnp.expand_dims(lax.reduce(y, np.int32(2), lambda a, b: a + b + 2 * a * b, [d]), d)
    ),
    "max": lambda x, y, i, d: x - y.max(d, keepdims=True) + (x > 3).all(d, keepdims=True),
    "argmax": lambda x, y, i, d: (
        x + jnp.argmax(y, d, keepdims=True) - jnp.argmin(x.astype(np.float32), d, keepdims=True)
    ),
    "cumsum": lambda x, y, i, d: jnp.cumsum(x, d) + lax.cummax(y, d, reverse=True),
    "running": lambda x, y, i, d: lax.cumsum(x, d, reverse=True) + jnp.cumprod(y | 1, d) + lax.cummin(x, 1 - d),
    "row": lambda x, y, i, d: x * y[13] + y[:, 7:] + x[5, 2] + x[18:19, 1:6].sum(),
    "top_k": lambda x, y, i, d: into(x, jnp.stack(lax.top_k(y if d else y.T, 5))),
    "sort": lambda x, y, i, d: jnp.sort(x, d) + jnp.argsort(y, d),
    "split": lambda x, y, i, d: jnp.concatenate(jnp.split(x, 4, d)[::-1], d) + jnp.roll(y, 3, d),
    "reshape": lambda x, y, i, d: (
        x.reshape(2, 3, 4, 8).transpose(2, 0, 3, 1).reshape(SHAPE) + y.reshape(16, 12).T.reshape(SHAPE)
    ),
    "pad": lambda x, y, i, d: jnp.pad(jnp.flip(x, d)[::2], [(5, 7), (0, 0)], constant_values=4),
    "window": lambda x, y, i, d: lax.reduce_window(x, I32.min, lax.max, (3, 1) if d else (1, 2), (1, 1), "SAME"),
    "convolution": lambda x, y, i, d: into(x, lax.conv(x.reshape(4, 6, 8), y[:, :2].reshape(4, 6, 2), (1,), "SAME")),
    "bitcast": lambda x, y, i, d: lax.bitcast_convert_type(lax.bitcast_convert_type(x, np.int8)[..., ::-1], np.int32),
    "dynamic_slice": lambda x, y, i, d: into(
        x, lax.dynamic_slice(y, (i[0], i[1]), (7, 3 + 5 * d), allow_negative_indices=False)
    ),
    "dynamic_update": lambda x, y, i, d: lax.dynamic_update_slice(
        x, y[:7, : 3 + 5 * d], (i[2], i[3]), allow_negative_indices=False
    ),
    "take": lambda x, y, i, d: x.at[i].get(mode="fill", fill_value=77) + y.at[i].get(mode="clip"),
    "take_along": lambda x, y, i, d: jnp.take_along_axis(x, y % 11, d, mode="fill", fill_value=77),
    "gather_windows": lambda x, y, i, d: into(x, gather_windows(y, corners(i), (5, 3 + 5 * d)).sum(0)),
    "scatter": lambda x, y, i, d: x.at[i].add(y, mode="drop").at[i, i // 3].max(i, mode="drop"),
    "histogram": lambda x, y, i, d: into(x, y[: 6 + 6 * d].at[i % 13].add(x, mode="drop").at[y[:, 0]].min(y)),
    "scatter_along": lambda x, y, i, d: jax.vmap(lambda row, at: row.at[at].add(at, mode="drop"), d, d)(x, y),
    "scatter_windows": lambda x, y, i, d: scatter_windows(
        lax.scatter_add, x, corners(i), jnp.resize(y, (5, 24, 3 + 5 * d))
    ),
    "while": lambda x, y, i, d: lax.fori_loop(0, i[4] % 3 + 1, lambda k, v: v * 3 + y.sum(d, keepdims=True) + k, x),
    "scan": lambda x, y, i, d: lax.scan(lambda carry, row: (carry + row, carry), y[0], x)[1],
    "case": lambda x, y, i, d: lax.switch(x.sum() % 3, [lambda: x + y, lambda: jnp.cumsum(y, d), lambda: x * y.max()]),
}
MESHES = [(4,), (2, 4), (2, 2, 2), (3, 2), (8,)]


@pytest.mark.parametrize(
    ("notation", "lnc", "seed"),
    [("gspmd" if seed % 3 == 0 else "shardy", "12"[seed // len(STEPS) % 2], seed) for seed in range(2 * len(STEPS))],
    indirect=["notation"],
)
@pytest.mark.sweep
def test_random_program_under_random_shardings(notation, lnc, seed):
    rng = np.random.default_rng(seed)
    mesh = mesh_of(*MESHES[rng.integers(len(MESHES))], NEURON_LOGICAL_NC_CONFIG=lnc)
    names = [list(STEPS)[seed % len(STEPS)], *rng.choice(list(STEPS), 3)]
    steps = [
        (str(name), int(rng.integers(2)), random_spec(rng, mesh, SHAPE, even=False), rng.random() < 0.5)
        for name in names
    ]

    def program(x, y, i, constrain=lambda x, spec: lax.with_sharding_constraint(x, NamedSharding(mesh, spec))):
        results = []
        for name, d, spec, constrained in steps:
            results.append(STEPS[name](x, y, i, d))
            x, y = (constrain(results[-1], spec) if constrained else results[-1]) % 19 - 9, x
        return results

    args = [integers(rng), integers(rng), hostile(rng, 24, 24)]
    specs = [random_spec(rng, mesh, arg.shape) for arg in args]
    out = random_spec(rng, mesh, SHAPE) if rng.random() < 0.3 else None
    oracle = functools.partial(program, constrain=lambda x, _: x)
    check_sharded(program, mesh, args, specs, out, oracle=oracle, context=f"{mesh.shape} {specs} {steps} {out}")
