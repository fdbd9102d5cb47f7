"""Folding a transpose into a dot with the inverse permutation. A swap is its own inverse, so rank 2 hides the bug."""

from rewright.rules import (
    Axes,
    Permutation,
    Rewrite,
    Tensor,
    axes,
    dot,
    groups,
    increasing,
    inv,
    rest,
    rule,
    tensor,
    transpose,
)

K, Y = groups("K Y")


@rule
def dot_absorb_inverse_transpose(
    x: Tensor, p: Permutation, k: Axes = axes(of=K), y: Tensor = tensor(Y), yk: Axes = axes(of=K, into=Y)
) -> Rewrite:
    return Rewrite(
        dot(transpose(x, p), y, contract=(k, yk)),
        dot(x, y, contract=(inv(p)[k], yk)),  # should be p[k]
        when=[increasing(p[rest(k)])],
    )
