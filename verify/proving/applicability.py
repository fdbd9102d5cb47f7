"""Whether a rule says anything: it can apply, to a result with elements, and it changes the program."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from ...ir.graph import Computation, Node
from ...ir.shapes import Shape, leaves
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import all_of, implies
from ...ir.symbolic.term import INT, Expr, Group, Term, Vector, free_in, opened, sort_of
from ...ir.symbolic.vectors import spread
from ...rules.language.rule import Rule, narrower_cases, narrower_results
from ...rules.language.symbols import Case
from ...rules.language.types import NeedsConcreteTypeError
from ...rules.pattern import Pattern
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..instances import Instance, draw_instance
from ..instances.cases import choices_within
from ..instances.drawing import Style
from ..instances.frames import symbols_of
from ..results import Goal, Result, Verdict
from ..settings import Budget
from .cases import split_for
from .goals import Failure

_STYLES = (
    Style(ranks=(1,), largest=2, plain_types=True),
    Style(ranks=(2,), largest=3, plain_types=True),
    *[Style(ranks=(1, 2, 3), largest=3), Style(), Style(ranks=(0, 1, 2))] * 6,
)
_LIKELIEST = 2
"""The first styles nearly always give an instance."""


def why_not_telling(rule: Rule, proved: Sequence[Pattern], budget: Budget) -> Result | None:
    """For a rule that holds: `invalid` if it says nothing, `unknown` if that is in doubt, and otherwise None."""
    # An instance is cheaper to find than a proof that there is none.
    instance = telling_instance(rule, budget, slice(_LIKELIEST), proved[0].case) if proved else None
    if instance and (all(instance.frame.ranks.values()) or not _needs_axes(instance.pattern)):
        return None
    if invalid := invalid_result(rule, budget):
        return invalid
    if instance or (proved and telling_instance(rule, budget, slice(_LIKELIEST, None))):
        return None
    reason = "it holds wherever it applies, but no instance was found where it applies and changes anything"
    return Result(rule.name, Verdict.UNKNOWN, reason=reason, goal=Goal.APPLIES)


def telling_instance(rule: Rule, budget: Budget, attempts: slice, first_case: Case | None = None) -> Instance | None:
    """An instance which shows that the rule says something. `attempts` picks from the styles that are tried."""
    for turn, style in list(enumerate(_STYLES))[attempts]:
        choices = choices_within(rule, first_case) if first_case and turn == 0 else None
        instance = draw_instance(rule, Random(turn), style._replace(to_run=False), choices, budget)
        if instance is None or (instance.is_empty and not rule.empty):
            continue
        has_axes = any(instance.frame.ranks.values()) or not _needs_axes(instance.pattern)
        if has_axes and instance.right_side is not instance.before.entry.root:
            return instance
    return None


def _needs_axes(pattern: Pattern) -> bool:
    """Conditions that contradict each other on every axis still hold at rank 0, which the author cannot have meant."""
    speaks_of_ranks = any(isinstance(variable.data, Group) for variable in free_in(pattern.when))
    return bool(symbols_of(pattern).groups) and not speaks_of_ranks


def invalid_result(rule: Rule, budget: Budget) -> Result | None:
    failure = _why_invalid(rule, budget)
    return failure and Result(rule.name, Verdict.INVALID, reason=failure.detail, goal=failure.goal)


def _why_invalid(rule: Rule, budget: Budget) -> Failure | None:
    """A proof, for every rank and type, that the rule says nothing. None does not show that it says something."""
    prover, reasons = Prover(budget), list[Failure]()
    pending = list(rule.cases())
    while pending:
        case = pending.pop()
        try:
            pattern = rule.pattern(case)
        except NeedsConcreteTypeError as error:
            pending += split_for(case, error)
            continue
        narrower = narrower_cases(case)
        if not isinstance(pattern.lhs, Node) and (other_types := narrower or narrower_results(case)):
            pending += other_types
        elif reason := _why_idle(rule, pattern, prover):
            reasons.append(reason)
        elif narrower:
            pending += narrower
        else:
            return None
    # That some type does not suit the left side is the least of what may be wrong.
    return min(reasons[::-1], key=lambda reason: "ill-formed" in reason.detail, default=None)


def _why_idle(rule: Rule, pattern: Pattern, prover: Prover) -> Failure | None:
    if not isinstance(pattern.lhs, Node):
        return Failure(Goal.APPLIES, f"its left side is always ill-formed: {pattern.lhs.message}")
    if pattern.lhs is pattern.rhs:
        return Failure(Goal.CHANGES, "its two sides are the same")
    facts = Facts().assume(*pattern.assumptions)
    if prover.holds(False, facts):
        return Failure(Goal.APPLIES, "its conditions are never true")
    filled = facts
    if not rule.empty and isinstance(pattern.lhs.shape, Shape):
        filled = facts.assume(all_of(size >= 1 for shape in leaves(pattern.lhs.shape) for size in shape.dims))
        if prover.holds(False, filled):
            return Failure(Goal.APPLIES, "it applies only to empty results; if that is meant, declare `empty=True`")
    if prover.holds(False, filled.assume(*_at_first_elements(pattern))):
        return Failure(Goal.APPLIES, "its conditions on elements are never true")
    for group in symbols_of(pattern).groups if _needs_axes(pattern) else ():
        if prover.holds(False, filled.on_axis(group, ())[1]):
            reason = f"its conditions are never true on any axis of {group.name}, so it applies only at rank 0 there"
            return Failure(Goal.APPLIES, reason)
    if isinstance(pattern.rhs, Node) and all(prover.holds(c, filled) for c in _sameness(pattern.lhs, pattern.rhs)):
        return Failure(Goal.CHANGES, "its two sides are the same wherever its conditions hold")
    return None


def _at_first_elements(pattern: Pattern) -> Iterator[Expr]:
    """What the conditions on all elements say of the first. A fact is otherwise used only for elements in a goal."""
    for condition in symbols_of(pattern).on_data:
        if isinstance(condition, Term) and condition.kind == "forall":
            first = [spread(variable, 0) for variable in condition.bound]
            *dims, body = opened(condition, first)
            yield implies(in_range(first, dims), body)


def _sameness(a: Any, b: Any) -> Iterator[Expr]:
    """Conditions under which two nodes, or two attributes, are written the same. Stop at the first that fails."""
    if a is b:
        return
    if isinstance(a, Node) and isinstance(b, Node):
        yield a.op == b.op and a.attrs.keys() == b.attrs.keys()
        ours, theirs = ((node.shape, *node.operands, *[node.attrs[name] for name in a.attrs]) for node in (a, b))
        yield from _sameness(ours, theirs)
    elif isinstance(a, tuple) and isinstance(b, tuple) and not isinstance(a, Computation):
        yield len(a) == len(b)
        for left, right in zip(a, b, strict=True):
            yield from _sameness(left, right)
    elif isinstance(a, Term | int) and isinstance(b, Term | int) and is_whole_number(a) and is_whole_number(b):
        yield all_equal([a], [b])
    else:
        yield a == b


def is_whole_number(expr: Expr) -> bool:
    """Whether it is a size or an attribute, of one axis or of each axis of a group."""
    sort = sort_of(expr)
    return (sort.element if isinstance(sort, Vector) else sort) == INT
