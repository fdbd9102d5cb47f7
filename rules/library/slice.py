"""Static slices."""

from .. import Ints, Rewrite, Tensor, ceil_div, rule, slice


@rule
def slice_of_slice_strided(x: Tensor, s1: Ints, l1: Ints, t1: Ints, s2: Ints, l2: Ints, t2: Ints) -> Rewrite:
    start, stride, size = s1 + t1 * s2, t1 * t2, ceil_div(l2 - s2, t2)
    return Rewrite(
        slice(slice(x, s1, l1, t1), s2, l2, t2),
        slice(x, start, start + (size - 1) * stride + 1, stride),
        when=[l2 > s2],
    )
