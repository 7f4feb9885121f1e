"""Sharded programs give what the unsharded program gives on the CPU backend, with the communication they should."""

import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import NamedSharding
from jax.sharding import PartitionSpec as P

from meshes import (
    I32,
    SHAPE,
    check_sharded,
    gather_windows,
    hostile,
    integers,
    mesh_of,
    mlp,
    mlp_args,
    place,
    scatter_windows,
)


@pytest.mark.parametrize(
    ("have", "want", "collectives"),
    [
        (P(), P("x", "y"), []),
        (P("x"), P(("x", "y")), []),
        (P("x", "y"), P("x"), ["all-gather"]),
        (P("x"), P(None, "x"), ["all-to-all"]),
        (P("x", "y"), P("y", "x"), ["collective-permute"]),
        (P(("x", "y")), P(("y", "x")), ["collective-permute"]),
    ],
)
def test_resharding_takes_the_cheapest_way(notation, have, want, collectives):
    x = integers(np.random.default_rng(0))
    assert check_sharded(lambda x: x + 1, mesh_of(2, 2), [x], [have], want)[1] == collectives


@pytest.mark.parametrize(
    "fn",
    [jnp.cumsum, lambda x: lax.top_k(x, 3), jnp.argmax, jnp.max, lambda x: x[777]],
    ids=["cumsum", "top_k", "argmax", "max", "element"],
)
def test_work_along_a_sharded_axis_sends_only_summaries(fn):
    mesh, x = mesh_of(4), integers(np.random.default_rng(0), (1024,))
    check_sharded(fn, mesh, [x], [P("x")])
    text = jax.jit(fn).lower(*place(mesh, [x], [P("x")])).compile().as_text()
    assert max(int(size or 1) for size in re.findall(r"all-\w+\(tensor<(\d*)", text)) <= 3


@pytest.mark.parametrize("seed", range(24))
def test_windows_trade_only_their_edges(seed):
    rng = np.random.default_rng(seed)
    size, stride, dilation = (int(rng.integers(1, limit)) for limit in (6, 4, 4))
    spare = (size - 1) * dilation + 1 - stride  # the padding that leaves a place for every stride
    low = int(rng.integers(min(spare, 0) - 1, max(spare, 0) + 1))
    padding = [(1, 0), (low, spare - low)]

    def program(x, w):
        pooled = lax.reduce_window(x, I32.min, lax.max, (1, 1, 2, size), (1, 1, 1, stride), [(0, 0)] * 2 + padding,
                                   window_dilation=(1, 1, 1, dilation))  # fmt: skip
        return pooled, lax.conv_general_dilated(x, w, (1, stride), padding, rhs_dilation=(1, dilation))

    args = [integers(rng, (2, 3, 4, 24)), integers(rng, (5, 3, 2, size))]
    spec = [P("x", None, None, "y"), P(None, None, "x", "y"), P(None, None, None, ("y", "x"))][seed % (3 - stride // 2)]
    assert set(check_sharded(program, mesh_of(2, 4), args, [spec, P()], spec)[1]) <= {"collective-permute"}


@pytest.mark.parametrize("groups", [4, 8])
def test_a_grouped_convolution_and_its_gradients_are_divided_by_group(groups):
    def program(x, w):
        y, pull = jax.vjp(lambda x, w: lax.conv_general_dilated(x, w, (1,), "SAME", feature_group_count=groups), x, w)
        return y, pull(y)

    rng = np.random.default_rng(0)
    args = [integers(rng, shape, np.float32) for shape in [(6, 8, 7), (16, 8 // groups, 3)]]
    assert check_sharded(program, mesh_of(2, 4), args, [P("x", "y"), P("y")])[1] == ["all-reduce"]


def test_a_training_step_never_assembles_a_sharded_table():
    def step(table, ids):
        return table - jax.grad(lambda table: jnp.square(table.at[ids].get(mode="fill", fill_value=0)).sum())(table)

    rng, mesh, specs = np.random.default_rng(0), mesh_of(2, 4), [P("y"), P("x")]
    args = [integers(rng, (4096, 16), np.float32), hostile(rng, 4096, 40)]
    check_sharded(step, mesh, args, specs)
    text = jax.jit(step).lower(*place(mesh, args, specs)).compile().as_text()
    assert "->f32[1024,16]" in text
    assert not re.search(r"tensor<[\dx]*(1024|4096)", text)


def test_a_constraint_that_does_not_divide_evenly_uses_the_part_of_the_axis_that_does():
    def program(x):
        return lax.with_sharding_constraint(x * 2, NamedSharding(mesh, P("y", "x"))).sum(0)

    mesh, x = mesh_of(2, 4), integers(np.random.default_rng(0), (10, 7))
    assert check_sharded(program, mesh, [x], [P()], oracle=lambda x: 2 * x.sum(0))[1] == ["all-reduce"]


@pytest.mark.parametrize(
    ("specs", "out", "collectives"),
    [
        ([P(), P(None, "y"), P("y")], None, ["all-reduce"]),
        ([P("x"), P(None, "y"), P("y")], None, ["all-reduce"]),
        ([P(), P(None, "y"), P("y")], P("y"), ["reduce-scatter"]),
        ([P("x"), P("x"), P("x")], None, ["all-gather", "all-gather"]),
        ([P("x"), P(), P()], None, []),
    ],
)
def test_mlp_communicates_no_more_than_it_must(notation, specs, out, collectives):
    assert check_sharded(mlp, mesh_of(2, 4), mlp_args(), specs, out, tolerance=1e-5)[1] == collectives


@pytest.mark.parametrize("lnc", ["1", "2"])
def test_gradients_are_sharded_like_their_parameters(lnc):
    mesh, specs = mesh_of(2, 4, NEURON_LOGICAL_NC_CONFIG=lnc), [P("x"), P(None, "y"), P("y")]
    grad = jax.grad(lambda *args: jnp.tanh(mlp(*args) / 50).mean(), (0, 1, 2))
    results, collectives = check_sharded(grad, mesh, mlp_args(), specs, tolerance=1e-5)
    assert set(collectives) == {"all-reduce"}
    for result, spec in zip(results, specs, strict=True):
        assert result.sharding.is_equivalent_to(NamedSharding(mesh, spec), 2)


def test_shardings_reach_free_parameters_through_control_flow(notation):
    def program(x):
        x = lax.fori_loop(0, 3, lambda _, v: lax.cond(v.max() > 0, jnp.negative, jnp.square, v), x.T)
        return lax.with_sharding_constraint(x, NamedSharding(mesh, P("x", "y")))

    mesh = mesh_of(2, 4)
    compiled = jax.jit(program).lower(jax.ShapeDtypeStruct(SHAPE, np.int32)).compile()
    assert compiled.input_shardings[0][0].is_equivalent_to(NamedSharding(mesh, P("y", "x")), 2)
    assert "all-gather" not in compiled.as_text()


@pytest.mark.parametrize("dtype", [np.float32, jnp.bfloat16, np.float16, np.complex64, jnp.float8_e4m3fn, np.int8])
def test_gather_from_a_sharded_table_keeps_every_bit(dtype):
    rng, size = np.random.default_rng(1), np.dtype(dtype).itemsize
    bits = rng.choice(np.array([0, 1, 0x7F, 0x80, 0xC0, 0xFF], np.uint8), (24, 16 * size))
    rows = hostile(rng, 24, 40)
    placed = place(mesh_of(4), [bits.view(dtype), rows], [P("x"), P()])
    take = jax.jit(lambda table, rows: jnp.take(table, rows, 0, mode="clip"))
    np.testing.assert_array_equal(np.asarray(take(*placed)).view(np.uint8), bits[rows.clip(0, 23)])
    assert "all-gather" not in take.lower(*placed).compile().as_text()


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.uint32, np.int64, np.uint64])
def test_indices_are_judged_against_the_whole_table(set_x64, dtype):
    rng, info = np.random.default_rng(2), np.iinfo(dtype)
    edges = [0, 1, 72, 73, 74, 75, 127, 149, 150, 255, 296, 297, 298, 300, -1, -75, 2**32 + 3, info.min, info.max]
    rows = [row for row in edges if info.min <= row <= info.max]
    starts = np.array([[row, 1] for row in rows], dtype)
    table, updates = integers(rng, (300, 4)), integers(rng, (3, len(rows), 2))
    gathered, scattered = np.zeros_like(updates), table.copy()
    for lane, row in enumerate(rows):
        gathered[:, lane] = table[min(max(row, 0), 297) :][:3, 1:3]
        if 0 <= row <= 297:
            scattered[row : row + 3, 1:3] = updates[:, lane]
    set_x64(True)
    _, collectives = check_sharded(
        lambda x, i, u: (gather_windows(x, i, (3, 2)), scatter_windows(lax.scatter, x, i, u)),
        mesh_of(4, 2),
        [table, starts, updates],
        [P("x", "y"), P(), P()],
        oracle=lambda x, i, u: (0 * u + gathered, 0 * x + scattered),
    )
    assert collectives == ["all-reduce"]


ACCESSES = {
    "gather": lambda x, i: x.at[i].get(mode="promise_in_bounds"),
    "scatter": lambda x, i: x.at[i].add(1, mode="promise_in_bounds"),
    "slice": lambda x, i: lax.dynamic_slice(x, (i[0], 1), (5, 3)),
    "update": lambda x, i: lax.dynamic_update_slice(x, jnp.ones((5, 3), x.dtype), (i[0], 1)),
}


@pytest.mark.parametrize("name", ACCESSES)
def test_without_guards_only_the_programs_own_indices_fault(name):
    mesh, specs = mesh_of(4, 2, GLIA_GUARDS="off"), [P("x", "y"), P()]
    table, rows = integers(np.random.default_rng(3)), np.array([4, 0, 23, 6, 6, 17], np.int32)
    check_sharded(ACCESSES[name], mesh, [table, rows], specs)
    with pytest.raises(jax.errors.JaxRuntimeError, match="OOB"):
        jax.block_until_ready(jax.jit(ACCESSES[name])(*place(mesh, [table, rows + 20], specs)))


@pytest.mark.parametrize("spec", [P(), P("x"), P("y")], ids=str)
@pytest.mark.parametrize("how", ["add", "multiply", "max"])
def test_many_exact_updates_of_a_small_table_stay_where_they_are(how, spec):
    rng = np.random.default_rng(0)
    args = [integers(rng, (8, 3)), hostile(rng, 8, 40), integers(rng, (40, 3)) | 1]
    _, collectives = check_sharded(
        lambda x, i, u: getattr(x.at[i], how)(u, mode="drop"), mesh_of(2, 4), args, [spec, P("y"), P("y")]
    )
    assert set(collectives) == {"all-gather" if spec == P("y") else "all-reduce"}


def test_meshes_that_divide_the_devices_differently(notation):
    def program(x):
        return lax.with_sharding_constraint(x * 2, NamedSharding(mesh_of(3, 2), P("x", "y"))).sum(0)

    check_sharded(
        program, mesh_of(2, 3), [integers(np.random.default_rng(7))], [P("y", "x")], oracle=lambda x: 2 * x.sum(0)
    )


def test_a_donated_table_is_updated_in_place():
    table, rows = place(mesh_of(4), [np.zeros(SHAPE, np.int32), np.array([3, 20, 99])], [P("x"), P()])
    got = jax.jit(lambda table, rows: table.at[rows].add(1), donate_argnums=0)(table, rows)
    assert table.is_deleted()
    np.testing.assert_array_equal(np.flatnonzero(np.asarray(got)[:, 0]), [3, 20])


def test_random_bits_do_not_depend_on_the_sharding():
    key = np.array([1, 2], np.uint32)
    assert check_sharded(lambda key: jax.random.bits(key, SHAPE), mesh_of(2, 4), [key], [P()], P("x", "y"))[1] == []
