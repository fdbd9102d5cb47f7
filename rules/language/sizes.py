"""Symbols for axes, and arithmetic on their sizes."""

from __future__ import annotations

from ...ir.dtypes import DType
from ...ir.errors import InputError
from ...ir.ops.movement import dilated
from ...ir.symbolic import integers, logic
from ...ir.symbolic.flat import element_count
from ...ir.symbolic.term import INT, Expr, Group, Term, Vector, group_of, var
from ...ir.symbolic.vectors import rank
from .ints import (
    DEFAULT_GROUP,
    Condition,
    Ints,
    IntsLike,
    Offsets,
    as_integer,
    as_value,
    one_vector,
    per_axis,
    refused,
    run_time_type,
    terms_of,
    truths_of,
    zipped,
)
from .types import element_type

DECLARED: set[Term | Group] = {DEFAULT_GROUP}
"""Every size and group that has been made, for any rule. Only a parameter that is one of these can clash."""


def _names(text: str) -> list[str]:
    """Other spellings are kept for the variables that a proof makes up."""
    if not all(name.isidentifier() for name in text.split()):
        raise InputError(f"expected Python names with spaces between them, not {text!r}")
    return text.split()


class _Declared(tuple[Ints, ...]):
    """Used without being unpacked, `n * 2` would quietly be the shape `[n, n]`."""

    _refuse = refused('`sizes` and `groups` give a tuple: unpack it, as in (n,) = sizes("n")')
    __add__ = __radd__ = __sub__ = __mul__ = __rmul__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse


def _declared(variables: list[Term]) -> _Declared:
    DECLARED.update(variables, filter(None, map(group_of, variables)))
    return _Declared([Ints([variable]) for variable in variables])


def groups(names: str, like: Ints | None = None) -> tuple[Ints, ...]:
    """Symbols that each stand for any number of axes, and for their sizes.

    With `like`, they are other sizes for the axes of that group.
    """
    shared = None if like is None else one_vector(terms_of(like)).group
    return _declared([var(name, Vector(shared or Group(name), INT)) for name in _names(names)])


def sizes(names: str) -> tuple[Ints, ...]:
    """Symbols that each stand for one axis, and for its size."""
    return _declared([var(name) for name in _names(names)])


def count(*dims: IntsLike) -> Ints:
    """The number of elements in a shape with these sizes."""
    return Ints([element_count(exact(dims).terms)])


def length(*dims: IntsLike) -> Ints:
    """The number of axes in some groups or dimension lists."""
    return Ints([integers.sum_of(rank(group) if (group := group_of(term)) else 1 for term in terms_of(dims))])


def filled(like: IntsLike, value: IntsLike) -> Ints:
    """`value` on each axis of `like`."""
    return Ints(per_axis(value, terms_of(like), "value"))


def ceil_div(a: IntsLike, b: IntsLike) -> Ints:
    """Division that rounds up."""
    dividend, divisor = exact(a), exact(b)
    return where(divisor >= 1, Ints(zipped(integers.ceil_div, dividend, divisor)), -(-dividend // divisor))


def trunc_div(a: IntsLike, b: IntsLike) -> Ints:
    """Division that rounds toward zero, as in C."""
    dividend, divisor = exact(a), exact(b)
    return where((dividend >= 0) == (divisor >= 1), dividend // divisor, -(-dividend // divisor))


def span(size: IntsLike, stride: IntsLike) -> Ints:
    """From the first to just past the last of `size` elements that lie `stride` apart."""
    return Ints(zipped(dilated, exact(size), exact(stride)))


def where(condition: Condition | bool, then: IntsLike, otherwise: IntsLike) -> Ints:
    def choose(chosen: Expr, a: Expr, b: Expr) -> Expr:
        dtype = run_time_type(a) or run_time_type(b)
        return logic.ite(chosen, as_value(a, dtype), as_value(b, dtype)) if dtype else logic.ite(chosen, a, b)

    return Ints(zipped(choose, truths_of(condition), then, otherwise))


def exact(offsets: IntsLike) -> Ints:
    """Run-time indices as unbounded integers, for use in conditions."""
    return Ints(tuple(map(as_integer, terms_of(offsets))))


def as_offsets(numbers: IntsLike, dtype: DType | str) -> Offsets:
    """Sizes or attributes as constant index operands of this type."""
    return Offsets(zipped(lambda term: as_value(term, element_type(dtype)), numbers))


def some(condition: Condition) -> Condition:
    """That the condition holds on at least one axis."""
    return Condition([logic.any_of(truths_of(condition))])
