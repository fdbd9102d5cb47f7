"""Shapes and layouts as text."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ..dtypes import DTYPES, token
from ..errors import InputError, UnsupportedError
from ..shapes import AnyShape, Layout, Shape, TupleShape, require_representable
from ..symbolic.show import show
from .scanner import Scanner, integer, items, pattern, require_shallow, squeeze

MAX_INFERRED_ELEMENTS = 10_000
_UNMODELLED_TYPES = ("s1", "u1", "opaque")
ARRAY_SHAPE = (
    r"[a-z]\w*+\s*+\[[^\[\]]*+\]"
    # A brace that opens a body or a literal is told from a layout by what it holds, or by the space before it.
    r"(?:\{[\d,\s]*+(?::[^{}]*+(?:\{[^{}]*+\}[^{}]*+)*+)?\}|\s++\{[\d,\s]*+(?::[^{}]*+)?\}(?=\s*+[\w%]))?"
    r"(?:\s*+(?:sparse|padded)\{[^{}]*+\})*+"
)
_ARRAY_SHAPE = pattern(ARRAY_SHAPE)
_PARTS = pattern(r"(\w+) ?\[(.*?)\] ?(?:\{([^:}]*)(?::(.*?))?\})? ?(?:sparse\{([^{}]*)\})? ?(?:padded\{([^{}]*)\})?")
_DETAILS = pattern(r"(?:[A-Z#*]*+\((?:[^()]++|\([^()]*+\))*+\))*+")


def read_shape(scanner: Scanner, depth: int = 0) -> AnyShape:
    if not scanner.accept("("):
        return array_shape(scanner.require(_ARRAY_SHAPE, "a shape such as f32[2,3]")[0])
    require_shallow(depth + 1, "tuples")
    elements: list[AnyShape] = []
    while not scanner.accept(")"):
        if elements:
            scanner.expect(",")
        elements.append(read_shape(scanner, depth + 1))
    return TupleShape(tuple(elements))


def require_small(shape: AnyShape) -> None:
    """An inferred shape can nest or double with every line, so it is held to limits that text sets for a stated one."""
    level, depth, count = [shape], 0, 0
    while level := [element for outer in level if isinstance(outer, TupleShape) for element in outer.elements]:
        depth, count = depth + 1, count + len(level)
        require_shallow(depth, "tuples")
        if count > MAX_INFERRED_ELEMENTS:
            raise InputError(f"a tuple whose shape is left out is limited to {MAX_INFERRED_ELEMENTS:,} elements")


@lru_cache(maxsize=1 << 12)
def array_shape(text: str) -> Shape:
    parts = _PARTS.fullmatch(squeeze(text))
    if parts is None:
        raise InputError(f"cannot read the shape {text}")
    name, sizes, order, details, capacity, padded = parts.groups()
    if name in _UNMODELLED_TYPES:
        raise UnsupportedError(f"the element type {name}")
    if name not in DTYPES:
        raise InputError(f"{name} is not a known element type")
    if "<=" in sizes or "?" in sizes:
        raise UnsupportedError(f"the dynamic size in {text}, which only StableHLO text may have")
    dims = tuple(map(integer, items(sizes)))
    if any(size < 0 for size in dims):
        raise InputError(f"{text} has a negative size")
    require_representable(dims, text)
    if DTYPES[name] is token and dims:
        raise InputError("a token has no axes")
    layout = Layout(
        tuple(range(len(dims))) if order is None else tuple(map(integer, reversed(items(order)))),
        details or "",
        None if capacity is None else integer(capacity),
        tuple(map(integer, items(padded or ""))),
    )
    _check_layout(text, dims, layout)
    return Shape(DTYPES[name], dims).with_layout(layout)


def _check_layout(text: str, dims: tuple[int, ...], layout: Layout) -> None:
    padded = layout.padded_dims or dims
    if sorted(layout.major_to_minor) != list(range(len(dims))):
        raise InputError(f"the layout of {text} must name each axis once")
    if not _DETAILS.fullmatch(layout.details):
        raise InputError(f"cannot read what follows the colon in the layout of {text}")
    if (layout.sparse_capacity or 0) < 0:
        raise InputError(f"the sparse capacity of {text} is negative")
    if len(padded) != len(dims) or any(room < size for room, size in zip(padded, dims, strict=True)):
        raise InputError(f"the layout of {text} must pad each axis to at least its size")


def print_numbers(numbers: Any) -> str:
    return ",".join(map(print_number, numbers))


def print_number(number: Any) -> str:
    return str(number) if isinstance(number, int) else show(number)


def print_shape(shape: AnyShape) -> str:
    """The shape with its layout."""
    if isinstance(shape, TupleShape):
        return f"({', '.join(map(print_shape, shape.elements))})"
    order, details, capacity, padded = shape.layout or Layout(shape.major_to_minor)
    text = f"{shape.dtype}[{print_numbers(shape.dims)}]"
    implied = capacity is not None and order == tuple(range(shape.rank))
    if details or (order and not implied):
        text += f"{{{print_numbers(reversed(order))}{':' * bool(details)}{details}}}"
    if capacity is not None:
        text += f"sparse{{{capacity}}}"
    if padded:
        text += f"padded{{{print_numbers(padded)}}}"
    return text
