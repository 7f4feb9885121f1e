"""Runs JAX's own tests, one process for each file, and counts the outcomes.

JAX_PLATFORMS=cpu gives the same table for the CPU backend. Each file's log and report are left in the output folder.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

CORE = """lax lax_numpy lax_numpy_indexing lax_numpy_operators lax_numpy_reducers lax_control_flow lax_autodiff lax_vmap
    nn random random_lax linalg api array shard_map pjit pmap"""
DEFAULTS = {"JAX_PLATFORMS": "neuron,cpu", "NEURON_RT_NUM_CORES": "8"}
COLUMNS = ("passed", "failed", "skipped", "out of scope", "crashed", "seconds", "cpu seconds")
OUT_OF_SCOPE = re.compile(r"rule for primitive '(eig|schur|hessenberg|tridiagonal)' not found")
HANG_SECONDS = 900
TARGET = 0.997


def outcome(case: ElementTree.Element) -> str:
    problems = [child.get("message", "") for child in case if child.tag in ("failure", "error")]
    if problems:
        return "out of scope" if all(map(OUT_OF_SCOPE.search, problems)) else "failed"
    return "passed" if case.find("skipped") is None else "skipped"


def children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def run(checkout: Path, name: str, output: Path) -> Counter[str]:
    report, start, cpu_start = output / f"{name}.xml", time.monotonic(), children_cpu_seconds()
    report.unlink(missing_ok=True)
    # With -P, a checkout's own jax folder does not hide the installed one.
    command = [
        sys.executable,
        "-P",
        "-m",
        "pytest",
        f"tests/{name}_test.py",
        "-v",
        "--tb=short",
        "--assert=plain",
        f"--junitxml={report}",
    ]
    command += ["-o", f"faulthandler_timeout={HANG_SECONDS}", "-o", "faulthandler_exit_on_timeout=true"]
    with report.with_suffix(".log").open("w") as log:
        status = subprocess.call(command, cwd=checkout, env=DEFAULTS | os.environ, stdout=log, stderr=log)
    counts = Counter(map(outcome, ElementTree.parse(report).iter("testcase")) if report.exists() else ())
    counts.update(crashed=status not in (0, 1) or not report.exists(), seconds=round(time.monotonic() - start))
    counts["cpu seconds"] = round(children_cpu_seconds() - cpu_start)
    return counts


def show(label: str, cells: list[str] | list[int]) -> None:
    print(f"{label:24}", *(f"{cell:>12}" for cell in cells), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="of jax-ml/jax, at the installed version")
    parser.add_argument("names", nargs="*", default=CORE.split(), help="lax for tests/lax_test.py, and so on")
    parser.add_argument("--output", type=Path, default=Path("build/jax-tests"))
    args = parser.parse_args()
    for name in args.names:
        if not (args.checkout / f"tests/{name}_test.py").is_file():
            parser.error(f"{args.checkout} has no tests/{name}_test.py")
    args.output.mkdir(parents=True, exist_ok=True)
    total = Counter[str]()
    show("", list(COLUMNS))
    for name in args.names:
        counts = run(args.checkout, name, args.output.resolve())
        show(name, [counts[column] for column in COLUMNS])
        total.update(counts)
    show("all", [total[column] for column in COLUMNS])
    rate = total["passed"] / max(1, total["passed"] + total["failed"])
    print(f"{rate:.2%} of the tests that ran passed; the logs are in {args.output}")
    return int(rate < TARGET or total["crashed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
