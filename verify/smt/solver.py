"""Proving and satisfying conditions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...ir.dtypes import DType, pred
from ...ir.symbolic.logic import negation
from ...ir.symbolic.term import BOOL, INT, Expr, Term
from ..settings import Budget
from . import indices
from .backend import Strategy, check
from .script import Script, call, integer


class _Encoder:
    def __init__(self) -> None:
        self.script = Script()
        self.indices = indices.Indices(self.script)
        self.done: dict[Term, str] = {}

    def sort(self, expr: Expr) -> str:
        if not isinstance(expr, Term):
            return "Bool" if isinstance(expr, bool) else "Int"
        if expr.sort in (BOOL, pred):
            return "Bool"
        return "Int" if expr.sort == INT else self.script.sort(expr.sort, "S")

    def encode(self, expr: Expr) -> str:
        if not isinstance(expr, Term):
            return str(expr).lower() if isinstance(expr, bool) else integer(expr)
        if expr not in self.done:
            self.done[expr] = self.script.define(self.sort(expr), self._text(expr))
        return self.done[expr]

    def _text(self, term: Term) -> str:
        if term.kind == "number" and term.sort is pred:
            return "true" if term.data else "false"
        if term.binds or term.kind in ("var", "every", "unravel", "identity", "number"):
            return self.script.function(term, term.kind, (), self.sort(term))
        args = [self.encode(arg) for arg in term.args]
        if term.kind in indices.KINDS:
            return self.indices.encode(term, args)
        if term.kind == "same":
            return call("=", *args)
        if term.kind == "truth":
            return args[0]
        domain = [self.sort(arg) for arg in term.args]
        return call(self.script.function((term.kind, term.data), term.kind, domain, self.sort(term)), *args)


class Solver:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.transcript: list[tuple[str, str]] = []
        self.last_answer = ""

    def prove(self, facts: Sequence[Expr], goal: Expr, question: str = "", effort: str = "full") -> bool:
        encoder = _Encoder()
        encoder.script.require(*[encoder.encode(fact) for fact in (*facts, negation(goal))])
        text = encoder.script.text()
        self.last_answer = check(text, Strategy(50_000 if effort == "quick" else 2_000_000), self.budget).status
        if self.last_answer == "unsat":
            self.transcript.append((question, text + "(check-sat)\n"))
        return self.last_answer == "unsat"

    def satisfy(self, conditions: Sequence[Expr], wanted: Sequence[Term], prefer: Sequence[Expr] = ()) -> Any:
        encoder = _Encoder()
        encoder.script.require(*[encoder.encode(fact) for fact in conditions])
        wanted = [term for term in wanted if not isinstance(term.sort, DType)]
        names = tuple(encoder.script.function(("wanted", t), "wanted", (), encoder.sort(t)) for t in wanted)
        encoder.script.require(*[f"(= {n} {encoder.encode(t)})" for n, t in zip(names, wanted, strict=True)])
        answer = check(encoder.script.text(), Strategy(2_000_000), self.budget, names)
        return dict(zip(wanted, map(answer.values.get, names), strict=True)) if answer.status == "sat" else None
