"""Inputs from the solver, for differences that show on too few inputs to be met by chance.

These are only candidates: the terms may be approximate, and the executor has the last word.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ...ir.dtypes import pred
from ...ir.errors import UnsupportedError
from ...ir.graph import Node, topological
from ...ir.ops import Elements
from ...ir.symbolic import values
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.logic import either, negation
from ...ir.symbolic.term import Expr, Term, fresh, subterms
from ...ir.symbolic.values import reads_input
from ..settings import Budget, OutOfTimeError
from .inputs import cast
from .numbers import format_of
from .pair import Array, Inputs, Pair
from .rounding import is_sum
from .unrolling import Unroller

_MOST_TERMS = 64
_MOST_NODES = 150
_MOST_QUESTIONS = 6


def solver_inputs(
    pair: Pair, sides: Sequence[tuple[Node, Node]], background: Inputs, budget: Budget
) -> Iterator[list[Array]]:
    """Inputs that may make one of `sides` differ. Elements that the solver leaves open are those of `background`."""
    from ..smt import Solver  # z3 is loaded only if plain inputs have failed

    small = (side for side in sides if side[0] is not side[1] and len(topological(side)) <= _MOST_NODES)
    for a, b in itertools.islice(small, _MOST_QUESTIONS):
        try:
            conditions = _that_they_differ(pair, a, b)
            reads = [term for term in subterms(conditions, into_binders=False) if reads_input(term)]
            wanted = [*reads, *{i: None for read in reads for i in read.args if isinstance(i, Term)}]
            prefer = [_is_ordinary(read) for read in reads if values.dtype_of(read).is_float]
            model = Solver(_budget_for((a, b), budget)).satisfy(conditions, wanted, prefer)
        except (UnsupportedError, RecursionError, OutOfTimeError):
            continue
        if model is not None:
            yield from _placed(pair, reads, model, background)


def _budget_for(sides: Sequence[Node], budget: Budget) -> Budget:
    """Bit for bit, the solver would labour over a sum of floats only to find that its order matters."""
    sums_floats = any(is_sum(node) and node.array.dtype.is_inexact for node in topological(sides))
    return budget.share(0.5, "real" if sums_floats else None)


def _that_they_differ(pair: Pair, a: Node, b: Node) -> list[Expr]:
    elements, unroll = Elements(), Unroller(_MOST_TERMS)
    index = tuple([fresh() if size != 1 else 0 for size in a.array.dims])
    conditions = [in_range(index, a.array.dims), negation(values.same(elements(a, index), elements(b, index)))]
    conditions += [elements.defined(node) for node in topological(pair.before)]
    if pair.admissible is not None:
        everywhere = itertools.islice(np.ndindex(pair.admissible.array.dims), _MOST_TERMS)
        conditions += [values.truth(elements(pair.admissible, at)) for at in everywhere]
    return [*map(unroll, conditions), *unroll.ranges]


def _is_ordinary(read: Term) -> Expr:
    """That a float is not subnormal."""
    dtype = values.dtype_of(read)
    magnitude = values.apply(values.Operation("abs"), dtype, read)

    def is_(direction: str, number: float) -> Expr:
        compare = values.Operation("compare", (("direction", direction), ("total_order", False)))
        return values.truth(values.apply(compare, pred, magnitude, values.number(number, dtype)))

    return either(is_("EQ", 0), negation(is_("LT", format_of(dtype).tiny)))


def _placed(pair: Pair, reads: list[Term], model: Mapping[Term, Any], background: Inputs) -> Iterator[list[Array]]:
    """The model's elements set in the background; then among zeros; then among copies of themselves."""
    chosen: list[dict[tuple[int, ...], Array]] = [{} for _ in pair.parameters]
    for read in reads:
        index: tuple[Any, ...] = tuple([model.get(i) if isinstance(i, Term) else i for i in read.args])
        shape = read.data.array
        if model.get(read) is not None and None not in index and in_range(index, shape.dims):
            chosen[read.data.attrs["number"]][index] = cast([model[read]], shape.dtype)[0]
    copies = [
        np.full_like(array, next(iter(elements.values()))) if elements else array
        for array, elements in zip(background, chosen, strict=True)
    ]
    for arrays in ([x.copy() for x in background], [np.zeros_like(x) for x in background], [x.copy() for x in copies]):
        for array, elements in zip(arrays, chosen, strict=True):
            for index, element in elements.items():
                array[index] = element
        yield arrays
