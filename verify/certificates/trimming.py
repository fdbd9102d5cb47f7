"""Making a query short enough to read. Dropping assertions is safe: if the rest cannot hold, neither can all."""

from __future__ import annotations

import re
from collections import Counter
from functools import cache
from typing import Any

import z3

_ASSERTION = re.compile(r"\(assert (.*)\)")
_NAMED_TERM = re.compile(r"\(define-fun (\S+) \(\) (?:[^\s(]+|\([^()]*\)) (.*)\)")
_INTRODUCTION = re.compile(r"\((?:declare-sort|declare-fun|define-fun) (\S+) ")
_SYMBOL = re.compile(r"[^\s()]+")
_FEW_ASSERTIONS = 8
_RESOURCE_LIMIT = 500_000
_LONGEST_INLINED = 200


@cache
def context() -> z3.Context:
    return z3.Context()


def trimmed(query: str) -> str:
    """The query has one command to a line, as `Script` writes it."""
    return "".join(f"{line}\n" for line in _inlined(_without_unused(_core(query.splitlines()))))


def _core(lines: list[str]) -> list[str]:
    """Only the assertions that Z3 uses, if it can say quickly which."""
    assertions = {number: found[1] for number, line in enumerate(lines) if (found := _ASSERTION.fullmatch(line))}
    if len(assertions) <= _FEW_ASSERTIONS:
        return lines
    guarded = list(lines)
    for number, condition in assertions.items():
        guarded[number] = f"(declare-const used.{number} Bool)(assert (=> used.{number} {condition}))"
    solver = z3.SimpleSolver(ctx=context())
    solver.set(rlimit=_RESOURCE_LIMIT)
    solver.from_string("\n".join(guarded))
    guards = {number: z3.Bool(f"used.{number}", context()) for number in assertions}
    if solver.check(*guards.values()) != z3.unsat:
        return lines
    core: Any = solver.unsat_core()
    used = {guard.get_id() for guard in core}
    return [line for number, line in enumerate(lines) if number not in guards or guards[number].get_id() in used]


def _without_unused(lines: list[str]) -> list[str]:
    needed: set[str] = set()
    kept: list[str] = []
    for line in reversed(lines):
        introduced = _INTRODUCTION.match(line)
        if not introduced or introduced[1] in needed:
            needed.update(_SYMBOL.findall(line))
            kept.append(line)
    return kept[::-1]


def _inlined(lines: list[str]) -> list[str]:
    """A term that is used once needs no name."""
    mentions = Counter(symbol for line in lines for symbol in _SYMBOL.findall(line))
    terms: dict[str, str] = {}
    kept: list[str] = []
    for line in lines:
        line = _SYMBOL.sub(lambda symbol: terms.get(symbol[0], symbol[0]), line)
        named = _NAMED_TERM.fullmatch(line)
        if named and mentions[named[1]] == 2 and len(named[2]) <= _LONGEST_INLINED:
            terms[named[1]] = named[2]
        else:
            kept.append(line)
    return kept
