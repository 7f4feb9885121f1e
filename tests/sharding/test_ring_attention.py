"""Attention with keys and values that travel round a ring of ranks."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import PartitionSpec as P

from harness import assert_same
from ranks import normal, ring, sharded

BF16 = jnp.bfloat16


def ring_attention(cores):
    def rank(q, k, v):
        def step(_, state):
            k, v, peak, weight, out = state
            scores = jnp.einsum("bhqd,bhkd->bhqk", q, k, preferred_element_type=jnp.float32) * q.shape[-1] ** -0.5
            new_peak = jnp.maximum(peak, scores.max(-1, keepdims=True))
            p, decay = jnp.exp(scores - new_peak), jnp.exp(peak - new_peak)
            out = out * decay + jnp.einsum("bhqk,bhkd->bhqd", p.astype(BF16), v, preferred_element_type=jnp.float32)
            return (
                *lax.ppermute((k, v), "x", ring(len(cores))),
                new_peak,
                weight * decay + p.sum(-1, keepdims=True),
                out,
            )

        zero = jnp.zeros((*q.shape[:-1], 1))
        *_, weight, out = lax.fori_loop(0, len(cores), step, (k, v, zero - jnp.inf, zero, jnp.zeros(q.shape)))
        return (out / weight).astype(BF16)

    return sharded(rank, cores, P(None, None, "x"))


def check_ring_attention(cores, shape, rows=slice(None)):
    q, k, v = (normal(*shape, dtype=BF16, seed=seed) for seed in range(3))
    got = np.asarray(ring_attention(cores)(q, k, v))
    for head in range(shape[1]):
        hq, hk, hv = (x[0, head].astype(np.float32) for x in (q, k, v))
        p = np.exp(hq[rows] @ hk.T * np.float32(shape[-1] ** -0.5))
        # The weights and the result are each rounded to bf16, which keeps 8 bits.
        assert_same([got[0, head, rows].astype(np.float32)], [p @ hv / p.sum(-1, keepdims=True)], 2**-7)


@pytest.mark.parametrize("n", [4, 8])
@pytest.mark.parametrize("head_size", [64, 128])
def test_ring_attention(cores, n, head_size):
    check_ring_attention(cores(n), (1, 3, n * 87, head_size))


@pytest.mark.parametrize("n", [4, 8])
def test_long_ring_attention_compiles_as_the_shape_of_each_rank(cores, tmp_path, n):
    x = jax.ShapeDtypeStruct((1, 16, n * 11136, 64), BF16)
    ring_attention(cores(n, GLIA_DUMP=str(tmp_path))).lower(x, x, x).compile()
    assert "@main(%arg0: tensor<1x16x11136x64xbf16>" in max(tmp_path.glob("*/*.mlir")).read_text()
    assert max(tmp_path.glob("*/*.isa")).read_text().count("permute") == 2


def test_long_ring_attention_runs_as_the_global_shape(cores):
    check_ring_attention(cores(8), (1, 16, 11136, 64), rows=slice(None, None, 37))  # all would take NumPy too long
