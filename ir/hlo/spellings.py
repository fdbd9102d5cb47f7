"""Spellings that do not map one to one onto a node: those of 2018, and those that depend on the operands."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ..dtypes import DType, s32
from ..errors import InputError
from ..graph import Attrs, Computation, Node
from ..ops import constant, make
from ..ops.contractions import accumulator
from ..shapes import AnyShape, Shape
from .fields import braced
from .scanner import Attributes, integer, items

_OLD_COMPARISONS = {
    "equal-to": "EQ",
    "not-equal-to": "NE",
    "less-than": "LT",
    "less-than-or-equal-to": "LE",
    "greater-than": "GT",
    "greater-than-or-equal-to": "GE",
}
_OLD_OPS = {"cross-replica-sum": "all-reduce", "generate-token": "after-all"}
_OLD_GATHER = {
    "output_window_dims": "offset_dims",
    "elided_window_dims": "collapsed_slice_dims",
    "gather_dims_to_operand_dims": "start_index_map",
    "window_bounds": "slice_sizes",
}
RESPELLED = frozenset({*_OLD_COMPARISONS, *_OLD_OPS, "gather", "conditional"})


def respell(op: str, written: Attributes) -> tuple[str, Attributes]:
    """The op and its attributes under the names that the tables use."""
    if op in _OLD_COMPARISONS:
        op, written = "compare", (("direction", _OLD_COMPARISONS[op]), *written)
    elif op == "gather":
        written = tuple([(_OLD_GATHER.get(name, name), text) for name, text in written])
    elif op == "conditional" and {"true_computation", "false_computation"} <= (texts := dict(written)).keys():
        branches = f"{{{texts.pop('true_computation')},{texts.pop('false_computation')}}}"
        written = (("branch_computations", branches), *texts.items())
    if len(dict(written)) < len(written):
        raise InputError(f"an attribute of {op} is given twice, in two spellings")
    return _OLD_OPS.get(op, op), written


Operands = tuple[Node, ...]
Completion = Callable[[Operands, dict[str, Any], dict[str, str], AnyShape | None], Operands]
"""Given the operands, attributes, unclaimed attribute texts and stated shape, it edits the
attributes and the texts in place, and gives the node's operands."""


def _compare(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
    dtype = operands[0].array.dtype
    usual = "SIGNED" if dtype.is_signed else "UNSIGNED" if dtype.is_unsigned or dtype.is_pred else "FLOAT"
    attrs["total_order"] = dtype.is_float and texts.get("type") == "TOTALORDER"
    if attrs["total_order"] or texts.get("type") == usual:
        del texts["type"]
    return operands


def _dot(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
    """With no dimension numbers, a dot is an outer product today and was a matrix product in 2018."""
    numbered = any(attrs[f"{side}_{role}"] for side in ("lhs", "rhs") for role in ("batch", "contracting"))
    ranks = [operand.array.rank for operand in operands]
    if not numbered and isinstance(shape, Shape) and shape.rank == sum(ranks) - 2 and set(ranks) <= {1, 2}:
        attrs.update(lhs_contracting=(ranks[0] - 1,), rhs_contracting=(0,))
    return _wider_type(operands, attrs, texts, shape)


def _wider_type(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
    """A sum of products whose shape is left out has the type of its wider operand."""
    if shape is None:
        attrs["dtype"] = accumulator(*[operand.array.dtype for operand in operands])
    return operands


def _split_starts(tensors: int) -> Completion:
    """In 2018 the starts of a dynamic slice were one vector."""

    def split(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
        starts, rank = operands[-1], operands[0].array.rank
        if len(operands) != tensors + 1 or starts.array.dims != (rank,):
            return operands
        picks = [make("slice", starts, start=(n,), limit=(n + 1,), stride=(1,)) for n in range(rank)]
        return (*operands[:-1], *[make("reshape", pick, dims=()) for pick in picks])

    return split


def _map(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
    if texts.get("dimensions") in ("{}", _all_axes(operands[0])):
        del texts["dimensions"]
    return operands


def _all_axes(node: Node) -> str:
    return f"{{{','.join(map(str, range(node.array.rank)))}}}"


def _tile(operands: Operands, attrs: dict[str, Any], texts: dict[str, str], shape: AnyShape | None) -> Operands:
    """Each `?` among the offsets and strides takes the next operand, and each number becomes a constant."""
    x, *dynamic = operands
    entries: list[str] = []
    for name in ("offsets", "strides"):
        listed = items(braced(texts.pop(name))) if name in texts else None
        if listed is None or len(listed) != x.array.rank:
            raise InputError(f"tile needs {name} with an entry for each of its {x.array.rank} axes")
        entries += listed
    if entries.count("?") != len(dynamic):
        raise InputError(f"tile has {entries.count('?')} entries marked ?, but {len(dynamic)} operands for them")
    dtype = dynamic[0].array.dtype if dynamic else s32
    return (x, *[dynamic.pop(0) if entry == "?" else _index_constant(integer(entry), dtype) for entry in entries])


def _index_constant(value: int, dtype: DType) -> Node:
    if not (dtype.is_integer and dtype.least <= value <= dtype.greatest):
        raise InputError(f"{value} cannot be an index of type {dtype}")
    return constant(value, dtype)


COMPLETIONS: dict[str, Completion] = {
    "compare": _compare,
    "convolution": _wider_type,
    "dot": _dot,
    "dynamic-slice": _split_starts(1),
    "dynamic-update-slice": _split_starts(2),
    "map": _map,
    "tile": _tile,
}


def complete(op: str, operands: Operands, given: Attrs, shape: AnyShape | None) -> tuple[Operands, Attrs]:
    if not operands or not all(isinstance(operand.shape, Shape) for operand in operands):
        raise InputError(f"{op} needs operands, and they must be arrays")
    attrs = Attrs(given)
    texts = dict(attrs.pop("extra", ()))
    operands = COMPLETIONS[op](operands, attrs, texts, shape)
    if texts:
        attrs["extra"] = tuple(texts.items())
    return operands, attrs


def written_operands(node: Node) -> Operands:
    """The operands that stand between the parentheses."""
    if node.op != "tile":
        return node.operands
    x, *scalars = node.operands
    return (x, *[scalar for scalar, entry in zip(scalars, _tile_entries(node), strict=True) if entry == "?"])


def _tile_entries(node: Node) -> list[str]:
    scalars = node.operands[1:]
    static = [scalar.op == "constant" and scalar.array.layout is None for scalar in scalars]
    if scalars and all(static) and scalars[0].array.dtype is not s32:
        static[0] = False  # only an operand can carry the index type
    return [str(int(s.attrs["value"].array)) if known else "?" for s, known in zip(scalars, static, strict=True)]


def spell(node: Node, attributes: dict[str, Any]) -> dict[str, Any]:
    """The attributes to print: the inverse of `respell` and `complete`."""
    if node.op == "compare" and node.attrs["total_order"]:
        return {**attributes, "type": "TOTALORDER"}
    if node.op == "map":
        return {"dimensions": _all_axes(node), **attributes}
    if node.op == "tile":
        entries, rank = _tile_entries(node), node.array.rank
        return {
            "offsets": f"{{{','.join(entries[:rank])}}}",
            "strides": f"{{{','.join(entries[rank:])}}}",
            **attributes,
        }
    if node.op == "conditional" and node.operands[0].array.dtype.is_pred:
        branches: tuple[Computation, ...] = attributes.pop("branch_computations")
        return {"true_computation": branches[0], "false_computation": branches[1], **attributes}
    return attributes
