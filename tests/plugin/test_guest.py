"""glia as a guest in a Python process: Ctrl-C, forks and exit."""

import textwrap

import pytest

from harness import python

PRELUDE = """
import os, signal, sys, threading, time, warnings
import jax, jax.numpy as jnp, numpy as np
from jax import lax

endless = jax.jit(lambda x: lax.while_loop(lambda x: x[0] >= 0, lambda x: x * 0.5 + 1, x))
calling_back = jax.jit(lambda x: lax.while_loop(jnp.all, lambda x: jax.pure_callback(np.abs, x, x), x))
x = jnp.ones(3)
endless(-x).block_until_ready()

def press_ctrl_c_soon():
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
"""


def printed(source):
    done = python(PRELUDE + textwrap.dedent(source), JAX_PLATFORMS="neuron,cpu")
    assert done.stderr == ""
    return done.stdout


def test_ctrl_c_stops_an_endless_loop_and_frees_the_device():
    source = """
        for wait in (jax.block_until_ready, np.asarray):
            signal.signal(signal.SIGINT, signal.default_int_handler)  # as IPython does before each cell
            y = endless(x)
            try:
                press_ctrl_c_soon()
                wait(y)
                time.sleep(60)
            except KeyboardInterrupt:
                print(endless(-x))
            try:
                y.block_until_ready()
            except jax.errors.JaxRuntimeError as error:
                print(error)
    """
    assert printed(source) == "[-1. -1. -1.]\nCANCELLED: the program was interrupted in a loop\n" * 2


def test_a_program_that_handles_ctrl_c_keeps_its_work():
    source = """
        signal.signal(signal.SIGINT, lambda *_: print("handled"))
        nap = lambda x: jax.pure_callback(lambda x: (time.sleep(0.1), x)[1], x, x)
        y = jax.jit(lambda x: lax.fori_loop(0, 16, lambda _, x: nap(x) + 1, x))(x)
        press_ctrl_c_soon()
        print(y.block_until_ready())
    """
    assert printed(source) == "handled\n[17. 17. 17.]\n"


def test_a_forked_child_is_refused_and_can_exit():
    source = """
        warnings.simplefilter("ignore")  # JAX and Python both warn of any fork
        ready, pending = x + 1, endless(jax.device_put(jnp.ones(1 << 20), jax.devices()[1]))
        uses = [lambda: endless(x), lambda: x * 3, lambda: jax.device_put(np.ones(2)), lambda: np.asarray(ready),
                pending.block_until_ready]
        if os.fork() == 0:
            for use in uses:
                try:
                    use()
                except Exception as error:
                    print("forked" in str(error) and "spawn" in str(error), flush=True)
            del uses, use, ready, pending
            jax.clear_caches()
            os._exit(7)
        print(os.waitstatus_to_exitcode(os.wait()[1]), ready + 1)
    """
    assert printed(source) == "True\n" * 5 + "7 [3. 3. 3.]\n"


@pytest.mark.parametrize(
    ("source", "want"),
    [
        ("y = endless(x) + 1", ""),
        # JAX itself waits for the callbacks of the main thread's last launch.
        ("threading.Thread(target=calling_back, args=[x]).start()", ""),
        ("jax.jit(lambda x: jax.debug.callback(lambda x: (time.sleep(0.2), print(x)), x))(x)", "[1. 1. 1.]\n"),
    ],
    ids=["loop", "callbacks", "effect"],
)
def test_exit_is_clean_with_work_in_flight(source, want):
    assert printed(source) == want
