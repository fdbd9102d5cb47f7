"""Arithmetic on dimension lists."""

from __future__ import annotations

from ...ir.errors import InputError, ShapeError
from ...ir.symbolic import dimensions
from ...ir.symbolic.dimensions import Dim
from ...ir.symbolic.term import INT, Vector, var
from ...ir.symbolic.vectors import spread
from .ints import Axes, AxesLike, Condition, IntsLike, Permutation, locate, one_vector, terms_of, truths_of


def inv(permutation: Axes) -> Permutation:
    return Permutation([dimensions.inverse(one_vector(terms_of(permutation)))], permutation.into)


def argsort(axes: Axes) -> Permutation:
    """The permutation `q` that makes `axes[q]` increasing."""
    entries = one_vector(terms_of(axes))
    return Permutation([dimensions.argsort(entries)], entries.group)


def rest(first: Axes, *others: Axes) -> Axes:
    """The axes of the group that none of these lists has, in increasing order."""
    whole = (var("size", Vector(first.into, INT)),)
    match dimensions.rest(whole, locate(whole, [part.on(0) for part in (first, *others)])):
        case [Dim(axes=left_out)] if left_out is not None:
            return Axes([left_out], first.into)
    raise ShapeError(f"`{first}` leaves no axis out")


def axes_where(condition: Condition) -> Axes:
    """The axes of a group on which a condition about dimension lists holds, in increasing order."""
    marked = one_vector(truths_of(condition))
    return Axes([dimensions.marked_axes(marked)], marked.group)


def increasing(axes: Axes, among: Condition | bool = True) -> Condition:
    """That a list is in increasing order; or that the entries marked by `among` are."""
    entries, marks = terms_of(axes), truths_of(among)
    if len(entries) != 1 or len(marks) != 1:
        raise InputError(f"`increasing` takes one dimension list, and one condition on its entries, not [{axes}]")
    return Condition([dimensions.increasing(entries[0], spread(entries[0], marks[0]))])


def listed(like: IntsLike, axes: AxesLike) -> Condition:
    """For each axis of `like`, whether it is one of `axes`."""
    return Condition(dimensions.mask(terms_of(like), locate(terms_of(like), axes)))
