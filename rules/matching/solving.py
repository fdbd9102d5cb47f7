"""Finding ranks, dimension lists, sizes and attributes under which rows of terms have given values.

Most follow from one another. Where nothing more does, the search guesses and backtracks. It need
not be complete, nor even right: its answers are checked before they are used.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, NamedTuple

from ...ir.symbolic import values
from ...ir.symbolic.dimensions import Dim, is_complement
from ...ir.symbolic.integers import floor_div, polynomial
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import BOOL, INT, Expr, Group, Term, Vector, free_in, group_of, kind_of, sort_of, var
from ...ir.symbolic.vectors import AxisMap, axis_map_of
from ..binding import Binding, UnboundError, Value

_MOST_GUESSES = 3000
"""In one search. Past that, the rule is taken not to match."""
_MOST_FREE_AXES = 8
"""The highest rank that is guessed for a group that no shape determines."""
_SMALL_NUMBERS = (1, 2, 0, 3, 4, 5, 6, 7, 8, -1)
"""The guesses for a number, likeliest first. They come after the divisors of what its expression has to equal."""
_LARGEST_TRIAL_DIVISOR = 1024


class Row(NamedTuple):
    """That these terms or dimension numbers, one after another, have these entries."""

    parts: Sequence[Any]
    entries: Sequence[Any] | None
    """None if any will do, as soon as there are some."""


class Unknown(NamedTuple):
    """Names an entry that has no value yet, apart from any symbolic size of the module."""

    symbol: str
    axis: int


class MismatchError(Exception):
    """No values can make a row true."""


def unknowns_in(*exprs: Expr) -> list[Term]:
    return sorted([v for v in free_in(exprs) if isinstance(v.data, Unknown)], key=lambda v: v.data)


@dataclass
class Partial(Binding):
    """A binding in which each entry of a vector gets its value by itself."""

    solved: dict[Term, Expr] = field(default_factory=dict[Term, Expr])

    def copy(self) -> Partial:
        return type(self)(dict(self.ranks), dict(self.values), self.tensors, dict(self.solved))

    def rank(self, group: Group) -> int:
        """A complement's rank follows from its lists' lengths, before the lists themselves are known."""
        if not group.complement_of or not all(map(axis_map_of, group.complement_of[1])):
            return super().rank(group)
        whole, parts = group.complement_of
        left = self.rank(whole) - sum(map(self.width, parts))
        if left < 0:
            raise MismatchError
        return left

    def width(self, part: Any) -> int:
        group = _group_of(part)
        return 1 if group is None else self.rank(group)

    def _variable(self, variable: Term) -> Value:
        if variable in self.values:
            return self.values[variable]
        if isinstance(variable.data, Unknown):
            return self.solved.get(variable, variable)
        if isinstance(variable.data, AxisMap) and self.ranks.get(variable.group) == 0:
            return ()
        if not isinstance(variable.data, str):
            return super()._variable(variable)
        sort = variable.sort
        element, count = (sort.element, self.rank(sort.group)) if isinstance(sort, Vector) else (sort, 1)
        unknowns = [var(Unknown(variable.data, axis), element) for axis in range(count)]
        entries = tuple([self.solved.get(unknown, unknown) for unknown in unknowns])
        value = entries if isinstance(sort, Vector) else entries[0]
        if all(unknown in self.solved for unknown in unknowns):
            self.values[variable] = value
        return value

    def settle(self, row: Row) -> None:
        """Learn what the row tells. Raises `UnboundError` with something to guess if it is not yet true."""
        parts, entries = row
        if entries is None:
            if unknowns := unknowns_in(*self.entries(parts)):
                raise UnboundError(unknowns[0])
            return
        self._learn_rank(parts, len(entries))
        start, blocked = 0, None
        for part in parts:
            end = start + self.width(part)
            if end > len(entries):
                raise MismatchError
            try:
                self._settle_part(part, entries[start:end])
            except UnboundError as error:
                blocked = blocked or error
            start = end
        if start != len(entries):
            raise MismatchError
        if blocked:
            raise blocked

    def _learn_rank(self, parts: Sequence[Any], total: int) -> None:
        """Where only one group's rank is open, it takes up the entries that the other parts leave."""
        groups = [_group_of(part) for part in parts]
        unknown = [group for group in groups if group and not group.complement_of and group not in self.ranks]
        if len(set(unknown)) == 1:
            taken = sum([self.width(part) for part in parts if _group_of(part) not in unknown])
            share, left = divmod(total - taken, len(unknown))
            if left or share < 0:
                raise MismatchError
            self.ranks[unknown[0]] = share

    def _settle_part(self, part: Any, entries: Sequence[Any]) -> None:
        if isinstance(part, Dim):
            first = sum([1 if group is None else self.rank(group) for group in part.frame[: part.slot]])
            within_slot = [entry - first for entry in entries]
            if part.axes is None:
                _require(within_slot == list(range(len(entries))))
            else:
                self._settle_part(part.axes, within_slot)
        elif (order := axis_map_of(part)) and (named := self._unbound_list(order)):
            _require(len(set(entries)) == len(entries) and all(0 <= e < self.rank(named.target) for e in entries))
            self.values[named.term] = tuple(map(entries.index, range(len(entries))) if order.inverted else entries)
        elif kind_of(part) == "var" and isinstance(part.data, str) and self._is_untouched(part):
            element = part.sort.element if isinstance(part.sort, Vector) else part.sort
            _require(all(sort_of(entry) == element for entry in entries))
            self.values[part] = tuple(entries) if group_of(part) else entries[0]
        else:
            blocked = [self._equate(*pair) for pair in zip(self.entries([part]), entries, strict=True)]
            if unknown := next(filter(None, blocked), None):
                raise UnboundError(*unknown)

    def _is_untouched(self, variable: Term) -> bool:
        """Then it can be given all its entries at once, which is much the commonest step."""
        return variable not in self.values and all(known.data.symbol != variable.data for known in self.solved)

    def _unbound_list(self, order: AxisMap) -> AxisMap | None:
        """The declared list, still without a value, that this is or that this is the inverse of."""
        named = order.inverse if order.inverted else order
        is_derived = named.sorts is not None or is_complement(named.term)
        is_invertible = not order.inverted or order.source == order.target
        return named if is_invertible and not is_derived and named.term not in self.values else None

    def _equate(self, found: Expr, wanted: Any) -> tuple[Term, Any] | None:
        """None once the two are equal. Until then, an unknown to guess, and what the whole should be."""
        if not isinstance(found, Term) or not (unknowns := unknowns_in(found)):
            _require(self.is_same(found, wanted))
            return None
        if found is unknowns[0]:
            _require(found.sort == sort_of(wanted) and self.solved.setdefault(found, wanted) == wanted)
            return None
        if found.kind == "from_int":
            number = values.number_in(wanted)
            if number is None or number % 1 != 0:
                raise MismatchError
            return self._equate(found.args[0], int(number))
        if found.sort == INT and self._isolate(found - wanted):
            return None
        if found.sort == BOOL and wanted is True:
            for equation in conjuncts(found):
                if isinstance(equation, Term) and equation.kind == "zero":
                    self._isolate(equation.args[0])
        return unknowns[0], wanted

    def is_same(self, found: Expr, wanted: Any) -> bool:
        return found == wanted

    def _isolate(self, gap: Expr) -> bool:
        """Solve `gap == 0`, if it is linear in its only unknown."""
        unknowns = unknowns_in(gap)
        scale = polynomial(gap).get((unknowns[0],)) if len(unknowns) == 1 else None
        if not scale or unknowns_in(rest := gap - scale * unknowns[0]):
            return False
        value = floor_div(-rest, scale)
        _require(value * scale + rest == 0 and self.solved.setdefault(unknowns[0], value) == value)
        return True

    def guesses(self, what: Any, hint: Any = None) -> Iterator[Partial]:
        """This binding, with each likely value for a rank, a dimension list or a number."""
        if isinstance(what, Term) and (inner := unknowns_in(what)):
            what = inner[0]
        try:
            options = self._options(what, hint)
        except UnboundError as error:
            yield from self.guesses(*error.args)
            return
        for option in options:
            guess = self.copy()
            if isinstance(what, Group):
                guess.ranks[what] = option
            elif isinstance(what, AxisMap):
                guess.values[what.term] = option
            else:
                guess.solved[what] = option
            yield guess

    def _options(self, what: Any, hint: Any) -> Any:
        if isinstance(what, Group):
            return range(_MOST_FREE_AXES + 1)
        if isinstance(what, AxisMap):
            return permutations(range(self.rank(what.target)), self.rank(what.source))
        if not isinstance(what, Term) or not isinstance(what.data, Unknown):
            return ()
        if what.sort != INT:
            return [values.number(0, values.dtype_of(what))]
        total = abs(hint) if type(hint) is int else 0
        trials = range(1, min(total, _LARGEST_TRIAL_DIVISOR) + 1)
        divisors = [divisor for k in trials if total % k == 0 for divisor in (k, total // k)]
        seen = [value for value in (*self.solved.values(), *self.entries(self.values)) if type(value) is int]
        return dict.fromkeys([*sorted(divisors), *_SMALL_NUMBERS, *seen])


def _group_of(part: Any) -> Group | None:
    if not isinstance(part, Dim):
        return group_of(part)
    if part.axes is None:
        return part.frame[part.slot] if part.slot < len(part.frame) else None
    return group_of(part.axes)


def _require(condition: bool) -> None:
    if not condition:
        raise MismatchError


def solutions(start: Partial, *stages: Sequence[Row]) -> Iterator[Partial]:
    """Bindings that make every row true. A stage's rows are looked at once those before them hold."""
    stack: list[tuple[Iterator[Partial], Sequence[Row], int]] = [(iter([start]), (), 0)]
    for _ in range(_MOST_GUESSES):
        if not stack:
            return
        candidates, rows, stage = stack[-1]
        if (binding := next(candidates, None)) is None:
            stack.pop()
            continue
        try:
            rows, blockers = _propagate(binding, rows)
            while not rows and stage < len(stages):
                rows, blockers = _propagate(binding, stages[stage])
                stage += 1
        except MismatchError:
            continue
        if rows:
            stack.append((binding.guesses(*min(blockers, key=_guessing_order)), rows, stage))
        else:
            yield binding


def _guessing_order(blocker: tuple[Any, ...]) -> int:
    """Ranks first, then dimension lists, then numbers: each says how many of the next there are."""
    return 0 if isinstance(blocker[0], Group) else 1 if isinstance(blocker[0], AxisMap) else 2


def _propagate(binding: Partial, rows: Sequence[Row]) -> tuple[Sequence[Row], list[tuple[Any, ...]]]:
    """Settle rows for as long as that teaches anything. Gives the others, and what each waits for."""
    while True:
        known = len(binding.ranks) + len(binding.values) + len(binding.solved)
        waiting: list[tuple[Row, tuple[Any, ...]]] = []
        for row in rows:
            try:
                binding.settle(row)
            except UnboundError as error:
                waiting.append((row, error.args))
        rows = [row for row, _ in waiting]
        if not rows or known == len(binding.ranks) + len(binding.values) + len(binding.solved):
            return rows, [blocker for _, blocker in waiting]
