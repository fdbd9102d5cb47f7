"""Finding a model, and reading values out of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.symbolic.term import BOOL, Expr, Term
from ..settings import Budget
from . import ladder
from .backend import Answer, Strategy, check
from .encoder import Encoder
from .theories.ieee import IeeeFloats


class ModelSearch:
    def __init__(self, encoder: Encoder, wanted: Sequence[Term], budget: Budget) -> None:
        self._encoder = encoder
        self._budget = budget
        self._wanted = {term: [self._watch(*question) for question in self._questions(term)] for term in wanted}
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
        strategies = [strategy for strategy in ladder.strategies(script) if not strategy.reuse]
        answer = self._check(text, strategies, names)
        self.status = answer.status
        if answer.status != "sat":
            return None
        # Grant a whole run of wishes with one query where that works, and halve the run where not.
        pending = [wishes]
        while pending:
            run = pending.pop()
            granted = text + "".join(f"(assert {wish})\n" for wish in run)
            is_met = all(answer.values[wish] for wish in run)
            attempt = answer if is_met else self._check(granted, strategies[:1], names)
            if attempt.status == "sat":
                text, answer = granted, attempt
            elif len(run) > 1:
                pending += [run[len(run) // 2 :], run[: len(run) // 2]]
        return {term: self._decode(term, answer) for term in self._wanted}

    def _check(self, text: str, strategies: Sequence[Strategy], names: tuple[str, ...]) -> Answer:
        answer = Answer("unknown", {})
        for strategy in strategies:
            answer = check(text, strategy, self._budget, names)
            if answer.status in ("sat", "unsat"):
                break
        return answer

    def _decode(self, term: Term, answer: Answer) -> Any:
        observed = [answer.values[name] for name in self._wanted[term]]
        if not isinstance(term.sort, DType):
            return bool(observed[0]) if term.sort == BOOL else observed[0]
        value = self._encoder.theory(term.sort).decode(observed)
        with np.errstate(all="ignore"):
            return value if term.sort.members else term.sort.numpy.type(value)
