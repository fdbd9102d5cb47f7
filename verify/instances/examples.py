"""Instances of a rule as pairs of HLO files, for other tools to check."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ...ir.dtypes import DType, bf16, c128, f16, f64
from ...ir.graph import Node, all_nodes
from ...ir.hlo import print_hlo
from ...ir.ops.elementwise import LIBRARY_FUNCTIONS
from ...ir.ops.families import FOLDS, SUMS_OF_PRODUCTS
from ...ir.shapes import leaves
from ...rules.language.rule import Rule
from ...rules.language.tensors import Constant
from ...rules.language.types import BITS, COMPLEX, STANDARD
from ..refuter.excuses.open_results import depends_on_order
from ..refuter.saving import for_xla
from ..running.files import write_folder
from .cases import Choices, choices_of, is_function
from .drawing import Style, draw_instance
from .instance import Instance

_DRAWS_PER_EXAMPLE = 12
_SPARE_DRAWS = 40


class Example(NamedTuple):
    """Two modules as text. No condition is left on their inputs."""

    before: str
    after: str


def write_examples(rule: Rule, count: int, folder: Path | str, seed: int = 0) -> list[Path]:
    """Write `folder/RULE/K/{before,after}.hlo` for K from 0. Fewer than `count` if the rule has no more."""
    written: list[Path] = []
    for number, example in enumerate(draw_examples(rule, count, seed)):
        target = Path(folder, rule.name, str(number))
        write_folder(target, {"before.hlo": example.before, "after.hlo": example.after})
        written.append(target)
    return written


def draw_examples(rule: Rule, count: int, seed: int = 0) -> list[Example]:
    """Different instances. Those that any backend runs alike come first, and empty or idle ones last."""
    found: dict[Example, tuple[bool, ...]] = {}
    for instance in islice(_closed_instances(rule, Random(seed)), _DRAWS_PER_EXAMPLE * count + _SPARE_DRAWS):
        if sum(not any(drawbacks) for drawbacks in found.values()) >= count:
            break
        if instance is not None and instance.after is not None:
            example = Example(for_xla(print_hlo(instance.before)), for_xla(print_hlo(instance.after)))
            found[example] = _drawbacks(rule, instance)
    return sorted(found, key=found.__getitem__)[:count]


def _closed_instances(rule: Rule, rng: Random) -> Iterator[Instance | None]:
    """Ends when the rule seems to have no instance."""
    for choices in (_portable_choices(rule), choices_of(rule)):
        while instance := draw_instance(rule, rng, Style(), choices):
            yield _closed(instance, rng)


def _closed(instance: Instance, rng: Random) -> Instance | None:
    """With a constant for each input that a condition reads, and for each that the rule declares constant."""
    names = {node.attrs["name"] for node in instance.conditions.parameters}
    names.update(name for name, value in instance.pattern.arguments.items() if isinstance(value, Constant))
    if not names:
        return instance
    inputs = instance.repaired(instance.small_inputs(rng), rng, finite=True) or instance.admitted_inputs()
    return None if inputs is None else instance.with_constants(names, inputs)


def _portable_choices(rule: Rule) -> Choices:
    functions = [name for name, value in next(rule.cases()).items() if is_function(value)]

    def is_portable(name: str, option: Any) -> bool:
        if isinstance(option, DType) and rule.floats == "real":
            return option in (*BITS, f64, c128)  # rounding then stays far below any tolerance
        if isinstance(option, DType):
            return option in STANDARD or (option in COMPLEX and rule.declared_types is not None)
        return name not in functions or option.op not in (*LIBRARY_FUNCTIONS, "complex")

    return {name: [x for x in row if is_portable(name, x)] or row for name, row in choices_of(rule).items()}


def _drawbacks(rule: Rule, instance: Instance) -> tuple[bool, ...]:
    """What speaks against an example, the gravest first."""
    assert instance.after is not None
    roots = (instance.before.entry.root, instance.after.entry.root)
    nodes = all_nodes(roots)
    is_dull = roots[0] is roots[1] or (instance.is_empty and not rule.empty)
    has_empty = any(0 in shape.dims for node in nodes for shape in leaves(node.shape))
    return (
        any(map(_troubles_xla, nodes)),
        any(map(depends_on_order, nodes)),
        _rounds_coarsely(rule, nodes),
        is_dull,
        has_empty,
    )


def _troubles_xla(node: Node) -> bool:
    """Whether XLA's CPU backend, as jaxlib drives it, refuses the op, crashes on it or gets it wrong."""
    match node.op:
        case "dynamic-slice":
            return not node.array.dims
        case "dynamic-update-slice":
            return not node.array.dims or node.operands[2].array.dtype.bits <= 8
        case "bitcast-convert":  # bf16 is moved as f32, which changes a NaN's bits
            return bf16 in (node.array.dtype, node.operands[0].array.dtype)
        case "dot" if 0 in node.operands[0].array.dims:  # an empty matrix-vector product divides by zero
            return any(_free_size(node, side) == 1 for side in range(2))
    return False


def _free_size(dot: Node, side: int) -> int:
    paired = [axis for kind in ("batch", "contracting") for axis in dot.attrs[f"{('lhs', 'rhs')[side]}_{kind}"]]
    return math.prod(size for axis, size in enumerate(dot.operands[side].array.dims) if axis not in paired)


def _rounds_coarsely(rule: Rule, nodes: Sequence[Node]) -> bool:
    """Whether the sides may round differently, in a type so narrow that it shows."""
    reducers = [node.attrs["reducer"].root for node in nodes if node.op in FOLDS]
    sums = [node for node in nodes if node.op in SUMS_OF_PRODUCTS]
    sums += [node for node in all_nodes(reducers) if node.op in ("add", "multiply")]
    rounded = {node.shape[0] for node in (nodes if rule.floats == "real" else sums)}
    return not rounded.isdisjoint((f16, bf16))
