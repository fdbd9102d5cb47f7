"""Z3, reached through text. Building its Python objects would cost more than most queries do."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from typing import Any, Literal, NamedTuple

from ..settings import Budget, OutOfTimeError
from .script import HEADER
from .watchdog import when_out_of_time

Value = bool | int | Fraction
_MOST_REMEMBERED = 20_000
_DECIMALS = 40


class Strategy(NamedTuple):
    """How Z3 goes about one query."""

    limit: int
    """In Z3's resource units, which count work done and so do not depend on the machine's load."""
    seed: int = 0
    tactics: tuple[str, ...] = ()
    """Run one after the other, in place of the plain solver."""
    shares: Literal["solver", "context", "nothing"] = "context"
    """With earlier queries. A new solver costs a millisecond and a new context ten, but what is shared
    can steer the search."""


_STATUSES: dict[tuple[str, Strategy], str] = {}


def check(text: str, strategy: Strategy, budget: Budget) -> str:
    """Whether the assertions in `text` can hold: `sat`, `unsat`, or `unknown` with the reason in brackets."""
    key = (text, strategy)
    if key not in _STATUSES:
        budget.check_time()
        if len(_STATUSES) >= _MOST_REMEMBERED:
            _STATUSES.clear()
        if strategy.shares == "solver":
            _STATUSES[key] = _check_in_session(text, strategy.limit)
        else:
            context = _shared_context() if strategy.shares == "context" else Context()
            _STATUSES[key] = context.check(text, strategy, budget)
    return _STATUSES[key]


class Context:
    """Z3's memory. The answers from a new one depend on nothing that was asked elsewhere."""

    def __init__(self) -> None:
        self._context = _z3().Context()
        self._solver: Any = None

    def check(self, text: str, strategy: Strategy, budget: Budget) -> str:
        z3, context = _z3(), self._context
        solver = z3.Then(*strategy.tactics, ctx=context).solver() if strategy.tactics else z3.SimpleSolver(ctx=context)
        solver.set(rlimit=strategy.limit, ctrl_c=False, random_seed=strategy.seed)
        solver.from_string(text)
        with when_out_of_time(budget, solver.interrupt):
            status, self._solver = str(solver.check()), solver
        if status != "unknown":
            return status
        if budget.seconds_left <= 0:
            raise OutOfTimeError
        reason = solver.reason_unknown()
        is_limit = "canceled" in reason or "resource" in reason
        return f"unknown ({'resource limit' if is_limit else reason.strip('()')})"

    def values(self, names: Iterable[str]) -> dict[str, Value]:
        """Of constants, in the model of the last check. One that the model leaves out may have any value."""
        model = self._solver.model()
        found = {constant.name(): constant for constant in model.decls()}
        return {
            name: _value(model.eval(found[name](), model_completion=True)) if name in found else 0 for name in names
        }


@cache
def _z3() -> Any:
    import z3

    return z3


_shared_context = cache(Context)


@cache
def _session(limit: int) -> Any:
    context = _z3().Context()
    _z3().Z3_eval_smtlib2_string(context.ref(), f"(set-option :reproducible-resource-limit {limit})")
    return context


def _check_in_session(text: str, limit: int) -> str:
    commands = f"(push){text.removeprefix(HEADER)}(check-sat)(pop)"
    try:
        status = _z3().Z3_eval_smtlib2_string(_session(limit).ref(), commands).strip()
    except BaseException:
        _session.cache_clear()  # it may still hold this query's assertions
        raise
    return status if status in ("sat", "unsat") else "unknown (resource limit)"


def _value(constant: Any) -> Value:
    z3 = _z3()
    if z3.is_bool(constant):
        return z3.is_true(constant)
    if z3.is_algebraic_value(constant):
        constant = constant.approx(_DECIMALS)
    return constant.as_fraction() if z3.is_real(constant) else constant.as_long()
