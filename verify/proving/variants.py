"""Rules made from other rules, by changing each of their patterns."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ...rules.language.rule import Rule
from ...rules.language.symbols import Case
from ...rules.pattern import Pattern

Change = Callable[[Pattern], Pattern]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Variant(Rule):
    original: Rule
    change: Change

    def _build(self, case: Case) -> Pattern:
        pattern = self.original.pattern(case)
        return self.change(pattern) if pattern.arguments else pattern


def variant(rule: Rule, what: str, change: Change) -> Variant:
    """The change is made to the proof's general cases and to the concrete ones, so it must mean the same in all."""
    name = f"{rule.name} ({what})"
    return Variant(
        rule.function, name, rule.floats, rule.types, rule.index_types, rule.empty, original=rule, change=change
    )


def without_conditions(rule: Rule, numbers: Sequence[int]) -> Variant:
    """The rule with these entries of `when`, counted from 0, left out."""

    def change(pattern: Pattern) -> Pattern:
        return replace(pattern, when=tuple([part for place, part in enumerate(pattern.when) if place not in numbers]))

    return variant(rule, f"without condition {', '.join(str(number + 1) for number in numbers)}", change)
