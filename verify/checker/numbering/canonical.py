"""One spelling for an element term, however its axes were split, merged, permuted or reversed."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

from ....ir.graph import Node
from ....ir.ops.monoids import monoid_op
from ....ir.symbolic.flat import in_range
from ....ir.symbolic.integers import polynomial
from ....ir.symbolic.term import Expr, Term, as_ints, as_term, fresh, kind_of, rebuild, substitute_all, subterms, var
from ....ir.symbolic.values import Fold
from ...engine.facts import Facts
from ...engine.simplify import simplify
from .views import View

Extents = dict[Term, int]
"""Variables that count from 0, outermost first, and how far."""

_NEEDS_RANGES = frozenset({"div", "mod", "nonnegative", "zero", "min", "max"})
"""The kinds of term that the ranges of the variables may simplify."""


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
    return _canonical_fold(fold, axes) if fold else _canonical_element(element, axes)


def _canonical_element(element: Expr, axes: Extents) -> tuple[Kernel | Node, View]:
    [element], axes, _ = _split([element], axes, {})
    if moved := _as_view(as_term(element), axes):
        return moved
    free = _free_arrangement(axes, _weights([element], axes))
    [element] = substitute_all([element], free.renaming(_digits(free)))
    return Kernel(element, free.extents), free.view(axes)


def _canonical_fold(fold: Fold, axes: Extents) -> tuple[Kernel, View]:
    bound = dict(zip(fold.variables, as_ints(fold.extents), strict=True))
    parts, axes, bound = _split((fold.guard, *fold.inits, *fold.terms), axes, bound)
    weights = _weights(parts, axes | bound)
    free, summed = _free_arrangement(axes, weights), _Arrangement(bound, weights, bool(monoid_op(fold.reducer)))
    variables = tuple([fresh() for _ in summed.runs])
    parts = substitute_all(parts, free.renaming(_digits(free)) | summed.renaming(variables))
    guard, inits, terms = parts[0], parts[1 : 1 + len(fold.inits)], parts[1 + len(fold.inits) :]
    closed = Fold(fold.reducer, variables, summed.extents, guard, inits, terms, fold.output).close()
    return Kernel(closed, free.extents), free.view(axes)


def _free_arrangement(axes: Extents, weights: _Weights) -> _Arrangement:
    """An axis that nothing depends on is left out, and so becomes a broadcast."""
    used = {variable: size for variable, size in axes.items() if any(weights.of[variable])}
    return _Arrangement(used, weights, may_reorder=True)


def _digits(arrangement: _Arrangement) -> list[Term]:
    return [var(f"digit{k}") for k in range(len(arrangement.runs))]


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
    """For variables that are divided, the size of a low digit that would part quotient from remainder."""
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
    """The input and the view, if the element is only a read at a linear position."""
    if element.kind != "read" or element.data.op != "parameter":
        return None
    strides = polynomial(element.args[0])
    view = View.of([(size, strides.pop((variable,), 0)) for variable, size in axes.items()], strides.pop((), 0))
    return None if strides else (element.data, view)


class _Weights(NamedTuple):
    of: dict[Term, tuple[int, ...]]
    """Each variable's coefficient in every linear form through which any is used."""
    read_count: int
    """How many of those forms, which come first, are positions in inputs."""


def _weights(parts: Sequence[Expr], extents: Extents) -> _Weights:
    ranks: dict[Term, tuple[int, ...]] = {}
    for user in subterms(parts):
        for form in user.args if user.kind != "sum" else ():
            if isinstance(form, Term) and (form.kind == "sum" or form in extents):
                rank = _rank(form, user, extents)
                ranks[form] = min(rank, ranks.get(form, rank))
    forms = [polynomial(form) for form in sorted(ranks, key=ranks.__getitem__)]
    coefficients = {variable: tuple([form.get((variable,), 0) for form in forms]) for variable in extents}
    return _Weights(coefficients, sum(rank[0] == 0 for rank in ranks.values()))


def _rank(form: Term, user: Term, extents: Extents) -> tuple[int, ...]:
    """The largest read comes first, and so sets the order of the digits. Ties go by input, then by axis."""
    by_axis = [-abs(polynomial(form).get((variable,), 0)) for variable in extents]
    if user.kind != "read" or user.data.op != "parameter":
        return (1, *by_axis)
    size = math.prod([extents.get(atom, 1) for atom in form.args or (form,) if isinstance(atom, Term)])
    return (0, -size, user.data.attrs["number"], *by_axis)


class _Arrangement:
    """Variables in runs. The variables of a run are only ever used as the digits of one number."""

    def __init__(self, extents: Extents, weights: _Weights, may_reorder: bool) -> None:
        """If it `may_reorder` them, the variables get the order and the direction in which they walk the inputs."""
        self._extents, reads = extents, slice(weights.read_count)
        self._reversed = {v for v in extents if may_reorder and next(filter(None, weights.of[v][reads]), 0) < 0}
        strides = {v: tuple([-w for w in weights.of[v]]) if v in self._reversed else weights.of[v] for v in extents}
        self.runs: list[list[Term]] = []
        for variable in sorted(extents, key=lambda v: strides[v][reads], reverse=True) if may_reorder else extents:
            digit_above = tuple([stride * extents[variable] for stride in strides[variable]])
            open_runs = self.runs if may_reorder else self.runs[-1:]
            if run := next((run for run in open_runs if strides[run[-1]] == digit_above), None):
                run.append(variable)
            else:
                self.runs.append([variable])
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
