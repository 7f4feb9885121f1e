"""`jax_glia.check` finds what AWS's stack would do wrong, at its line, and nothing in a program that is fit for it."""

import functools
import inspect
import random

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import ShapeDtypeStruct, export, lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from workloads import WORKLOADS

import jax_glia
from access_programs import ACCESSES, draw_program
from harness import devices
from jax_glia import check, guard
from small_workloads import SmallDraw

X, IDS = ShapeDtypeStruct((8, 8), np.float32), ShapeDtypeStruct((8,), np.int32)
OOB = "NRT_EXEC_OOB"


def codes(fn, *args, **options):
    return [finding.code for finding in check(fn, *args, **options)]


convolve = functools.partial(lax.conv_general_dilated, padding=[(0, 0)], lhs_dilation=(2,))


# Each function is one line, and takes X and IDS. The codes are from AWS's index of errors.
FINDINGS = [
    (lambda x, i: x[i], [OOB]),
    (lambda x, i: jnp.take(x, i, axis=0, mode="fill"), [OOB]),
    (lambda x, i: x.at[i].set(1, mode="drop"), [OOB]),
    (lambda x, i: x[i % 9], [OOB]),
    (lambda x, i: x[i % 8, i], [OOB]),
    (lambda x, i: x[jnp.minimum(i, 7)], [OOB]),
    (lambda x, i: lax.dynamic_slice(x, (i[0] % 8, 0), (2, 8)), [OOB]),
    (lambda x, i: lax.dynamic_update_slice(x, x[:1], (i[0], 0)), [OOB]),
    (lambda x, i: lax.fori_loop(0, 9, lambda k, s: s + x[k], x[0]), [OOB]),
    (lambda x, i: lax.fori_loop(0, 9, lambda _, c: ((c[0] + 1) % 9, x[c[0]]), (0, x[0])), [OOB]),
    (lambda x, i: x[jnp.clip(x[0], 0, 7.9).round().astype(int)], [OOB]),
    (lambda x, i: x[(7 / jnp.clip(x[0], -1, 1)).astype(int)], [OOB]),
    (lambda x, i: x[jnp.arange(9)], ["NCC_EVRF056"]),
    (lambda x, i: x.at[jnp.arange(9)].add(1), ["NCC_EVRF031"]),
    (lambda x, i: jnp.sort(x), ["NCC_EVRF029"]),
    (lambda x, i: jnp.argmax(x), ["NCC_EVRF001"]),
    (lambda x, i: lax.linalg.triangular_solve(x, x), ["NCC_EVRF001"]),
    (lambda x, i: lax.top_k(i, 2), ["NCC_EVRF013"]),
    (lambda x, i: lax.top_k(jnp.tile(x.ravel(), 300), 16385), ["NCC_EVRF014"]),
    (lambda x, i: lax.cond(i[0] > 0, jnp.sin, jnp.cos, x), ["NCC_EUOC002"]),
    (lambda x, i: lax.while_loop(lambda x: x.sum() < 9, jnp.exp, x), ["NCC_EUOC002"]),
    (lambda x, i: jax.ffi.ffi_call("mine", X)(x), ["NCC_EHCA005"]),
    (lambda x, i: abs(lax.complex(x, x) ** 2), ["NCC_EVRF004"]),
    (lambda x, i: x.astype(jnp.float8_e4m3fn), ["NCC_EVRF051"]),
    (lambda x, i: x.astype(jnp.float8_e5m2fnuz), ["NCC_EVRF005"]),
    (lambda x, i: x.astype(jnp.float4_e2m1fn), ["NCC_ESPP004"]),
    (lambda x, i: i.astype(np.int16) >> 1, ["NCC_EVRF022"]),
    (lambda x, i: convolve(x[None], x[None, :, :2], window_strides=(1,), rhs_dilation=(2,)), ["NCC_EVRF010"]),
    (lambda x, i: convolve(x[None], x[None, :, :2], window_strides=(2,)), ["NCC_EVRF011"]),
    (lambda x, i: lax.reduce_window(x, 0.0, lax.add, (2, 2), (1, 1), "VALID", (2, 2)), ["NCC_EVRF017"]),
    (lambda x, i: lax.reduce_window(x, 0.0, lax.add, (2, 2), (1, 1), "VALID", None, (2, 2)), ["NCC_EVRF018"]),
    (lambda x, i: i.at[i % 8].max(i), ["NCC_EVRF016"]),
    (lambda x, i: i.at[i % 8].add(i), ["NCC_EVRF016", "NCC_EVRF060"]),
    (lambda x, i: i @ i, ["NCC_EVRF035"]),
]

FIT = {
    "remainder": lambda x, i: x[i % 8],
    "clip": lambda x, i: x[jnp.clip(i, 0, 7)].at[i].add(1, mode="clip"),
    "clip of negatives": lambda x, i: x[jnp.clip(i, -8, 7)],
    "mask": lambda x, i: x[i & 7, (i >> 3) & 7],
    "where": lambda x, i: x[jnp.where((i >= 0) & (i < 8), i, 0)],
    "columns of two sizes": lambda x, i: x.reshape(2, 32)[i % 2, i % 32],
    "quotient": lambda x, i: x[i % 64 // 8],
    "constants": lambda x, i: x.reshape(2, 32)[np.array([1, 0, -1]), np.array([31, 5, -32])],
    "arange": lambda x, i: x[jnp.arange(4) * 2 + 1] + x[::-2],
    "bytes": lambda x, i: jnp.tile(x, (32, 1))[i.astype(np.uint8)],
    "top k": lambda x, i: jnp.take_along_axis(x, lax.top_k(x, 2)[1], 1),
    "count": lambda x, i: x[(i[1:] > 0).sum()],
    "running count": lambda x, i: x[jnp.cumsum(i[1:] > 0)],
    "scan": lambda x, i: lax.scan(lambda c, row: (c + row,) * 2, x[0], x),
    "reversed scan": lambda x, i: lax.scan(lambda c, row: (c + row,) * 2, x[0], x, reverse=True),
    "scan over arange": lambda x, i: lax.scan(lambda c, k: (c.at[k].set(0), x[k]), x, jnp.arange(8)),
    "gradient of a scan": lambda x, i: jax.grad(lambda x: lax.scan(lambda c, r: (c * r, c), x[0], x)[1].sum())(x),
    "fori_loop": lambda x, i: lax.fori_loop(1, 8, lambda k, x: x.at[k].add(x[k - 1]), x),
    "ring": lambda x, i: lax.scan(lambda c, row: (((c[0] + 1) % 8, c[1].at[c[0]].set(row)), None), (0, x), x),
    "resize": lambda x, i: jax.image.resize(x, (13, 5), "nearest"),
    "clip of floats": lambda x, i: x[jnp.clip(x[0] * 7.5, 0, 7.9).astype(int)],
    "random rows": lambda x, i: x[jax.random.randint(jax.random.key(i[0]), (3,), 0, 8)],
    "diagonal": lambda x, i: jnp.diag(x) + jnp.trace(x) + jnp.tril(x),
    "roll": lambda x, i: jnp.roll(x, i[0], 0),
    "repeat and pad": lambda x, i: jnp.pad(jnp.repeat(x, 2, 0), 2, "reflect"),
    "random": lambda x, i: jax.random.normal(jax.random.split(jax.random.key(i[0]))[0], (9, 9)),
    "rbg": lambda x, i: jax.random.uniform(jax.random.key(i[0], impl="rbg"), (9, 9)),
    "attention": lambda x, i: jax.nn.gelu(jax.nn.softmax(x @ x.T), approximate=False) @ jax.nn.one_hot(i, 8),
    "small dot": lambda x, i: jnp.dot(i.astype(np.int8), i.astype(np.int8), preferred_element_type=np.int32),
    "native fp8": lambda x, i: (x.astype(jnp.float8_e4m3), x.astype(jnp.float8_e5m2)),
    "pooling": lambda x, i: jax.grad(lambda x: lax.reduce_window(x, -np.inf, lax.max, (2, 2), (2, 2), "VALID").sum())(
        x
    ),
}


@pytest.mark.parametrize(("fn", "want"), FINDINGS)
def test_finding(fn, want):
    findings = check(fn, X, IDS)
    assert [finding.code for finding in findings] == want
    for finding in findings:
        assert (finding.file, finding.line) == (__file__, fn.__code__.co_firstlineno)
        assert finding.advice in str(finding)
    if want == [OOB]:
        assert check(guard(fn), X, IDS) == []


@pytest.mark.parametrize("name", FIT)
def test_no_false_alarm(name):
    assert check(FIT[name], X, IDS) == []


@pytest.mark.parametrize(("kind", "seed"), random.Random(1).sample(ACCESSES, 24))
def test_guarded_accesses_cannot_fault(kind, seed, set_x64):
    fn, *args = draw_program(kind, seed, set_x64)
    assert set(codes(guard(fn), *args)) <= set(codes(fn, *args)) - {OOB}


@pytest.mark.parametrize("name", [name for name in WORKLOADS if not name.startswith("collective/")])
def test_workloads_fault_only_for_their_dead_lanes(name):
    case = WORKLOADS[name](SmallDraw(1, scale=0.1))
    has_dead_lanes = any(x.dtype == np.int32 for x in jax.tree.leaves(case.args)) or "routing" in name
    assert (OOB in codes(case.fn, *case.args)) == has_dead_lanes
    assert OOB not in codes(guard(case.fn), *case.args)


def test_64_bits(set_x64):
    set_x64(True)
    wide = ShapeDtypeStruct((8,), np.int64)
    assert codes(lambda x: x.astype(np.float64) * 2 + 1, X) == ["NCC_ESPP004"]
    assert codes(lambda x: x, ShapeDtypeStruct((), np.float64)) == ["NCC_ESPP004"]
    assert "NCC_ESFH002" in codes(lambda i: i.astype(np.uint64) + np.uint64(2**40), IDS)
    for fn, arg in [(lambda i: i + 1, wide), (lambda i: i.astype(np.int64) ** 2, IDS)]:
        (finding,) = check(fn, arg)
        assert (finding.kind, finding.line) == ("inexact", fn.__code__.co_firstlineno)
        assert "top 32 bits" in finding.message
    assert check(lambda x, i: x[jnp.arange(8), i % 8] * 2.0, X, IDS) == []
    assert check(FIT["scan"], X, IDS) == []


def test_target_chooses_the_rules(monkeypatch):
    def sort(x):
        return lax.sort(x)

    assert codes(sort, IDS, target="inf2") == []
    assert codes(sort, IDS) == ["NCC_EVRF029"]
    monkeypatch.setenv("NEURON_PLATFORM_TARGET_OVERRIDE", "trn1")
    assert codes(sort, IDS) == []
    with pytest.raises(jax_glia.Error, match="gpu"):
        check(sort, IDS, target="gpu")


def test_the_line_is_that_of_the_innermost_function():
    @jax.jit
    def look_up(table, ids):
        return jnp.take(table, ids, axis=0)

    (finding,) = check(lambda state, *, ids: look_up(look_up(state["table"], ids), ids), {"table": X}, ids=IDS)
    assert finding.line == inspect.getsourcelines(look_up)[1] + 2
    assert "tensor<8x8xf32>" in finding.message
    assert "want 0 to 7" in finding.message


def test_symbolic_shapes():
    assert codes(jnp.sin, ShapeDtypeStruct(export.symbolic_shape("n"), np.float32)) == ["NCC_EMOD025"]


def test_memory_counts_donation_shards_and_intermediates():
    def gibibytes(n, **options):
        return ShapeDtypeStruct((n << 14, 1 << 14), np.float32, **options)

    split = NamedSharding(Mesh(devices(NEURON_RT_NUM_CORES="8"), "x"), P("x"))
    assert codes(jnp.sin, gibibytes(10), target="inf2") == ["NCC_EOOM001"]
    assert codes(jnp.sin, gibibytes(10), target="trn2") == []
    assert codes(jax.jit(jnp.sin, donate_argnums=0), gibibytes(10), target="inf2") == []
    assert codes(jnp.sin, gibibytes(60, sharding=split), target="inf2") == []
    assert codes(jnp.sin, gibibytes(70, sharding=split), target="inf2") == ["NCC_EOOM001"]

    def attend(q):
        return jax.nn.softmax(q @ q.T) @ q

    (finding,) = check(attend, ShapeDtypeStruct((100_000, 64), np.float32))
    assert (finding.kind, finding.line) == ("memory", attend.__code__.co_firstlineno + 1)
    assert "tensor<100000x100000xf32>" in finding.message
    assert check(lambda x: abs(x[:, None] - x).sum(), ShapeDtypeStruct((100_000,), np.float32)) == []


def test_integer_collectives_that_are_written_or_implied():
    mesh = Mesh(devices(NEURON_RT_NUM_CORES="8"), "x")
    ids = ShapeDtypeStruct((64,), np.int32, sharding=NamedSharding(mesh, P("x")))

    def on_shards(fn):
        return jax.shard_map(fn, mesh=mesh, in_specs=P("x"), out_specs=P("x"))

    assert codes(on_shards(lambda i: lax.psum(i, "x")), ids) == ["NCC_EVRF061"]
    assert codes(on_shards(lambda i: lax.psum_scatter(i, "x", tiled=True)), ids) == ["NCC_EVRF063"]
    assert codes(jnp.sum, ids) == ["NCC_EVRF061"]
    assert codes(on_shards(lambda i: lax.psum(i & 255, "x")), ids) == []
    assert codes(on_shards(lambda i: i[lax.axis_index("x")][None]), ids) == []
    assert codes(on_shards(lambda i: i[lax.axis_index("x") + 1][None]), ids) == [OOB]
