"""Tokens, symbolic shapes, einsum, unusual combiners and negative padding."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

from harness import assert_same, check, cpu, devices, run, run_stablehlo

RANDOM = np.random.default_rng(0)


def integers(*shape):
    return RANDOM.integers(1, 50, shape, np.int32)


def tensor(shape):
    return "tensor<" + "".join(f"{size if isinstance(size, int) else '?'}x" for size in shape) + "i32>"


def test_tokens_pass_in_and_out():
    def step(token, x):
        return lax.optimization_barrier(8 * x), lax.after_all(token, lax.create_token())

    with jax.default_device(devices()[0]):
        y, token = jax.jit(step)(lax.create_token(), np.arange(3))
        z, _ = jax.jit(step)(token, y)
    assert z.devices() == {devices()[0]}
    assert z.tolist() == [0, 64, 128]


SYMBOLIC = {
    "reshape": lambda x: x.reshape(-1, 2).T.reshape(2 * x.shape[0], -1),
    "halves": lambda x: x[: x.shape[0] // 2] + x.shape[0] % 3,
    "strided": lambda x: x[::2, ::-1],
    "pad": lambda x: lax.pad(x, 9, [(x.shape[0], -1, 1), (0, 0, 0)]),
    "eye": lambda x: jnp.eye(x.shape[0], dtype=x.dtype) @ x,
    "join": lambda x: jnp.concatenate([x, jnp.ones_like(x)]).max(axis=1),
    "window": lambda x: lax.dynamic_slice(x, (x[0, 0] % 4, 1), (x.shape[0] - 1, 2)),
    "columns": lambda x: x[:, x[0] % 4].at[1].add(3),
    "scan": lambda x: lax.scan(lambda total, row: (total + row, total * x.shape[0]), x[0], x)[1],
    "cond": lambda x: lax.cond(x[0, 0] > 25, lambda: jnp.sort(x, axis=0), lambda: jnp.zeros_like(x)),
    "bits": lambda x: lax.bitcast_convert_type(lax.bitcast_convert_type(x, np.uint8)[..., ::-1], np.int32),
}


def specialized(fn, x, want):
    """A module that calls fn, exported for any number of rows from 2 up, on x's shape."""
    shape = jax.export.symbolic_shape("n, 4", constraints=["n >= 2"])
    exported = jax.export.export(jax.jit(fn), platforms=["cpu"])(jax.ShapeDtypeStruct(shape, x.dtype))
    given, taken, made, wanted = map(tensor, (x.shape, shape, exported.out_avals[0].shape, want.shape))
    main = f"""func.func @main(%x: {given}) -> {wanted} {{
      %a = stablehlo.convert %x : ({given}) -> {taken}
      %b = call @exported(%a) : ({taken}) -> {made}
      %c = stablehlo.convert %b : ({made}) -> {wanted}
      return %c : {wanted}
    }}
    """
    return exported.mlir_module().replace("func.func public @main", main + "func.func private @exported")


@pytest.mark.parametrize("name", SYMBOLIC)
def test_symbolic_shapes_resolve(name):
    x = integers(5, 4)
    want = check(SYMBOLIC[name], x)
    assert_same(run_stablehlo(specialized(SYMBOLIC[name], x, want[0]), [x], devices()[0]), want)


def test_a_broken_shape_constraint_is_named():
    x = integers(1, 4)
    with pytest.raises(jax.errors.JaxRuntimeError, match=r"shape_assertion.*n >= 2.*'n' = 1"):
        run_stablehlo(specialized(jnp.negative, x, x), [x], devices()[0])


@pytest.mark.parametrize(
    "equation",
    ["ab,bc->ca", "abc,cbd->db", "ab,ab->", "a,b->ba", "aab,bc->ac", "ab,cd->d", "...ab,...bc->...ac", "a...,b->b...",
     "abc->cab", "aa->", "aba->a", "...a->a..."],
)  # fmt: skip
def test_einsum(equation):
    sizes = {"a": 2, "b": 3, "c": 4, "d": 5, "X": 2, "Y": 3}
    terms = equation.split("->")[0].replace("...", "XY").split(",")
    args = [integers(*(sizes[label] for label in term)) for term in terms]
    want = np.einsum(equation, *args)
    names, types, result = [f"%x{i}" for i in range(len(args))], [tensor(x.shape) for x in args], tensor(want.shape)
    text = f"""func.func @main({", ".join(map("{}: {}".format, names, types))}) -> {result} {{
      %y = "stablehlo.{"einsum" if len(args) == 2 else "unary_einsum"}"({", ".join(names)})
        {{einsum_config = "{equation}"}} : ({", ".join(types)}) -> {result}
      return %y : {result}
    }}"""
    assert_same(run_stablehlo(text, args, devices()[0]), [want])


def euclid(state):
    a, b = state
    return jnp.where(b > 0, b, a), lax.rem(a, jnp.maximum(b, 1))


def unrolled_gcd(a, b):
    for _ in range(12):
        a, b = euclid((a, b))
    return a


# Each has an equivalent in plain scalar code for the oracle, which aborts on a loop.
COMBINERS = {
    "cond": (lambda a, b: lax.cond(a > b, lambda: a, lambda: b), jnp.maximum),
    "vector": (lambda a, b: jnp.stack([a, b]).max(), jnp.maximum),
    "loop": (lambda a, b: lax.while_loop(lambda state: state[1] > 0, euclid, (a, b))[0], unrolled_gcd),
}


@pytest.mark.parametrize("name", COMBINERS)
def test_any_combiner(name):
    def using(combine):
        return lambda x, i: (
            lax.reduce(x, np.int32(0), combine, (2, 0)),
            lax.reduce_window(x, np.int32(0), combine, (2, 3, 1), (1, 2, 1), "SAME"),
            x.at[i].apply(lambda a: combine(a, np.int32(120))),
        )

    combine, plain = COMBINERS[name]
    args = 6 * integers(5, 7, 3), np.array([3, 99, 0, 3], np.int32)
    assert_same(run(using(combine), args, devices()[0]), run(using(plain), args, cpu()))


def test_negative_padding():
    x = integers(4, 1, 3)
    configs = [list(map(tuple, RANDOM.integers([-6, -6, 0], [7, 7, 3], (3, 3)).tolist())) for _ in range(200)]
    legal = [
        c
        for c in configs
        if all(n + low + high + (n - 1) * gap >= 0 for n, (low, high, gap) in zip(x.shape, c, strict=True))
    ]
    assert len(legal) > 20
    check(lambda x: [lax.pad(x, np.int32(-1), config) for config in legal], x)
