"""Frames: a rank for each group of a pattern, and a value for each dimension list. Sizes stay symbolic."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations, product
from random import Random
from typing import Any

from ...ir.graph import Node, topological
from ...ir.shapes import leaves
from ...ir.symbolic.logic import conjuncts
from ...ir.symbolic.term import BOOL, Expr, Group, Term, as_term, bind, free_in, fresh, group_of, subterms
from ...rules.binding import Binding, Value
from ...rules.language.ints import Axes, PerAxis, run_time_type
from ...rules.pattern import Pattern, terms_in

Ranks = Mapping[Group, int]
_LIST_ATTEMPTS = 8
_MOST_AXES = 5


def _reads_tensors(condition: Expr) -> bool:
    return any(term.kind in ("read", "forall") for term in subterms([condition]))


class Symbols:
    """A pattern's symbols and conditions, sorted by when they get their values."""

    def __init__(self, pattern: Pattern) -> None:
        arguments = pattern.arguments.values()
        self.lists: dict[Term, Group] = {as_term(v.terms[0]): v.into for v in arguments if isinstance(v, Axes)}
        """Each dimension list and single axis, and the group that it points into."""
        self.nodes = topological(
            [*pattern.tensors.values(), *[s for s in (pattern.lhs, pattern.rhs) if type(s) is Node]]
        )
        declared = [term for value in arguments if isinstance(value, PerAxis) for term in value.terms]
        shapes = list(terms_in([node.shape for node in pattern.tensors.values()]))
        terms = list(subterms([*shapes, *declared, *pattern.variables, *pattern.when]))
        self.numbers = [t for t in terms if t.kind == "var" and isinstance(t.data, str) and t not in self.lists]
        """Sizes, attributes and run-time offsets."""
        self.attributes = free_in(declared) - free_in(shapes)
        self.offsets = [number for number in self.numbers if run_time_type(number)]
        found = [*map(group_of, terms), *pattern.groups, *self.lists.values()]
        self.groups = tuple(dict.fromkeys(group for group in found if group and not group.complement_of))
        self.on_frame: list[Expr] = []
        self.on_numbers: list[Expr] = []
        self.on_data: list[Expr] = []
        """Conditions on run-time offsets are here as well as in `on_numbers`."""
        for condition in dict.fromkeys(part for whole in pattern.assumptions for part in conjuncts(whole)):
            free, reads = free_in([condition]), _reads_tensors(condition)
            if not reads:
                (self.on_frame if free.isdisjoint(self.numbers) else self.on_numbers).append(condition)
            if reads or not free.isdisjoint(self.offsets):
                self.on_data.append(condition)
        attributes = terms_in([list(node.attrs.values()) for node in self.nodes if node.op != "scalar"])
        self.known = {term.data.attrs["name"] for term in subterms(attributes) if term.kind == "read"}
        """The tensors that an attribute is computed from. They must be constants."""
        self.reads_tensors = any(map(_reads_tensors, self.on_data))


symbols_of = lru_cache(maxsize=256)(Symbols)


class OpenBinding(Binding):
    """Leaves a condition on all elements as a quantifier, so that sizes need no values."""

    def _everywhere(self, term: Term, local: dict[Term, Value]) -> Expr:
        inner = dict(local)
        for variable in term.bound:
            group = group_of(variable)
            inner[variable] = fresh() if group is None else tuple([fresh() for _ in range(self.rank(group))])
        variables, scope = self.entries(term.bound, inner), self.entries(term.args[term.binds :], inner)
        return bind("forall", BOOL, variables, scope) if variables else scope[-1]


@dataclass(frozen=True, eq=False)
class Frame:
    pattern: Pattern
    ranks: Ranks
    lists: Mapping[Term, Any]

    @property
    def symbols(self) -> Symbols:
        return symbols_of(self.pattern)

    @property
    def left_side(self) -> Node:
        assert isinstance(self.pattern.lhs, Node), "a case whose left side is ill-formed has no frames"
        return self.pattern.lhs

    @cached_property
    def binding(self) -> Binding:
        return Binding(dict(self.ranks), dict(self.lists))

    def binding_with(self, sizes: Mapping[Term, Expr]) -> Binding:
        """With these values for the variables of `numbers`."""
        values: dict[Term, Value] = dict(self.lists)
        for number, variables in self.numbers.items():
            entries = tuple([sizes[variable] for variable in variables])
            values[number] = entries if group_of(number) else entries[0]
        return Binding(dict(self.ranks), values)

    @cached_property
    def is_possible(self) -> bool:
        """Whether the conditions on ranks and dimension lists hold."""
        return all(self.binding.term(condition) for condition in self.symbols.on_frame)

    @cached_property
    def numbers(self) -> dict[Term, tuple[Term, ...]]:
        """For each size, attribute and offset, its variable on each axis."""
        return {number: self.binding.entries([number]) for number in self.symbols.numbers}

    @cached_property
    def variables(self) -> list[Term]:
        return [variable for entries in self.numbers.values() for variable in entries]

    @cached_property
    def conditions(self) -> list[Expr]:
        """What those variables must satisfy."""
        bound = [self.binding.term(condition) for condition in self.symbols.on_numbers]
        return list(dict.fromkeys(part for whole in bound for part in conjuncts(whole)))

    @cached_property
    def result_sizes(self) -> tuple[Expr, ...]:
        return self.binding.entries(next(leaves(self.left_side.shape)).dims)

    @cached_property
    def highest_rank(self) -> int:
        shapes = [shape for node in self.symbols.nodes for shape in leaves(node.shape)]
        return max(sum(self.binding.rank(g) if (g := group_of(n)) else 1 for n in shape.dims) for shape in shapes)


def frame_of(pattern: Pattern, ranks: Ranks, lists: Mapping[Term, Any]) -> Frame:
    return _frame(pattern, tuple(ranks.items()), tuple(lists.items()))


@lru_cache(maxsize=1024)
def _frame(pattern: Pattern, ranks: tuple[tuple[Group, int], ...], lists: tuple[tuple[Term, Any], ...]) -> Frame:
    return Frame(pattern, dict(ranks), dict(lists))


def _length(entries: Term, ranks: Ranks) -> int:
    group = group_of(entries)
    return 1 if group is None else ranks[group]


def frames_at(pattern: Pattern, ranks: Ranks) -> Iterator[Frame]:
    """Every frame with these ranks, whether or not the pattern's conditions allow it."""
    lists = symbols_of(pattern).lists
    options = [
        permutations(range(ranks[into]), _length(entries, ranks)) if group_of(entries) else range(ranks[into])
        for entries, into in lists.items()
    ]
    return (Frame(pattern, ranks, dict(zip(lists, chosen, strict=True))) for chosen in product(*options))


def ranks_up_to(pattern: Pattern, bound: int) -> list[Ranks]:
    """Every way to give each group at most `bound` axes, fewest axes first."""
    groups = symbols_of(pattern).groups
    rows = sorted(product(range(bound + 1), repeat=len(groups)), key=sum)
    return [dict(zip(groups, row, strict=True)) for row in rows]


def draw_ranks(pattern: Pattern, options: tuple[int, ...], rng: Random) -> Ranks:
    """A rank from `options` for each group, raised where its lists need the room."""
    symbols = symbols_of(pattern)
    ranks = {group: rng.choice(options) for group in symbols.groups}
    for group in sorted(symbols.groups, key=lambda group: group not in map(group_of, symbols.lists)):
        lists = [entries for entries, into in symbols.lists.items() if into == group != group_of(entries)]
        lengths = [_length(entries, ranks) for entries in lists]
        if lengths:
            # The lists may overlap, or lie apart with some axes left over.
            overlapping, apart = max(*lengths, ranks[group]), sum(lengths) + min(ranks[group], 2)
            ranks[group] = max(*lengths, min(rng.choice([overlapping, apart, apart]), _MOST_AXES))
    return ranks


def draw_frame(pattern: Pattern, ranks: Ranks, rng: Random) -> Frame | None:
    """A possible frame with these ranks. Later attempts lean toward the lists that conditions ask for."""
    wanted = symbols_of(pattern).lists
    if any(_length(entries, ranks) > ranks[into] for entries, into in wanted.items()):
        return None
    for attempt in range(_LIST_ATTEMPTS if wanted else 1):
        unused = {into: list(range(ranks[into])) for into in wanted.values()}
        lists: dict[Term, Any] = {}
        for entries, into in wanted.items():
            length = _length(entries, ranks)
            is_apart = attempt % 2 == 1 and group_of(entries) != into and length <= len(unused[into])
            axes = rng.sample(unused[into] if is_apart else range(ranks[into]), length)
            if is_apart:
                unused[into] = [axis for axis in unused[into] if axis not in axes]
            if rng.randrange(2 * _LIST_ATTEMPTS) < attempt:
                axes.sort()
            lists[entries] = tuple(axes) if group_of(entries) else axes[0]
        if (frame := frame_of(pattern, ranks, lists)).is_possible:
            return frame
    return None
