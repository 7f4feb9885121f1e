"""Fixtures that run a test once for each way to set up a mesh."""

import jax
import pytest

from harness import devices


@pytest.fixture(params=["shardy", "gspmd"])
def notation(request):
    """Has JAX state its shardings in each of its two notations."""
    jax.config.update("jax_use_shardy_partitioner", request.param == "shardy")
    yield
    jax.config.update("jax_use_shardy_partitioner", True)


@pytest.fixture(params=["1", "2"], ids="lnc{}".format)
def cores(request):
    """A function that gives the first n devices of a client with further settings."""
    return lambda n, **settings: devices(
        NEURON_LOGICAL_NC_CONFIG=request.param, NEURON_RT_NUM_CORES=str(max(n, 8)), **settings
    )[:n]
