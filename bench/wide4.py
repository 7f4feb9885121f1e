"""A fourth batch of programs of other kinds.

python bench/compare.py --module wide4
"""

from __future__ import annotations

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from workloads import BF16, SENTINEL, Case, Draw, take, workload


@workload("vision")
def window_attention(d: Draw) -> Case:
    batch = d.rows(4)

    def fn(x, qkv, bias):
        x = jnp.roll(x, (-3, -3), (1, 2)).reshape(batch, 4, 7, 4, 7, 96).swapaxes(2, 3).reshape(-1, 49, 96)
        q, k, v = jnp.moveaxis((x @ qkv).reshape(-1, 49, 3, 3, 32), 2, 0)
        out = jax.nn.dot_product_attention(q, k, v, bias)
        return jnp.roll(out.reshape(batch, 4, 4, 7, 7, 96).swapaxes(2, 3).reshape(batch, 28, 28, 96), (3, 3), (1, 2))

    return Case(fn, (d.normal(batch, 28, 28, 96), d.weight(96, 288), d.normal(1, 3, 49, 49)))


@workload("vision")
def pooling_grad(d: Draw) -> Case:
    def loss(x):
        largest = lax.reduce_window(jax.nn.relu(x), -np.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
        return jnp.square(lax.reduce_window(largest, 0.0, lax.add, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")).sum()

    return Case(jax.grad(loss), (d.normal(d.rows(8), d.size(56), 56, 32),))


@workload("vision")
def median_filter(d: Draw) -> Case:
    rows, cols = d.rows(384), d.size(384)

    def fn(x):
        x = jnp.pad(x, 1, mode="reflect")
        return jnp.median(jnp.stack([x[i : i + rows, j : j + cols] for i in range(3) for j in range(3)]), 0)

    return Case(fn, (d.normal(rows, cols),), 0)


@workload("vision")
def equalise_histogram(d: Draw) -> Case:
    def fn(image):
        levels = jnp.cumsum(jnp.bincount(image.ravel().astype(np.int32), length=256))
        return (levels * 255 // image.size).astype(np.uint8)[image]

    return Case(jax.vmap(fn), (d.ids(256, d.rows(8), d.size(256), 256, dead=0).astype(np.uint8),), 0)


@workload("sequence")
def causal_convolution(d: Draw) -> Case:
    length, width = d.rows(1024), d.size(512)

    def fn(x, taps, gate):
        x = jnp.pad(x, ((0, 0), (3, 0), (0, 0)))
        return jax.nn.silu(sum(x[:, i : i + length] * taps[i] for i in range(4))) * gate

    return Case(fn, (d.normal(2, length, width), d.normal(4, width), d.normal(2, length, width)))


@workload("sequence")
def selective_scan(d: Draw) -> Case:
    length, width = d.rows(256), d.size(256)

    def fn(decay, xs, steps, into, out):
        def step(h, now):
            x, dt, b, c = now
            h = jnp.exp(-dt[:, None] * decay) * h + (dt * x)[:, None] * b
            return h, h @ c

        return lax.scan(step, jnp.zeros_like(decay), (xs, jax.nn.softplus(steps), into, out))[1]

    return Case(fn, (abs(d.normal(width, 16)), *d.normal(2, length, width), *d.normal(2, length, 16)))


@workload("sequence")
def alignment_loss(d: Draw) -> Case:
    batch, states = d.rows(16), d.size(61)

    def loss(logits, labels):
        def step(alpha, emitted):
            shifted = [jnp.pad(alpha, ((0, 0), (n, 0)), constant_values=-1e9)[:, :states] for n in range(3)]
            return jax.nn.logsumexp(jnp.stack(shifted), 0) + emitted, None

        emitted = jnp.take_along_axis(jax.nn.log_softmax(logits), labels[None], -1)
        return -lax.scan(step, jnp.full((batch, states), -1e9).at[:, 0].set(0), emitted)[0][:, -1].mean()

    return Case(jax.grad(loss), (d.normal(d.size(200), batch, 32), d.ids(32, batch, states, dead=0)), 1e-3)


@workload("sequence")
def edit_distance(d: Draw) -> Case:
    def fn(a, b):
        ramp = jnp.arange(len(b) + 1)

        def row(above, letter):
            best = jnp.concatenate([above[:1] + 1, jnp.minimum(above[1:] + 1, above[:-1] + (b != letter))])
            return lax.cummin(best - ramp) + ramp, None

        return lax.scan(row, ramp, a)[0][-1]

    pairs = d.rows(64)
    return Case(jax.vmap(fn), tuple(d.ids(4, pairs, d.size(128), dead=0) for _ in range(2)), 0)


@workload("serving")
def verify_draft(d: Draw) -> Case:
    batch, vocab = d.rows(8), d.size(32000)

    def fn(target, draft, tokens, chance):
        p, q = jax.nn.softmax(target.astype(np.float32)), jax.nn.softmax(draft.astype(np.float32))
        kept = jnp.cumprod(chance < jnp.take_along_axis(p / q, tokens[..., None], -1)[..., 0], 1).sum(1)
        return kept, jnp.maximum(p - q, 0)[jnp.arange(batch), kept]

    return Case(
        fn, (*d.normal(2, batch, 5, vocab, dtype=BF16), d.ids(vocab, batch, 5, dead=0), abs(d.normal(batch, 5)))
    )


@workload("serving")
def repetition_penalty(d: Draw) -> Case:
    batch, vocab = d.rows(32), d.size(32000)

    def fn(logits, history):
        seen = jnp.zeros(logits.shape, bool).at[jnp.arange(batch)[:, None], history].set(True, mode="drop")
        return lax.top_k(jnp.where(seen, jnp.where(logits > 0, logits / 1.3, logits * 1.3), logits), 40)[0]

    return Case(fn, (d.normal(batch, vocab), d.ids(vocab, batch, d.size(512))))


@workload("serving")
def product_quantizer(d: Draw) -> Case:
    def fn(queries, books, codes):
        tables = jnp.square(queries[:, :, None] - books).sum(-1)
        return tables[:, jnp.arange(8), codes].sum(-1).min(1)

    return Case(fn, (d.normal(4, 8, 16), d.normal(8, 256, 16), d.ids(256, d.rows(50000), 8, dead=0).astype(np.uint8)))


@workload("serving")
def feature_interactions(d: Draw) -> Case:
    batch, rows = d.rows(1024), d.size(100000)

    def fn(table, ids, dense, top):
        features = jnp.concatenate([dense[:, None], take(table, ids)], 1)
        pairs = jnp.einsum("bfd,bgd->bfg", features, features)[:, *np.triu_indices(27, 1)]
        return jax.nn.relu(jnp.concatenate([dense, pairs], 1) @ top)

    return Case(fn, (d.normal(rows, 32), d.ids(rows, batch, 26), d.normal(batch, 32), d.weight(383, 64)))


@workload("training")
def graph_attention_grad(d: Draw) -> Case:
    nodes, edges = d.rows(4000), d.rows(40000)

    def loss(w, x, senders, receivers):
        h = (x @ w).reshape(nodes, 4, 16)
        scores = jnp.exp(jax.nn.leaky_relu((take(h, senders) * take(h, receivers)).mean(-1)))
        out = jax.ops.segment_sum(scores[..., None] * take(h, senders), receivers, nodes)
        return jnp.square(out / (jax.ops.segment_sum(scores, receivers, nodes)[..., None] + 1)).mean()

    return Case(jax.grad(loss), (d.weight(64, 64), d.normal(nodes, 64), *d.ids(nodes, 2, edges, dead=0.1)), 1e-3)


@workload("training")
def autoencoder_grad(d: Draw) -> Case:
    def loss(weights, x, seed):
        mean, spread = jnp.split(jnp.tanh(x @ weights[0]) @ weights[1], 2, -1)
        z = mean + jnp.exp(spread / 2) * jax.random.normal(jax.random.key(seed), mean.shape)
        logits = jnp.tanh(z @ weights[2]) @ weights[3]
        return (jax.nn.softplus(logits) - x * logits).sum() + (jnp.exp(spread) + mean**2 - spread).sum() / 2

    pixels = d.size(784)
    weights = [d.weight(*shape) for shape in ((pixels, 128), (128, 32), (16, 128), (128, pixels))]
    return Case(jax.grad(loss), (weights, abs(d.normal(d.rows(128), pixels)), np.uint32(1)), 1e-3)


@workload("training")
def physics_informed_grad(d: Draw) -> Case:
    def loss(weights, points):
        def field(p):
            return jnp.sin(jnp.sin(p @ weights[0]) @ weights[1]) @ weights[2]

        return jnp.square(jax.vmap(lambda p: jnp.trace(jax.hessian(field)(p)) - p[0])(points)).mean()

    width = d.size(32)
    return Case(
        jax.grad(loss), ([d.weight(2, width), d.weight(width, width), d.normal(width)], d.normal(d.rows(2048), 2)), 1e-3
    )


@workload("training")
def sign_momentum(d: Draw) -> Case:
    def fn(state, grad):
        weights, momentum, average = state
        weights = weights - 1e-3 * (jnp.sign(0.9 * momentum + 0.1 * grad) + 0.1 * weights)
        return weights, (0.99 * momentum + 0.01 * grad).astype(BF16), 0.999 * average + 0.001 * weights

    shape = (d.rows(2048), d.size(1024))
    return Case(
        fn, ((d.normal(*shape), d.normal(*shape, dtype=BF16), d.normal(*shape)), d.normal(*shape)), 1e-2, donate=True
    )


@workload("science")
def optimal_transport(d: Draw) -> Case:
    def fn(x, y):
        cost = jnp.square(x[:, None] - y).sum(-1)

        def step(_, g):
            f = -jax.nn.logsumexp(g - cost, 1)
            return -jax.nn.logsumexp(f[:, None] - cost, 0)

        return lax.fori_loop(0, 20, step, jnp.zeros(len(y)))

    return Case(fn, (d.normal(d.rows(400), 3), d.normal(d.size(400), 3)))


@workload("science")
def hamiltonian_steps(d: Draw) -> Case:
    def fn(position, x, y):
        force = jax.grad(lambda w: -jax.nn.log_sigmoid(y * (x @ w)).sum() + w @ w / 2)

        def leap(_, state):
            w, speed = state
            speed = speed - 0.005 * force(w)
            return w + 0.005 * speed, speed

        return lax.fori_loop(0, 100, leap, (position, position))

    rows, width = d.rows(500), d.size(20)
    return Case(fn, (d.normal(width), d.normal(rows, width), np.sign(d.normal(rows))), 1e-3)


@workload("science")
def spin_lattice(d: Draw) -> Case:
    def fn(spins, seed):
        even = jnp.indices(spins.shape).sum(0) % 2

        def sweep(i, spins):
            near = sum(jnp.roll(spins, shift, axis) for shift in (1, -1) for axis in (0, 1))
            chance = jax.random.uniform(jax.random.fold_in(jax.random.key(seed), i), spins.shape)
            return jnp.where((even == i % 2) & (chance * 5 > spins * near), -spins, spins)

        return lax.fori_loop(0, 10, sweep, spins)

    return Case(fn, (np.sign(d.normal(d.rows(256), d.size(256))).astype(np.int8), np.uint32(3)), 0)


@workload("science")
def multigrid_cycle(d: Draw) -> Case:
    def around(u):
        u = jnp.pad(u, 1)
        return u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2]

    def cycle(f):
        u = (around(f / 4) + f) / 4
        if len(f) % 2 == 0 and f.shape[1] > 16:
            coarse = (f - 4 * u + around(u)).reshape(len(f) // 2, 2, -1, 2).sum((1, 3))
            u += cycle(coarse).repeat(2, 0).repeat(2, 1)
        return (around(u) + f) / 4

    return Case(cycle, (d.normal(32 * d.rows(16), 512),))


@workload("science")
def quantum_circuit(d: Draw) -> Case:
    def fn(state, gates):
        state = state.astype(np.complex64)
        for qubit, gate in enumerate(lax.complex(gates[0], gates[1])):
            state = jnp.einsum("ij,ajb->aib", gate, state.reshape(-1, 2, 2**qubit))
        return jnp.abs(state)

    return Case(fn, (d.normal(d.rows(2), 2**16), d.normal(2, 16, 2, 2)))


@workload("science")
def ridge_regressions(d: Draw) -> Case:
    def fn(x, y):
        return jax.scipy.linalg.solve(x.T @ x + jnp.eye(x.shape[1]), x.T @ y, assume_a="pos")

    batch, rows = d.rows(256), d.size(100)
    return Case(jax.vmap(fn), (d.normal(batch, rows, d.size(16)), d.normal(batch, rows)), 1e-3)


@workload("data")
def grouped_extremes(d: Draw) -> Case:
    rows, groups = d.rows(500_000), d.size(1000)

    def fn(values, keys, when):
        keys = jnp.where((when > -1) & (when < 1), keys, SENTINEL)
        count = jax.ops.segment_sum(jnp.ones_like(keys), keys, groups)
        return jax.ops.segment_max(values, keys, groups), jax.ops.segment_sum(values, keys, groups) / count

    return Case(fn, (d.normal(rows), d.ids(groups, rows, dead=0), d.normal(rows)))


@workload("data")
def area_under_curve(d: Draw) -> Case:
    def fn(scores, labels):
        hits = jnp.cumsum(labels[jnp.argsort(-scores)])
        return jnp.trapezoid(hits / hits[-1], (jnp.arange(len(hits)) - hits) / (len(hits) - hits[-1]))

    rows = d.rows(200_000)
    return Case(fn, (d.normal(rows), d.ids(2, rows, dead=0)))
