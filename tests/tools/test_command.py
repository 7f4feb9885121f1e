"""The installed `glia` command, on what JAX and NumPy really write."""

from importlib.metadata import version

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export

from harness import assert_same, cpu, glia, run


def take(table, ids):
    return jnp.take(table, ids, axis=0, mode="fill", fill_value=0)


@pytest.fixture(params=["text", "bytecode"])
def program(request, tmp_path):
    """The command line that runs `take` on files, and the arrays in them."""
    args = np.asfortranarray(np.arange(24).reshape(8, 3).astype(jnp.bfloat16)), np.int32([2, 2**31 - 1])
    if request.param == "text":
        (tmp_path / "take").write_text(jax.jit(take).lower(*args).as_text(debug_info=True))
    else:
        (tmp_path / "take").write_bytes(export.export(jax.jit(take))(*args).mlir_module_serialized)
    np.save(tmp_path / "table.npy", args[0])
    np.save(tmp_path / "ids.npy", args[1].astype(">i4"))
    return ["run", *(tmp_path / name for name in ("take", "table.npy", "ids.npy"))], args


def test_run_equals_the_cpu_backend(program, tmp_path):
    command, args = program
    done = glia(*command, "--output", tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert_same([np.load(tmp_path / "result0.npy").view(jnp.bfloat16)], run(take, args, cpu()))


def test_fault_gives_the_python_line(program):
    done = glia(*program[0], GLIA_GUARDS="off")
    assert done.returncode == 1
    assert "NRT_EXEC_OOB" in done.stderr
    assert f"test_command.py:{take.__code__.co_firstlineno + 1}:" in done.stderr


def test_version_is_the_wheels():
    assert glia("--version").stdout == f"glia version {version('jax-glia')}\n"
