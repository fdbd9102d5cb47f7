"""Concatenation along any axis `d`."""

from .. import *

(A,) = groups("A")
(B,) = groups("B", like=A)
(m,) = sizes("m")


@rule
def concat_single_operand(x: Tensor, d: Axis) -> Rewrite:
    return Rewrite(concat([x], d), x)


@rule
def concat_drop_empty_operand(x: Tensor, z: Tensor, y: Tensor, d: Axis) -> Rewrite:
    return Rewrite(concat([x, z, y], d), concat([x, y], d), when=[z.shape[d] == 0])


@rule
def concat_flatten(x: Tensor, y: Tensor, z: Tensor, d: Axis) -> Rewrite:
    return Rewrite(concat([x, concat([y, z], d)], d), concat([x, y, z], d))


@rule
def concat_reassociate(x: Tensor, y: Tensor, z: Tensor, d: Axis) -> Rewrite:
    return Rewrite(concat([x, concat([y, z], d)], d), concat([concat([x, y], d), z], d))


@rule
def concat_of_adjacent_slices(x: Tensor, s1: Ints, l1: Ints, s2: Ints, l2: Ints, t: Ints, d: Axis) -> Rewrite:
    return Rewrite(
        concat([slice(x, s1, l1, t), slice(x, s2, l2, t)], d),
        slice(x, s1, l2, t),
        when=[t[d] == 1, s2 == s1.set(d, l1[d]), listed(A, d) | (l1 == l2)],
    )


@rule
def concat_leading_splat_to_pad(x: Tensor, v: Scalar, d: Axis) -> Rewrite:
    return Rewrite(concat([splat(v, A), x], d), pad(x, v, A[d], 0, on=d))


@rule
def concat_trailing_splat_to_pad(x: Tensor, v: Scalar, d: Axis) -> Rewrite:
    return Rewrite(concat([x, splat(v, A)], d), pad(x, v, 0, A[d], on=d))


@rule
def concat_repeated_unit_to_broadcast(x: Tensor = tensor(A, 1)) -> Rewrite:
    """`repeat` is the concatenation of any number `m` of copies."""
    return Rewrite(repeat(x, [1, m]), broadcast(reshape(x, A), [A, m]))


@rule
def concat_of_equal_splats(v: Scalar, d: Axis) -> Rewrite:
    return Rewrite(concat([splat(v, A), splat(v, B)], d), splat(v, A.set(d, A[d] + B[d])))


@rule
def concat_to_inserts(x: Tensor, y: Tensor, z: Tensor, d: Axis) -> Rewrite:
    joined = concat([x, y], d)
    return Rewrite(joined, insert(insert(z, x, 0), y, filled(A, 0).set(d, x.shape[d])), when=[z.shape == joined.shape])
