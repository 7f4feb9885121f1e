"""reduce_window, select_and_scatter and batch norm, against the CPU backend."""

import functools
import operator

import jax
import numpy as np
import pytest
from jax import lax

from harness import assert_same, check, run, run_stablehlo, tensor
from window_shapes import draw_window, places, small

COMBINERS = [(lax.add, 0), (lax.add, 7), (lax.mul, 3), (lax.max, 1), (lax.min, 99), (lambda a, b: a + b + a * b, 0)]


@pytest.mark.parametrize("seed", range(24))
def test_reduce_window_with_any_attributes(seed):
    rng = np.random.default_rng(seed)
    combiner, init = COMBINERS[seed % len(COMBINERS)]
    shape, *window = draw_window(rng, 1 + seed // len(COMBINERS))
    check(lambda x: lax.reduce_window(x, np.int32(init), combiner, *window), small(rng, shape, np.int32))


def test_negative_pad_feeds_padded_window():
    def crop(x):
        return lax.pad(x, 0.0, [(-2, -1, 0)])

    check(lambda x: lax.reduce_window(crop(x), 0.0, lax.add, (3,), (1,), [(2, 1)]), np.arange(1, 9, dtype=np.float32))


@pytest.mark.parametrize(("size", "padding"), [(3, (1, 1)), (37, (36, 0)), (37, (0, 36))])
def test_variadic_window_keeps_its_order(size, padding):
    def compose(f, g):
        return (f[0] * g[0], f[1] * g[0] + g[1])

    def fn(*maps):
        return lax.reduce_window(maps, (1, 0), compose, (size, 1), (1, 1), [padding, (0, 0)])

    rng = np.random.default_rng(2)
    scales, shifts = 2 * small(rng, (37, 3), np.int32) + 1, small(rng, (37, 3), np.int32)
    # The CPU backend reorders a long window, so a loop is the oracle.
    maps = list(zip(scales, shifts, strict=True))
    want = [functools.reduce(compose, maps[max(i, 0) : i + size]) for i in np.arange(37) - padding[0]]
    assert_same(run(fn, (scales, shifts), jax.devices()[0]), np.stack(want, 1))


@pytest.mark.parametrize("size", [3, 9])
def test_combiner_that_captures_a_value(size):
    x = tensor([9], "i32")
    text = f"""func.func @main(%x: {x}, %cap: tensor<i32>) -> {x} {{
      %zero = stablehlo.constant dense<0> : tensor<i32>
      %y = "stablehlo.reduce_window"(%x, %zero) ({{
      ^bb0(%a: tensor<i32>, %b: tensor<i32>):
        %sum = stablehlo.add %a, %b : tensor<i32>
        %capped = stablehlo.minimum %sum, %cap : tensor<i32>
        stablehlo.return %capped : tensor<i32>
      }}) {{window_dimensions = array<i64: {size}>, padding = dense<[[{size - 1}, 0]]> : tensor<1x2xi64>}}
        : ({x}, tensor<i32>) -> {x}
      return %y : {x}
    }}"""
    x = np.arange(9, dtype=np.int32)
    want = np.minimum(np.convolve(x, np.ones(size, np.int32))[:9], 17)
    assert_same(run_stablehlo(text, (x, np.int32(17)), jax.devices()[0]), [want])


@pytest.mark.parametrize(("combiner", "init"), [(lax.max, -np.inf), (lax.min, np.inf), (lax.add, 0.0)])
@pytest.mark.parametrize(
    ("size", "stride", "padding"), [(2, 2, "VALID"), (3, 3, "VALID"), (3, 2, "SAME"), (3, 1, "SAME")]
)
def test_pooling_gradients(combiner, init, size, stride, padding):
    def pool(x):
        return lax.reduce_window(x, init, combiner, (1, size, size, 1), (1, stride, stride, 1), padding)

    x = np.random.default_rng(3).permutation(1080).reshape(2, 9, 12, 5).astype(np.float32)
    check(lambda x: (jax.grad(lambda x: (pool(x) ** 2).sum())(x), jax.jvp(pool, (x,), (x[::-1],))), x)


@pytest.mark.parametrize("seed", range(12))
def test_select_and_scatter_with_any_regions(seed):
    rng = np.random.default_rng(seed)
    rank = seed % 3 + 1
    shape, taps, strides, *_ = draw_window(rng, rank)
    padding = [rng.integers(0, size, 2).tolist() for size in taps]
    source = list(map(places, shape, taps, strides, padding, [1] * rank, [1] * rank))
    direction = ["ge", "gt", "lt", "ne"][seed % 4]
    x, s = tensor(shape, "i32"), tensor(source, "i32")
    text = f"""func.func @main(%x: {x}, %source: {s}, %init: tensor<i32>) -> {x} {{
      %y = "stablehlo.select_and_scatter"(%x, %source, %init) ({{
      ^bb0(%a: tensor<i32>, %b: tensor<i32>):
        %p = stablehlo.compare {direction.upper()}, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %p : tensor<i1>
      }}, {{
      ^bb0(%old: tensor<i32>, %new: tensor<i32>):
        %r = stablehlo.subtract %new, %old : tensor<i32>
        stablehlo.return %r : tensor<i32>
      }}) {{window_dimensions = array<i64: {str(taps)[1:-1]}>, window_strides = array<i64: {str(strides)[1:-1]}>,
          padding = dense<{padding}> : tensor<{rank}x2xi64>}} : ({x}, {s}, tensor<i32>) -> {x}
      return %y : {x}
    }}"""
    operand, updates, want = small(rng, shape, np.int32), small(rng, source, np.int32), np.full(shape, 5, np.int32)

    # The CPU backend does not always break ties in row-major order, so a loop is the oracle.
    def prefer(held, other):
        return held if getattr(operator, direction)(operand[held], operand[other]) else other

    for place in np.ndindex(*source):
        window = np.array(list(np.ndindex(*taps))) + np.multiply(place, strides) - np.array(padding)[:, 0]
        chosen = functools.reduce(prefer, [tuple(at) for at in window if np.all((at >= 0) & (at < shape))])
        want[chosen] = updates[place] - want[chosen]
    assert_same(run_stablehlo(text, (operand, updates, np.int32(5)), jax.devices()[0]), [want])


@pytest.mark.parametrize("feature", range(3))
def test_batch_norm(feature):
    shape = (4, 5, 6)
    x, f = tensor(shape), tensor([shape[feature]])
    attributes = f"{{epsilon = 0.01 : f32, feature_index = {feature} : i64}}"
    results = f"{x}, {f}, {f}, {x}, {x}, {f}, {f}"
    text = f"""func.func @main(%x: {x}, %grad: {x}, %scale: {f}, %offset: {f}) -> ({results}) {{
      %t:3 = "stablehlo.batch_norm_training"(%x, %scale, %offset) {attributes} : ({x}, {f}, {f}) -> ({x}, {f}, {f})
      %i = "stablehlo.batch_norm_inference"(%grad, %scale, %offset, %t#1, %t#2) {attributes}
        : ({x}, {f}, {f}, {f}, {f}) -> {x}
      %g:3 = "stablehlo.batch_norm_grad"(%x, %scale, %t#1, %t#2, %grad) {attributes}
        : ({x}, {f}, {f}, {f}, {x}) -> ({x}, {f}, {f})
      return %t#0, %t#1, %t#2, %i, %g#0, %g#1, %g#2 : {results}
    }}"""
    rng = np.random.default_rng(feature)
    args = [rng.standard_normal(s, np.float32) for s in (shape, shape, shape[feature], shape[feature])]
    check(text, *args, tolerance=1e-5, runner=run_stablehlo)  # sums of 30 terms, in another order


def test_padding_does_not_count_the_initial_value_again_under_jvp():
    def pool(x):
        return lax.reduce_window(x, np.float32(1), lambda a, b: a + b, (3,), (1,), [(2, 2)], base_dilation=(2,))

    check(lambda x: jax.jvp(pool, (x,), (x,)), np.arange(5, dtype=np.float32))
