"""Padding: `lo` before, `hi` after and `gap` between the elements. `lo` and `hi` may be negative."""

from .. import *

A, B, C = groups("A B C")


def crops_safely(lo1: Ints, hi1: Ints, lo2: Ints, hi2: Ints) -> Condition:
    """A second padding does not grow back what a negative first one cut off."""
    return ((lo1 >= 0) | (lo2 <= 0)) & ((hi1 >= 0) | (hi2 <= 0))


@rule
def pad_nothing(x: Tensor, v: Scalar) -> Rewrite:
    return Rewrite(pad(x, v, 0, 0), x)


@rule
def pad_drop_interior_on_unit_axis(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints, d: Axis) -> Rewrite:
    return Rewrite(pad(x, v, lo, hi, gap), pad(x, v, lo, hi, gap.set(d, 0)), when=[x.shape[d] == 1])


@rule
def pad_of_empty(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints) -> Rewrite:
    return Rewrite(pad(x, v, lo, hi, gap), splat(v, lo + span(x.shape, gap + 1) + hi), when=[some(x.shape == 0)])


@rule
def pad_negative_to_slice(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints) -> Rewrite:
    y = pad(x, v, maximum(lo, 0), maximum(hi, 0), gap)
    return Rewrite(pad(x, v, lo, hi, gap), slice(y, maximum(-lo, 0), y.shape + minimum(hi, 0)))


@rule
def pad_of_broadcast(
    v: Scalar, x: Tensor = tensor(A), lo: Ints = over(A, B), hi: Ints = over(A, B), gap: Ints = over(A, B)
) -> Rewrite:
    y = pad(broadcast(x, [A, B]), v, lo, hi, gap)
    return Rewrite(pad(broadcast(x, [A, B, C]), v, lo, hi, gap, on=[A, B]), broadcast(y, [y.shape, C]))


@rule
def pad_of_pad(x: Tensor, v: Scalar, lo1: Ints, hi1: Ints, lo2: Ints, hi2: Ints) -> Rewrite:
    return Rewrite(
        pad(pad(x, v, lo1, hi1), v, lo2, hi2),
        pad(x, v, lo1 + lo2, hi1 + hi2),
        when=[(lo1 >= 0) | (lo2 <= 0), (hi1 >= 0) | (hi2 <= 0)],
    )


@rule
def pad_of_splat_with_same_value(v: Scalar, lo: Ints, hi: Ints) -> Rewrite:
    return Rewrite(pad(splat(v, A), v, lo, hi), splat(v, lo + A + hi))


@rule
def pad_to_insert(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints) -> Rewrite:
    padded = pad(x, v, lo, hi, gap)
    return Rewrite(padded, insert(splat(v, padded.shape), x, lo, gap + 1), when=[lo >= 0, hi >= 0])


@rule
def pad_slice_chains_on_disjoint_axes(
    v: Scalar, x: Tensor = tensor(A, B), s: Ints = over(A, B), l: Ints = over(A, B), h: Ints = over(A, B)
) -> Rewrite:
    def cut_and_pad(y: Tensor, axes: int) -> Tensor:
        return pad(slice(y, s[axes], l[axes], on=axes), v, 0, h[axes], on=axes)

    return Rewrite(cut_and_pad(cut_and_pad(x, 0), 1), pad(slice(x, s, l), v, 0, h), when=[h >= 0])


@rule
def unary_of_pad(op: Unary, x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints) -> Rewrite:
    return Rewrite(op(pad(x, v, lo, hi, gap)), pad(op(x), op(v), lo, hi, gap))
