"""Dimension numbers, concrete or symbolic.

A shape is a row of slots, each one axis or one group. An entry of a dimension list is a slot's
number or a `Dim`, which can also name some of the axes inside a group. Ops touch dimension lists
only through this module, which is what lets one definition serve every rank and permutation.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from ..errors import UnsupportedError
from .flat import Index
from .integers import below, equal, sum_of
from .logic import all_of, both, either, every, implies, ite, negation
from .term import BOOL, Expr, Group, Term, Vector, as_term, fresh, group_of, order
from .vectors import AxisMap, at, axis_map_of, compose, each, rank, spread


class Dim(NamedTuple):
    frame: tuple[Group | None, ...]
    """The slots of the shape that this points into."""
    slot: int
    axes: Expr | None = None
    """Within a group: one axis, or a vector that lists several. None is the whole slot."""


Dims = Sequence[int | Dim]


def slot_of(dim: int | Dim) -> int:
    return dim if isinstance(dim, int) else dim.slot


def axes_of(dim: int | Dim) -> Expr | None:
    return None if isinstance(dim, int) else dim.axes


def _maps(axes: Term) -> list[AxisMap]:
    """The named lists that `axes` is composed of, outermost first."""
    axis = fresh()
    body = at(axes, axis)
    maps: list[AxisMap] = []
    while isinstance(body, Term) and body.kind == "at" and (outer := axis_map_of(body.args[0])):
        maps.append(outer)
        body = body.args[1]
    if body is not axis:
        raise UnsupportedError(f"the dimension list `{axes}` is not a composition of named lists")
    return maps


def _composed(maps: Sequence[AxisMap], source: Group) -> Term:
    axes: Expr = each(source, lambda axis: axis)
    for outer in reversed(maps):
        axes = compose(outer.term, axes)
    return as_term(axes)


def place_in(axes: Term, axis: Expr) -> Expr:
    """Where `axis` stands in a list. Out of the list's range when it is absent."""
    for outer in _maps(axes):
        axis = at(outer.inverse.term, axis)
    return axis


def _permutes(maps: Sequence[AxisMap]) -> bool:
    return all(outer.source == outer.target for outer in maps)


def is_mask(axes: Expr) -> bool:
    """Whether some axes are given by a truth value for each axis, rather than by a list."""
    return isinstance(axes, Term) and isinstance(axes.sort, Vector) and axes.sort.element == BOOL


def lists(axes: Expr | None, axis: Expr) -> Expr:
    """Whether `axes` includes this axis of its group."""
    if axes is None:
        return True
    if is_mask(axes):
        return at(axes, axis)
    if not isinstance(axes, Term) or (source := group_of(axes)) is None:
        # As `place_in` does for a list, so that `p[d]` is met at the same condition as `d` under a transpose by `p`.
        while isinstance(axes, Term) and axes.kind == "at" and (outer := axis_map_of(axes.args[0])):
            if not _permutes([outer]):
                break
            axes, axis = axes.args[1], at(outer.inverse.term, axis)
        return equal(axes, axis)
    return _permutes(_maps(axes)) or below(place_in(_unordered(axes), axis), rank(source))


def _is_listed(dims: Dims, slot: int, axis: Expr) -> Expr:
    return either(*[lists(axes_of(dim), axis) for dim in dims if slot_of(dim) == slot])


def pick(values: Sequence[Expr], dims: Dims) -> Index:
    """`values[d] for d in dims`."""
    return tuple([_pick(values[slot_of(dim)], axes_of(dim)) for dim in dims])


def _pick(value: Expr, axes: Expr | None) -> Expr:
    return value if axes is None else compose(value, axes)


def place(base: Sequence[Expr], dims: Dims, values: Sequence[Expr]) -> Index:
    """`base`, with `values[j]` at `dims[j]`."""
    result = list(base)
    for dim, value in zip(dims, values, strict=True):
        slot = slot_of(dim)
        result[slot] = _place(result[slot], axes_of(dim), value)
    return tuple(result)


def _place(old: Expr, axes: Expr | None, value: Expr) -> Expr:
    group = group_of(old)
    if axes is None or group is None:
        return spread(old, value)
    value = spread(axes, value)
    if isinstance(axes, Term) and group_of(axes):
        return each(group, lambda a: ite(lists(axes, a), at(value, place_in(axes, a)), at(old, a)))
    return each(group, lambda a: ite(lists(axes, a), value, at(old, a)))


def zeros(dims: Sequence[Expr]) -> Index:
    return tuple([spread(size, 0) for size in dims])


def blank(dims: Dims, count: int) -> Index:
    """An index of zeros for the shape that `dims` points into. Concrete, that shape has `count` axes."""
    if dims and isinstance(dims[0], Dim):
        return tuple([each(group, lambda _: 0) if group else 0 for group in dims[0].frame])
    return (0,) * count


def mask(shape: Sequence[Expr], dims: Dims) -> Index:
    """For each axis, whether `dims` lists it."""
    return place([spread(size, False) for size in shape], dims, [True] * len(dims))


def length(shape: Sequence[Expr], dims: Dims) -> Expr:
    """How many axes `dims` lists."""
    groups = map(group_of, pick(shape, dims))
    return sum_of(1 if group is None else rank(group) for group in groups)


def distinct(shape: Sequence[Expr], dims: Dims) -> Expr:
    """That `dims` lists axes of the shape, none twice."""
    slots = list(map(slot_of, dims))
    if not all(0 <= slot < len(shape) for slot in slots):
        return False
    if len(set(slots)) == len(slots):
        return True
    return all_of(_are_disjoint(shape, a, b) for a, b in combinations(dims, 2) if slot_of(a) == slot_of(b))


def _are_disjoint(shape: Sequence[Expr], a: int | Dim, b: int | Dim) -> Expr:
    return _on_axes(shape[slot_of(a)], lambda axis: negation(both(lists(axes_of(a), axis), lists(axes_of(b), axis))))


def covers(shape: Sequence[Expr], dims: Dims) -> Expr:
    """That `dims` lists every axis of the shape."""
    return all_of(_on_axes(size, partial(_is_listed, dims, slot)) for slot, size in enumerate(shape))


def _on_axes(size: Expr, condition: Callable[[Expr], Expr]) -> Expr:
    group = group_of(size)
    return condition(0) if group is None else each(group, condition)


def increasing(axes: Expr | None, among: Expr = True) -> Expr:
    """That a list is in increasing order; or that its entries marked by `among` are."""
    if axes is None or (group := group_of(axes)) is None:
        return True

    def ordered(a: Term, b: Term) -> Expr:
        return implies(both(a < b, at(among, a), at(among, b)), at(axes, a) < at(axes, b))

    return every(each(group, lambda a: every(each(group, lambda b: ordered(a, b)))))


def is_sorted(dims: Dims) -> Expr:
    slots = list(map(slot_of, dims))
    if slots != sorted(slots):
        return False
    if len(set(slots)) < len(slots) and any(axes_of(dim) is not None for dim in dims):
        raise UnsupportedError("the order of several dimension lists within one group")
    return all_of(increasing(axes_of(dim)) for dim in dims)


def in_order(dims: Dims) -> Dims:
    """The same axes, in increasing order."""
    ordered: list[int | Dim] = []
    for dim in sorted(dims, key=slot_of):
        if ordered and slot_of(ordered[-1]) == slot_of(dim):
            raise UnsupportedError("the order of several dimension lists within one group")
        if isinstance(dim, Dim) and isinstance(dim.axes, Term) and group_of(dim.axes):
            axes = _unordered(dim.axes)
            dim = dim._replace(axes=compose(axes, argsort(axes)))
        ordered.append(dim)
    return ordered


def inverse(permutation: Term) -> Term:
    maps = _maps(permutation)
    if not _permutes(maps):
        raise UnsupportedError(f"the inverse of `{permutation}`, which is not a permutation")
    return _composed([outer.inverse for outer in reversed(maps)], permutation.group)


def is_complement(axes: Expr) -> bool:
    """Whether this is the increasing list of the axes that others leave out."""
    order = axis_map_of(axes)
    return bool(order and not order.inverted and order.source.complement_of and order.name == order.source.name)


def argsort(axes: Term) -> Term:
    """The permutation `q` for which `axes[q]` is increasing."""
    group = axes.group
    maps = _maps(axes)
    if _permutes(maps):
        return inverse(axes)
    if is_complement(axes):
        return _composed([], group)
    return AxisMap(f"argsort({axes})", group, group, sorts=axes).term


def rest(shape: Sequence[Expr], dims: Dims) -> tuple[int | Dim, ...]:
    """The axes that `dims` leaves out, in increasing order."""
    listed: dict[int, list[Expr | None]] = {}
    for dim in dims:
        listed.setdefault(slot_of(dim), []).append(axes_of(dim))
    others: list[int | Dim] = []
    for slot, size in enumerate(shape):
        if slot not in listed:
            others.append(slot)
        elif (group := group_of(size)) and not any(lists(axes, fresh()) is True for axes in listed[slot]):
            parts = [as_term(axes) for axes in listed[slot] if axes is not None]
            others.append(Dim(tuple(map(group_of, shape)), slot, _complement(group, parts)))
    return tuple(others)


def _complement(group: Group, parts: list[Term]) -> Term:
    """The increasing list of the axes of `group` that are in none of `parts`.

    What `p[d]` leaves out is `p[what d leaves out]`, sorted. Writing it so gives both
    complements one group, and so shows that they are equally long.
    """
    parts = [_unordered(part) for part in parts]
    heads = {_outer_permutation(part) for part in parts}
    if len(heads) == 1 and (head := heads.pop()):
        inner = [as_term(compose(head.inverse.term, part)) for part in parts]
        moved = as_term(compose(head.term, _complement(group, inner)))
        return as_term(compose(moved, argsort(moved)))
    parts.sort(key=order)
    name = f"rest({', '.join(map(str, parts))})"
    return AxisMap(name, Group(name, (group, tuple(parts))), group).term


def marked_axes(marks: Term) -> Term:
    """The increasing list of the axes on which `marks` is true."""
    group, name = marks.group, f"where({marks})"
    return AxisMap(name, Group(name, (group, (as_term(negation(marks)),))), group).term


def _unordered(axes: Term) -> Term:
    """A list of the same axes, without any reordering of the list itself."""
    if (source := group_of(axes)) is None:
        return axes
    maps = _maps(axes)
    while maps and _permutes(maps[-1:]):
        maps.pop()
    return _composed(maps, source)


def _outer_permutation(axes: Term) -> AxisMap | None:
    body = at(axes, fresh())
    outer = axis_map_of(body.args[0]) if isinstance(body, Term) and body.kind == "at" else None
    return outer if outer and _permutes([outer]) else None
