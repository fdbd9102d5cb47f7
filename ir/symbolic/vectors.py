"""Terms with one value for each axis of a group."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from ..errors import ShapeError
from .term import (
    BUILDERS,
    INT,
    Expr,
    Group,
    Term,
    Vector,
    bind,
    free_in,
    fresh,
    group_of,
    opened,
    sort_of,
    unused_levels,
    var,
)

F = TypeVar("F", bound=Callable[..., Expr])


@dataclass(frozen=True, repr=False)
class AxisMap:
    """Names a dimension list: for each axis of `source`, a different axis of `target`.

    Any such list extends to a bijection of all the integers, and the term stands for that
    bijection. So the list and its inverse cancel without conditions, and `t` is in the list
    exactly when `inverse(t)` is an axis of `source`.
    """

    name: str
    source: Group
    target: Group
    sorts: Term | None = None
    """Set when this is the permutation that puts another list in increasing order."""
    inverted: bool = False

    def __repr__(self) -> str:
        return f"inverse({self.name})" if self.inverted else self.name

    @property
    def term(self) -> Term:
        return var(self, Vector(self.target if self.inverted else self.source, INT))

    @property
    def inverse(self) -> AxisMap:
        return AxisMap(self.name, self.source, self.target, self.sorts, not self.inverted)


def axis_map_of(expr: Expr) -> AxisMap | None:
    return expr.data if isinstance(expr, Term) and isinstance(expr.data, AxisMap) else None


def inverts_partial_list(expr: Expr) -> bool:
    """Whether this is the inverse of a list that may leave axes out, and so may lead beyond a group's axes."""
    order = axis_map_of(expr)
    return order is not None and order.inverted and order.source != order.target


def is_word(expr: Expr, axis: Term) -> bool:
    """Whether `expr` is one or more dimension lists applied to `axis`."""
    if not isinstance(expr, Term) or expr.kind != "at" or not axis_map_of(expr.args[0]):
        return False
    return expr.args[1] is axis or is_word(expr.args[1], axis)


def rank(group: Group) -> Term:
    """The variable for how many axes a group has."""
    return var(group)


@lru_cache(maxsize=1 << 14, typed=True)
def at(vector: Expr, axis: Expr) -> Expr:
    """A vector's value on one axis. A scalar has the same value on all."""
    if not isinstance(vector, Term) or not isinstance(vector.sort, Vector):
        return vector
    if vector.kind == "each":
        return opened(vector, [axis])[0]
    outer = axis_map_of(vector)
    if outer and isinstance(axis, Term) and axis.kind == "at" and axis_map_of(axis.args[0]) == outer.inverse:
        return axis.args[1]
    return Term("at", vector.sort.element, (vector, axis))


def each(group: Group, value: Callable[[Term], Expr]) -> Term:
    """The vector whose value on axis `a` is `value(a)`."""
    axis = fresh()
    return close(group, axis, value(axis))


def close(group: Group, axis: Term, body: Expr) -> Term:
    """The vector whose value on the variable `axis` is `body`."""
    if isinstance(body, Term) and body.kind == "at" and body.args[1] is axis:
        vector = body.terms[0]
        if group_of(vector) == group and axis not in vector.free:
            return vector
    element = sort_of(body)
    assert not isinstance(element, Vector), body
    return bind("each", Vector(group, element), [axis], [body])


def spread(like: Expr, value: Expr) -> Expr:
    """`value` as a vector over the group of `like`, where `like` is a vector."""
    group, given = group_of(like), group_of(value)
    if given is None:
        return value if group is None else each(group, lambda _: value)
    if given != group:
        raise ShapeError(f"`{value}` has a value for each axis of {given}, not for {group or 'one axis'}")
    return value


def pointwise(function: F) -> F:
    """Let a function of scalar terms take vectors, and apply to them axis by axis."""

    @lru_cache(maxsize=1 << 14, typed=True)
    @wraps(function)
    def lifted(*args: Any) -> Expr:
        for arg in args:
            if type(arg) is Term and type(arg.sort) is Vector:
                return _across(arg.sort.group, function, args)
        return function(*args)

    return cast(F, lifted)


@lru_cache(maxsize=1 << 12, typed=True)
def compose(vector: Expr, axes: Expr) -> Expr:
    """`vector[axes]`, for one axis or a list of them."""
    group = group_of(axes)
    return at(vector, axes) if group is None else each(group, lambda axis: at(vector, at(axes, axis)))


def _across(group: Group, function: Callable[..., Expr], args: tuple[Any, ...]) -> Term:
    terms = [arg for arg in args if isinstance(arg, Term)]
    for term in terms:
        if group_of(term) not in (None, group):
            raise ShapeError(f"cannot pair the axes of {group} with those of {group_of(term)}")
    # Guessing the name that `close` will choose saves renaming the result.
    height = max(term.height - (term.kind == "each") for term in terms)
    [axis] = unused_levels([INT], height, free_in(terms))
    return close(group, axis, function(*[at(arg, axis) for arg in args]))


BUILDERS["at"] = lambda _, args: at(*args)
BUILDERS["each"] = lambda term, args: close(term.group, *args)
