"""A digest of everything that a rule's meaning can depend on, taken without running the rule.

It follows the rule's function to its code, defaults and closure, to the globals that the code names, and so on through
helpers, classes and modules. Whatever could bring in something from elsewhere, such as a file, the environment or an
object of an unknown kind, leaves the rule with no digest. Such a rule is proved afresh every time.
"""

from __future__ import annotations

import builtins
import dis
import hashlib
import sys
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from types import CodeType, FunctionType, GenericAlias, ModuleType, UnionType
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.symbolic.term import Term
from ...rules.language.rule import Rule

_OWN_PACKAGES = ("rewright.ir", "rewright.rules")
_PURE_MODULES = frozenset(
    {"math", "cmath", "operator", "_operator", "itertools", "functools", "_functools", "fractions"}
)
_PURE_BUILTINS = frozenset(
    "abs all any bool complex dict divmod enumerate filter float frozenset int isinstance iter len list map max min "  # noqa: SIM905
    "next pow print range reversed round set slice sorted str sum tuple zip AssertionError TypeError ValueError".split()
)
_REFLECTIVE = frozenset({"attrgetter", "methodcaller", "f_globals", "f_back"})
_IMPURE_OPCODES = frozenset({"IMPORT_NAME", "STORE_GLOBAL", "DELETE_GLOBAL"})
_PLAIN = (type(None), type(...), bool, int, str, bytes, range, Fraction)


class _UnknownError(Exception):
    """Something was reached whose behaviour cannot be pinned down."""


def fingerprint(rule: Rule) -> str | None:
    walk = _Walk()
    try:
        walk.add(rule)
        return hashlib.sha256(repr(walk.tokens).encode()).hexdigest()
    except (_UnknownError, RecursionError, ValueError):  # the last, for an empty cell or an integer too long to print
        return None


def _is_own(module: str | None) -> bool:
    """Our own code is part of every key already. Of the layers that a rule is built on, only `loading` reads files."""
    return module is not None and module.startswith(_OWN_PACKAGES) and not module.endswith(".loading")


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


class _Walk:
    def __init__(self) -> None:
        self.tokens: list[object] = []
        self._seen: dict[int, tuple[int, object]] = {}

    def add(self, value: Any) -> None:
        kind = type(value)
        if kind in _PLAIN:
            self.tokens.append(value)
        elif kind in (float, complex) or kind is np.ndarray or isinstance(value, np.generic):
            array = np.asarray(value)  # as bits, which tell one NaN from another
            if array.dtype.hasobject:
                raise _UnknownError
            self.tokens.append((kind.__name__, str(array.dtype), array.shape, array.tobytes()))
        elif kind is not tuple and id(value) in self._seen:
            self.tokens.append(("again", self._seen[id(value)][0]))
        else:
            self._seen[id(value)] = (len(self.tokens), value)
            parts = list(self._parts(value))
            self.tokens.append((kind.__qualname__, len(parts)))
            for part in parts:
                self.add(part)

    def _parts(self, value: Any) -> Iterator[object]:
        kind = type(value)
        if kind in (tuple, list):
            yield from value
        elif kind in (set, frozenset):
            yield from sorted(value, key=repr)
        elif kind is dict:
            yield from value.items()
        elif kind is FunctionType:
            yield from _function_parts(value)
        elif kind is CodeType:
            yield from (value.co_code, value.co_consts, value.co_names, value.co_exceptiontable, value.co_flags)
            yield from (value.co_varnames, value.co_freevars, value.co_argcount, value.co_kwonlyargcount)
        elif kind is partial:
            yield from (value.func, value.args, value.keywords)
        elif kind is DType:
            yield from (value.name, value.members)
        elif kind is Term:
            yield from (value.kind, value.sort, value.args, value.data, value.binds)
        elif kind is Rule:
            yield from (getattr(value, field) for field in value.__dataclass_fields__)
        elif _is_own(kind.__module__):
            yield from _state(value)
        else:
            yield _name_of_known(value)


def _state(value: Any) -> Iterator[object]:
    """Of an object of one of our own classes."""
    yield type(value).__module__
    if isinstance(value, tuple | list):
        yield tuple(value)
    elif isinstance(value, dict):
        yield dict(value)
    elif isinstance(value, BaseException | str | int | set | frozenset):
        raise _UnknownError
    slots = [name for base in type(value).__mro__ for name in getattr(base, "__slots__", ()) if name != "__weakref__"]
    yield [getattr(value, name, None) for name in slots]
    yield dict(getattr(value, "__dict__", {}))


def _name_of_known(value: Any) -> str:
    """Of a class or a built-in function that is the same in every run."""
    module, name = getattr(value, "__module__", None), getattr(value, "__qualname__", "")
    is_known = _is_own(module) or module in _PURE_MODULES or (module == "builtins" and name in _PURE_BUILTINS)
    if not is_known or getattr(sys.modules.get(module or ""), name, None) is not value:
        raise _UnknownError
    return f"{module}.{name}"


def _function_parts(function: FunctionType) -> Iterator[object]:
    code = function.__code__
    yield from (function.__defaults__, function.__kwdefaults__, dict(vars(function)))
    yield [cell.cell_contents for cell in function.__closure__ or ()]
    if _is_own(function.__globals__.get("__name__")):
        yield from (function.__globals__["__name__"], code.co_qualname, code.co_firstlineno, code.co_code)
        return
    yield code
    # An annotation says what a rule's parameter stands for. Only its name is read.
    yield {name: _annotation_name(annotation) for name, annotation in function.__annotations__.items()}
    for inner in _nested(code):
        yield from _globals_read(inner, function.__globals__)


def _annotation_name(annotation: Any) -> str:
    is_named = isinstance(annotation, type) and not isinstance(annotation, GenericAlias | UnionType)
    return annotation.__name__ if is_named else repr(annotation)


def _globals_read(code: CodeType, namespace: dict[str, Any]) -> Iterator[object]:
    """A module counts only through the attribute that is taken from it there and then."""
    if any(name in _REFLECTIVE or name.startswith("__") for name in code.co_names):
        raise _UnknownError
    instructions = (instruction for instruction in dis.get_instructions(code) if instruction.opname != "EXTENDED_ARG")
    for instruction in instructions:
        if instruction.opname in _IMPURE_OPCODES:
            raise _UnknownError
        if instruction.opname not in ("LOAD_GLOBAL", "LOAD_NAME"):
            continue
        value = _looked_up(instruction.argval, vars(builtins) | namespace)
        while isinstance(value, ModuleType):
            access = next(instructions)
            if access.opname not in ("LOAD_ATTR", "LOAD_METHOD"):
                raise _UnknownError
            value = _looked_up(access.argval, vars(value))
        yield value


def _looked_up(name: str, namespace: dict[str, Any]) -> Any:
    if name not in namespace:
        raise _UnknownError
    return namespace[name]
