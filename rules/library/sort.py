"""Stable sorts."""

from .. import *

A, B = groups("A B")
(n,) = sizes("n")


@rule
def sort_trivial_axis(x: Tensor, d: Axis, less: Comparator) -> Rewrite:
    return Rewrite(sort(x, d, less), x, when=[(x.shape[d] <= 1) | some(x.shape == 0)])


@rule
def sort_of_splat(v: Scalar, d: Axis, less: Comparator) -> Rewrite:
    return Rewrite(sort(splat(v, A), d, less), splat(v, A))


@rule
def sort_drop_unused_payload(x: Tensor, y: Tensor, d: Axis, less: Comparator) -> Rewrite:
    return Rewrite(sort([x, y], d, lambda a, b, *_: less(a, b)), sort(x, d, less))


@rule
def sort_move_axis_last(less: Comparator, x: Tensor = tensor(A, n, B)) -> Rewrite:
    return Rewrite(sort(x, n, less), transpose(sort(transpose(x, [A, B, n]), n, less), [A, n, B]))


@rule
def prefix_of_sort_to_top_k(k: Int, x: Tensor = tensor(A, n)) -> Rewrite:
    greater = Elementwise("GT", total_order=x.dtype.is_float)
    return Rewrite(slice(sort(x, n, greater), 0, k, on=n), top_k(x, k))
