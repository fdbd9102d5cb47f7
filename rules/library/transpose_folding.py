"""Dots and convolutions under any dimension numbers, and the transposes that fold into those.

A dot of `x` with `y` contracts the pairs of axes `k`, and is batched over the pairs `b`.
"""

from functools import partial

from .. import *

A, B, K, S, X, Y, Z = groups("A B K S X Y Z")
CONTRACTED, BATCH = Pairs.between(A, Y, of=K), Pairs.between(A, Y, of=B)


@rule
def dot_absorb_operand_transpose(
    x: Tensor, p: Permutation, y: Tensor = tensor(Y), k: Pairs = CONTRACTED, b: Pairs = BATCH
) -> Rewrite:
    return Rewrite(
        dot(transpose(x, p), y, k, b),
        dot(x, y, (p[k.lhs], k.rhs), (p[b.lhs], b.rhs)),
        when=[increasing(p[rest(b.lhs, k.lhs)])],
    )


@rule
def dot_absorb_right_operand_transpose(
    x: Tensor, y: Tensor = tensor(Y), p: Permutation = over(Y), k: Pairs = CONTRACTED, b: Pairs = BATCH
) -> Rewrite:
    return Rewrite(
        dot(x, transpose(y, p), k, b),
        dot(x, y, (k.lhs, p[k.rhs]), (b.lhs, p[b.rhs])),
        when=[increasing(p[rest(b.rhs, k.rhs)])],
    )


@rule(types=(bf16, f16, s8, u8))
def widening_dot_absorb_operand_transpose(
    T: DType,
    x: Tensor,
    p: Permutation,
    y: Tensor = tensor(Y),
    k: Pairs = CONTRACTED,
    b: Pairs = BATCH,
    operand: int = one_of(0, 1),
) -> Rewrite:
    """`x` is the operand with this number."""

    def product(z: Tensor, zk: Axes, zb: Axes) -> Tensor:
        wide = f32 if T.is_float else s32
        return dot(y, z, (k.rhs, zk), (b.rhs, zb), wide) if operand else dot(z, y, (zk, k.rhs), (zb, b.rhs), wide)

    return Rewrite(
        product(transpose(x, p), k.lhs, b.lhs),
        product(x, p[k.lhs], p[b.lhs]),
        when=[increasing(p[rest(b.lhs, k.lhs)])],
    )


@rule
def dot_of_transpose_to_transpose_of_dot(
    x: Tensor, p: Permutation, y: Tensor = tensor(Y), k: Pairs = CONTRACTED, b: Pairs = BATCH
) -> Rewrite:
    folded, free = dot(x, y, (p[k.lhs], k.rhs), (p[b.lhs], b.rhs)), p[rest(b.lhs, k.lhs)]
    return Rewrite(dot(transpose(x, p), y, k, b), transpose(folded, [0, inv(argsort(free)), 2]))


@rule
def dot_swap_operands_on_any_axes(x: Tensor, y: Tensor = tensor(Y), k: Pairs = CONTRACTED, b: Pairs = BATCH) -> Rewrite:
    return Rewrite(dot(x, y, k, b), transpose(dot(y, x, (k.rhs, k.lhs), (b.rhs, b.lhs)), [0, 2, 1]))


@rule
def conv_absorb_input_or_kernel_transpose(
    feature_groups: Int,
    batch_groups: Int,
    x: Tensor = tensor(X),
    w: Tensor = tensor(Y),
    input: Labels = Labels.within(X, spatial=S),
    kernel: Labels = Labels.within(Y, spatial=S),
    output: Labels = Labels.within(Z, spatial=S),
    win: Window = Window.over(S),
    reversal: Ints = over(S),
    p: Permutation = over(X),
    q: Permutation = over(Y),
    operand: int = one_of(0, 1),
) -> Rewrite:
    grouped = partial(conv, feature_groups=feature_groups, batch_groups=batch_groups)
    product = partial(grouped, **win._asdict(), reversal=reversal == 1, output=output, output_like=Z)
    if operand:
        folded = product(x, w, input=input, kernel=[q[axes] for axes in kernel])
        return Rewrite(product(x, transpose(w, q), input=input, kernel=kernel), folded)
    folded = product(x, w, input=[p[axes] for axes in input], kernel=kernel)
    return Rewrite(product(transpose(x, p), w, input=input, kernel=kernel), folded)
