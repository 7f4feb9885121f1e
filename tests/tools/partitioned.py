"""Runs what XLA's partitioner makes of a program on simulated cores that fault on any index out of range."""

import re
import tempfile
from pathlib import Path

import jax
import numpy as np
from jax.extend.backend import get_compile_options
from jax.interpreters import mlir
from jaxlib import _jax, xla_client

from harness import assert_same, cpu, devices, run

MESH_GROUPS = re.compile(
    r"replica_groups=mesh\[(?P<mesh>.*?)\](, device_ids=\(\[(?P<shape>.*?)\](T\((?P<order>.*?)\))?\))?"
    r" \{(?P<axes>.*?)\}"
)


def cpu_mesh(*sizes, kind=jax.sharding.AxisType.Auto):
    chosen = np.reshape(jax.devices("cpu")[: np.prod(sizes)], sizes)
    return jax.sharding.Mesh(chosen, tuple("xyz"[: len(sizes)]), axis_types=(kind,) * len(sizes))


def partition(compile_with):
    """What compile_with returns for some compiler options, and the HLO that each device gets from the partitioner."""
    with tempfile.TemporaryDirectory() as folder:
        options = {"xla_dump_to": folder, "xla_dump_hlo_pass_re": "spmd-partitioning"}
        compiled = compile_with(options | {"xla_backend_optimization_level": 0})
        [dump] = Path(folder).glob("*.after_spmd-partitioning.*.txt")
        return compiled, dump.read_text()


def run_unguarded(hlo, inputs):
    """From the shards of each input to those of each output. Each partition runs as a replica."""
    ranks = devices(GLIA_GUARDS="off", NEURON_RT_NUM_CORES="8")[: len(inputs[0])]
    options = xla_client.CompileOptions()
    options.num_replicas = len(ranks)
    options.device_assignment = xla_client.DeviceAssignment.create(np.array([[rank.id] for rank in ranks]))
    executable = ranks[0].client.compile_and_load(_as_replicas(hlo), xla_client.DeviceList(tuple(ranks)), options)
    sharding = jax.NamedSharding(jax.sharding.Mesh(ranks, "rank"), jax.P())
    arrays = [
        jax.make_array_from_single_device_arrays(shards[0].shape, sharding, jax.device_put(shards, ranks))
        for shards in inputs
    ]
    outputs = executable.execute_sharded(arrays).disassemble_into_single_device_arrays()
    return [[np.asarray(shard) for shard in output] for output in outputs]


def _as_replicas(hlo):
    hlo = re.sub(r", (channel_id=\d+|use_global_device_ids=true)", "", hlo).replace("partition-id()", "replica-id()")
    hlo = MESH_GROUPS.sub(_listed_groups, hlo).replace(" copy(", " reshape(")  # StableHLO has no copy
    proto = getattr(xla_client, "hlo", _jax).hlo_module_from_text(hlo).as_serialized_hlo_module_proto()
    with mlir.make_ir_context():
        text = str(mlir.ir.Module.parse(_jax.mlir.hlo_to_stablehlo(proto)))
    return re.sub(r'mhlo\.(sharding|spmd_\w+) = ("[^"]*"|\[[^]]*\])', "", text)


def _listed_groups(match):
    """Replica groups along the axes of a mesh, which JAX cannot pass on, as lists."""
    sizes = {name: int(size) for name, size in re.findall(r"'(\w+)'=(\d+)", match["mesh"])}
    ids = np.arange(np.prod(list(sizes.values())))
    if match["shape"]:
        ids = ids.reshape(_numbers(match["shape"])).transpose(_numbers(match["order"] or "") or None)
    positions, group = dict(zip(sizes, np.indices(sizes.values()).reshape(len(sizes), -1), strict=True)), 0
    for name, before, size in re.findall(r"'(\w+)'(?::\((\d+)\)(\d+))?", match["axes"]):
        size = int(size or sizes[name])
        step = sizes[name] // (int(before or 1) * size)
        digit = positions[name] // step % size
        positions[name], group = positions[name] - digit * step, group * size + digit
    groups = ids.ravel()[np.lexsort([group, *positions.values()])].reshape(-1, np.max(group) + 1)
    return "replica_groups=" + str(groups.tolist()).replace("[", "{").replace("]", "}")


def _numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def check_partitioned(fn, args, oracle=None):
    """Assert that no device faults, and that the results are oracle's on one device. Return the HLO of a device."""
    compiled, hlo = partition(jax.jit(fn, keep_unused=True).lower(*args).compile)
    results = jax.tree.leaves(compiled(*args))
    assert_same(jax.device_get(results), run(oracle or fn, jax.device_get(args), cpu()), context="on the CPU backend")
    _check_shards(hlo, args, results)
    return hlo


def check_partitioned_text(text, args, oracle):
    """The same for a module, whose results XLA must shard as it does oracle's."""
    ranks = tuple(args[0].sharding.mesh.devices.flat)

    def compile_with(settings):
        assignment = np.array([[rank.id for rank in ranks]])
        options = get_compile_options(1, len(ranks), assignment, env_options_overrides=settings)
        options.executable_build_options.use_spmd_partitioning = True
        options.executable_build_options.allow_spmd_sharding_propagation_to_output = [True]
        return ranks[0].client.compile_and_load(text, xla_client.DeviceList(ranks), options)

    _check_shards(partition(compile_with)[1], args, jax.tree.leaves(jax.jit(oracle)(*args)))


def _check_shards(hlo, args, results):
    order = list(args[0].sharding.mesh.devices.flat)

    def shards(x):
        return [np.asarray(shard.data) for shard in sorted(x.addressable_shards, key=lambda s: order.index(s.device))]

    for got, want in zip(run_unguarded(hlo, [shards(x) for x in args]), results, strict=True):
        assert_same(got, shards(want), context="partitioned by XLA, with GLIA_GUARDS=off")
