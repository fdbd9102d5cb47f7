"""Padding back the first element of each axis overwrites one element at rank 1, but a whole border at rank 2."""

from rewright.rules import Rewrite, Scalar, Tensor, dynamic_update, filled, length, pad, rule, slice, splat


@rule
def pad_of_tail_to_update(x: Tensor, c: Scalar) -> Rewrite:
    return Rewrite(
        pad(slice(x, 1, x.shape), c, 1, 0),
        dynamic_update(x, splat(c, filled(x.shape, 1)), 0),
        when=[length(x.shape) >= 1],
    )
