"""Symbols are told apart by name, so a parameter may not share one with a size or a group that its rule uses."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Sequence
from types import CodeType
from typing import Any

from ...ir.symbolic.term import free_in, group_of
from .ints import Axes, Ints
from .symbols import DEFAULT_GROUP, Symbol


def clashing_name(function: Callable[..., Any], symbols: Sequence[Symbol]) -> str | None:
    declared = [symbol.declared for symbol in symbols]
    outside = [*_named_outside(inspect.unwrap(function)), *[(d.dims, d.layout) for d in declared]]
    variables = free_in(term for value in _ints_in(outside) for term in value.terms)
    groups = {DEFAULT_GROUP, *[d.into for d in declared], *filter(None, map(group_of, variables))}
    for symbol in symbols:
        taken = {group.name for group in groups} if symbol.kind is Axes else {variable.data for variable in variables}
        if issubclass(symbol.kind, Ints) and symbol.name in taken:
            return symbol.name
    return None


def _named_outside(function: Any) -> Iterator[Any]:
    """The globals and the enclosing variables that a function uses."""
    yield from (function.__globals__.get(name) for name in _names_in(function.__code__))
    yield from (cell.cell_contents for cell in function.__closure__ or ())


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _ints_in(value: Any) -> Iterator[Ints]:
    if isinstance(value, Ints):
        yield value
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _ints_in(part)
