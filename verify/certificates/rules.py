"""What a second solver can check of a rule's proof."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...ir.symbolic.integers import all_equal
from ...ir.symbolic.logic import both
from ...ir.symbolic.term import Expr
from ...ir.symbolic.values import same
from ...rules.language.rule import Rule
from ...rules.pattern import Pattern
from ..engine.facts import Facts
from ..engine.grounding import ground
from ..engine.prover import Prover
from ..proving.cases import prove_cases
from ..proving.goals import Claim
from ..proving.scope import scope_of
from ..proving.verdict import Transcript, budget_for
from ..reports.equations import equation_of
from ..reports.explanation import case_text
from ..results import Goal, Result, Verdict
from ..settings import Budget
from .scripts import paragraph, script
from .trimming import trimmed

_GROUNDING_ROUNDS = (1, 2)
_MOST_CASES_ASKED_DIRECTLY = 4
_ABOUT_PROOF = (
    "Blocks marked `proof` are the queries on which the proof rests. rewright's own rewriting stated them, and closed "
    "whatever they do not cover; lemmas/ has the laws of its index algebra."
)
_ABOUT_NO_PROOF = "The proof asked the solver nothing: rewright's own rewriting, with the laws in lemmas/, closed it."
_ABOUT_DIRECT = (
    "Blocks marked `direct` ask the solver for what the rewriting closed, with both sides as the ops define them. "
    "They are a second opinion, kept where the solver can give one quickly."
)
_ABOUT_NOTHING = (
    "So there is no query here. The sides are one term as soon as they are built, or else the solver alone cannot "
    "decide them, as with sums and reshapes."
)


def certified(rule: Rule, budget: Budget) -> Result:
    """For a rule that is proved, `facts["script"]` is its SMT-LIB file."""
    budget = budget_for(rule, budget)
    prover = Prover(budget)
    attempt = prove_cases(rule, prover)
    result = Result(rule.name, Verdict.UNKNOWN, budget.floats, place=rule.place)
    if attempt.failure or not attempt.proved:
        return replace(result, reason="it is not proved")
    scope = scope_of(rule, attempt.proved, budget.floats)
    proof = prover.solver.transcript
    direct = _direct_queries(attempt.proved, {question.partition(":")[0] for question, _ in proof}, budget)
    header = [f"Rule {rule.name}", "", *equation_of(rule).lines()]
    header += paragraph(
        "Claim: wherever the left side is well formed and the conditions hold, the right side is well formed, has "
        f"the same shape, and has the same element at every index. Scope: {scope}."
    )
    header += paragraph(_ABOUT_PROOF if proof else _ABOUT_NO_PROOF)
    if direct:
        header += paragraph(_ABOUT_DIRECT)
    elif not proof:
        header += paragraph(_ABOUT_NOTHING)
    queries = [(f"proof: {question}", text) for question, text in proof] + direct
    queries = [(question, trimmed(text)) for question, text in dict.fromkeys(queries)]
    return replace(result, verdict=Verdict.PROVED, scope=scope, facts={"script": script(header, queries)})


def _direct_queries(patterns: Sequence[Pattern], asked: set[str], budget: Budget) -> Transcript:
    prover = Prover(budget)
    queries: Transcript = []
    for pattern in patterns[:_MOST_CASES_ASKED_DIRECTLY]:
        for goal, condition, facts in _obligations(Claim(pattern, prover)):
            if goal in asked or condition is True:
                continue
            attempts = (ground(list(facts.conditions), condition, rounds)[0] for rounds in _GROUNDING_ROUNDS)
            if any(prover.solver.prove(stated, condition, effort="quick") for stated in attempts):
                queries.append((f"direct: {goal}, for {case_text(pattern)}", prover.solver.transcript[-1][1]))
    return queries


def _obligations(claim: Claim) -> Iterator[tuple[Goal, Expr, Facts]]:
    yield Goal.VALID, claim.restated(both(*[condition for condition, _ in claim.pattern.obligations])), claim.facts
    for lhs, rhs in claim.sides():
        yield Goal.SHAPE, claim.restated(all_equal(lhs.array.dims, rhs.array.dims)), claim.facts
        left, right, facts = claim.elements(lhs, rhs)
        yield Goal.VALUES, same(left, right), facts
