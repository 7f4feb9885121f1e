"""Time the workloads through the Go API and `glia run`, beside JAX's CPU backend doing the same job.

The job is from a lowered module and host arrays to host arrays. `launch` leaves all arrays on the device, as compare.py
does, and `glia run` is a whole process that reads .npy files. Needs Go. Times are in milliseconds.
"""

from __future__ import annotations

import statistics
import subprocess
import tempfile
from pathlib import Path

import compare  # which chooses the number of devices before JAX starts
import jax
import numpy as np
from jax.sharding import Mesh, NamedSharding
from limits import best
from options import chosen_cases, workload_parser
from workloads import Case

COLUMNS = ("first", "cpu", "later", "cpu", "launch", "cpu", "glia run")


def on_cpu(case: Case, module: Path) -> list[float]:
    """Write the module, and time the CPU backend as bench/api times glia."""
    devices = jax.devices("cpu")[: case.devices]
    mesh = Mesh(np.array(devices), ("x",))
    places = tuple(NamedSharding(mesh, s) for s in case.specs) if case.specs else devices[0]
    lowered = case.jitted(mesh).lower(*jax.device_put(case.args, places))
    module.write_text(lowered.as_text())
    compiled = []
    seconds = best(lambda: compiled.append(lowered.compile()), 1)

    def run() -> object:
        return jax.device_get(compiled[0](*jax.device_put(case.args, places, may_alias=False)))

    return [1e3 * t for t in (seconds + best(run, 1), best(run), best(compare.Loaded(case, "cpu").call))]


def measure(case: Case, folder: Path) -> list[float]:
    files = [folder / "main.mlir"]
    cpu = on_cpu(case, files[0])
    for i, leaf in enumerate(jax.tree.leaves(case.args)):
        files.append(folder / f"{i}.npy")
        np.save(files[-1], leaf)
    api = map(float, subprocess.check_output([folder / "api", *files]).split())
    command = best(lambda: subprocess.run([folder / "glia", "run", *files], check=True, stdout=subprocess.DEVNULL), 3)
    return [t for pair in zip(api, cpu, strict=True) for t in pair] + [1e3 * command]


def main() -> None:
    cases, rows = chosen_cases(workload_parser(__doc__).parse_args()), []
    with tempfile.TemporaryDirectory() as folder:
        build = ["go", "build", "-o", folder, "./bench/api", "./cmd/glia"]
        subprocess.run(build, cwd=Path(__file__).parents[1], check=True)
        print(" " * 34 + "".join(f"{column:>10}" for column in COLUMNS))
        for name, case in cases:
            rows.append(measure(case, Path(folder)))
            print(f"{name:34}" + "".join(f"{t:10.3f}" for t in rows[-1]), flush=True)
    for ours, cpu in ((0, 1), (2, 3), (4, 5), (6, 1)):
        ratios = [row[cpu] / row[ours] for row in rows if not np.isnan(row[ours])] or [np.nan]
        print(f"{COLUMNS[ours]}: {statistics.geometric_mean(ratios):.2f}x, worst {min(ratios):.2f}x")


if __name__ == "__main__":
    main()
