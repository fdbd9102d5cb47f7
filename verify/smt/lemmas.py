"""Facts that a query's own terms bring with them: tables of constants, and laws of functions and division."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from ...ir.graph import Literal
from ...ir.symbolic.flat import in_range, ravel
from ...ir.symbolic.integers import equal, floor_div, floor_mod, multiply
from ...ir.symbolic.logic import both, implies, ite
from ...ir.symbolic.term import Expr, Term, order
from ...ir.symbolic.values import Function, dtype_of, from_int, identity, number, same

_MOST_RUNS = 256
_MOST_REGROUPED = 16


def lemmas(terms: Iterable[Term]) -> Iterator[Expr]:
    for term in terms:
        if term.kind == "read" and term.data.op == "constant":
            yield _table(term)
        elif term.kind == "apply" and isinstance(term.data.op, Function) and len(term.args) == 2:
            yield from _function_laws(term, term.data.op)


def division_lemmas(terms: Iterable[Term]) -> Iterator[Expr]:
    """Dividing by a product is dividing by its factors in turn. Z3 rarely finds that out."""
    divisions = dict.fromkeys(term.args for term in terms if term.kind in ("div", "mod"))
    for x, divisor in divisions:
        if isinstance(divisor, Term) and divisor.kind == "product":
            for k, first in enumerate(divisor.args):
                rest = reduce(multiply, divisor.args[:k] + divisor.args[k + 1 :])
                step = floor_div(x, first)
                quotient = equal(floor_div(x, divisor), floor_div(step, rest))
                remainder = equal(floor_mod(x, divisor), floor_mod(x, first) + first * floor_mod(step, rest))
                yield implies(both(first > 0, rest > 0), both(quotient, remainder))


class _Run(NamedTuple):
    """From the row-major position `start` on, the elements are `first`, `first + step`, and so on."""

    start: int
    first: Any
    step: int


@lru_cache(maxsize=256)
def _runs(literal: Literal, is_integer: bool) -> tuple[list[int], list[_Run]]:
    """The axes that the elements depend on, and the runs over those. No runs, if there are too many."""
    array = literal.array
    patterns = array.reshape(-1).view(f"V{array.itemsize}").reshape(array.shape)
    axes = [axis for axis in range(array.ndim) if (patterns != patterns.take([0], axis)).any()]
    varying = tuple(slice(None) if axis in axes else 0 for axis in range(array.ndim))
    values, patterns = array[varying].reshape(-1), patterns[varying].reshape(-1)
    starts = np.flatnonzero(np.r_[True, patterns[1:] != patterns[:-1]])
    if is_integer:
        # Steps are right modulo 2^64, which is all that a wrapped integer can tell.
        steps = np.diff(values.astype(np.int64), append=0)
        turns = np.flatnonzero(np.r_[True, steps[1:] != steps[:-1]])
        if 2 * len(turns) < len(starts):
            return axes, [_Run(int(k), values[k], int(steps[k])) for k in turns] if len(turns) <= _MOST_RUNS else []
    return axes, [_Run(int(k), values[k], 0) for k in starts] if len(starts) <= _MOST_RUNS else []


def _table(read: Term) -> Expr:
    literal, dtype = read.data.attrs["value"], dtype_of(read)
    if not literal.array.size:
        return True
    dims = literal.array.shape
    axes, runs = _runs(literal, dtype.is_integer)
    position = ravel([read.args[axis] for axis in axes], [dims[axis] for axis in axes])

    def search(among: Sequence[_Run]) -> Expr:
        if len(among) > 1:
            half = len(among) // 2
            return ite(position < among[half].start, search(among[:half]), search(among[half:]))
        start, first, step = among[0]
        return from_int((position - start) * step + int(first), dtype) if step else number(first, dtype)

    return implies(in_range(read.args, dims), same(read, search(runs))) if runs else True


def _function_laws(term: Term, function: Function) -> Iterator[Expr]:
    def call(a: Expr, b: Expr) -> Term:
        return Term("apply", term.sort, (a, b), term.data)  # in this order, even if it commutes

    a, b = term.args
    if function.has_identity:
        neutral = identity(function, dtype_of(term))
        yield implies(same(a, neutral), same(term, b))
        yield implies(same(b, neutral), same(term, a))
    if function.commutative:
        yield same(term, call(b, a))
    if not function.associative or function.may_round(dtype_of(term)):
        return
    operands = nested_operands(term, _MOST_REGROUPED)
    if operands is None:
        return
    yield same(term, reduce(call, operands))
    if function.commutative:
        yield same(term, reduce(call, sorted(operands, key=order)))
        if len(operands) == 3:  # operands may be equal in ways that their order does not show
            yield from (same(term, reduce(call, ordering)) for ordering in permutations(operands))


def nested_operands(term: Term, most: int) -> list[Term] | None:
    """What a nest of one binary op combines, from left to right. None if there are more than `most`."""
    operands: list[Term] = []
    pending = [term]
    while pending:
        if len(operands) + len(pending) > most:
            return None
        top = pending.pop()
        if top.kind == "apply" and top.data == term.data and len(top.args) == 2:
            pending.extend(reversed(top.terms))
        else:
            operands.append(top)
    return operands
