"""A rule as an equation, in the words of its own source."""

from __future__ import annotations

import ast
import inspect
import textwrap
from typing import NamedTuple

from ...rules.language.rule import Rule

_WIDTH = 110


class Equation(NamedTuple):
    symbols: list[str]
    steps: list[str]
    """The lines before the equation, which name its parts."""
    sides: list[str]
    """Empty unless the function ends in one `Rewrite(...)`. Then `steps` has the whole body."""
    conditions: list[str]

    def lines(self) -> list[str]:
        lines = textwrap.wrap("; ".join(self.symbols), _WIDTH, initial_indent="for  ", subsequent_indent="     ")
        lines += [f"{'    ' if number else 'let '} {step}" for number, step in enumerate(self.steps)]
        if self.sides:
            left, right = self.sides
            fits = len(left) + len(right) <= _WIDTH - 10
            lines += [f"     {left}  =  {right}"] if fits else [f"     {left}", f"  =  {right}"]
        return lines + [f"{'and ' if number else 'when'} {text}" for number, text in enumerate(self.conditions)]


def equation_of(rule: Rule) -> Equation:
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(rule.function))).body[0]
    except (OSError, SyntaxError):
        definition = None
    if not isinstance(definition, ast.FunctionDef):
        return Equation([symbol.name for symbol in rule.symbols], ["(its source is not available)"], [], [])
    body = definition.body[ast.get_docstring(definition) is not None :]
    parts = _rewrite_in(body[-1]) if body else {}
    steps = [line for statement in body[: -1 if parts else None] for line in ast.unparse(statement).splitlines()]
    when = parts.pop("when", ast.List([]))
    conditions = when.elts if isinstance(when, ast.List | ast.Tuple) else [when]
    sides = [ast.unparse(parts[side]) for side in ("lhs", "rhs") if parts]
    return Equation(_symbols(definition.args), steps, sides, list(map(ast.unparse, conditions)))


def _rewrite_in(statement: ast.stmt) -> dict[str | None, ast.expr]:
    match statement:
        case ast.Return(ast.Call(ast.Name("Rewrite") | ast.Attribute(attr="Rewrite"), positional, keywords)):
            parts: dict[str | None, ast.expr] = dict(zip(("lhs", "rhs", "when"), positional, strict=False))
            parts |= {keyword.arg: keyword.value for keyword in keywords}
            return parts if parts.keys() >= {"lhs", "rhs"} and None not in parts else {}
    return {}


def _symbols(arguments: ast.arguments) -> list[str]:
    """Neighbours that are declared alike share their declaration."""
    defaults = [*[None] * (len(arguments.args) - len(arguments.defaults)), *arguments.defaults, *arguments.kw_defaults]
    runs: list[tuple[list[str], str]] = []
    for argument, default in zip([*arguments.args, *arguments.kwonlyargs], defaults, strict=True):
        declaration = " = ".join(ast.unparse(part) for part in (argument.annotation, default) if part)
        if not runs or runs[-1][1] != declaration:
            runs.append(([], declaration))
        runs[-1][0].append(argument.arg)
    return [f"{', '.join(names)}: {declaration}" for names, declaration in runs]
