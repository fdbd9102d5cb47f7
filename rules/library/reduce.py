"""Reductions by `f` from `e`."""

from .. import *

A, B, C, D, K, M, N, R, S, U = groups("A B C D K M N R S U")
(L,) = groups("L", like=K)
a, b, n = sizes("a b n")


@rule
def reduce_of_empty(x: Tensor, f: Reducer, e: Scalar, D: Axes) -> Rewrite:
    return Rewrite(reduce(x, f, e, D), splat(e, x.shape[rest(D)]), when=[some(x.shape == 0)])


@rule
def reduce_no_axes(x: Tensor, f: Unital) -> Rewrite:
    return Rewrite(reduce(x, f, f.identity(x), []), x)


@rule
def reduce_unit_axes_to_reshape(f: Unital, x: Tensor = tensor(A, U)) -> Rewrite:
    return Rewrite(reduce(x, f, f.identity(x), U), reshape(x, A), when=[U == 1])


@rule
def reduce_of_reduce(f: Monoid, x: Tensor = tensor(A, R, S)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(reduce(reduce(x, f, e, S), f, e, R), reduce(x, f, e, [R, S]))


@rule
def reduce_of_transpose(x: Tensor, f: Monoid, p: Permutation, D: Axes) -> Rewrite:
    e, renumbered = f.identity(x), inv(argsort(p[rest(D)]))
    return Rewrite(reduce(transpose(x, p), f, e, D), transpose(reduce(x, f, e, p[D]), renumbered))


@rule
def reduce_of_concat(x: Tensor, y: Tensor, f: Monoid, d: Axis, D: Axes) -> Rewrite:
    e = f.identity(x)
    return Rewrite(
        reduce(concat([x, y], d), f, e, D), f(reduce(x, f, e, D), reduce(y, f, e, D)), when=[listed(A, D)[d]]
    )


@rule
def reduce_of_reshape_of_reduced_axes(f: Monoid, x: Tensor = tensor(A, R, B)) -> Rewrite:
    e = f.identity(x)
    return Rewrite(reduce(reshape(x, [A, S, B]), f, e, S), reduce(x, f, e, R), when=[count(R) == count(S)])


@rule
def reduce_of_reshape_of_kept_axes(f: Reducer, e: Scalar, x: Tensor = tensor(A, R, B)) -> Rewrite:
    return Rewrite(
        reduce(reshape(x, [C, R, D]), f, e, R),
        reshape(reduce(x, f, e, R), [C, D]),
        when=[count(A) == count(C), count(B) == count(D)],
    )


@rule
def reduce_of_broadcast_operand_axes(f: Reducer, e: Scalar, x: Tensor = tensor(A, R)) -> Rewrite:
    return Rewrite(reduce(broadcast(x, [A, R, B]), f, e, R), broadcast(reduce(x, f, e, R), [A, B]))


@rule(floats="real")
def sum_of_broadcast_new_axes(e: Scalar, x: Tensor = tensor(A)) -> Rewrite:
    return Rewrite(reduce(broadcast(x, [A, B, R]), add, e, R), broadcast(e + x * count(R), [A, B]))


@rule
def idempotent_reduce_of_splat(v: Scalar, e: Scalar, f: Reducer = one_of("minimum", "maximum", "and", "or")) -> Rewrite:
    return Rewrite(reduce(splat(v, R), f, e, R), f(v, e), when=[count(R) > 0])


@rule(floats="real")
def sum_of_negation(x: Tensor, D: Axes) -> Rewrite:
    return Rewrite(sum_over(-x, D), -sum_over(x, D))


@rule(floats="real")
def scalar_times_sum(v: Scalar, x: Tensor, D: Axes) -> Rewrite:
    return Rewrite(v * sum_over(x, D), sum_over(v * x, D))


@rule(floats="real")
def product_of_sums(x: Tensor = tensor(A), y: Tensor = tensor(B)) -> Rewrite:
    return Rewrite(sum_over(x, A) * sum_over(y, B), sum_over(broadcast(x, [A, B]) * broadcast(y, [A, B]), [A, B]))


@rule
def sum_of_dot_batch_axes(x: Tensor = tensor(B, R, M, K), y: Tensor = tensor(B, R, K, N)) -> Rewrite:
    return Rewrite(sum_over(dot(x, y, K, batch=[B, R]), R), dot(x, y, [K, R], batch=B))


@rule(floats="real")
def sum_of_dot_free_axes(q: Permutation = over(K), x: Tensor = tensor(M, R, K), y: Tensor = tensor(L, N, S)) -> Rewrite:
    return Rewrite(
        sum_over(dot(x, y, (K, q)), [R, S]), dot(sum_over(x, R), sum_over(y, S), (K, L)), when=[increasing(q)]
    )


@rule
def reduce_split_axis_with_padding(f: Monoid, x: Tensor = tensor(A, n)) -> Rewrite:
    e = f.identity(x)
    blocks = reshape(pad(x, e, 0, a * b - n, on=n), [A, a, b])
    return Rewrite(reduce(x, f, e, n), reduce(reduce(blocks, f, e, b), f, e, a), when=[a * b >= n])


@rule
def reduce_drop_unused_result(x: Tensor, y: Tensor, f: Reducer, h: Reducer, e1: Scalar, e2: Scalar, D: Axes) -> Rewrite:
    together = reduce_together([x, y], lambda p, q, u, w: (f(p, u), h(h(p, q), h(u, w))), [e1, e2], D)
    return Rewrite(together, reduce(x, f, e1, D))
