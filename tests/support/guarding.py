"""Checks the guard pass on a module's text, against JAX's CPU backend."""

from harness import assert_same, cpu, devices, run_stablehlo
from jax_glia import _library

SAMPLED_SEEDS = 11  # coprime with the numbers of index types and of value types


def is_chosen(config, number, every=SAMPLED_SEEDS):
    return config.getoption("all_guards") or number % every == 0


def check_guard_text(text, *args):
    """Assert that the guarded module is a fixed point, and gives the original's results with no index out of range."""
    guarded = _library.call("guard", text)
    assert _library.call("guard", guarded) == guarded
    want = run_stablehlo(text, args, cpu())
    assert_same(run_stablehlo(guarded, args, cpu()), want, context="guarded, on the CPU backend")
    assert_same(run_stablehlo(guarded, args, devices(GLIA_GUARDS="off")[0]), want, context="with GLIA_GUARDS=off")
