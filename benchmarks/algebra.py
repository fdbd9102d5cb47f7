"""The library's index obligations, with the index algebra in front of Z3 and without it.

They are the rules that compute nothing and sum nothing. Without the algebra, a rule's questions
are grounded in the same way, and go to a default Z3 solver as nonlinear integer arithmetic.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

import z3
from rewright.ir.graph import Node, topological
from rewright.ir.ops import Elements
from rewright.ir.ops.elementwise import ELEMENTWISE
from rewright.ir.symbolic.integers import all_equal
from rewright.ir.symbolic.logic import negation
from rewright.ir.symbolic.term import Expr
from rewright.ir.symbolic.values import same
from rewright.rules.language.types import NeedsConcreteTypeError
from rewright.rules.loading import library
from rewright.rules.pattern import Pattern
from rewright.verify.engine.facts import Facts
from rewright.verify.engine.grounding import ground
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.goals import Claim
from rewright.verify.settings import Budget
from rewright.verify.smt.encoder import Encoder, Encoding
from rewright.verify.smt.query import Query
from timing import Row

_NOT_MOVEMENT = (ELEMENTWISE - {"apply"}) | {
    "reduce",
    "reduce-window",
    "dot",
    "convolution",
    "scatter",
    "sort",
    "tuple",
}
_MILLISECONDS = 2000


def _index_patterns() -> Iterator[Pattern]:
    for rule in library():
        try:
            pattern = rule.pattern(next(rule.cases()))
        except NeedsConcreteTypeError:
            continue
        sides = [side for side in (pattern.lhs, pattern.rhs) if isinstance(side, Node)]
        if len(sides) == 2 and not any(node.op in _NOT_MOVEMENT for node in topological(sides)):
            yield pattern


def _z3_proves(goal: Expr, facts: Facts) -> bool:
    for rounds in (1, 2) if goal is not True else ():
        stated, _ = ground(facts.premises, goal, rounds)
        solver = z3.Solver()
        solver.set(timeout=_MILLISECONDS)
        solver.from_string(Encoder(Query(stated, [negation(goal)]), Encoding("wrapped", "opaque")).script.text())
        if (answer := solver.check()) != z3.sat:
            return answer == z3.unsat
    return goal is True


def _without_algebra(pattern: Pattern) -> bool:
    lhs, rhs, facts = pattern.lhs, pattern.rhs, Facts().assume(*pattern.assumptions)
    assert isinstance(lhs, Node) and isinstance(rhs, Node)
    index, inside = facts.over(lhs.array.dims)
    goals = [*(condition for condition, _ in pattern.obligations), all_equal(lhs.array.dims, rhs.array.dims)]
    values = same(Elements()(lhs, index), Elements()(rhs, index))
    return all(_z3_proves(goal, facts) for goal in goals) and _z3_proves(values, inside)


def _with_algebra(pattern: Pattern) -> bool:
    return Claim(pattern, Prover(Budget.start())).first_failure() is None


def _tally(proves: Callable[[Pattern], bool], patterns: list[Pattern]) -> tuple[str, float]:
    start = time.perf_counter()
    proved = sum(map(proves, patterns))
    taken = time.perf_counter() - start
    return f"{proved} of {len(patterns)} in {taken:.1f} s", taken


def measure() -> list[Row]:
    patterns = list(_index_patterns())
    (ours, our_time), (plain, plain_time) = _tally(_with_algebra, patterns), _tally(_without_algebra, patterns)
    return [Row(f"index rules proved: {ours}", f"Z3 alone, 2 s a query: {plain}", our_time / plain_time, None)]
