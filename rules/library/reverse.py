"""Reversals."""

from .. import *

A, U = groups("A U")


@rule
def reverse_unit_axes(x: Tensor, D: Axes) -> Rewrite:
    return Rewrite(reverse(x, D), x, when=[x.shape[D] == 1])


@rule
def reverse_twice(x: Tensor, D: Axes) -> Rewrite:
    return Rewrite(reverse(reverse(x, D), D), x)


@rule
def reverse_of_reverse(x: Tensor, D1: Axes, D2: Axes) -> Rewrite:
    in_one = (listed(A, D1) & ~listed(A, D2)) | (listed(A, D2) & ~listed(A, D1))
    return Rewrite(reverse(reverse(x, D1), D2), reverse(x, axes_where(in_one)))


@rule
def reverse_of_splat(v: Scalar, D: Axes) -> Rewrite:
    return Rewrite(reverse(splat(v, A), D), splat(v, A))


@rule
def reverse_of_binary_with_splat(op: Binary, x: Tensor, v: Scalar, D: Axes) -> Rewrite:
    return Rewrite(reverse(op(x, v), D), op(reverse(x, D), v))


@rule
def reverse_of_unit_axis_reshape(D: Axes, E: Axes = axes(into=U), x: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(reverse(reshape(x, [A, U]), [D, E]), reshape(reverse(x, D), [A, U]), when=[U == 1])


@rule
def reverse_of_transpose(x: Tensor, p: Permutation, D: Axes) -> Rewrite:
    return Rewrite(reverse(transpose(x, p), D), transpose(reverse(x, p[D]), p))


@rule
def reverse_of_edge_pad(x: Tensor, v: Scalar, lo: Ints, hi: Ints, D: Axes) -> Rewrite:
    swapped = listed(A, D)
    padded = pad(reverse(x, D), v, where(swapped, hi, lo), where(swapped, lo, hi))
    return Rewrite(reverse(pad(x, v, lo, hi), D), padded)


@rule
def reverse_of_concat(x: Tensor, y: Tensor, d: Axis) -> Rewrite:
    return Rewrite(reverse(concat([x, y], d), d), concat([reverse(y, d), reverse(x, d)], d))
