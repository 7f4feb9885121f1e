"""Programs that say themselves how they are divided: explicit axes, unreduced values and shard_map."""

import itertools

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P

from harness import assert_same, cpu, run
from meshes import check_sharded, integers, mesh_of, mlp, mlp_args, place, set_mesh


def test_explicit_axes():
    mesh, (x, up, down) = mesh_of(2, 4, kind=AxisType.Explicit), mlp_args()

    def program(x, up, down):
        y = jnp.dot(jax.nn.gelu(x @ up), down, out_sharding=P("x"))
        return y - y.max(0)

    with set_mesh(mesh):
        got = jax.jit(program)(*place(mesh, [x, up, down], [P("x"), P(None, "y"), P("y")]))
    want = run(mlp, [x, up, down], cpu())[0]
    assert_same([np.asarray(got)], [want - want.max(0)], 1e-5)
    assert got.sharding.is_equivalent_to(NamedSharding(mesh, P("x")), 2)


@pytest.mark.skipif(jax.__version_info__ < (0, 10), reason="unreduced results are newer")
def test_unreduced_results_hold_each_devices_own_term():
    rng, mesh = np.random.default_rng(4), mesh_of(2, 2, kind=AxisType.Explicit)
    x, y = integers(rng, (4, 6), np.float32), integers(rng, (6, 4), np.float32)

    def twice(x, y):
        terms = jnp.dot(x, y, out_sharding=P("x", None, unreduced={"y"}))
        return terms + terms

    with set_mesh(mesh):
        terms = jax.jit(twice)(*place(mesh, [x, y], [P("x", "y"), P("y")]))
        total = jax.jit(lambda terms: jax.reshard(terms, P()))(terms)
    for shard, (i, j) in zip(terms.addressable_shards, itertools.product([0, 2], [0, 3]), strict=True):
        np.testing.assert_array_equal(shard.data, 2 * x[i : i + 2, j : j + 3] @ y[j : j + 3])
    np.testing.assert_array_equal(total, 2 * x @ y)


@pytest.mark.skipif(jax.__version_info__ < (0, 10), reason="unreduced results are newer")
def test_a_loop_accumulates_terms_and_they_are_reduced_once():
    def program(xs):
        def add(sums, x):
            terms = [jnp.dot(x.T, x * k, out_sharding=P(unreduced={"x"})) for k in (1, 2)]
            return jax.tree.map(jnp.add, sums, terms), terms[0]

        zeros = jax.reshard([jnp.zeros((3, 3))] * 2, P(unreduced={"x"}))
        return jax.reshard(lax.scan(add, zeros, xs), P())

    mesh, xs = mesh_of(4, kind=AxisType.Explicit), integers(np.random.default_rng(0), (5, 8, 3), np.float32)
    with set_mesh(mesh):
        placed = place(mesh, [xs], [P(None, "x")])
        compiled = jax.jit(program).lower(*placed).compile()
    (sums, steps), want = compiled(*placed), np.einsum("sij,sik->sjk", xs, xs)
    np.testing.assert_array_equal(steps, want)
    np.testing.assert_array_equal(sums, [want.sum(0), 2 * want.sum(0)])
    assert compiled.as_text().count("all-reduce") == 1


@pytest.mark.skipif(jax.__version_info__ == (0, 7, 0), reason="this JAX can neither trace nor lower the program")
@pytest.mark.parametrize("spec", [P(), P("x", "y"), P(("x", "z"), "y"), P("y", ("z", "x"))])
def test_partly_manual_and_nested_shard_map(notation, spec):
    def inner(v):
        return v + lax.psum(v, "y") * lax.axis_index("y")

    def outer(v):
        v = lax.with_sharding_constraint(v * (1 + lax.axis_index("x")), P("z", "y"))
        v = lax.with_sharding_constraint(lax.ppermute(v, "x", [(0, 1), (1, 0)]), P("y", "z"))
        return jax.shard_map(inner, in_specs=P(None, "y"), out_specs=P(None, "y"), axis_names={"y"})(v + v.sum(0))

    def program(x):
        return jax.shard_map(outer, in_specs=P("x"), out_specs=P("x"), axis_names={"x"})(x)

    mesh, x = mesh_of(2, 2, 2), integers(np.random.default_rng(5))
    with set_mesh(mesh):
        got = jax.jit(program)(*place(mesh, [x], [spec]))
    want = np.concatenate([v + v.sum(0) for v in (2 * x[12:], x[:12])])
    want[:, 4:] += want[:, :4] + want[:, 4:]
    np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("sizes", [(3, 2), (2, 3), (2, 4)])
def test_shard_map_keeps_each_devices_values_apart(notation, sizes):
    mesh, n = mesh_of(*sizes), np.prod(sizes)

    def ramp():  # the same ops stand outside, where they are sharded
        return jnp.arange(24) * 3

    def rank(v, w):
        return v + ramp() * lax.axis_index(("x", "y")), lax.psum(w, "x") + ramp()

    def program(v, w):
        v, w = jax.shard_map(rank, mesh=mesh, in_specs=(P(("x", "y")), P("x")), out_specs=(P(("x", "y")), P()))(v, w)
        return v, w, lax.with_sharding_constraint(ramp(), NamedSharding(mesh, P("y")))

    def oracle(v, w):
        return v + ramp() * jnp.arange(n)[:, None], w.sum(0, keepdims=True) + ramp(), ramp()

    rng = np.random.default_rng(8)
    check_sharded(program, mesh, [integers(rng, (n, 24)), integers(rng, (sizes[0], 24))], [P(), P()], oracle=oracle)


def test_shard_map_on_one_device(notation):
    mesh = mesh_of(1)
    program = jax.shard_map(
        lambda v: lax.psum(v, "x") + lax.axis_index("x"), mesh=mesh, in_specs=P("x"), out_specs=P("x")
    )
    check_sharded(program, mesh, [integers(np.random.default_rng(6))], [P("x")], oracle=lambda v: v)
