"""Types and dense constants, from their text."""

from __future__ import annotations

import math
import re
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dtypes import DTYPES, DType, c64, c128, pred, s64, token
from ..errors import InputError, UnsupportedError
from ..shapes import AnyShape, Shape, TupleShape, require_representable
from .syntax import split

_PREFIXES = {"s": ("i", "si"), "u": ("ui",)}
_ELEMENT_TYPES = {
    **{name: dtype for name, dtype in DTYPES.items() if dtype.is_float},
    **{f"{p}{d.bits}": d for name, d in DTYPES.items() if d.is_integer for p in _PREFIXES[name[0]]},
    **{"i1": pred, "index": s64, "complex<f32>": c64, "complex<f64>": c128},
}
_TENSOR = re.compile(r"tensor<((?:(?:\d+|\?)x)*)(.*?)(?:, #stablehlo\.bounds<(.*)>)?>")


@lru_cache(maxsize=4096)
def parse_type(text: str) -> AnyShape:
    """The shape that a type declares, with None for each size that is written `?`."""
    if text == "!stablehlo.token":
        return Shape(token)
    if text.startswith("tuple<"):
        return TupleShape(tuple(map(parse_type, split(text[len("tuple<") : -1]))))
    tensor = _TENSOR.fullmatch(text)
    dtype = _ELEMENT_TYPES.get(tensor[2].lower()) if tensor else None
    if tensor is None or dtype is None:
        raise UnsupportedError(f"the type {text}")
    dims = _sizes(tensor[1].split("x")[:-1])
    require_representable(dims, text)
    return Shape(dtype, dims)


def bounds_of(text: str) -> tuple[int | None, ...]:
    """The greatest size of each axis, for a tensor type that states them."""
    tensor = _TENSOR.fullmatch(text)
    return _sizes(split(tensor[3])) if tensor and tensor[3] else ()


def _sizes(texts: list[str]) -> tuple[int | None, ...]:
    return tuple([None if text == "?" else int(text) for text in texts])


def parse_dense(text: str) -> tuple[Shape, NDArray[Any]]:
    """The shape of `dense<...> : type`, and its elements in a row. A splat has one, however large it is."""
    contents, _, type_ = text.removeprefix("dense<").rpartition("> : ")
    shape = parse_type(type_) if text.startswith("dense<") else None
    if not isinstance(shape, Shape):
        raise UnsupportedError(f"a constant written as {text.partition('<')[0]}")
    if contents.startswith('"0x'):
        return shape, from_hex(contents[3:-1], shape)
    part = shape.dtype.part
    numbers = np.array([_number(word, part) for word in re.findall(r"[^][(), ]+", contents)], part.numpy)
    return shape, numbers.view(shape.dtype.numpy)


def _number(word: str, dtype: DType) -> Any:
    if word.startswith("0x"):  # the bits of a float that has no short decimal form
        return np.array(int(word, 16), f"u{dtype.numpy.itemsize}").view(dtype.numpy)[()]
    if dtype.is_pred:
        return word == "true"
    return dtype.numpy.type(float(word) if dtype.is_float else int(word))


def from_hex(digits: str, shape: Shape) -> NDArray[Any]:
    """Elements in a row, from their bytes. An element narrower than a byte has a byte to itself."""
    data = bytes.fromhex(digits)
    if len(data) != math.prod(shape.dims) * shape.dtype.numpy.itemsize:
        raise InputError(f"{len(data)} bytes do not make a constant of {shape}")
    if shape.dtype.bits < 8:
        data = (np.frombuffer(data, np.uint8) & (1 << shape.dtype.bits) - 1).tobytes()
    return np.frombuffer(data, shape.dtype.numpy)
