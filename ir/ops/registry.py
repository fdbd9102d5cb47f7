"""The table of ops, and the building of checked nodes from it.

An op has a shape rule, `(require, *operand_shapes, **attrs) -> shape`, which states through
`require` when the op is valid. Most also have an index rule, `(read, node, index) -> value`, which
gives the element at an index that is in range. Both run on concrete and on symbolic sizes.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from ..errors import ShapeError
from ..graph import Attrs, Node
from ..shapes import AnyShape, Layout, Shape, without_layout
from ..symbolic.flat import Index
from ..symbolic.logic import every
from ..symbolic.term import Expr, Term

Require = Callable[[Expr, str], None]
Read = Callable[[Node, Index], Expr]
Condition = tuple[Expr, str]
"""What must hold, and the same in words."""
F = TypeVar("F", bound=Callable[..., Any])

SHAPE_RULES: dict[str, Callable[..., AnyShape]] = {}
INDEX_RULES: dict[str, Callable[..., Expr]] = {}
"""The rule of an op with several results takes the result's number as a fourth argument."""
DOMAIN_RULES: dict[str, Callable[[Read, Node], Expr]] = {}
"""For an op that is undefined on some run-time values, when it is defined."""
PROMISES = {
    "gather": ("indices_are_sorted",),
    "scatter": ("indices_are_sorted", "unique_indices"),
    "while": ("known_trip_count", "known_init_step"),
}
"""Attributes that change no value, but that a backend may rely on. A node has only those that it promises."""
_TAKES_TUPLES: set[str] = set()


def _registers(table: dict[str, Any], ops: Sequence[str]) -> Callable[[F], F]:
    def register(rule: F) -> F:
        table.update(dict.fromkeys(ops, rule))
        return rule

    return register


def shape_rule(*ops: str, takes_tuples: bool = False) -> Callable[[F], F]:
    if takes_tuples:
        _TAKES_TUPLES.update(ops)
    return _registers(SHAPE_RULES, ops)


def index_rule(*ops: str) -> Callable[[F], F]:
    return _registers(INDEX_RULES, ops)


def domain_rule(*ops: str) -> Callable[[F], F]:
    return _registers(DOMAIN_RULES, ops)


@lru_cache(maxsize=1 << 14)
def infer(op: str, shapes: tuple[AnyShape, ...], given: Attrs) -> tuple[AnyShape, Attrs, tuple[Condition, ...]]:
    """The result's shape, the attributes with their defaults, and what symbolic sizes must satisfy.

    The attribute `extra` holds (name, text) pairs that may change values but are not modelled.
    The attribute `effect` numbers the nodes with side effects within their computation.
    """
    rule = SHAPE_RULES[op]
    conditions: list[Condition] = []

    def require(condition: Expr, message: str) -> None:
        condition = every(condition)
        if isinstance(condition, Term):
            conditions.append((condition, f"{op}: {message}"))
        elif not condition:
            raise ShapeError(f"{op} of {', '.join(map(str, shapes)) or 'nothing'}: {message}")

    require(op in _TAKES_TUPLES or all(isinstance(shape, Shape) for shape in shapes), "operands must be arrays")
    attrs = Attrs({**(rule.__kwdefaults__ or {}), **given})
    unmodelled = ("extra", "effect", *PROMISES.get(op, ()))
    modelled = {name: value for name, value in attrs.items() if name not in unmodelled}
    try:
        shape = rule(require, *shapes, **modelled)
    except TypeError:
        try:
            inspect.signature(rule).bind(require, *shapes, **modelled)
        except TypeError as error:
            require(False, str(error).replace("positional arguments", "operands"))
        raise
    return shape, attrs, tuple(conditions)


def make(op: str, *operands: Node, layout: Layout | None = None, **attrs: Any) -> Node:
    """A node, with its shape inferred. Raises `ShapeError` if it cannot be valid."""
    shape, complete, _ = infer(op, tuple([operand.shape for operand in operands]), Attrs(attrs))
    if layout is not None and isinstance(shape, Shape):
        shape = shape.with_layout(layout)
    return Node(op, operands, complete, shape)


def declare(op: str, operands: tuple[Node, ...], attrs: Attrs, shape: AnyShape) -> Node:
    """A node whose shape and layouts are stated, as in text. An op with no shape rule is opaque."""
    if op in SHAPE_RULES:
        inferred, attrs, _ = infer(op, tuple([operand.shape for operand in operands]), attrs)
        if inferred != shape and without_layout(inferred) != without_layout(shape):
            raise ShapeError(f"{op} gives {inferred}, not {shape}")
    return Node(op, operands, attrs, shape)


def conditions_of(node: Node) -> tuple[Condition, ...]:
    """What the symbolic sizes and attributes of this one node must satisfy."""
    if node.op not in SHAPE_RULES:
        return ()
    return infer(node.op, tuple([operand.shape for operand in node.operands]), node.attrs)[2]
