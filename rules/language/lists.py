"""Arithmetic on dimension lists."""

from __future__ import annotations

from typing import cast

from ...ir.errors import ShapeError
from ...ir.symbolic import dimensions
from ...ir.symbolic.dimensions import Dim
from ...ir.symbolic.term import INT, Group, Term, Vector, group_of, var
from .ints import (
    Axes,
    AxesLike,
    Condition,
    IntsLike,
    Permutation,
    locate,
    terms_of,
)


def inv(permutation: Axes) -> Permutation:
    return Permutation([dimensions.inverse(cast(Term, permutation.terms[0]))], permutation.into)


def argsort(axes: Axes) -> Permutation:
    """The permutation `q` that makes `axes[q]` increasing."""
    term = cast(Term, axes.terms[0])
    return Permutation([dimensions.argsort(term)], cast(Group, group_of(term)))


def rest(first: Axes, *others: Axes) -> Axes:
    """The axes of the group that none of these lists has, in increasing order."""
    whole = (var("size", Vector(first.into, INT)),)
    [dim] = dimensions.rest(whole, locate(whole, [part.on(0) for part in (first, *others)])) or [None]
    if not isinstance(dim, Dim) or dim.axes is None:
        raise ShapeError(f"`{first}` leaves no axis out")
    return Axes([dim.axes], first.into)


def axes_where(condition: Condition) -> Axes:
    """The axes of a group on which a condition about dimension lists holds, in increasing order."""
    marked = cast(Term, condition.terms[0])
    return Axes([dimensions.marked_axes(marked)], cast(Group, group_of(marked)))


def increasing(axes: Axes, among: Condition | None = None) -> Condition:
    """That a list is in increasing order; or that the entries marked by `among` are."""
    return Condition([dimensions.increasing(axes.terms[0], True if among is None else among.terms[0])])


def listed(like: IntsLike, axes: AxesLike) -> Condition:
    """For each axis of `like`, whether it is one of `axes`."""
    return Condition(dimensions.mask(terms_of(like), locate(terms_of(like), axes)))
