"""Runs a test with one and with two physical cores in each device."""

import pytest

from harness import devices


@pytest.fixture(params=["1", "2"], ids="lnc{}".format)
def cores(request):
    """A function that gives the first n devices of a client with further settings."""
    return lambda n, **settings: devices(
        NEURON_LOGICAL_NC_CONFIG=request.param, NEURON_RT_NUM_CORES=str(max(n, 8)), **settings
    )[:n]
