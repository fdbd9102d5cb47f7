"""Z3, reached through text. Building its Python objects would cost more than most queries do."""

from __future__ import annotations

from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple

from ..settings import Budget, OutOfTimeError
from .script import HEADER

Value = bool | int | Fraction
_LONGEST_TIMEOUT_MS = 2**31 - 1
_MOST_REMEMBERED = 20_000
_DECIMALS = 40


class Strategy(NamedTuple):
    """How Z3 goes about one query."""

    limit: int
    """In Z3's resource units, which count work done and so do not depend on the machine's load."""
    options: tuple[tuple[str, int | bool], ...] = ()
    tactics: tuple[str, ...] = ()
    """Run one after the other, in place of the plain solver."""
    reuse: bool = False
    """Use the solver that the process keeps, which saves a millisecond. It gives no model."""


class Answer(NamedTuple):
    status: str
    """`sat`, `unsat`, or `unknown` with the reason in brackets."""
    values: dict[str, Value]


_ANSWERS: dict[tuple[str, Strategy, tuple[str, ...]], Answer] = {}


def check(text: str, strategy: Strategy, budget: Budget, wanted: tuple[str, ...] = ()) -> Answer:
    """Whether the assertions in `text` can hold, and if so the values of the `wanted` constants."""
    key = (text, strategy, wanted)
    if key not in _ANSWERS:
        budget.check_time()
        if len(_ANSWERS) >= _MOST_REMEMBERED:
            _ANSWERS.clear()
        _ANSWERS[key] = _run_reusing(text, strategy) if strategy.reuse else _run(text, strategy, budget, wanted)
    return _ANSWERS[key]


@cache
def _z3() -> Any:
    import z3

    return z3


@cache
def _context() -> Any:
    return _z3().Context()


@cache
def _session(limit: int) -> Any:
    context = _z3().Context()
    _z3().Z3_eval_smtlib2_string(context.ref(), f"(set-option :reproducible-resource-limit {limit})")
    return context


def _run_reusing(text: str, strategy: Strategy) -> Answer:
    commands = f"(push){text.removeprefix(HEADER)}(check-sat)(pop)"
    try:
        status = _z3().Z3_eval_smtlib2_string(_session(strategy.limit).ref(), commands).strip()
    except BaseException:
        _session.cache_clear()  # it may still hold this query's assertions
        raise
    return Answer(status if status in ("sat", "unsat") else "unknown (resource limit)", {})


def _run(text: str, strategy: Strategy, budget: Budget, wanted: tuple[str, ...]) -> Answer:
    z3, context = _z3(), _context()
    solver = z3.Then(*strategy.tactics, ctx=context).solver() if strategy.tactics else z3.SimpleSolver(ctx=context)
    timeout = int(min(max(budget.seconds_left, 0) * 1000 + 1, _LONGEST_TIMEOUT_MS))
    solver.set(rlimit=strategy.limit, timeout=timeout, ctrl_c=False, **dict(strategy.options))
    solver.from_string(text)
    status = str(solver.check())
    if status == "unknown":
        if budget.seconds_left <= 0:
            raise OutOfTimeError
        reason = solver.reason_unknown()
        is_limit = "canceled" in reason or "resource" in reason
        return Answer(f"unknown ({'resource limit' if is_limit else reason.strip('()')})", {})
    return Answer(status, _values(solver.model(), wanted) if status == "sat" and wanted else {})


def _values(model: Any, wanted: tuple[str, ...]) -> dict[str, Value]:
    """A constant that the model leaves out may have any value."""
    found = {constant.name(): constant for constant in model.decls()}
    return {name: _value(model.eval(found[name](), model_completion=True)) if name in found else 0 for name in wanted}


def _value(constant: Any) -> Value:
    z3 = _z3()
    if z3.is_bool(constant):
        return z3.is_true(constant)
    if z3.is_algebraic_value(constant):
        constant = constant.approx(_DECIMALS)
    return constant.as_fraction() if z3.is_real(constant) else constant.as_long()
