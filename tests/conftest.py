import collections
import os
import zlib

import jax
import pytest

# The tests choose their own settings; JAX reads these when it first starts a backend.
for name in [name for name in os.environ if name.startswith(("GLIA_", "NEURON_"))]:
    del os.environ[name]
os.environ["GLIA_TARGET"] = "sim"  # on a Neuron instance too
jax.config.update("jax_platforms", "neuron,cpu")
jax.config.update("jax_enable_compilation_cache", False)
jax.config.update("jax_num_cpu_devices", 8)  # the ranks of emitted HLO

pytest.register_assert_rewrite("emitted", "harness")


def pytest_addoption(parser):
    parser.addoption("--all-guards", action="store_true", help="check the guard pass on every case, not on a sample")
    parser.addoption("--all-harnesses", action="store_true", help="run all of JAX's harnesses rather than a sample")
    parser.addoption("--all-hlo", action="store_true", help="run every suite through the HLO emitter, not a sample")
    parser.addoption("--all-random", action="store_true", help="run every case of the random sweeps, not a third")


def pytest_configure(config):
    config.addinivalue_line("markers", "sweep: has many random cases, of which a fixed third runs without --all-random")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("all_random"):
        left = {item for item in items if item.get_closest_marker("sweep") and zlib.crc32(item.name.encode()) % 3}
        config.hook.pytest_deselected(items=list(left))
        items[:] = [item for item in items if item not in left]


def pytest_terminal_summary(terminalreporter):
    """Count the properties that passing tests record."""
    reports = terminalreporter.stats.get("passed", [])
    counts = collections.Counter(entry for report in reports for entry in report.user_properties)
    for (suite, outcome), count in sorted(counts.items()):
        terminalreporter.write_line(f"{suite}: {count} {outcome}")


@pytest.fixture
def set_x64():
    """A function that turns JAX's 64-bit types on or off until the test ends."""
    yield lambda on: jax.config.update("jax_enable_x64", bool(on))
    jax.config.update("jax_enable_x64", False)


@pytest.fixture
def x64(set_x64):
    set_x64(True)


@pytest.fixture(params=["shardy", "gspmd"])
def notation(request):
    """Has JAX state its shardings in each of its two notations."""
    jax.config.update("jax_use_shardy_partitioner", request.param == "shardy")
    yield
    jax.config.update("jax_use_shardy_partitioner", True)
