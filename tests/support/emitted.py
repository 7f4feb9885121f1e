"""Runs the HLO that glia emits for neuronx-cc on XLA's CPU backend, step by step as a host would on a device."""

import atexit
import base64
import collections
import functools
import itertools
import json
import re
from subprocess import PIPE, Popen

import jax
import jax.numpy as jnp
import numpy as np
from jaxlib import _jax, xla_client

import harness

PARAM, RESULT = 1, 2  # the homes of a tensor

# What AWS documents that neuronx-cc refuses or computes inexactly, as it reads in HLO text.
UNFIT = re.compile(
    r"\b(f64|c64|c128|[su](2|4|64)|f4\w+|f8e\w+(fn|uz|u)|f8e3m4)\["
    r"| (sort|conditional|fft|cholesky|triangular-solve|reduce-precision|rng-bit-generator)\("
    r"|\) reduce(-window)?\("
    r"|= ([su]\d+|pred)\S* (dot|convolution|all-reduce|reduce-scatter)\("
    r"|= [su](8|16)\S* shift-right-arithmetic\("
    r"|batching_dims"
)


class Refused(Exception):
    """glia has no exact form of the program."""


class Planner:
    """A running tests/planner."""

    def __init__(self):
        command = ["go", "run", "-buildvcs=false", "./tests/planner"]
        self.process = Popen(command, cwd=harness.ROOT, stdin=PIPE, stdout=PIPE, text=True)
        atexit.register(self.process.communicate)

    def ask(self, **request):
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def compile(self, source):
        reply = self.ask(Source=source)
        if reply.get("IsRefusal"):
            raise Refused(reply["Error"])
        assert "Error" not in reply, reply["Error"]
        return Program(reply["Program"])

    def test_file(self, path):
        """The outcome of each case in a StableHLO test file, with the source, arguments and results of its runs."""
        reply, runs = self.ask(TestFile=path.name, Source=path.read_text()), collections.defaultdict(list)
        while "Program" in reply:
            try:
                args = [[base64.b64decode(arg or "") for arg in rank or []] for rank in reply["Args"]]
                results = Program(reply["Program"]).run(args)
                runs[reply.get("Line")].append((reply["Source"], args[0], results[0]))
                answer = {"Results": [[base64.b64encode(data).decode() for data in rank] for rank in results]}
            except (AssertionError, jax.errors.JaxRuntimeError) as error:
                answer = {"Error": f"{path.name}: {error!r}"}
            reply = self.ask(**answer)
        return [(case, runs[case.get("Line")]) for case in reply["Cases"] or []]


planner = functools.cache(Planner)


class Module:
    """One HloModuleProto, with a replica for each rank."""

    def __init__(self, proto, ranks):
        computation = xla_client.XlaComputation(proto)
        self.text, self.params = computation.as_hlo_text(), computation.program_shape().parameter_shapes()
        assert not (unfit := UNFIT.search(self.text)), unfit
        self.module, self.devices = _jax.mlir.hlo_to_stablehlo(proto), jax.devices("cpu")[:ranks]

    @functools.cached_property
    def executable(self):
        options = xla_client.CompileOptions()
        options.num_replicas = len(self.devices)
        options.device_assignment = xla_client.DeviceAssignment.create(np.array([[d.id] for d in self.devices]))
        options.executable_build_options.debug_options.xla_backend_optimization_level = 0  # it hardly runs
        return self.devices[0].client.compile_and_load(self.module, xla_client.DeviceList(tuple(self.devices)), options)

    def run(self, inputs):
        """From each input's bytes on each rank, to each output's."""
        sharding = jax.NamedSharding(jax.sharding.Mesh(self.devices, "rank"), jax.P())
        arrays = []
        for shape, ranks in zip(self.params, inputs, strict=True):
            shards = jax.device_put([_array(data, shape) for data in ranks], self.devices)
            arrays.append(jax.make_array_from_single_device_arrays(shape.dimensions(), sharding, shards))
        outputs = self.executable.execute_sharded(arrays).disassemble_into_single_device_arrays()
        return [[np.asarray(shard).tobytes() for shard in output] for output in outputs]


class Program:
    """A plan.Program."""

    def __init__(self, plan):
        self.plan = plan
        self.modules = {m["Name"]: Module(base64.b64decode(m["HLO"]), plan["Ranks"]) for m in plan["Modules"] or []}
        self.text = "\n".join(module.text for module in self.modules.values())

    def run(self, args):
        """From the bytes of each rank's arguments, to those of its results."""
        memory = {(PARAM, i): ranks for i, ranks in enumerate(zip(*args, strict=True))}
        self._run_steps(self.plan["Body"], memory)
        homes = [
            (RESULT, i) if r["Alias"] < 0 else (PARAM, r["Alias"]) for i, r in enumerate(self.plan["Results"] or [])
        ]
        empty = [b""] * len(args)
        return [[memory.get(home, empty)[rank] for home in homes] for rank in range(len(args))]

    def _run_steps(self, steps, memory):
        def key(tensor):
            return tensor["Home"], tensor["Index"]

        for step in steps or []:
            if "Flag" in step:
                while any(flags := [flag != b"\0" for flag in memory[key(step["Flag"])]]):
                    assert all(flags), "XLA cannot run ranks that part ways"
                    self._run_steps(step["Body"], memory)
            else:
                outputs = self.modules[step["Name"]].run([memory[key(b["Tensor"])] for b in step["Inputs"] or []])
                memory.update(zip([key(b["Tensor"]) for b in step["Outputs"] or []], outputs, strict=True))


def lower(fn, args, **jit_options):
    """Arguments that are not yet on glia's devices go to the first."""
    args = jax.tree.map(lambda x: x if isinstance(x, jax.Array) else jax.device_put(x, harness.devices()[0]), args)
    return jax.jit(fn, keep_unused=True, **jit_options).lower(*args), jax.tree.leaves(args)


def check(fn, *args, oracle=None, oracle_args=None, tolerance=0, **jit_options):
    """Assert that each rank's results are its shards of what the CPU backend gives for fn. Return the program."""
    lowered, leaves = lower(fn, args, **jit_options)
    program = planner().compile(lowered.as_text(debug_info=True))
    with jax.default_device(harness.cpu()):
        original = jax.jit(oracle or fn, compiler_options={"xla_backend_optimization_level": 0})
        wholes = jax.device_get(jax.tree.leaves(original(*jax.device_get(oracle_args or args))))
    ranks = range(program.plan["Ranks"])
    results = program.run([[np.asarray(x.addressable_data(rank)).tobytes() for x in leaves] for rank in ranks])
    shardings = jax.tree.leaves(lowered.compile().output_shardings) if len(ranks) > 1 else [None] * len(wholes)
    for rank in ranks:
        for data, whole, sharding in zip(results[rank], wholes, shardings, strict=True):
            want = whole[list(sharding.devices_indices_map(whole.shape).values())[rank]] if sharding else whole
            _assert_holds(data, want, tolerance)
    return program


def check_against_source(source, args, results):
    """Assert that results are XLA's for a module, but for 4 roundings of the largest value."""
    params = _jax.mlir.mlir_module_to_xla_computation(source).program_shape().parameter_shapes()
    wants = harness.run_stablehlo(source, itertools.starmap(_array, zip(args, params, strict=True)), harness.cpu())
    for data, want in zip(results, wants, strict=True):
        has_scale = jnp.issubdtype(want.dtype, np.inexact) and np.isfinite(want).all()
        _assert_holds(data, want, 4 * float(jnp.finfo(want.dtype).eps) if has_scale else 0)


def _array(data, shape):
    return np.frombuffer(data, shape.numpy_dtype()).reshape(shape.dimensions()).copy()


def _assert_holds(data, want, tolerance):
    got = np.frombuffer(data, want.dtype).reshape(want.shape)
    harness.assert_same(_parts(got), _parts(want), tolerance)


def _parts(x):
    return [np.stack([x.real, x.imag]) if np.iscomplexobj(x) else np.asarray(x)]
