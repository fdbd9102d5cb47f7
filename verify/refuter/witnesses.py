"""Inputs from the solver, for differences that show on too few inputs to be met by chance.

These are only candidates: the terms may be approximate, and the executor has the last word.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ...ir.errors import UnsupportedError
from ...ir.executor.table import Array
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.symbolic import values
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.logic import either, negation
from ...ir.symbolic.term import Expr, Term, fresh, subterms
from ..arrays import Inputs, as_elements, format_of
from ..engine.scalars.terms import compared
from ..settings import Budget, OutOfTimeError
from ..smt import Solver
from .excuses.rounding import is_sum
from .pair import Sides
from .unrolling import Unroller

Model = Mapping[Term, Any]
Chosen = dict[tuple[int, ...], Any]
"""Values for some elements of one input, by index."""

MOST_TERMS = 64
"""Of all the sums in one question. Longer ones are not written out."""


def inputs_that_may_differ(
    sides: Sides, assumed: Sequence[Expr], background: Inputs, budget: Budget
) -> Iterator[list[Array]]:
    """For two nodes of concrete sizes. Elements that the solver leaves open are those of `background`."""
    # Bit for bit, the solver would labour over a sum of floats only to find that its order matters.
    sums_floats = any(is_sum(node) and node.array.dtype.is_inexact for node in topological(sides))
    try:
        model = model_of(_that_they_differ(sides, assumed), budget.share(0.5, "real" if sums_floats else None))
    except (UnsupportedError, RecursionError, OutOfTimeError):
        return
    if model is not None:
        chosen: list[Chosen] = [{} for _ in background]
        for parameter, index, value in elements_in(model):
            chosen[parameter.attrs["number"]][index] = value
        yield from planted(chosen, background)


def _that_they_differ(sides: Sides, assumed: Sequence[Expr]) -> list[Expr]:
    elements, unroll = Elements(), Unroller(MOST_TERMS)
    dims = sides[0].array.dims
    index = tuple([fresh() if size != 1 else 0 for size in dims])
    differ = negation(values.same(elements(sides[0], index), elements(sides[1], index)))
    return [*map(unroll, (in_range(index, dims), differ, *assumed)), *unroll.ranges]


def model_of(
    conditions: Sequence[Expr], budget: Budget, variables: Sequence[Term] = (), prefer: Sequence[Expr] = ()
) -> Model | None:
    """Values for `variables`, for the input elements that are read and for their indices, with few subnormals."""
    reads = [term for term in subterms(conditions, into_binders=False) if values.reads_input(term)]
    indices = [part for read in reads for part in read.args if isinstance(part, Term)]
    ordinary = [_is_not_subnormal(read) for read in reads if values.dtype_of(read).is_float]
    return Solver(budget).satisfy(conditions, list(dict.fromkeys([*variables, *reads, *indices])), [*prefer, *ordinary])


def _is_not_subnormal(read: Term) -> Expr:
    dtype = values.dtype_of(read)
    magnitude = values.apply(values.Operation("abs"), dtype, read)
    return either(compared(magnitude, "EQ", 0), negation(compared(magnitude, "LT", format_of(dtype).tiny)))


def elements_in(model: Model) -> Iterator[tuple[Node, tuple[int, ...], Array]]:
    """Each input element that the model gives a value, as its parameter, its index and that value."""
    for term, value in model.items():
        if values.reads_input(term) and value is not None:
            index: tuple[Any, ...] = tuple([model.get(part) if isinstance(part, Term) else part for part in term.args])
            if None not in index:
                yield term.data, index, as_elements([value], values.dtype_of(term))[0]


def planted(chosen: Sequence[Chosen], background: Inputs) -> Iterator[list[Array]]:
    """The chosen elements set in the background; then among zeros; then among copies of the first of them."""
    pairs = list(zip(background, chosen, strict=True))
    yield [_with_elements(array, elements) for array, elements in pairs]
    yield [_with_elements(np.zeros_like(array), elements) for array, elements in pairs]
    yield [
        _with_elements(np.full_like(array, next(iter(elements.values()))), elements) if elements else array
        for array, elements in pairs
    ]


def _with_elements(array: Array, elements: Chosen) -> Array:
    """A branch that is not taken may read out of range."""
    array = np.array(array)
    for index, value in elements.items():
        if in_range(index, array.shape):
            array[index] = value
    return array
