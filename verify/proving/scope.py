"""What a proof covers, in words."""

from __future__ import annotations

from collections.abc import Sequence

from ...ir.dtypes import DType
from ...ir.shapes import leaves
from ...rules.language import types
from ...rules.language.rule import Rule
from ...rules.language.symbols import ELEMENT_TYPE, INDEX_TYPE
from ...rules.pattern import Pattern
from ..instances.frames import symbols_of
from ..settings import Floats

_SETS = {
    "every type": types.EVERY_TYPE,
    "integers": types.INTEGERS,
    "signed integers": types.SIGNED,
    "unsigned integers": types.UNSIGNED,
    "floats": types.FLOATS,
}


def scope_of(rule: Rule, proved: Sequence[Pattern], floats: Floats, ranks: str = "every rank") -> str:
    """Such as `every rank and size; integers, floats; ieee`."""
    parts = [f"{ranks}, every size" if symbols_of(proved[0]).groups else "every size"]
    used = {shape.dtype for pattern in proved for node in symbols_of(pattern).nodes for shape in leaves(node.shape)}
    for name, value in proved[0].case.items():
        if not isinstance(value, DType):
            parts += _partly_covered(rule, proved, name)
            continue
        cases = [pattern.case[name] for pattern in proved]
        text = _types_text([member for dtype in cases for member in dtype.choices])
        if name == INDEX_TYPE:
            parts.append(f"indices: {text}")
        elif name != ELEMENT_TYPE:
            parts.append(f"{name}: {text}")
        elif used.issuperset(cases):
            parts.append(text)
    return "; ".join([*parts, floats])


def _partly_covered(rule: Rule, proved: Sequence[Pattern], name: str) -> list[str]:
    """The choices of a `one_of` that are proved, when for others the left side cannot occur."""
    covered = dict.fromkeys(repr(pattern.case[name]) for pattern in proved)
    is_whole = all(repr(case[name]) in covered for case in rule.cases())
    return [] if is_whole else [f"{name}: only {', '.join(covered)}"]


def _types_text(covered: Sequence[DType]) -> str:
    names: list[str] = []
    left = dict.fromkeys(covered)
    for name, members in _SETS.items():
        if all(member in left for member in members):
            names.append(name)
            left = {dtype: None for dtype in left if dtype not in members}
    return ", ".join([*names, *map(str, left)])
