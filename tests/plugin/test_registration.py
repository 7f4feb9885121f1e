"""When JAX chooses glia, and that an installed glia stays out of the way otherwise."""

import pytest

from harness import HOSTS, devices, python

SHOW_DEFAULT = "import jax; print(jax.default_backend(), jax.numpy.arange(3) + 1)"


@pytest.mark.parametrize(
    ("environment", "default"),
    [
        ({}, "cpu"),
        ({"JAX_PLATFORMS": "cpu,neuron"}, "cpu"),
        ({"JAX_PLATFORMS": "neuron,cpu"}, "neuron"),
        ({"JAX_PLATFORMS": "neuron"}, "neuron"),
        ({"GLIA_GUARDS": "maybe"}, "cpu"),
        ({"GLIA_GUARDS": "maybe", "JAX_PLATFORMS": "cpu"}, "cpu"),
    ],
    ids=str,
)
def test_default_backend_is_chosen_in_silence(environment, default):
    done = python(SHOW_DEFAULT, **environment)
    assert (done.stdout, done.stderr) == (f"{default} [1 2 3]\n", "")


def test_library_is_not_loaded_when_jax_is_held_to_the_cpu():
    source = "import jax; jax.devices(); print('libglia' in open('/proc/self/maps').read())"
    assert python(source, JAX_PLATFORMS="cpu").stdout == "False\n"


def test_devices_can_be_asked_for_by_name_with_settings_made_after_import():
    source = """
        import os, jax, jax_glia
        os.environ.update(NEURON_RT_NUM_CORES="3", NEURON_PLATFORM_TARGET_OVERRIDE="inf2")
        cores = jax.devices("neuron")
        print(len(cores), cores[0].device_kind, "sim" in cores[0].client.platform_version)
    """
    assert python(source).stdout == "3 NC_v2 True\n"


@pytest.mark.parametrize("environment", [{}, {"JAX_PLATFORMS": "neuron,cpu"}], ids=str)
def test_bad_setting_fails_the_program_that_asks_for_glia(environment):
    source = """
        import jax
        try:
            jax.devices("neuron")
        except RuntimeError as error:
            print(error)
    """
    assert "GLIA_GUARDS" in python(source, GLIA_GUARDS="maybe", **environment).stdout


def test_name_neuron_is_left_to_libneuronxla(tmp_path):
    (tmp_path / "libneuronxla.py").write_text("raise AssertionError('imported')")
    source = """
        import jax, jax.extend, jax.numpy as jnp
        x = jnp.zeros(3, jnp.int32)
        y = jax.jit(lambda x, i: x.at[i].set(7, mode="drop"), donate_argnums=0)(x, jnp.array([1, 3]))
        print(jax.default_backend(), y, x.is_deleted(), sorted(jax.extend.backend.backends()))
    """
    done = python(source, JAX_PLATFORMS="glia,cpu", PYTHONPATH=str(tmp_path))
    assert (done.stdout, done.stderr) == ("glia [0 7 0] True ['cpu', 'glia']\n", "")


@pytest.mark.parametrize("host", HOSTS)
def test_each_client_has_the_host_back_end_that_it_asked_for(host):
    assert f"host={host}" in devices(GLIA_HOST=host)[0].client.platform_version
