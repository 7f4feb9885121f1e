"""jax.export artifacts, and executables that JAX pickles."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import export
from jax.experimental import serialize_executable

from harness import assert_same, cpu, run

X = np.random.default_rng(0).normal(size=(7, 4)).astype(np.float32)


def reloaded(exported, **options):
    return export.deserialize(exported.serialize(**options))


def test_an_artifact_runs_at_any_size_and_can_be_differentiated():
    def fn(x):
        return jnp.sum(jnp.take(x, jnp.arange(x.shape[0]) * 2, axis=0, mode="fill", fill_value=1) ** 2) / x.shape[0]

    rows = jax.ShapeDtypeStruct(export.symbolic_shape("n, 4"), np.float32)
    artifact = reloaded(export.export(jax.jit(fn), platforms=["cpu", "neuron"])(rows), vjp_order=1)
    for x in (X, X[:2]):
        got = run(jax.value_and_grad(artifact.call), (x,), jax.devices()[0])
        assert_same(got, run(jax.value_and_grad(fn), (x,), cpu()), 1e-6)


def test_an_artifact_may_hold_decompositions():
    def fn(x):
        return jnp.linalg.svdvals(x), jnp.linalg.qr(x).R, jnp.linalg.eigvalsh(x.T @ x), jnp.linalg.det(x[:4])

    artifact = reloaded(export.export(jax.jit(fn))(X))
    assert_same(run(artifact.call, (X,), jax.devices()[0]), run(fn, (X,), cpu()), 1e-5)


def test_an_artifact_for_one_device_runs_on_many():
    one, many = (jax.NamedSharding(jax.sharding.Mesh(jax.devices()[:n], "x"), jax.P("x")) for n in (1, 4))
    artifact = reloaded(export.export(jax.jit(lambda x: x.max(0), in_shardings=one))(X.T))
    np.testing.assert_array_equal(artifact.call(jax.device_put(X.T, many)), X.max(1))


def test_a_pickled_executable_runs():
    saved = serialize_executable.serialize(jax.jit(lambda x: {"twice": x * 2}).lower(X).compile())
    loaded = serialize_executable.deserialize_and_load(*saved, execution_devices=jax.devices()[:1])
    np.testing.assert_array_equal(loaded(X)["twice"], X * 2)
