"""Seeded random programs equal the CPU backend's, exactly, however their ops fuse and their buffers merge.

Values are small whole numbers in every type, so no order of summation can change a result.
"""

import math

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from accesses import pick
from harness import check

TYPES = (np.int32, np.float32, np.float32, np.int8, np.uint16, jnp.bfloat16, np.int64, np.float64)
SIZES = (1, 2, 3, 4, 6, 8, 16, 17, 24, 33, 64, 100, 130, 300, 1031, 9000)
MAX_ELEMENTS = 120_000


def draw_shape(rng):
    while math.prod(shape := tuple(pick(rng, SIZES) for _ in range(rng.integers(1, 5)))) > MAX_ELEMENTS:
        pass
    return shape


def small(x, like):
    return (x.astype(np.int32) & 7).astype(like.dtype)


class Program:
    """Draws each op as it traces; every method maps one array to another."""

    def __init__(self, seed, inputs):
        self.rng, self.pool = np.random.default_rng(seed), list(inputs)

    def axis(self, x):
        return int(self.rng.integers(x.ndim))

    def like(self, shape, dtype):
        """An array of the given type, made from an earlier one."""
        same = [y for y in self.pool if y.size == math.prod(shape)]
        if same and self.rng.random() < 0.7:
            return pick(self.rng, same).reshape(shape).astype(dtype)
        kept = [n if self.rng.random() < 0.7 else 1 for n in shape]
        source = self.pool[0].reshape(-1)
        source = jnp.tile(source, -(-math.prod(kept) // source.size))
        return jnp.broadcast_to(source[: math.prod(kept)].reshape(kept), shape).astype(dtype)

    def ids(self, shape, bound):
        ids = self.like(shape, np.int32) * 37 + lax.broadcasted_iota(np.int32, shape, len(shape) - 1) * 5
        if self.rng.random() < 0.2:  # in range for certain, once JAX has added the bound to the negative ones
            return ids % bound - bound // 2
        return jnp.where(ids % 4 == 0, np.iinfo(np.int32).max, ids % (bound + 2))

    def binary(self, x):
        op = pick(self.rng, (jnp.add, jnp.multiply, jnp.maximum, lambda a, b: jnp.where(a < b, a, b + 1)))
        return small(op(x, self.like(x.shape, x.dtype)), x)

    def convert(self, x):
        return x.astype(jax.dtypes.canonicalize_dtype(pick(self.rng, TYPES)))

    def transpose(self, x):
        return x.transpose(self.rng.permutation(x.ndim))

    def reshape(self, x):
        first = pick(self.rng, [n for n in range(1, min(x.size, 200) + 1) if x.size % n == 0])
        return x.reshape(pick(self.rng, ((first, -1), (-1, first), (-1,), x.shape[::-1])))

    def slice(self, x):
        steps = [pick(self.rng, (1, 1, 1, -1, 2, 3)) for _ in x.shape]
        return x[tuple(slice(int(self.rng.integers(n // 2 + 1)), None, s) for n, s in zip(x.shape, steps, strict=True))]

    def repeat(self, x):
        return jnp.repeat(x, pick(self.rng, (2, 3, 16)), self.axis(x))

    def concatenate(self, x):
        return jnp.concatenate([x, self.like(x.shape, x.dtype)], self.axis(x))

    def pad(self, x):
        return lax.pad(x, jnp.ones((), x.dtype), [tuple(self.rng.integers(0, (3, 3, 2))) for _ in x.shape])

    def reduce(self, x):
        axes = tuple({self.axis(x), self.axis(x)})
        op = pick(self.rng, (jnp.sum, jnp.max, jnp.min, jnp.any))
        return small(op(x.astype(np.float32) if x.dtype == jnp.bfloat16 else x, axes, keepdims=True), x)

    def normalize(self, x):
        axis = pick(self.rng, (-1, self.axis(x)))
        centred = (x.max(axis, keepdims=True) - x).astype(np.float32)
        return small(centred + centred.sum(axis, keepdims=True), x)

    def argmax(self, x):
        return small(jnp.argmax(x, self.axis(x), keepdims=True), x)

    def cumsum(self, x):
        return small(lax.cumsum(x.astype(np.int32), self.axis(x), reverse=bool(self.rng.integers(2))), x)

    def sort(self, x):
        if self.rng.integers(2):
            return small(lax.top_k(x, min(x.shape[-1], pick(self.rng, (1, 2, 40))))[1], x)
        return small(jnp.argsort(x, self.axis(x)), x)

    def dot(self, x):
        order, batch = self.rng.permutation(x.ndim), int(self.rng.integers(min(x.ndim, 2)))
        shared = [int(d) for d in order[: batch + int(self.rng.integers(1, 3))]]
        shape = [x.shape[d] for d in shared] + [pick(self.rng, (1, 5, 70))]
        places = [int(d) for d in self.rng.permutation(len(shape))]
        y = self.like(tuple(shape[places.index(d)] for d in range(len(shape))), x.dtype)
        dims = ((shared[batch:], places[batch:-1]), (shared[:batch], places[:batch]))
        wide = np.float32 if x.dtype == jnp.bfloat16 else None
        return small(lax.dot_general(x, y, dims, preferred_element_type=wide), x)

    def take(self, x):
        axis = self.axis(x)
        if self.rng.integers(2):
            return jnp.take_along_axis(x, self.ids(x.shape, x.shape[axis]), axis, mode="fill", fill_value=3)
        ids = self.ids((pick(self.rng, (1, 5, 200)),), x.shape[axis])
        return jnp.take(x, ids, axis, mode=pick(self.rng, ("fill", "clip")), fill_value=2)

    def scatter(self, x):
        axis, count = self.axis(x), pick(self.rng, (1, 5, 200))
        place = x.at[(slice(None),) * axis + (self.ids((count,), x.shape[axis]),)]
        updates = self.like((*x.shape[:axis], count, *x.shape[axis + 1 :]), x.dtype)
        ops = (place.set, place.max) if x.dtype == jnp.bfloat16 else (place.set, place.max, place.add)
        return small(pick(self.rng, ops)(updates, mode="drop"), x)

    def shift(self, x):
        axis = self.axis(x)
        source, target = abs(self.ids((2,), x.shape[axis]))
        size, last = -(-x.shape[axis] // 2), x.shape[axis] // 2

        def by_slices():
            return lax.dynamic_update_slice_in_dim(x, lax.dynamic_slice_in_dim(x, source, size, axis), target, axis)

        # XLA 0.10 updates in place and reads what it has just written, so the oracle takes another route.
        def by_take():
            here = jnp.arange(x.shape[axis]) - jnp.minimum(target, last)
            moved = (here >= 0) & (here < size)
            return jnp.take(x, here + jnp.minimum(jnp.where(moved, source, target), last), axis)

        return lax.platform_dependent(cpu=by_take, default=by_slices)

    def loop(self, x):
        step = pick(self.rng, (self.shift, self.scatter, self.binary, self.normalize))
        swapped = lax.fori_loop(0, 3, lambda _, s: (s[1], step(s[0])), (x, self.like(x.shape, x.dtype)))
        return swapped[self.rng.integers(2)]

    def branch(self, x):
        return lax.switch(x.reshape(-1)[0].astype(np.int32) % 3, [self.scatter, lambda y: y, self.binary], x)

    def run(self, steps):
        ops = [self.binary] * 3 + [self.convert, self.transpose, self.reshape, self.slice, self.repeat]
        ops += [self.concatenate, self.pad, self.reduce, self.normalize, self.argmax, self.cumsum, self.sort]
        ops += [self.dot, self.take, self.scatter, self.shift, self.loop, self.branch]
        for _ in range(steps):
            x = self.pool[-1] if self.rng.random() < 0.8 else pick(self.rng, self.pool)
            y = pick(self.rng, ops)(x)
            if y.size <= MAX_ELEMENTS:
                self.pool.append(y)
        return self.pool[-1], pick(self.rng, self.pool), self.binary(self.pool[0])


@pytest.mark.filterwarnings("ignore:Some donated buffers")
@pytest.mark.parametrize("seed", range(120))
@pytest.mark.sweep
def test_program(seed, set_x64):
    rng = np.random.default_rng(seed)
    set_x64(seed % 3 == 0)
    inputs = [rng.integers(0, 8, draw_shape(rng)).astype(pick(rng, TYPES)) for _ in range(2)]

    def program(*args):
        return Program(seed, args).run(steps=2 + seed % 7)

    print(jax.make_jaxpr(program)(*inputs))
    check(program, *inputs, donate_argnums=(0,) if seed % 2 else ())
