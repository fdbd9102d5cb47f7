"""Axes of size 1 may be moved, added or dropped without changing any row-major position."""

from __future__ import annotations

from collections.abc import Callable, Iterator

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
    source = term.terms[-1].group
    if source.complement_of is None and not facts.speaks_of_order:
        return None
    for axes, target in _ordered_lists(facts, source):
        if (restated := _over_whole_group(term, axes, target, facts, holds)) is not None:
            return restated
    return None


def _over_whole_group(term: Term, axes: Term, group: Group, facts: Facts, holds: Callable[[Expr], bool]) -> Expr | None:
    given, sizes = term.args[0], term.terms[-1]

    def scattered(vector: Expr, elsewhere: int) -> Term:
        return each(group, lambda axis: ite(lists(axes, axis), at(vector, place_in(axes, axis)), elsewhere))

    plain = each(group, lambda axis: at(sizes, place_in(axes, axis)))
    keeps_order = is_complement(axes) or increasing(axes, among=negation(equal(sizes, 1)))
    is_plainer = term_count(plain) < term_count(sizes)
    if not (holds(keeps_order) if is_plainer else keeps_order in facts.conditions and term.kind != "count"):
        return None
    others_are_units = every(each(group, lambda axis: either(lists(axes, axis), equal(at(plain, axis), 1))))
    whole = plain if holds(others_are_units) else scattered(sizes, 1)
    if term.kind == "count":
        return extent(whole)
    if term.kind == "unravel" and holds(below(given, extent(whole))):
        return compose(unravel(given, [whole])[0], axes)
    if term.kind == "ravel" and holds(in_range([given], [sizes])):
        return ravel([scattered(given, 0)], [whole])
    return None


def _ordered_lists(facts: Facts, source: Group) -> Iterator[tuple[Term, Group]]:
    """The dimension lists over `source` whose order some fact speaks of, and the groups that they point into."""
    if source.complement_of:
        yield AxisMap(source.name, source, source.complement_of[0]).term, source.complement_of[0]
    for fact in facts.conditions:
        outer = fact.terms[0] if fact.kind == "every" else None
        if outer is None or outer.kind != "each" or group_of(outer) != source or outer.height < 2:
            continue
        [axis] = outer.bound
        for gap in (part for part in subterms([outer]) if part.kind == "sum"):
            for entry in gap.terms:
                order = axis_map_of(entry.args[0]) if is_word(entry, axis) else None
                if order and not any(map(inverts_partial_list, entry.free)):
                    yield close(source, axis, entry), order.source if order.inverted else order.target
