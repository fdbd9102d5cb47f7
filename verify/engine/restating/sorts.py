"""A sort only moves its items, so a reduction that minds no order may as well take them unsorted."""

from __future__ import annotations

from ....ir.symbolic.term import INT, Expr, Term, as_term, free_in, subterms, transform
from ..facts import Facts
from ..prover import Prover
from ..sums.reducers import Reducer
from .folds import open_fold, simple_folds


def unsorted(prover: Prover, value: Term, facts: Facts) -> Term:
    found = {term: _without_sort(prover, term, facts) for term in simple_folds([value])}
    return as_term(prover.simplify(transform(value, found.get), facts))


def _without_sort(prover: Prover, term: Term, facts: Facts) -> Expr | None:
    """Whatever the comparator, place `k` to the item put there is a bijection, if the keys do not vary with `k`."""
    fold, _ = open_fold(term, facts)
    parts = (fold.guard, *fold.terms)
    [other] = facts.variables([INT], [*parts, *fold.variables], "place")
    ranges = list(zip(fold.variables, fold.extents, strict=True))
    for source in (part for part in subterms(parts, into_binders=False) if part.kind == "sorted_source"):
        _, size, place, *keys = source.args
        if (place, size) not in ranges or place in free_in(keys):
            continue
        is_only_use = place not in free_in([transform(part, {source: other}.get) for part in parts])
        if is_only_use and Reducer(prover, fold.reducer, facts).order_free:
            guard, *terms = (transform(part, {source: place}.get) for part in parts)
            return fold._replace(guard=guard, terms=tuple(terms)).close()
    return None
