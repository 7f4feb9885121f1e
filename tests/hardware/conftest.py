import contextlib
import json
import os
import subprocess
import sys
import tempfile
import textwrap
import threading
import time
from pathlib import Path

import pytest

from harness import GLIA, ROOT
from standins import sdk
from standins.machine import Machine

SET_DROPPING = ROOT / "cmd/glia/testdata/set_dropping.mlir"


def read_if_there(file):
    with contextlib.suppress(OSError):
        return file.read_bytes()


class Instance:
    """A Neuron instance made of the stand-ins, with a home, a temporary folder and a cache of its own."""

    def __init__(self, sdk_folder, home, machine):
        self.home, self.machine, self.cleanup = home, machine, contextlib.ExitStack()
        self.cache, self.temporary, self.log = home / ".cache/glia/neff", home / "tmp", home / "compiles.log"
        self.temporary.mkdir()
        self.log.touch()
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("JAX_", "XDG_"))}
        self.environment = inherited | {
            "PATH": sdk_folder,
            "LD_LIBRARY_PATH": sdk_folder,
            "HOME": home,
            "TMPDIR": self.temporary,
            "STANDIN_MACHINE": machine.server_address,
            "STANDIN_LOG": self.log,
            "GLIA_TARGET": "nrt",
            "JAX_PLATFORMS": "neuron,cpu",
        }

    def start(self, *command, **settings):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(command, env=self.environment | settings, cwd=self.home, text=True, **pipes)
        self.cleanup.enter_context(process)
        self.cleanup.callback(process.terminate)
        return process

    def finish(self, process, status=0):
        """Wait for a process, which must end with the status."""
        stdout, stderr = process.communicate(timeout=300)
        assert process.returncode == status, stdout + stderr
        return subprocess.CompletedProcess(process.args, status, stdout, stderr)

    def glia(self, *args, status=0, **settings):
        return self.finish(self.start(GLIA, *args, **settings), status)

    def start_python(self, source, **settings):
        return self.start(sys.executable, "-c", textwrap.dedent(source), **settings)

    def python(self, source, **settings):
        return self.finish(self.start_python(source, **settings))

    def start_example(self, *options, **settings):
        """Run one scatter with a dead lane."""
        return self.start(GLIA, "run", SET_DROPPING, "0", "[3, 2147483647]", "[33, 99]", *options, **settings)

    def succeed(self, process=None, **settings):
        """The standard error of the example, which must be right."""
        done = self.finish(process or self.start_example(**settings))
        assert done.stdout == "result 0: tensor<8xi32>\n[0, 0, 0, 33, 0, 0, 0, 0]\n"
        return done.stderr

    def fail(self, *options, **settings):
        """The standard error of the example, which must fail with no result."""
        done = self.finish(self.start_example(*options, **settings), 1)
        assert done.stdout == ""
        return done.stderr

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def compiles(self):
        return [json.loads(line) for line in self.log.read_text().splitlines()]

    def cached(self):
        return sorted(self.cache.glob("*"))

    def running_compilers(self):
        """The ids of the compilers and their workers that are alive. A zombie has no command line."""
        files = [Path(f"/proc/{pid}/cmdline") for compile in self.compiles() for pid in compile["pids"]]
        return [file.parent.name for file in files if read_if_there(file)]


@pytest.fixture(scope="session")
def sdk_folder(tmp_path_factory):
    sdk.install(folder := tmp_path_factory.mktemp("sdk"))
    return folder


@pytest.fixture
def instance(sdk_folder, tmp_path):
    """Every test that uses it also shows that glia kept the contract, and left nothing behind."""
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, Machine(Path(folder, "machine")) as machine:
        threading.Thread(target=machine.serve_forever, args=(0.005,)).start()
        yield (instance := Instance(sdk_folder, tmp_path, machine))
        instance.cleanup.close()
        machine.shutdown()
    assert not machine.breaches, "\n".join(machine.breaches)
    assert machine.leaks() == []
    instance.wait_until(lambda: not instance.running_compilers())
    assert list(instance.temporary.iterdir()) == []
    assert [path for path in instance.cached() if path.suffix] == []
