"""One spelling for an element term, however its axes were split, merged, permuted or reversed."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple, cast

from ....ir.graph import Node
from ....ir.ops.monoids import monoid_op
from ....ir.symbolic.flat import in_range
from ....ir.symbolic.integers import polynomial
from ....ir.symbolic.term import Expr, Term, fresh, kind_of, rebuild, substitute_all, subterms, var
from ....ir.symbolic.values import Fold
from ...engine.facts import Facts
from ...engine.simplify import simplify
from .views import View

Extents = dict[Term, int]
"""Variables that count from 0, outermost first, and how far."""

_NEEDS_RANGES = frozenset({"div", "mod", "nonnegative", "zero", "min", "max"})


class Kernel(NamedTuple):
    """A flat array, given by its element at each value of some variables."""

    element: Expr
    extents: tuple[int, ...]


def canonical(element: Expr, axes: Extents) -> tuple[Kernel | Node, View]:
    """The array with these elements, as a view of the least array that holds them.

    That is an input where elements are only moved. Each input must be flat.
    """
    if isinstance(element, Term) and element.kind == "apply" and [*map(kind_of, element.args)] == ["fold"]:
        kernel, view = canonical(element.args[0], axes)  # a sum that is converted afterwards
        if isinstance(kernel, Kernel):
            return kernel._replace(element=rebuild(element, [kernel.element])), view
    fold = _opened(element)
    bound = dict(zip(fold.variables, cast(Sequence[int], fold.extents), strict=True)) if fold else {}
    parts = (fold.guard, *fold.inits, *fold.terms) if fold else (element,)
    parts, axes, bound = _split(parts, axes, bound)
    if not fold and (moved := _as_view(cast(Term, parts[0]), axes)):
        return moved

    weights, reads = _weights(parts, {**axes, **bound})
    used = {variable: size for variable, size in axes.items() if any(weights[variable])}
    free = _Arrangement(used, weights, reads)
    summed = _Arrangement(bound, weights, reads if fold and monoid_op(fold.reducer) else None)
    names = [var(f"digit{k}") for k in range(len(free.runs))]
    over = tuple([fresh() for _ in summed.runs])
    parts = substitute_all(parts, free.renaming(names) | summed.renaming(over))
    if fold:
        count = len(fold.inits)
        parts = [
            Fold(
                fold.reducer, over, summed.extents, parts[0], parts[1 : 1 + count], parts[1 + count :], fold.output
            ).close()
        ]
    return Kernel(parts[0], free.extents), free.view(axes)


def _opened(element: Expr) -> Fold | None:
    if isinstance(element, Term) and element.kind == "fold":
        fold = Fold.of(element, [fresh() for _ in element.bound])
        if all(isinstance(size, int) for size in fold.extents):
            return fold
    return None


def _split(parts: Sequence[Expr], axes: Extents, bound: Extents) -> tuple[Sequence[Expr], Extents, Extents]:
    """Split variables into digits wherever that lets a division or a remainder go."""
    while any(term.kind in _NEEDS_RANGES for term in subterms(parts)):
        extents = axes | bound
        facts = Facts().assume(in_range(list(extents), list(extents.values())))
        parts = [simplify(part, facts) for part in parts]
        splits = {variable: (fresh(), fresh(), base) for variable, base in _bases(parts, extents).items()}
        if not splits:
            break
        parts = substitute_all(parts, {variable: high * base + low for variable, (high, low, base) in splits.items()})
        axes, bound = _with_splits(axes, splits), _with_splits(bound, splits)
    return parts, axes, bound


def _bases(parts: Sequence[Expr], extents: Extents) -> Extents:
    bases: Extents = {}
    for term in subterms(parts):
        if term.kind in ("div", "mod") and isinstance(divisor := term.args[1], int):
            for factors, coefficient in polynomial(term.args[0]).items():
                base = divisor // math.gcd(divisor, coefficient)
                if len(factors) == 1 and 1 < base < extents.get(factors[0], 0) and extents[factors[0]] % base == 0:
                    bases.setdefault(factors[0], base)
    return bases


def _with_splits(extents: Extents, splits: dict[Term, tuple[Term, Term, int]]) -> Extents:
    digits: Extents = {}
    for variable, size in extents.items():
        if variable in splits:
            high, low, base = splits[variable]
            digits |= {high: size // base, low: base}
        else:
            digits[variable] = size
    return digits


def _as_view(element: Term, axes: Extents) -> tuple[Node, View] | None:
    if element.kind != "read" or element.data.op != "parameter":
        return None
    strides = polynomial(element.args[0])
    view = View.of([(size, strides.pop((variable,), 0)) for variable, size in axes.items()], strides.pop((), 0))
    return None if strides else (element.data, view)


def _weights(parts: Sequence[Expr], extents: Extents) -> tuple[dict[Term, tuple[int, ...]], int]:
    """Each variable's coefficient in every sum through which one is used; and how many of the first sums are reads."""
    ranks: dict[Expr, tuple[int, ...]] = {}
    for term in subterms(parts):
        for arg in term.args if term.kind != "sum" else ():
            if isinstance(arg, Term) and (arg.kind == "sum" or arg in extents):
                # The largest read comes first, and so sets the order of the digits.
                sizes = [extents.get(atom, 1) for atom in (arg.args or (arg,)) if isinstance(atom, Term)]
                is_input = term.kind == "read" and term.data.op == "parameter"
                rank = (0, -math.prod(sizes), term.data.attrs["number"]) if is_input else (1,)
                # Two reads of one input go by the order of the axes that they use.
                rank += tuple([-abs(polynomial(arg).get((variable,), 0)) for variable in extents])
                ranks[arg] = min(rank, ranks.get(arg, rank))
    sums = [polynomial(form) for form in sorted(ranks, key=ranks.__getitem__)]
    weights = {variable: tuple([form.get((variable,), 0) for form in sums]) for variable in extents}
    return weights, sum(rank[0] == 0 for rank in ranks.values())


class _Arrangement:
    """Variables in runs. The variables of a run are only ever used as the digits of one number."""

    def __init__(self, extents: Extents, weights: dict[Term, tuple[int, ...]], reads: int | None) -> None:
        """The first `reads` weights set the order and the direction. With None, both must stay as they are."""
        self._extents, reorder = extents, reads is not None
        self._reversed = {v for v in extents if reorder and next(filter(None, weights[v][:reads]), 0) < 0}
        weights = {v: tuple([-w for w in weights[v]]) if v in self._reversed else weights[v] for v in extents}
        self.runs: list[list[Term]] = []
        for variable in sorted(extents, key=lambda v: weights[v][:reads], reverse=True) if reorder else extents:
            above = tuple([weight * extents[variable] for weight in weights[variable]])
            run = next((run for run in (self.runs if reorder else self.runs[-1:]) if weights[run[-1]] == above), None)
            if run is None:
                self.runs.append([variable])
            else:
                run.append(variable)
        self.extents = tuple([math.prod([extents[variable] for variable in run]) for run in self.runs])

    def renaming(self, names: Sequence[Term]) -> dict[Term, Expr]:
        """The last variable of each run counts for the whole run."""
        values: dict[Term, Expr] = {}
        for run, name in zip(self.runs, names, strict=True):
            for variable in run:
                value = name if variable is run[-1] else 0
                values[variable] = self._extents[variable] - 1 - value if variable in self._reversed else value
        return values

    def view(self, axes: Extents) -> View:
        strides: Extents = {}
        stride, offset = 1, 0
        for variable in reversed(list(itertools.chain(*self.runs))):
            strides[variable] = -stride if variable in self._reversed else stride
            offset += stride * (axes[variable] - 1) if variable in self._reversed else 0
            stride *= axes[variable]
        return View.of([(size, strides.get(variable, 0)) for variable, size in axes.items()], offset)
