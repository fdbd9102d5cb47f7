"""Random element terms, over the variables `x_TYPE` and `y_TYPE`."""

import math

from rewright.ir.dtypes import DTYPES, bf16, c64, f16, f32, f64, pred, s8, s16, s32, u8, u16, u32
from rewright.ir.ops.elementwise import BINARY, DIRECTIONS, UNARY
from rewright.ir.symbolic.term import var
from rewright.ir.symbolic.values import convert, number

from .scalars import compare, op, select

TYPES = (pred, s8, u8, s16, u16, s32, u32, f16, bf16, f32, f64, c64, DTYPES["f8e4m3fn"])
CONSTANTS = (0, 1, -1, 2, 3, 4, 127, -128, 255)
FLOAT_CONSTANTS = (*CONSTANTS, -0.0, 0.5, 0.1, math.inf, -math.inf, math.nan)
COMMON = ("add", "subtract", "multiply", "divide", "negate", "abs", "minimum", "maximum", "and", "or", "not")


def random_term(rng, dtype, depth, names=COMMON * 3 + (*UNARY, *BINARY), types=TYPES, constants=FLOAT_CONSTANTS):
    def below(of=dtype):
        return random_term(rng, of, depth - 1, names, types, constants)

    roll = rng.random()
    if depth == 0 or roll < 0.1:
        constant = rng.choice(constants if dtype.is_float else CONSTANTS)
        return number(constant, dtype) if rng.random() < 0.3 else var(f"{rng.choice('xy')}_{dtype}", dtype)
    if roll < 0.35:
        return convert(below(rng.choice(types)), dtype)
    if roll < 0.42 and pred in types:
        return select(below(pred), below(), below())
    if dtype.is_pred and roll < 0.8:
        compared = rng.choice([other for other in types if not other.is_complex])
        return compare(rng.choice(DIRECTIONS), below(compared), below(compared))
    excluded = ("complex", "is-finite", *(("abs", "real", "imag", "minimum", "maximum") if dtype.is_complex else ()))
    name = rng.choice([name for name in names if dtype.kinds <= (UNARY | BINARY)[name] and name not in excluded])
    first = below()
    return op(name, first) if name in UNARY else op(name, first, first if rng.random() < 0.15 else below())
