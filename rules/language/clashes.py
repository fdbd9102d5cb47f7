"""Symbols are told apart by name, so two that the author meant to be different may not share one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...ir.graph import Node
from ...ir.symbolic.term import Group, Term, as_term
from ..pattern import Pattern
from .ints import Axes, Ints
from .sizes import DECLARED
from .symbols import Symbol


def why_names_clash(
    pattern: Pattern, symbols: Sequence[Symbol], rebuilt: Callable[[Sequence[Symbol]], Pattern]
) -> str | None:
    """`rebuilt` gives the same case of the rule for other symbols."""
    for symbol in symbols:
        own = _brought_in_by(symbol, pattern)
        if not DECLARED.isdisjoint(own):
            # Some rule has a size or a group of this name. This one has it too if a renamed parameter leaves it there.
            renamed = rebuilt([replace(each, suffix="'") if each is symbol else each for each in symbols])
            if not own.isdisjoint([*renamed.variables, *renamed.groups]) or _built(renamed) != _built(pattern):
                return f"the parameter `{symbol.name}` has the name of a size or a group"
    named: dict[str, Term] = {}
    for variable in pattern.variables:
        if isinstance(variable.data, str) and named.setdefault(variable.data, variable) is not variable:
            return f"two different symbols are named `{variable.data}`"
    return None


def _brought_in_by(symbol: Symbol, pattern: Pattern) -> set[Term | Group]:
    """A parameter's variables; for a dimension list of any length, the group of its entries."""
    value = pattern.arguments.get(symbol.name)
    if not isinstance(value, Ints):
        return set()
    return (
        {Group(symbol.name)} if symbol.kind is Axes and symbol.declared.of is None else set(map(as_term, value.terms))
    )


def _built(pattern: Pattern) -> tuple[bool, bool]:
    return isinstance(pattern.lhs, Node), isinstance(pattern.rhs, Node)
