"""Copies and bitcasts. A layout lists the axes from major to minor, the reverse of HLO text."""

from .. import *

A, B, C, D = groups("A B C D")
(S,) = groups("S", like=A)


@rule
def reshape_row_major_to_bitcast(
    L1: Permutation, L2: Permutation = over(B), x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(
        laid_out(reshape(x, B), L2),
        bitcast(x, B, L2),
        when=[increasing(L1, among=A[L1] != 1), increasing(L2, among=B[L2] != 1)],
    )


@rule
def reshape_permuted_layout_to_bitcast(x: Tensor = tensor(A, B, layout=[B, A])) -> Rewrite:
    return Rewrite(
        laid_out(reshape(x, [C, D]), [D, C]),
        bitcast(x, [C, D], [D, C]),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule
def reshape_to_copy_bitcast_copy(
    L1: Permutation, L2: Permutation = over(B), x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(laid_out(reshape(x, B), L2), copy(bitcast(copy(x), B), L2))


@rule
def transpose_to_bitcast(
    p: Permutation, L1: Permutation, L2: Permutation, x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(laid_out(transpose(x, p), L2), bitcast(x, A[p], L2), when=[p[L2] == L1])


@rule
def copy_to_bitcast(L1: Permutation, L2: Permutation, x: Tensor = tensor(A, layout="L1")) -> Rewrite:
    return Rewrite(copy(x, L2), bitcast(x, A, L2), when=[increasing(inv(L1)[L2], among=A[L2] != 1)])


@rule
def copy_of_copy(L1: Permutation, L2: Permutation, L3: Permutation, x: Tensor = tensor(A, layout="L1")) -> Rewrite:
    return Rewrite(copy(copy(x, L2), L3), copy(x, L3))


@rule
def copy_to_row_major_transpose(L1: Permutation, L2: Permutation, x: Tensor = tensor(A, layout="L1")) -> Rewrite:
    return Rewrite(copy(x, L2), bitcast(transpose(bitcast(x, A[L1]), inv(L1)[L2]), A, L2))


@rule
def bitcast_identity(L: Permutation, x: Tensor = tensor(A, layout="L")) -> Rewrite:
    return Rewrite(bitcast(x, A, L), x)


@rule
def bitcast_of_bitcast(
    L1: Permutation, L2: Permutation = over(B), L3: Permutation = over(C), x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(bitcast(bitcast(x, B, L2), C, L3), bitcast(x, C, L3))


@rule
def bitcast_to_transpose_reshape_transpose(
    L1: Permutation, L2: Permutation = over(B), x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(bitcast(x, B, L2), transpose(reshape(transpose(x, L1), B[L2]), inv(L2)))


@rule
def bitcast_around_unary(
    g: Unary, L1: Permutation, L2: Permutation = over(B), L3: Permutation = over(C), x: Tensor = tensor(A, layout="L1")
) -> Rewrite:
    return Rewrite(bitcast(laid_out(g(bitcast(x, B, L2)), L2), C, L3), bitcast(laid_out(g(x), L1), C, L3))


@rule
def bitcast_of_broadcast(L1: Permutation, L2: Permutation, x: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(
        bitcast(laid_out(broadcast(x, A, d), L1), S, L2),
        laid_out(broadcast(x, S, L2[inv(L1)[d]]), L2),
        when=[S[L2] == A[L1]],
    )


@rule
def copy_bitcast_copy_to_one_copy(
    x: Tensor = tensor(A, B, layout=[B, A]), L: tuple[int, int] = one_of((0, 1), (1, 0))
) -> Rewrite:
    return Rewrite(
        copy(bitcast(copy(x), [C, D]), L),
        copy(bitcast(x, [C, D], [D, C]), L),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule
def binary_normalize_layout(
    op: Binary, L: Permutation, x: Tensor = tensor(A, layout="L"), y: Tensor = tensor(A, layout="L")
) -> Rewrite:
    return Rewrite(laid_out(op(x, y), L), bitcast(op(bitcast(x, A[L]), bitcast(y, A[L])), A, L))
