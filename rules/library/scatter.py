"""Scatters. Index component `j` starts axis `d[j]` of a window; `put` writes whole rows.

Where a rule keeps the order of the updates, it holds for any reducer.
"""

from .. import *

A, G, H, M, W = groups("A G H M W")
K, L = groups("K L", like=A)
a, b, g, n = sizes("a b g n")
INDEXED, INDICES, UPDATES = axes(of=M), indices(G, length(M)), tensor(G, K)


@rule
def scatter_empty_updates(
    x: Tensor, f: Reducer, d: Axes = INDEXED, i: Tensor = INDICES, u: Tensor = UPDATES
) -> Rewrite:
    return Rewrite(scatter(x, i, u, f, d), x, when=[some(u.shape == 0)])


@rule
def scatter_without_indices_to_elementwise(
    x: Tensor, u: Tensor, f: Reducer, d: Axes = INDEXED, i: Tensor = indices(length(M))
) -> Rewrite:
    return Rewrite(scatter(x, i, u, f, d), f(x, u), when=[length(M) == 0, u.shape == x.shape])


@rule(floats="real")
def add_into_scatter_operand(
    x: Tensor, y: Tensor, d: Axes = INDEXED, i: Tensor = INDICES, u: Tensor = UPDATES
) -> Rewrite:
    return Rewrite(y + scatter(x, i, u, add, d), scatter(y + x, i, u, add, d))


@rule(floats="real")
def add_of_scatters_to_one_scatter(
    x: Tensor = tensor(n, W),
    i: Tensor = indices(a),
    u: Tensor = tensor(a, W),
    y: Tensor = tensor(n, W),
    j: Tensor = indices(b),
    w: Tensor = tensor(b, W),
) -> Rewrite:
    return Rewrite(put(x, i, u, add) + put(y, j, w, add), put(x + y, concat([i, j], 0), concat([u, w], 0), add))


@rule(floats="real")
def add_of_scatters_to_chain(
    x: Tensor,
    y: Tensor,
    d: Axes = INDEXED,
    i: Tensor = INDICES,
    u: Tensor = UPDATES,
    e: Axes = axes(of=W),
    j: Tensor = indices(H, length(W)),
    w: Tensor = tensor(H, L),
) -> Rewrite:
    return Rewrite(
        scatter(x, i, u, add, d) + scatter(y, j, w, add, e), scatter(scatter(x + y, j, w, add, e), i, u, add, d)
    )


@rule
def transpose_of_scatter(
    x: Tensor, f: Reducer, p: Permutation, d: Axes = INDEXED, i: Tensor = INDICES, u: Tensor = UPDATES
) -> Rewrite:
    return Rewrite(
        transpose(scatter(x, i, u, f, d), p), scatter(transpose(x, p), i, transpose(u, [G, p]), f, inv(p)[d])
    )


@rule
def scatter_flatten_index_axes(
    x: Tensor, f: Reducer, d: Axes = INDEXED, i: Tensor = INDICES, u: Tensor = UPDATES
) -> Rewrite:
    return Rewrite(
        scatter(x, i, u, f, d), scatter(x, reshape(i, [count(G), length(M)]), reshape(u, [count(G), K]), f, d)
    )


@rule
def scatter_index_vector_axis_last(
    x: Tensor, f: Reducer, d: Axes = INDEXED, i: Tensor = indices(G, length(M), H), u: Tensor = tensor(G, H, K)
) -> Rewrite:
    return Rewrite(scatter(x, i, u, f, d, index_vector=1), scatter(x, transpose(i, [0, 2, 1]), u, f, d))


@rule
def scatter_inserted_axes_to_reshape(
    x: Tensor, f: Reducer, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES, u: Tensor = tensor(G, lambda C: K[rest(C)])
) -> Rewrite:
    return Rewrite(
        scatter(x, i, u, f, d, collapsed=C), scatter(x, i, reshape(u, [G, K.set(C, 1)]), f, d), when=[x.shape[C] >= 1]
    )


@rule
def scatter_window_axes_last(
    x: Tensor,
    f: Reducer,
    d: Axes = INDEXED,
    u: Tensor = tensor(W),
    places: Axes = axes(of=A, into=W),
    i: Tensor = indices(lambda places: W[rest(places)], length(M)),
) -> Rewrite:
    return Rewrite(
        scatter(x, i, u, f, d, window_places=places), scatter(x, i, transpose(u, [rest(places), places]), f, d)
    )


@rule
def scatter_batching_to_iota_indices(
    f: Reducer,
    d: Axes = INDEXED,
    x: Tensor = tensor(b, A),
    i: Tensor = indices(b, G, length(M)),
    u: Tensor = tensor(b, G, K),
) -> Rewrite:
    return Rewrite(
        scatter(x, i, u, f, d, batching=(b, b)),
        scatter(x, concat([iota([b, G, 1], b, like=i), i], -1), u, f, [b, d], collapsed=b),
        when=[fits(b - 1, i)],
    )


@rule
def scatter_single_index_to_dynamic_update(
    x: Tensor, u: Tensor, f: Reducer, d: Axes = INDEXED, i: Tensor = indices(length(M))
) -> Rewrite:
    start = filled(A, 0).set(d, components(i, M))
    old, is_inside = dynamic_slice(x, start, u.shape), holds((start >= 0) & (start <= x.shape - u.shape))
    return Rewrite(scatter(x, i, u, f, d), dynamic_update(x, select(is_inside, f(old, u), old), start))


@rule
def scatter_split_updates_in_sequence(
    f: Reducer,
    x: Tensor = tensor(n, W),
    i: Tensor = indices(a),
    j: Tensor = indices(b),
    u: Tensor = tensor(a, W),
    w: Tensor = tensor(b, W),
) -> Rewrite:
    return Rewrite(put(x, concat([i, j], 0), concat([u, w], 0), f), put(put(x, i, u, f), j, w, f))


@rule
def scatter_split_updates_in_parallel(
    f: Monoid,
    x: Tensor = tensor(n, W),
    i: Tensor = indices(a),
    j: Tensor = indices(b),
    u: Tensor = tensor(a, W),
    w: Tensor = tensor(b, W),
) -> Rewrite:
    blank = splat(f.identity(x), x.shape)
    return Rewrite(put(x, concat([i, j], 0), concat([u, w], 0), f), f(put(x, i, u, f), put(blank, j, w, f)))


@rule
def scatter_split_indexed_axis(
    f: Reducer, x: Tensor = tensor(a, W), y: Tensor = tensor(b, W), i: Tensor = indices(G), u: Tensor = tensor(G, W)
) -> Rewrite:
    no_wrap = [fits(a, i), i - a <= i]
    return Rewrite(put(concat([x, y], 0), i, u, f), concat([put(x, i, u, f), put(y, i - a, u, f)], 0), when=no_wrap)


@rule
def scatter_split_whole_axis(
    f: Reducer,
    x: Tensor = tensor(n, a),
    y: Tensor = tensor(n, b),
    i: Tensor = indices(G),
    u: Tensor = tensor(G, a),
    z: Tensor = tensor(G, b),
) -> Rewrite:
    return Rewrite(put(concat([x, y], 1), i, concat([u, z], 1), f), concat([put(x, i, u, f), put(y, i, z, f)], 1))


@rule
def prefix_slice_of_scatter(
    f: Reducer, l: Int, x: Tensor = tensor(n, W), i: Tensor = indices(G), u: Tensor = tensor(G, W)
) -> Rewrite:
    return Rewrite(slice(put(x, i, u, f), 0, l, on=0), put(slice(x, 0, l, on=0), i, u, f))


@rule
def scatter_sort_indices(
    f: Monoid, x: Tensor = tensor(n, A), i: Tensor = indices(g), u: Tensor = tensor(g, A)
) -> Rewrite:
    order = sort([i, iota(g, 0, s32)], 0, lambda a, b, *_: a < b, result=1)
    return Rewrite(put(x, i, u, f), put(x, take(i, order), take(u, order), f), when=[g >= 1, fits(g - 1, s32)])
