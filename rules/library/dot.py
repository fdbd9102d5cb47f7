"""Dots: batch axes `B`, contracted axes `K`, and free axes `M` on the left and `N` on the right."""

from .. import *

A, B, C, I, J, K, M, N, Y = groups("A B C I J K M N Y")
(L,) = groups("L", like=K)
a, b, k, m, n = sizes("a b k m n")


@rule
def dot_of_empty(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N)) -> Rewrite:
    return Rewrite(dot(x, y, K, B), 0, when=[some(x.shape == 0) | some(y.shape == 0)])


@rule(floats="real")
def dot_without_contraction_to_mul(x: Tensor = tensor(B, M), y: Tensor = tensor(B, N)) -> Rewrite:
    return Rewrite(dot(x, y, batch=B), broadcast(x, [B, M, N]) * broadcast(y, [B, M, N]))


@rule
def dot_with_vector_to_sum(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K)) -> Rewrite:
    return Rewrite(dot(x, y, K, B), sum_over(x * broadcast(y, [B, M, K]), K))


@rule
def dot_swap_operands(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N)) -> Rewrite:
    return Rewrite(dot(x, y, K, B), transpose(dot(y, x, K, B), [B, M, N]))


@rule(floats="real")
def dot_reassociate(x: Tensor = tensor(M, K), y: Tensor = tensor(K, J), z: Tensor = tensor(J, N)) -> Rewrite:
    return Rewrite(dot(x, dot(y, z, J), K), dot(dot(x, y, K), z, J))


@rule(floats="real")
def dot_reassociate_shared_contraction(
    x: Tensor = tensor(B, M, K, I), y: Tensor = tensor(B, K, J), z: Tensor = tensor(B, I, J, N)
) -> Rewrite:
    return Rewrite(dot(dot(x, y, K, B), z, [I, J], B), dot(x, dot(y, z, J, B), [K, I], B))


@rule
def dot_of_concat_on_contraction(
    x: Tensor = tensor(M, a), y: Tensor = tensor(M, b), w: Tensor = tensor(a + b, N)
) -> Rewrite:
    top, bottom = slice(w, 0, a, on=0), slice(w, a, a + b, on=0)
    return Rewrite(dot(concat([x, y], 1), w, (1, 0)), dot(x, top, (1, 0)) + dot(y, bottom, (1, 0)))


@rule
def dot_drop_unit_axes(
    x: Tensor = tensor(B, M, K),
    y: Tensor = tensor(B, K, N),
    ub: Axes = axes(into=B),
    um: Axes = axes(into=M),
    uk: Axes = axes(into=K),
    un: Axes = axes(into=N),
) -> Rewrite:
    unit_axes = [(B, ub), (M, um), (K, uk), (N, un)]
    B2, M2, K2, N2 = (group[rest(units)] for group, units in unit_axes)
    return Rewrite(
        dot(x, y, K, B),
        reshape(dot(reshape(x, [B2, M2, K2]), reshape(y, [B2, K2, N2]), K2, B2), [B, M, N]),
        when=[listed(group, units) == (group == 1) for group, units in unit_axes],
    )


@rule
def dot_of_two_transposes(x: Tensor = tensor(B, k, m), y: Tensor = tensor(B, n, k)) -> Rewrite:
    return Rewrite(dot(transpose(x, [B, m, k]), transpose(y, [B, k, n]), k, B), transpose(dot(y, x, k, B), [B, m, n]))


@rule
def transpose_of_dot_batch_axes(x: Tensor = tensor(B, C, M, K), y: Tensor = tensor(B, C, K, N)) -> Rewrite:
    return Rewrite(transpose(dot(x, y, K, [B, C]), [C, B, N, M]), dot(y, x, K, [C, B]))


@rule
def dot_reorder_contracting_axes(
    x: Tensor, y: Tensor = tensor(Y), k: Pairs = Pairs.between(A, Y, of=K), q: Permutation = over(K)
) -> Rewrite:
    return Rewrite(dot(x, y, k), dot(x, y, (k.lhs[q], k.rhs[q])))


@rule
def dot_move_contraction_shuffle(x: Tensor = tensor(M, a, b), y: Tensor = tensor(b * a, N)) -> Rewrite:
    shuffled = reshape(transpose(reshape(y, [b, a, N]), [a, b, N]), [a * b, N])
    return Rewrite(
        dot(reshape(transpose(x, [M, b, a]), [M, b * a]), y, (1, 0)), dot(reshape(x, [M, a * b]), shuffled, (1, 0))
    )


@rule
def dot_move_reverse(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N), D: Axes = axes(into=K)) -> Rewrite:
    return Rewrite(dot(reverse(x, D), y, K, B), dot(x, reverse(y, D), K, B))


@rule(floats="real")
def dot_of_pad_to_slice(
    v: Scalar,
    x: Tensor = tensor(B, M, K),
    y: Tensor = tensor(B, L, N),
    lo: Ints = over(K),
    hi: Ints = over(K),
    gap: Ints = over(K),
) -> Rewrite:
    return Rewrite(
        dot(pad(x, v, lo, hi, gap, on=K), y, K, B),
        dot(x, slice(y, lo, L - hi, gap + 1, on=L), K, B),
        when=[v == 0, lo >= 0, hi >= 0],
    )


@rule(floats="real")
def dot_of_broadcast_to_sum(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, J, N)) -> Rewrite:
    return Rewrite(dot(broadcast(x, [B, M, K, J]), y, [K, J], B), dot(x, sum_over(y, J), K, B))


@rule
def dot_of_dynamic_slice(x: Tensor = tensor(m, k), y: Tensor = tensor(k, n), i: Offsets = over(m, k)) -> Rewrite:
    return Rewrite(dot(dynamic_slice(x, i, [1, k]), y, k), dynamic_slice(dot(x, y, k), i, [1, n]))


@rule
def slice_of_dot(
    x: Tensor = tensor(B, M, K),
    y: Tensor = tensor(B, K, N),
    s: Ints = over(B, M, N),
    l: Ints = over(B, M, N),
    t: Ints = over(B, M, N),
) -> Rewrite:
    left, right = (slice(z, s[on], l[on], t[on], on) for z, on in ((x, [B, M]), (y, [B, N])))
    return Rewrite(slice(dot(x, y, K, B), s, l, t), dot(left, right, K, B))


@rule
def dot_flatten_to_matmul(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N)) -> Rewrite:
    left, right = reshape(x, [B, count(M), count(K)]), reshape(y, [B, count(K), count(N)])
    return Rewrite(dot(x, y, K, B), reshape(dot(left, right, count(K), B), [B, M, N]))


@rule
def dot_merge_batch_axes(x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N)) -> Rewrite:
    left, right = reshape(x, [count(B), M, K]), reshape(y, [count(B), K, N])
    return Rewrite(dot(x, y, K, B), reshape(dot(left, right, K, count(B)), [B, M, N]))


@rule
def dot_merge_shared_operand(
    x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, a), z: Tensor = tensor(B, K, b)
) -> Rewrite:
    w = dot(x, concat([y, z], -1), K, B)
    return Rewrite((dot(x, y, K, B), dot(x, z, K, B)), (slice(w, 0, a, on=-1), slice(w, a, a + b, on=-1)))


@rule
def dot_pad_to_aligned_sizes(
    pm: Int, pk: Int, pn: Int, x: Tensor = tensor(B, m, k), y: Tensor = tensor(B, k, n)
) -> Rewrite:
    padded = dot(pad(x, 0, 0, [0, pm, pk]), pad(y, 0, 0, [0, pk, pn]), k + pk, B)
    return Rewrite(dot(x, y, k, B), slice(padded, 0, [B, m, n]), when=[pm >= 0, pk >= 0, pn >= 0])


@rule
def dot_split_contraction(x: Tensor = tensor(B, M, a * b), y: Tensor = tensor(B, a * b, N)) -> Rewrite:
    return Rewrite(dot(x, y, a * b, B), sum_over(dot(reshape(x, [B, M, a, b]), reshape(y, [B, a, b, N]), b, [B, a]), a))


@rule
def dot_on_packed_tiles(tm: Int, tk: Int, tn: Int, x: Tensor = tensor(m, k), y: Tensor = tensor(k, n)) -> Rewrite:
    tiles = dot(pack(x, [tm, tk], 0), pack(y, [tk, tn], 0), contract=([1, 3], [0, 2]))
    return Rewrite(dot(x, y, k), unpack(transpose(tiles, [0, 2, 1, 3]), [m, n]), when=[tm >= 1, tk >= 1, tn >= 1])


@rule(floats="real")
def dot_factor_shared_operand(
    x: Tensor = tensor(B, M, K), y: Tensor = tensor(B, K, N), z: Tensor = tensor(B, K, N)
) -> Rewrite:
    return Rewrite(dot(x, y, K, B) + dot(x, z, K, B), dot(x, y + z, K, B))
