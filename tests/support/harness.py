"""Runs one program on glia and on JAX's CPU backend, which is the oracle."""

import functools
import os
import subprocess
import sys
import sysconfig
import textwrap
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jaxlib import xla_client

import jax_glia

ROOT = Path(__file__).parents[2]
UPSTREAM = ROOT.parent / "shared/stablehlo"  # StableHLO's own suites, which need not be there
GLIA = Path(sysconfig.get_path("scripts"), "glia")
INTEGERS = [np.dtype(f"{sign}int{bits}") for sign in ("", "u") for bits in (8, 16, 32, 64)]
FLOATS = [np.dtype(t) for t in (np.float16, jnp.bfloat16, np.float32, np.float64)]
VALUE_TYPES = [np.dtype(bool), *INTEGERS, *FLOATS]

HOST_NEEDS = {
    "portable": set(),
    "avx2": {"avx2", "bmi2", "fma"},
    "avx512": {"avx512bw", "avx512dq", "avx512f", "avx512vl"},
}
CPU_FLAGS = set(Path("/proc/cpuinfo").read_text().split())
HOSTS = [host for host, needs in HOST_NEEDS.items() if needs <= CPU_FLAGS]


@functools.cache
def devices(**settings):
    """The devices of a client of their own, so that one process can try several settings."""
    return jax_glia._private.create_client("neuron", jax_glia._LIBRARY, {"GLIA_TARGET": "sim"} | settings).devices()


def cpu():
    return jax.devices("cpu")[0]


def run(fn, args, device, **jit_options):
    """The leaves of fn's result, as host arrays."""
    results = jax.tree.leaves(jax.jit(fn, **jit_options)(*jax.device_put(args, device, may_alias=False)))
    assert all(result.devices() == {device} for result in results)
    return [np.asarray(result) for result in results]


def tensor(shape, element="f32"):
    """A type as StableHLO spells it."""
    return "tensor<" + "".join(f"{size}x" for size in shape) + f"{element}>"


def run_stablehlo(text, args, device):
    executable = device.client.compile_and_load(text, xla_client.DeviceList((device,)), xla_client.CompileOptions())
    return [np.asarray(result) for result in executable.execute(jax.device_put(list(args), device))]


def assert_same(got, want, tolerance=0, context=""):
    """Tolerance is the largest error allowed, as a share of the largest expected value."""
    for g, w in zip(got, want, strict=True):
        assert (g.shape, g.dtype) == (w.shape, w.dtype), context
        if w.dtype in FLOATS:
            g, w = g.astype(np.float64), w.astype(np.float64)
            np.testing.assert_allclose(g, w, 0, tolerance and tolerance * np.abs(w).max(), err_msg=context)
        else:
            np.testing.assert_array_equal(g, w, err_msg=context)


def check(program, *args, oracle_args=None, tolerance=0, runner=run, **options):
    """Assert that every host back end agrees with the CPU backend, and return the CPU backend's results."""
    want = runner(program, oracle_args or args, cpu(), **options)
    for host in HOSTS:
        got = runner(program, args, devices(GLIA_HOST=host)[0], **options)
        assert_same(got, want, tolerance, f"GLIA_HOST={host}")
    return want


def check_guard(fn, *args, oracle_args=None, tolerance=0):
    """Assert that guard(fn) gives fn's results on the CPU backend and, with no fault, where indices are unguarded."""
    want, guarded = run(fn, oracle_args or args, cpu()), jax_glia.guard(fn)
    assert_same(run(guarded, oracle_args or args, cpu()), want, tolerance, "guarded, on the CPU backend")
    assert_same(run(guarded, args, devices(GLIA_GUARDS="off")[0]), want, tolerance, "guarded, with GLIA_GUARDS=off")
    return want


def python(source, **environment):
    """Run source in a new interpreter, which must succeed, with only the given JAX settings."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("JAX_")}
    command = [sys.executable, "-c", textwrap.dedent(source)]
    done = subprocess.run(command, env=inherited | environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done


def glia(*args, **environment):
    """Run the installed command, with only the given settings."""
    environment.setdefault("GLIA_TARGET", "sim")
    return subprocess.run([GLIA, *args], env=environment, capture_output=True, text=True, timeout=60)
