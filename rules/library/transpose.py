"""Transposes."""

from .. import *

A, B, C = groups("A B C")


@rule
def transpose_identity(x: Tensor) -> Rewrite:
    return Rewrite(transpose(x, x.shape), x)


@rule
def transpose_of_transpose(x: Tensor, p: Permutation, q: Permutation) -> Rewrite:
    return Rewrite(transpose(transpose(x, p), q), transpose(x, p[q]))


@rule
def transpose_of_splat(v: Scalar, p: Permutation) -> Rewrite:
    return Rewrite(transpose(splat(v, A), p), splat(v, A[p]))


@rule
def transpose_of_broadcast(p: Permutation, x: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(transpose(broadcast(x, A, d), p), broadcast(x, A[p], inv(p)[d]))


@rule
def transpose_of_unit_axes_to_reshape(x: Tensor, p: Permutation) -> Rewrite:
    return Rewrite(transpose(x, p), reshape(x, x.shape[p]), when=[increasing(p, among=x.shape[p] != 1)])


@rule
def unary_of_transpose(g: Unary, x: Tensor, p: Permutation) -> Rewrite:
    return Rewrite(g(transpose(x, p)), transpose(g(x), p))


@rule
def binary_of_transposes(op: Binary, x: Tensor, y: Tensor, p: Permutation) -> Rewrite:
    return Rewrite(op(transpose(x, p), transpose(y, p)), transpose(op(x, y), p))


@rule
def binary_of_transpose_and_other(op: Binary, x: Tensor, y: Tensor, p: Permutation) -> Rewrite:
    return Rewrite(op(transpose(x, p), y), transpose(op(x, transpose(y, inv(p))), p))


@rule
def binary_of_other_and_transpose(op: Binary, x: Tensor, y: Tensor, p: Permutation) -> Rewrite:
    return Rewrite(op(y, transpose(x, p)), transpose(op(transpose(y, inv(p)), x), p))


@rule
def transpose_merge_adjacent_axes(x: Tensor = tensor(A, B, C)) -> Rewrite:
    merged = reshape(x, [count(A), count(B), count(C)])
    return Rewrite(transpose(x, [A, C, B]), reshape(transpose(merged, [0, 2, 1]), [A, C, B]))


@rule
def transpose_cancels_across_unit_reshape(x: Tensor = tensor(A, B)) -> Rewrite:
    return Rewrite(transpose(reshape(transpose(x, [B, A]), [B, 1, A]), [A, 1, B]), reshape(x, [A, 1, B]))


@rule
def transpose_of_concat(x: Tensor, y: Tensor, d: Axis, p: Permutation) -> Rewrite:
    return Rewrite(transpose(concat([x, y], d), p), concat([transpose(x, p), transpose(y, p)], inv(p)[d]))
