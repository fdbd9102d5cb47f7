"""A rule's two index functions, and the argument that they agree."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from ...ir.dtypes import DType
from ...ir.errors import UnsupportedError
from ...ir.graph import Node, topological
from ...ir.shapes import leaves
from ...ir.symbolic.logic import conjuncts, every
from ...ir.symbolic.show import show
from ...ir.symbolic.term import group_of, kind_of, subterms
from ...rules.language.rule import Rule
from ...rules.pattern import Pattern
from ..engine.prover import Prover
from ..proving.cases import prove_cases
from ..proving.goals import Claim
from ..results import Result, Verdict
from ..settings import Budget, OutOfTimeError
from .equations import equation_of
from .index_maps import show_element
from .text import describe
from .words import printable, short_place


def explanation(rule: Rule, result: Result, questions: Sequence[str], budget: Budget) -> str:
    sections = [[f"{rule.name}  ({short_place(rule.place)})", *_indented(equation_of(rule).lines())]]
    with contextlib.suppress(OutOfTimeError, UnsupportedError, RecursionError):
        prover = Prover(budget)
        attempt = prove_cases(rule, prover)
        pattern = attempt.failed or next(iter(attempt.proved), None)
        if pattern and isinstance(pattern.rhs, Node):
            sections += _elements(Claim(pattern, prover), result.verdict is Verdict.PROVED)
        if pattern and len(attempt.proved) > 1 and not attempt.failed:
            sections.append([f"That is the case {case_text(pattern)}. The proof has {len(attempt.proved)} cases."])
    if result.verdict is Verdict.PROVED:
        asked = [f"{question}  ({n} queries)" if n > 1 else question for question, n in Counter(questions).items()]
        sections.append(["The solver settled:", *_indented(asked)] if asked else ["The solver was not needed."])
    return "\n\n".join([*["\n".join(map(printable, lines)) for lines in sections], describe(result)])


def case_text(pattern: Pattern) -> str:
    def choice(name: str, value: object) -> str:
        if not (isinstance(value, DType) and value.members):
            return f"{name} = {value}"
        members = list(map(str, value.members))
        return f"{name} in {{{', '.join(members if len(members) <= 8 else [*members[:3], '...'])}}}"

    return ", ".join(choice(name, value) for name, value in pattern.case.items())


def _assumptions(pattern: Pattern) -> list[str]:
    """All but that sizes are not negative."""
    shapes = [shape for node in topological([cast(Node, pattern.lhs)]) for shape in leaves(node.shape)]
    sizes = [size for shape in shapes for size in shape.dims if kind_of(size) == "var"]
    plain = {True, *[every(size >= 0) for size in sizes]}
    parts = dict.fromkeys(part for whole in pattern.assumptions for part in conjuncts(whole))
    return [show(part) for part in parts if part not in plain]


def _elements(claim: Claim, is_proved: bool) -> Iterator[list[str]]:
    if assumed := _assumptions(claim.pattern):
        yield ["The left side is well formed, and the conditions hold, when:", *_indented(assumed)]
    for lhs, rhs in claim.sides():
        dims = [claim.restated(size) for size in lhs.array.dims]
        if not is_proved and list(map(group_of, dims)) != list(map(group_of, rhs.array.dims)):
            continue
        index, _ = claim.prover.index_over(dims, claim.facts)
        left, right, facts = claim.elements(lhs, rhs)
        at = f"[{', '.join(map(show, index))}]" if index else ""
        title = f"At any index of the result, whose shape is [{', '.join(map(show, dims))}]:"
        yield [title, *_indented([f"lhs{at} = {show_element(left)}", f"rhs{at} = {show_element(right)}"])]
        a, b = claim.prover.simplify(left, facts), claim.prover.simplify(right, facts)
        if left is right:
            yield ["They are one term, once their arithmetic is multiplied out."]
        elif a is b:
            yield ["The index algebra brings both to one form:", *_indented([show_element(a)])]
        elif a is not left or b is not right:
            yield ["They simplify to:", *_indented([f"lhs{at} = {show_element(a)}", f"rhs{at} = {show_element(b)}"])]
        if is_proved and a is not b:
            has_sums = any(term.kind == "fold" for term in subterms([a, b]))
            yield [_BY_SUMS if has_sums else "These agree in each case that the conditions leave."]


_BY_SUMS = "The reductions agree because their terms can be paired off, one to one, apart from identity elements."


def _indented(lines: Sequence[str]) -> list[str]:
    return [f"    {line}" for line in lines]
