"""Two proofs that need no solver: trying every value of narrow inputs, and every outcome of a few comparisons."""

from __future__ import annotations

import math
from functools import partial, reduce
from typing import Any

import numpy as np

from ....ir.dtypes import DType, pred
from ....ir.errors import InputError, UnsupportedError
from ....ir.executor.table import Array
from ....ir.floats import identical
from ....ir.ops.elementwise import LIBRARY_FUNCTIONS
from ....ir.symbolic.logic import ite
from ....ir.symbolic.term import Expr, Term, as_term, subterms, transform
from ....ir.symbolic.values import Operation, apply, dtype_of, number, number_in, reads_input, same, truth
from ...engine.facts import Facts
from ...engine.prover import Prover
from ...engine.scalars import tells_nans_apart
from .term_values import Grid, no_inputs
from .whole_numbers import are_one_whole_number

MOST_TRIED_INPUTS = 1 << 17
_MOST_TRIED_TERMS = 400
_MOST_COMPARISONS = 6
_MOST_FACTORS = 8
_NEGATIVE = Operation("compare", (("direction", "LT"), ("total_order", False)))


def agree_on_every_input(a: Expr, b: Expr, extents: dict[Term, Any]) -> bool:
    """Bit for bit. Each read is taken to be free of the others, which only adds inputs."""
    reads = [term for term in subterms([a, b]) if reads_input(term)]
    if math.prod([2 ** dtype_of(read).bits for read in reads]) > MOST_TRIED_INPUTS:
        return False
    terms = _above_inputs(a, b)
    if len(terms) > _MOST_TRIED_TERMS or not all(map(_has_one_value, terms)):
        return False
    choices = {term: _all_values(dtype_of(term)) for term in terms if reads_input(term)}
    choices |= {term: np.arange(size) for term, size in extents.items() if term in terms and isinstance(size, int)}
    if math.prod([len(values) for values in choices.values()]) > MOST_TRIED_INPUTS:
        return False
    axes = np.meshgrid(*choices.values(), indexing="ij", sparse=True)
    grid = Grid(dict(zip(choices, axes, strict=True)), no_inputs, most_work=0)
    try:
        with np.errstate(all="ignore"):
            return bool(identical(grid(a), grid(b)).all())
    except (UnsupportedError, InputError):
        return False


def _above_inputs(a: Expr, b: Expr) -> dict[Term, None]:
    """The subterms, but for the indices at which inputs are read."""
    found: dict[Term, None] = {}
    pending = [a, b]
    while pending:
        term = pending.pop()
        if isinstance(term, Term) and term not in found:
            found[term] = None
            pending += () if reads_input(term) else term.args
    return found


def _has_one_value(term: Term) -> bool:
    """Whether the executor's value is the only one that the op may give."""
    if term.kind != "apply":
        return not term.binds
    is_approximate = term.data.op in LIBRARY_FUNCTIONS and not dtype_of(term).is_integer
    return not (is_approximate or dtype_of(term).is_complex or tells_nans_apart(term))


def _all_values(dtype: DType) -> Array:
    patterns = np.arange(2 if dtype.is_pred else 2**dtype.bits)
    return patterns.astype(f"u{dtype.numpy.itemsize}").view(dtype.numpy)


def are_one_polynomial_in_each_case(prover: Prover, a: Expr, b: Expr, facts: Facts) -> bool:
    """For products of unknown integers, whose circuits are too large to compare."""
    terms = list(subterms([a, b]))
    if len(terms) > _MOST_TRIED_TERMS or any(term.binds for term in terms) or not any(map(_is_nonlinear, terms)):
        return False
    if dtype_of(a).is_integer and are_one_whole_number(a, b):
        return True
    return _holds_by_cases(prover, same(_as_polynomial(a), _as_polynomial(b)), facts, _MOST_COMPARISONS)


def _is_nonlinear(term: Term) -> bool:
    if term.kind != "apply" or not dtype_of(term).is_integer:
        return False
    is_product = term.data.op == "multiply" and all(number_in(arg) is None for arg in term.terms)
    return is_product or term.data.op == "power"


def _as_polynomial(expr: Expr) -> Expr:
    """With `abs`, `remainder` and small powers in terms of sums, products, quotients and choices."""

    def expanded(term: Term) -> Expr | None:
        if term.kind != "apply" or term.data.op not in ("abs", "remainder", "power") or not dtype_of(term).is_integer:
            return None
        dtype = dtype_of(term)
        operands = [as_term(_as_polynomial(arg)) for arg in term.args]
        x, y = operands[0], operands[-1]

        def make(op: str, *args: Expr) -> Expr:
            return apply(Operation(op), dtype, *args)

        if term.data.op == "abs":
            return ite(truth(apply(_NEGATIVE, pred, x, number(0, dtype))), make("negate", x), x)
        if term.data.op == "remainder":
            return make("subtract", x, make("multiply", make("divide", x, y), y))
        count = number_in(y)
        if isinstance(count, int) and 1 <= count <= _MOST_FACTORS:
            return reduce(partial(make, "multiply"), operands[:1] * count)
        return None

    return transform(expr, expanded)


def _holds_by_cases(prover: Prover, goal: Expr, facts: Facts, depth: int) -> bool:
    """What a case says of the inputs is not used, so cases that cannot arise must hold too."""
    prover.budget.check_time()
    goal = prover.simplify(goal, facts)
    choice = next((term for term in subterms([goal]) if term.kind == "apply" and term.data.op == "compare"), None)
    if goal is True or choice is None or depth == 0:
        return goal is True
    cases = (transform(goal, {choice: number(outcome, pred)}.get) for outcome in (True, False))
    return all(_holds_by_cases(prover, case, facts, depth - 1) for case in cases)
