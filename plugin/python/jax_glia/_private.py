"""Every use of JAX's private names, so that a new release of JAX can break only this module."""

import functools
import importlib
import itertools
import weakref
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from jax._src import callback, compiler, config, debugging, pjit, source_info_util, xla_bridge
from jax._src.export import _export
from jax._src.interpreters import mlir
from jax._src.lax import linalg, parallel
from jax._src.lib import guard_lib
from jax.interpreters import mlir as public_mlir
from jaxlib import _jax, xla_client
from jaxlib.mlir import ir

_BELOW_CPU = -1
_BORROWED_RULES = {
    # JAX offers these primitives only to the platforms that it knows, although their rules would do for any.
    "cuda": ("check", "debug_callback", "debug_print", "pbroadcast", "pbroadcast_dynamic", "pbroadcast_start"),
    # The general rule emits an fma, which the hardware cannot compute exactly.
    "tpu": ("fmuladd",),
}

source_info_util.register_exclusion(str(Path(__file__).parent))  # messages give the user's line, never one of ours


def register(platform: str, create: Callable[[], Any]) -> None:
    """Add a platform that is the default only if JAX_PLATFORMS says so, and fails only programs that ask for it."""
    # jax.extend has this function too, but importing that would slow the start of every JAX program.
    xla_bridge.register_backend_factory(platform, create, priority=_BELOW_CPU, fail_quietly=True)
    if platform not in mlir._platforms_with_donation:
        mlir._platforms_with_donation.append(platform)
    _borrow_rules(platform)
    if hasattr(parallel, "_emit_async_start_custom_call"):
        _finish_collectives_at_start(platform)


def _borrow_rules(platform: str) -> None:
    rules = mlir._platform_specific_lowerings
    for lender, names in _BORROWED_RULES.items():
        rules[platform].update({op: rule for op, rule in rules[lender].items() if op.name in names})


def _finish_collectives_at_start(platform: str) -> None:
    """Lower async collectives to plain ones, in the releases that would emit custom calls for XLA."""

    def start(rule: Any, ctx: Any, *args: Any, **params: Any) -> Any:
        return rule(ctx.replace(avals_out=[ctx.avals_out[0].inner_aval]), *args, **params, is_async=False)

    for name, op in vars(parallel).items():
        if name.endswith("_start_p"):
            mlir.register_lowering(op, functools.partial(start, mlir._lowerings[op].rule), platform)
        elif name.endswith("_done_p"):
            mlir.register_lowering(op, lambda _, future: [future], platform)


def lower_linalg(platform: str, rules: Mapping[str, Callable[..., Any]], exportable: Iterable[str]) -> None:
    """Register rules by their primitives' names, and let jax.export accept the custom calls that they emit."""
    for name, rule in rules.items():
        mlir.register_lowering(getattr(linalg, f"{name}_p"), rule, platform)
    _export._CUSTOM_CALL_TARGETS_GUARANTEED_STABLE.update(exportable)


def _enable_callbacks(platform: str) -> None:
    """Have JAX lower host callbacks as it does for a TPU: to plain send and recv ops, which PJRT connects to Python."""
    importlib.import_module("jax._src.checkify")  # which JAX itself leaves until it is used
    _borrow_rules(platform)
    emit = callback.emit_python_callback

    def emit_as_transfers(ctx: Any, *args: Any, **kwargs: Any) -> Any:
        if tuple(ctx.module_context.platforms) == (platform,):
            if kwargs.get("partitioned"):
                raise NotImplementedError(f"partitioned=True is not supported on {platform}: call it inside shard_map")
            ctx = ctx.replace(module_context=_AsTpu(ctx.module_context))
        return emit(ctx, *args, **kwargs)

    for module in (callback, public_mlir):
        vars(module)["emit_python_callback"] = emit_as_transfers


class _AsTpu:
    """A module's context under another platform's name, which keeps its backend and its count of channels."""

    platforms = ("tpu",)

    def __init__(self, context: Any) -> None:
        self._context = context

    def __getattr__(self, name: str) -> Any:
        return getattr(self._context, name)


def create_client(platform: str, library: Path, options: Mapping[str, str]) -> xla_client.Client:
    """Load the PJRT library, once, and create a client with the given options."""
    if not xla_client.pjrt_plugin_loaded(platform):
        _enable_callbacks(platform)
        xla_client.load_pjrt_plugin_dynamically(platform, str(library))
        xla_client.initialize_pjrt_plugin(platform)
    return xla_client.make_c_api_client(platform, {"platform_name": platform, **options})


def before_compiling(platform: str, hook: Callable[[], object]) -> None:
    """From now on, call hook before JAX lowers or compiles anything for a platform."""
    lower, compile_module = mlir.lower_jaxpr_to_module, compiler.compile_or_get_cached

    def lower_after_hook(*args: Any, **kwargs: Any) -> Any:
        if platform in kwargs["platforms"]:
            hook()
        return lower(*args, **kwargs)

    def compile_after_hook(backend: Any, *args: Any, **kwargs: Any) -> Any:
        if backend.platform == platform:
            hook()
        return compile_module(backend, *args, **kwargs)

    vars(mlir)["lower_jaxpr_to_module"], vars(compiler)["compile_or_get_cached"] = lower_after_hook, compile_after_hook


def watch_transfer_guard(notify: Callable[[bool, bool | None], object]) -> None:
    """Report whether transfers to the host are guarded in the process, and in the calling thread if it says.

    The first report is made at once, and another after each change.
    """
    update, allow = config._update_transfer_guard, guard_lib.TransferGuardLevel.ALLOW

    def report() -> None:
        process, thread = guard_lib.global_state().device_to_host, guard_lib.thread_local_state().device_to_host
        notify(process not in (None, allow), None if thread is None else thread != allow)

    def update_and_report(*args: Any) -> None:
        update(*args)  # type: ignore[no-untyped-call]
        report()

    vars(config)["_update_transfer_guard"] = update_and_report
    report()


def answer_inspections(platform: str, inspect: Callable[[str], Iterable[tuple[str, str]]]) -> None:
    """Serve inspect_array_sharding, given a function from a module's text to each inspection's key and sharding."""
    callbacks = weakref.WeakValueDictionary[str, Callable[[Any], object]]()  # a lowered module keeps its own alive
    keys, compile_module = map(str, itertools.count()), compiler.compile_or_get_cached

    def lower(ctx: Any, value: Any, **params: Any) -> Any:
        kept = ctx.module_context.keepalives
        count, results = len(kept), debugging._inspect_sharding_lowering_rule(ctx, value, **params)
        if len(kept) > count:  # JAX has emitted a custom call that holds the callback's address, which only XLA can use
            key = next(keys)
            callbacks[key] = kept[-1]
            ir.InsertionPoint.current.block.operations[-1].attributes["backend_config"] = ir.StringAttr.get(key)
        return results

    def compile_and_answer(backend: Any, module: Any, *args: Any, **kwargs: Any) -> Any:
        executable = compile_module(backend, module, *args, **kwargs)
        if callbacks and backend.platform == platform and "@InspectSharding" in (text := str(module)):
            for key, sharding in inspect(text):
                callbacks[key](xla_client.HloSharding.from_string(sharding))
        return executable

    mlir.register_lowering(debugging.inspect_sharding_p, lower, platform)
    vars(compiler)["compile_or_get_cached"] = compile_and_answer


def beneath_jit(fn: Callable[..., Any], decorate: Callable[[Any], Any]) -> Any:
    """Decorate fn, or, if it is jitted, the function inside it: donation and shardings belong to the outermost jit."""
    jitted: Any = fn
    if isinstance(fn, _jax.PjitFunction):
        return pjit._cpp_pjit(decorate(jitted._fun), jitted._jit_info)
    return decorate(fn)


def rewrite_jits_named(name: str, rewrite: Callable[..., str]) -> None:
    """Pass what each nested jit of that name lowers to through rewrite, as the text of a module of its own.

    In a program for several devices, the shardings around it matter too. Then rewrite gets the whole module, with the
    names of the functions to return as its option `functions`.
    """
    lower_jit: Any = mlir._lowerings[pjit.jit_p].rule
    lower_module = mlir.lower_jaxpr_to_module
    postponed: ContextVar[list[str] | None] = ContextVar("postponed", default=None)
    covered = f"glia.{name}"  # marks a module that is rewritten whole, with the jits of that name within it

    def lower(ctx: Any, *args: Any, **params: Any) -> Any:
        outer = ctx.module_context
        if params["name"] != name or covered in outer.module.operation.attributes:
            return lower_jit(ctx, *args, **params)
        module = ir.Module.create()
        module.operation.attributes[covered] = ir.UnitAttr.get()
        symbols = ir.SymbolTable(module.operation)
        # The caches hold functions of the outer module, which other callers share.
        ctx.module_context = outer.replace(
            module=module,
            ip=ir.InsertionPoint(module.body),
            symbol_table=symbols,
            lowering_cache={},
            cached_primitive_lowerings={},
        )
        results = lower_jit(ctx, *args, **params)
        ctx.module_context = outer
        call = _last_call(ir.InsertionPoint.current.block)
        ir.SymbolTable.set_symbol_name(symbols[call.callee.value], "main")
        if (names := postponed.get()) is None:
            module = ir.Module.parse(rewrite(_text(module)))
        functions = _functions(module)
        call.callee = ir.FlatSymbolRefAttr.get(mlir.merge_mlir_modules(outer.module, name, module, outer.symbol_table))
        if names is not None:
            names.extend(function.sym_name.value for function in functions)
        return results

    def lower_then_rewrite(*args: Any, **kwargs: Any) -> Any:
        names: list[str] = []
        token = postponed.set(names if kwargs.get("num_partitions", 1) > 1 else None)
        try:
            result = lower_module(*args, **kwargs)
        finally:
            postponed.reset(token)
        if names:
            _replace_functions(result.module, rewrite(_text(result.module), functions="\n".join(names)))
        return result

    mlir.register_lowering(pjit.jit_p, lower, cacheable=False)
    vars(mlir)["lower_jaxpr_to_module"] = lower_then_rewrite


def _last_call(block: ir.Block) -> Any:
    """Sharding constraints on its results may follow it."""
    return next(op for op in reversed(block.operations) if op.operation.name == "func.call")


def _text(module: ir.Module) -> str:
    """In the generic form, which can be read without knowing the ops."""
    return str(module.operation.get_asm(enable_debug_info=True, print_generic_op_form=True))


def _functions(module: ir.Module) -> list[Any]:
    return [op for op in module.body.operations if op.operation.name == "func.func"]


def _replace_functions(module: ir.Module, text: str) -> None:
    symbols, source = ir.SymbolTable(module.operation), ir.Module.parse(text, module.context)
    for function in _functions(source):
        old = symbols[function.sym_name.value]
        function.move_before(old)
        symbols.erase(old)
