"""Programs that fail with NRT_EXEC_OOB on AWS's stack, with their arguments."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import HOSTS, devices, run

DEAD = np.iinfo(np.int32).max


def set_dropping(x, i, u):
    return x.at[i].set(u, mode="drop")


def set_rows_of_reshaped(x, i, u):
    return x.reshape(8, 2, 3).at[i].set(u, mode="drop").reshape(x.shape)


def take_then_set_best(table, i, weights, tokens):
    rows = jnp.take(table, i, axis=0, mode="fill", fill_value=0)
    return tokens.at[i].set(jnp.argmax(rows @ weights, axis=-1), mode="drop")


def take_then_set_best_in_zeros(table, i, weights, tokens, start):
    rows = jnp.take(table, i, axis=0, mode="fill", fill_value=0)
    best = jnp.zeros(8, jnp.uint32).at[i].set(jnp.argmax(rows @ weights, axis=-1).astype(jnp.uint32), mode="drop")
    return lax.dynamic_update_slice(tokens, best[None], (start, 0))


def lookup_arguments(dtype):
    # Small integers keep the matmul exact, so that the argmax has one right answer.
    rng = np.random.default_rng(0)
    table, weights = (rng.integers(-4, 5, shape).astype(dtype) for shape in ((8, 16), (16, 32)))
    return table, np.int32([2, DEAD]), weights


PROGRAMS = {
    set_dropping: (np.zeros(8, np.int32), np.int32([3, DEAD]), np.int32([33, 99])),
    set_rows_of_reshaped: (
        np.arange(48, dtype=np.int32).reshape(2, 4, 2, 3),
        np.int32([5, DEAD]),
        -np.arange(1, 13, dtype=np.int32).reshape(2, 2, 3),
    ),
    take_then_set_best: (*lookup_arguments(np.float32), np.full(8, -1, np.int32)),
    take_then_set_best_in_zeros: (*lookup_arguments(jnp.bfloat16), np.full((3, 8), 77, np.uint32), np.int32(1)),
}


def fault(fn, args, host=HOSTS[-1]):
    with pytest.raises(jax.errors.JaxRuntimeError, match="NRT_EXEC_OOB") as error:
        run(fn, args, devices(GLIA_GUARDS="off", GLIA_HOST=host)[0])
    return str(error.value)
