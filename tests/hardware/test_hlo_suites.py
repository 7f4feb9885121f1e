"""The HLO for neuronx-cc, run by XLA, passes the suites that the simulator does: a sample, or all with --all-hlo."""

import random
import re

import numpy as np
import pytest

import emitted
from access_programs import ACCESSES, draw_program
from accesses import widened
from harness import ROOT, UPSTREAM

FILES = [
    pytest.param(path, id=f"{path.parent.name}/{path.stem}")
    for folder in (UPSTREAM / "programs", UPSTREAM / "interpret", UPSTREAM / "quantized", ROOT / "testdata" / "traps")
    for path in sorted(folder.glob("*.mlir"))
]

DOUBLES = "refused for 64-bit floats"
# What a refusal may say, with what the file must then hold.
CAUSES = {
    DOUBLES: ("NCC_ESPP004", "f64"),
    "refused for transfers": ("is a transfer", r"stablehlo\.(send|recv|infeed|outfeed)"),
    "refused for their groups of ranks": ("has the groups", "replica_groups"),
}


def pytest_generate_tests(metafunc):
    names, cases = ("kind,seed", ACCESSES) if "seed" in metafunc.fixturenames else ("path", FILES)
    metafunc.parametrize(names, cases if metafunc.config.getoption("--all-hlo") else random.Random(0).sample(cases, 8))


def test_access(kind, seed, set_x64, record_property):
    fn, operand, indices, *rest = draw_program(kind, seed, set_x64)
    try:
        emitted.check(fn, operand, indices, *rest, oracle_args=(operand, widened(indices), *rest))
        record_property("accesses", "equal the CPU backend's")
    except emitted.Refused as refusal:
        if operand.dtype != np.float64 or "NCC_ESPP004" not in str(refusal):
            raise
        record_property("accesses", DOUBLES)


def test_file(path, record_property):
    for case, runs in emitted.planner().test_file(path):
        if case.get("IsRefusal"):
            source = path.read_text()
            causes = [name for name, (says, op) in CAUSES.items() if says in case["Error"] and re.search(op, source)]
            assert causes, case["Error"]
            record_property(path.parent.name, causes[0])
        elif " differ)" in case.get("Error", ""):  # XLA flushes subnormals, and has its own order of summation
            emitted.check_against_source(*runs[-1])
            record_property(path.parent.name, "miss a check, but equal XLA's results for the original")
        else:
            assert "Error" not in case, case["Error"]
            record_property(path.parent.name, "pass their checks")
