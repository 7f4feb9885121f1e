"""Programs that fail with NRT_EXEC_OOB on AWS's stack: right with guards, and faulting without them."""

import inspect
import re

import numpy as np
import pytest

from dead_lanes import DEAD, PROGRAMS, fault, set_dropping
from harness import HOSTS, INTEGERS, ROOT, check, devices, python, run


def test_example_as_a_user_runs_it():
    done = python(
        """
        import jax, jax.numpy as jnp
        result = jax.jit(lambda x, i, u: x.at[i].set(u, mode="drop"))(
            jnp.zeros(8, jnp.int32), jnp.array([3, 2**31 - 1]), jnp.array([33, 99]))
        print(result, result.device.platform)
        """,
        JAX_PLATFORMS="neuron,cpu",
        NEURON_RT_VISIBLE_CORES="0",
    )
    assert (done.stdout, done.stderr) == ("[ 0  0  0 33  0  0  0  0] neuron\n", "")


def test_demo_shows_the_fault_and_then_the_result():
    done = python(f"import runpy; runpy.run_path({str(ROOT / 'examples/demo.py')!r}, run_name='__main__')")
    assert re.search(r"simulat.*NRT_EXEC_OOB.*\[ 0  0  0 33  0  0  0  0\]", done.stdout, re.DOTALL)


@pytest.mark.parametrize("fn", PROGRAMS)
def test_right_with_guards(fn):
    check(fn, *PROGRAMS[fn])


@pytest.mark.parametrize("host", HOSTS)
@pytest.mark.parametrize("fn", PROGRAMS)
def test_fault_without_guards_gives_index_bound_and_line(fn, host):
    message = fault(fn, PROGRAMS[fn], host)
    lines, first = inspect.getsourcelines(fn)
    first_access = next(first + n for n, line in enumerate(lines) if "mode=" in line)
    place = re.search(r"\S*dead_lanes.py:(\d+)\S*", message)
    assert place, message
    assert int(place[1]) == first_access
    assert {str(DEAD), "8"} <= set(re.findall(r"\d+", message.replace(place[0], "")))


@pytest.mark.parametrize("fn", PROGRAMS)
def test_indices_in_range_need_no_guards(fn):
    first, _, *rest = PROGRAMS[fn]
    args = (first, np.int32([2, 7]), *rest)
    np.testing.assert_array_equal(run(fn, args, devices(GLIA_GUARDS="off")[0]), check(fn, *args))


@pytest.mark.parametrize(
    ("dtype", "x64"), [(t, x64) for t in INTEGERS for x64 in (False, True) if x64 or t.itemsize < 8], ids=str
)
class TestEveryIndexType:
    def test_vector(self, dtype, x64, set_x64):
        set_x64(x64)
        args = np.zeros(8, np.int32), np.array([3, np.iinfo(dtype).max], dtype), np.int32([33, 99])
        assert check(set_dropping, *args)[0].tolist() == [0, 0, 0, 33, 0, 0, 0, 0]
        fault(set_dropping, args)

    def test_scalar(self, dtype, x64, set_x64):
        set_x64(x64)
        live, dead = ((np.zeros(8, np.int32), dtype.type(i), np.int32(33)) for i in (3, np.iinfo(dtype).max))
        assert check(set_dropping, *live)[0].tolist() == [0, 0, 0, 33, 0, 0, 0, 0]
        assert check(set_dropping, *dead)[0].tolist() == [0] * 8
        fault(set_dropping, dead)
