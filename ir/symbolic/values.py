"""Element values. Their sort is their element type."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..dtypes import DType, bf16, pred
from ..graph import Computation, Node
from .flat import extent
from .logic import ite
from .term import BOOL, BUILDERS, INT, Expr, Term, Vector, as_term, bind, opened, order, substitute_all
from .vectors import pointwise, spread

COMMUTATIVE = frozenset({"add", "multiply", "minimum", "maximum", "and", "or", "xor"})
Number = int | float


@dataclass(frozen=True, repr=False)
class Function:
    """An elementwise function about which only these laws are known."""

    name: str
    associative: bool = False
    commutative: bool = False
    has_identity: bool = False
    """Whether `identity(function, dtype)` is an identity on both sides."""

    def __repr__(self) -> str:
        return self.name

    def may_round(self, dtype: DType) -> bool:
        """An `associative` function may be a float sum or product, whose order is open only within a reduction."""
        return self.associative and not dtype.kinds.isdisjoint(("float", "complex"))


class Operation(NamedTuple):
    """What an `apply` term applies: an elementwise op's name or a `Function`, and its attributes."""

    op: str | Function
    attrs: tuple[tuple[str, Any], ...] = ()


def dtype_of(value: Expr) -> DType:
    sort = as_term(value).sort
    dtype = sort.element if isinstance(sort, Vector) else sort
    assert isinstance(dtype, DType), value
    return dtype


def number(value: Any, dtype: DType) -> Term:
    """The element of `dtype` that a Python or NumPy number converts to."""
    if dtype.is_complex and not dtype.members:
        parts = (number(part, dtype.part) for part in (complex(value).real, complex(value).imag))
        return Term("apply", dtype, tuple(parts), Operation("complex"))
    if dtype.is_float:
        with np.errstate(over="ignore"):
            rounded = float(value if dtype.members or _is_plain(value, dtype) else dtype.numpy.type(value))
        # As text, so that -0.0 differs from 0.0 and NaN equals itself. A total order sees a NaN's sign.
        negative_nan = math.isnan(rounded) and math.copysign(1, rounded) < 0
        return Term("number", dtype, data="-nan" if negative_nan else rounded.hex())
    if dtype.is_pred:
        return Term("number", dtype, data=int(bool(value)))
    return Term("number", dtype, data=int(value) if dtype.members else dtype.wrap(int(value)))


def _is_plain(value: Any, dtype: DType) -> bool:
    """Whether the type is known to hold the value. Rounding needs ml_dtypes, which is slower to load than a proof."""
    if dtype is bf16:
        # Its 8 significant bits hold every half up to 128.
        return not math.isfinite(value) or (abs(float(value)) <= 128 and float(value) % 0.5 == 0)
    # Even the narrowest floats hold the integers up to 2.
    return type(value) is int and abs(value) <= 2 and (value > 0 or not dtype.is_only_positive)


def number_in(value: Expr) -> Number | None:
    """The Python number that a `number` term holds; None for any other term."""
    if not isinstance(value, Term) or value.kind != "number":
        return None
    return float.fromhex(value.data) if isinstance(value.data, str) else value.data


def identity(function: Function, dtype: DType) -> Term:
    return Term("identity", dtype, data=function)


def reads_input(term: Term) -> bool:
    return term.kind == "read" and term.data.op == "parameter"


def read(node: Node, index: Sequence[Expr]) -> Term:
    """An element of a tensor that is taken as given: a parameter, a constant, a cut point."""
    if node.op == "constant":
        literal, shape = node.attrs["value"], node.array
        known = (0,) * shape.rank if literal.is_splat else tuple(index)
        if all(isinstance(i, int) and 0 <= i < size for i, size in zip(known, shape.dims, strict=True)):
            element = literal.array[known]
            if not _has_payload(element):
                return number(element, shape.dtype)
    return Term("read", node.array.dtype, tuple(index), node)


def _has_payload(element: Any) -> bool:
    """Whether this is a NaN with bits that a `number` would lose."""
    if element == element:
        return False
    if element.dtype.kind == "c":
        return _has_payload(element.real) or _has_payload(element.imag)
    return element.dtype.type(math.copysign(math.nan, element)).tobytes() != element.tobytes()


def commutes(op: str | Function, dtype: DType) -> bool:
    """Of two complex numbers that tie or are unordered, `minimum` and `maximum` go by position."""
    if isinstance(op, Function):
        return op.commutative
    return op in COMMUTATIVE and not (op in ("minimum", "maximum") and "complex" in dtype.kinds)


@pointwise
def apply(operation: Operation, dtype: DType, *args: Any) -> Expr:
    """An elementwise op on values, with a result of type `dtype`."""
    op = operation.op
    if op == "convert" and args[0].sort is dtype:
        return args[0]
    if commutes(op, dtype):
        args = tuple(sorted(args, key=order))
    return Term("apply", dtype, args, operation)


def convert(value: Expr, dtype: DType) -> Expr:
    return apply(Operation("convert"), dtype, value)


@pointwise
def to_int(value: Any) -> Expr:
    """The integer that an index operand holds."""
    if value.kind == "number" and not value.sort.members:
        return value.data
    if value.kind == "ite":
        return ite(value.args[0], to_int(value.args[1]), to_int(value.args[2]))
    return Term("to_int", INT, (value,))


@pointwise
def from_int(integer: Expr, dtype: DType) -> Expr:
    """An integer as an element: wrapped, rounded, or for pred compared with 0."""
    return Term("from_int", dtype, (integer,)) if isinstance(integer, Term) else number(integer, dtype)


@pointwise
def truth(value: Any) -> Expr:
    """The condition that a pred element is true."""
    if value.kind == "number":
        return bool(value.data)
    if value.kind == "ite":
        return ite(value.args[0], truth(value.args[1]), truth(value.args[2]))
    return Term("truth", BOOL, (value,))


def from_truth(condition: Expr) -> Expr:
    return ite(condition, number(True, pred), number(False, pred))


@pointwise
def same(a: Expr, b: Expr) -> Expr:
    """That two elements are indistinguishable: all NaNs are the same, and the two zeros are not."""
    return a is b or Term("same", BOOL, tuple(sorted((a, b), key=order)))


class Fold(NamedTuple):
    """`reducer` run over `terms`, from `inits`, for each value of `variables` that passes `guard`.

    Each variable runs from 0 up to its extent, in row-major order. Several inits and terms make a
    variadic reduction, of which `output` is the result meant.
    """

    reducer: Computation
    variables: tuple[Term, ...]
    extents: tuple[Expr, ...]
    guard: Expr
    inits: tuple[Expr, ...]
    terms: tuple[Expr, ...]
    output: int = 0

    def close(self) -> Expr:
        if self.guard is False or 0 in self.extents:
            return self.inits[self.output]
        pairs = list(zip(self.variables, self.extents, strict=True))
        kept = [(variable, size) for variable, size in pairs if extent(size) != 1]
        scope = (*(size for _, size in kept), self.guard, *self.inits, *self.terms)
        scope = substitute_all(scope, {variable: spread(size, 0) for variable, size in pairs if extent(size) == 1})
        dtype = dtype_of(self.inits[self.output])
        return bind("fold", dtype, [v for v, _ in kept], scope, (self.reducer, self.output, len(kept)))

    @staticmethod
    def of(term: Term, variables: Sequence[Expr]) -> Fold:
        """The parts of a `fold` term, with these variables or values in place of `term.bound`."""
        return fold_from(term.data, (*variables, *opened(term, variables)))


def fold_from(data: tuple[Computation, int, int], args: Sequence[Any]) -> Fold:
    """A fold from its term's arguments and data: the reducer, the output and the number of variables."""
    reducer, output, n = data
    values, width = tuple(args[2 * n + 1 :]), len(reducer.parameters) // 2
    return Fold(reducer, tuple(args[:n]), tuple(args[n : 2 * n]), args[2 * n], values[:width], values[width:], output)


def sorted_source(comparator: Computation, along: Term, size: Expr, place: Expr, keys: Sequence[Expr]) -> Expr:
    """Which of `size` items a stable sort puts at `place`. `keys` are those of item `along`."""
    return 0 if size == 1 else bind("sorted_source", INT, [along], [size, place, *keys], comparator)


BUILDERS["read"] = lambda term, args: read(term.data, args)
BUILDERS["apply"] = lambda term, args: apply(term.data, dtype_of(term), *args)
BUILDERS["to_int"] = lambda _, args: to_int(*args)
BUILDERS["from_int"] = lambda term, args: from_int(args[0], dtype_of(term))
BUILDERS["truth"] = lambda _, args: truth(*args)
BUILDERS["same"] = lambda _, args: same(*args)
BUILDERS["fold"] = lambda term, args: fold_from(term.data, args).close()
BUILDERS["sorted_source"] = lambda term, args: sorted_source(term.data, args[0], args[1], args[2], args[3:])
