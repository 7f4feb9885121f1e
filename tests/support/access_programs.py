"""Seeded programs of one random gather, scatter or dynamic slice.

Each kind takes a generator and a pair of types, and returns a function and its arguments: operand, indices and others.
"""

import functools

import jax
import numpy as np
import pytest
from jax import lax

from accesses import Access, draw_signs, draw_starts, draw_values, pick
from harness import FLOATS, INTEGERS, VALUE_TYPES

MODES = ("fill", "clip", "promise_in_bounds")
SELECTING = (lax.scatter, lax.scatter_min, lax.scatter_max)
ARITHMETIC = (lax.scatter_add, lax.scatter_sub, lax.scatter_mul)


def draw_gather(rng, access, value):
    fill_value = pick(rng, (None, 0, 1)) if value != np.bool_ else pick(rng, (None, False))
    return functools.partial(access.gather, mode=pick(rng, ("fill", *MODES)), fill_value=fill_value)


def draw_scatter(rng, access, value):
    """A scatter, and the function that draws its operand and updates."""
    combine = pick(rng, SELECTING if value == np.bool_ else (lax.scatter, *SELECTING, *ARITHMETIC))
    # XLA combines narrow floats in f32 and flushes the subnormals that long products reach.
    inexact = value in FLOATS and combine in ARITHMETIC and (value.itemsize == 2 or combine is lax.scatter_mul)
    return functools.partial(access.scatter, combine, mode=pick(rng, MODES)), draw_signs if inexact else draw_values


def draw_batching(rng, arguments):
    """The vmap axes of the arguments, at least one of them mapped, and the leading shape of each."""
    axes = [pick(rng, (0, None)) for _ in range(arguments)]
    axes[rng.integers(arguments)] = 0
    size = pick(rng, (1, 2, 5))
    return tuple(axes), [() if axis is None else (size,) for axis in axes]


def gather(rng, types):
    (index, value), access = types, Access.draw(rng)
    operand = draw_values(rng, access.operand_shape, value)
    return draw_gather(rng, access, value), operand, access.draw_indices(rng, index)


def scatter(rng, types):
    (index, value), access = types, Access.draw(rng)
    fn, draw = draw_scatter(rng, access, value)
    operand, updates = draw(rng, access.operand_shape, value), draw(rng, access.windows_shape, value)
    return fn, operand, access.draw_indices(rng, index), updates


def gather_under_vmap(rng, types):
    (index, value), access = types, Access.draw(rng)
    axes, leading = draw_batching(rng, 2)
    operand = draw_values(rng, leading[0] + access.operand_shape, value)
    return jax.vmap(draw_gather(rng, access, value), axes), operand, access.draw_indices(rng, index, leading[1])


def scatter_under_vmap(rng, types):
    (index, value), access = types, Access.draw(rng)
    fn, draw = draw_scatter(rng, access, value)
    axes, leading = draw_batching(rng, 3)
    operand = draw(rng, leading[0] + access.operand_shape, value)
    updates = draw(rng, leading[2] + access.windows_shape, value)
    return jax.vmap(fn, axes), operand, access.draw_indices(rng, index, leading[1]), updates


def gather_under_grad(rng, types):
    index, value, access = types[0], pick(rng, FLOATS[: 3 + jax.config.jax_enable_x64]), Access.draw(rng)
    fn = draw_gather(rng, access, value)

    def gradient(operand, indices, weights):
        return jax.grad(lambda x: (fn(x, indices) * weights).sum())(operand)

    operand, weights = draw_values(rng, access.operand_shape, value), draw_signs(rng, access.windows_shape, value)
    return gradient, operand, access.draw_indices(rng, index), weights


def scatter_under_grad(rng, types):
    index, value, access = types[0], pick(rng, FLOATS[: 3 + jax.config.jax_enable_x64]), Access.draw(rng)
    combine = pick(rng, (lax.scatter, lax.scatter_add, lax.scatter_sub))
    fn = functools.partial(access.scatter, combine, mode=pick(rng, MODES))

    def gradient(operand, indices, updates, weights):
        return jax.grad(lambda x, u: (fn(x, indices, u) * weights).sum(), (0, 1))(operand, updates)

    shapes = access.operand_shape, access.windows_shape, access.operand_shape
    operand, updates, weights = (draw_values(rng, shape, value) for shape in shapes)
    return gradient, operand, access.draw_indices(rng, index), updates, weights


def dynamic_slice_and_update(rng, types):
    (index, value), access = types, Access.draw(rng)
    wrap = bool(rng.integers(2))

    def slice_and_update(operand, starts, update):
        sliced = lax.dynamic_slice(operand, list(starts), access.window, allow_negative_indices=wrap)
        return sliced, lax.dynamic_update_slice(operand, update, list(starts), allow_negative_indices=wrap)

    lanes = pick(rng, ((), (), (3,)))
    axes = zip(access.operand_shape, access.window, strict=True)
    starts = np.stack([draw_starts(rng, lanes, size, window, index) for size, window in axes], axis=-1)
    operand, update = draw_values(rng, access.operand_shape, value), draw_values(rng, access.window, value)
    # JAX itself cannot add an axis's size to a negative start of a type that the size does not fit.
    wrap &= max(access.operand_shape) <= np.iinfo(index).max
    return jax.vmap(slice_and_update, (None, 0, None)) if lanes else slice_and_update, operand, starts, update


SEEDS = {
    gather: range(208),
    scatter: range(1000, 1312),
    gather_under_vmap: range(2000, 2052),
    scatter_under_vmap: range(3000, 3052),
    gather_under_grad: range(4000, 4052),
    scatter_under_grad: range(5000, 5052),
    dynamic_slice_and_update: range(6000, 6104),
}
ACCESSES = [pytest.param(kind, seed, id=f"{kind.__name__}-{seed}") for kind, seeds in SEEDS.items() for seed in seeds]


def draw_program(kind, seed, set_x64):
    """The counts of index types and of value types are coprime, so any 104 seeds in a row give every pair."""
    rng = np.random.default_rng(seed)
    index, value = INTEGERS[seed % len(INTEGERS)], VALUE_TYPES[seed % len(VALUE_TYPES)]
    set_x64(8 in (index.itemsize, value.itemsize) or rng.random() < 0.3)
    return kind(rng, (index, value))
