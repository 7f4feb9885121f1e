"""jax_glia.profile, and JAX's own analyses, which the same figures answer."""

import inspect
import json
import math
import os
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import AbstractMesh, AxisType, Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

import jax_glia
from harness import cpu, devices, python


def shaped(*shape, dtype=jnp.bfloat16, sharding=None):
    return jax.ShapeDtypeStruct(shape, dtype, sharding=sharding)


def mlp(x, up, down):
    hidden = jnp.tanh(x @ up)
    return hidden @ down


def test_the_costliest_line_is_the_users(tmp_path):
    trace = tmp_path / "trace.json"
    p = jax_glia.profile(mlp, shaped(2048, 4096), shaped(4096, 4096), down=shaped(4096, 512), trace=trace)
    line = f"{__file__}:{inspect.getsourcelines(mlp)[1] + 1}"
    assert (p.bound, p.lines[0]["source"], p.lines[0]["engine"]) == ("compute", line, "tensor")
    assert p.flops == 2 * 2048 * 4096 * (4096 + 512)
    assert line in str(p)
    assert line in {event["name"] for event in json.loads(trace.read_text())["traceEvents"]}


def test_target_and_lnc():
    def total(**options):
        return jax_glia.profile(jnp.matmul, *[shaped(4096, 4096, dtype=jnp.float32)] * 2, **options).total_us

    # AWS quotes 23 and 20 TFLOPS of f32 for a physical core.
    assert total(target="trn1") == total(target="inf2") == pytest.approx(2 * 4096**3 / 23e6, rel=0.05)
    assert total(lnc=1) == pytest.approx(2 * 4096**3 / 20e6, rel=0.05)
    assert total() == pytest.approx(total(lnc=1) / 2, rel=0.05)


@pytest.mark.parametrize(
    ("options", "message"),
    [({"target": "trn9"}, "trn9"), ({"target": "trn1", "lnc": 2}, "NC_CONFIG"), ({"trips": 0}, "trips is 0")],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(jax_glia.Error, match=message):
        jax_glia.profile(jnp.tanh, shaped(8), **options)


def test_loops():
    def scanned(x, weights):
        return lax.scan(lambda x, w: (x @ w, None), x, weights)[0]

    def converge(x):
        return lax.while_loop(lambda x: x[0, 0] > 1, lambda x: x @ x, x)

    x, product = shaped(512, 512), 2 * 512**3
    counted = jax_glia.profile(scanned, x, shaped(1000, 512, 512))
    assert (counted.flops, counted.notes) == (pytest.approx(1000 * product, rel=1e-3), [])
    told = jax_glia.profile(converge, x, trips=7)
    assert told.flops == pytest.approx(7 * product, rel=1e-3)
    assert "counted as 7" in told.notes[0]["text"]


def test_a_sharded_function_needs_no_devices():
    mesh = AbstractMesh((32,), ("x",), (AxisType.Auto,))
    specs = [((2048, 4096), P()), ((4096, 16384), P(None, "x")), ((16384, 4096), P("x"))]
    args = [shaped(*shape, sharding=NamedSharding(mesh, spec)) for shape, spec in specs]
    p = jax_glia.profile(mlp, *args)
    assert (p.ranks, p.bound) == (32, "collective")
    assert p.flops == pytest.approx(4 * 2048 * 4096 * 16384 / 32, rel=0.01)
    assert p.memory["argument_bytes"] == 2 * (2048 * 4096 + 2 * 4096 * 16384 // 32)


def transformer(table, layers, head, ids):
    def norm(x):
        return x * lax.rsqrt(jnp.mean(x * x, axis=-1, keepdims=True) + 1e-5)

    x = table[ids]
    for wq, wk, wv, wo, gate, up, down in layers:
        q, k, v = ((norm(x) @ w).reshape(1, len(ids), -1, 128) for w in (wq, wk, wv))
        x += jax.nn.dot_product_attention(q, k, v, is_causal=True).reshape(x.shape) @ wo
        x += (jax.nn.silu(norm(x) @ gate) * (norm(x) @ up)) @ down
    return norm(x) @ head


def profile_eight_billion():
    d, kv, wide, vocabulary = 4096, 1024, 14336, 128256
    layer = [shaped(*shape) for shape in [(d, d), (d, kv), (d, kv), (d, d), (d, wide), (d, wide), (wide, d)]]
    weights = shaped(vocabulary, d), [layer] * 32, shaped(d, vocabulary)
    count = sum(math.prod(w.shape) for w in jax.tree.leaves(weights))
    p = jax_glia.profile(transformer, *weights, shaped(512, dtype=jnp.int32))
    assert count > 8e9
    assert p.memory["argument_bytes"] == 2 * count + 4 * 512
    assert p.flops == pytest.approx(2 * 512 * (count - vocabulary * d), rel=0.05)
    assert p.total_us > p.flops / (2 * 79e6)


def test_eight_billion_parameters_take_no_memory():
    source = """
        import test_profile
        test_profile.profile_eight_billion()
        print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
    """
    done = python(source, PYTHONPATH=os.pathsep.join(sys.path))
    assert int(done.stdout) < 1 << 20, "KiB, where the weights would take 15 GiB"


def test_analyses_agree_with_the_cpu_backend_and_the_profiler():
    def step(state, x, w):
        return state + jnp.tanh(x @ w)

    jitted = jax.jit(step, donate_argnums=0)
    args = [np.zeros(shape, np.float32) for shape in [(256, 384), (256, 512), (512, 384)]]
    got, want = (jitted.lower(*jax.device_put(args, device)).compile() for device in (devices()[0], cpu()))
    for name in ("flops", "transcendentals"):
        assert got.cost_analysis()[name] == want.cost_analysis()[name]
    for name in ("argument_size_in_bytes", "output_size_in_bytes", "alias_size_in_bytes"):
        assert getattr(got.memory_analysis(), name) == getattr(want.memory_analysis(), name)
    p = jax_glia.profile(jitted, *args)
    assert got.cost_analysis()["optimal_seconds"] == pytest.approx(p.total_us / 1e6)
    assert got.cost_analysis()["bytes accessed"] == p.bytes_accessed
    assert got.memory_analysis().temp_size_in_bytes == p.memory["temp_bytes"]


def test_analyses_of_a_sharded_executable_are_for_one_device():
    rows = NamedSharding(Mesh(devices(NEURON_RT_NUM_CORES="4"), ("x",)), P("x"))
    compiled = jax.jit(jnp.tanh).lower(shaped(1024, 64, sharding=rows)).compile()
    assert compiled.cost_analysis()["transcendentals"] == 256 * 64
    assert compiled.memory_analysis().argument_size_in_bytes == 256 * 64 * 2
