"""A transposed operand, folded into the dimension numbers of a dot or a convolution."""

from ...ir.dtypes import bf16, f16, f32, s8, s32, u8
from .. import (
    Axes,
    Axis,
    DType,
    Int,
    Ints,
    Permutation,
    Rewrite,
    Tensor,
    axes,
    conv,
    dot,
    groups,
    increasing,
    one_of,
    over,
    rest,
    rule,
    tensor,
    transpose,
)

B, K, S, X, Y, Z = groups("B K S X Y Z")
BATCH, CONTRACTED = axes(of=B), axes(of=K)
OTHER, OTHER_BATCH, OTHER_CONTRACTED = tensor(Y), axes(of=B, into=Y), axes(of=K, into=Y)


@rule
def dot_absorb_right_operand_transpose(
    x: Tensor,
    p: Permutation,
    b: Axes = BATCH,
    k: Axes = CONTRACTED,
    y: Tensor = OTHER,
    yb: Axes = OTHER_BATCH,
    yk: Axes = OTHER_CONTRACTED,
) -> Rewrite:
    return Rewrite(
        dot(y, transpose(x, p), contract=(yk, k), batch=(yb, b)),
        dot(y, x, contract=(yk, p[k]), batch=(yb, p[b])),
        when=[increasing(p[rest(b, k)])],
    )


@rule(types=(bf16, f16, s8, u8))
def widening_dot_absorb_operand_transpose(
    T: DType,
    x: Tensor,
    p: Permutation,
    b: Axes = BATCH,
    k: Axes = CONTRACTED,
    y: Tensor = OTHER,
    yb: Axes = OTHER_BATCH,
    yk: Axes = OTHER_CONTRACTED,
    operand: int = one_of(0, 1),
) -> Rewrite:
    def product(z: Tensor, zk: Axes, zb: Axes) -> Tensor:
        wide = f32 if T.is_float else s32
        return dot(y, z, (yk, zk), (yb, zb), to=wide) if operand else dot(z, y, (zk, yk), (zb, yb), to=wide)

    return Rewrite(product(transpose(x, p), k, b), product(x, p[k], p[b]), when=[increasing(p[rest(b, k)])])


@rule
def conv_absorb_input_or_kernel_transpose(
    feature_groups: Int,
    batch_groups: Int,
    x: Tensor = tensor(X),
    xb: Axis = over(X),
    xc: Axis = over(X),
    xs: Axes = axes(of=S, into=X),
    w: Tensor = tensor(Y),
    wo: Axis = over(Y),
    wc: Axis = over(Y),
    ws: Axes = axes(of=S, into=Y),
    ob: Axis = over(Z),
    oc: Axis = over(Z),
    os: Axes = axes(of=S, into=Z),
    t: Ints = over(S),
    lo: Ints = over(S),
    hi: Ints = over(S),
    ld: Ints = over(S),
    rd: Ints = over(S),
    reversal: Ints = over(S),
    p: Permutation = over(X),
    q: Permutation = over(Y),
    operand: int = one_of(0, 1),
) -> Rewrite:
    def product(x: Tensor, input: list[Axes], w: Tensor, kernel: list[Axes]) -> Tensor:
        return conv(
            x,
            w,
            t,
            lo,
            hi,
            ld,
            rd,
            reversal=reversal == 1,
            feature_groups=feature_groups,
            batch_groups=batch_groups,
            input=input,
            kernel=kernel,
            output=[ob, oc, os],
            output_like=Z,
        )

    input, kernel = [xb, xc, xs], [wo, wc, ws]
    if operand:
        return Rewrite(product(x, input, transpose(w, q), kernel), product(x, input, w, [q[a] for a in kernel]))
    return Rewrite(product(transpose(x, p), input, w, kernel), product(x, [p[a] for a in input], w, kernel))
