"""Inputs that satisfy an instance's conditions on data."""

from __future__ import annotations

import cmath
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from ...ir.dtypes import DType
from ...ir.executor.table import Array
from ...ir.graph import Node
from ...ir.symbolic.evaluate import evaluate
from ...ir.symbolic.flat import in_range
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import Expr, Term, as_ints, subterms
from ...ir.symbolic.values import dtype_of, number_in, read, same
from ...ir.symbolic.values import number as as_number
from ..arrays import Inputs, as_elements, special_values
from ..settings import Budget
from ..smt import Solver
from .backtracking import Values, search

_PLAIN = (1, 2, 3, 0, -1, 4, -2, 5, 8, 0.5, -0.0)
_SETBACKS = 300


class DataConditions:
    """Conditions on the elements of some parameters, with every size concrete."""

    def __init__(self, conditions: Sequence[Expr]) -> None:
        parts = list(dict.fromkeys(part for whole in conditions for part in conjuncts(whole)))
        supports = {part: _elements_in(part) for part in parts if isinstance(part, Term)}
        self.supports = {condition: elements for condition, elements in supports.items() if elements}
        self.elements = list(dict.fromkeys(element for used in self.supports.values() for element in used))
        is_well_formed = all(map(_exists, self.elements))
        self.is_false = not (is_well_formed and all(evaluate(part) for part in parts if part not in self.supports))
        self._example: list[Array] | None = None

    @property
    def parameters(self) -> set[Node]:
        return {element.data for element in self.elements}

    def hold_on(self, inputs: Inputs) -> bool:
        if self.is_false:
            return False
        values = {element: _element_of(inputs, element) for element in self.elements}
        return all(self._holds(condition, values) for condition in self.supports)

    def hold_over_reals_on(self, inputs: Inputs, budget: Budget) -> bool:
        """`x + y == x` holds for many floats, and over the reals only where `y` is 0."""
        if not self.hold_on(inputs):
            return False
        if not self._may_round:
            return True
        given = [same(x, as_number(_element_of(inputs, x).item(), dtype_of(x))) for x in self.elements]
        return Solver(budget).satisfy([*self.supports, *given], []) is not None

    @cached_property
    def _may_round(self) -> bool:
        return any(term.kind in ("apply", "fold") and dtype_of(term).is_inexact for term in subterms(self.supports))

    def _holds(self, condition: Term, values: Values) -> bool:
        known = {element: values[element] for element in self.supports[condition]}
        return bool(evaluate(condition, known, lambda node, index: known[read(node, index)]))

    def repaired(self, inputs: Inputs, rng: Random, finite: bool = False) -> list[Array] | None:
        """The inputs, with other values for the elements that break a condition."""
        if self.is_false:
            return None

        def candidates(element: Term, due: Sequence[Term], values: Values) -> Iterator[Any]:
            yield _element_of(inputs, element)
            dtype = dtype_of(element)
            others = [values[e] for condition in due for e in self.supports[condition] if e is not element][-3:]
            written = [number_in(term) for term in subterms(due) if term.kind == "number"][:4]
            likely = [*_PLAIN, *[other.item() for other in others], *written]
            for numbers in (rng.sample(likely, len(likely)), _rarer(dtype, likely)):
                yield from _distinct_elements(numbers, dtype, finite)

        found = search(self.elements, self.supports, [candidates], self._holds, _SETBACKS + 8 * len(self.elements))
        return None if found is None else _placed(inputs, found)

    def example(self, inputs: Inputs, budget: Budget | None) -> list[Array] | None:
        """Inputs like these that meet the conditions. Once found they are kept, since it may have taken the solver."""
        if self._example is None:
            self._example = self.repaired(inputs, Random(0))
        if self._example is None and budget is not None:
            self._example = self._solved(inputs, budget)
        return self._example

    def _solved(self, inputs: Inputs, budget: Budget) -> list[Array] | None:
        """The inputs, with the solver's values for every element that a condition reads."""
        model = None if self.is_false else Solver(budget).satisfy(list(self.supports), self.elements)
        if model is None:
            return None
        changed = _placed(inputs, model)
        return changed if self.hold_on(changed) else None


def _elements_in(condition: Term) -> list[Term]:
    """A read whose index is not a plain number may be of any element."""
    found: dict[Term, None] = {}
    for term in subterms([condition]):
        if term.kind == "read" and term.data.op == "parameter":
            if any(isinstance(i, Term) for i in term.args):
                found.update({read(term.data, index): None for index in np.ndindex(term.data.array.dims)})
            else:
                found[term] = None
    return sorted(found, key=lambda element: (element.data.attrs["number"], element.args))


def _exists(element: Term) -> bool:
    """A condition that pairs tensors of different shapes may read an element that is not there."""
    dims = element.data.array.dims
    return len(element.args) == len(dims) and bool(in_range(element.args, dims))


def _rarer(dtype: DType, likely: Sequence[Any]) -> Iterator[Any]:
    """The neighbours of the numbers that the conditions mention, and the type's special values."""
    for number in likely[len(_PLAIN) :]:
        yield from (number + 1, number - 1, -number)
    yield from special_values(dtype)


def _distinct_elements(numbers: Iterable[Any], dtype: DType, finite: bool) -> Iterator[Any]:
    seen: set[bytes] = set()
    for number in numbers:
        number = number if dtype.is_complex else number.real
        if cmath.isfinite(number) or (dtype.is_inexact and not finite):
            [element] = as_elements([number], dtype)
            if element.tobytes() not in seen:
                seen.add(element.tobytes())
                yield element


def _element_of(inputs: Inputs, element: Term) -> Any:
    return inputs[element.data.attrs["number"]][as_ints(element.args)]


def _placed(inputs: Inputs, values: Values) -> list[Array]:
    """Copies of the inputs, with these elements set."""
    arrays = [np.array(array) for array in inputs]
    for element, value in values.items():
        arrays[element.data.attrs["number"]][as_ints(element.args)] = value
    return arrays
