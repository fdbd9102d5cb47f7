"""Under `real`: showing that one element divides by zero, or leaves a function's domain, only where another does.

To the rest of the engine an undefined result is some number, so that `0 * log(x)` is 0.
"""

from __future__ import annotations

from collections.abc import Iterator, Set

from ...ir.graph import Node, post_order
from ...ir.symbolic.logic import both, either, implies, negation
from ...ir.symbolic.term import BOOL, Expr, Term, as_term, parts_of, substitute
from ...ir.symbolic.values import Fold, dtype_of
from ..settings import Budget
from .facts import Facts
from .prover import Prover
from .scalars.terms import build, compared, op_of
from .simplify import is_about_indices
from .sums.bijections import guesses
from .sums.families import Family

_BOUNDS = {
    "sqrt": (("GE", 0),),
    "rsqrt": (("GT", 0),),
    "log": (("GT", 0),),
    "log-plus-one": (("GT", -1),),
    "asin": (("GE", -1), ("LE", 1)),
    "acos": (("GE", -1), ("LE", 1)),
    "atanh": (("GT", -1), ("LT", 1)),
    "acosh": (("GE", 1),),
}
"""On the operand of each real function that needs any."""


PARTIAL_OPS = frozenset({"divide", "remainder", "power", *_BOUNDS})


def stays_defined(prover: Prover, before: Expr, after: Expr, facts: Facts, doubtful: Set[Node] = frozenset()) -> bool:
    """Whether `after` is defined wherever `before` is. The branch that a choice does not take may be undefined.

    The elements of `doubtful` inputs may be undefined too, unless `before` uses that input whatever the data.
    """
    if prover.budget.floats != "real":
        return True
    doubtful = doubtful and doubtful - _always_read(before)
    taken: list[Expr] = [before, after]
    needed = list(_requirements(after, facts, taken, doubtful, prover.budget))
    granted = list(_requirements(before, facts, taken, doubtful, prover.budget)) if needed else []
    return all(_follows(prover, requirement, granted, facts) for requirement in needed)


def _always_read(value: Expr) -> set[Node]:
    def always_used(term: Term) -> list[Term]:
        is_by_data = term.kind == "ite" and not is_about_indices(term.args[0])
        return [] if op_of(term) == "is-finite" else parts_of(term)[: 1 if is_by_data else None]

    return {term.data for term in post_order([as_term(value)], always_used) if term.kind == "read"}


def _follows(prover: Prover, requirement: Family, granted: list[Family], facts: Facts) -> bool:
    """Any instance of what is granted may be assumed, so it does no harm that the instances are guessed."""
    inside = prover.assume(facts, requirement.domain)
    goal = prover.simplify(requirement.terms[0], inside)
    if goal is True:
        return True
    instances = [
        substitute(implies(known.domain, known.terms[0]), values)
        for known in granted
        for values in guesses(requirement, known, lambda expr: prover.simplify(expr, inside))
    ]
    premise = prover.with_binders_of(goal, prover.simplify(both(*instances), inside), inside)
    return prover.holds(goal, prover.assume(inside, premise))


def _requirements(
    value: Expr, facts: Facts, taken: list[Expr], doubtful: Set[Node], budget: Budget
) -> Iterator[Family]:
    """Conditions that all hold exactly if the value is defined. New variables avoid, and are added to, `taken`."""
    pending = [Family((value,))]
    seen: set[Family] = set()
    # Each path through nested choices is a family of its own, so only those that lead to a risk are walked.
    is_risky: dict[Term, bool] = {}
    while pending:
        budget.check_time()
        family = pending.pop()
        [term] = family.terms
        if not isinstance(term, Term) or family in seen or op_of(term) == "is-finite":
            continue
        seen.add(family)
        for part in post_order([term], parts_of, is_risky):
            is_doubtful = part.kind == "read" and part.data in doubtful
            is_risky[part] = is_doubtful or _is_partial(part) or any(is_risky[arg] for arg in parts_of(part))
        if not is_risky[term]:
            continue
        if term.kind == "fold":
            variables = facts.variables([variable.sort for variable in term.bound], taken, "k")
            taken += variables
            fold = Fold.of(term, variables)
            pending += [*map(family.of, fold.inits), *map(family.within(fold).of, fold.terms)]
        elif term.kind == "ite":
            condition, then, otherwise = term.args
            branches = family.where(condition).of(then), family.where(negation(condition)).of(otherwise)
            pending += [family.of(condition), *branches]
        elif not term.binds:
            pending += map(family.of, term.args)
            if (condition := _domain(term)) is not True:
                yield family.of(condition)
            elif term.kind == "read" and term.data in doubtful:
                yield family.of(Term("is_defined", BOOL, (term,)))


def _is_partial(term: Term) -> bool:
    return op_of(term) in PARTIAL_OPS and dtype_of(term).is_inexact


def _domain(term: Term) -> Expr:
    """Where a term's own op is defined."""
    if not _is_partial(term):
        return True
    op, x, y = str(op_of(term)), term.terms[0], term.terms[-1]
    if op in ("divide", "remainder"):
        return compared(y, "NE", 0)
    if not dtype_of(term).is_float:
        return True
    if op == "power":
        is_whole = compared(y, "EQ", build("floor", dtype_of(y), y))
        return either(
            compared(x, "GT", 0), both(compared(x, "EQ", 0), compared(y, "GE", 0)), both(compared(x, "LT", 0), is_whole)
        )
    return both(*[compared(x, direction, bound) for direction, bound in _BOUNDS[op]])
