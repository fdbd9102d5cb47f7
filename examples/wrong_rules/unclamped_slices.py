"""Nested dynamic slices merged by adding their starts. Each start is clamped by itself, and their sum is not."""

from rewright.rules import Ints, Offsets, Rewrite, Tensor, dynamic_slice, fits, rule


@rule
def dynamic_slices_merged_without_clamping(x: Tensor, i: Offsets, k1: Ints, j: Offsets, k2: Ints) -> Rewrite:
    return Rewrite(
        dynamic_slice(dynamic_slice(x, i, k1), j, k2),
        dynamic_slice(x, i + j, k2),  # should be clamp(0, i, x.shape - k1) + clamp(0, j, k1 - k2)
        when=[fits(x.shape, i)],
    )
