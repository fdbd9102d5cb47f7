"""The values of constants, dense and sparse, as text."""

from __future__ import annotations

from math import prod
from typing import Any

from numpy.typing import NDArray

from ..dtypes import token
from ..errors import InputError
from ..graph import Attrs, Literal, Node
from ..shapes import AnyShape, Shape, without_layout
from ..sparse import SparseIndexArray
from .numbers import print_elements, read_elements
from .scanner import Scanner, excerpt, integer, items, pattern
from .shapes import array_shape, read_shape

MAX_LITERAL_ELEMENTS = 1 << 27
"""A sparse literal counts its dense size."""

_PART = r"[\w.+\-]++(?:\(0x\w++\))?"
_ELEMENT = rf"{_PART}|\(\s*+{_PART}\s*+,\s*+{_PART}\s*+\)"
_ONE_ELEMENT = pattern(_ELEMENT)
_ONE_PART = pattern(_PART)
_BRACES = pattern(r"\{[^()]*\}(?=\s*+\))")
_SHAPE_PREFIX = pattern(r"[a-z]\w*+\[[^\[\]]*+\](?:\{[\d,]*+\}(?=\s*+\{))?")
_TUPLE_PREFIX = pattern(r"\([(\s]*+[a-z]\w*+\[[^\[\]]*+\](?:\{[\d,]*+\})?\s*+[,)]")
_SPARSE_ENTRY = pattern(rf"(?:\[([^\[\]]*+)\]|(-?\d++))\s*+:\s*+({_ELEMENT})")
_ONLY_PUNCTUATION = dict.fromkeys(b"0123456789.-+eE" + b"inf nan true false" + b"\t\r\n")
"""For `str.translate`: deletes what plain numbers are written with."""
_NO_SPACE = dict.fromkeys(b" \t\r\n")
_NO_PUNCTUATION = str.maketrans("{},", "   ")


def read_constant(scanner: Scanner, shape: AnyShape) -> Node:
    """A tuple literal is read as a tuple of constants."""
    repeated = _shape_prefix(scanner)
    if repeated is not None and without_layout(repeated) != without_layout(shape):
        raise InputError(f"the literal is of shape {repeated}, not {shape}")
    if isinstance(shape, Shape):
        return Node("constant", (), Attrs(value=Literal(_read_array(scanner, shape))), shape)
    scanner.expect("(")
    elements: list[Node] = []
    for element in shape.elements:
        if elements:
            scanner.expect(",")
        elements.append(read_constant(scanner, element))
    scanner.expect(")")
    return Node("tuple", tuple(elements), Attrs(), shape)


def _shape_prefix(scanner: Scanner) -> AnyShape | None:
    """In 2018 a literal began with its shape."""
    scanner.peek()
    if prefix := scanner.take(_SHAPE_PREFIX):
        return array_shape(prefix[0])
    return read_shape(scanner) if _TUPLE_PREFIX.match(scanner.text, scanner.position) else None


def require_literal_size(shape: Shape) -> None:
    """The other axes of an empty array count too, since NumPy cannot make one with axes of any length."""
    if prod(filter(None, shape.dims)) > MAX_LITERAL_ELEMENTS:
        raise InputError(f"a literal of shape {shape} is past the limit of {MAX_LITERAL_ELEMENTS:,} elements")


def _read_array(scanner: Scanner, shape: Shape) -> NDArray[Any]:
    if shape.dtype is token:
        raise InputError("a token cannot be a constant")
    require_literal_size(shape)
    if shape.layout and shape.layout.sparse_capacity is not None:
        return _read_sparse(scanner, shape, shape.layout.sparse_capacity)
    if not shape.dims:
        words = _parts([scanner.require(_ONE_ELEMENT, f"a value of type {shape.dtype}")[0]], shape)
    elif scanner.peek() == "{":
        words = _dense_words(scanner, shape)
    else:
        scanner.fail(f"the elements of {shape} in braces")
    return read_elements(words, shape.dtype).reshape(shape.dims)


def _parts(elements: list[str], shape: Shape) -> list[str]:
    for element in elements:
        if element.startswith("(") != shape.dtype.is_complex or "_" in element:
            raise InputError(f"{excerpt(element)} is not a value of type {shape.dtype}")
    return _ONE_PART.findall(" ".join(elements))


def _outline(dims: tuple[int, ...], element: str, comma: str, longest: int) -> str | None:
    """The punctuation of a literal with these sizes, unless it is longer than `longest`."""
    outline = element
    for size in reversed(dims[: dims.index(0) + 1] if 0 in dims else dims):
        if size * len(outline + comma) > longest:
            return None
        outline = "{" + ((outline + comma) * size).removesuffix(comma) + "}"
    return outline


def _fills_each_place(text: str) -> bool:
    """Whether no place for an element is empty. With the right count of words, each then holds exactly one."""
    return not any(gap in text for gap in ("{,", ",,", ",}", "{}"))


def _dense_words(scanner: Scanner, shape: Shape) -> list[str]:
    """Nesting and counts are checked by comparing whole strings, with no loop over the elements."""
    start, count = scanner.position, prod(shape.dims)
    if not shape.dtype.is_complex and (plain := scanner.take(_BRACES)):
        text = plain[0]
        words = text.translate(_NO_PUNCTUATION).split()
        is_regular = text.translate(_ONLY_PUNCTUATION) == _outline(shape.dims, "", ",", len(text))
        if is_regular and len(words) == count and _fills_each_place(text.translate(_NO_SPACE)):
            return words
        scanner.position = start
    # What is left: complex numbers, NaN payloads, commas that XLA lets one omit, and mistakes.
    text = scanner.group()
    elements = _ONE_ELEMENT.findall(text)
    if len(elements) != count:
        raise InputError(f"{shape} has {count} elements, but its literal has {len(elements)}")
    found = "".join(_ONE_ELEMENT.sub("x", text).replace(",", "").split())
    if found != _outline(shape.dims, "x", "", len(text)):
        raise InputError(f"the literal's braces and numbers do not form an array of shape {shape}")
    return _parts(elements, shape)


def _read_sparse(scanner: Scanner, shape: Shape, capacity: int) -> NDArray[Any]:
    indices = SparseIndexArray(capacity, shape.rank)
    elements: list[str] = []
    scanner.expect("{")
    while not scanner.accept("}"):
        if elements:
            scanner.expect(",")
        several, single, element = scanner.require(_SPARSE_ENTRY, "an entry such as [0, 1]: 5").groups()
        indices.append([integer(entry) for entry in items(single or several)])
        elements.append(element)
    values = indices.sort_with_values(read_elements(_parts(elements, shape), shape.dtype))
    return indices.to_dense(values, shape.dims)


def print_literal(array: NDArray[Any], shape: Shape) -> str:
    if shape.layout and shape.layout.sparse_capacity is not None:
        indices, values = SparseIndexArray.from_dense(array, shape.layout.sparse_capacity)
        entries = zip(indices, print_elements(values, shape.dtype), strict=True)
        return "{" + ", ".join(f"{list(index)}: {word}" for index, word in entries) + "}"
    rows = print_elements(array, shape.dtype)
    for axis in reversed(range(array.ndim)):
        size = array.shape[axis]
        rows = ["{" + ", ".join(rows[n * size : (n + 1) * size]) + "}" for n in range(prod(array.shape[:axis]))]
    return rows[0]
