"""`jax_glia.guard` keeps a function's results, and leaves it nothing to fault on where indices are unguarded."""

import functools
import inspect
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

import jax_glia
from dead_lanes import DEAD, PROGRAMS, fault, set_dropping
from harness import assert_same, check_guard, cpu, devices, python, run
from jax_glia import guard

TABLE = np.arange(24, dtype=np.float32).reshape(8, 3)
IDS = np.int32([[3, DEAD, 3, 8], [DEAD, DEAD, -9, 100], [7, 0, -1, 5], [9, 1, DEAD, 2]])
ROWS = np.arange(48, dtype=np.float32).reshape(4, 4, 3) % 7


def mix(table, ids, rows):
    table = table.at[ids].set(rows, mode="drop")
    return jnp.take(table * table, ids[::-1], axis=0, mode="fill", fill_value=2) * rows


def total(fn):
    return lambda *args: fn(*args).sum()


def scanned(fn):
    return lambda table, ids, rows: lax.scan(lambda c, x: (c + fn(table, *x), None), rows[0], (ids, rows))[0]


def with_own_derivative(fn):
    custom = jax.custom_vjp(fn)
    custom.defvjp(lambda *args: (fn(*args), args), lambda args, g: (args[0].at[args[1]].max(g), None, g))
    return custom


TRANSFORMS = {
    "jit": jax.jit,
    "guard": guard,
    "grad": lambda fn: jax.grad(total(fn), (0, 2)),
    "grad of grad": lambda fn: jax.grad(total(jax.grad(total(fn)))),
    "jvp": lambda fn: lambda t, i, r: jax.jvp(lambda t, r: fn(t, i, r), (t, r), (t + 1, r - 1)),
    "vmap": lambda fn: jax.vmap(fn, (None, 0, 0)),
    "vmap of grad": lambda fn: jax.vmap(jax.grad(total(fn)), (None, 0, 0)),
    "grad of remat": lambda fn: jax.grad(total(jax.checkpoint(fn))),
    "grad of scan": lambda fn: jax.grad(total(scanned(fn))),
    "cond": lambda fn: lambda t, i, r: lax.cond(t[0, 0] == 0, fn, lambda t, i, r: r, t, i, r),
    "while": lambda fn: lambda t, i, r: lax.while_loop(lambda r: r.sum() < 1000, lambda r: fn(t, i, r), r),
}


def unguarded_devices():
    return devices(GLIA_GUARDS="off", NEURON_RT_NUM_CORES="4")


def eagerly(fn, args):
    return [np.asarray(leaf) for leaf in jax.tree.leaves(fn(*jax.device_put(args, unguarded_devices()[0])))]


@pytest.mark.parametrize("fn", PROGRAMS)
def test_programs_that_fault(fn):
    check_guard(fn, *PROGRAMS[fn])


@pytest.mark.parametrize("lanes", [2, 40])
@pytest.mark.parametrize("dtype", [np.float32, np.complex64])
def test_dead_lanes_alone_change_no_bit(dtype, lanes):
    def write(table, ids, new):
        at = table.at[ids]
        return at.set(new), at.add(new), at.subtract(new), at.multiply(new), at.apply(jnp.negative)

    table = np.array([-0.0, 1, np.inf, 0.0], dtype)
    args = table, np.resize(np.int32([DEAD, -9, 4]), lanes), np.full(lanes, np.nan, dtype)
    for device in cpu(), unguarded_devices()[0]:
        assert [got.tobytes() for got in run(guard(write), args, device)] == [table.tobytes()] * 5


@pytest.mark.parametrize("name", TRANSFORMS)
def test_inside_and_around(name):
    transform, args = TRANSFORMS[name], (TABLE, IDS, ROWS)
    want = check_guard(transform(mix), *args)
    assert_same(run(transform(guard(mix)), args, unguarded_devices()[0]), want)
    assert_same(eagerly(transform(guard(mix)), args), want)


def test_backward_pass_of_a_custom_derivative():
    fn, args = with_own_derivative(mix), (TABLE, IDS, ROWS)
    assert_same(eagerly(jax.grad(total(guard(fn))), args), run(jax.grad(total(fn)), args, cpu()))


@pytest.mark.parametrize("where", ["inside", "around"])
def test_shard_map_and_its_gradient(where):
    mesh = Mesh(np.array(unguarded_devices()), ("x",))
    shard = functools.partial(jax.shard_map, mesh=mesh, in_specs=P("x"), out_specs=P())

    def lookup(table, ids):  # each shard has two rows, and the others' lanes are dead in it
        local = lax.all_gather(ids, "x", tiled=True) - 2 * lax.axis_index("x")
        return lax.psum(table.at[local].get(mode="fill", fill_value=0, wrap_negative_indices=False), "x")

    def whole(table, ids):
        return table.at[ids].get(mode="fill", fill_value=0, wrap_negative_indices=False)

    def with_gradient(fn):
        return lambda table, ids: (fn(table, ids), jax.grad(lambda t: (fn(t, ids) * ROWS).sum())(table))

    fn = shard(guard(lookup)) if where == "inside" else guard(shard(lookup))
    args = jax.device_put((TABLE, IDS), NamedSharding(mesh, P("x")))
    assert_same(jax.device_get(jax.jit(with_gradient(fn))(*args)), run(with_gradient(whole), (TABLE, IDS), cpu()))
    with pytest.raises(jax.errors.JaxRuntimeError, match="NRT_EXEC_OOB"):
        jax.block_until_ready(jax.jit(shard(lookup))(*args))


@pytest.mark.parametrize("specs", [(P(), P("x"), P("x")), (P("x"), P(), P()), (P("x"), P("x"), P("x"))], ids=str)
def test_sharded_arguments_and_constraints(specs):
    mesh = Mesh(np.array(unguarded_devices()), ("x",))
    split = NamedSharding(mesh, P("x"))
    args = jax.device_put((TABLE, IDS, ROWS), tuple(NamedSharding(mesh, spec) for spec in specs))
    got = guard(lambda *args: lax.with_sharding_constraint(mix(*args), split))(*args)
    assert got.sharding.is_equivalent_to(split, got.ndim)
    assert_same([np.asarray(got)], run(mix, (TABLE, IDS, ROWS), cpu()))


def test_pytrees_keywords_and_static_leaves():
    @guard
    def update(state, ids, *, how, scale=1):
        """Its own documentation."""
        rows = getattr(state["table"].at[ids], how)(state["rows"][0] * scale)
        return {"table": rows, "nothing": state["nothing"], "scale": jnp.asarray(scale)}

    state = {"table": jax.device_put(TABLE, unguarded_devices()[0]), "rows": (ROWS,), "nothing": None}
    for how, scale in [("add", 1), ("add", 1.0), ("max", 3)]:
        got = update(state, IDS, how=how, scale=scale)
        want = update.__wrapped__(jax.device_put(state, cpu()), IDS, how=how, scale=scale)
        assert jax.tree.structure(got) == jax.tree.structure(want)
        assert_same(jax.device_get(jax.tree.leaves(got)), jax.device_get(jax.tree.leaves(want)))
    assert (update.__name__, update.__doc__) == ("update", "Its own documentation.")
    assert list(inspect.signature(update).parameters) == ["state", "ids", "how", "scale"]


@pytest.mark.parametrize("indices", [IDS, IDS[0]], ids=["arrays", "NumPy scalars"])
def test_traces_once(indices):
    traces = []
    fn = guard(lambda x, i: traces.append(1) or x[i])
    for ids in indices:
        fn(TABLE, ids)
    assert len(traces) == 1


@pytest.mark.parametrize("how", ["set", "add", "apply"])
@pytest.mark.parametrize("where", ["inside", "around"])
def test_donation_and_static_arguments_are_kept(where, how):
    def write(table, ids, how):
        return getattr(table.at[ids], how)(jnp.cos if how == "apply" else 5.0)

    jit = functools.partial(jax.jit, donate_argnames="table", static_argnames="how")
    fn = jit(guard(write)) if where == "inside" else guard(jit(write))
    for device in cpu(), unguarded_devices()[0]:
        table = jax.device_put(np.zeros((50_000, 8), np.float32), device, may_alias=False) + 0
        address, size = table.unsafe_buffer_pointer(), table.nbytes
        if device == cpu():
            assert fn.lower(table, IDS, how=how).compile().memory_analysis().temp_size_in_bytes < size / 100
        got = fn(table, IDS, how=how)
        assert table.is_deleted()
        assert got.unsafe_buffer_pointer() == address


def test_only_the_guarded_call_changes():
    take = jax.jit(lambda x, i: x.at[i].get(mode="promise_in_bounds"))
    fault(lambda x, i: guard(lambda: take(x, i))() + take(x, i), (TABLE, IDS))
    check_guard(lambda x, i: take(x, i) + take(x + 1, i), TABLE, IDS)


def test_holds_where_jit_is_disabled():
    with jax.disable_jit():
        got = eagerly(guard(set_dropping), PROGRAMS[set_dropping])
    assert got[0].tolist() == [0, 0, 0, 33, 0, 0, 0, 0]


def test_callbacks_and_custom_calls_pass_through():
    seen = []

    def fn(table, ids):
        jax.debug.callback(lambda rows: seen.append(rows.shape), table[ids], ordered=True)
        factor = jnp.linalg.cholesky(table.T @ table + jnp.eye(3))  # a call to LAPACK
        return lax.top_k(lax.erf(factor), 2), jax.random.normal(jax.random.key(0), (8,))[ids]

    assert_same(run(guard(fn), (TABLE, IDS), cpu()), run(fn, (TABLE, IDS), cpu()))
    jax.effects_barrier()
    assert seen == [(4, 4, 3)] * 2


def test_source_lines_are_kept():
    text = jax.jit(guard(set_dropping)).lower(*PROGRAMS[set_dropping]).as_text(debug_info=True)
    assert re.search(rf'dead_lanes.py":{inspect.getsourcelines(set_dropping)[1] + 1}:', text)


def test_errors():
    with pytest.raises(TypeError, match="guard takes a function, not int"):
        guard(3)
    table = jax.ShapeDtypeStruct(export.symbolic_shape("n, 3"), np.float32)
    with pytest.raises(jax_glia.Error, match=r"test_guard.py:\d+:\d+: .*gather.* cannot be guarded"):
        export.export(jax.jit(guard(lambda x, i: x[i])))(table, IDS)


def test_beside_another_plugin_it_starts_no_device_and_reads_no_setting(tmp_path):
    (tmp_path / "libneuronxla.py").touch()
    done = python(
        f"""
        import sys; sys.path.append({str(tmp_path)!r})
        import jax, jax.extend, jax.numpy as jnp, jax_glia
        print(jax_glia.guard(lambda x, i: x.at[i].set(1))(jnp.zeros(3, int), jnp.array([1, 3])))
        print(jax_glia.platform_name(), *jax.extend.backend.backends())
        """,
        JAX_PLATFORMS="cpu",
        NEURON_PLATFORM_TARGET_OVERRIDE="trn9",
    )
    assert done.stdout == "[0 1 0]\nglia cpu\n"
