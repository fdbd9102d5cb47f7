"""Bit operations."""

from .. import *


def _ones(x: Tensor) -> Tensor:
    return splat(x.dtype.wrap(-1), x.shape, like=x)


@rule(types=BITS)
def and_all_ones(x: Tensor) -> Rewrite:
    return Rewrite(x & _ones(x), x)


@rule(types=BITS)
def and_zero(x: Tensor) -> Rewrite:
    return Rewrite(x & 0, 0)


@rule(types=BITS)
def or_all_ones(x: Tensor) -> Rewrite:
    return Rewrite(x | _ones(x), _ones(x))


@rule(types=BITS)
def or_zero(x: Tensor) -> Rewrite:
    return Rewrite(x | 0, x)


@rule(types=BITS)
def not_of_not(x: Tensor) -> Rewrite:
    return Rewrite(~~x, x)


@rule(types=BITS)
def xor_self(x: Tensor) -> Rewrite:
    return Rewrite(x ^ x, 0)


@rule(types=BITS)
def xor_zero(x: Tensor) -> Rewrite:
    return Rewrite(x ^ 0, x)
