"""Changes of element type."""

from ...ir.dtypes import float_format, holds_all
from .. import *

(A,) = groups("A")
X, Y = groups("X Y", like=A)


@rule(types=EVERY_TYPE)
def convert_same_type(x: Tensor) -> Rewrite:
    return Rewrite(convert(x, x), x)


@rule
def convert_round_trip(x: Tensor, T: DType, U: DType) -> Rewrite:
    return Rewrite(convert(convert(x, U), T), x, when=[holds_all(U, T)])


@rule(types=INTEGERS)
def convert_narrow_ring_op(
    x: Tensor, y: Tensor, T: DType, U: DType, op: Binary = one_of("add", "subtract", "multiply")
) -> Rewrite:
    return Rewrite(convert(op(convert(x, U), convert(y, U)), T), op(x, y), when=[U.bits > T.bits, U.kinds == T.kinds])


@rule(types=UNSIGNED)
def convert_narrow_unsigned_division(
    x: Tensor, y: Tensor, T: DType, U: DType, op: Binary = one_of("divide", "remainder")
) -> Rewrite:
    return Rewrite(convert(op(convert(x, U), convert(y, U)), T), op(x, y), when=[U.bits > T.bits, y != 0])


@rule
def convert_after_concat(x: Tensor, y: Tensor, d: Axis, U: DType) -> Rewrite:
    return Rewrite(concat([convert(x, U), convert(y, U)], d), convert(concat([x, y], d), U))


@rule
def convert_after_pad(x: Tensor, lo: Ints, hi: Ints, gap: Ints, v: Scalar = tensor(dtype="U")) -> Rewrite:
    return Rewrite(
        pad(convert(x, v), v, lo, hi, gap),
        convert(pad(x, convert(v, x), lo, hi, gap), v),
        when=[same(convert(convert(v, x), v), v)],
    )


@rule(types=EVERY_TYPE)
def bitcast_convert_same_type(x: Tensor) -> Rewrite:
    return Rewrite(bitcast_convert(x, x), x)


def _joinable(T: DType, *others: DType) -> tuple[int, ...]:
    """The last axis that a tensor of `T` needs if it is to be joined into the widest of `others`."""
    widest = max(other.bits for other in others)
    return (widest // T.bits,) if widest > T.bits else ()


@rule(types=NUMBERS)
def bitcast_convert_chain(
    T: DType, U: DType, V: DType, x: Tensor = tensor(A, lambda T, U, V: _joinable(T, U, V))
) -> Rewrite:
    two_alike = len({T.bits, U.bits, V.bits}) < 3
    return Rewrite(bitcast_convert(bitcast_convert(x, U), V), bitcast_convert(x, V), when=[two_alike])


@rule(types=NUMBERS)
def bitcast_convert_round_trip_over_concat(
    T: DType,
    U: DType,
    d: Axis,
    x: Tensor = tensor(X, lambda T, U: _joinable(T, U)),
    y: Tensor = tensor(Y, lambda T, U: _joinable(T, U)),
) -> Rewrite:
    return Rewrite(bitcast_convert(concat([bitcast_convert(x, U), bitcast_convert(y, U)], d), T), concat([x, y], d))


@rule(types=FLOATS)
def reduce_precision_full_width(x: Tensor) -> Rewrite:
    exponent, mantissa = float_format(x.dtype)
    return Rewrite(elementwise("reduce-precision", x, exponent_bits=exponent, mantissa_bits=mantissa), x)
