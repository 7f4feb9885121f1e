"""Convolutions with every attribute and type, against the CPU backend."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import VALUE_TYPES, check, run_stablehlo, tensor
from window_shapes import draw_window, places, small


@pytest.mark.parametrize("seed", range(40))
def test_convolution_with_any_attributes(seed):
    rng = np.random.default_rng(seed)
    rank = seed % 4
    window = sizes, taps, strides, padding, lhs_dilation, rhs_dilation = draw_window(rng, rank)
    batch, inputs, outputs, groups = rng.integers(1, 4, 4)
    batch_groups, feature_groups = rng.permutation([1, groups])

    def layout(names, shape):
        order = rng.permutation(rank + 2)
        return "[" + ", ".join(np.array([*names, *range(rank)], str)[order]) + "]", np.array(shape)[order]

    x_dims, x = layout("bf", [batch * batch_groups, inputs * feature_groups, *sizes])
    k_dims, k = layout("io", [inputs, outputs * groups, *taps])
    y_dims, y = layout("bf", [batch, outputs * groups, *map(places, *window)])
    attributes = f"""stride = {strides}, pad = {padding}, lhs_dilate = {lhs_dilation}, rhs_dilate = {rhs_dilation},
        reverse = [{", ".join(rng.choice(["true", "false"], rank))}]"""
    text = f"""func.func @main(%x: {tensor(x)}, %k: {tensor(k)}) -> {tensor(y)} {{
      %y = stablehlo.convolution(%x, %k) dim_numbers = {x_dims}x{k_dims}->{y_dims},
        window = {{{attributes * (rank > 0)}}}
        {{batch_group_count = {batch_groups} : i64, feature_group_count = {feature_groups} : i64}}
        : ({tensor(x)}, {tensor(k)}) -> {tensor(y)}
      return %y : {tensor(y)}
    }}"""
    check(text, small(rng, x), small(rng, k), runner=run_stablehlo)


@pytest.mark.parametrize("groups", [1, 4])
@pytest.mark.parametrize(
    ("dtype", "result"),
    [*((t, t) for t in [*VALUE_TYPES, np.complex64]), (np.int8, np.int32), (jnp.bfloat16, np.float32)],
)
def test_convolution_of_any_type(dtype, result, groups, set_x64):
    set_x64(True)
    rng = np.random.default_rng(0)

    def fn(x, k):
        return lax.conv_general_dilated(x, k, (1,), "SAME", feature_group_count=groups, preferred_element_type=result)

    check(fn, small(rng, (2, 4, 9), dtype), small(rng, (4, 4 // groups, 3), dtype))


@pytest.mark.parametrize(("x", "k"), [((1, 0, 5), (2, 0, 3)), ((1, 2, 0), (2, 2, 3)), ((0, 2, 5), (2, 2, 3))])
def test_convolution_of_nothing(x, k):
    def fn(x, k):
        return lax.conv_general_dilated(x, k, (1,), [(2, 2)])

    check(fn, np.ones(x, np.float32), np.ones(k, np.float32))


@pytest.mark.parametrize("seed", range(12))
def test_transposed_convolution(seed):
    rng = np.random.default_rng(seed)
    sizes, taps, _, padding, *_ = draw_window(rng, 2)
    dilation = rng.integers(2, 6, 2).tolist()

    def fn(x, k):
        return lax.conv_general_dilated(x, k, (1, 1), padding, dilation)

    check(fn, small(rng, (2, 3, *sizes)), small(rng, (1 + seed % 2, 3, 2 * taps[0], taps[1])))


@pytest.mark.parametrize("groups", [1, 2, 8])
@pytest.mark.parametrize("stride", [1, 2])
def test_convolution_gradients(stride, groups):
    rng = np.random.default_rng(1)

    def conv(x, k):
        return lax.conv_general_dilated(
            x, k, (stride, stride), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"), feature_group_count=groups
        )

    fn = jax.grad(lambda x, k: (conv(x, k) ** 2).sum(), (0, 1))
    check(fn, small(rng, (2, 11, 20, 8)), small(rng, (3, 3, 8 // groups, 8)))
