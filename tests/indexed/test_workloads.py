"""The benchmark's indexed workloads, at small odd sizes."""

import pytest
from workloads import WORKLOADS

from harness import check
from small_workloads import SmallDraw


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("name", [name for name in WORKLOADS if name.startswith("indexed/")])
def test_workload(name, seed):
    case = WORKLOADS[name](SmallDraw(seed, scale=0.7))
    check(case.fn, *case.args, tolerance=case.tolerance, donate_argnums=(0,) if case.donate else ())
