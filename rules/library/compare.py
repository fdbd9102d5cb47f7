"""Comparisons."""

from .. import *

MIRRORED = {"LT": "GT", "LE": "GE", "GT": "LT", "GE": "LE", "EQ": "EQ", "NE": "NE"}


@rule(types=BITS)
def compare_self_false(x: Tensor, cmp: Binary = one_of("LT", "GT", "NE")) -> Rewrite:
    return Rewrite(cmp(x, x), False)


@rule(types=BITS)
def compare_self_true(x: Tensor, cmp: Binary = one_of("LE", "GE", "EQ")) -> Rewrite:
    return Rewrite(cmp(x, x), True)


@rule
def compare_constant_to_right(c: Constant, x: Tensor, direction: str = one_of(*MIRRORED)) -> Rewrite:
    return Rewrite(Elementwise(direction)(c, x), Elementwise(MIRRORED[direction])(x, c))


def _never_negative(x: Tensor, form: str) -> tuple[Tensor, Tensor | bool]:
    """A tensor that has no negative element, and when that is so."""
    if form == "square":
        return x * x, x.dtype.is_float
    return (exp(x), True) if form == "exp" else (x, x.dtype.is_unsigned or (x >= 0) | (x != x))


@rule
def nonnegative_below_zero(x: Tensor, form: str = one_of("plain", "square", "exp")) -> Rewrite:
    y, applies = _never_negative(x, form)
    return Rewrite(y < 0, False, when=[applies])


@rule
def nonnegative_at_least_zero(x: Tensor, form: str = one_of("plain", "square", "exp")) -> Rewrite:
    y, applies = _never_negative(x, form)
    return Rewrite(y >= 0, True, when=[not x.dtype.is_float or x == x, applies])


@rule
def max_greater_than_operand(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(maximum(x, y) > y, x > y)


@rule
def operand_greater_than_min(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x > minimum(x, y), x > y)


@rule(types=BITS)
def and_of_upper_bounds(x: Tensor, c1: Constant, c2: Constant) -> Rewrite:
    return Rewrite((x < c1) & (x < c2), x < minimum(c1, c2))


@rule(types=PRED)
def pred_not_equal_false(p: Tensor) -> Rewrite:
    return Rewrite(p != literal(False, like=p), p)


@rule(types=PRED)
def pred_equal_true(p: Tensor) -> Rewrite:
    return Rewrite(p == literal(True, like=p), p)


@rule
def mask_not_equal_zero(p: Mask, T: DType) -> Rewrite:
    return Rewrite(select(p, literal(1, T), 0) != 0, p)
