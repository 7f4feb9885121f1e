#!/usr/bin/env python3
"""Time workloads with and without jax_glia.guard, both on XLA's CPU backend.

A ratio is the guarded time over the original's; each time is the least of many alternating calls.
A wrong result, or a ratio above the limit, makes the exit status 1.
"""

from __future__ import annotations

import dataclasses
import sys
import time
import timeit
from collections.abc import Callable

from compare import Loaded, check
from options import chosen_cases, workload_parser

import jax_glia

LIMIT, SECONDS = 1.2, 3


def least_times(clock: Callable[[], float], *programs: Loaded) -> list[float]:
    rounds, end = [], time.perf_counter() + SECONDS
    while time.perf_counter() < end:
        rounds.append([timeit.timeit(program.call, timer=clock, number=1) for program in programs])
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> int:
    parser = workload_parser(__doc__, "^indexed/")
    parser.add_argument("--cpu-time", action="store_true", help="for a busy machine; use it under taskset -c 0")
    options = parser.parse_args()

    ratios = []
    print(f"{'ms':34}{'guarded':>10}{'original':>10}{'ratio':>8}")
    for name, case in chosen_cases(options):
        guarded, original = Loaded(dataclasses.replace(case, fn=jax_glia.guard(case.fn)), "cpu"), Loaded(case, "cpu")
        check(guarded.result, original.result, case.tolerance)
        after, before = least_times(time.process_time if options.cpu_time else time.perf_counter, guarded, original)
        ratios.append(after / before)
        print(f"{name:34}{after * 1e3:10.3f}{before * 1e3:10.3f}{ratios[-1]:8.2f}", flush=True)
    print(f"worst {max(ratios):.2f}x, limit {LIMIT}x, {len(ratios)} workloads")
    return int(max(ratios) > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
