"""Reshapes."""

from itertools import permutations

from .. import *

A, B, C, D, E, P = groups("A B C D E P")
a, b, c, d, w = sizes("a b c d w")


@rule
def reshape_identity(x: Tensor) -> Rewrite:
    return Rewrite(reshape(x, x.shape), x)


@rule
def reshape_of_reshape(x: Tensor) -> Rewrite:
    return Rewrite(reshape(reshape(x, B), C), reshape(x, C))


@rule(empty=True)
def reshape_of_empty(x: Tensor) -> Rewrite:
    return Rewrite(reshape(x, B), 0, when=[some(B == 0)])


@rule
def reshape_of_splat(v: Scalar) -> Rewrite:
    return Rewrite(reshape(splat(v, A), B), splat(v, B))


@rule
def reshape_of_broadcast_new_axes(x: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(
        reshape(broadcast(x, [B, A, C]), [D, A, E]),
        broadcast(x, [D, A, E]),
        when=[count(B) == count(D), count(C) == count(E)],
    )


@rule
def reshape_of_broadcast_operand_axes(x: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(
        reshape(broadcast(x, [B, A, C]), [B, D, C]), broadcast(reshape(x, D), [B, D, C]), when=[count(A) == count(D)]
    )


@rule
def unary_of_reshape(g: Unary, x: Tensor) -> Rewrite:
    return Rewrite(g(reshape(x, B)), reshape(g(x), B))


@rule
def binary_of_reshapes(op: Binary, x: Tensor = tensor(A), y: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(op(reshape(x, B), reshape(y, B)), reshape(op(x, y), B))


@rule
def binary_of_reshape_and_other(op: Binary, x: Tensor, y: Tensor = tensor(B)) -> Rewrite:
    return Rewrite(op(reshape(x, B), y), reshape(op(x, reshape(y, x.shape)), B))


@rule
def reshape_hoist_over_transpose(
    x: Tensor = tensor(D), order: tuple[int, ...] = one_of(*permutations(range(3)))
) -> Rewrite:
    merged = [count(A), count(B), count(C)]
    return Rewrite(
        reshape(transpose(reshape(x, [A, B, C]), order), [merged[run] for run in order]),
        transpose(reshape(x, merged), order),
    )


@rule
def transpose_of_split_axes(x: Tensor = tensor(a * b, c * d)) -> Rewrite:
    return Rewrite(transpose(reshape(x, [a, b, c, d]), [c, d, a, b]), reshape(transpose(x, [1, 0]), [c, d, a, b]))


@rule
def split_and_swap_to_concat(x: Tensor = tensor(A, w, 2 * c)) -> Rewrite:
    halves = [slice(x, 0, c, on=-1), slice(x, c, 2 * c, on=-1)]
    return Rewrite(transpose(reshape(x, [A, w, 2, c]), [0, 2, 1, 3]), reshape(concat(halves, w), [A, 2, w, c]))


@rule
def reshape_of_pad_on_kept_axes(
    v: Scalar, x: Tensor = tensor(A, P, B), lo: Ints = over(P), hi: Ints = over(P)
) -> Rewrite:
    return Rewrite(
        reshape(pad(x, v, lo, hi, on=P), [C, lo + P + hi, D]),
        pad(reshape(x, [C, P, D]), v, lo, hi, on=P),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule
def reshape_of_slice_on_kept_axes(
    x: Tensor = tensor(A, P, B), s: Ints = over(P), l: Ints = over(P), t: Ints = over(P)
) -> Rewrite:
    return Rewrite(
        reshape(slice(x, s, l, t, on=P), [C, ceil_div(l - s, t), D]),
        slice(reshape(x, [C, P, D]), s, l, t, on=P),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule
def binary_of_flattened_concats(
    op: Binary, x: Tensor, y: Tensor, z: Tensor = tensor(B), u: Tensor = tensor(B)
) -> Rewrite:
    def flattened(*parts: Tensor) -> Tensor:
        return concat([reshape(part, count(part.shape)) for part in parts], 0)

    return Rewrite(flattened(op(x, y), op(z, u)), op(flattened(x, z), flattened(y, u)))
