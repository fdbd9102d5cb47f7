"""The laws of the index algebra, each proved by the solver alone."""

from __future__ import annotations

from ..engine.algebra.laws import Law
from ..results import Result, Verdict
from ..settings import Budget
from ..smt import Solver
from .scripts import paragraph, script
from .trimming import trimmed


def certified(law: Law, budget: Budget) -> Result:
    """For a law that is proved, `facts["script"]` is its SMT-LIB file."""
    solver = Solver(budget)
    if not solver.prove(list(law.facts), law.goal, "the facts hold, and the law does not"):
        return Result(law.name, Verdict.UNKNOWN, reason=f"the solver answered {solver.last_answer}")
    header = [f"Lemma {law.name}, a law of the index algebra", *paragraph(f"Claim: {law.statement}")]
    queries = [(question, trimmed(text)) for question, text in solver.transcript]
    return Result(law.name, Verdict.PROVED, facts={"script": script(header, queries)})
