"""Finding a model, and reading values out of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.symbolic.term import BOOL, Expr, Term
from ..settings import Budget
from . import ladder
from .backend import Context, Strategy, Value
from .encoder import Encoder
from .theories.ieee import IeeeFloats


class ModelSearch:
    """It has its own Z3 context, so that the same question always gets the same model."""

    def __init__(self, encoder: Encoder, wanted: Sequence[Term], budget: Budget) -> None:
        self._encoder = encoder
        self._budget = budget
        self._wanted = {term: [self._watch(*question) for question in self._questions(term)] for term in wanted}
        self._context = Context()
        self.status = ""

    def _questions(self, term: Term) -> list[tuple[str, str]]:
        encoder = self._encoder
        if not isinstance(term.sort, DType):
            return [(encoder.sort(term.sort), encoder.text(term))]
        theory = encoder.theory(term.sort)
        questions = theory.observe(encoder.text(term))
        if isinstance(theory, IeeeFloats) and encoder.patterns.is_known(term):
            return [(questions[0][0], encoder.patterns.of(term))]  # which NaN it is matters
        return questions

    def _watch(self, sort: str, text: str) -> str:
        """A constant that the model gives the value of `text`."""
        script = self._encoder.script
        name = script.function(("wanted", text), "wanted", (), sort)
        script.require(f"(= {name} {text})")
        return name

    def find(self, prefer: Sequence[Expr]) -> dict[Term, Any] | None:
        script = self._encoder.script
        wishes = [self._watch("Bool", self._encoder.text(wish)) for wish in prefer]
        names = (*(name for names in self._wanted.values() for name in names), *wishes)
        text = script.text()
        strategies = [strategy for strategy in ladder.strategies(script) if strategy.shares != "solver"]
        self.status = self._check(text, strategies)
        if self.status != "sat":
            return None
        values = self._context.values(names)
        # Grant a whole run of wishes with one query where that works, and halve the run where not.
        pending = [wishes]
        while pending:
            run = pending.pop()
            granted = text + "".join(f"(assert {wish})\n" for wish in run)
            if all(values[wish] for wish in run):
                text = granted
            elif self._check(granted, strategies[:1]) == "sat":
                text, values = granted, self._context.values(names)
            elif len(run) > 1:
                pending += [run[len(run) // 2 :], run[: len(run) // 2]]
        return {term: self._decode(term, [values[name] for name in own]) for term, own in self._wanted.items()}

    def _check(self, text: str, strategies: Sequence[Strategy]) -> str:
        status = "unknown"
        for strategy in strategies:
            self._budget.check_time()
            status = self._context.check(text, strategy, self._budget)
            if status in ("sat", "unsat"):
                break
        return status

    def _decode(self, term: Term, observed: Sequence[Value]) -> Any:
        if not isinstance(term.sort, DType):
            return bool(observed[0]) if term.sort == BOOL else observed[0]
        value = self._encoder.theory(term.sort).decode(observed)
        with np.errstate(all="ignore"):
            return value if term.sort.members else term.sort.numpy.type(value)
