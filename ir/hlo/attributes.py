"""How each op's attributes are spelled. Reading and printing both work from these tables.

Every attribute in the text ends up in one of three places: a modelled attribute of the node, the
node's `extra` (or, for an opaque op, any attribute of it), or the instruction's notes. Only notes
are left out of a node's identity, and only what `is_neutral` admits becomes one.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from inspect import signature
from typing import Any, TypeVar

from ..errors import InputError
from ..graph import Attrs, Computation, Node
from ..ops.elementwise import DIRECTIONS
from ..ops.families import SUMS_OF_PRODUCTS
from ..ops.registry import SHAPE_RULES
from ..shapes import AnyShape, Shape
from . import fields
from .fields import Callee, Field, axis, flag, number, numbers, promise, word
from .scanner import Attributes, squeeze

T = TypeVar("T")

_SPELLINGS: dict[str, dict[str, Field | Callee]] = {
    "broadcast": {"dimensions": numbers("dimensions", "{}")},
    "call": {"to_apply": Callee("body")},
    "compare": {"direction": word("direction", *DIRECTIONS)},
    "concatenate": {"dimensions": axis("dimension")},
    "conditional": {"branch_computations": Callee("branches", is_list=True)},
    "convolution": {
        "window": fields.REVERSIBLE_WINDOW,
        "dim_labels": fields.LABELS,
        "feature_group_count": number("feature_groups", "1"),
        "batch_group_count": number("batch_groups", "1"),
    },
    "dot": {
        "lhs_batch_dims": numbers("lhs_batch", "{}"),
        "lhs_contracting_dims": numbers("lhs_contracting", "{}"),
        "rhs_batch_dims": numbers("rhs_batch", "{}"),
        "rhs_contracting_dims": numbers("rhs_contracting", "{}"),
    },
    "dynamic-slice": {"dynamic_slice_sizes": numbers("sizes")},
    "fusion": {"kind": word("kind", "kLoop", "kInput", "kOutput", "kCustom"), "calls": Callee("body")},
    "gather": {
        "offset_dims": numbers("window_dims"),
        "collapsed_slice_dims": numbers("collapsed_dims"),
        "start_index_map": numbers("index_map"),
        "operand_batching_dims": numbers("operand_batch_dims", "{}"),
        "start_indices_batching_dims": numbers("index_batch_dims", "{}"),
        "index_vector_dim": number("index_vector_dim"),
        "slice_sizes": numbers("sizes"),
        "indices_are_sorted": promise("indices_are_sorted"),
    },
    "get-tuple-element": {"index": number("index")},
    "iota": {"iota_dimension": number("dimension")},
    "map": {"to_apply": Callee("body")},
    "pad": {"padding": fields.PADDING},
    "reduce": {"dimensions": numbers("dimensions"), "to_apply": Callee("reducer")},
    "reduce-precision": {"exponent_bits": number("exponent_bits"), "mantissa_bits": number("mantissa_bits")},
    "reduce-window": {"window": fields.WINDOW, "to_apply": Callee("reducer")},
    "reverse": {"dimensions": numbers("dimensions")},
    "scatter": {
        "update_window_dims": numbers("window_dims"),
        "inserted_window_dims": numbers("collapsed_dims"),
        "scatter_dims_to_operand_dims": numbers("index_map"),
        "input_batching_dims": numbers("operand_batch_dims", "{}"),
        "scatter_indices_batching_dims": numbers("index_batch_dims", "{}"),
        "index_vector_dim": number("index_vector_dim"),
        "indices_are_sorted": promise("indices_are_sorted"),
        "unique_indices": promise("unique_indices"),
        "to_apply": Callee("reducer"),
    },
    "select-and-scatter": {"window": fields.WINDOW, "select": Callee("select"), "scatter": Callee("reducer")},
    "slice": {"slice": fields.RANGES},
    "sort": {"dimensions": axis("dimension"), "is_stable": flag("stable", "false"), "to_apply": Callee("comparator")},
    "tile": {"sizes": numbers("sizes")},
    "topk": {"k": number("k"), "largest": flag("largest", "true")},
    "transpose": {"dimensions": numbers("dimensions")},
    "while": {"condition": Callee("condition"), "body": Callee("body")},
}
"""For each op that has attributes, their names in text and the forms of their values."""


def _of_form(form: type[T]) -> dict[str, dict[str, T]]:
    rows = {op: {name: one for name, one in row.items() if isinstance(one, form)} for op, row in _SPELLINGS.items()}
    return {op: row for op, row in rows.items() if row}


FIELDS = _of_form(Field)
CALLEES = _of_form(Callee)
NAMES_COMPUTATIONS = frozenset(
    {"called_computations", "true_computation", "false_computation"}.union(*CALLEES.values())
)

NEUTRAL_EVERYWHERE = {
    "metadata": "says where the instruction came from",
    "origin": "says which value of the unoptimised program this is",
    "statistics": "holds measurements for display",
    "control-predecessors": "constrains the schedule; the order of side effects is compared apart",
}
NEUTRAL_WHEN_MODELLED = {
    "sharding": "says which devices hold the value",
    "parameter_replication": "says whether all replicas are given the same value",
    "frontend_attributes": "holds hints on placement and scheduling",
    "backend_config": "tunes the code that is generated for the op",
    "output_to_operand_aliasing": "lets the result reuse an operand's buffer",
    "inferred_dimension": "matters only to a reshape of dynamic sizes",
    "is_composite": "marks a call whose body is its meaning",
}
"""An opaque op may give any of these a meaning, as a custom call does to its `backend_config`."""
ROUNDING_ONLY = frozenset({"operand_precision", "algorithm", "result_accuracy"})
"""Kept in `extra`. They choose how floats are rounded, and mean nothing over the reals."""
_SAYS_NOTHING = {
    ("operand_precision", "{default,default}"),
    ("algorithm", "unset"),
    ("result_accuracy", "{mode=default}"),
    ("custom_call_has_side_effect", "false"),
}
"""Defaults that mean the same written out as left out."""
# These read JSON, which may stand in a string.
_KNOWN_OF_LOOP = re.compile(r'known_(trip_count|init_step|induction_variable)[\\"\s]*:\s*\{([^{}]*)')
_NAMED_NUMBER = re.compile(r'\b([a-z_]+)[\\"\s]*:[\\"\s]*(-?\d{1,19})')


def promised_in_notes(op: str, notes: Attributes) -> dict[str, Any]:
    """A loop's promises are part of its `backend_config`, which leaves out any number that is 0."""
    if op != "while":
        return {}
    known = dict(_KNOWN_OF_LOOP.findall(dict(notes).get("backend_config", "")))

    def number(group: str, name: str) -> int:
        return int(dict(_NAMED_NUMBER.findall(known[group])).get(name, 0))

    promised: dict[str, Any] = {}
    if "trip_count" in known:
        promised["known_trip_count"] = number("trip_count", "n")
    if "init_step" in known and "induction_variable" in known:
        place = number("induction_variable", "tuple_index")
        promised["known_init_step"] = (place, number("init_step", "init"), number("init_step", "step"))
    return promised


def _loop_config(attrs: Attrs) -> dict[str, dict[str, str]]:
    config: dict[str, dict[str, str]] = {}
    if "known_trip_count" in attrs:
        config["known_trip_count"] = {"n": str(int(attrs["known_trip_count"]))}
    if "known_init_step" in attrs:
        place, init, step = map(str, attrs["known_init_step"])
        config |= {"known_init_step": {"init": init, "step": step}, "known_induction_variable": {"tuple_index": place}}
    return config


def is_neutral(op: str, name: str) -> bool:
    return name in NEUTRAL_EVERYWHERE or (name in NEUTRAL_WHEN_MODELLED and op in SHAPE_RULES)


@cache
def _taken_from_result(op: str) -> list[str]:
    """The attributes of a shape rule that text gives through the result's shape."""
    return [name for name in ("dtype", "dims") if name in signature(SHAPE_RULES[op]).parameters]


@lru_cache(maxsize=1 << 12)
def read_attributes(op: str, written: Attributes, shape: AnyShape | None) -> Attrs:
    """A node's attributes, from those in the text that are not neutral and name no computation."""
    texts = {name: squeeze(text) for name, text in written}
    texts = {name: text for name, text in texts.items() if (name, text.lower()) not in _SAYS_NOTHING}
    if op not in SHAPE_RULES:
        if reserved := texts.keys() & {"effect", "extra"}:
            raise InputError(f"{op} has no attribute {min(reserved)}")
        return Attrs(texts)
    attrs: dict[str, Any] = {}
    for name in _taken_from_result(op):
        if shape is None and op in SUMS_OF_PRODUCTS:
            continue  # the operands settle it
        if not isinstance(shape, Shape):
            raise InputError(f"{op} needs an array shape for its result")
        attrs[name] = getattr(shape, name)
    for name, field in FIELDS.get(op, {}).items():
        text = texts.pop(name, field.default)
        if text is None:
            raise InputError(f"{op} needs the attribute {name}")
        try:
            attrs.update(field.read(text))
        except InputError as error:
            raise InputError(f"in {name}: {error.message}") from None
    if texts:
        attrs["extra"] = tuple(sorted(texts.items()))
    return Attrs(attrs)


def write_attributes(node: Node) -> Iterator[tuple[str, str | Computation | tuple[Computation, ...]]]:
    op, attrs = node.op, node.attrs
    if op not in SHAPE_RULES:
        yield from [(name, value) for name, value in attrs.items() if name not in ("effect", "extra")]
    for name, field in FIELDS.get(op, {}).items():
        text = field.write(attrs)
        # XLA's parser insists on these two even when they hold the default.
        if text != field.default or name in ("dimensions", "largest"):
            yield name, text
    for name, callee in CALLEES.get(op, {}).items():
        yield name, attrs[callee.attr]
    if op == "while" and (config := _loop_config(attrs)):
        yield "backend_config", json.dumps(config, separators=(",", ":"))
    yield from attrs.get("extra", ())
