"""Repeating a tensor, and packing it into tiles of sizes `T`."""

from .. import *

A, B = groups("A B")
Q, T = groups("Q T", like=A)
a, b, n, q = sizes("a b n q")


@rule
def tile_once(x: Tensor) -> Rewrite:
    return Rewrite(repeat(x, 1), x)


@rule
def tile_of_tile(x: Tensor, r1: Ints, r2: Ints) -> Rewrite:
    return Rewrite(repeat(repeat(x, r1), r2), repeat(x, r1 * r2))


@rule
def tile_to_broadcast_reshape(r: Int, x: Tensor = tensor(A, n, B)) -> Rewrite:
    return Rewrite(repeat(x, [1, r, 1]), reshape(broadcast(x, [A, r, n, B]), [A, r * n, B]))


@rule
def pack_to_pad_reshape_transpose(v: Scalar, t: Int, x: Tensor = tensor(A, n, B)) -> Rewrite:
    tiles = ceil_div(n, t)
    split = reshape(pad(x, v, 0, tiles * t - n, on=n), [A, tiles, t, B])
    return Rewrite(pack(x, t, v, on=n), transpose(split, [A, tiles, B, t]))


@rule
def unpack_to_transpose_reshape_slice(t: Int, y: Tensor = tensor(A, q, B, filled(A, 1), "t", filled(B, 1))) -> Rewrite:
    joined = reshape(transpose(y, [0, 3, 1, 4, 2, 5]), [A, q * t, B])
    return Rewrite(unpack(y, [A, n, B]), slice(joined, 0, n, on=1))


@rule
def unpack_of_pack(x: Tensor, v: Scalar) -> Rewrite:
    return Rewrite(unpack(pack(x, T, v), x.shape), x)


@rule
def pack_of_unpack(v: Scalar, y: Tensor = tensor(Q, T)) -> Rewrite:
    return Rewrite(pack(unpack(y, A), T, v), y, when=[A == Q * T])


@rule
def pack_last_axis_to_reshape(v: Scalar, t: Int, x: Tensor = tensor(A, n)) -> Rewrite:
    return Rewrite(pack(x, t, v, on=n), reshape(x, [A, n // t, t]), when=[n % t == 0])


@rule
def pack_absorb_pad(x: Tensor, v: Scalar, hi: Ints) -> Rewrite:
    return Rewrite(
        pack(pad(x, v, 0, hi), T, v), pack(x, T, v), when=[hi >= 0, ceil_div(x.shape + hi, T) == ceil_div(x.shape, T)]
    )


@rule
def unpack_absorb_prefix_slice(l: Ints, y: Tensor = tensor(Q, T)) -> Rewrite:
    return Rewrite(slice(unpack(y, A), 0, l), unpack(y, l), when=[ceil_div(l, T) == Q])


@rule
def pack_of_splat(v: Scalar, u: Scalar) -> Rewrite:
    return Rewrite(pack(splat(v, A), T, u), splat(v, [ceil_div(A, T), T]), when=[same(u, v) | every(A % T == 0)])


@rule
def pack_of_transpose(x: Tensor, v: Scalar, p: Permutation) -> Rewrite:
    return Rewrite(pack(transpose(x, p), T, v), transpose(pack(x, T[inv(p)], v), [p.on(0), p.on(1)]))


@rule
def pack_of_binary(op: Reducer, x: Tensor, y: Tensor, v: Scalar) -> Rewrite:
    return Rewrite(
        pack(op(x, y), T, v), op(pack(x, T, v), pack(y, T, v)), when=[same(op(v, v), v) | every(x.shape % T == 0)]
    )


@rule
def unary_of_unpack(g: Unary, y: Tensor = tensor(Q, T)) -> Rewrite:
    return Rewrite(g(unpack(y, A)), unpack(g(y), A))


@rule
def pack_of_pad_on_untiled_axes(
    u: Scalar, v: Scalar, x: Tensor = tensor(B, A), lo: Ints = over(B), hi: Ints = over(B)
) -> Rewrite:
    return Rewrite(
        pack(pad(x, u, lo, hi, on=B), T, v, on=A),
        pad(pack(x, T, v, on=A), u, lo, hi, on=B),
        when=[same(u, v) | every(A % T == 0)],
    )


@rule
def pack_of_merged_axes(v: Scalar, t: Int, x: Tensor = tensor(a, b)) -> Rewrite:
    return Rewrite(pack(reshape(x, a * b), t, v), reshape(pack(x, t, v, on=b), [a * b // t, t]), when=[b % t == 0])


@rule
def slice_of_pack_whole_tiles(x: Tensor, v: Scalar, s: Ints, l: Ints) -> Rewrite:
    return Rewrite(slice(pack(x, T, v), s, l, on=0), pack(slice(x, s * T, minimum(l * T, x.shape)), T, v), when=[l > s])
