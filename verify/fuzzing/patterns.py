"""The left sides of rules, and near misses of them, as patterns for random modules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from random import Random

from ...ir.graph import Module
from ...ir.symbolic.term import Expr
from ...rules.language.rule import Rule
from ...rules.loading import library
from ..instances import draw_instance
from ..proving.variants import variant
from ..settings import OutOfTimeError
from .modules import Pattern

_CONDITIONS = 6
"""Few rules have more."""
_SHARE_OF_CONSTANTS = 0.15


def patterns_of(rules: Iterable[Rule]) -> list[Pattern]:
    return [partial(_left_side, rule) for rule in rules]


def library_patterns() -> list[Pattern]:
    return patterns_of(library())


def _left_side(rule: Rule, rng: Random) -> Module | None:
    """Half the time one condition is ignored, since a faulty pass is one that forgets to check it."""
    if rng.random() < 0.5:
        rule = _forgetting(rule, rng.randrange(_CONDITIONS))
    try:
        instance = draw_instance(rule, rng)
    except OutOfTimeError:
        return None
    if instance is None:
        return None
    # A pass sees through a constant, and many rewrites wait for one.
    known = [name for name in instance.names[1:] if rng.random() < _SHARE_OF_CONSTANTS]
    return (instance.with_constants(known, instance.small_inputs(rng)) if known else instance).before


@cache
def _forgetting(rule: Rule, number: int) -> Rule:
    def kept(when: tuple[Expr, ...]) -> tuple[Expr, ...]:
        return tuple([condition for place, condition in enumerate(when) if place != number % len(when)])

    return variant(rule, "near miss", lambda pattern: replace(pattern, when=kept(pattern.when)))
