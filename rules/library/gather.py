"""Gathers. Index component `j` starts axis `d[j]` of a window of sizes `k`; `take` gathers whole rows."""

from .. import *

A, G, H, M, V, W = groups("A G H M V W")
a, b, m, n = sizes("a b m n")
INDEXED, INDICES = axes(of=M), indices(G, length(M))


@rule(empty=True)
def gather_empty_slices(x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(gather(x, i, d, k, collapsed=C), 0, when=[some(k[rest(C)] == 0)])


@rule
def gather_from_single_element(x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    y = gather(x, i, d, k, collapsed=C)
    return Rewrite(y, splat(reshape(x, []), y.shape), when=[count(x.shape) == 1])


@rule
def gather_of_splat(v: Scalar, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    y = gather(splat(v, A), i, d, k, collapsed=C)
    return Rewrite(y, splat(v, y.shape), when=[count(A) > 0])


@rule
def gather_whole_operand_to_broadcast(x: Tensor, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(gather(x, i, d, x.shape), broadcast(x, [G, x.shape]))


@rule
def gather_small_table_to_selects(
    rows: int = one_of(1, 2, 3, 4), x: Tensor = tensor("rows"), i: Tensor = indices(G)
) -> Rewrite:
    entries = [splat(reshape(window(x, row, 1), []), G) for row in range(rows)]
    chosen = entries[0]
    for row in range(1, rows):
        chosen = select(i >= row, entries[row], chosen)
    return Rewrite(take(x, i), chosen)


@rule
def gather_constant_index_to_slice(
    x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, c: Constant = indices(length(M))
) -> Rewrite:
    start = filled(A, 0).set(d, clamp(0, exact(components(c, M)), (x.shape - k)[d]))
    return Rewrite(gather(x, c, d, k, collapsed=C), reshape(window(x, start, k), k[rest(C)]))


@rule
def gather_single_index_to_dynamic_slice(
    x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = indices(length(M))
) -> Rewrite:
    start = filled(A, 0).set(d, components(i, M))
    return Rewrite(gather(x, i, d, k, collapsed=C), reshape(dynamic_slice(x, start, k), k[rest(C)]))


@rule
def gather_flatten_index_axes(x: Tensor, k: Ints, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(gather(x, i, d, k), reshape(gather(x, reshape(i, [count(G), length(M)]), d, k), [G, k]))


@rule
def gather_index_vector_axis_last(
    x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = indices(G, length(M), H)
) -> Rewrite:
    return Rewrite(gather(x, i, d, k, C, index_vector=1), gather(x, transpose(i, [0, 2, 1]), d, k, C))


@rule
def gather_explicit_index_vector_axis(x: Tensor, k: Ints, C: Axes, d: Axis, i: Tensor = indices(G)) -> Rewrite:
    return Rewrite(gather(x, i, d, k, C, index_vector=None), gather(x, reshape(i, [G, 1]), d, k, C))


@rule
def gather_collapsed_axes_to_reshape(x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(gather(x, i, d, k, collapsed=C), reshape(gather(x, i, d, k), [G, k[rest(C)]]), when=[k[C] == 1])


@rule
def gather_offset_axes_to_transpose(
    x: Tensor,
    k: Ints,
    d: Axes = INDEXED,
    places: Axes = axes(of=A, into=V),
    i: Tensor = indices(lambda places: V[rest(places)], length(M)),
) -> Rewrite:
    """A broadcast that adds no axis is the transpose by the inverse of its dimensions."""
    y = gather(x, i, d, k, window_places=places)
    return Rewrite(y, broadcast(gather(x, i, d, k), y.shape, [rest(places), places]))


@rule
def gather_permute_operand(x: Tensor, k: Ints, p: Permutation, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(gather(x, i, d, k), transpose(gather(transpose(x, p), i, inv(p)[d], k[p]), [0, inv(p)]))


@rule
def gather_batching_to_iota_indices(
    k: Ints, d: Axes = INDEXED, x: Tensor = tensor(b, A), i: Tensor = indices(b, G, length(M))
) -> Rewrite:
    return Rewrite(
        gather(x, i, d, [1, k], batching=(b, b)),
        gather(x, concat([iota([b, G, 1], b, like=i), i], -1), [b, d], [1, k], collapsed=b),
        when=[b >= 1, fits(b - 1, i)],
    )


@rule
def gather_clamp_indices(x: Tensor, k: Ints, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    last = broadcast(vector((x.shape - k)[d], like=i), i.shape, -1)
    return Rewrite(gather(x, i, d, k), gather(x, clamp(0, i, last), d, k), when=[fits(x.shape - k, i)])


@rule
def gather_of_pad_on_whole_axes(
    v: Scalar, lo: Ints, hi: Ints, gap: Ints, x: Tensor = tensor(n, A), i: Tensor = indices(G)
) -> Rewrite:
    return Rewrite(take(pad(x, v, lo, hi, gap, on=A), i), pad(take(x, i), v, lo, hi, gap, on=A))


@rule
def gather_of_pad_on_batching_axis(
    v: Scalar,
    lo: Int,
    hi: Int,
    gap: Int,
    k: Ints,
    d: Axes = INDEXED,
    x: Tensor = tensor(b, A),
    i: Tensor = indices(b, G, length(M)),
    u: Scalar = indices(),
) -> Rewrite:
    def lookup(table: Tensor, where: Tensor) -> Tensor:
        return gather(table, where, d, [1, k], batching=(0, 0))

    padded = pad(x, v, lo, hi, gap, on=b)
    return Rewrite(
        lookup(padded, pad(i, u, lo, hi, gap, on=b)),
        pad(lookup(x, i), v, lo, hi, gap, on=0),
        when=[b >= 1, padded.shape[0] >= 1],
    )


@rule
def gather_of_reshape_of_pad(
    v: Scalar, lo: Ints, hi: Ints, gap: Ints, x: Tensor = tensor(H, A), i: Tensor = indices(G)
) -> Rewrite:
    padded = pad(x, v, lo, hi, gap, on=A)
    return Rewrite(
        take(reshape(padded, [count(H), padded.shape[1]]), i),
        pad(take(reshape(x, [count(H), A]), i), v, lo, hi, gap, on=A),
    )


@rule
def gather_of_gather(x: Tensor = tensor(n, W), i: Tensor = indices(m), j: Tensor = indices(G)) -> Rewrite:
    return Rewrite(take(take(x, i), j), take(x, take(i, j)))


@rule
def unary_of_gather(g: Unary, x: Tensor, k: Ints, C: Axes, d: Axes = INDEXED, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(g(gather(x, i, d, k, C)), gather(g(x), i, d, k, C))


@rule
def binary_of_gather_and_broadcast(
    op: Binary, x: Tensor = tensor(n, W), i: Tensor = indices(G), y: Tensor = tensor(W)
) -> Rewrite:
    return Rewrite(op(take(x, i), broadcast(y, [G, W])), take(op(x, broadcast(y, [n, W])), i))


@rule
def reshape_of_gather_whole_axes(x: Tensor = tensor(n, W), i: Tensor = indices(G)) -> Rewrite:
    return Rewrite(reshape(take(x, i), [G, V]), take(reshape(x, [n, V]), i), when=[count(W) == count(V)])


@rule
def dot_of_gather(x: Tensor = tensor(n, W), i: Tensor = indices(G), y: Tensor = tensor(W, V)) -> Rewrite:
    return Rewrite(dot(take(x, i), y, W), take(dot(x, y, W), i))


@rule
def gather_split_indices(x: Tensor = tensor(n, W), i: Tensor = indices(a, G), j: Tensor = indices(b, G)) -> Rewrite:
    return Rewrite(take(x, concat([i, j], 0)), concat([take(x, i), take(x, j)], 0))


@rule
def gather_split_whole_axis(x: Tensor = tensor(n, a), y: Tensor = tensor(n, b), i: Tensor = indices(G)) -> Rewrite:
    return Rewrite(take(concat([x, y], 1), i), concat([take(x, i), take(y, i)], 1))


@rule
def gather_split_indexed_axis(x: Tensor = tensor(a, W), y: Tensor = tensor(b, W), i: Tensor = indices(G)) -> Rewrite:
    j = clamp(0, i, a + b - 1)
    return Rewrite(
        take(concat([x, y], 0), i),
        select(broadcast(j < a, [G, W]), take(x, j), take(y, j - a)),
        when=[a >= 1, b >= 1, fits(a + b, i)],
    )


@rule
def reduce_of_gathered_rows(f: Reducer, e: Scalar, x: Tensor = tensor(n, W), i: Tensor = indices(G)) -> Rewrite:
    return Rewrite(reduce(take(x, i), f, e, W), take(reduce(x, f, e, W), i))
