"""Sorts whose comparator is not the order of a key."""

import jax
import numpy as np
import pytest

from harness import assert_same, check, devices, run_stablehlo, tensor

COMPARE = "stablehlo.compare {}, {}, {} : (tensor<f32>, tensor<f32>) -> tensor<i1>"
BY_DIFFERENCE = f"""
    %difference = stablehlo.subtract %a, %b : tensor<f32>
    %p = {COMPARE.format("LT", "%difference", "%zero")}"""


def sort(shape, dimension, comparator):
    """A program that sorts keys and takes a payload along."""
    keys, payload = (tensor(shape, element) for element in ("f32", "i32"))
    return f"""func.func @main(%keys: {keys}, %payload: {payload}) -> ({keys}, {payload}) {{
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %sorted:2 = "stablehlo.sort"(%keys, %payload) ({{
      ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
        {comparator}
        stablehlo.return %p : tensor<i1>
      }}) {{dimension = {dimension} : i64, is_stable = true}} : ({keys}, {payload}) -> ({keys}, {payload})
      return %sorted#0, %sorted#1 : {keys}, {payload}
    }}"""


def draw(shape):
    keys = np.random.default_rng(0).integers(0, 20, shape).astype(np.float32)
    return keys, np.arange(keys.size, dtype=np.int32).reshape(shape)


@pytest.mark.parametrize(
    ("shape", "dimension"),
    [((0,), 0), ((1,), 0), ((2,), 0), ((64,), 0), ((5001,), 0), ((33, 7), 0), ((33, 7), -1), ((3, 130, 5), 1)],
)
def test_stable(shape, dimension):
    check(sort(shape, dimension, BY_DIFFERENCE), *draw(shape), runner=run_stablehlo)


def test_comparator_that_is_not_elementwise():
    comparator = f"""
        %negated = stablehlo.negate %b : tensor<f32>
        %first = stablehlo.reshape %a : (tensor<f32>) -> tensor<1xf32>
        %second = stablehlo.reshape %negated : (tensor<f32>) -> tensor<1xf32>
        %both = stablehlo.concatenate %first, %second, dim = 0 : (tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
        %sum = stablehlo.reduce(%both init: %zero) applies stablehlo.add across dimensions = [0]
          : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
        %p = {COMPARE.format("LT", "%sum", "%zero")}"""
    keys, payload = draw((3, 21))
    order = np.argsort(keys, kind="stable")
    want = [np.take_along_axis(x, order, 1) for x in (keys, payload)]
    assert_same(run_stablehlo(sort((3, 21), 1, comparator), (keys, payload), jax.devices()[0]), want)


@pytest.mark.parametrize(("direction", "sign"), [("LE", 1), ("GE", -1)])
def test_equal_elements_keep_their_order_under_a_loose_comparator(direction, sign):
    keys, payload = draw((100,))
    program = sort((100,), 0, "%p = " + COMPARE.format(direction, "%a", "%b"))
    order = np.argsort(sign * keys, kind="stable")
    assert_same(run_stablehlo(program, (keys, payload), jax.devices()[0]), [keys[order], payload[order]])


@pytest.mark.parametrize("guards", ["on", "off"])
@pytest.mark.parametrize(
    "comparator",
    [
        BY_DIFFERENCE,
        "%p = stablehlo.constant dense<true> : tensor<i1>",
        "%p = " + COMPARE.format("NE", "%a", "%b"),
        "%wave = stablehlo.sine %a : tensor<f32>\n%p = " + COMPARE.format("GT", "%wave", "%b"),
    ],
)
def test_no_order_still_gives_a_permutation(comparator, guards):
    keys, payload = draw((301,))
    keys[::7] = np.nan
    moved, order = run_stablehlo(sort((301,), 0, comparator), (keys, payload), devices(GLIA_GUARDS=guards)[0])
    assert_same([moved, np.sort(order)], [keys[order], payload])
