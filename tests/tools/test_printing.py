"""jaxlib reads what `glia opt` prints as the module that glia was given."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax
from jax.extend.mlir.dialects import stablehlo
from jax.interpreters import mlir
from jax.sharding import Mesh, NamedSharding, PartitionSpec
from jaxlib import _jax

from harness import glia

X, IDS = np.arange(16, dtype=np.float32).reshape(4, 4), np.int32([3, 0])


def pooled(x):
    image = lax.conv_general_dilated(x[None, None], x[None, None, :2, :2], (1, 1), "SAME", rhs_dilation=(2, 1))
    return lax.reduce_window(image, -jnp.inf, lax.max, (1, 1, 2, 2), (1, 1, 2, 2), "VALID").sum()


def sharded(x, ids):
    mesh = Mesh(jax.devices()[:1], "cores")
    return lax.with_sharding_constraint(x, NamedSharding(mesh, PartitionSpec("cores")))


PROGRAMS = {
    "attention": lambda x, ids: jax.nn.softmax(jnp.einsum("ik,jk->ij", x, x, precision="highest")) @ x,
    "barrier": lambda x, ids: lax.optimization_barrier((lax.reduce_precision(x, 5, 2), ids)),
    "complex": lambda x, ids: jnp.fft.irfft(jnp.fft.rfft(x).conj() * np.complex64(1 - 2j)),
    "composite": lambda x, ids: lax.composite(lambda x, scale: x * scale, "my.scale")(x, scale=2.5),
    "constants": lambda x, ids: [np.float32([np.nan, -np.inf, -0.0, 1e-40, 0.1]), np.arange(200) % 3 == 0, X.repeat(9)],
    "control": lambda x, ids: lax.switch(ids[0], [jnp.sin, lambda x: lax.scan(lambda c, r: (c + r, c), x[0], x)[1]], x),
    "convolution": lambda x, ids: jax.grad(pooled)(x),
    "gather": lambda x, ids: jax.vmap(lambda row: jnp.take(row, ids, mode="fill"))(x),
    "integers": lambda x, ids: lax.clz(lax.population_count(ids.view(np.uint8)) << 2) % 3 ^ 1,
    "linalg": lambda x, ids: lax.linalg.triangular_solve(jnp.linalg.cholesky(x), x, transpose_a=True),
    "narrow": lambda x, ids: [x.astype(t) + np.eye(4).astype(t) for t in (jnp.bfloat16, jnp.float8_e4m3fn, jnp.int4)],
    "order": lambda x, ids: (jnp.argsort(x), jnp.argmax(x, 0), lax.top_k(x, 2), jnp.cumsum(x, 1)),
    "random": lambda x, ids: (
        jax.random.normal(jax.random.key(ids[0])),
        jax.random.bits(jax.random.key(0, impl="rbg")),
    ),
    "scatter": lambda x, ids: x.at[ids].add(1, mode="drop").at[ids, ids].set(0, unique_indices=True),
    "shapes": lambda x, ids: lax.pad(jnp.concatenate([x.T[::2], x[::-1]]), 0.0, [(1, -1, 1), (0, 2, 0)]).ravel(),
    "sharded": sharded,
    "slices": lambda x, ids: lax.dynamic_update_slice(x, lax.dynamic_slice(x, ids, (2, 2)), ids[::-1]),
    "special": lambda x, ids: lax.erf(x) + lax.lgamma(x) + jnp.arcsinh(x) + jnp.nextafter(x, 0),
}


def as_jaxlib_prints(text):
    """The text after a trip through bytecode, which drops the attributes that have their default values."""
    artifact = _jax.mlir.serialize_portable_artifact(text, stablehlo.get_current_version(), True)
    with mlir.make_ir_context() as context:
        return str(_jax.mlir.deserialize_portable_artifact(artifact, context))


def printed(tmp_path, source):
    (tmp_path / "program").write_bytes(source)
    done = glia("opt", tmp_path / "program")
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("name", PROGRAMS)
def test_from_text(name, tmp_path):
    text = jax.jit(PROGRAMS[name]).lower(X, IDS).as_text(debug_info=True)
    assert as_jaxlib_prints(printed(tmp_path, text.encode())) == as_jaxlib_prints(text)


@pytest.mark.parametrize("name", PROGRAMS)
def test_from_bytecode(name, tmp_path):
    exported = export.export(jax.jit(PROGRAMS[name]))(X, IDS)
    want = as_jaxlib_prints(exported.mlir_module())
    assert as_jaxlib_prints(printed(tmp_path, exported.mlir_module_serialized)) == want
