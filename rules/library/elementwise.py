"""Elementwise arithmetic."""

from .. import *

A, B = groups("A B")


@rule(floats="real")
def add_zero(x: Tensor) -> Rewrite:
    return Rewrite(x + 0, x)


@rule
def commutative_constant_to_right(
    c: Constant, x: Tensor, op: Binary = one_of("add", "multiply", "minimum", "maximum", "and", "or", "xor")
) -> Rewrite:
    return Rewrite(op(c, x), op(x, c))


@rule(floats="real")
def add_merge_constants(x: Tensor, c1: Constant, c2: Constant) -> Rewrite:
    return Rewrite((x + c1) + c2, x + (c1 + c2))


@rule(floats="real")
def add_constant_to_constant_minus(x: Tensor, c1: Constant, c2: Constant) -> Rewrite:
    return Rewrite((c1 - x) + c2, (c1 + c2) - x)


@rule(types=INTEGERS)
def add_cancels_subtrahend(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x + (y - x), y)


@rule(floats="real")
def add_factor_common_multiplier(x: Tensor, y: Tensor, z: Tensor) -> Rewrite:
    return Rewrite(x * z + y * z, (x + y) * z)


@rule
def sub_zero(x: Tensor) -> Rewrite:
    return Rewrite(x - 0, x)


@rule(types=INTEGERS)
def sub_self(x: Tensor) -> Rewrite:
    return Rewrite(x - x, 0)


@rule
def sub_constant_to_add(x: Tensor, c: Constant) -> Rewrite:
    return Rewrite(x - c, x + (-c))


@rule(types=INTEGERS)
def sub_of_own_difference(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x - (x - y), y)


@rule(types=INTEGERS)
def sub_of_own_sum(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x - (x + y), -y)


@rule(types=INTEGERS)
def sub_cancels_addend(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite((x + y) - x, y)


@rule
def mul_one(x: Tensor) -> Rewrite:
    return Rewrite(x * 1, x)


@rule(types=BITS)
def mul_zero(x: Tensor) -> Rewrite:
    return Rewrite(x * 0, 0)


@rule(floats="real")
def mul_merge_constants(x: Tensor, c1: Constant, c2: Constant) -> Rewrite:
    return Rewrite((x * c1) * c2, x * (c1 * c2))


@rule(floats="real")
def mul_merge_constants_of_both_factors(x: Tensor, y: Tensor, c1: Constant, c2: Constant) -> Rewrite:
    return Rewrite((x * c1) * (y * c2), (x * y) * (c1 * c2))


@rule(floats="real")
def mul_move_constant_under_broadcast(x: Tensor, v: Scalar, y: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite((x * v) * broadcast(y, x.shape, d), x * broadcast(y * v, x.shape, d))


@rule
def mul_of_negations(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite((-x) * (-y), x * y)


@rule
def square_of_abs(x: Tensor) -> Rewrite:
    return Rewrite(abs(x) * abs(x), x * x)


@rule
def neg_of_neg(x: Tensor) -> Rewrite:
    return Rewrite(-(-x), x)  # noqa: B002


@rule
def abs_of_nonnegative(x: Tensor) -> Rewrite:
    return Rewrite(abs(x), x, when=[x >= 0, differs(x, -0.0) if x.dtype.is_float else True])


@rule
def div_one(x: Tensor) -> Rewrite:
    return Rewrite(x / 1, x)


@rule(types=FLOATS, floats="real")
def div_constant_to_mul(x: Tensor, c: Constant) -> Rewrite:
    return Rewrite(x / c, x * (1 / c), when=[c != 0])


@rule(types=FLOATS, floats="real")
def div_of_two_quotients(x: Tensor, y: Tensor, z: Tensor, w: Tensor) -> Rewrite:
    return Rewrite((x / y) / (z / w), (x * w) / (y * z), when=[y != 0, z != 0, w != 0])


@rule(types=FLOATS, floats="real")
def div_by_quotient(x: Tensor, y: Tensor, z: Tensor) -> Rewrite:
    return Rewrite(x / (y / z), (x * z) / y, when=[y != 0, z != 0])


@rule(types=FLOATS, floats="real")
def div_of_quotient(x: Tensor, y: Tensor, z: Tensor) -> Rewrite:
    return Rewrite((x / y) / z, x / (y * z), when=[y != 0, z != 0])


@rule(types=FLOATS, floats="real")
def div_by_broadcast(x: Tensor, y: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(x / broadcast(y, x.shape, d), x * broadcast(1 / y, x.shape, d), when=[y != 0])


@rule(types=UNSIGNED)
def div_unsigned_power_of_two(x: Tensor, k: Constant) -> Rewrite:
    return Rewrite(x / (1 << k), x >> k, when=[k < x.dtype.bits])


@rule(types=SIGNED)
def div_signed_power_of_two(x: Tensor, k: Constant) -> Rewrite:
    q = select(x < 0, -x, x) >> k
    return Rewrite(x / (1 << k), select(x < 0, -q, q), when=[k >= 0, k < x.dtype.bits - 1])


@rule(types=UNSIGNED)
def rem_unsigned_power_of_two(x: Tensor, k: Constant) -> Rewrite:
    return Rewrite(x % (1 << k), x & ((1 << k) - 1), when=[k < x.dtype.bits])


@rule(types=SIGNED)
def rem_signed_power_of_two(x: Tensor, k: Constant) -> Rewrite:
    r = select(x < 0, -x, x) & ((1 << k) - 1)
    return Rewrite(x % (1 << k), select(x < 0, -r, r), when=[k >= 0, k < x.dtype.bits - 1])


@rule
def rem_of_rem(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite((x % y) % y, x % y)


@rule(types=INTEGERS)
def rem_drop_added_divisor(x: Tensor, c: Constant) -> Rewrite:
    no_overflow = (x + c > x) == (c > 0)
    return Rewrite((x + c) % c, x % c, when=[c != 0, no_overflow, (x >= 0) == (x + c >= 0)])


@rule
def max_with_lowest(x: Tensor) -> Rewrite:
    return Rewrite(maximum(x, lowest(x)), x)


@rule
def min_with_highest(x: Tensor) -> Rewrite:
    return Rewrite(minimum(x, highest(x)), x)


@rule
def minmax_self(x: Tensor, op: Binary = one_of("minimum", "maximum")) -> Rewrite:
    return Rewrite(op(x, x), x)


@rule
def minmax_repeated_operand(x: Tensor, y: Tensor, op: Binary = one_of("minimum", "maximum")) -> Rewrite:
    return Rewrite(op(op(x, y), y), op(x, y))


@rule
def max_of_min_to_clamp(lo: Tensor, x: Tensor, hi: Tensor) -> Rewrite:
    return Rewrite(maximum(lo, minimum(x, hi)), clamp(lo, x, hi), when=[lo < hi])


@rule
def min_of_max_to_clamp(lo: Tensor, x: Tensor, hi: Tensor) -> Rewrite:
    return Rewrite(minimum(hi, maximum(x, lo)), clamp(lo, x, hi))


@rule
def clamp_of_same_clamp(lo: Tensor, x: Tensor, hi: Tensor) -> Rewrite:
    return Rewrite(clamp(lo, clamp(lo, x, hi), hi), clamp(lo, x, hi))


@rule
def max_of_clamp_with_its_lower_bound(lo: Tensor, x: Tensor, hi: Tensor) -> Rewrite:
    """`lo <= hi` is too weak: it admits +0 and -0."""
    return Rewrite(maximum(lo, clamp(lo, x, hi)), clamp(lo, x, hi), when=[same(minimum(lo, hi), lo)])


@rule(types=COMPLEX)
def complex_of_own_parts(z: Tensor) -> Rewrite:
    return Rewrite(to_complex(real(z), imag(z)), z)


@rule(types=FLOATS)
def part_of_complex(x: Tensor, y: Tensor) -> Rewrite:
    z = to_complex(x, y)
    return Rewrite((real(z), imag(z)), (x, y))
