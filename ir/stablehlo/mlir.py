"""All that jaxlib does for the reader: parse, verify, expand CHLO, and print MLIR's generic form.

The generic form has one op to a line, in one syntax. Reading it is faster than walking the
bindings' objects, which also cannot give the elements of narrow or complex constants.
"""

from __future__ import annotations

import re
from functools import cache, reduce
from typing import Any

import numpy as np

from ..errors import InputError
from .syntax import STRING

MAX_NESTING = 100
"""MLIR's parser recurses on brackets, and would overflow the stack on many more."""
_ANY_STRING = STRING + "?"
"""Its closing quote may be missing. Otherwise each escaped quote in an unclosed string would start a new search."""
_NOT_BRACKETS = re.compile(rf'(?:{_ANY_STRING}|//.*|->|[<>]=|[^][(){{}}<>\n"/-]++)++')
_MOST_NESTED_LOCATIONS = 8
"""A deeper location is left in place, which costs its op only the line number in messages."""
_IN_PARENTHESES = reduce(
    lambda inner, _: rf'\((?:{STRING}|[^()"\n]++|{inner})*+\)', range(_MOST_NESTED_LOCATIONS), r"\(\)"
)
_LOCATION = re.compile(rf"({_ANY_STRING}|[=,\[]\s*+loc\b)| loc{_IN_PARENTHESES}")
"""The group holds what only looks like an op's location: a string, an attribute, or an alias's definition."""
_DEPTH_CHANGE = np.array([(chr(code) in "([{<") - (chr(code) in ")]}>") for code in range(256)], np.int8)
_OP_START = r'^( *%\S+ = ")'
_CHLO_OP = re.compile(_OP_START + r"chlo\.", re.MULTILINE)
_KEPT_WHOLE = re.compile(_OP_START + r'(?=chlo\.(?:top_k|erf)")', re.MULTILINE)
"""XLA has these as ops of its own. The pass leaves them alone while they bear another dialect's name."""
_RENAMED = re.compile(_OP_START + r'kept_(?=chlo\.(?:top_k|erf)")', re.MULTILINE)


@cache
def _bindings() -> Any:
    try:
        from jaxlib.mlir import _mlir_libs
        from jaxlib.mlir._mlir_libs import _chlo, _jax_mlir_ext, _mlir, _mlirHlo, _sdy, _stablehlo  # noqa: F401
    except ImportError as error:
        raise InputError("reading StableHLO needs jaxlib: install rewright[xla]") from error
    libs: Any = _mlir_libs
    libs._stablehlo.register_stablehlo_passes()
    return libs


def new_context() -> Any:
    """A context for one text. A context keeps every constant that it has seen."""
    libs = _bindings()
    registry, context = libs._mlir.ir.DialectRegistry(), libs._mlir.ir.Context()
    context.enable_multithreading(False)
    context.allow_unregistered_dialects = True
    libs._jax_mlir_ext.register_dialects(registry)
    context.append_dialect_registry(registry)
    for dialect in (libs._stablehlo, libs._chlo, libs._sdy):
        dialect.register_dialect(context)
    libs._mlirHlo.register_mhlo_dialect(context)
    # jaxlib loads the `shape` dialect only as something that this pass depends on.
    _expand_chlo(libs._mlir.ir.Module.parse("func.func private @f() { return }", context))
    return context


def _expand_chlo(module: Any) -> None:
    pipeline = "builtin.module(func.func(chlo-legalize-to-stablehlo))"
    _bindings()._mlir.passmanager.PassManager.parse(pipeline, module.context).run(module.operation)


def _print(module: Any, whole: bool) -> str:
    """Only a `whole` module comes with its resources; any other has its locations in line."""
    return module.operation.get_asm(
        print_generic_op_form=True, enable_debug_info=True, use_local_scope=not whole, assume_verified=True
    )


def _refuse_deep_nesting(text: str, path: str) -> None:
    brackets = np.frombuffer(_NOT_BRACKETS.sub("", text).encode(), np.uint8)
    too_deep = np.cumsum(_DEPTH_CHANGE[brackets]) > MAX_NESTING
    if too_deep.any():
        line = np.count_nonzero(brackets[: too_deep.argmax()] == ord("\n")) + 1
        raise InputError(f"brackets nest more than {MAX_NESTING} deep", f"{path}:{line}")


def _input_error(error: Any, path: str) -> InputError:
    if not error.error_diagnostics:
        return InputError(error.message, path)
    first = error.error_diagnostics[0]
    line = re.match(r'loc\("-":(\d+)', str(first.location))
    return InputError(first.message, f"{path}:{line[1]}" if line else path)


def without_locations(text: str) -> str:
    return _LOCATION.sub(r"\1", text) if " loc(" in text else text


def generic_form(text: str, path: str) -> tuple[str, dict[str, str]]:
    """The verified module in generic form, and the bytes of each of its resources in hex."""
    _refuse_deep_nesting(text, path)
    ir = _bindings()._mlir.ir
    try:
        module = ir.Module.parse(text, new_context())
        generic = _print(module, whole=False)
        resources = _resources(module) if "dense_resource<" in generic else {}
        return (_without_chlo(generic) if '"chlo.' in generic else generic), resources
    except ir.MLIRError as error:
        raise _input_error(error, path) from None


def _without_chlo(generic: str) -> str:
    renamed = _KEPT_WHOLE.sub(r"\1kept_", generic)
    if not _CHLO_OP.search(renamed):
        return generic
    # In the context that it was printed from, its resources would be given new names.
    module = _bindings()._mlir.ir.Module.parse(renamed, new_context())
    _expand_chlo(module)
    return _RENAMED.sub(r"\1", _print(module, whole=False))


def _resources(module: Any) -> dict[str, str]:
    # The first four bytes of a blob give its alignment.
    return dict(re.findall(r'^ +(\S+|"[^"]*"): "0x\w{8}(\w*)",?$', _print(module, whole=True), re.MULTILINE))
