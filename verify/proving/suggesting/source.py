"""Between a pattern's terms and code in the rule language, as the rule's author would write it."""

from __future__ import annotations

import inspect
from typing import Any

from .... import rules as language
from ....ir.errors import InputError, UnsupportedError
from ....ir.symbolic.integers import Polynomial, polynomial
from ....ir.symbolic.term import Expr, Group, Term, group_of
from ....ir.symbolic.vectors import AxisMap
from ....rules.language.ints import Ints, PerAxis
from ....rules.language.rule import Rule
from ....rules.language.tensors import Tensor
from ....rules.pattern import Pattern

_CALLS = {"min": "minimum", "max": "maximum", "count": "count", "every": "every"}
_INFIX = {"div": "//", "mod": "%", "and": "&", "or": "|"}
_LOOSE = ("sum", "product", "nonnegative", "zero", "not", *_INFIX)


class _UnwritableError(Exception):
    """The language has no words for a term."""


class Source:
    def __init__(self, rule: Rule, pattern: Pattern) -> None:
        surroundings = {**inspect.unwrap(rule.function).__globals__, **inspect.getclosurevars(rule.function).nonlocals}
        self._namespace = {**vars(language), **surroundings, **rule.call_arguments(pattern)}
        self.names: dict[Expr, str] = {}
        """What the author calls each size, attribute and dimension list."""
        for name, value in {**pattern.arguments, **self._namespace}.items():
            if isinstance(value, Ints) and (name in pattern.arguments or len(value.terms) == 1):
                self._name_slots(name, value)
        for name, value in pattern.arguments.items():
            if isinstance(value, Tensor):
                self._name_slots(f"{name}.shape", value.shape)

    def _name_slots(self, name: str, value: Ints) -> None:
        for slot, term in enumerate(value.terms):
            if isinstance(term, Term) and term.kind == "var":
                self.names.setdefault(term, name if len(value.terms) == 1 else f"{name}[{slot}]")

    def value(self, code: str) -> Any:
        """What the code gives within the rule; None if it makes no sense there.

        Code is only ever put together here, from the rule's own names. Running it means that what is
        proved is just what the author is told to paste.
        """
        try:
            return eval(code, self._namespace)
        except (InputError, UnsupportedError, TypeError, ValueError, AttributeError, StopIteration):
            return None

    def conditions(self, code: str) -> list[Expr]:
        """What the code says as entries of `when`."""
        entries = self.value(f"[every(entry) for entry in [{code}]]")
        if entries is None:
            raise UnsupportedError(f"the condition `{code}`")
        return [entry.terms[0] for entry in entries]

    def code(self, term: Expr) -> str | None:
        """Code that gives exactly this term. For a condition on every axis, code that gives it axis by axis."""
        if isinstance(term, Term) and term.kind == "every":
            term = term.args[0]
        try:
            code = self._written(term)
        except _UnwritableError:
            return None
        value = self.value(code)
        return code if isinstance(value, PerAxis) and value.terms == (term,) else None

    def _written(self, term: Expr) -> str:
        if not isinstance(term, Term):
            return str(term)
        if term in self.names:
            return self.names[term]
        args: Any = term.args
        match term.kind:
            case "var" if isinstance(term.data, AxisMap):
                return self._derived_list(term.data)
            case "var" if isinstance(term.data, Group):
                sizes = (name for other, name in self.names.items() if group_of(other) == term.data)
                return f"length({next(sizes, None)})"
            case "each":
                return self._written(args[1])
            case "at" if isinstance(args[1], Term) and args[1].kind == "var" and isinstance(args[1].data, int):
                return self._written(args[0])
            case "at":
                return f"{self._operand(args[0])}[{self._written(args[1])}]"
            case "sum" | "product":
                return self._polynomial(polynomial(term))
            case "nonnegative" | "zero":
                return self._comparison(polynomial(args[0]), ">=" if term.kind == "nonnegative" else "==")
            case "not" if args[0].kind == "zero":
                return self._comparison(polynomial(args[0].args[0]), "!=")
            case "not":
                return f"~{self._operand(args[0])}"
            case "to_int":
                return self._written(args[0])
            case kind if kind in _CALLS:
                return f"{_CALLS[kind]}({', '.join(map(self._written, args))})"
            case kind if kind in _INFIX:
                return f" {_INFIX[kind]} ".join(map(self._operand, args))
        raise _UnwritableError

    def _derived_list(self, order: AxisMap) -> str:
        if order.inverted:
            return f"inv({self._written(order.inverse.term)})"
        if order.sorts is not None:
            return f"argsort({self._written(order.sorts)})"
        if order.source.complement_of:
            return f"rest({', '.join(map(self._written, order.source.complement_of[1]))})"
        raise _UnwritableError

    def _operand(self, term: Expr) -> str:
        inner = term.args[1] if isinstance(term, Term) and term.kind == "each" else term
        is_loose = isinstance(inner, Term) and inner.kind in _LOOSE
        return f"({self._written(term)})" if is_loose else self._written(term)

    def _polynomial(self, terms: Polynomial) -> str:
        text = ""
        for factors, coefficient in sorted(terms.items(), key=lambda item: (item[1] < 0, not item[0])):
            scale = [str(abs(coefficient))] if abs(coefficient) != 1 or not factors else []
            text += (" - " if coefficient < 0 else " + ") + " * ".join([*scale, *map(self._operand, factors)])
        return ("-" if text.startswith(" -") else "") + text[3:] or "0"

    def _comparison(self, terms: Polynomial, relation: str) -> str:
        if relation == ">=" and terms.get(()) == -1:
            terms, relation = {**terms, (): 0}, ">"
        left = {factors: coefficient for factors, coefficient in terms.items() if coefficient > 0}
        right = {factors: -coefficient for factors, coefficient in terms.items() if coefficient < 0}
        if not any(left):
            left, right, relation = right, left, relation.replace(">", "<")
        return f"{self._polynomial(left)} {relation} {self._polynomial(right)}"
