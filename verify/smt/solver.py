"""Proving and satisfying conditions."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from ...ir.symbolic.logic import negation
from ...ir.symbolic.term import Expr, Term
from ..settings import Budget
from . import ladder
from .backend import Strategy, check
from .encoder import Encoder
from .lemmas import division_lemmas
from .models import ModelSearch
from .query import Query

_SAMPLES = 8
"""Tries at a counterexample with fixed inputs, before the costly search for a proof about circuits."""


class Solver:
    """Decides conditions in which every quantifier and binder is taken as an unknown constant."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.transcript: list[tuple[str, str]] = []
        """Each question that was proved, with SMT-LIB text that any solver should find unsatisfiable."""
        self.last_answer = ""
        """What Z3 said last: `unsat`, `sat`, or `unknown` and why. `sat` may be the fault of an abstraction."""

    def prove(
        self, facts: Sequence[Expr], goal: Expr, question: str = "", effort: Literal["quick", "full"] = "full"
    ) -> bool:
        """True only if the facts imply the goal. False says nothing."""
        query = Query(facts, [negation(goal)])
        if effort == "quick":
            return self._try_by_laws(query, question, attempts=1)
        splits = list(division_lemmas(query.terms))
        if splits and self._try_by_laws(Query([*facts, *splits], [negation(goal)]), question, attempts=2):
            return True
        return self._climb(query, question)

    def _try_by_laws(self, query: Query, question: str, attempts: int) -> bool:
        script = Encoder(query, ladder.quick_encoding(self.budget.floats)).script
        return self._is_unsatisfiable(script.text(), ladder.strategies(script)[:attempts], question)

    def _climb(self, query: Query, question: str) -> bool:
        """Try ever more exact encodings. A model of an exact one ends the search."""
        tried: set[str] = set()
        has_products, unfinished = True, None
        for encoding in ladder.encodings(query, self.budget.floats):
            if encoding.products == "exact" and not has_products:
                continue
            encoder = Encoder(query, encoding)
            script = encoder.script
            text, has_products = script.text(), script.has_products
            if text in tried:
                continue
            tried.add(text)
            if script.has_circuits and ladder.is_costly(encoding) and self._has_sample_model(encoder):
                continue
            if self._is_unsatisfiable(text, ladder.strategies(script), question):
                return True
            if self.last_answer == "sat" and script.is_exact:
                return False
            unfinished = text if self.last_answer != "sat" and script.has_circuits else None
        if unfinished is None or not self.budget.is_patient:
            return False
        return self._is_unsatisfiable(unfinished, [ladder.PATIENT], question)

    def _has_sample_model(self, encoder: Encoder) -> bool:
        for seed in range(_SAMPLES):
            self.last_answer = check(encoder.with_samples(seed), ladder.SAMPLE, self.budget)
            if self.last_answer != "unsat":
                break
        return self.last_answer == "sat"

    def _is_unsatisfiable(self, text: str, strategies: Iterable[Strategy], question: str) -> bool:
        for strategy in strategies:
            self.last_answer = check(text, strategy, self.budget)
            if self.last_answer == "unsat":
                self.transcript.append((question, text + "(check-sat)\n"))
                return True
            if self.last_answer == "sat":
                break
        return False

    def satisfy(
        self, conditions: Sequence[Expr], wanted: Sequence[Term], prefer: Sequence[Expr] = ()
    ) -> dict[Term, Any] | None:
        """Values of `wanted` under which the conditions hold, and as many of `prefer` as can, in order.

        Some ops are uninterpreted even here, so a model is a candidate until it has been run.
        """
        query = Query(conditions, mentioned=[*wanted, *prefer])
        encoders = (Encoder(query, encoding) for encoding in ladder.exact_encodings(query, self.budget.floats))
        for encoder in encoders:
            search = ModelSearch(encoder, wanted, self.budget)
            model = search.find(prefer)
            self.last_answer = search.status
            if model is not None or search.status == "unsat":
                return model
        return None
