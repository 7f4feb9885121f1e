"""Registers glia with JAX, which finds this package through its `jax_plugins` entry point.

Select glia with `JAX_PLATFORMS=neuron,cpu`, or ask for `jax.devices("neuron")`. On any backend, `guard` keeps a
function's indices in range.
"""

from importlib.util import find_spec

from jax_glia import _debug, _guest, _library, _linalg, _private
from jax_glia._check import Finding, check
from jax_glia._guard import guard
from jax_glia._library import Error
from jax_glia._profile import Profile, profile

__all__ = [
    "Error",
    "Finding",
    "Profile",
    "check",
    "guard",
    "initialize",
    "platform_name",
    "profile",
]

_LIBRARY = _library.PATH


def platform_name() -> str:
    """Return glia's name in JAX: "neuron", or "glia" where AWS's own plugin is installed and has that name."""
    return "glia" if find_spec("libneuronxla") else "neuron"


def initialize() -> None:
    """Offer glia to JAX. The library is loaded, and the settings are read, only if JAX then starts the platform."""
    name = platform_name()
    _private.register(name, lambda: _start(name))
    _private.lower_linalg(name, _linalg.RULES, _linalg.OWN_CALLS)


def _start(name: str) -> object:
    client = _private.create_client(name, _LIBRARY, _library.settings())
    _guest.watch_interpreter(name)
    _debug.serve(name)
    return client
