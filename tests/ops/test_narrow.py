"""Integers of 2 and 4 bits, floats of 4 and 8, and quantized types. The oracles are ml_dtypes and plain integers."""

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
from jax import lax

from harness import HOSTS, check, devices, glia, run, run_stablehlo

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

BYTE_FLOATS = ["e3m4", "e4m3", "e4m3fn", "e4m3fnuz", "e4m3b11fnuz", "e5m2", "e5m2fnuz", "e8m0fnu"]
FLOATS = [np.dtype(name) for name in ["float4_e2m1fn", *(f"float8_{name}" for name in BYTE_FLOATS)]]
INTEGERS = [np.dtype(name) for name in ("int2", "uint2", "int4", "uint4")]
E4M3, E8M0, INT4 = np.dtype("float8_e4m3fn"), np.dtype("float8_e8m0fnu"), np.dtype("int4")


@pytest.fixture(autouse=True)
def wide_types(set_x64):
    set_x64(True)


def width(dtype):
    return (ml_dtypes.iinfo if "int" in dtype.name else ml_dtypes.finfo)(dtype).bits


def every(dtype):
    return np.arange(1 << width(dtype), dtype=np.uint8).view(dtype)


def pairs(dtype):
    return np.repeat(every(dtype), len(every(dtype))), np.tile(every(dtype), len(every(dtype)))


def expect(program, args, want, runner=run):
    """Results must have the bits of those wanted, spare ones included, but any NaN will do for another."""
    for host in HOSTS:
        for i, (g, w) in enumerate(zip(runner(program, args, devices(GLIA_HOST=host)[0]), want, strict=True)):
            assert (g.shape, g.dtype) == (w.shape, w.dtype)
            bits, nan = f"u{g.itemsize}", np.isnan(g.astype(float)) & np.isnan(w.astype(float))
            np.testing.assert_array_equal(g.view(bits)[~nan], w.view(bits)[~nan], f"result {i} on {host}")


def around_ties(values, source):
    """Ascending values, and three rows of the numbers of type source just below, at and just above their midpoints."""
    ties = ((values[:-1] + values[1:]) / 2).astype(source)
    return np.stack([np.nextafter(ties, source(0)), ties, np.nextafter(ties, source(np.inf))])


def positive(dtype):
    values = np.unique(np.abs(every(dtype).astype(float)))
    return values[np.isfinite(values)]


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_float_conversions(dtype):
    values = positive(dtype)
    beyond = [2 * values[-1] - values[-2], 2 * values[-1], 3e38, np.inf]
    singles = np.concatenate([around_ties(np.append(values, beyond), np.float32).ravel(), values, [0, 1e-44]])
    singles = np.concatenate([singles, -singles, [np.nan]]).astype(np.float32)
    halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
    sources = [singles, halves[~np.isnan(halves)], np.arange(-70000, 70000, dtype=np.int32), np.array([False, True])]
    targets = [np.float32, np.float64, jnp.bfloat16, bool]
    # ml_dtypes rounds an f64 twice, so here the neighbours of each tie are the reference.
    doubles = around_ties(values, np.float64)[::2]
    want = [x.astype(np.float32).astype(dtype) for x in sources] + [np.stack([values[:-1], values[1:]]).astype(dtype)]
    want += [every(dtype).astype(float).astype(t) for t in targets]

    def convert(sources, x):
        return [source.astype(dtype) for source in sources], [x.astype(t) for t in targets]

    expect(convert, ([*sources, doubles], every(dtype)), want)


@pytest.mark.parametrize("source", [np.int32, np.uint32, np.int64, np.uint64])
def test_integers_round_once(source):
    exponents = range(1, np.iinfo(source).max.bit_length() - 1)
    x = np.array([[(3 << e) - 1, 3 << e] for e in exponents], source)
    want = np.array([[2.0 ** (e + 1), 2.0 ** (e + 2)] for e in exponents]).astype(E8M0)
    expect(lambda x: x.astype(E8M0), (x,), [want])


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_float_arithmetic(dtype):
    x, y = pairs(dtype)
    a, b = x.astype(np.float32), y.astype(np.float32)
    wide = [a + b, a - b, a * b, a / b, -a, np.abs(a), np.floor(a), np.sqrt(a), np.exp(a)]
    want = [np.where(np.isnan(r), np.nan, r).astype(dtype) for r in wide]

    def compute(x, y):
        results = [x + y, x - y, x * y, x / y, -x, lax.abs(x), lax.floor(x), lax.sqrt(x), lax.exp(x)]
        return results, x < y, x == y, lax.is_finite(x)

    expect(compute, (x, y), [*want, a < b, a == b, np.isfinite(a)])


def integer_ops(bits):
    """Each op on Python's integers, before wrapping."""

    def unsigned(x):
        return x % (1 << bits)

    def signed(x):
        return unsigned(x + (1 << bits - 1)) - (1 << bits - 1)

    return {
        "add": lambda x, y: x + y,
        "subtract": lambda x, y: x - y,
        "multiply": lambda x, y: x * y,
        "divide": lambda x, y: int(x / y) if y else -1,
        "remainder": lambda x, y: x - int(x / y) * y if y else x,
        "power": lambda x, y: x ** abs(y) if y >= 0 or abs(x) == 1 else 0,
        "maximum": max,
        "minimum": min,
        "xor": lambda x, y: x ^ y,
        "shift_left": lambda x, y: x << unsigned(y),
        "shift_right_logical": lambda x, y: unsigned(x) >> unsigned(y),
        "shift_right_arithmetic": lambda x, y: signed(x) >> unsigned(y),
        "negate": lambda x: -x,
        "not": lambda x: ~x,
        "popcnt": lambda x: unsigned(x).bit_count(),
        "count_leading_zeros": lambda x: bits - unsigned(x).bit_length(),
    }


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
def test_integer_arithmetic_ignores_spare_bits(dtype):
    bits, (x, y) = width(dtype), pairs(dtype)
    tensor = f"tensor<{len(x)}x{dtype.name.replace('nt', '')}>"
    ops, lines, want = integer_ops(bits), [], []
    for name, op in ops.items():
        arity = 2 if op in (min, max) else op.__code__.co_argcount
        lines.append(f"%{name} = stablehlo.{name} {', '.join(['%x', '%y'][:arity])} : {tensor}")
        results = [op(*pair[:arity]) % (1 << bits) for pair in zip(x.tolist(), y.tolist(), strict=True)]
        want.append(np.array(results, np.uint8).view(dtype))
    types = ", ".join([tensor] * len(ops))
    lines.append(f"return {', '.join(f'%{name}' for name in ops)} : {types}")
    text = f"func.func @main(%x: {tensor}, %y: {tensor}) -> ({types}) {{ {' '.join(lines)} }}"
    dirty = [(v.view(np.uint8) | junk).view(dtype) for v, junk in ((x, 0xF0), (y, 0x50))]
    expect(text, dirty, want, run_stablehlo)


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
def test_integer_conversions(dtype):
    info = ml_dtypes.iinfo(dtype)
    floats = np.append(np.arange(-20, 20, 0.25), [np.nan, np.inf, -np.inf, 3e9]).astype(np.float32)
    longs = np.arange(-40, 40) + (1 << 40)
    targets = [np.int8, np.uint64, np.float16, bool, *INTEGERS]
    want = [np.clip(np.nan_to_num(floats), info.min, info.max).astype(int).astype(dtype), longs.astype(dtype)]
    want += [np.arange(40).astype(dtype), *(every(dtype).astype(int).astype(t) for t in targets)]

    def convert(floats, longs, x):
        return floats.astype(dtype), longs.astype(dtype), lax.iota(dtype, 40), [x.astype(t) for t in targets]

    expect(convert, (floats, longs, every(dtype)), want)


def test_moving_data_keeps_every_bit():
    x = every(np.dtype("float8_e5m2")).reshape(16, 16)

    def move(x, rows):
        x = jnp.concatenate([x.T[::-1], lax.pad(x, x[0, 3], [(1, 0, 1), (0, 0, 0)])])
        x = lax.fori_loop(0, 3, lambda i, x: x.at[i].set(x[-i]), x)
        return lax.cond(rows[0] > 0, lambda: x[rows], lambda: x[:3]), x[:0]

    rows = np.array([15, 1, 47])
    got, want = run(move, (x, rows), devices()[0]), run(move, (x.view(np.uint8), rows), jax.devices("cpu")[0])
    assert [g.tobytes() for g in got] == [w.tobytes() for w in want]


@pytest.mark.parametrize("dtype", [INT4, E4M3], ids=str)
def test_combiners_and_dots(dtype):
    x = np.random.default_rng(0).integers(-2, 3, (6, 8))
    rows = np.array([1, 9, 1, 4])

    def combine(x, rows):
        def reduce(op, init):
            return lax.reduce(x, np.array(init).astype(x.dtype), op, (1,))

        dot = lax.dot(x, x.T[:, :2], preferred_element_type=x.dtype)
        filled = x.at[rows].get(mode="fill", fill_value=3)
        return reduce(lax.add, 0), reduce(lax.max, -8), lax.cummax(x, 1), x.at[rows].add(x[:4]), dot, filled

    want = run(combine, (x, rows), jax.devices("cpu")[0])
    expect(combine, (x.astype(dtype), rows), [w.astype(dtype) for w in want])


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
@pytest.mark.parametrize("size", [3, 290])
def test_narrow_indices(dtype, size):
    table, indices = np.arange(1, size + 1, dtype=np.float32), every(dtype)[:, None]
    i, t = f"tensor<{len(indices)}x1x{dtype.name.replace('nt', '')}>", f"tensor<{size}xf32>"
    out = f"tensor<{len(indices)}xf32>"
    text = f"""func.func @main(%t: {t}, %i: {i}) -> ({out}, {t}) {{
      %g = "stablehlo.gather"(%t, %i) {{slice_sizes = array<i64: 1>, dimension_numbers = #stablehlo.gather<
        collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}} : ({t}, {i}) -> {out}
      %s = "stablehlo.scatter"(%t, %i, %g) ({{ ^bb(%a: tensor<f32>, %b: tensor<f32>):
        %c = stablehlo.add %a, %b : tensor<f32>
        stablehlo.return %c : tensor<f32> }}) {{scatter_dimension_numbers = #stablehlo.scatter<
        inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}}
        : ({t}, {i}, {out}) -> {t}
      return %g, %s : {out}, {t} }}"""
    rows = indices.astype(int).ravel()
    want = [table[np.clip(rows, 0, size - 1)], np.where(np.isin(np.arange(size), rows), 2 * table, table)]
    expect(text, (table, indices), want, run_stablehlo)


@pytest.mark.parametrize("dtype", [INT4, FLOATS[0], E4M3], ids=str)
def test_bitcasts_pack(dtype):
    def there_and_back(x):
        narrow = lax.bitcast_convert_type(x, dtype)
        return narrow.astype(np.float32), lax.bitcast_convert_type(narrow[::-1], x.dtype)

    check(there_and_back, np.random.default_rng(0).integers(0, 1 << 32, (5, 3), np.uint32) & 0xBFBFBFBF)


def test_quantized_parameters_and_results_are_their_storage(tmp_path):
    x, y = "tensor<256x!quant.uniform<i8:f32, 0.5:-3>>", "tensor<256x!quant.uniform<u4:f32, 4.0:8>>"
    text = f"""func.func @main(%x: {x}) -> {y} {{
      %y = stablehlo.uniform_quantize %x : ({x}) -> {y}
      return %y : {y} }}"""
    stored = np.arange(-128, 128, dtype=np.int8)
    (tmp_path / "main.mlir").write_text(text)
    np.save(tmp_path / "x.npy", stored)
    done = glia("run", tmp_path / "main.mlir", tmp_path / "x.npy", "--output", tmp_path)
    assert done.returncode == 0, done.stderr
    want = np.clip(np.rint((stored + 3.0) * 0.5 / 4 + 8), 0, 15)
    np.testing.assert_array_equal(np.load(tmp_path / "result0.npy").view(np.uint8), want)
    with pytest.raises(jax.errors.JaxRuntimeError, match="JAX has no quantized arrays"):
        run_stablehlo(text, (stored,), devices()[0])
