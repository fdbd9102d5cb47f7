"""Elementwise powers, roots, exponentials and logarithms."""

from .. import *

over_reals = rule(types=FLOATS, floats="real")


@over_reals
def mul_of_exps(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(exp(x) * exp(y), exp(x + y))


@over_reals
def square_of_sqrt(x: Tensor) -> Rewrite:
    return Rewrite(sqrt(x) * sqrt(x), x, when=[x >= 0])


@over_reals
def square_of_rsqrt(x: Tensor) -> Rewrite:
    return Rewrite(rsqrt(x) * rsqrt(x), 1 / x, when=[x > 0])


@over_reals
def div_of_exps(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(exp(x) / exp(y), exp(x - y))


@over_reals
def div_by_exp(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x / exp(y), x * exp(-y))


@over_reals
def div_by_pow(x: Tensor, y: Tensor, z: Tensor) -> Rewrite:
    return Rewrite(x / y**z, x * y**-z, when=[y > 0])


@over_reals
def div_by_sqrt(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x / sqrt(y), x * rsqrt(y), when=[y > 0])


@over_reals
def div_by_rsqrt(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(x / rsqrt(y), x * sqrt(y), when=[y > 0])


@rule
def pow_zero(x: Tensor) -> Rewrite:
    return Rewrite(x**0, 1)


@rule
def pow_one(x: Tensor) -> Rewrite:
    return Rewrite(x**1, x)


@rule(floats="real")
def pow_two(x: Tensor) -> Rewrite:
    return Rewrite(x**2, x * x)


@rule(floats="real")
def pow_three(x: Tensor) -> Rewrite:
    return Rewrite(x**3, x * (x * x))


@over_reals
def pow_minus_one(x: Tensor) -> Rewrite:
    return Rewrite(x**-1, 1 / x, when=[x != 0])


@over_reals
def pow_half(x: Tensor) -> Rewrite:
    return Rewrite(x**0.5, sqrt(x), when=[x >= 0])


@over_reals
def pow_of_exp(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(exp(x) ** y, exp(x * y))


@over_reals
def log_of_exp(x: Tensor) -> Rewrite:
    return Rewrite(log(exp(x)), x)


@over_reals
def log_of_pow(x: Tensor, y: Tensor) -> Rewrite:
    defined = (x > 0) | ((x == 0) & (y >= 0)) | ((x < 0) & (elementwise("floor", y) == y))
    return Rewrite(log(x**y), select(y == 0, 0, log(abs(x)) * y), when=[defined, x**y > 0])


@over_reals
def log_of_sqrt(x: Tensor) -> Rewrite:
    return Rewrite(log(sqrt(x)), log(x) * 0.5, when=[x > 0])


@over_reals
def sqrt_of_square(x: Tensor) -> Rewrite:
    return Rewrite(sqrt(x * x), abs(x))


@over_reals
def rsqrt_of_reciprocal(x: Tensor) -> Rewrite:
    return Rewrite(rsqrt(1 / x), sqrt(x), when=[x > 0])


@over_reals
def max_of_monotone_function(x: Tensor, y: Tensor, g: Unary = one_of("tanh", "erf", "logistic", "cbrt")) -> Rewrite:
    return Rewrite(maximum(g(x), g(y)), g(maximum(x, y)))
