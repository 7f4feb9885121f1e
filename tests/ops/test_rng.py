"""The random number ops: bits equal to the CPU backend's, and draws with the right distribution."""

import jax
import numpy as np
import pytest
from jax import lax

from harness import check, devices, run, run_stablehlo

ALGORITHMS = list(lax.RandomAlgorithm)
SHAPES = [(), (1,), (7,), (0, 3), (3, 4, 5), (3, 7, 5), (5, 6), (1001,)]
# The counter's low word is about to wrap.
STATE = np.array([0x0123456789ABCDEF, 2**64 - 3], np.uint64)


@pytest.mark.parametrize("algorithm", ALGORITHMS, ids=lambda algorithm: algorithm.name)
@pytest.mark.parametrize("dtype", ["uint8", "uint16", "uint32", "uint64"])
def test_bits_and_next_state(algorithm, dtype, set_x64):
    set_x64(True)
    shapes = SHAPES if dtype in ("uint32", "uint64") else [(3, 7)]
    check(lambda state: [lax.rng_bit_generator(state, shape, dtype, algorithm) for shape in shapes], STATE)


def test_philox_carries_into_a_third_word(set_x64):
    set_x64(True)
    text = """func.func @main(%s: tensor<3xui64>) -> (tensor<3xui64>, tensor<30xui32>) {
      %next, %bits = stablehlo.rng_bit_generator %s, algorithm = PHILOX
        : (tensor<3xui64>) -> (tensor<3xui64>, tensor<30xui32>)
      return %next, %bits : tensor<3xui64>, tensor<30xui32>
    }"""
    check(text, np.append(STATE, np.uint64(7)), runner=run_stablehlo)


def test_rbg_keys():
    check(lambda seed: jax.random.bits(jax.random.key(seed, impl="rbg"), (9, 5)), np.int32(3))


def draw(distribution, element, a, b):
    scalar, result = f"tensor<{element}>", f"tensor<40000x{element}>"
    text = f"""func.func @main(%a: {scalar}, %b: {scalar}) -> {result} {{
      %shape = stablehlo.constant dense<40000> : tensor<1xi64>
      %x = stablehlo.rng %a, %b, %shape, distribution = {distribution}
        : ({scalar}, {scalar}, tensor<1xi64>) -> {result}
      return %x : {result}
    }}"""
    return run_stablehlo(text, [a, b], devices()[0])[0].astype(np.float64)


@pytest.mark.parametrize(("element", "dtype"), [("f16", np.float16), ("f32", np.float32), ("i8", np.int8)])
def test_uniform(element, dtype):
    x = draw("UNIFORM", element, dtype(-100), dtype(100))
    assert -100 <= x.min() <= x.max() < 100
    counts, _ = np.histogram(x, 10, (-100, 100))
    np.testing.assert_allclose(counts, 4000, atol=300)  # five standard deviations


def test_normal():
    z = (draw("NORMAL", "f32", np.float32(3), np.float32(2)) - 3) / 2
    # Five standard errors of each moment.
    for power, moment, error in [(1, 0, 0.025), (2, 1, 0.036), (4, 3, 0.25)]:
        assert np.mean(z**power) == pytest.approx(moment, abs=error)


def test_every_execution_draws_afresh():
    def uniform(_=None):
        return lax.rng_uniform(np.int32(0), np.int32(2**31 - 1), (2,))

    def draws(_):
        return uniform(), uniform(), lax.map(lambda _: (uniform(), lax.map(uniform, np.arange(3))), np.arange(4))

    numbers = np.concatenate([leaf.ravel() for leaf in run(draws, (0,), devices()[0], keep_unused=True)])
    assert len(set(numbers)) == len(numbers)
