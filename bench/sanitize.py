#!/usr/bin/env python3
"""Run workloads with and without the sanitizer, in one process, and compare their bits and their times.

"first" is compilation plus the first run. "run" is the fastest of the later runs, taken in alternating rounds.
A ratio is the sanitizer's time over the normal one. A report or a differing bit makes the exit status 1.
"""

from __future__ import annotations

import statistics
import sys
import timeit

from compare import ROUNDS, Loaded
from options import chosen_cases, workload_parser

import jax_glia


def main() -> int:
    cases = chosen_cases(workload_parser(__doc__).parse_args())
    clients = [
        jax_glia._private.create_client("neuron", jax_glia._LIBRARY, {"GLIA_SANITIZE": on, "NEURON_RT_NUM_CORES": "8"})
        for on in "10"
    ]

    ratios, failed = [], 0
    print(f"{'ms':34}{'first':>10}{'normal':>10}{'ratio':>8}{'run':>11}{'normal':>10}{'ratio':>8}")
    for name, case in cases:
        try:
            ours, normal = (Loaded(case, client) for client in clients)
            if [leaf.tobytes() for leaf in ours.result] != [leaf.tobytes() for leaf in normal.result]:
                raise AssertionError("the bits differ")
        except Exception as error:
            failed += 1
            print(f"{name:34}FAILED {type(error).__name__}: {error}", flush=True)
            continue
        rounds = [[min(timeit.repeat(side.call, number=1, repeat=3)) for side in (ours, normal)] for _ in range(ROUNDS)]
        slow, fast = map(min, zip(*rounds, strict=True))
        ratios.append(slow / fast)
        print(
            f"{name:34}{ours.first * 1e3:10.2f}{normal.first * 1e3:10.2f}{ours.first / normal.first:8.2f}"
            f"{slow * 1e3:11.3f}{fast * 1e3:10.3f}{slow / fast:8.2f}",
            flush=True,
        )
    if ratios:
        mean = statistics.geometric_mean(ratios)
        print(f"run {mean:.2f}x, worst {max(ratios):.2f}x, {len(ratios)} workloads, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
