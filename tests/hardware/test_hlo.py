"""What neuronx-cc refuses is rewritten exactly or refused: XLA runs the emitted HLO, and it equals the original."""

import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh
from jax.sharding import PartitionSpec as P
from workloads import WORKLOADS, Draw

from accesses import draw_values
from emitted import Refused, check, lower, planner
from meshes import mesh_of, place

RNG = np.random.default_rng(0)
# Ties, both zeros, infinities and a NaN.
LOGITS = RNG.integers(-9, 9, (3, 45)).astype(np.float32)
LOGITS[0, :4], LOGITS[1, 7] = [-0.0, 0.0, np.inf, -np.inf], np.nan
IDS = np.int32([3, 2**31 - 1, 3, -1, 44, 45, 0, 3, -46])
WORDS = draw_values(RNG, (3, 300), np.dtype(np.int32))


def text_of(fn, *args):
    return planner().compile(lower(fn, args)[0].as_text(debug_info=True)).text


def nucleus(x):
    ordered = -jnp.sort(-jnp.nan_to_num(x, posinf=9, neginf=-9))
    return jnp.take_along_axis(ordered, (jnp.cumsum(ordered, 1) < 40).sum(1, keepdims=True), 1)


PROGRAMS = {
    "argmax": (lambda x: (x.argmax(1), x.argmin(0), x.argmax(), x[:, :20].argmax(1)), LOGITS),
    "top k": (lambda x, i: (lax.top_k(x, 5), lax.top_k(i, 3), lax.top_k(x.astype(jnp.bfloat16), 1)), LOGITS, WORDS),
    "sort": (lambda x: (jnp.sort(x), jnp.argsort(x, 0, descending=True)), LOGITS),
    "sort by two keys": (lambda x, i: lax.sort((i[:, :45] & 1, x, i[:, :45]), num_keys=2), LOGITS, WORDS),
    "nucleus": (nucleus, LOGITS),
    "categorical": (
        lambda seed, x: jax.random.categorical(jax.random.key(seed), x[2], shape=(9,)),
        np.int32(1),
        LOGITS,
    ),
    "cache update": (jax.vmap(lambda i: lax.dynamic_update_slice(LOGITS, -LOGITS[:2, :7], (i, i))), IDS),
    "row update": (lambda x, i: [lax.dynamic_update_index_in_dim(x, x[:, 9], k, 1) for k in i], LOGITS, IDS),
    "switch": (
        lambda x, i: [lax.switch(k, [jnp.abs, jnp.negative, lambda x: x[i % 3][:3]], x) for k in i],
        LOGITS,
        IDS,
    ),
    "integer dot": (lambda i: (i @ i.T, i.astype(np.uint8) @ i.astype(np.uint8).T, (i > 0) @ (i < 0).T), WORDS),
    "int8 dot": (lambda i: jnp.dot(i, i.T, preferred_element_type=np.int32), np.full((2, 5000), -127, np.int8)),
    "integer convolution": (lambda i: lax.conv(i[None], i[None, :, :4], (2,), "SAME"), WORDS),
    "integer scatter": (
        lambda w, i: [getattr(w[0, :45].at[i], how)(w[1, :9]) for how in ("add", "multiply", "min", "max", "set")],
        *(WORDS, IDS),
    ),
    "running sums": (lambda i: (jnp.cumsum(i, 1), lax.cummax(i, 1, reverse=True), jnp.bitwise_xor.reduce(i)), WORDS),
    "narrow shifts": (lambda i: [i.astype(t) >> (i[::-1] & 31).astype(t) for t in (np.int8, np.int16)], WORDS),
    "foreign types": (lambda x, i: (x.astype(jnp.float8_e4m3fn) * 2, i.astype(jnp.int4) + 1), LOGITS, WORDS),
    "rbg": (lambda seed: jax.random.bits(jax.random.key(seed, impl="rbg"), (7,)), np.int32(1)),
    "pooling": (jax.grad(lambda x: lax.reduce_window(x, -np.inf, lax.max, (2, 2), (2, 2), "SAME").sum()), LOGITS[::2]),
    "empty and repeated results": (lambda x: (x[:0], x, x, jnp.ones(3)), LOGITS),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_program(name):
    assert len(check(*PROGRAMS[name]).modules) == 1


@pytest.mark.parametrize("dtype", [np.int64, np.uint64])
def test_64_bit_integers(dtype, set_x64):
    def fn(x, y):
        n = y % 70
        arithmetic = x + y, x - y, x * y, lax.div(x, y), lax.rem(x, y), -x, abs(x), lax.max(x, y), x < y, x >= y
        bits = x << n, lax.shift_right_logical(x, n), lax.shift_right_arithmetic(x, n), lax.clz(x), x.view(np.uint8)
        floats = x.astype(np.float32), x.astype(np.float32).astype(dtype), lax.population_count(x)
        return arithmetic, bits, floats, x.sum(), x.argmax(), x @ y, jnp.sort(x[:20]), x[:9].at[y].add(x)

    set_x64(True)
    edges = [0, 1, 3, 2**31, 2**32 - 1, 2**32, 2**32 + 3, 2**53 + 2**29 + 1, 2**63 - 1, 2**63, 2**64 - 2, 2**64 - 1]
    values = np.concatenate([np.uint64(edges), draw_values(RNG, 4, np.dtype(np.uint64))]).astype(dtype)
    check(fn, np.repeat(values, len(values)), np.tile(values, len(values)))


def test_complex_numbers():
    def fn(z, i):
        return z * z / (z + 9), abs(z), jnp.exp(z), z @ z.T, z.at[:, i].add(z[:, :9]), jnp.fft.fft(z), jnp.sort(z)

    check(fn, (RNG.normal(size=(3, 12)) + 1j * RNG.normal(size=(3, 12))).astype(np.complex64), IDS, tolerance=1e-5)


def generate(table, tokens, length):
    """Greedy decoding, until token 0 or the end of the buffer."""

    def step(state):
        tokens, n = state
        return tokens.at[n].set(table[tokens[n - 1]].argmax()), n + 1

    return lax.while_loop(lambda s: (s[1] < len(tokens)) & (s[0][s[1] - 1] != 0), step, (tokens, length))


@pytest.mark.parametrize("length", [1, 5, 12])
def test_a_loop_that_depends_on_data_is_driven_by_the_host(length):
    table = np.roll(np.eye(40, dtype=np.float32), -1, 1)
    program = check(generate, table, np.arange(8, 20, dtype=np.int32), np.int32(length), donate_argnums=1)
    assert " while(" not in program.text


@pytest.mark.parametrize("n", [1, 6, 7])
def test_host_loops_inside_loops_and_branches(n):
    def collatz(n):
        return lax.while_loop(
            lambda s: s[0] != 1, lambda s: (jnp.where(s[0] & 1, 3 * s[0] + 1, s[0] // 2), s[1] + 1), (n, 0)
        )

    def fn(n, x):
        def step(carry, k):  # the branch that is not taken would never end
            return carry[::-1], lax.cond(k > 0, lambda: collatz(k)[1], lambda: k) + carry[0]

        return lax.scan(step, (x[0], x[1]), n - jnp.arange(3)), x * 2

    check(fn, np.int32(n), WORDS)


def test_a_counted_loop_stays_on_the_device_and_donation_is_an_alias():
    program = check(lambda x, y: lax.fori_loop(0, 3, lambda k, x: x + y[k], x), WORDS, WORDS + 1, donate_argnums=0)
    assert len(program.modules) == 1
    for part in " while(", "input_output_alias={ {}: (0,", 'neff_input_names="output0.must_alias_input"':
        assert part in program.text


COLLECTIVES = {
    "sum": lambda x: lax.psum(x, "y"),
    "greatest": lambda x: lax.pmax(x, ("x", "y")),
    "sum and scatter": lambda x: lax.psum_scatter(x, "x", scatter_dimension=1, tiled=True),
    "gather": lambda x: lax.all_gather(x, "y", axis=1, tiled=True),
    "all to all": lambda x: lax.all_to_all(x, "y", 1, 0, tiled=True),
    "permute": lambda x: lax.ppermute(x, "y", [(0, 2), (1, 0)]) + lax.axis_index("x").astype(x.dtype),
    "in a host loop": lambda x: lax.while_loop(lambda x: lax.pmax(x.max(), ("x", "y")) > 9, lambda x: x // 256, x),
}


@pytest.mark.parametrize("dtype", [np.float32, np.int32, np.int64])
def test_collectives(dtype, set_x64):
    def on(mesh):
        def body(x):
            return [collective(x) for collective in COLLECTIVES.values()]

        return jax.shard_map(body, mesh=mesh, in_specs=P("x", "y"), out_specs=P("x", "y"), check_vma=False)

    set_x64(dtype == np.int64)
    x = WORDS[:2, :54] >> 12 if dtype == np.float32 else draw_values(RNG, (2, 54), np.dtype(dtype))
    mesh, host = mesh_of(2, 3), Mesh(np.reshape(jax.devices("cpu")[:6], (2, 3)), ("x", "y"))
    check(on(mesh), *place(mesh, [x.astype(dtype)], [P("x", "y")]), oracle=on(host))


@pytest.mark.parametrize("specs", [(P("x"), P()), (P(None, "x"), P("x")), (P("x", "y"), P("y"))], ids=str)
def test_sharded_program(specs):
    def fn(table, ids):
        rows = jnp.take(table, ids, axis=0, mode="fill", fill_value=0)
        return (rows @ table.T).argmax(1), table.at[ids].add(rows, mode="drop"), lax.top_k(table, 2), table.sum()

    check(fn, *place(mesh_of(2, 2), (WORDS[:, :120].reshape(-1, 6), IDS[:8]), specs))


def jitted_workload(name, draw):
    case = WORKLOADS[name](draw)
    mesh = mesh_of(case.devices)
    return case, case.jitted(mesh), place(mesh, case.args, case.specs) if case.specs else case.args


class TinyDraw(Draw):
    def size(self, n):
        return n if n in (256, 512) else super().size(min(n, 40 + n // 1000))  # a model's width stays a multiple of 64


@pytest.mark.parametrize("name", WORKLOADS)
def test_workload(name, request):
    case, fn, args = jitted_workload(name, TinyDraw(1, scale=0.7))
    if request.config.getoption("--all-hlo"):
        oracle = case.jitted(Mesh(jax.devices("cpu")[: case.devices], "x"))
        check(fn, *args, oracle=oracle, tolerance=case.tolerance)
    else:
        assert text_of(fn, *args)


def test_calls_of_aws_kernels_pass_through():
    program = planner().compile("""
    func.func @main(%x: tensor<4x9xf32>) -> (tensor<4x2xf32>, tensor<4x2xui32>) {
      %0:2 = stablehlo.custom_call @AwsNeuronTopK(%x) {backend_config = "2", mhlo.frontend_attributes = {k = "v"}}
        : (tensor<4x9xf32>) -> (tensor<4x2xf32>, tensor<4x2xui32>)
      return %0#0, %0#1 : tensor<4x2xf32>, tensor<4x2xui32>
    }""")
    (call,) = re.findall(r".* custom-call\(.*", program.text)
    for part in "(f32[4,2]{1,0}, u32[4,2]{1,0})", 'target="AwsNeuronTopK"', '{k="v"}', 'backend_config="2"':
        assert part in call


@pytest.mark.parametrize(
    ("fn", "message"),
    [
        (lambda x: (x.astype(np.float64) / 3).astype(np.float32), r"64-bit floats \(NCC_ESPP004\)"),
        (lambda x: jax.ffi.ffi_call("mine", x)(x), r"@mine .*\(NCC_EHCA005\)"),
    ],
)
def test_what_has_no_exact_form_is_refused_at_its_line(fn, message, set_x64):
    set_x64(True)
    with pytest.raises(Refused, match=rf"test_hlo.py:{fn.__code__.co_firstlineno}:.*{message}"):
        text_of(fn, LOGITS)
