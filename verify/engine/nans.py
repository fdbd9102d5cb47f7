"""All NaNs count as the same, but a bitcast or a total-order compare can still tell one from another."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from ...ir.dtypes import pred
from ...ir.graph import Computation
from ...ir.ops import call_on_scalars
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import negation
from ...ir.symbolic.term import Expr, Term, as_term, fresh, sort_of, subterms
from ...ir.symbolic.values import apply, dtype_of, truth
from ..smt.infinities import has_nans
from .facts import Facts
from .scalars import tells_nans_apart
from .scalars.terms import comparison

if TYPE_CHECKING:
    from .prover import Prover

KEEPS_NAN_BITS = frozenset({"negate", "abs", "bitcast-convert", "real", "imag", "complex"})
"""The elementwise ops, choices aside, whose NaN has specified bits."""


def are_interchangeable(prover: Prover, a: Expr, b: Expr, facts: Facts, user: Computation) -> bool:
    """Whether `user` gives the same result for either element."""
    if prover.budget.floats == "ieee" and _sees_nan_bits(user):
        return _have_same_bits(prover, a, b, facts)
    return prover.equal(a, b, facts)


def is_computed_fold(value: Expr) -> bool:
    """Whether this is a fold whose NaN is unspecified. One that only passes on its terms keeps their bits."""
    if not isinstance(value, Term) or value.kind != "fold":
        return False
    reducer, output, _ = value.data
    step = as_term(_results(reducer)[output])
    return not has_nans(value) or (step.kind == "apply" and step.data.op not in KEEPS_NAN_BITS)


def any_tells_nans_apart(exprs: Iterable[Expr]) -> bool:
    """Whether some op does so, in these terms or in their reducers and comparators."""
    return any(map(_tells_nans_apart, subterms(exprs)))


def _tells_nans_apart(term: Term) -> bool:
    match term.kind:
        case "fold":
            return _sees_nan_bits(term.data[0])
        case "sorted_source":
            return _sees_nan_bits(term.data)
        case _:
            return tells_nans_apart(term)


@lru_cache(maxsize=256)
def _sees_nan_bits(computation: Computation) -> bool:
    return any_tells_nans_apart(_results(computation))


@lru_cache(maxsize=256)
def _results(computation: Computation) -> tuple[Expr, ...]:
    return call_on_scalars(computation, [fresh(node.array.dtype) for node in computation.parameters])


def _have_same_bits(prover: Prover, first: Expr, second: Expr, facts: Facts) -> bool:
    a, b = as_term(prover.simplify(first, facts)), as_term(prover.simplify(second, facts))
    if a is b or not has_nans(a) or (is_computed_fold(a) and is_computed_fold(b)):
        return prover.equal(a, b, facts)
    if a.kind == b.kind == "read" and a.data is b.data and prover.holds(all_equal(a.args, b.args), facts):
        return True
    for side, other in ((a, b), (b, a)):
        if side.kind == "ite":
            condition, then, otherwise = side.args
            cases = ((prover.assume(facts, condition), then), (prover.assume(facts, negation(condition)), otherwise))
            return all(_have_same_bits(prover, value, other, case) for case, value in cases)
    if is_one_op(a, b) and all(_have_same_bits(prover, x, y, facts) for x, y in zip(a.args, b.args, strict=True)):
        return True
    is_not_nan = truth(apply(comparison("EQ"), pred, a, a))
    if prover.holds(is_not_nan, facts):
        return prover.equal(a, b, facts)
    return dtype_of(a).is_float and prover.holds(truth(apply(comparison("EQ", total_order=True), pred, a, b)), facts)


def is_one_op(a: Term, b: Term) -> bool:
    """Whether both terms apply the same op between the same types."""
    if not (a.kind == b.kind == "apply" and a.data == b.data and a.sort is b.sort):
        return False
    return list(map(sort_of, a.args)) == list(map(sort_of, b.args))
