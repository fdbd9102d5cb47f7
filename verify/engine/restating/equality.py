"""The order in which the other forms of an element are tried."""

from __future__ import annotations

from ....ir.symbolic.logic import negation
from ....ir.symbolic.term import Term, as_term
from ....ir.symbolic.values import same
from ..facts import Facts
from ..nans import any_tells_nans_apart
from ..prover import Prover
from ..sums.families import has_fold
from .bounds import with_bounds
from .collapsing import collapsed, unrolled
from .factoring import factored, without_differences
from .fusion import fused
from .inclusion import have_same_terms
from .sorts import unsorted
from .zipping import equal_term_by_term, without_dead_stores, zipped


def equal_when_restated(prover: Prover, first: Term, second: Term, facts: Facts) -> bool:
    """Whether two elements are the same, where `Prover.equal` has found no proof."""
    a, b = as_term(prover.simplify(first, facts)), as_term(prover.simplify(second, facts))
    if _choose_alike(prover, a, b, facts):
        return True
    # Each step may put one NaN for another, so nothing here may be able to see that.
    if not has_fold([a, b]) or (prover.budget.floats == "ieee" and any_tells_nans_apart([a, b])):
        return False
    given = (a, b)
    a, b = without_differences(prover, a, b, facts)
    if (a, b) != given and prover.equal(a, b, facts):
        return True
    given = (a, b)
    for restated in (unsorted, without_dead_stores, collapsed, zipped):
        a, b = restated(prover, a, facts), restated(prover, b, facts)
    a = fused(prover, a, b, facts)
    b = fused(prover, b, a, facts)
    if (a, b) != given and prover.equal(a, b, facts):
        return True
    ways = (equal_term_by_term, _equal_when_unrolled, have_same_terms, _equal_as_numbers)
    return any(equal(prover, a, b, facts) for equal in ways)


def _equal_when_unrolled(prover: Prover, first: Term, second: Term, facts: Facts) -> bool:
    a, b = unrolled(prover, first, facts), unrolled(prover, second, facts)
    return (a, b) != (first, second) and prover.equal(a, b, facts)


def _choose_alike(prover: Prover, a: Term, b: Term, facts: Facts) -> bool:
    """Two choices whose conditions imply each other. That can be asked axis by axis, and its negation cannot."""
    if not a.kind == b.kind == "ite":
        return False
    ours, theirs = a.args[0], b.args[0]
    if not all(prover.holds(goal, prover.assume(facts, given)) for given, goal in ((ours, theirs), (theirs, ours))):
        return False
    taken, not_taken = prover.assume(facts, ours, theirs), prover.assume(facts, negation(ours), negation(theirs))
    return prover.equal(a.args[1], b.args[1], taken) and prover.equal(a.args[2], b.args[2], not_taken)


def _equal_as_numbers(prover: Prover, first: Term, second: Term, facts: Facts) -> bool:
    """With each reduction that is left after factoring taken as one unknown number, within its bounds."""
    a = factored(prover, first, facts)
    b = prover.with_binders_of(a, factored(prover, second, facts), facts)
    bounded = with_bounds(prover, [a, b], facts)
    is_new = (a, b) != (first, second) or bounded is not facts
    return is_new and prover.holds(same(a, b), bounded)
