"""All NaNs count as the same, but a comparator or a reducer may still tell one from another."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, cast

from ...ir.dtypes import DType, pred
from ...ir.graph import Computation
from ...ir.ops import call_on_scalars
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import negation
from ...ir.symbolic.term import Expr, Term, fresh, sort_of, subterms
from ...ir.symbolic.values import Operation, apply, truth
from .facts import Facts
from .scalars import tells_nans_apart

if TYPE_CHECKING:
    from .prover import Prover

_EQUALS = Operation("compare", (("direction", "EQ"), ("total_order", False)))


def are_interchangeable(prover: Prover, a: Expr, b: Expr, facts: Facts, user: Computation) -> bool:
    """Whether `user` gives the same result for either element."""
    if prover.budget.floats == "ieee" and _sees_bits(user):
        return _have_same_bits(prover, a, b, facts)
    return prover.equal(a, b, facts)


@lru_cache(maxsize=256)
def _sees_bits(computation: Computation) -> bool:
    results = call_on_scalars(computation, [fresh(node.array.dtype) for node in computation.parameters])
    return any(term.kind == "apply" and tells_nans_apart(term) for term in subterms(results))


def _have_same_bits(prover: Prover, first: Expr, second: Expr, facts: Facts) -> bool:
    a, b = cast(Term, prover.simplify(first, facts)), cast(Term, prover.simplify(second, facts))
    if a is b or cast(DType, a.sort).kinds.isdisjoint(("float", "complex")):
        return prover.equal(a, b, facts)
    if a.kind == b.kind == "fold":
        return prover.equal(a, b, facts)  # Which NaN a sum yields is unspecified.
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
