"""Row-major positions. A whole group of axes acts as one digit."""

from __future__ import annotations

from collections.abc import Sequence

from .integers import below, floor_div, floor_mod, product_of
from .logic import all_of
from .term import BUILDERS, INT, Expr, Term, group_of, subterms, term_count
from .vectors import axis_map_of, compose, spread

Index = tuple[Expr, ...]


def _is_everywhere(vector: Expr, number: int) -> bool:
    return isinstance(vector, Term) and vector.kind == "each" and vector.args[1] == number


def extent(size: Expr) -> Expr:
    """The number of positions along one axis, or along all the axes of a group."""
    if group_of(size) is None:
        return size
    return 1 if _is_everywhere(size, 1) else Term("count", INT, (_in_plainest_order(size),))


def _in_plainest_order(sizes: Expr) -> Expr:
    """The same sizes under as few permutations as can be: a product does not depend on order."""
    parts = list(subterms([sizes]))
    for order in filter(None, map(axis_map_of, parts)):
        if order.source == order.target == group_of(sizes):
            undone = compose(sizes, order.inverse.term)
            if term_count(undone) < len(parts):
                return _in_plainest_order(undone)
    return sizes


def element_count(dims: Sequence[Expr]) -> Expr:
    return product_of(map(extent, dims))


def in_range(index: Sequence[Expr], dims: Sequence[Expr]) -> Expr:
    return all_of(map(below, index, dims))


def _digit(index: Expr, size: Expr) -> Expr:
    if group_of(size) is None:
        return index
    return 0 if _is_everywhere(index, 0) else Term("ravel", INT, (index, size))


def _undigit(digit: Expr, size: Expr) -> Expr:
    if not isinstance(size, Term) or group_of(size) is None:
        return digit
    return spread(size, 0) if digit == 0 else Term("unravel", size.sort, (digit, size))


def ravel(index: Sequence[Expr], dims: Sequence[Expr]) -> Expr:
    """The row-major position of an index that is in range."""
    position: Expr = 0
    for component, size in zip(index, dims, strict=True):
        position = position * extent(size) + _digit(component, size)
    return position


def unravel(position: Expr, dims: Sequence[Expr]) -> Index:
    """The index at a row-major position that is in range."""
    index: list[Expr] = []
    stride: Expr = 1
    for axis, size in reversed(list(enumerate(dims))):
        digit = floor_div(position, stride)
        index.append(_undigit(floor_mod(digit, extent(size)) if axis else digit, size))
        stride = stride * extent(size)
    return tuple(reversed(index))


def reindex(index: Sequence[Expr], dims: Sequence[Expr], new_dims: Sequence[Expr]) -> Index:
    """The index under `new_dims` at the same position. Axes that both have at an end pass through."""
    if dims and new_dims and dims[0] == new_dims[0]:
        return (index[0], *reindex(index[1:], dims[1:], new_dims[1:]))
    if dims and new_dims and dims[-1] == new_dims[-1]:
        return (*reindex(index[:-1], dims[:-1], new_dims[:-1]), index[-1])
    return unravel(ravel(index, dims), new_dims)


BUILDERS["count"] = lambda _, args: extent(*args)
BUILDERS["ravel"] = lambda _, args: _digit(*args)
BUILDERS["unravel"] = lambda _, args: _undigit(*args)
