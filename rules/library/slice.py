"""Static slices: from `s` up to `l` in steps of `t`."""

from .. import *

A, B, U = groups("A B U")
a, b, m, n = sizes("a b m n")


@rule
def slice_whole(x: Tensor) -> Rewrite:
    return Rewrite(slice(x, 0, x.shape), x)


@rule
def slice_of_slice_unit_stride(x: Tensor, s1: Ints, l1: Ints, s2: Ints, l2: Ints) -> Rewrite:
    return Rewrite(slice(slice(x, s1, l1), s2, l2), slice(x, s1 + s2, s1 + l2))


@rule
def slice_of_slice_strided(x: Tensor, s1: Ints, l1: Ints, t1: Ints, s2: Ints, l2: Ints, t2: Ints) -> Rewrite:
    return Rewrite(
        slice(slice(x, s1, l1, t1), s2, l2, t2),
        window(x, start=s1 + t1 * s2, size=ceil_div(l2 - s2, t2), stride=t1 * t2),
        when=[l2 > s2],
    )


@rule
def slice_drop_unused_stride(x: Tensor, s: Ints, l: Ints, t: Ints, d: Axis) -> Rewrite:
    return Rewrite(
        slice(x, s, l, t), slice(x, s, l.set(d, s[d] + 1), t.set(d, 1)), when=[l[d] > s[d], s[d] + t[d] >= l[d]]
    )


@rule
def slice_of_splat(v: Scalar, s: Ints, l: Ints, t: Ints) -> Rewrite:
    return Rewrite(slice(splat(v, A), s, l, t), splat(v, ceil_div(l - s, t)))


@rule
def slice_of_broadcast(s: Ints, l: Ints, t: Ints, x: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(slice(broadcast(x, A, d), s, l, t), broadcast(slice(x, s[d], l[d], t[d]), ceil_div(l - s, t), d))


@rule
def slice_of_broadcast_new_axes_only(s: Ints, l: Ints, t: Ints, x: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(
        slice(broadcast(x, A, d), s, l, t), broadcast(x, ceil_div(l - s, t), d), when=[s[d] == 0, l[d] == B, t[d] == 1]
    )


@rule
def slice_undoes_pad(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints) -> Rewrite:
    return Rewrite(window(pad(x, v, lo, hi, gap), lo, x.shape, gap + 1), x, when=[lo >= 0, hi >= 0])


@rule
def slice_only_padding(x: Tensor, v: Scalar, lo: Ints, hi: Ints, gap: Ints, s: Ints, l: Ints, t: Ints) -> Rewrite:
    outside = (l <= lo) | (s >= lo + span(x.shape, gap + 1))
    return Rewrite(slice(pad(x, v, lo, hi, gap), s, l, t), splat(v, ceil_div(l - s, t)), when=[some(outside)])


@rule
def slice_inside_pad(x: Tensor, v: Scalar, lo: Ints, hi: Ints, s: Ints, l: Ints, t: Ints) -> Rewrite:
    return Rewrite(slice(pad(x, v, lo, hi), s, l, t), slice(x, s - lo, l - lo, t), when=[s >= lo, l <= lo + x.shape])


@rule
def slice_straddling_pad(x: Tensor, v: Scalar, lo: Ints, hi: Ints, s: Ints, l: Ints) -> Rewrite:
    first, last = maximum(s - lo, 0), minimum(l - lo, x.shape)
    return Rewrite(
        slice(pad(x, v, lo, hi), s, l),
        pad(slice(x, first, last), v, maximum(lo - s, 0), maximum(l - lo - x.shape, 0)),
        when=[lo >= 0, hi >= 0, first < last],
    )


@rule
def slice_of_concat_is_operand(x: Tensor, y: Tensor, d: Axis) -> Rewrite:
    return Rewrite(window(concat([x, y], d), x.shape[d], y.shape[d], on=d), y)


@rule
def slice_of_concat_within_first(x: Tensor, y: Tensor, d: Axis, s: Ints, l: Ints, t: Ints) -> Rewrite:
    return Rewrite(slice(concat([x, y], d), s, l, t), slice(x, s, l, t), when=[l[d] <= x.shape[d]])


@rule
def slice_of_concat_within_last(x: Tensor, y: Tensor, d: Axis, s: Ints, l: Ints, t: Ints) -> Rewrite:
    skipped = filled(A, 0).set(d, x.shape[d])
    return Rewrite(slice(concat([x, y], d), s, l, t), slice(y, s - skipped, l - skipped, t), when=[s[d] >= x.shape[d]])


@rule
def slice_of_concat_drop_operand(x: Tensor, y: Tensor, z: Tensor, d: Axis, s: Ints, l: Ints, t: Ints) -> Rewrite:
    skipped = filled(A, 0).set(d, x.shape[d])
    return Rewrite(
        slice(concat([x, y, z], d), s, l, t),
        slice(concat([y, z], d), s - skipped, l - skipped, t),
        when=[s[d] >= x.shape[d]],
    )


@rule
def slice_of_reverse(x: Tensor, D: Axes, s: Ints, l: Ints, t: Ints) -> Rewrite:
    flipped, last = listed(A, D), s + t * trunc_div(l - s - 1, t)
    start, limit = where(flipped, x.shape - 1 - last, s), where(flipped, x.shape - s, l)
    return Rewrite(slice(reverse(x, D), s, l, t), reverse(slice(x, start, limit, t), D), when=[l[D] > s[D]])


@rule
def binary_of_equal_slices(
    op: Binary, s: Ints, l: Ints, t: Ints, x: Tensor = tensor(A), y: Tensor = tensor(A)
) -> Rewrite:
    return Rewrite(op(slice(x, s, l, t), slice(y, s, l, t)), slice(op(x, y), s, l, t))


@rule
def slice_of_reshape_leading_axis(s: Int, l: Int, x: Tensor = tensor(n, A)) -> Rewrite:
    first, last = s * count(B), l * count(B)
    return Rewrite(
        slice(reshape(x, [m, B]), s, l, on=0),
        reshape(slice(x, first // count(A), last // count(A), on=0), [l - s, B]),
        when=[count(A) > 0, count(B) > 0, first % count(A) == 0, last % count(A) == 0],
    )


@rule
def slice_of_merged_axes_within_row(s: Int, k: Int, x: Tensor = tensor(a, b)) -> Rewrite:
    return Rewrite(
        window(reshape(x, a * b), s, k), reshape(window(x, [s // b, s % b], [1, k]), k), when=[k >= 1, s % b + k <= b]
    )


@rule
def slice_of_split_axis_within_row(i: Int, j: Int, k: Int, x: Tensor = tensor(a * b)) -> Rewrite:
    return Rewrite(window(reshape(x, [a, b]), [i, j], [1, k]), reshape(window(x, i * b + j, k), [1, k]))


@rule
def slice_of_transpose(x: Tensor, p: Permutation, s: Ints, l: Ints, t: Ints) -> Rewrite:
    q = inv(p)
    return Rewrite(slice(transpose(x, p), s, l, t), transpose(slice(x, s[q], l[q], t[q]), p))


@rule
def slice_of_rank_reducing_slice(
    s1: Ints, k1: Ints, s2: Ints, k2: Ints, i: Ints = over(U), x: Tensor = tensor(U, A)
) -> Rewrite:
    one = filled(U, 1)
    return Rewrite(
        window(reshape(window(x, [i, s1], [one, k1]), k1), s2, k2), reshape(window(x, [i, s1 + s2], [one, k2]), k2)
    )


@rule
def slice_of_same_insert(x: Tensor, u: Tensor, s: Ints, t: Ints) -> Rewrite:
    return Rewrite(window(insert(x, u, s, t), s, u.shape, t), u)


@rule
def insert_own_slice(x: Tensor, s: Ints, l: Ints, t: Ints) -> Rewrite:
    return Rewrite(insert(x, slice(x, s, l, t), s, t), x)


@rule
def insert_over_same_insert(x: Tensor, u: Tensor, w: Tensor, s: Ints, t: Ints) -> Rewrite:
    return Rewrite(insert(insert(x, u, s, t), w, s, t), insert(x, w, s, t), when=[u.shape == w.shape])


@rule
def insert_padded_into_splat(u: Tensor, v: Scalar, lo: Ints, hi: Ints, s: Ints, t: Ints) -> Rewrite:
    return Rewrite(
        insert(splat(v, A), pad(u, v, lo, hi), s, t),
        insert(splat(v, A), u, s + t * lo, t),
        when=[lo >= 0, hi >= 0, u.shape > 0],
    )
