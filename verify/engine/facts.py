"""What is known at one point of a proof, and what follows from it without a solver."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterable, Sequence
from itertools import count
from typing import Any

from ...ir.symbolic.flat import Index, in_range
from ...ir.symbolic.integers import Monomial, below, from_polynomial, polynomial
from ...ir.symbolic.logic import conjuncts, negation
from ...ir.symbolic.term import INT, Expr, Group, Sort, Term, as_term, free_in, group_of, sort_of, subterms, var
from ...ir.symbolic.values import dtype_of
from ...ir.symbolic.vectors import at, rank

Interval = tuple[Any, Any]
"""The least and the greatest value: ints, or infinities."""
_ANYTHING: Interval = (-math.inf, math.inf)
_CANCELLING_STEPS = 4
"""How many known relations may be combined without a solver. The search is exponential in this."""


class Facts:
    """An immutable set of conditions."""

    def __init__(self) -> None:
        self.conditions: dict[Term, bool] = {}
        """Each with whether a solver needs it. One that follows from the others it does not."""
        self.impossible = False
        self.values: dict[Term, Expr] = {}
        """Atoms that an equation gives a simpler value."""
        self.memo: dict[Any, Any] = {}
        """For results that depend on exactly these facts."""
        self._limits: dict[Expr, Interval] = {}
        self._relations: tuple[Term, ...] = ()
        """Expressions over several atoms that are known not to be negative."""
        self._names: frozenset[Any] = frozenset()
        self._intervals: dict[Term, Interval] = {}
        self._searches: dict[tuple[Expr, int], bool] = {}
        self._extensions: dict[tuple[tuple[Expr, ...], ...], Facts] = {}

    def assume(self, *conditions: Expr, implied: Iterable[Expr] = ()) -> Facts:
        """These facts and more. `implied` must follow from the rest.

        The same step gives the same object, so that what was worked out under it is not worked out again.
        """
        key = (conditions, tuple(implied))
        if key not in self._extensions:
            self._extensions[key] = self._extended(*key)
        return self._extensions[key]

    def _extended(self, conditions: Sequence[Expr], implied: Sequence[Expr]) -> Facts:
        new = {part: False for whole in implied for part in conjuncts(whole)}
        new |= {part: True for whole in conditions for part in conjuncts(whole)}
        new = {part: is_needed for part, is_needed in new.items() if part not in self.conditions}
        if not new:
            return self
        facts = copy.copy(self)
        facts.conditions, facts._limits, facts.values = dict(self.conditions), dict(self._limits), dict(self.values)
        facts._names = self._names.union(variable.data for variable in free_in(new))
        for condition, is_needed in new.items():
            facts._add(condition, is_needed)
        facts.memo, facts._intervals, facts._searches, facts._extensions = {}, {}, {}, {}
        return facts

    @property
    def premises(self) -> list[Term]:
        return [condition for condition, is_needed in self.conditions.items() if is_needed]

    @property
    def speaks_of_order(self) -> bool:
        """Whether some fact is about each pair of axes, as one about the order of a list is."""
        return any(map(is_about_pairs, self.conditions))

    def remember(self, consequence: Expr) -> None:
        """Keep a bound that has been proved from these facts, for cheap use later."""
        for part in conjuncts(consequence):
            if isinstance(part, Term) and part.kind == "nonnegative":
                self._add_nonnegative(part.terms[0])
        self._intervals.clear()
        self._searches.clear()

    def _add(self, condition: Expr, is_needed: bool) -> None:
        if not isinstance(condition, Term):
            self.impossible |= not condition
            return
        self.conditions[condition] = is_needed
        if condition.kind in ("nonnegative", "zero"):
            gap = condition.terms[0]
            self._add_nonnegative(gap)
            if condition.kind == "zero":
                self._add_nonnegative(as_term(-gap))
                self._add_equation(gap)

    def _add_nonnegative(self, gap: Term) -> None:
        sign, core, constant = _parts(gap)
        low, high = self._limits.get(core, _ANYTHING)
        low, high = (max(low, -constant), high) if sign > 0 else (low, min(high, constant))
        self._limits[core] = (low, high)
        self.impossible |= low > high
        if core.kind in ("sum", "product") and gap not in self._relations:
            self._relations += (gap,)

    def _add_equation(self, gap: Term) -> None:
        """Keep `count(A) = count(B)` and `a % b = 0` as rewrites. Replacing atoms by atoms cannot loop."""
        if gap.kind == "mod":
            self.values[gap] = 0
        elif gap.kind == "sum" and gap.data == (1, -1, 0):
            first, second = gap.terms
            if first.kind == second.kind == "count":
                self.values[second] = first

    def variables(self, sorts: Iterable[Sort], avoid: Iterable[Expr] = (), stem: str = "i") -> tuple[Term, ...]:
        """Variables that occur neither here nor in `avoid`. Their names depend on nothing else."""
        taken = self._names.union(variable.data for variable in free_in(avoid))
        names = (name for number in count() if (name := f"{stem}'{number}") not in taken)
        return tuple([var(name, sort) for sort, name in zip(sorts, names, strict=False)])

    def over(self, dims: Sequence[Expr], avoid: Iterable[Expr] = ()) -> tuple[Index, Facts]:
        """An arbitrary index that is in range."""
        index = self.variables(map(sort_of, dims), (*dims, *avoid))
        return index, self.assume(in_range(index, dims))

    def on_axis(self, group: Group, avoid: Iterable[Expr]) -> tuple[Term, Facts]:
        """An arbitrary axis of a group, with what holds on every axis stated for it."""
        [axis] = self.variables([INT], avoid, "axis")
        key = ("axis", axis, group)
        if key not in self.memo:
            vectors = [condition.args[0] for condition in self.conditions if condition.kind == "every"]
            instances = [at(vector, axis) for vector in vectors if group_of(vector) == group]
            self.memo[key] = self.assume(below(axis, rank(group)), implied=instances)
        return axis, self.memo[key]

    def decide(self, condition: Term) -> bool | None:
        """The truth of one comparison or other atom, where it is plain."""
        if condition in self.conditions:
            return True
        if condition.kind == "nonnegative":
            gap = condition.args[0]
            return True if self.nonnegative(gap) else False if self.nonnegative(-1 - gap) else None
        if condition.kind == "zero":
            gap = condition.args[0]
            if self.nonnegative(gap - 1) or self.nonnegative(-1 - gap):
                return False
            if self.nonnegative(gap) and self.nonnegative(-gap):
                return True
        return False if negation(condition) in self.conditions else None

    def nonnegative(self, expr: Expr, steps: int = _CANCELLING_STEPS) -> bool:
        """Whether `expr` is plainly a sum of products of things that are not negative."""
        low, high = self.interval(expr)
        if low >= 0 or high < 0 or not steps:
            return low >= 0
        if (expr, steps) not in self._searches:
            self._searches[expr, steps] = self._search_relations(expr, steps)
        return self._searches[expr, steps]

    def _search_relations(self, expr: Expr, steps: int) -> bool:
        """Whether taking up to `steps` known relations away leaves something that is plainly not negative."""
        for factors, coefficient in polynomial(expr).items():
            if factors and self._monomial_interval(factors, coefficient)[0] == -math.inf:
                # Nothing bounds this monomial by a number, so some relation has to cancel it.
                return any(self.nonnegative(expr - part, steps - 1) for part in self._cancelling(factors, coefficient))
        return steps == _CANCELLING_STEPS and any(self.interval(expr - known)[0] >= 0 for known in self._relations)

    def _cancelling(self, factors: Monomial, coefficient: int) -> Iterable[Expr]:
        """Expressions that are not negative and that contain this monomial."""
        for known in (*self._relations[::-1], *(gap for atom in factors for gap in self._gaps(atom))):
            for divisor, scale in polynomial(known).items():
                if divisor and scale * coefficient > 0 and not coefficient % scale:
                    others = monomial_quotient(factors, divisor)
                    if others is not None and self._monomial_interval(others, 1)[0] >= 0:
                        yield known * from_polynomial({others: coefficient // scale})

    def _gaps(self, atom: Term) -> tuple[Expr, ...]:
        """What an atom's own meaning says is not negative."""
        match atom.kind, atom.args:
            case "mod", (_, divisor) if self.interval(divisor)[0] >= 1:
                return (divisor - 1 - atom,)
            case "min", (a, b):
                return a - atom, b - atom
            case "max", (a, b):
                return atom - a, atom - b
            case _:
                return ()

    def interval(self, expr: Expr) -> Interval:
        if not isinstance(expr, Term):
            return expr, expr
        if expr not in self._intervals:
            low, high = self._own_interval(expr)
            sign, core, constant = _parts(expr)
            if core in self._limits:
                least, greatest = _scaled(self._limits[core], sign)
                low, high = max(low, least + constant), min(high, greatest + constant)
            self._intervals[expr] = (low, high)
        return self._intervals[expr]

    def _monomial_interval(self, factors: Monomial, coefficient: int) -> Interval:
        result: Interval = (coefficient, coefficient)
        for factor in factors:
            corners = [a * b if a and b else 0 for a in result for b in self.interval(factor)]
            result = (min(corners), max(corners))
        return result

    def _own_interval(self, term: Term) -> Interval:
        match term.kind:
            case "sum":
                parts = [_scaled(self.interval(arg), scale) for arg, scale in zip(term.args, term.data, strict=False)]
                return sum(low for low, _ in parts) + term.data[-1], sum(high for _, high in parts) + term.data[-1]
            case "product":
                return self._monomial_interval(term.terms, 1)
            case "div" | "mod":
                return _division_interval(term.kind, *map(self.interval, term.args))
            case "min" | "max":
                (a, b), (c, d) = map(self.interval, term.args)
                return (min(a, c), min(b, d)) if term.kind == "min" else (max(a, c), max(b, d))
            case "ite":
                (a, b), (c, d) = map(self.interval, term.args[1:])
                return min(a, c), max(b, d)
            case "to_int" if not (dtype := dtype_of(term.args[0])).members and (dtype.is_integer or dtype.is_pred):
                return dtype.least, dtype.greatest
            case "sorted_source" if isinstance(size := term.args[1], int) and size > 0:
                return 0, size - 1
            case kind if kind == "count" or isinstance(term.data, Group):
                return 0, math.inf
            case _:
                return _ANYTHING


def is_about_pairs(condition: Expr) -> bool:
    return any(
        term.kind == "every" and any(isinstance(v.data, int) for v in term.free) for term in subterms([condition])
    )


def monomial_quotient(factors: Monomial, divisor: Monomial) -> Monomial | None:
    """One monomial divided by another, where that leaves nothing over."""
    others = list(factors)
    for factor in divisor:
        if factor not in others:
            return None
        others.remove(factor)
    return tuple(others)


def _parts(expr: Term) -> tuple[int, Term, int]:
    """`(sign, core, constant)` with `expr = sign*core + constant`; `-expr` has the same core."""
    if expr.kind != "sum":
        return 1, expr, 0
    *coefficients, constant = expr.data
    sign = 1 if coefficients[0] > 0 else -1
    if coefficients == [sign]:
        return sign, expr.terms[0], constant
    return sign, Term("sum", INT, expr.args, (*[sign * c for c in coefficients], 0)), constant


def _scaled(interval: Interval, scale: int) -> Interval:
    low, high = interval[0] * scale, interval[1] * scale
    return (low, high) if scale > 0 else (high, low)


def _division_interval(kind: str, dividend: Interval, divisor: Interval) -> Interval:
    (low, high), (least, greatest) = dividend, divisor
    if not 1 <= least <= greatest:  # contradictory facts can leave an interval empty
        return _ANYTHING
    if kind == "mod":
        return 0, min(greatest - 1, high) if low >= 0 else greatest - 1

    def down(a: Any, b: Any) -> Any:
        return a if abs(a) == math.inf else -(a < 0) if b == math.inf else a // b

    return min(down(low, least), down(low, greatest)), max(down(high, least), down(high, greatest))
