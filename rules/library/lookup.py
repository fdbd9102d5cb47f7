"""Lookups: gathers of whole rows, into whose table other ops can be moved.

A lookup's table is `x[M, W]`, its indices are `i[G, length(M)]`, and its result is `[G, W]`. The
first rules bring any gather to that form, under a transpose. The others move one op into it.
"""

from ...ir.dtypes import variable
from .. import *

B, C, G, H, K, M, N, U, V, W, Y = groups("B C G H K M N U V W Y")
(n,) = sizes("n")
TABLE, INDICES = tensor(M, W), indices(G, length(M))

RUNS = groups("G0 W0 G1 W1 G2 W2 G3")
"""A gather's result, as runs of index axes and of window axes in turn. Any run may be empty."""
GS, WS = RUNS[::2], RUNS[1::2]
W0, W1, W2 = WS
D0, D1, D2 = groups("D0 D1 D2")
LACED = [0, 4, 1, 5, 2, 6, 3]
"""Takes `[*GS, *WS]` to `RUNS`."""


def lookup(x: Tensor, i: Tensor, indexed: int = 1) -> Tensor:
    """`indexed` says how many of the table's first groups the indices pick from."""
    picked = list(range(indexed))
    return gather(x, i, picked, x.shape.set(picked, 1), collapsed=picked)


def _index_sizes(vector: int | None) -> list[Ints]:
    return list(GS) if vector is None else [*GS[:vector], length(D0, D1, D2), *GS[vector:]]


@rule
def gather_window_runs_last(
    vector: int | None = one_of(None, 0, 1, 2, 3, 4),
    x: Tensor = tensor(*WS),
    i: Tensor = indices(_index_sizes),
    k: Ints = over(*WS),
    d0: Axes = axes(of=D0, into=W0),
    d1: Axes = axes(of=D1, into=W1),
    d2: Axes = axes(of=D2, into=W2),
    c0: Axes = axes(into=W0),
    c1: Axes = axes(into=W1),
    c2: Axes = axes(into=W2),
) -> Rewrite:
    """The index vector, which lies before the group `vector` of `i` or is left out, goes last too."""
    indexed, collapsed = [d0, d1, d2], [c0, c1, c2]
    if vector is None:
        last = reshape(i, [*GS, 1])
    else:
        last = i if vector == len(GS) else transpose(i, [*(slot for slot in range(5) if slot != vector), vector])
    return Rewrite(
        gather(x, i, indexed, k, collapsed, vector, window_places=[1, 3, 5]),
        transpose(gather(x, last, indexed, k, collapsed), LACED),
    )


@rule
def gather_permute_table(
    x: Tensor, k: Ints, p: Permutation, c: Axes, d: Axes = axes(of=M), i: Tensor = INDICES
) -> Rewrite:
    moved = inv(p)[c]
    y = gather(transpose(x, p), i, inv(p)[d], k[p], moved[argsort(moved)])
    return Rewrite(gather(x, i, d, k, c), transpose(y, [0, inv(argsort(inv(p)[rest(c)]))]))


@rule
def gather_trim_table(
    x: Tensor = tensor(M, U, W), i: Tensor = INDICES, km: Ints = over(M), k: Ints = over(W), c: Axes = axes(into=M)
) -> Rewrite:
    """An axis that is not indexed is only ever read from its start."""
    window = slice(x, 0, [M, filled(U, 1), k])
    return Rewrite(
        gather(x, i, M, [km, filled(U, 1), k], [c, U]), gather(reshape(window, [M, k]), i, 0, [km, k], c.on(0))
    )


@rule
def gather_tabulate_windows(
    w: Int,
    x: Tensor = tensor(U, n, C, W),
    i: Tensor = indices(G, length(U, n, C)),
    k: Ints = over(U),
    c: Axes = axes(into=U),
) -> Rewrite:
    """A table with a row for each window along one axis."""
    windows = gather(x, iota(n - w + 1, 0, s64), n, [U, w, C, W], index_vector=None)
    return Rewrite(
        gather(x, i, [U, n, C], [k, w, filled(C, 1), W], [c, C]),
        gather(transpose(windows, [1, 0, 3, 2, 4]), i, [0, 1, 2], [k, 1, filled(C, 1), w, W], [c, 1, 2]),
        when=[fits(n, s64)],
    )


@rule
def transpose_of_lookup_window_axes(x: Tensor = TABLE, i: Tensor = INDICES, p: Permutation = over(W)) -> Rewrite:
    return Rewrite(transpose(lookup(x, i), [G, p]), lookup(transpose(x, [M, p]), i))


@rule
def transpose_of_lookup_index_axes(x: Tensor = TABLE, i: Tensor = INDICES, p: Permutation = over(G)) -> Rewrite:
    return Rewrite(transpose(lookup(x, i), [p, W]), lookup(x, transpose(i, [p, 1])))


@rule
def reshape_of_lookup_run(
    x: Tensor = tensor(M, *WS), i: Tensor = indices(*GS, length(M)), run: int = one_of(*range(len(RUNS)))
) -> Rewrite:
    """One run of index axes, or one of window axes, gets the sizes `V`."""
    new = [V if place == run else old for place, old in enumerate(RUNS)]
    moved = lookup(reshape(x, [M, *new[1::2]]), i) if run % 2 else lookup(x, reshape(i, [*new[::2], length(M)]))
    return Rewrite(
        reshape(transpose(lookup(x, i), LACED), new), transpose(moved, LACED), when=[count(RUNS[run]) == count(V)]
    )


@rule
def slice_of_lookup(
    x: Tensor = TABLE, i: Tensor = INDICES, s: Ints = over(G, W), l: Ints = over(G, W), t: Ints = over(G, W)
) -> Rewrite:
    return Rewrite(
        slice(lookup(x, i), s, l, t), lookup(slice(x, s[1], l[1], t[1], on=W), slice(i, s[0], l[0], t[0], on=G))
    )


@rule
def binary_of_lookup_and_broadcast(
    op: Binary,
    x: Tensor = TABLE,
    i: Tensor = INDICES,
    y: Tensor = tensor(B),
    d: Axes = axes(of=B, into=W),
    operand: int = one_of(0, 1),
) -> Rewrite:
    def combined(z: Tensor) -> Tensor:
        other = broadcast(y, z.shape, d)
        return op(other, z) if operand else op(z, other)

    return Rewrite(combined(lookup(x, i)), lookup(combined(x), i))


@rule
def binary_of_lookups(op: Binary, x: Tensor = TABLE, y: Tensor = TABLE, i: Tensor = INDICES) -> Rewrite:
    return Rewrite(op(lookup(x, i), lookup(y, i)), lookup(op(x, y), i))


@rule
def dot_of_lookup(
    x: Tensor = TABLE,
    i: Tensor = INDICES,
    y: Tensor = tensor(Y),
    k: Pairs = Pairs.between(W, Y, of=K),
    b: Pairs = Pairs.between(W, Y, of=B),
) -> Rewrite:
    swap = [1, 0, 2, 3]
    return Rewrite(dot(lookup(x, i), y, k, b), transpose(lookup(transpose(dot(x, y, k, b), swap), i), swap))


@rule
def lookup_of_lookup_index_axes(
    J: object = one_of(variable("J", INTEGERS)),
    x: Tensor = TABLE,
    i: Tensor = indices(N, G, length(M)),
    j: Tensor = tensor(H, length(N), dtype="J"),
) -> Rewrite:
    return Rewrite(lookup(lookup(x, i), j), lookup(x, lookup(i, j)))


@rule
def lookup_of_lookup_window_axes(
    x: Tensor = tensor(M, N, W), i: Tensor = INDICES, j: Tensor = indices(H, length(N))
) -> Rewrite:
    both = concat([broadcast(i, [H, G, length(M)], [1, 2]), broadcast(j, [H, G, length(N)], [0, 2])], 2)
    return Rewrite(lookup(transpose(lookup(x, i), [N, G, W]), j), lookup(x, both, indexed=2))
