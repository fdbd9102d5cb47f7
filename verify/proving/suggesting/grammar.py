"""The expressions and the simple conditions that a suggestion is made from."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from ....ir.graph import Node
from ....ir.shapes import leaves
from ....ir.symbolic.dimensions import Dim
from ....ir.symbolic.integers import equal
from ....ir.symbolic.logic import conjuncts
from ....ir.symbolic.term import Expr, Group, Term, group_of, kind_of, subterms
from ....ir.symbolic.vectors import close
from ....rules.language.ints import Axes, Ints, Offsets
from ....rules.language.tensors import Tensor
from ....rules.pattern import Pattern, terms_in
from ...instances.frames import symbols_of
from ..applicability import is_whole_number
from .source import Source

Slots = tuple[Group | None, ...]
_MOST_SUBEXPRESSIONS = 24
_LONGEST_CODE = 70


class Expression(NamedTuple):
    code: str
    slots: Slots
    """Two expressions can be compared axis by axis when these are the same."""
    is_symbol: bool = False


class Grammar:
    """Everything is code, to be read by `Source.value` in whichever case of the rule it is needed."""

    def __init__(self, source: Source, pattern: Pattern) -> None:
        self.source, self.pattern = source, pattern
        self._symbols = symbols_of(pattern)
        self._lists = list(dict.fromkeys(self._list_codes()))
        self.expressions = list(self._expressions())

    def _list_codes(self) -> Iterator[str]:
        """The dimension lists that the rule declares or computes, and those that relate one to another."""
        declared = [name for name, value in self.pattern.arguments.items() if isinstance(value, Axes)]
        yield from declared
        written = [part for node in self._symbols.nodes for part in _lists_in([node.shape, *node.attrs.values()])]
        sorted_lists = [
            term.data.sorts for term in subterms(self._terms()) if getattr(term.data, "sorts", None) is not None
        ]
        yield from filter(None, map(self.source.code, [*written, *sorted_lists]))
        built = [f"rest({name})" for name in declared]
        built += [form.format(*pair) for pair in permutations(declared, 2) for form in ("{}[{}]", "inv({})[{}]")]
        yield from (code for code in built if isinstance(self.source.value(code), Axes))

    def _terms(self) -> list[Term]:
        return list(dict.fromkeys(terms_in([[node.shape, *node.attrs.values()] for node in self._symbols.nodes])))

    def _parts(self) -> list[Term]:
        """The subexpressions of sizes and attributes. One that speaks of an axis is taken on every axis."""
        parts = list(subterms(self._terms(), into_binders=False))
        for vector in [part for part in parts if part.kind == "each"]:
            group, [axis] = vector.group, vector.bound
            inside = subterms(vector.args[1:], into_binders=False)
            parts += [close(group, axis, part) for part in inside if axis in part.free and not group_of(part)]
        return list(dict.fromkeys(parts))

    def _expressions(self) -> Iterator[Expression]:
        symbols = [self.source.names[n] for n in self._symbols.numbers if n in self.source.names]
        symbols += [
            name for name, v in self.pattern.arguments.items() if isinstance(v, Ints) and not isinstance(v, Axes)
        ]
        shapes = [f"{name}.shape" for name, value in self.pattern.arguments.items() if isinstance(value, Tensor)]
        symbols = [f"exact({code})" if isinstance(self.source.value(code), Offsets) else code for code in symbols]
        inner = [term for term in self._parts() if is_whole_number(term) and term.kind != "var"]
        computed = sorted(filter(None, map(self.source.code, inner)), key=len)[:_MOST_SUBEXPRESSIONS]
        plain = list(self._distinct([*symbols, *shapes], is_symbol=True))
        picked = [f"{symbol.code}[{axes}]" for symbol in plain for axes in self._lists[:4]]
        sizes = [self.source.names.get(n) for n in self._symbols.numbers if n not in self._symbols.attributes]
        counts = [f"count({code})" for code in [*sizes, *shapes] if code]
        lengths = [f"length({e.code})" for e in plain if len(e.slots) == 1 and e.slots[0]]
        others = self._distinct([*symbols, *shapes, *picked, *counts, *lengths, *computed])
        return iter([*plain, *list(others)[len(plain) :]])

    def _distinct(self, codes: list[str], is_symbol: bool = False) -> Iterator[Expression]:
        seen: set[tuple[Expr, ...]] = {()}
        for code in codes:
            value = self.source.value(code)
            if isinstance(value, Ints) and not isinstance(value, Axes) and value.terms not in seen:
                seen.add(value.terms)
                if any(isinstance(term, Term) for term in value.terms) and len(code) <= _LONGEST_CODE:
                    yield Expression(code, tuple(map(group_of, value.terms)), is_symbol)

    def conditions(self) -> Iterator[str]:
        """Those that are not one expression compared with another."""
        yield from filter(None, map(self.source.code, self._requirements()))
        quotients = [self.source.code(part) for part in self._parts() if _is_quotient(part)]
        yield from (" % ".join(code.rsplit(" // ", 1)) + " == 0" for code in quotients if code)
        sizes = [e.code for e in self.expressions if e.is_symbol and len(e.slots) == 1 and e.slots[0]]
        for axes in self._lists:
            yield f"increasing({axes})"
            yield from (f"increasing({axes}, among={size}[{axes}] != 1)" for size in sizes)
        for axes in (name for name, value in self.pattern.arguments.items() if isinstance(value, Axes)):
            yield from (f"{sign}listed({size}, {axes})" for size in sizes for sign in ("", "~"))
        yield from (f"{a} == {b}" for a, b in combinations(self._lists[:12], 2))

    def _requirements(self) -> Iterator[Expr]:
        """What the right side needs in order to be valid, and to have the left side's shape."""
        lhs, rhs = self.pattern.lhs, self.pattern.rhs
        if not (isinstance(lhs, Node) and isinstance(rhs, Node)):
            return
        for condition, _ in self.pattern.obligations:
            yield from conjuncts(condition)
        for left, right in zip(leaves(lhs.shape), leaves(rhs.shape), strict=False):
            yield from (equal(a, b) for a, b in zip(left.dims, right.dims, strict=False) if group_of(a) == group_of(b))

    def index_holders(self) -> list[str]:
        """For each type that may be too narrow, something of that type for `fits`."""
        holders: dict[object, str] = {}
        for name, value in self.pattern.arguments.items():
            if isinstance(value, Offsets):
                holders.setdefault(Offsets, name)
            elif (isinstance(value, Tensor) and value.dtype.is_integer) or getattr(value, "is_integer", None) is True:
                holders[name] = name
        return list(holders.values())


def _is_quotient(term: Term) -> bool:
    return kind_of(term.args[1] if term.kind == "each" else term) == "div"


def _lists_in(value: object) -> Iterator[Expr]:
    if isinstance(value, Dim):
        yield from () if value.axes is None else (value.axes,)
    elif isinstance(value, list | tuple):
        for part in value:
            yield from _lists_in(part)
