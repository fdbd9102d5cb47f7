"""Sizes and attributes that satisfy a frame's conditions."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any

from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.integers import equal
from ...ir.symbolic.logic import both, conjuncts
from ...ir.symbolic.term import Expr, Term, as_term
from ...rules.language.ints import as_integer, run_time_type
from ..settings import Budget
from ..smt import Solver
from .backtracking import Values, search
from .frames import Frame

Sizes = Mapping[Term, int]
_SMALL = (1, 2, 0, 3, 4, -1, 5, -2)
_COMPOSITE = (6, 8, 9, 12)
_FAR = 20
_SETBACKS = 250
_SETBACKS_BEFORE_RESTART = 80
_SHARES_OF_WISHES = (0.7, 0.5, 0.5, 0.3)
_SOLVER_BOUNDS = (4096, 300, 20, 6)


def near(frame: Frame, wishes: Sizes, rng: Random | None, extra: Sequence[Expr] = ()) -> Sizes | None:
    """The wishes, with as few changed as the search manages: at random, or without `rng` to the least that do."""
    conditions = [*frame.conditions, *[part for whole in extra for part in conjuncts(whole)]]
    if any(condition is False for condition in conditions):
        return None

    def candidates(variable: Term, due: Sequence[Term], values: Values, wishes: Sizes) -> Iterator[Any]:
        numbers = _numbers(variable, wishes.get(variable, 1), due, values, rng)
        if (dtype := run_time_type(variable)) is None:
            return numbers
        return (dtype.numpy.type(dtype.wrap(number)) for number in numbers)

    variables = frame.variables
    supports = {condition: condition.free for condition in map(as_term, conditions)}
    # A search that goes badly at first seldom recovers, so it starts again with fewer of the wishes.
    fewer = [{v: wishes[v] for v in wishes if rng.random() < share} for share in _SHARES_OF_WISHES] if rng else []
    strategies = [partial(candidates, wishes=some) for some in (wishes, *fewer)]
    found = search(variables, supports, strategies, _value, _SETBACKS_BEFORE_RESTART if rng else _SETBACKS)
    return found and {variable: int(value) for variable, value in found.items()}


def _value(term: Term, values: Values) -> Any:
    return _evaluated(term, *[(variable, values[variable]) for variable in term.free])


@lru_cache(maxsize=1 << 16)
def _evaluated(term: Term, *values: tuple[Term, Any]) -> Any:
    """A search asks about the same few small numbers again and again."""
    return evaluate(term, dict(values))


def _numbers(variable: Term, wish: int, due: Sequence[Term], values: Values, rng: Random | None) -> Iterator[int]:
    yield wish
    low, high, edges = _range_of(variable, () if run_time_type(variable) else due, values)
    # An edge far away is more often a type's limit than a size that anything needs.
    least_allowed = max(low, min(0, high))
    close = [edge for edge in edges if abs(edge) < _FAR or edge == least_allowed]
    others = [number for number in dict.fromkeys([*_SMALL, *close]) if low <= number <= high]
    yield from sorted(others, key=abs) if rng is None else rng.sample(others, len(others))
    yield from (number for number in _COMPOSITE if low <= number <= high)
    # Failing here tells the search which earlier values closed the range.
    yield from edges


def _range_of(variable: Term, conditions: Sequence[Term], values: Values) -> tuple[float, float, list[int]]:
    """The bounds that the conditions which look linear in it give, and the numbers at and just inside each bound."""
    low, high, edges = -math.inf, math.inf, list[int]()
    for condition in conditions:
        if condition.kind not in ("zero", "nonnegative"):
            continue
        at_0, at_1, at_7 = (_value(condition.terms[0], {**values, variable: number}) for number in (0, 1, 7))
        slope, is_equation = at_1 - at_0, condition.kind == "zero"
        if slope and at_7 == at_0 + 7 * slope:
            edge = -(at_0 // slope) if slope > 0 else at_0 // -slope
            edges += [edge] if is_equation else [edge, edge + (1 if slope > 0 else -1)]
            low = max(low, edge) if slope > 0 or is_equation else low
            high = min(high, edge) if slope < 0 or is_equation else high
    return low, high, edges


def solved(frame: Frame, wishes: Sizes, budget: Budget, extra: Sequence[Expr] = ()) -> Sizes | None:
    """Small values from the solver, which are the wishes where they can be."""
    variables = frame.variables
    granted = [equal(as_integer(variable), wish) for variable, wish in wishes.items()]
    model = Solver(budget).satisfy([*frame.conditions, *extra], variables, [*smallness(variables), *granted[:4]])
    if model is None or not all(evaluate(condition, model) for condition in [*frame.conditions, *extra]):
        return None
    return {variable: int(model[variable]) for variable in variables}


def smallness(variables: Sequence[Term], bounds: Sequence[int] = _SOLVER_BOUNDS) -> list[Expr]:
    """For each bound, that all the sizes and attributes are within it."""
    sizes = [variable for variable in variables if not run_time_type(variable)]
    return [both(*[both(size >= -bound, size <= bound) for size in sizes]) for bound in bounds]
