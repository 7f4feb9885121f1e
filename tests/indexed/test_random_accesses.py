"""Seeded random gathers, scatters and dynamic slices equal the CPU backend's, exactly, and so do their guarded forms.

A test's id holds its seed, and a failure shows what was drawn.
"""

import pytest

from access_programs import ACCESSES, draw_program
from accesses import widened
from guarding import is_chosen
from harness import check, check_guard


@pytest.mark.parametrize(("kind", "seed"), ACCESSES)
@pytest.mark.sweep
def test_access(kind, seed, set_x64, pytestconfig):
    fn, operand, indices, *rest = draw_program(kind, seed, set_x64)
    print(fn, f"operand {operand.dtype}{operand.shape}", f"indices {indices.dtype}{indices.shape}", sep="\n")
    oracle_args = operand, widened(indices), *rest
    check(fn, operand, indices, *rest, oracle_args=oracle_args)
    if is_chosen(pytestconfig, seed):
        check_guard(fn, operand, indices, *rest, oracle_args=oracle_args)
