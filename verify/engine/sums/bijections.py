"""Guessing how the variables of one family depend on another's, from the elements that both read.

Nothing here is trusted: `matching` proves whatever is guessed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, product
from typing import Any

from ....ir.errors import UnsupportedError
from ....ir.symbolic.dimensions import place_in
from ....ir.symbolic.flat import ravel, unravel
from ....ir.symbolic.integers import Polynomial, equal, floor_div, floor_mod, from_polynomial, polynomial
from ....ir.symbolic.logic import conjuncts, ite
from ....ir.symbolic.term import (
    Expr,
    Term,
    free_in,
    fresh,
    kind_of,
    sort_of,
    substitute,
    substitute_all,
    subterms,
)
from ....ir.symbolic.vectors import at, close
from .families import Family

Mapping = dict[Term, Expr]
Equation = tuple[Expr, Expr]
"""Something over the unknowns, and its value."""
_Solution = tuple[Term, Expr]
"""An unknown, an entry of one, a quotient or a remainder; and its value."""
_MOST_GUESSES = 6
_MOST_PAIRINGS_OF_READS = 24


def guesses(source: Family, target: Family, tidy: Callable[[Expr], Expr]) -> Iterator[Mapping]:
    """Values for the target's variables, in terms of the source's."""
    known = _reads(source) if source.variables else _single_reads(source)
    wanted = _reads(target)
    choices = [[(read, other) for other in known if _same_source(read, other)] for read in wanted]
    seen: list[Mapping] = []
    if source.extents == target.extents:
        renaming: Mapping = dict(zip(target.variables, source.variables, strict=True))
        if set(substitute_all(wanted, renaming)) == set(known):
            seen.append(renaming)
            yield renaming
    for pairs in islice(product(*filter(None, choices)), _MOST_PAIRINGS_OF_READS):
        equations = [
            (unknown, value)
            for read, other in pairs
            for unknown, value in zip(read.args, other.args, strict=True)
            if not any(isinstance(variable.data, int) for variable in free_in([unknown, value]))
        ]
        mapping = _completed(_solve([*equations, *_pinned(target.guard)], set(target.variables), tidy), source, target)
        if mapping not in seen and len(seen) < _MOST_GUESSES:
            seen.append(mapping)
            yield mapping
    if (in_order := _completed({}, source, target)) not in seen:
        yield in_order


def _pinned(guard: Expr) -> list[Equation]:
    """What a guard leaves only one value for."""
    parts = [part for part in conjuncts(guard) if isinstance(part, Term)]
    gaps = [part.args[0] for part in parts if part.kind == "nonnegative"]
    equations = [part.args[0] for part in parts if part.kind == "zero" and kind_of(part.args[0]) != "mod"]
    return [(gap, 0) for gap in (*equations, *(gap for gap in gaps if -gap in gaps))]


def _reads(family: Family) -> list[Term]:
    """Where the family's variables reach an input: tensor elements, and the values of iotas."""
    terms = subterms([*family.terms, family.guard])
    return [term for term in terms if term.kind in ("read", "from_int") and not term.free.isdisjoint(family.variables)]


def _single_reads(family: Family) -> list[Term]:
    """The elements that a lone term reads. It may be one term of the other family."""
    return [term for term in subterms(family.terms, into_binders=False) if term.kind == "read"]


def _same_source(a: Term, b: Term) -> bool:
    return a.kind == b.kind and a.data is b.data


def _completed(solved: Mapping, source: Family, target: Family) -> Mapping:
    """Pair the variables that no read determines with the source's spare ones."""
    used = free_in(solved.values())
    spare = [(v, size) for v, size in zip(source.variables, source.extents, strict=True) if v not in used]
    left = [(v, size) for v, size in zip(target.variables, target.extents, strict=True) if v not in solved]
    mapping = dict(solved)
    for variable, size in list(left):
        if twin := next((pair for pair in spare if pair[1] == size), None):
            spare.remove(twin)
            left.remove((variable, size))
            mapping[variable] = twin[0]
    if [v.sort for v, _ in spare] == [v.sort for v, _ in left]:
        values = [v for v, _ in spare]
    else:
        values = unravel(ravel([v for v, _ in spare], [n for _, n in spare]), [n for _, n in left])
    mapping.update(zip([v for v, _ in left], values, strict=True))
    return {variable: mapping[variable] for variable in target.variables}


def _solve(equations: list[Equation], unknowns: set[Term], tidy: Callable[[Expr], Expr]) -> Mapping:
    """Take what single equations settle; then join digits; then split a sum into digits."""
    solved: Mapping = {}
    while unknowns - solved.keys():
        left = unknowns - solved.keys()
        current = [(substitute(expr, solved), value) for expr, value in equations]
        settled = _settled(current, left, split=False) or _settled(current, left, split=True)
        if not settled:
            break
        for variable, value in settled:
            solved.setdefault(variable, tidy(value))
    return solved


def _settled(equations: list[Equation], unknowns: set[Term], split: bool) -> list[_Solution]:
    found = [pair for equation in equations for pair in _Inverter(unknowns, split).invert(*equation)]
    if not any(atom in unknowns for atom, _ in found):
        found = [pair for whole in _joined_digits(found) for pair in _Inverter(unknowns, split=True).invert(*whole)]
    return [(atom, value) for atom, value in found if atom in unknowns]


def _joined_digits(found: list[_Solution]) -> list[Equation]:
    """From the values of `a // b`, `a % b` and `(a // b) % c`, the value of `a`."""
    digits: dict[Expr, dict[Expr, Expr]] = {}
    for atom, value in found:
        number, stride = atom, 1
        if number.kind == "mod":
            number = number.args[0]
        if isinstance(number, Term) and number.kind == "div":
            number, stride = number.args
        if number is not atom:
            digits.setdefault(number, {}).setdefault(stride, value)
    return [(number, sum(stride * value for stride, value in parts.items())) for number, parts in digits.items()]


def _by_own_axis(entry: Expr, axis: Term) -> Expr:
    """Where an entry has a case for one named axis, that case in terms of `axis` too."""
    if isinstance(entry, Term) and entry.kind == "ite":
        for named in free_in(entry.args[:1]) - {axis}:
            if named.sort == axis.sort and entry.args[0] is equal(named, axis):
                return ite(entry.args[0], substitute(entry.args[1], {named: axis}), entry.args[2])
    return entry


class _Inverter:
    """Peels operations off an expression until an unknown, a quotient or a remainder is left."""

    def __init__(self, unknowns: set[Term], split: bool) -> None:
        self._unknowns, self._split = unknowns, split

    def _is_open(self, expr: Expr) -> bool:
        return isinstance(expr, Term) and not expr.free.isdisjoint(self._unknowns)

    def invert(self, expr: Expr, value: Expr) -> list[_Solution]:
        if not isinstance(expr, Term) or not self._is_open(expr) or sort_of(expr) != sort_of(value):
            return []
        args: Any = expr.args
        match expr.kind:
            case "var" | "at" | "div" | "mod":
                return [(expr, value)]
            case "sum" | "product":
                return self._invert_sum(expr, value)
            case "ravel" if not self._is_open(args[1]):
                return self.invert(args[0], unravel(value, args[1:])[0])
            case "unravel" if not self._is_open(args[1]):
                return self.invert(args[0], ravel([value], args[1:]))
            case "ite" if not self._is_open(args[0]):
                then, otherwise = dict(self.invert(args[1], value)), dict(self.invert(args[2], value))
                shared = {atom: ite(args[0], then[atom], otherwise[atom]) for atom in then if atom in otherwise}
                return list({**then, **otherwise, **shared}.items())
            case "each":
                return list(self._invert_vector(expr, value))
        return []

    def _invert_vector(self, vector: Term, value: Expr) -> Iterator[_Solution]:
        axis = fresh()
        found = self.invert(_by_own_axis(at(vector, axis), axis), at(value, axis))
        found += [pair for equation in _joined_digits(found) for pair in self.invert(*equation)]
        for entry, result in found:
            if entry.kind == "at":
                whole, where = entry.terms[0], entry.args[1]
                with suppress(UnsupportedError):  # the entry is not taken through dimension lists alone
                    own_axis = fresh()
                    place = place_in(close(vector.group, axis, where), own_axis)
                    yield from self.invert(whole, close(whole.group, own_axis, substitute(result, {axis: place})))

    def _invert_sum(self, expr: Term, value: Expr) -> list[_Solution]:
        strides: dict[Term, Polynomial] = {}
        for factors, coefficient in polynomial(expr).items():
            atoms = [atom for atom in factors if self._is_open(atom)]
            if len(atoms) > 1:
                return []
            if atoms:
                strides.setdefault(atoms[0], {})[tuple([f for f in factors if f is not atoms[0]])] = coefficient
            else:
                value -= from_polynomial({factors: coefficient})
        if len(strides) > 1 and not self._split:
            return []
        found: list[_Solution] = []
        for atom in sorted(strides, key=lambda atom: max((len(f), abs(c)) for f, c in strides[atom].items()))[::-1]:
            stride = from_polynomial(strides[atom])
            sign = -1 if all(coefficient < 0 for coefficient in strides[atom].values()) else 1
            found += self.invert(atom, floor_div(value * sign, stride * sign))
            value = floor_mod(value * sign, stride * sign) * sign
        return found
