"""A guarded program has no index out of range in what XLA's partitioner makes of it either."""

import functools
import math
import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import AxisType, NamedSharding
from jax.sharding import PartitionSpec as P

import accesses
import jax_glia
from accesses import Access, draw_signs, draw_starts, pick
from dead_lanes import DEAD
from guarding import is_chosen
from harness import assert_same, cpu, run
from jax_glia import _library, guard
from meshes import place, random_spec
from partitioned import check_partitioned, check_partitioned_text, cpu_mesh, partition

TABLE = np.arange(64 * 4, dtype=np.float32).reshape(64, 4)
IDS = np.int32([3, DEAD, 63, 17, -70, 3, 64, 40])
ROWS = np.arange(8 * 4, dtype=np.float32).reshape(8, 4) % 7
ARGS = TABLE, IDS, ROWS
BY_ROWS, BY_LANES, WHOLE = (P("x"), P(), P()), (P(), P("x"), P("x")), (P(), P(), P())


def pytest_generate_tests(metafunc):
    chosen = functools.partial(is_chosen, metafunc.config)
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", [seed for seed in range(120) if chosen(seed, 120)])
    if "name" in metafunc.fixturenames:
        metafunc.parametrize("name", [name for i, name in enumerate(PROGRAMS) if chosen(i, len(PROGRAMS))])


def faults(fn, *args):
    return [finding for finding in jax_glia.check(fn, *args) if finding.kind == "fault"]


def check_guarded(fn, args, oracle=None):
    hlo = check_partitioned(guard(fn), args, oracle or fn)
    assert not faults(guard(fn), *args)
    once = _library.call("guard", _library.lower(fn, *args))
    assert _library.call("guard", once) == once
    return hlo


def constrain(x, mesh, *spec):
    return lax.with_sharding_constraint(x, NamedSharding(mesh, P(*spec))) if mesh else x


def write_and_read(table, ids, rows):
    table = table.at[ids].set(rows, mode="drop").at[ids[::-1]].add(rows, mode="drop")
    return table, table.at[ids + 1].get(mode="fill", fill_value=-1)


def test_table_divided_by_rows(notation):
    args = place(cpu_mesh(4), ARGS, BY_ROWS)
    assert "[64,4]" not in check_guarded(write_and_read, args), "a device has the whole table"


def test_module_for_another_compiler(notation):
    """The number of devices shows only in the shardings, as with frameworks other than JAX."""
    args = place(cpu_mesh(4), ARGS, BY_ROWS)
    text = re.sub(r"mhlo.num_partitions = 4 : i32,", "", jax.jit(write_and_read).lower(*args).as_text())
    check_partitioned_text(_library.call("guard", text), args, write_and_read)


IN_RANGE = {
    "gather": (lambda table, ids, rows: table[ids % 64], BY_ROWS),
    "scatter": (lambda table, ids, rows: table.at[ids % 64].set(rows), BY_ROWS),
    "uneven lanes": (lambda table, ids, rows: table.at[ids[1:] % 64].add(rows[1:]), BY_LANES),
}


@pytest.mark.parametrize("case", IN_RANGE)
def test_indices_in_range_fault_once_partitioned(case):
    fn, specs = IN_RANGE[case]
    args = place(cpu_mesh(4), ARGS, specs)
    with pytest.raises(jax.errors.JaxRuntimeError, match="NRT_EXEC_OOB"):
        check_partitioned(fn, args)
    [finding] = jax_glia.check(fn, *args)
    assert "out of range of a shard" in finding.message
    assert finding.file == __file__
    assert not faults(fn, *ARGS)
    assert not faults(guard(fn), *args)


def test_check_passes_what_the_partitioner_leaves_in_range():
    def step(table, ids, rows):
        return jax.grad(lambda table: (jnp.tanh(table)[ids % 64] * rows).sum())(table)

    for specs in BY_LANES, (P(None, "x"), P(), P()):
        assert not faults(step, *place(cpu_mesh(4), ARGS, specs))


def test_check_reports_empty_shards():
    mesh = cpu_mesh(4)
    fn, args = lambda x: constrain(constrain(x, mesh, "x") + 1, mesh), place(mesh, [IDS[:2]], [P()])
    with pytest.raises(jax.errors.JaxRuntimeError, match="NRT_EXEC_OOB"):
        check_partitioned(fn, args, lambda x: x + 1)
    assert ["among 4 devices" in finding.message for finding in faults(fn, *args)] == [True]


def test_donated_shards_are_updated_in_place():
    table, ids, rows = place(cpu_mesh(4), (np.zeros((40_000, 4), np.float32), IDS, ROWS), BY_ROWS)
    compiled = guard(jax.jit(write_and_read, donate_argnums=0)).lower(table, ids, rows).compile()
    assert compiled.memory_analysis().temp_size_in_bytes < table.nbytes / 100
    assert compiled.output_shardings[0].is_equivalent_to(table.sharding, 2)


def gradient(_, table, ids, rows):
    return jax.grad(lambda table: (jnp.take(table, ids, axis=0, fill_value=0) * rows).sum())(table)


def scanned(_, table, ids, rows):
    return lax.scan(lambda table, x: write_and_read(table, *x), table, (ids.reshape(2, 4), rows.reshape(2, 4, 4)))


def moving_box(_, table, ids, rows):
    def step(table, i):
        box = lax.dynamic_slice_in_dim(table, i, 3)
        return lax.dynamic_update_slice_in_dim(
            lax.dynamic_update_index_in_dim(table, box[0], i, 0), rows, -i, 0
        ), table[i]

    return lax.scan(step, table, ids)


def one_function_for_two_layouts(mesh, table, ids, rows):
    return jnp.take(table, ids, axis=0, fill_value=0), jnp.take(constrain(-table, mesh), ids, axis=0, fill_value=0)


def partly_manual(mesh, table, ids, rows):
    def local(table, rows):
        return table.at[ids].add(rows), table.at[ids].get(mode="fill", fill_value=0)

    if mesh:
        local = jax.shard_map(local, mesh=mesh, in_specs=P(None, "y"), out_specs=P(None, "y"), axis_names={"y"})
    return local(table, rows)


def anywhere(fn):
    return lambda _, *args: fn(*args)


# Each takes a 2x2 mesh, or None on one device, and is given arguments with these specs.
PROGRAMS = {
    "constraint": (lambda mesh, table, *rest: write_and_read(constrain(table, mesh, ("y", "x")), *rest), WHOLE),
    "constraint afterwards": (lambda mesh, table, ids, rows: constrain(table.at[ids].set(rows), mesh, "y"), WHOLE),
    "uneven table": (lambda mesh, table, *rest: write_and_read(constrain(table[1:], mesh, "x"), *rest), BY_ROWS),
    "uneven lanes": (lambda _, table, ids, rows: write_and_read(table, ids[1:], rows[1:]), BY_LANES),
    "rows and columns": (anywhere(write_and_read), (P("x", "y"), P("x"), P("x", "y"))),
    "two indexed axes": (
        lambda _, t, ids, rows: (t.at[ids, ids % 5].set(rows[:, 0]), t[ids, ids]),
        (P("y", "x"), P(), P()),
    ),
    "part of an axis": (
        lambda _, t, ids, rows: t.reshape(2, 32, 4).at[ids, 1 - ids].max(rows),
        (P(("x", "y")), P(), P()),
    ),
    "counted rows": (lambda _, t, ids, rows: t.at[jnp.arange(64), jnp.tile(ids, 8)].set(7), BY_ROWS),
    "any combiner": (lambda _, table, ids, rows: table.at[ids].apply(lambda x: 1 - 2 * x), BY_ROWS),
    "small table": (lambda _, table, ids, rows: write_and_read(table[:4], ids, rows), (P("x"), P("y"), P("y"))),
    "booleans": (lambda _, table, ids, rows: (table % 3 == 0).at[ids].set(rows > 2)[ids[::-1]], BY_ROWS),
    "gradient, by rows": (gradient, (P("x"), P("x"), P("x"))),
    "gradient, by lanes": (gradient, BY_LANES),
    "scan": (scanned, BY_ROWS),
    "dynamic slices": (moving_box, (P(("x", "y")), P(), P())),
    "one function for two layouts": (one_function_for_two_layouts, BY_ROWS),
    "partly manual": (partly_manual, (P("x", "y"), P(), P(None, "y"))),
}


def test_program(name, notation):
    (fn, specs), mesh = PROGRAMS[name], cpu_mesh(2, 2)
    check_guarded(functools.partial(fn, mesh), place(mesh, ARGS, specs), functools.partial(fn, None))


def test_shardings_in_types():
    mesh = cpu_mesh(2, 2, kind=AxisType.Explicit)

    def fn(table, ids, rows):
        table = table.at[ids].add(rows, out_sharding=NamedSharding(mesh, P("x")))
        return table, table.at[ids + 1].get(out_sharding=NamedSharding(mesh, P("y")))

    def oracle(table, ids, rows):
        table = table.at[ids].add(rows)
        return table, table[ids + 1]

    hlo = check_guarded(fn, place(mesh, ARGS, (P("x"), P("y"), P("y"))), oracle)
    assert not re.search(r"\[64,4\]| while\(", hlo)


@pytest.mark.parametrize(("rows", "width"), [(None, 64), ("y", 4)])
def test_unreduced_gradient(rows, width):
    mesh = cpu_mesh(2, 2, kind=AxisType.Explicit)
    table, weights = np.tile(TABLE, width // 4), np.tile(ROWS, width // 4)

    def loss(table, ids, weights):
        return (table.at[ids].get(mode="fill", fill_value=0, out_sharding=P("x")) * weights).sum()

    with jax.set_mesh(mesh):
        args = place(mesh, (table, IDS, weights), (P(rows, None, reduced={"x"}), P("x"), P("x")))
        compiled, hlo = partition(jax.jit(guard(jax.grad(loss))).lower(*args).compile)
        total = jax.reshard(compiled(*args), P())
    assert "all-reduce" not in hlo
    assert_same([np.asarray(total)], run(functools.partial(gradient, None), (table, IDS, weights), cpu()))


def uneven_spec(rng, mesh, shape):
    """One that leaves most devices an element. For the others, see test_check_reports_empty_shards."""
    spec = random_spec(rng, mesh, shape, even=False)
    parts = [math.prod(mesh.shape[name] for name in np.atleast_1d(names or ())) for names in spec]
    return [names if 2 * size > n else None for names, size, n in zip(spec, shape, parts, strict=True)]


def test_random_access(seed, notation, monkeypatch):
    monkeypatch.setattr(accesses, "AXIS_SIZES", (1, 2, 4, 6, 8, 16, 24, 48))
    monkeypatch.setattr(accesses, "LANE_COUNTS", (1, 2, 3, 4, 6, 8, 9))
    rng, int32 = np.random.default_rng(seed), np.dtype(np.int32)
    access, mesh = Access.draw(rng), cpu_mesh(*pick(rng, ((2,), (4,), (2, 2), (2, 3), (4, 2))))
    combine = pick(rng, (lax.scatter, lax.scatter_add, lax.scatter_max, None))
    mode, dtype = pick(rng, ("fill", "clip")), np.dtype(pick(rng, (np.float32, int32)))
    table = np.arange(math.prod(access.operand_shape), dtype=dtype).reshape(access.operand_shape)
    corner = np.stack([draw_starts(rng, (), *sizes, int32) for sizes in zip(table.shape, access.window, strict=True)])
    args = table, access.draw_indices(rng, int32), draw_signs(rng, access.windows_shape, dtype), corner
    specs = [random_spec(rng, mesh, x.shape) for x in args]
    uneven = [uneven_spec(rng, mesh, x.shape) if rng.random() < 0.3 else None for x in args]

    def apply(table, indices, data, numbers, mode):
        return lax.scatter_apply(table, indices, lambda x: 3 - x, numbers, update_shape=data.shape, mode=mode)

    def fn(table, indices, data, corner):
        box = lax.dynamic_slice(table, corner, access.window)
        return (
            access.scatter(combine or apply, table, indices, data, mode=mode),
            access.gather(table, indices, mode=mode, fill_value=7),
            lax.dynamic_update_slice(table, -box, corner),
        )

    def constrained(*args):
        return fn(*(x if spec is None else constrain(x, mesh, *spec) for x, spec in zip(args, uneven, strict=True)))

    print(access, combine, mesh.shape, specs, uneven, sep="\n")
    check_guarded(constrained, place(mesh, args, specs), fn)
