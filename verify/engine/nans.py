"""All NaNs count as the same, but a comparator or a reducer may still tell one from another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from ...ir.dtypes import pred
from ...ir.graph import Computation
from ...ir.ops import call_on_scalars
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import negation
from ...ir.symbolic.term import Expr, Term, fresh, kind_of, sort_of, subterms
from ...ir.symbolic.values import Operation, apply, dtype_of, truth
from .facts import Facts
from .scalars import tells_nans_apart

if TYPE_CHECKING:
    from .prover import Prover

_EQUALS = Operation("compare", (("direction", "EQ"), ("total_order", False)))


def are_interchangeable(prover: Prover, a: Expr, b: Expr, facts: Facts, user: Computation) -> bool:
    """Whether `user` gives the same result for either element."""
    if prover.budget.floats == "ieee" and any_tells_nans_apart(_results(user)):
        return _have_same_bits(prover, a, b, facts)
    return prover.equal(a, b, facts)


def is_computed_fold(value: Expr) -> bool:
    """Whether this is a fold whose NaN is unspecified. One that only chooses among its terms keeps their bits."""
    if not isinstance(value, Term) or value.kind != "fold":
        return False
    reducer, output, _ = value.data
    return not _has_nans(value) or kind_of(_results(reducer)[output]) == "apply"


def any_tells_nans_apart(exprs: Sequence[Expr]) -> bool:
    return any(term.kind == "apply" and tells_nans_apart(term) for term in subterms(exprs))


def _has_nans(value: Term) -> bool:
    return not dtype_of(value).kinds.isdisjoint(("float", "complex"))


@lru_cache(maxsize=256)
def _results(computation: Computation) -> tuple[Expr, ...]:
    return call_on_scalars(computation, [fresh(node.array.dtype) for node in computation.parameters])


def _have_same_bits(prover: Prover, first: Expr, second: Expr, facts: Facts) -> bool:
    a, b = cast(Term, prover.simplify(first, facts)), cast(Term, prover.simplify(second, facts))
    if a is b or not _has_nans(a) or (is_computed_fold(a) and is_computed_fold(b)):
        return prover.equal(a, b, facts)
    if a.kind == b.kind == "read" and a.data is b.data and prover.holds(all_equal(a.args, b.args), facts):
        return True
    for side, other in ((a, b), (b, a)):
        if side.kind == "ite":
            condition, then, otherwise = side.args
            cases = ((prover.assume(facts, condition), then), (prover.assume(facts, negation(condition)), otherwise))
            return all(_have_same_bits(prover, value, other, case) for case, value in cases)
    if _is_one_op(a, b) and all(_have_same_bits(prover, x, y, facts) for x, y in zip(a.args, b.args, strict=True)):
        return True
    return prover.holds(truth(apply(_EQUALS, pred, a, a)), facts) and prover.equal(a, b, facts)


def _is_one_op(a: Term, b: Term) -> bool:
    return a.kind == b.kind == "apply" and a.data == b.data and list(map(sort_of, a.args)) == list(map(sort_of, b.args))
