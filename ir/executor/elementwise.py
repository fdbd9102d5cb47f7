"""Elementwise ops. Their operands broadcast, so a scalar computation can run on whole arrays."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..dtypes import DType
from ..errors import UnsupportedError
from ..graph import Node
from .numbers import (
    bitcast_convert,
    complex_of,
    convert,
    reduce_precision,
    total_order_key,
    type_of,
    widened,
    working_type,
)
from .table import Array, kernel

Function = Callable[..., Array]
_PIECE = 1 << 15
"""How many elements to widen at a time, so that the copies stay in the cache."""


def _divide(x: Array, y: Array, bits: int) -> Array:
    """Truncates. x / 0 has every bit set, and the least integer over -1 wraps to itself."""
    return np.where(y == 0, ~x.dtype.type(0), (x - np.fmod(x, y)) // y)


def _power(x: Array, y: Array, bits: int) -> Array:
    """A negative exponent gives the reciprocal, truncated; and 0 for a base of 0."""
    result = np.power(x, np.where(y < 0, y & 1, y))
    return np.where((y < 0) & (x != 1) & (x != -1), 0, result)


def _unsigned(x: Array, bits: int) -> Array:
    return x.astype(f"u{x.itemsize}") & ((1 << bits) - 1)


def _shift_right_arithmetic(x: Array, y: Array, bits: int) -> Array:
    spare = 8 * x.itemsize - bits
    signed = x.astype(f"i{x.itemsize}") << spare >> spare
    return signed >> np.minimum(_unsigned(y, bits), bits - 1).astype(signed.dtype)


def _count_leading_zeros(x: Array, bits: int) -> Array:
    smeared = _unsigned(x, bits)
    for step in range(bits.bit_length() - 1):
        smeared = smeared | smeared >> (1 << step)
    return bits - np.bitwise_count(smeared)


# NumPy, like XLA, gives 0 for an unsigned shift by the width or more.
_ON_INTEGERS_OF_WIDTH: dict[str, Function] = {
    "divide": _divide,
    "remainder": lambda x, y, bits: np.where(y == 0, x, np.fmod(x, y)),
    "power": _power,
    "shift-left": lambda x, y, bits: _unsigned(x, bits) << _unsigned(y, bits),
    "shift-right-logical": lambda x, y, bits: _unsigned(x, bits) >> _unsigned(y, bits),
    "shift-right-arithmetic": _shift_right_arithmetic,
    "popcnt": lambda x, bits: np.bitwise_count(_unsigned(x, bits)),
    "count-leading-zeros": _count_leading_zeros,
}


def _extreme(choose: np.ufunc, merge_signs: np.ufunc) -> Function:
    """NaN wins, and -0 is below +0. Equal floats differ at most in the sign of a zero."""

    def extreme(x: Array, y: Array) -> Array:
        result, tied = choose(x, y), x == y
        if not tied.any():
            return result
        patterns = f"u{x.itemsize}"
        return np.where(tied, merge_signs(x.view(patterns), y.view(patterns)).view(x.dtype), result)

    return extreme


def _round_half_away(x: Array) -> Array:
    whole = np.trunc(x)
    return np.where(np.abs(x - whole) >= 0.5, whole + np.sign(x), whole)


def _float_power(x: Array, y: Array) -> Array:
    """A square, a reciprocal and a square root are rounded correctly, which NumPy's routine does not promise."""
    if np.iscomplexobj(x):
        return np.power(x, y)
    return np.select([y == 2, y == -1, (y == 0.5) & (x > 0)], [x * x, 1 / x, np.sqrt(x)], np.power(x, y))


_ON_FLOATS: dict[str, Function] = {
    "minimum": _extreme(np.minimum, np.bitwise_or),
    "maximum": _extreme(np.maximum, np.bitwise_and),
    "sign": lambda x: np.where(x == 0, x, np.sign(x)),
    "remainder": np.fmod,
    "floor": np.floor,
    "ceil": np.ceil,
    "round-nearest-afz": _round_half_away,
    "round-nearest-even": np.rint,
    "is-finite": np.isfinite,
    "sqrt": np.sqrt,
    "complex": complex_of,
}


def _complex_at_least(x: NDArray[np.complexfloating], y: NDArray[np.complexfloating]) -> Array:
    return (x.real > y.real) | ((x.real == y.real) & (x.imag >= y.imag))


def _complex_sign(x: NDArray[np.complexfloating]) -> Array:
    size = np.abs(x)
    return np.where(size == 0, x, complex_of(x.real / size, x.imag / size))


_ON_COMPLEX: dict[str, Function] = {
    # NumPy's own product fuses its multiplications on some strides and not on others.
    "multiply": lambda x, y: complex_of(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real),
    "minimum": lambda x, y: np.where(_complex_at_least(y, x), x, y),
    "maximum": lambda x, y: np.where(_complex_at_least(x, y), x, y),
    "abs": lambda x: np.hypot(x.real, x.imag),
    "sign": _complex_sign,
    "cbrt": lambda x: np.power(x, 1 / 3),
    "atan2": lambda y, x: -1j * np.log((x + 1j * y) / np.sqrt(x * x + y * y)),
}
_ON_ANY: dict[str, Function] = {
    "add": np.add,
    "subtract": np.subtract,
    "multiply": np.multiply,
    "divide": np.divide,
    "minimum": np.minimum,
    "maximum": np.maximum,
    "negate": np.negative,
    "abs": np.abs,
    "sign": np.sign,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "not": np.invert,
    "real": np.real,
    "imag": np.imag,
}
_APPROXIMATED: dict[str, Function] = {
    "exponential": np.exp,
    "exponential-minus-one": np.expm1,
    "log": np.log,
    "log-plus-one": np.log1p,
    "logistic": lambda x: 1 / (1 + np.exp(-x)),
    "sqrt": np.sqrt,
    "rsqrt": lambda x: 1 / np.sqrt(x),
    "cbrt": np.cbrt,
    "erf": lambda x: np.fromiter(map(math.erf, x.data), np.float64, x.size),
    "power": _float_power,
    "atan2": np.arctan2,
    "sine": np.sin,
    "cosine": np.cos,
    "tan": np.tan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "asin": np.arcsin,
    "acos": np.arccos,
    "asinh": np.arcsinh,
    "acosh": np.arccosh,
    "atanh": np.arctanh,
}
_ARITHMETIC = frozenset({*_ON_INTEGERS_OF_WIDTH, *_ON_FLOATS, *_ON_ANY, *_APPROXIMATED})


def _in_double_precision(function: Function, dtype: DType) -> Function:
    """On flat pieces, since NumPy picks a routine by the strides, and its routines round differently."""
    double = np.complex128 if dtype.is_complex else np.float64

    def approximate(*arrays: Array) -> Array:
        spread = list(np.broadcast_arrays(*arrays) if len(arrays) > 1 else arrays)
        flat = [x.reshape(-1) for x in spread]
        result = np.empty(flat[0].size, dtype.numpy)
        for start in range(0, result.size, _PIECE):
            piece = slice(start, start + _PIECE)
            exact = function(*[x[piece].astype(double) for x in flat])
            # A narrow float is rounded from f32, as in XLA, which has no narrower routines.
            result[piece] = convert(exact.astype(working_type(dtype)), dtype)
        return result.reshape(spread[0].shape)

    return approximate


@cache
def arithmetic(op: str, dtype: DType) -> Function:
    """An op with no attributes, as a function on arrays of this type."""
    if dtype.is_integer and op in _ON_INTEGERS_OF_WIDTH:
        exact = _ON_INTEGERS_OF_WIDTH[op]
        return lambda *arrays: np.asarray(exact(*map(widened, arrays), dtype.bits)).astype(dtype.numpy, copy=False)
    own = _ON_FLOATS if dtype.is_float else _ON_COMPLEX if dtype.is_complex else {}
    function = own.get(op) or _ON_ANY.get(op)
    if function is None:
        return _in_double_precision(_APPROXIMATED[op], dtype)
    # Three of these must keep the bits of a NaN, and the other gives pred.
    if working_type(dtype) == dtype.numpy or (dtype.is_float and op in ("negate", "abs", "real", "is-finite")):
        return function
    return lambda *arrays: np.asarray(function(*map(widened, arrays))).astype(dtype.numpy)


_DIRECTIONS: dict[str, Function] = {
    "EQ": np.equal,
    "NE": np.not_equal,
    "LT": np.less,
    "LE": np.less_equal,
    "GT": np.greater,
    "GE": np.greater_equal,
}


def _compare(dtype: DType, attrs: Mapping[str, Any], x: Array, y: Array) -> Array:
    key = total_order_key if attrs.get("total_order") else widened
    return _DIRECTIONS[attrs["direction"]](key(x), key(y))


def _clamp(dtype: DType, attrs: Mapping[str, Any], low: Array, x: Array, high: Array) -> Array:
    return arithmetic("minimum", dtype)(arithmetic("maximum", dtype)(x, low), high)


_WITH_ATTRIBUTES: dict[str, Function] = {
    "compare": _compare,
    "clamp": _clamp,
    "select": lambda dtype, attrs, choice, x, y: np.where(choice, x, y),
    "convert": lambda dtype, attrs, x: convert(x, dtype),
    "bitcast-convert": lambda dtype, attrs, x: bitcast_convert(x, dtype),
    "reduce-precision": lambda dtype, attrs, x: reduce_precision(x, attrs["exponent_bits"], attrs["mantissa_bits"]),
}
"""Each takes the result's type, the attributes, and the operands."""
ELEMENTWISE = frozenset({*_ARITHMETIC, *_WITH_ATTRIBUTES})


@kernel(*_ARITHMETIC)
def run_arithmetic(node: Node, *arrays: Array) -> Array:
    return arithmetic(node.op, node.operands[0].array.dtype)(*arrays)


@kernel(*_WITH_ATTRIBUTES)
def run_with_attributes(node: Node, *arrays: Array) -> Array:
    return _WITH_ATTRIBUTES[node.op](node.array.dtype, node.attrs, *arrays)


def apply_elementwise(op: str, dtype: DType, arrays: Sequence[Any], attrs: Mapping[str, Any] | None = None) -> Array:
    """One elementwise op on arrays or NumPy scalars. `dtype` is the result's type."""
    if op not in ELEMENTWISE:
        raise UnsupportedError(f"the op {op}")
    operands = [np.asarray(array) for array in arrays]
    with np.errstate(all="ignore"):
        if op in _WITH_ATTRIBUTES:
            return np.asarray(_WITH_ATTRIBUTES[op](dtype, attrs or {}, *operands))
        return np.asarray(arithmetic(op, type_of(operands[0].dtype))(*operands))
