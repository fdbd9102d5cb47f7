"""Dynamic sizes: the integers that size computations give, and what a program assumes of them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from itertools import product

from ..dtypes import DType, s32
from ..errors import ShapeError
from ..graph import Node, topological
from ..ops import make
from ..ops.registry import INDEX_RULES
from ..shapes import MAX_RANK
from ..symbolic import values
from ..symbolic.flat import Index
from ..symbolic.integers import equal, floor_div, floor_mod, maximum, minimum
from ..symbolic.logic import all_of, both, either, ite, negation
from ..symbolic.term import Expr, Term, kind_of, substitute

_MOST_ELEMENTS = 2 * MAX_RANK
"""No operand that stands for sizes is longer than a padding, which has two for each axis."""
_SOURCES = frozenset({"constant", "scalar", "iota"})
_MOVES = frozenset({"reshape", "broadcast", "concatenate", "slice", "transpose", "reverse", "pad", "select"})


def _magnitude(a: Expr) -> Expr:
    return maximum(a, -a)


def _quotient(a: Expr, b: Expr) -> Expr:
    """Rounds toward zero, and gives -1 for a zero divisor, as XLA does."""
    unsigned = floor_div(_magnitude(a), _magnitude(b))
    return ite(equal(b, 0), -1, ite(equal(a >= 0, b >= 0), unsigned, -unsigned))


_WRAPPING: dict[str, Callable[..., Expr]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "negate": lambda a: -a,
}
"""These give the right low bits from any operands that have the right low bits."""
_EXACT: dict[str, Callable[..., Expr]] = {
    "convert": lambda a: a,
    "maximum": maximum,
    "minimum": minimum,
    "abs": _magnitude,
    "sign": lambda a: maximum(-1, minimum(a, 1)),
    "divide": _quotient,
    "remainder": lambda a, b: a - b * _quotient(a, b),
}
_LOGIC: dict[str, Callable[..., Expr]] = {"and": both, "or": either, "not": negation}
_COMPARISONS: dict[str, Callable[..., Expr]] = {
    "EQ": equal,
    "NE": lambda a, b: negation(equal(a, b)),
    **{name: getattr(operator, name.lower()) for name in ("LT", "LE", "GT", "GE")},
}
_FOLLOWED = _SOURCES | _MOVES | {*_WRAPPING, *_EXACT, *_LOGIC, "compare", "clamp"}


class Sizes:
    """Follows the small integer tensors of one module that depend on no input's elements."""

    def __init__(self) -> None:
        self._assumed: dict[Expr, None] = {}
        self._aliases: dict[Term, Expr] = {}
        self._known: dict[Node, bool] = {}
        self._elements: dict[Node, dict[Index, Expr]] = {}

    def is_known(self, node: Node) -> bool:
        """Whether `value` can give its elements. Such a node means the same in every computation."""
        for inner in topological([node], self._known):
            self._known[inner] = _is_followed(inner) and all(self._known[operand] for operand in inner.operands)
        return self._known[node]

    def value(self, node: Node) -> Index | None:
        """The elements in row-major order, as integers; a pred is 0 or 1. None where they are not known."""
        if not self.is_known(node):
            return None
        for inner in topological([node], self._elements):
            rule, indices = INDEX_RULES[inner.op], product(*map(range, inner.array.dims))
            self._elements[inner] = {index: self._evaluate(rule(self._read, inner, index)) for index in indices}
        return tuple([self._exact(element) for element in self._elements[node].values()])

    def _read(self, node: Node, index: Index) -> Expr:
        # An index rule may also read out of range, on a branch that it does not take.
        return self._elements[node].get(index, values.number(0, node.array.dtype))

    def _evaluate(self, element: Expr) -> Expr:
        """An element as a number, as `from_int` of an integer, or as a choice between such."""
        if not isinstance(element, Term) or element.kind != "apply":
            return element
        (op, attrs), dtype = element.data, values.dtype_of(element)
        args = [self._evaluate(arg) for arg in element.args]
        if op == "compare":
            return values.from_truth(_COMPARISONS[dict(attrs)["direction"]](*map(self._exact, args)))
        if op in _LOGIC:
            return values.from_truth(_LOGIC[op](*map(values.truth, args)))
        if op in _WRAPPING:
            return values.from_int(_WRAPPING[op](*map(self._low_bits, args)), dtype)
        integer = _EXACT[op](*map(self._exact, args))
        return values.from_truth(is_nonzero(integer)) if dtype.is_pred else values.from_int(integer, dtype)

    def _low_bits(self, element: Expr) -> Expr:
        return element.args[0] if isinstance(element, Term) and element.kind == "from_int" else self._exact(element)

    def _exact(self, element: Expr) -> Expr:
        assert isinstance(element, Term)
        if element.kind == "ite":
            condition, then, otherwise = element.args
            return ite(condition, self._exact(then), self._exact(otherwise))
        return element.data if element.kind == "number" else self._fitted(element.args[0], values.dtype_of(element))

    def _fitted(self, integer: Expr, dtype: DType) -> Expr:
        """A type too narrow for a size wraps. In any other, overflow is taken to be the program's error."""
        if dtype.bits < 32 or dtype.is_unsigned:
            return floor_mod(integer - dtype.least, 1 << dtype.bits) + dtype.least
        if kind_of(integer) != "var":  # the size of an axis is an s32
            self.assume(both(integer >= dtype.least, integer <= dtype.greatest))
        return integer

    def assume(self, condition: Expr) -> None:
        """Record that the program is valid only for sizes that satisfy `condition`."""
        self._assumed[condition] = None
        if isinstance(condition, Term) and condition.kind == "zero":
            self._alias(substitute(condition.args[0], self._aliases))

    def _alias(self, zero: Expr) -> None:
        for size in sorted(zero.free, key=str, reverse=True) if isinstance(zero, Term) else ():
            for other in (size - zero, size + zero):
                if not isinstance(other, Term) or size not in other.free:
                    self._aliases = {old: substitute(new, {size: other}) for old, new in self._aliases.items()}
                    self._aliases[size] = other
                    return

    def agree(self, a: Expr, b: Expr) -> bool:
        """Whether two sizes are plainly equal, given what has been assumed."""
        return substitute(a - b, self._aliases) == 0

    def guarded(self, root: Node) -> Node:
        """`root`, beside an empty tensor whose shape is valid exactly where the assumptions hold.

        That puts them with the conditions of every other op, so nothing else need know of them.
        """
        assumed = all_of(self._assumed)
        if assumed is True:
            return root
        if assumed is False:
            raise ShapeError("no sizes satisfy this module's shape assertions and types")
        guard = make("iota", dtype=s32, dims=(ite(assumed, 0, -1),), dimension=0)
        return make("get-tuple-element", make("tuple", root, guard), index=0)


def _is_followed(node: Node) -> bool:
    if node.op not in _FOLLOWED or "extra" in node.attrs:
        return False
    dtype, dims, _ = node.array
    small = all(isinstance(size, int) for size in dims) and math.prod(dims) <= _MOST_ELEMENTS
    if dtype.is_pred:
        return small and node.op not in _WRAPPING
    return small and dtype.is_integer and node.op not in _LOGIC


def is_nonzero(integer: Expr) -> Expr:
    if isinstance(integer, Term) and integer.kind == "ite":
        condition, then, otherwise = integer.args
        return ite(condition, is_nonzero(then), is_nonzero(otherwise))
    return negation(equal(integer, 0))
