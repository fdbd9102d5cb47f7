"""Slices and updates at run-time offsets, which are clamped into range.

Offsets wrap at their width, so a rule that computes with them says which numbers must fit it.
"""

from .. import *

A, B, U, V = groups("A B U V")
(K,) = groups("K", like=A)
(n,) = sizes("n")


@rule
def dynamic_slice_whole(x: Tensor, i: Offsets) -> Rewrite:
    return Rewrite(dynamic_slice(x, i, x.shape), x)


@rule
def dynamic_slice_constant_start(x: Tensor, c: Ints, k: Ints, I: DType) -> Rewrite:
    return Rewrite(dynamic_slice(x, as_offsets(c, I), k), window(x, clamp(0, c, x.shape - k), k), when=[fits(c, I)])


@rule
def dynamic_slice_zero_start_on_whole_axis(x: Tensor, i: Offsets, k: Ints, d: Axis) -> Rewrite:
    return Rewrite(dynamic_slice(x, i, k), dynamic_slice(x, i.set(d, 0), k), when=[k[d] == x.shape[d]])


@rule
def dynamic_slice_of_splat(v: Scalar, i: Offsets, k: Ints) -> Rewrite:
    return Rewrite(dynamic_slice(splat(v, A), i, k), splat(v, k))


@rule
def dynamic_slice_of_broadcast(i: Offsets, k: Ints, x: Tensor = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(dynamic_slice(broadcast(x, A, d), i, k), broadcast(dynamic_slice(x, i[d], k[d]), k, d))


@rule
def dynamic_slice_of_transpose(x: Tensor, p: Permutation, i: Offsets, k: Ints) -> Rewrite:
    return Rewrite(dynamic_slice(transpose(x, p), i, k), transpose(dynamic_slice(x, i[inv(p)], k[inv(p)]), p))


@rule
def dynamic_slice_of_unit_axis_reshape(x: Tensor = tensor(A, U), i: Offsets = over(A, V)) -> Rewrite:
    return Rewrite(
        dynamic_slice(reshape(x, [A, V]), i, [K, V]),
        reshape(dynamic_slice(x, [i[0], 0], [K, U]), [K, V]),
        when=[U == 1, V == 1],
    )


@rule
def dynamic_slice_of_dynamic_slice(x: Tensor, i: Offsets, k1: Ints, j: Offsets, k2: Ints) -> Rewrite:
    return Rewrite(
        dynamic_slice(dynamic_slice(x, i, k1), j, k2),
        dynamic_slice(x, clamp(0, i, x.shape - k2) + j, k2),
        when=[(i <= x.shape - k1) & (j >= 0) & (j <= k1 - k2), fits(x.shape - k2, i)],
    )


@rule
def dynamic_slice_of_dynamic_slice_clamped(x: Tensor, i: Offsets, k1: Ints, j: Offsets, k2: Ints) -> Rewrite:
    return Rewrite(
        dynamic_slice(dynamic_slice(x, i, k1), j, k2),
        dynamic_slice(x, clamp(0, i, x.shape - k1) + clamp(0, j, k1 - k2), k2),
        when=[fits(x.shape - k2, i)],
    )


@rule(types=INTEGERS)
def dynamic_slice_of_iota(T: DType, i: Scalar = indices()) -> Rewrite:
    return Rewrite(
        dynamic_slice(iota(n, 0, T), offset(i), 1),
        reshape(convert(clamp(0, i, n - 1), T), 1),
        when=[fits(n - 1, T), fits(n - 1, i)],
    )


@rule
def dynamic_update_whole(x: Tensor, u: Tensor, i: Offsets) -> Rewrite:
    return Rewrite(dynamic_update(x, u, i), u, when=[u.shape == x.shape])


@rule
def dynamic_update_empty(x: Tensor, u: Tensor, i: Offsets) -> Rewrite:
    return Rewrite(dynamic_update(x, u, i), x, when=[some(u.shape == 0)])


@rule
def dynamic_update_zero_start_on_whole_axis(x: Tensor, u: Tensor, i: Offsets, d: Axis) -> Rewrite:
    return Rewrite(dynamic_update(x, u, i), dynamic_update(x, u, i.set(d, 0)), when=[u.shape[d] == x.shape[d]])


@rule
def dynamic_update_of_splat_to_pad(u: Tensor, v: Scalar, c: Ints, I: DType) -> Rewrite:
    low = clamp(0, c, A - u.shape)
    return Rewrite(
        dynamic_update(splat(v, A), u, as_offsets(c, I)), pad(u, v, low, A - u.shape - low), when=[fits(c, I)]
    )


@rule
def dynamic_update_of_updated_slice(x: Tensor, u: Tensor, i: Offsets, j: Offsets, k: Ints) -> Rewrite:
    return Rewrite(
        dynamic_update(x, dynamic_update(dynamic_slice(x, i, k), u, j), i),
        dynamic_update(x, u, i + clamp(0, j, k - u.shape)),
        when=[(i >= 0) & (i <= x.shape - k), fits(x.shape - u.shape, i)],
    )


@rule(floats="real")
def add_of_dynamic_update_into_zeros(x: Tensor, u: Tensor, i: Offsets) -> Rewrite:
    return Rewrite(
        x + dynamic_update(splat(0, x.shape, like=x), u, i), dynamic_update(x, dynamic_slice(x, i, u.shape) + u, i)
    )


@rule
def unit_axis_reshape_of_dynamic_update(
    x: Tensor = tensor(A, U), u: Tensor = tensor(K, U), i: Offsets = over(A, U)
) -> Rewrite:
    return Rewrite(
        reshape(dynamic_update(x, u, i), [A, V]),
        dynamic_update(reshape(x, [A, V]), reshape(u, [K, V]), [i[0], 0]),
        when=[U == 1, V == 1],
    )


@rule
def dynamic_slice_of_same_update(x: Tensor, u: Tensor, i: Offsets) -> Rewrite:
    return Rewrite(dynamic_slice(dynamic_update(x, u, i), i, u.shape), u)


@rule
def dynamic_update_over_same_update(x: Tensor, u: Tensor, w: Tensor, i: Offsets) -> Rewrite:
    twice = dynamic_update(dynamic_update(x, u, i), w, i)
    return Rewrite(twice, dynamic_update(x, w, i), when=[u.shape <= w.shape])
