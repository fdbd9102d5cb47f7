"""Proving a rule for all its element types at once where that works, and type by type where not."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...ir.errors import ShapeError
from ...ir.graph import Node, topological
from ...rules.language.rule import Rule, narrower_cases, narrower_results
from ...rules.language.symbols import ELEMENT_TYPE, INDEX_TYPE, Case
from ...rules.language.types import NeedsConcreteTypeError
from ...rules.pattern import Pattern
from ..engine.prover import Prover
from ..results import Goal
from .goals import Claim, Failure


@dataclass
class Attempt:
    """How far the proof of a rule got."""

    proved: list[Pattern] = field(default_factory=list[Pattern])
    failed: Pattern | None = None
    failure: Failure | None = None


def prove_cases(rule: Rule, prover: Prover) -> Attempt:
    """Only a case that cannot occur is left out: one whose `when` is False, or whose left side has no valid types."""
    attempt = Attempt()
    pending = list(rule.cases())[::-1]
    while pending:
        case = pending.pop()
        try:
            pattern = rule.pattern(case)
        except NeedsConcreteTypeError as error:
            pending += split_for(case, error)[::-1]
            continue
        narrower = narrower_cases(case, _likeliest_to_matter(case, pattern))[::-1]
        if any(condition is False for condition in pattern.when):
            continue
        if isinstance(pattern.lhs, ShapeError):
            pending += narrower or narrower_results(case)[::-1]
        elif (failure := _first_failure(pattern, prover)) is None:
            attempt.proved.append(pattern)
        elif narrower:
            pending += narrower
        else:
            attempt.failed, attempt.failure = pattern, failure
            break
    return attempt


def split_for(case: Case, error: NeedsConcreteTypeError) -> list[Case]:
    """Cases that together cover one in which the rule asked what a type variable is."""
    return narrower_cases(case, str(error)) or narrower_results(case)


def _first_failure(pattern: Pattern, prover: Prover) -> Failure | None:
    if isinstance(pattern.rhs, ShapeError):
        return Failure(Goal.VALID, pattern.rhs.message)
    kept = len(prover.solver.transcript)
    failure = Claim(pattern, prover).first_failure()
    if failure is not None:
        prover.forget_after(kept)
    return failure


def _likeliest_to_matter(case: Case, pattern: Pattern) -> str:
    """The index type where the rule computes with indices, and otherwise the element type."""
    nodes = topological([side for side in (pattern.lhs, pattern.rhs) if isinstance(side, Node)])
    computed = [
        node for node in nodes if node.op not in ("parameter", "tuple") and node.shape[0] is case.get(INDEX_TYPE)
    ]
    is_arithmetic = any(node.op != "scalar" or node.attrs["value"].kind != "var" for node in computed)
    return INDEX_TYPE if is_arithmetic else ELEMENT_TYPE
