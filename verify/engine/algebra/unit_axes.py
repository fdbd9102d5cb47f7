"""Axes of size 1 may be moved, added or dropped without changing any row-major position."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import cast

from ....ir.symbolic.dimensions import increasing, is_complement, lists, place_in
from ....ir.symbolic.flat import extent, in_range, ravel, unravel
from ....ir.symbolic.integers import below, equal
from ....ir.symbolic.logic import either, every, ite, negation
from ....ir.symbolic.term import Expr, Group, Term, group_of, subterms, term_count
from ....ir.symbolic.vectors import AxisMap, at, axis_map_of, close, compose, each, inverts_partial_list, is_word
from ..facts import Facts


def past_unit_axes(term: Term, facts: Facts, holds: Callable[[Expr], bool]) -> Expr | None:
    """A `count`, `ravel` or `unravel` over sizes `n[d]`, restated over `n`.

    That is right when `d` keeps the axes of size other than 1 in order. Those that it leaves out get size 1.
    """
    sizes = cast(Term, term.args[-1])
    source = cast(Group, group_of(sizes))
    if source.complement_of is None and not facts.speaks_of_order:
        return None
    for axes, target in _ordered_lists(facts, source):
        whole = each(target, lambda axis, axes=axes: at(sizes, place_in(axes, axis)))
        keeps_order = is_complement(axes) or increasing(axes, among=negation(equal(sizes, 1)))
        is_plainer = term_count(whole) < term_count(sizes)
        if not (holds(keeps_order) if is_plainer else keeps_order in facts.conditions and term.kind != "count"):
            continue
        if not holds(every(each(target, lambda a, d=axes, n=whole: either(lists(d, a), equal(at(n, a), 1))))):
            whole = each(target, lambda a, d=axes, n=whole: ite(lists(d, a), at(n, a), 1))
        given = term.args[0]
        if term.kind == "count":
            return extent(whole)
        if term.kind == "unravel" and holds(below(given, extent(whole))):
            return compose(unravel(given, [whole])[0], axes)
        if term.kind == "ravel" and holds(in_range([given], [sizes])):
            return ravel([each(target, lambda a, d=axes, i=given: ite(lists(d, a), at(i, place_in(d, a)), 0))], [whole])
    return None


def _ordered_lists(facts: Facts, source: Group) -> Iterator[tuple[Term, Group]]:
    """The dimension lists over `source` whose order some fact speaks of, and the groups that they point into."""
    if source.complement_of:
        yield AxisMap(source.name, source, source.complement_of[0]).term, source.complement_of[0]
    for fact in facts.conditions:
        outer = cast(Term, fact.args[0]) if fact.kind == "every" else None
        if outer is None or outer.kind != "each" or group_of(outer) != source or outer.height < 2:
            continue
        [axis] = outer.bound
        for gap in (part for part in subterms([outer]) if part.kind == "sum"):
            for entry in cast(tuple[Term, ...], gap.args):
                if is_word(entry, axis) and not any(map(inverts_partial_list, entry.free)):
                    order = cast(AxisMap, axis_map_of(entry.args[0]))
                    yield close(source, axis, entry), order.source if order.inverted else order.target
