"""Dots."""

from .. import Axes, Permutation, Rewrite, Tensor, axes, dot, groups, increasing, rest, rule, tensor, transpose

B, K, Y = groups("B K Y")


@rule
def dot_absorb_operand_transpose(
    x: Tensor,
    p: Permutation,
    b: Axes = axes(of=B),
    k: Axes = axes(of=K),
    y: Tensor = tensor(Y),
    yb: Axes = axes(of=B, into=Y),
    yk: Axes = axes(of=K, into=Y),
) -> Rewrite:
    return Rewrite(
        dot(transpose(x, p), y, contract=(k, yk), batch=(b, yb)),
        dot(x, y, contract=(p[k], yk), batch=(p[b], yb)),
        when=[increasing(p[rest(b, k)])],
    )
