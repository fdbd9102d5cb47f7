"""The values of a term at many points at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any

import numpy as np

from ....ir.errors import UnsupportedError
from ....ir.executor import apply_elementwise
from ....ir.executor.scalar_functions import on_arrays, ufunc_of
from ....ir.executor.table import Array
from ....ir.graph import Node
from ....ir.symbolic.term import Expr, Term
from ....ir.symbolic.values import Fold, dtype_of, number_in
from ..tolerance import nudged, nudged_sum

ReadInput = Callable[[Node, Sequence[Array]], Array]

_LARGEST_INTEGER = 1 << 62
_WORK_PER_STEP = 1000
"""A step that is taken in Python costs as much as this many elements."""
_INTEGER_KINDS: dict[str, Callable[..., Any]] = {
    "div": lambda a, b: np.where(b == 0, 0, a // b),
    "mod": lambda a, b: np.where(b == 0, a, a % b),
    "max": np.maximum,
    "min": np.minimum,
    "nonnegative": lambda a: a >= 0,
    "zero": lambda a: a == 0,
    "not": np.logical_not,
    "and": lambda *parts: reduce(np.logical_and, parts),
    "or": lambda *parts: reduce(np.logical_or, parts),
    "ite": np.where,
    "truth": lambda a: a,
}


def no_inputs(node: Node, index: Sequence[Array]) -> Array:
    raise UnsupportedError("an input")


class Grid:
    """`points` gives arrays that broadcast together. Raises `UnsupportedError` for what it cannot evaluate.

    A reduction is taken from left to right. With `nudges`, each op whose rounding is not fixed errs upward.
    """

    def __init__(self, points: Mapping[Term, Array], read: ReadInput, most_work: int, nudges: bool = False) -> None:
        self._points, self._read, self._most_work, self._nudges = points, read, most_work, nudges
        self._known = dict(points)
        self._shape = np.broadcast_shapes(*[array.shape for array in points.values()])

    def __call__(self, expr: Expr) -> Array:
        """The values at all the points."""
        with np.errstate(all="ignore"):
            return np.broadcast_to(self._value(expr), self._shape)

    def _value(self, expr: Expr) -> Array:
        if not isinstance(expr, Term):
            return _checked(np.asarray(expr))
        if expr not in self._known:
            self._known[expr] = np.asarray(self._fold(expr) if expr.kind == "fold" else self._compute(expr))
        return self._known[expr]

    def _compute(self, term: Term) -> Any:
        arguments = [] if term.binds else [self._value(arg) for arg in term.args]
        match term.kind:
            case "sum":
                parts = list(zip(term.data, [*arguments, np.asarray(1)], strict=True))
                _checked(sum(float(abs(scale)) * np.abs(part) for scale, part in parts))
                return sum(scale * part for scale, part in parts)
            case "product":
                _checked(math.prod([factor.astype(float) for factor in arguments]))
                return math.prod(arguments)
            case "to_int":
                return _checked(arguments[0]).astype(np.int64)
            case "from_int":
                return apply_elementwise("convert", dtype_of(term), arguments)
            case "number":
                return np.asarray(number_in(term)).astype(dtype_of(term).numpy)
            case "read" if term.data.op == "constant":
                # A read that is out of range is one that some condition discards.
                table = term.data.attrs["value"].array
                if not table.size:
                    return np.zeros((), table.dtype)
                return table[tuple([np.clip(i, 0, n - 1) for i, n in zip(arguments, table.shape, strict=True)])]
            case "read":
                return self._read(term.data, arguments)
            case "apply" if isinstance(op := term.data.op, str) and _keeps_width(term):
                arrays = np.broadcast_arrays(*arguments)
                result = apply_elementwise(op, dtype_of(term), arrays, dict(term.data.attrs))
                return nudged(op, result) if self._nudges else result
            case kind if kind in _INTEGER_KINDS:
                return _INTEGER_KINDS[kind](*arguments)
        raise UnsupportedError(f"the value of a term of kind {term.kind}")

    def _fold(self, term: Term) -> Array:
        fold = Fold.of(term, term.bound)
        extents: Any = fold.extents
        if not all(isinstance(size, int) for size in extents):
            raise UnsupportedError("a reduction of symbolic size")
        count = math.prod(extents)
        self._afford(count * math.prod(self._shape))
        steps = np.arange(count).reshape(count, *[1] * len(self._shape))
        points = dict(zip(fold.variables, np.unravel_index(steps, extents) if extents else (), strict=True))
        inner = Grid({**self._points, **points, term: steps}, self._read, self._most_work, self._nudges)
        totals, terms = [self(init) for init in fold.inits], [inner(part) for part in fold.terms]
        if fold.guard is True and (ufunc := ufunc_of(fold.reducer, [totals[0], terms[0]])):
            total = ufunc.accumulate(np.concatenate([totals[0][None], terms[0]]), dtype=totals[0].dtype)[-1]
            return nudged_sum(total, np.abs(terms[0]).sum(0), count) if self._nudges and ufunc is np.add else total
        self._afford(count * _WORK_PER_STEP)
        for taken, *row in zip(inner(fold.guard), *terms, strict=True):
            combined = on_arrays(fold.reducer)([np.asarray(array) for array in (*totals, *row)])
            totals = [np.where(taken, new, old) for new, old in zip(combined, totals, strict=True)]
        return totals[fold.output]

    def _afford(self, work: int) -> None:
        if work > self._most_work:
            raise UnsupportedError("a reduction too large to evaluate")


def _keeps_width(term: Term) -> bool:
    return term.data.op != "bitcast-convert" or dtype_of(term.args[0]).bits == dtype_of(term).bits


def _checked(integers: Any) -> Any:
    """Terms have unbounded integers, and NumPy does not."""
    if np.any(np.abs(np.asarray(integers, float)) >= _LARGEST_INTEGER):
        raise UnsupportedError("an integer too large to evaluate")
    return integers
