"""Gathers and scatters that StableHLO allows and JAX never writes."""

import numpy as np
import pytest

from accesses import draw_starts, draw_values
from guarding import check_guard_text
from harness import check, run_stablehlo

ROWS = """scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>"""

# The guard pass pads the table for many lanes, and loops over few.
SEEDS_AND_LANES = pytest.mark.parametrize(("seed", "lanes"), [(0, 200), (1, 200), (2, 200), (3, 16), (4, 16)])

COMBINERS = {
    "keeps the old value": "stablehlo.return %old : tensor<i32>",
    "ignores both values": """
        %r = stablehlo.constant dense<42> : tensor<i32>
        stablehlo.return %r : tensor<i32>""",
    "subtracts the old value": """
        %r = stablehlo.subtract %new, %old : tensor<i32>
        stablehlo.return %r : tensor<i32>""",
    "depends on order": """
        %c = stablehlo.constant dense<31> : tensor<i32>
        %scaled = stablehlo.multiply %old, %c : tensor<i32>
        %r = stablehlo.xor %scaled, %new : tensor<i32>
        stablehlo.return %r : tensor<i32>""",
    "keeps the greater magnitude": """
        %a = stablehlo.abs %old : tensor<i32>
        %b = stablehlo.abs %new : tensor<i32>
        %greater = stablehlo.compare GT, %b, %a : (tensor<i32>, tensor<i32>) -> tensor<i1>
        %r = stablehlo.select %greater, %new, %old : tensor<i1>, tensor<i32>
        stablehlo.return %r : tensor<i32>""",
}


def check_text(text, *args):
    check(text, *args, runner=run_stablehlo)
    check_guard_text(text, *args)


def arguments(seed, *specs):
    """Random arrays; a bare shape stands for hostile indices into an axis of 9."""
    rng = np.random.default_rng(seed)
    return [
        draw_values(rng, spec[0], np.dtype(spec[1])) if isinstance(spec, list) else draw_starts(rng, spec, 9, 1, "i4")
        for spec in specs
    ]


@SEEDS_AND_LANES
@pytest.mark.parametrize("combiner", COMBINERS)
def test_custom_combiner(combiner, seed, lanes):
    text = f"""
    func.func @main(%x: tensor<9x5xi32>, %i: tensor<{lanes}x1xi32>, %u: tensor<{lanes}x5xi32>) -> tensor<9x5xi32> {{
      %0 = "stablehlo.scatter"(%x, %i, %u) <{{{ROWS}}}> ({{
      ^bb0(%old: tensor<i32>, %new: tensor<i32>):
        {COMBINERS[combiner]}
      }}) : (tensor<9x5xi32>, tensor<{lanes}x1xi32>, tensor<{lanes}x5xi32>) -> tensor<9x5xi32>
      return %0 : tensor<9x5xi32>
    }}"""
    check_text(text, *arguments(seed, [(9, 5), "i4"], (lanes, 1), [(lanes, 5), "i4"]))


@SEEDS_AND_LANES
def test_scatter_of_two_operands_that_keeps_the_best_and_its_tag(seed, lanes):
    text = f"""
    func.func @main(%best: tensor<9x5xf32>, %tags: tensor<9x5xui8>, %i: tensor<{lanes}x1xi32>,
                    %scores: tensor<{lanes}x5xf32>, %names: tensor<{lanes}x5xui8>)
        -> (tensor<9x5xf32>, tensor<9x5xui8>) {{
      %0:2 = "stablehlo.scatter"(%best, %tags, %i, %scores, %names) <{{{ROWS}}}> ({{
      ^bb0(%old: tensor<f32>, %tag: tensor<ui8>, %new: tensor<f32>, %name: tensor<ui8>):
        %better = stablehlo.compare GT, %new, %old : (tensor<f32>, tensor<f32>) -> tensor<i1>
        %a = stablehlo.select %better, %new, %old : tensor<i1>, tensor<f32>
        %b = stablehlo.select %better, %name, %tag : tensor<i1>, tensor<ui8>
        stablehlo.return %a, %b : tensor<f32>, tensor<ui8>
      }}) : (tensor<9x5xf32>, tensor<9x5xui8>, tensor<{lanes}x1xi32>, tensor<{lanes}x5xf32>, tensor<{lanes}x5xui8>)
         -> (tensor<9x5xf32>, tensor<9x5xui8>)
      return %0#0, %0#1 : tensor<9x5xf32>, tensor<9x5xui8>
    }}"""
    specs = [(9, 5), "f4"], [(9, 5), "u1"], (lanes, 1), [(lanes, 5), "f4"], [(lanes, 5), "u1"]
    check_text(text, *arguments(seed, *specs))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("shape", "indexed", "index_vector_dim"), [((2, 6, 7), [1, 0], 0), ((6, 2, 7), [0, 1], 1), ((6, 7), [1], 2)]
)
def test_index_vector_in_any_dimension(shape, indexed, index_vector_dim, seed):
    indices = f"tensor<{'x'.join(map(str, shape))}xi32>"
    text = f"""
    func.func @main(%x: tensor<9x9xi32>, %i: {indices}) -> (tensor<6x3x7xi32>, tensor<9x9xi32>) {{
      %0 = "stablehlo.gather"(%x, %i) <{{slice_sizes = array<i64: 3, 1>,
        dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [1],
          start_index_map = {indexed}, index_vector_dim = {index_vector_dim}>}}>
        : (tensor<9x9xi32>, {indices}) -> tensor<6x3x7xi32>
      %1 = "stablehlo.scatter"(%x, %i, %0) <{{
        scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [1],
          scatter_dims_to_operand_dims = {indexed}, index_vector_dim = {index_vector_dim}>}}> ({{
      ^bb0(%old: tensor<i32>, %new: tensor<i32>):
        {COMBINERS["depends on order"]}
      }}) : (tensor<9x9xi32>, {indices}, tensor<6x3x7xi32>) -> tensor<9x9xi32>
      return %0, %1 : tensor<6x3x7xi32>, tensor<9x9xi32>
    }}"""
    check_text(text, *arguments(seed, [(9, 9), "i4"], shape))
