"""Iotas."""

from .. import *

A, B, C, D = groups("A B C D")
a, b, n = sizes("a b n")


@rule
def iota_unit_axis(T: DType, d: Axis) -> Rewrite:
    return Rewrite(iota(A, d, T), 0, when=[A[d] <= 1])


@rule
def broadcast_of_iota(T: DType, d: Axis, m: Axes = axes(of=A, into=B)) -> Rewrite:
    return Rewrite(broadcast(iota(A, d, T), B, m), iota(B, m[d], T))


@rule(types=INTEGERS)
def rem_of_small_iota(T: DType, d: Axis, c: Int) -> Rewrite:
    return Rewrite(iota(A, d, T) % c, iota(A, d, T), when=[A[d] <= c, fits(c, T)])


@rule(types=INTEGERS)
def rem_of_iota_plus_divisor(T: DType, d: Axis, c: Int) -> Rewrite:
    return Rewrite((iota(A, d, T) + c) % c, iota(A, d, T) % c, when=[c > 0, fits(A[d] + c, T), fits(c, T)])


@rule
def reshape_of_iota_other_axes(T: DType) -> Rewrite:
    return Rewrite(
        reshape(iota([A, n, B], n, T), [C, n, D]),
        iota([C, n, D], n, T),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule(types=INTEGERS)
def reshape_of_iota_split_axis(T: DType) -> Rewrite:
    split = [A, a, b, B]
    return Rewrite(reshape(iota([A, a * b, B], 1, T), split), iota(split, a, T) * b + iota(split, b, T))
