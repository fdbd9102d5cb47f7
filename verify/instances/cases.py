"""Real element types and real ops for a rule's symbols."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from ...ir.dtypes import DType, f32, s32
from ...ir.errors import ShapeError
from ...ir.graph import Node, topological
from ...ir.symbolic.values import Function
from ...rules.language.functions import Elementwise
from ...rules.language.rule import Rule
from ...rules.language.symbols import Case
from ...rules.language.types import STANDARD
from ...rules.pattern import Pattern

Choices = Mapping[str, Sequence[Any]]
"""For each type, function and `one_of` of a rule, what it may be."""
PLAIN_TYPES = (s32, f32)
_ROUNDED = ("add", "multiply")
_ATTEMPTS = 300


def is_function(value: Any) -> bool:
    """Whether this stands for any function."""
    return isinstance(value, Elementwise) and isinstance(value.op, Function)


@lru_cache(maxsize=64)
def choices_of(rule: Rule) -> Choices:
    symbols = {symbol.name: symbol for symbol in rule.symbols}
    choices: dict[str, dict[Any, Any]] = {}
    for case in rule.cases():
        for name, value in case.items():
            options = symbols[name].examples() if is_function(value) else _members(value)
            # Python holds 0.0 equal to -0.0, and 1 to True.
            choices.setdefault(name, {}).update({(option, repr(option)): option for option in options})
    return {name: list(options.values()) for name, options in choices.items()}


def _members(value: Any) -> Sequence[Any]:
    return value.choices if isinstance(value, DType) else [value]


def choices_within(rule: Rule, case: Case) -> Choices:
    """The choices that one case of a proof covers."""
    return {name: choices_of(rule)[name] if is_function(value) else _members(value) for name, value in case.items()}


def draw_pattern(rule: Rule, choices: Choices, rng: Random, plain: bool = False) -> Pattern | None:
    """A concrete case whose left side can occur. `plain` tries the first of each choice first."""
    case = {name: options[0] if plain else _drawn(options, rng) for name, options in choices.items()}
    retries = Random(rng.getrandbits(32))
    for _ in range(_ATTEMPTS):
        if pattern := concrete_pattern(rule, case):
            return pattern
        case = {name: _drawn(options, retries) for name, options in choices.items()}
    return None


def _drawn(options: Sequence[Any], rng: Random) -> Any:
    if isinstance(options[0], DType):
        options = [option for option in options for _ in range(_weight(option))]
    return rng.choice(options)


def _weight(dtype: DType) -> int:
    """The many narrow types together come up about as often as the two plainest."""
    if dtype in PLAIN_TYPES:
        return 12
    return 5 if dtype in STANDARD else 1


def concrete_pattern(rule: Rule, case: Case) -> Pattern | None:
    """None if the left side cannot occur, or if an op is not the kind of function that it stands in for."""
    pattern = rule.pattern(case)
    if isinstance(pattern.lhs, ShapeError) or any(condition is False for condition in pattern.when):
        return None
    functions = {name: value for name, value in next(rule.cases()).items() if is_function(value)}
    if functions and isinstance(pattern.rhs, ShapeError):
        # An op that does not take the type is no fault of the rule's.
        return pattern if isinstance(rule.pattern({**case, **functions}).rhs, ShapeError) else None
    lawful = all(_obeys(case[name], function.op, pattern, rule) for name, function in functions.items())
    return pattern if lawful else None


def _obeys(op: Elementwise, laws: Function, pattern: Pattern, rule: Rule) -> bool:
    if not laws.has_identity:
        return True
    types = {node.array.dtype for node in _operations(pattern) if node.op == op.op}
    if not types.issubset(STANDARD):
        return False
    rounds = op.op in _ROUNDED and rule.floats == "ieee" and any(dtype.is_float for dtype in types)
    return not (laws.associative and rounds)


def _operations(pattern: Pattern) -> list[Node]:
    """The nodes of both sides, and the results of their reducers."""
    nodes = topological([side for side in (pattern.lhs, pattern.rhs) if isinstance(side, Node)])
    return nodes + [node.attrs["reducer"].root for node in nodes if "reducer" in node.attrs]
