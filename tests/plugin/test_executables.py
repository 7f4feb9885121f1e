"""What JAX is told about an executable, and how one is saved and loaded."""

import re

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P
from jaxlib import xla_client

from harness import devices, python
from launching import load, on_rows


def test_text_and_formats_describe_one_rank():
    fn, sharding = on_rows(lambda x, y: (lax.psum(x, "x") + x, y), devices(), donate_argnums=0)
    args = jax.device_put((np.ones((8, 3), np.float32), np.ones(4, jnp.bfloat16)), sharding)
    compiled = fn.lower(*args).compile()
    text = compiled.as_text()
    assert "(f32[2,3]{1,0}, bf16[1]{0})->(f32[2,3]{1,0}, bf16[1]{0})" in text
    assert "input_output_alias={ {0}: (0, {}, may-alias) }" in text
    assert text.count("all-reduce") == 1
    assert [(f.layout.major_to_minor, f.sharding) for f in compiled.output_formats] == [
        ((0, 1), sharding),
        ((0,), sharding),
    ]


@pytest.mark.parametrize("spec", [P(), P("x"), P(None, "y"), P("y", "x"), P(("y", "x"))], ids=str)
def test_shardings_are_reported_as_jax_would_write_them(spec):
    sharding = NamedSharding(Mesh(np.array(devices()).reshape(2, 2), ("x", "y")), spec)
    x = jax.device_put(np.arange(32).reshape(4, 8), sharding)
    executable = jax.jit(jnp.negative, out_shardings=sharding).lower(x).compile().runtime_executable()
    reported = executable.get_parameter_shardings() + executable.get_output_shardings()
    assert [xla_client.HloSharding.from_proto(s) for s in reported] == [sharding._to_xla_hlo_sharding(2)] * 2


HLO_TYPES = {
    "bool": "pred", "int2": "s2", "int4": "s4", "int8": "s8", "int16": "s16", "int32": "s32", "int64": "s64",
    "uint2": "u2", "uint4": "u4", "uint8": "u8", "uint16": "u16", "uint32": "u32", "uint64": "u64",
    "float4_e2m1fn": "f4e2m1fn", "float8_e3m4": "f8e3m4", "float8_e4m3": "f8e4m3", "float8_e4m3fn": "f8e4m3fn",
    "float8_e4m3fnuz": "f8e4m3fnuz", "float8_e4m3b11fnuz": "f8e4m3b11fnuz", "float8_e5m2": "f8e5m2",
    "float8_e5m2fnuz": "f8e5m2fnuz", "float8_e8m0fnu": "f8e8m0fnu", "bfloat16": "bf16", "float16": "f16",
    "float32": "f32", "float64": "f64", "complex64": "c64", "complex128": "c128",
}  # fmt: skip


def test_text_names_every_element_type(set_x64):
    set_x64(True)
    args = [jax.ShapeDtypeStruct((), jnp.dtype(name)) for name in HLO_TYPES]
    text = jax.jit(lambda *args: args).lower(*args).compile().as_text()
    assert "(" + ", ".join(f"{name}[]" for name in HLO_TYPES.values()) + ")" in re.sub(r"/\*.*?\*/", "", text)


def test_a_saved_executable_loads_only_where_it_was_built_for():
    text = """func.func @main(%x: tensor<i32>) -> tensor<i32> {
      %0 = stablehlo.add %x, %x : tensor<i32>
      return %0 : tensor<i32>
    }"""
    core = devices()[1]
    saved = core.client.serialize_executable(load(text, [core]))

    def restore(data, core):
        return core.client.deserialize_executable(data, xla_client.DeviceList((core,)), None)

    assert restore(saved, core).execute([jax.device_put(np.int32(21), core)]) == [42]
    for settings, message in [
        ({"NEURON_LOGICAL_NC_CONFIG": "1"}, "trn2 with LNC=2.*trn2 with LNC=1.*set NEURON_LOGICAL_NC_CONFIG=2"),
        (
            {"NEURON_PLATFORM_TARGET_OVERRIDE": "inf2"},
            "trn2 with LNC=2.*inf2 with LNC=1.*set NEURON_PLATFORM_TARGET_OVERRIDE=trn2",
        ),
    ]:
        with pytest.raises(jax.errors.JaxRuntimeError, match=message):
            restore(saved, devices(**settings)[1])
    with pytest.raises(jax.errors.JaxRuntimeError, match="corrupt"):
        restore(saved[:-9] + b"?" + saved[-8:], core)


def test_the_persistent_cache_hits_in_silence_and_survives_corruption(tmp_path):
    source = """
        import jax, numpy as np
        events = []
        jax.monitoring.register_event_listener(lambda event, **_: events.append(event))
        rows = jax.NamedSharding(jax.sharding.Mesh(np.array(jax.devices()[:2]), ("x",)), jax.P("x"))
        doubled = jax.jit(lambda x: x * 2)(jax.device_put(np.arange(4), rows))
        print(doubled, "/jax/compilation_cache/cache_hits" in events)
    """
    cache = {
        "JAX_COMPILATION_CACHE_DIR": str(tmp_path),
        "JAX_PERSISTENT_CACHE_MIN_COMPILE_TIME_SECS": "0",
        "JAX_PLATFORMS": "neuron",
    }
    for settings, hit in [({}, False), ({}, True), ({"NEURON_LOGICAL_NC_CONFIG": "1"}, False)]:
        done = python(source, **cache, **settings)
        assert (done.stdout, done.stderr) == (f"[0 2 4 6] {hit}\n", "")
    for entry in tmp_path.glob("*-cache"):
        entry.write_bytes(entry.read_bytes()[:-20])
    assert python(source, **cache).stdout == "[0 2 4 6] False\n"
