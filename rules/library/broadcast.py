"""Broadcasts. `d` sends the operand's axes to those of the result."""

from .. import *

A, B, C, U = groups("A B C U")
(V,) = groups("V", like=U)


@rule
def broadcast_identity(x: Tensor) -> Rewrite:
    return Rewrite(broadcast(x, x.shape), x)


@rule
def broadcast_of_broadcast(x: Tensor, d1: Axes = axes(of=A, into=B), d2: Axes = axes(of=B, into=C)) -> Rewrite:
    return Rewrite(broadcast(broadcast(x, B, d1), C, d2), broadcast(x, C, d2[d1]))


@rule
def binary_of_broadcasts(op: Binary, x: Tensor, y: Tensor, d: Axes = axes(of=A, into=B)) -> Rewrite:
    return Rewrite(op(broadcast(x, B, d), broadcast(y, B, d)), broadcast(op(x, y), B, d))


@rule
def binary_of_broadcast_and_splat(op: Binary, x: Tensor, v: Scalar, d: Axes = axes(of=A, into=B)) -> Rewrite:
    return Rewrite(op(broadcast(x, B, d), splat(v, B)), broadcast(op(x, splat(v, x.shape)), B, d))


@rule
def unary_of_broadcast(g: Unary, x: Tensor, d: Axes = axes(of=A, into=B)) -> Rewrite:
    return Rewrite(g(broadcast(x, B, d)), broadcast(g(x), B, d))


@rule
def broadcast_to_reshape(x: Tensor, d: Axes = axes(of=A, into=B)) -> Rewrite:
    return Rewrite(broadcast(x, B, d), reshape(x, B), when=[increasing(d), listed(B, d) | (B == 1)])


@rule
def broadcast_to_transpose(x: Tensor, d: Permutation) -> Rewrite:
    return Rewrite(broadcast(x, A, d), transpose(x, inv(d)))


@rule
def broadcast_sort_dimensions(x: Tensor, d: Axes = axes(of=A, into=B)) -> Rewrite:
    p = argsort(d)
    return Rewrite(broadcast(x, B, d), broadcast(transpose(x, p), B, d[p]))


@rule
def broadcast_of_unit_axis_reshape(x: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(broadcast(reshape(x, [A, U]), [A, U, B]), broadcast(x, [A, U, B]), when=[U == 1])


@rule
def broadcast_expanding_unit_axes(x: Tensor = tensor(A, U)) -> Rewrite:
    """HLO's broadcast cannot stretch an axis, so the left side stretches by repeating it."""
    return Rewrite(repeat(x, [1, V]), broadcast(reshape(x, A), [A, V]), when=[U == 1])
