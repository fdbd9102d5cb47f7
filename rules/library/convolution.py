"""Convolutions of `x[b, c, S]` with `w[o, c, K]`.

A window `win` is `t, lo, hi, ld, rd`: the stride, the padding, the input's dilation and the kernel's.
"""

from .. import *
from .pad import crops_safely

A, B, X = groups("A B X")
S, K = groups("S K", like=A)
b, c, g, k, m, o, q = sizes("b c g k m o q")
INPUT, KERNEL = tensor(b, c, S), tensor(o, c, K)
LABELS = Labels.within(X, spatial=A)


@rule
def conv_of_empty(win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    return Rewrite(conv(x, w, *win), 0, when=[some(x.shape == 0) | some(w.shape == 0)])


@rule(floats="real")
def conv_absorb_input_pad(
    plo: Ints, phi: Ints, gap: Ints, t: Ints, lo: Ints, hi: Ints, rd: Ints, x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    return Rewrite(
        conv(pad(x, 0, plo, phi, gap, on=S), w, t, lo, hi, 1, rd),
        conv(x, w, t, lo + plo, hi + phi, gap + 1, rd),
        when=[crops_safely(plo, phi, lo, hi)],
    )


@rule(floats="real")
def conv_absorb_input_pad_when_dilated(
    plo: Ints, phi: Ints, gap: Ints, win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    t, lo, hi, ld, rd = win
    return Rewrite(
        conv(pad(x, 0, plo, phi, gap, on=S), w, t, lo, hi, ld, rd),
        conv(x, w, t, lo + ld * plo, hi + ld * phi, ld * (gap + 1), rd),
        when=[plo >= 0, phi >= 0, S >= 1],
    )


@rule(floats="real")
def conv_absorb_kernel_interior_pad(
    gap: Ints, t: Ints, lo: Ints, hi: Ints, ld: Ints, x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    return Rewrite(conv(x, pad(w, 0, 0, 0, gap, on=K), t, lo, hi, ld), conv(x, w, t, lo, hi, ld, gap + 1))


@rule
def conv_whole_or_unit_window_to_dot(
    x: Tensor = tensor(b, c, S, B), w: Tensor = tensor(o, c, S, filled(B, 1))
) -> Rewrite:
    product = transpose(dot(x, reshape(w, [o, c, S]), [c, S]), [b, o, B])
    return Rewrite(conv(x, w), reshape(product, [b, o, filled(S, 1), B]), when=[count(S) > 0])


@rule
def conv_pointwise_to_matmul(x: Tensor = tensor(b, S, c), w: Tensor = tensor(filled(S, 1), c, o)) -> Rewrite:
    return Rewrite(
        conv(x, w, input=[0, 2, 1], kernel=[2, 1, 0], output=[0, 2, 1], output_like=x.shape),
        reshape(dot(reshape(x, [b * count(S), c]), reshape(w, [c, o]), c), [b, S, o]),
    )


@rule
def conv_depthwise_to_mul(
    D: Axes, E: Axes = axes(into=B), x: Tensor = tensor(b, c, S, B), w: Tensor = tensor(c, 1, S, filled(B, 1))
) -> Rewrite:
    return Rewrite(
        conv(x, w, reversal=listed([S, B], [D, E]), feature_groups=c),
        reshape(sum_over(x * broadcast(reshape(w, [c, S]), x.shape), S), [b, c, filled(S, 1), B]),
        when=[~listed(S, D), count(S) > 0],
    )


@rule
def conv_swap_operands(win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    t, lo, hi, ld, rd = win
    dx, dw = (S - 1) * ld + 1, (K - 1) * rd + 1
    swapped = conv(reverse(w, K), reverse(x, S), t, lo + dx - dw, hi + dx - dw, rd, ld)
    return Rewrite(
        conv(x, w, t, lo, hi, ld, rd), transpose(swapped, [1, 0, 2]), when=[S >= 1, K >= 1, dx + lo + hi >= dw]
    )


@rule
def conv_reversal_to_reverse(D: Axes, win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    return Rewrite(conv(x, w, *win, reversal=listed(K, D)), conv(x, reverse(w, D), *win))


@rule(floats="real")
def conv_fold_channel_scale(
    win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL, z: Tensor = tensor(b, o, A), s: Tensor = tensor(o)
) -> Rewrite:
    scale = broadcast(s, z.shape)
    return Rewrite((conv(x, w, *win) + z) * scale, conv(x, w * broadcast(s, w.shape), *win) + z * scale)


@rule(floats="real")
def conv_hoist_scalar_factor(v: Scalar, win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    return Rewrite(conv(x * v, w, *win), conv(x, w, *win) * v)


@rule(floats="real")
def conv_hoist_scalar_factor_through_select(
    v: Scalar, win: Window = Window(), p: Mask = INPUT, x: Tensor = INPUT, y: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    return Rewrite(conv(select(p, x * v, y), w, *win), conv(select(p, x, y), w, *win) * v, when=[y == 0])


@rule
def conv_absorb_operand_transpose(
    win: Window = Window(), p: Permutation = over(X), at: Labels = LABELS, x: Tensor = tensor(X), w: Tensor = KERNEL
) -> Rewrite:
    return Rewrite(conv(transpose(x, p), w, *win, input=at), conv(x, w, *win, input=[p[axes] for axes in at]))


@rule
def conv_output_order_to_transpose(
    win: Window = Window(), at: Labels = LABELS, x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    """A broadcast that adds no axis is the transpose by the inverse of its dimensions."""
    y = conv(x, w, *win, output=at, output_like=X)
    return Rewrite(y, broadcast(conv(x, w, *win), y.shape, at))


@rule
def conv_drop_unit_spatial_axis(
    x: Tensor = tensor(b, c, S, 1),
    w: Tensor = tensor(o, c, K, 1),
    t: Ints = over(A, k),
    lo: Ints = over(A),
    hi: Ints = over(A),
    ld: Ints = over(A, k),
    rd: Ints = over(A, k),
) -> Rewrite:
    y = conv(reshape(x, [b, c, S]), reshape(w, [o, c, K]), t[0], lo, hi, ld[0], rd[0])
    return Rewrite(conv(x, w, t, [lo, 0], [hi, 0], ld, rd), reshape(y, [y.shape, 1]))


@rule(floats="real")
def conv_make_padding_symmetric(
    t: Ints, lo: Ints, hi: Ints, rd: Ints, x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    least = minimum(lo, hi)
    padded = pad(x, 0, lo - least, hi - least, on=S)
    return Rewrite(conv(x, w, t, lo, hi, 1, rd), conv(padded, w, t, least, least, 1, rd), when=[lo >= 0, hi >= 0])


@rule
def conv_negative_padding_to_slice(
    t: Ints, lo: Ints, hi: Ints, rd: Ints, x: Tensor = INPUT, w: Tensor = KERNEL
) -> Rewrite:
    start, limit = maximum(-lo, 0), S + minimum(hi, 0)
    cropped = conv(slice(x, start, limit, on=S), w, t, maximum(lo, 0), maximum(hi, 0), 1, rd)
    return Rewrite(conv(x, w, t, lo, hi, 1, rd), cropped, when=[start <= limit])


@rule
def conv_pad_input_features(p: Int, win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    return Rewrite(conv(x, w, *win), conv(pad(x, 0, 0, p, on=c), pad(w, 0, 0, p, on=c), *win), when=[p >= 0])


@rule
def conv_pad_output_features(p: Int, win: Window = Window(), x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    wider = conv(x, pad(w, 0, 0, p, on=o), *win)
    return Rewrite(conv(x, w, *win), slice(wider, 0, o, on=1), when=[p >= 0])


@rule(floats="real")
def conv_depthwise_to_masked_dense(
    win: Window = Window(), x: Tensor = INPUT, w: Tensor = tensor(c * m, 1, K)
) -> Rewrite:
    dense = [c * m, c, K]
    masked = select(iota(dense, 0, s64) / m == iota(dense, 1, s64), broadcast(reshape(w, [c * m, K]), dense), 0)
    return Rewrite(conv(x, w, *win, feature_groups=c), conv(x, masked, *win), when=[m >= 1, fits(c * m, s64)])


@rule
def conv_feature_groups_to_concat(
    win: Window = Window(), x: Tensor = tensor(b, 2 * c, S), w: Tensor = tensor(2 * o, c, K)
) -> Rewrite:
    halves = [conv(window(x, half * c, c, on=1), window(w, half * o, o, on=0), *win) for half in (0, 1)]
    return Rewrite(conv(x, w, *win, feature_groups=2), concat(halves, 1))


@rule
def conv_batch_groups_to_feature_groups(
    win: Window = Window(), x: Tensor = tensor(g * b, c, S), w: Tensor = tensor(g * o, c, K)
) -> Rewrite:
    regrouped = reshape(transpose(reshape(x, [g, b, c, S]), [b, g, c, S]), [b, g * c, S])
    return Rewrite(conv(x, w, *win, batch_groups=g), conv(regrouped, w, *win, feature_groups=g), when=[g >= 1])


@rule
def conv_space_to_batch(x: Tensor = tensor(b, c, q * m + k - 1), w: Tensor = tensor(o, c, k)) -> Rewrite:
    pieces = gather(x, iota(q, 0, s64) * m, 2, [b, c, m + k - 1], index_vector=None, window_places=[0, 2, 3])
    y = reshape(conv(reshape(pieces, [b * q, c, m + k - 1]), w), [b, q, o, m])
    return Rewrite(
        conv(x, w), reshape(transpose(y, [b, o, q, m]), [b, o, q * m]), when=[q >= 1, m >= 1, k >= 1, fits(q * m, s64)]
    )


@rule
def conv_to_patches_dot(t: Ints, rd: Ints, x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    z = transpose(patches(x, K, t, rd, on=S), [0, 2, 1, 3])
    return Rewrite(conv(x, w, t, window_dilation=rd), transpose(dot(z, w, [c, K]), [0, 2, 1]))


@rule
def slice_of_conv(t: Ints, rd: Ints, s: Ints, size: Ints, x: Tensor = INPUT, w: Tensor = KERNEL) -> Rewrite:
    needed = window(x, s * t, (size - 1) * t + (K - 1) * rd + 1, on=S)
    return Rewrite(
        window(conv(x, w, t, window_dilation=rd), s, size, on=2),
        conv(needed, w, t, window_dilation=rd),
        when=[size >= 1, K >= 1],
    )
