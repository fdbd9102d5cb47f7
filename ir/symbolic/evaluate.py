"""The concrete value of a term that has no groups of axes."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cmp_to_key
from typing import Any

import numpy as np

from ..errors import UnsupportedError
from ..executor import apply_elementwise, evaluate_nodes
from ..executor.running import flattened
from ..floats import identical
from ..graph import Computation, Node
from .term import Expr, Term
from .values import Fold, dtype_of, number_in

ReadElement = Callable[[Node, tuple[int, ...]], Any]


def _no_tensors(node: Node, index: tuple[int, ...]) -> Any:
    raise UnsupportedError(f"the elements of {node}, which are not given")


def evaluate(term: Expr, variables: Mapping[Term, Any] | None = None, read: ReadElement = _no_tensors) -> Any:
    """An int, a bool, or for an element a NumPy scalar.

    `read(node, index)` gives the elements of every tensor but a constant. It is called only for those
    that the value really rests on: not in an untaken branch, nor for a term that a fold's guard leaves out.
    """
    with np.errstate(all="ignore"):
        return _Scope(variables or {}, read).value(term)


_OF_ARGUMENTS: dict[str, Callable[..., Any]] = {
    "product": lambda *factors: math.prod(factors),
    "div": lambda a, b: a // b if b else 0,
    "mod": lambda a, b: a % b if b else a,
    "max": max,
    "min": min,
    "nonnegative": lambda a: a >= 0,
    "zero": lambda a: a == 0,
    "not": lambda a: not a,
    "to_int": int,
    "truth": bool,
    "same": lambda a, b: bool(identical(np.asarray(a), np.asarray(b))),
}


class _Scope:
    """The values of terms under one assignment of variables."""

    def __init__(self, variables: Mapping[Term, Any], read: ReadElement) -> None:
        self._variables, self._read = variables, read
        self._known: dict[Term, Any] = dict(variables)

    def value(self, expr: Expr) -> Any:
        if not isinstance(expr, Term):
            return expr
        if expr not in self._known:
            self._known[expr] = self._compute(expr)
        return self._known[expr]

    def _within(self, variables: Sequence[Term], values: Sequence[int]) -> _Scope:
        return _Scope({**self._variables, **dict(zip(variables, values, strict=True))}, self._read)

    def _compute(self, term: Term) -> Any:
        arguments = map(self.value, term.args)
        match term.kind:
            case "sum":
                return sum(scale * part for scale, part in zip(term.data, [*arguments, 1], strict=True))
            case "and":
                return all(arguments)
            case "or":
                return any(arguments)
            case "ite":
                return self.value(term.args[1] if self.value(term.args[0]) else term.args[2])
            case "number":
                return np.asarray(number_in(term)).astype(dtype_of(term).numpy)[()]
            case "from_int":
                return _from_int(term, *arguments)
            case "read" if term.data.op == "constant":
                return term.data.attrs["value"].array[tuple(arguments)]
            case "read":
                return self._read(term.data, tuple(arguments))
            case "apply":
                return _apply(term, list(arguments))
            case "fold":
                return self._fold(Fold.of(term, term.bound))
            case "sorted_source":
                return self._sorted_source(term)
            case kind if kind in _OF_ARGUMENTS:
                return _OF_ARGUMENTS[kind](*arguments)
            case _:
                raise UnsupportedError(f"the value of `{term}`")

    def _fold(self, fold: Fold) -> Any:
        totals = [self.value(init) for init in fold.inits]
        for point in itertools.product(*[range(self.value(extent)) for extent in fold.extents]):
            scope = self._within(fold.variables, point)
            if scope.value(fold.guard):
                totals = _call(fold.reducer, [*totals, *map(scope.value, fold.terms)])
        return totals[fold.output]

    def _sorted_source(self, term: Term) -> int:
        _, size, place, *keys = term.args
        items = [list(map(self._within(term.bound, [item]).value, keys)) for item in range(self.value(size))]

        def precedes(a: int, b: int) -> int:
            return int(_call(term.data, [key for pair in zip(items[a], items[b], strict=True) for key in pair])[0])

        order = sorted(range(len(items)), key=cmp_to_key(lambda a, b: precedes(b, a) - precedes(a, b)))
        return order[self.value(place)]


def _call(computation: Computation, scalars: Sequence[Any]) -> list[Any]:
    root = computation.root
    result = evaluate_nodes([root], dict(zip(computation.parameters, scalars, strict=True)))[root]
    return [array[()] for array in flattened(result)]


def _from_int(term: Term, integer: int) -> Any:
    dtype = dtype_of(term)
    if dtype.is_integer:
        integer = dtype.wrap(integer)
    fits = -(1 << 63) <= integer < 1 << 64
    return apply_elementwise("convert", dtype, [integer if fits else float(integer)])[()]


def _apply(term: Term, arguments: list[Any]) -> Any:
    op, attrs = term.data.op, dict(term.data.attrs)
    if op != "bitcast-convert":
        return apply_elementwise(op, dtype_of(term), arguments, attrs)[()]
    joined = np.stack(arguments) if len(arguments) > 1 else arguments[0]
    return apply_elementwise(op, dtype_of(term), [joined])[attrs.get("piece", ())]
