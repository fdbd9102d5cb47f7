"""From the signature of a rule's function to its symbols, and from their values to its arguments."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ForwardRef

from ...ir.errors import InputError
from .symbols import KINDS, Case, Declaration, Symbol


def symbols_of(signature: inspect.Signature) -> Iterator[Symbol]:
    for name, parameter in signature.parameters.items():
        declared = Declaration() if parameter.default is parameter.empty else parameter.default
        yield from _symbols(name, parameter.annotation, declared)


def _is_bundle(declared: Any) -> bool:
    """A named tuple of declarations, which stands for a named tuple of their symbols."""
    return isinstance(declared, tuple) and hasattr(declared, "_fields")


def _symbols(name: str, annotation: Any, declared: Any) -> Iterator[Symbol]:
    if _is_bundle(declared):
        annotations = inspect.get_annotations(type(declared))
        for field, part in declared._asdict().items():
            yield from _symbols(f"{name}.{field}", annotations.get(field), part)
        return
    if not isinstance(declared, Declaration):
        raise InputError(f"the default of `{name}` must come from tensor, indices, over, axes or one_of")
    kind = KINDS.get(_spelled(annotation).rpartition(".")[2])
    if kind is None and not declared.options:
        raise InputError(f"annotate `{name}` with one of {', '.join(KINDS)}")
    yield Symbol(name, kind or object, declared)


def _spelled(annotation: Any) -> str:
    """Only an annotation's name is read, so that it need not be evaluated."""
    if isinstance(annotation, ForwardRef):
        return annotation.__forward_arg__
    return annotation if isinstance(annotation, str) else getattr(annotation, "__name__", "")


def values_of(symbols: Sequence[Symbol], case: Case) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for symbol in symbols:
        values[symbol.name] = symbol.value(case, values)
    return values


def call_arguments(signature: inspect.Signature, values: Mapping[str, Any]) -> dict[str, Any]:
    """The symbols' values as the function takes them, with those of a bundle in one."""

    def argument(name: str, default: Any) -> Any:
        if not _is_bundle(default):
            return values.get(name)
        return default._make(argument(f"{name}.{field}", part) for field, part in default._asdict().items())

    return {name: argument(name, parameter.default) for name, parameter in signature.parameters.items()}
