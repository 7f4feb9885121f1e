"""Serves the debugging aids that PJRT does not carry: the transfer guard and inspect_array_sharding."""

import functools
import json

from jax_glia import _library, _private


@functools.cache
def serve(platform: str) -> None:
    """Start serving, once the library is in use."""
    _private.watch_transfer_guard(_guard_transfers)
    _private.answer_inspections(platform, _inspect)


def _guard_transfers(in_process: bool, in_thread: bool | None) -> None:
    _library.load().GliaGuardTransfers(in_process, -1 if in_thread is None else in_thread)


def _inspect(module: str) -> list[tuple[str, str]]:
    return [(answer["Key"], answer["Sharding"]) for answer in json.loads(_library.call("inspect", module))]
