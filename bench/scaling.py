"""Show how time and memory grow with the work: from the written sizes to 10 times those, and from there to 20 times.

The first step also takes most workloads out of the caches; the second shows the growth alone. Memory is what the device
holds for arguments, results and temporaries.
"""

from __future__ import annotations

from compare import Loaded
from limits import best
from options import chosen_workloads, workload_parser
from workloads import Draw, Workload


def measure(make: Workload, seed: int, scale: int) -> tuple[float, int]:
    loaded = Loaded(make(Draw(seed, scale)), "neuron")
    memory = loaded.compiled.memory_analysis()
    held = memory.argument_size_in_bytes + memory.output_size_in_bytes + memory.temp_size_in_bytes
    return best(loaded.call, 5), held


def main() -> None:
    options = workload_parser(__doc__).parse_args()
    print(f"{'':34}{'time 10':>10}{'20/10':>10}{'memory 10':>12}{'20/10':>10}")
    for name, make in chosen_workloads(options).items():
        (t1, m1), (t10, m10), (t20, m20) = (measure(make, options.seed, scale) for scale in (1, 10, 20))
        print(f"{name:34}{t10 / t1:10.1f}{t20 / t10:10.2f}{m10 / m1:12.1f}{m20 / m10:10.2f}", flush=True)


if __name__ == "__main__":
    main()
