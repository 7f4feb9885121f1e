"""The options by which a benchmark's workloads are chosen."""

from __future__ import annotations

import argparse
import importlib
import re
from collections.abc import Iterator

from workloads import WORKLOADS, Case, Draw, Workload


def workload_parser(description: str, pattern: str = "") -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pattern", nargs="?", default=pattern, help="regular expression over group/name")
    parser.add_argument("--seed", type=int, default=0, help="0: sizes as written; other: odd sizes nearby")
    parser.add_argument("--module", help="import this module's workloads in place of the standard ones")
    return parser


def chosen_workloads(options: argparse.Namespace) -> dict[str, Workload]:
    """Return the chosen workloads by name, or exit if there is none."""
    if options.module:
        WORKLOADS.clear()
        importlib.import_module(options.module)
    chosen = {name: make for name, make in WORKLOADS.items() if re.search(options.pattern, name)}
    if not chosen:
        raise SystemExit(f"no workload matches {options.pattern!r}")
    return chosen


def chosen_cases(options: argparse.Namespace) -> Iterator[tuple[str, Case]]:
    """Draw each chosen workload in its turn."""
    return ((name, make(Draw(options.seed))) for name, make in chosen_workloads(options).items())
