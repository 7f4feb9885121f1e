"""Guarded modules equal their originals: scatters for each way to place dead lanes, and upstream's programs."""

import functools
import re
import zlib

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from accesses import Access, draw_values, pick
from guarding import check_guard_text, is_chosen
from harness import UPSTREAM, cpu, run_stablehlo
from jax_glia import _library

INDEXED_OP = re.compile(r"stablehlo\.(gather|scatter|dynamic_slice|dynamic_update_slice)\b")
PROGRAMS = sorted(UPSTREAM.glob("programs/*.mlir"))
COMBINERS = {"set": lax.scatter, "add": lax.scatter_add, "new minus old": lax.scatter_sub}


def pytest_generate_tests(metafunc):
    chosen = functools.partial(is_chosen, metafunc.config)
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", list(filter(chosen, range(88))))
    if "path" in metafunc.fixturenames:
        sample = [path for path in PROGRAMS if chosen(zlib.crc32(path.name.encode()), 17)]
        metafunc.parametrize("path", [p for p in sample if INDEXED_OP.search(p.read_text())], ids=lambda p: p.stem)


@pytest.mark.parametrize("table", ["given", "new"])
@pytest.mark.parametrize("combiner", COMBINERS)
def test_scatter(combiner, table, seed):
    rng = np.random.default_rng([seed, *(combiner + table).encode()])
    access, int32 = Access.draw(rng), np.dtype(np.int32)

    def scatter(operand, indices, updates):
        operand = jnp.full_like(operand, 5) if table == "new" else operand
        return access.scatter(COMBINERS[combiner], operand, indices, updates, mode="drop")

    indices = access.draw_indices(rng, np.dtype(pick(rng, ("i2", "u2", "i4", "u4"))))
    args = draw_values(rng, access.operand_shape, int32), indices, draw_values(rng, access.windows_shape, int32)
    text = jax.jit(scatter, keep_unused=True).lower(*args).as_text()
    # With its operands exchanged, a subtraction has no neutral update and depends on the order of the lanes.
    text, exchanged = re.subn(r"subtract (%arg\d+), (%arg\d+)", r"subtract \2, \1", text)
    assert exchanged == (combiner == "new minus old")
    check_guard_text(text, *args)


def test_upstream_program(path, set_x64):
    """XLA lacks the programs' own checks, so their results are compared. guard_test.go runs the checks, unguarded."""
    set_x64(True)
    text = re.sub(r".*stablehlo.custom_call @check\..*", "", path.read_text())
    got, want = (run_stablehlo(module, (), cpu()) for module in (_library.call("guard", text), text))
    assert want
    assert [(x.dtype, x.shape, x.tobytes()) for x in got] == [(x.dtype, x.shape, x.tobytes()) for x in want]
