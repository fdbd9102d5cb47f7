"""Which simple conditions on sizes and attributes hold on which axes of which samples."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations, permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....ir.errors import UnsupportedError
from ....ir.symbolic.evaluate import evaluate
from ....ir.symbolic.term import free_in, group_of
from ....rules.binding import UnboundError
from ....rules.language.ints import Condition, PerAxis, as_integer, run_time_type
from ....rules.pattern import Pattern
from ...instances import Instance
from .grammar import Expression, Grammar, Slots
from .learning import Atom, Sample
from .source import Source

_MOST_AXES = 8
_MOST_SUMMED = 8


class SizeTable:
    """The values of a grammar's expressions on a growing list of samples."""

    def __init__(self, source_of: Callable[[Pattern], Source], grammar: Grammar) -> None:
        self.grammar = grammar
        self.samples: list[Sample] = []
        self._source_of = source_of
        self._rows: dict[str, list[tuple[Any, ...] | None]] = {}
        self._shared: dict[str, Any] = {}
        self._conditions = [c for c in dict.fromkeys(grammar.conditions()) if isinstance(self._value(c), Condition)]

    def _value(self, code: str) -> Any:
        if code not in self._shared:
            self._shared[code] = self.grammar.source.value(code)
        return self._shared[code]

    def _entries(self, code: str, instance: Instance) -> tuple[Any, ...] | None:
        value = self._value(code)
        if any(map(run_time_type, free_in(value.terms))):
            value = self._source_of(instance.pattern).value(code)  # an offset's term has its type in it
        try:
            entries = instance.binding.entries(map(as_integer, value.terms)) if isinstance(value, PerAxis) else None
            return entries and tuple([x if isinstance(x, int) else evaluate(x) for x in entries[:_MOST_AXES]])
        except (UnboundError, UnsupportedError, IndexError):
            return None

    def _matrix(self, code: str) -> NDArray[np.float64] | None:
        """A row for each axis and a column for each sample, with NaN where a sample has no such axis."""
        rows = self._rows.setdefault(code, [])
        rows += [self._entries(code, sample.instance) for sample in self.samples[len(rows) :]]
        if None in rows:
            return None
        return np.array([(*row, *[np.nan] * (_MOST_AXES - len(row))) for row in rows if row is not None], float).T

    def atoms(self) -> Iterator[Atom]:
        known = {e: matrix for e in self.grammar.expressions if (matrix := self._matrix(e.code)) is not None}
        for expression, matrix in known.items():
            for number in (0, 1):
                yield from _compared(
                    expression.code, str(number), expression.slots, matrix, number, expression.is_symbol
                )
        for code in self._conditions:
            if (matrix := self._matrix(code)) is not None:
                slots = tuple(map(group_of, self._value(code).terms))
                yield Atom(code, slots, _bits(matrix == 0), "listed" in code)
        for (a, left), (b, right) in combinations(known.items(), 2):
            if a.slots == b.slots:
                yield from _compared(a.code, b.code, a.slots, left, right)
        yield from _arithmetic(known)
        yield from self._fitting(known)

    def _fitting(self, known: dict[Expression, NDArray[np.float64]]) -> Iterator[Atom]:
        known = {e: matrix for e, matrix in known.items() if "exact" not in e.code}
        sums = {(e.code, e.slots): matrix for e, matrix in known.items()}
        for (a, left), (b, right) in permutations([pair for pair in known.items() if pair[0].is_symbol], 2):
            if a.slots == b.slots:
                sums |= {
                    (f"{a.code} - {b.code}", a.slots): left - right,
                    (f"{a.code} + {b.code}", a.slots): left + right,
                }
        for holder in self.grammar.index_holders():
            values = [sample.instance.pattern.arguments[holder] for sample in self.samples]
            types: list[Any] = [
                run_time_type(v.terms[0]) if isinstance(v, PerAxis) else getattr(v, "dtype", v) for v in values
            ]
            limits = np.array([(t.least, t.greatest) if t.is_integer else (np.inf, np.inf) for t in types], float)
            for (code, slots), matrix in sums.items():
                for suffix, shifted in (("", matrix), (" - 1", matrix - 1)):
                    outside = (shifted < limits[:, 0]) | (shifted > limits[:, 1])
                    yield Atom(f"fits({code}{suffix}, {holder})", slots, _bits(outside))


def _bits(matrix: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(matrix, bitorder="little").tobytes(), "little")


def _compared(left: str, right: str, slots: Slots, a: Any, b: Any, is_basic: bool = False) -> Iterator[Atom]:
    less, greater, same = _bits(a < b), _bits(a > b), _bits(a == b)
    relations = {"==": less | greater, ">=": less, "<=": greater, ">": less | same, "<": greater | same}
    if right in ("0", "1"):
        relations["!="] = same
    if right == "1":
        del relations["<"], relations[">="]  # those with 0 say the same
    return (Atom(f"{left} {relation} {right}", slots, false_at, is_basic) for relation, false_at in relations.items())


def _arithmetic(known: dict[Expression, NDArray[np.float64]]) -> Iterator[Atom]:
    """Divisibility; and a sum or a product of two symbols against a third."""
    simple = {e: matrix for e, matrix in known.items() if e.is_symbol or " " not in e.code}
    for (a, left), (b, right) in permutations(simple.items(), 2):
        if a.slots == b.slots and (left > right).any():
            remainder = np.where(right == 0, left, left % np.where(right == 0, 1, right))
            yield Atom(f"{a.code} % {b.code} == 0", a.slots, _bits(np.abs(remainder) > 0))
    for slots in dict.fromkeys(e.slots for e in simple):
        alike = [(e.code, matrix) for e, matrix in simple.items() if e.slots == slots][:_MOST_SUMMED]
        for (a, left), (b, right) in combinations(alike, 2):
            for sign, matrix in (("+", left + right), ("*", left * right)):
                for c, other in (pair for pair in alike if pair[0] not in (a, b)):
                    yield from _compared(f"{a} {sign} {b}", c, slots, matrix, other)
