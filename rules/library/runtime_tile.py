"""Windows of windows, where some offsets or strides are known only at run time.

Offsets compose as `o1 + t1 * o2`, and strides as `t1 * t2`. A dynamic slice first clamps its
start. A chain with no `tile` in it gets none, so that XLA can still read it.
"""

from .. import *


@rule
def runtime_tile_of_runtime_tile(
    x: Tensor, o1: Offsets, k1: Ints, t1: Offsets, o2: Offsets, k2: Ints, t2: Offsets
) -> Rewrite:
    return Rewrite(tile(tile(x, o1, k1, t1), o2, k2, t2), tile(x, o1 + t1 * o2, k2, t1 * t2), when=[fits(x.shape, o1)])


@rule
def runtime_tile_of_slice(x: Tensor, s: Ints, l: Ints, t1: Ints, o: Offsets, k: Ints, t2: Offsets) -> Rewrite:
    return Rewrite(
        tile(slice(x, s, l, t1), o, k, t2), tile(x, s + t1 * o, k, t1 * t2), when=[fits(x.shape, o), fits(t1, o)]
    )


@rule
def slice_of_runtime_tile(x: Tensor, o: Offsets, k: Ints, t1: Offsets, s: Ints, l: Ints, t2: Ints) -> Rewrite:
    return Rewrite(
        slice(tile(x, o, k, t1), s, l, t2),
        tile(x, o + t1 * s, ceil_div(l - s, t2), t1 * t2),
        when=[fits(x.shape, o), fits(t2, o)],
    )


@rule
def runtime_tile_of_dynamic_slice(x: Tensor, i: Offsets, k1: Ints, o: Offsets, k2: Ints, t: Offsets) -> Rewrite:
    start = clamp(0, i, x.shape - k1)
    return Rewrite(tile(dynamic_slice(x, i, k1), o, k2, t), tile(x, start + o, k2, t), when=[fits(x.shape, i)])


@rule
def dynamic_slice_of_runtime_tile(x: Tensor, o: Offsets, k1: Ints, t: Offsets, j: Offsets, k2: Ints) -> Rewrite:
    start = clamp(0, j, k1 - k2)
    return Rewrite(dynamic_slice(tile(x, o, k1, t), j, k2), tile(x, o + t * start, k2, t), when=[fits(x.shape, o)])


@rule
def constant_runtime_tile_to_slice(x: Tensor, o: Ints, k: Ints, t: Ints, I: DType) -> Rewrite:
    in_range = (k >= 1) & (o >= 0) & (t >= 1) & (o + span(k, t) <= x.shape)
    return Rewrite(
        tile(x, as_offsets(o, I), k, as_offsets(t, I)), window(x, o, k, t), when=[in_range, fits(o, I), fits(t, I)]
    )


@rule(empty=True)
def empty_slice_of_slice(x: Tensor, s1: Ints, l1: Ints, t1: Ints, s2: Ints, l2: Ints, t2: Ints) -> Rewrite:
    return Rewrite(slice(slice(x, s1, l1, t1), s2, l2, t2), slice(x, 0, ceil_div(l2 - s2, t2)), when=[some(l2 <= s2)])


@rule
def slice_of_dynamic_slice(x: Tensor, i: Offsets, k: Ints, s: Ints, l: Ints) -> Rewrite:
    start = clamp(0, i, x.shape - k) + s
    return Rewrite(slice(dynamic_slice(x, i, k), s, l), dynamic_slice(x, start, l - s), when=[fits(x.shape, i)])


@rule
def dynamic_slice_of_slice(x: Tensor, s: Ints, l: Ints, j: Offsets, k: Ints) -> Rewrite:
    start = clamp(0, j, l - s - k) + s
    return Rewrite(dynamic_slice(slice(x, s, l), j, k), dynamic_slice(x, start, k), when=[fits(x.shape, j)])


@rule(index_types=(s32, s64, u32, u64))
def dynamic_slice_of_strided_slice(x: Tensor, s: Ints, l: Ints, t: Ints, j: Offsets, k: Ints, I: DType) -> Rewrite:
    start = clamp(0, j, ceil_div(l - s, t) - k) * t + s
    return Rewrite(
        dynamic_slice(slice(x, s, l, t), j, k),
        window(dynamic_slice(x, start, span(k, t)), 0, k, t),
        when=[fits(x.shape, I), fits(t, I)],
    )
