"""Windowed reductions: size `w`, stride `t`, padding `lo` and `hi`, base dilation `ld`, window dilation `rd`."""

from .. import *
from .pad import crops_safely

A, R = groups("A R")
a, b, n = sizes("a b n")


def _running(x: Tensor, f: Elementwise, e: Tensor | int) -> Tensor:
    """Each prefix along the last axis, reduced."""
    size = filled(x.shape, 1).set(-1, x.shape[-1])
    return reduce_window(x, f, e, size, low=size - 1)


@rule
def reduce_window_of_empty(x: Tensor, f: Unital, w: Ints, t: Ints, lo: Ints, hi: Ints) -> Rewrite:
    windows = reduce_window(x, f, f.identity(x), w, t, lo, hi)
    return Rewrite(windows, splat(f.identity(x), windows.shape), when=[some(x.shape == 0)])


@rule
def reduce_window_of_scalar(x: Scalar, f: Unital) -> Rewrite:
    return Rewrite(reduce_window(x, f, f.identity(x), 1), x)


@rule
def reduce_window_unit_window(
    x: Tensor, e: Scalar, lo: Ints, hi: Ints, f: Reducer = one_of("add", "minimum", "maximum")
) -> Rewrite:
    return Rewrite(reduce_window(x, f, e, 1, 1, lo, hi), f(x, e), when=[(lo == 0) & (hi == 0)])


@rule
def reduce_window_unit_window_to_pad(
    x: Tensor, e: Scalar, lo: Ints, hi: Ints, f: Reducer = one_of("add", "minimum", "maximum")
) -> Rewrite:
    return Rewrite(
        reduce_window(x, f, e, 1, 1, lo, hi), pad(f(x, e), e, lo, hi), when=[same(f(e, e), e), lo + x.shape + hi >= 0]
    )


@rule
def reduce_window_whole_axes_to_reduce(f: Monoid, x: Tensor = tensor(A, R)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(reduce_window(x, f, e, [1, R]), reshape(reduce(x, f, e, R), [A, filled(R, 1)]), when=[count(R) > 0])


@rule
def last_of_running_reduce(f: Monoid, x: Tensor = tensor(A, n)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(slice(_running(x, f, e), n - 1, n, on=-1), reshape(reduce(x, f, e, n), [A, 1]), when=[n >= 1])


@rule(floats="real")
def running_sum_of_splat(v: Scalar) -> Rewrite:
    return Rewrite(_running(splat(v, [A, n]), add, 0), v * (iota([A, n], n, like=v) + 1), when=[n >= 1])


@rule
def reduce_window_absorb_edge_pad(
    x: Tensor, f: Unital, plo: Ints, phi: Ints, w: Ints, t: Ints, lo: Ints, hi: Ints, ld: Ints, rd: Ints
) -> Rewrite:
    e = f.identity(x)
    return Rewrite(
        reduce_window(pad(x, e, plo, phi), f, e, w, t, lo, hi, ld, rd),
        reduce_window(x, f, e, w, t, lo + ld * plo, hi + ld * phi, ld, rd),
        when=[crops_safely(plo, phi, lo, hi), x.shape > 0, plo + x.shape + phi > 0],
    )


@rule
def reduce_window_absorb_interior_pad(
    x: Tensor, f: Unital, plo: Ints, phi: Ints, gap: Ints, w: Ints, t: Ints, lo: Ints, hi: Ints, rd: Ints
) -> Rewrite:
    e = f.identity(x)
    return Rewrite(
        reduce_window(pad(x, e, plo, phi, gap), f, e, w, t, lo, hi, 1, rd),
        reduce_window(x, f, e, w, t, lo + plo, hi + phi, gap + 1, rd),
        when=[crops_safely(plo, phi, lo, hi)],
    )


@rule
def reduce_window_absorb_pad_through_convert(
    x: Tensor,
    v: Scalar,
    f: Unital,
    plo: Ints,
    phi: Ints,
    w: Ints,
    t: Ints,
    lo: Ints,
    hi: Ints,
    wide: Scalar = tensor(dtype="U"),
) -> Rewrite:
    e = f.identity(wide)
    return Rewrite(
        reduce_window(convert(pad(x, v, plo, phi), e), f, e, w, t, lo, hi),
        reduce_window(convert(x, e), f, e, w, t, lo + plo, hi + phi),
        when=[crops_safely(plo, phi, lo, hi), same(convert(v, e), e)],
    )


@rule
def reduce_window_of_padded_unit_axis_to_broadcast(
    f: Unital,
    p: Int,
    w: Int,
    x: Tensor = tensor(A, 1),
    lo: Ints = over(A, n),
    hi: Ints = over(A, n),
    ld: Ints = over(A, n),
    rd: Ints = over(A, n),
) -> Rewrite:
    windows = reduce_window(pad(x, f.identity(x), p, p, on=-1), f, f.identity(x), [1, w], 1, lo, hi, ld, rd)
    plain = (lo == 0) & (hi == 0) & (ld == 1) & (rd == 1)
    return Rewrite(windows, broadcast(reshape(x, A), windows.shape, 0), when=[plain, w >= p + 1, w <= 2 * p + 1])


@rule
def reduce_to_window_then_reduce(f: Monoid, x: Tensor = tensor(A, R), w: Ints = over(R)) -> Rewrite:
    e, p = f.identity(x), ceil_div(R, w) * w - R
    blocks = reduce_window(x, f, e, [1, w], [1, w], [0, p // 2], [0, p - p // 2])
    return Rewrite(reduce(x, f, e, R), reduce(blocks, f, e, R), when=[w >= 1, count(R) > 0])


@rule
def reduce_window_add_unit_axis(x: Tensor, f: Reducer, e: Scalar, w: Ints, t: Ints, lo: Ints, hi: Ints) -> Rewrite:
    windows = reduce_window(x, f, e, w, t, lo, hi)
    return Rewrite(
        windows, reshape(reduce_window(reshape(x, [x.shape, 1]), f, e, [w, 1], [t, 1], [lo, 0], [hi, 0]), windows.shape)
    )


@rule
def reduce_window_permute_axes(x: Tensor, f: Monoid, p: Permutation, w: Ints, win: Window = Window()) -> Rewrite:
    e = f.identity(x)
    moved = reduce_window(transpose(x, p), f, e, w[p], *[attribute[p] for attribute in win])
    return Rewrite(reduce_window(x, f, e, w, *win), transpose(moved, inv(p)))


@rule
def running_reduce_in_blocks(f: Monoid, x: Tensor = tensor(a * b)) -> Rewrite:
    e = f.identity(x)
    within = _running(reshape(x, [a, b]), f, e)
    before = pad(_running(reshape(slice(within, b - 1, b, on=1), a), f, e), e, 1, -1)
    return Rewrite(
        _running(x, f, e), reshape(f(broadcast(before, within.shape, 0), within), a * b), when=[a >= 1, b >= 1]
    )


@rule
def slice_of_reduce_window(x: Tensor, f: Reducer, e: Scalar, w: Ints, t: Ints, rd: Ints, s: Ints, k: Ints) -> Rewrite:
    return Rewrite(
        window(reduce_window(x, f, e, w, t, window_dilation=rd), s, k),
        reduce_window(window(x, s * t, (k - 1) * t + (w - 1) * rd + 1), f, e, w, t, window_dilation=rd),
        when=[k >= 1],
    )


@rule
def reduce_window_in_two_passes(f: Monoid, x: Tensor = tensor(A, R), v: Ints = over(A), w: Ints = over(R)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(reduce_window(x, f, e, [v, w]), reduce_window(reduce_window(x, f, e, [v, 1]), f, e, [1, w]))


@rule
def reduce_window_of_blocks_to_reduce(f: Monoid, x: Tensor = tensor(A, a * b)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(reduce_window(x, f, e, [1, b], [1, b]), reduce(reshape(x, [A, a, b]), f, e, b))
