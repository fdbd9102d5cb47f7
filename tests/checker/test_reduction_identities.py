"""Products, reductions, windows, sorts and loops. A case gives a program, a wrong form and an equal one."""

import pytest
from support.checking import assert_triple
from support.expressions import (
    array,
    clamp,
    collector,
    concat,
    conv,
    dot,
    function,
    iota,
    loop,
    maximum,
    minimum,
    op,
    switch,
    where,
)

CASES, case = collector()
LEAST, GREATEST = -(2**31), 2**31 - 1


@case
def products_regrouped(a="s32[2,2]", b="s32[2,2]", c="s32[2,2]"):
    return dot(dot(a, b), c), dot(a, dot(c, b)), dot(a, dot(b, c))


@case
def product_of_concatenations(a="s32[2,2]", b="s32[2,1]", w="s32[3,2]"):
    return dot(concat(a, b, axis=1), w), dot(a, w[1:]) + dot(b, w[:1]), dot(a, w[:2]) + dot(b, w[2:])


@case
def common_factor(a="s32[2,2]", b="s32[2,2]", c="s32[2,2]"):
    return dot(a, b) + dot(a, c), dot(b + c, a), dot(a, b + c)


@case
def contracted_axes_paired(a="s32[2,2,2]", b="s32[2,2,2]"):
    return (
        dot(a, b, ((1, 2), (1, 0))),
        dot(a.reshape(2, 4), b.reshape(4, 2)),
        dot(a.reshape(2, 4), b.transpose(1, 0, 2).reshape(4, 2)),
    )


@case
def widening_product(a="s8[2,3]", b="s8[3,2]"):
    return (
        dot(a, b, dtype="s32"),
        dot(a, b).to("s32"),
        (a.to("s16").broadcast((2, 3, 2), 0, 1) * b.to("s16").broadcast((2, 3, 2), 1, 2)).to("s32").sum(1),
    )


@case
def zero_point(a="u8[2,3]", b="s8[3,2]"):
    x, w = a.to("s32"), b.to("s32")
    return dot(x - 128, w), dot(x, w) - 128, dot(x, w) - (w.sum(0) * 128).broadcast((2, 2), 1)


@case
def float_product_as_a_sum(a="f32[2,3]", b="f32[3]"):
    return dot(a, b), (a * b.reverse(0).broadcast((2, 3), 1)).sum(1), (a * b.broadcast((2, 3), 1)).sum(1)


@case
def reversed_kernel(x="s32[1,5,1]", w="s32[2,1,1]"):
    return (
        conv(x.reverse(1), w, "size=2 pad=1_0"),
        conv(x, w, "size=2 pad=0_1").reverse(1),
        conv(x, w.reverse(0), "size=2 pad=0_1").reverse(1),
    )


@case
def dilated_input(x="s32[1,3,1]", w="s32[2,1,1]"):
    return (
        conv(x, w, "size=2 pad=1_0 lhs_dilate=2"),
        conv(x.pad("0_0x0_1_1x0_0"), w, "size=2"),
        conv(x.pad("0_0x1_0_1x0_0"), w, "size=2"),
    )


@case
def grouped_convolution(x="s32[1,3,2]", w="s32[2,1,4]"):
    groups = [conv(x[:, :, k : k + 1], w[:, :, 2 * k : 2 * k + 2], "size=2") for k in (0, 1)]
    return conv(x, w, "size=2", groups=2), concat(*groups[::-1], axis=2), concat(*groups, axis=2)


@case
def convolution_as_a_product(x="s32[1,4,2]", w="s32[2,2,2]"):
    patches = concat(x[:, :3], x[:, 1:], axis=2)
    return (
        conv(x, w, "size=2"),
        dot(patches, w.transpose(1, 0, 2).reshape(4, 2), ((2,), (0,))),
        dot(patches, w.reshape(4, 2), ((2,), (0,))),
    )


@case
def bias_before_a_padded_convolution(x="s32[1,3,1]", w="s32[2,1,1]"):
    plain = conv(x, w, "size=2 pad=1_0")
    return (
        conv(x + 1, w, "size=2 pad=1_0"),
        plain + w.sum(0, 1, 2).broadcast((1, 3, 1)),
        plain + conv(x.like(1), w, "size=2 pad=1_0"),
    )


@case
def convolution_of_many_terms(x="s32[1,4,4,4]", w="s32[3,3,4,2]"):
    labels, window = "b01f_01io->b01f", "size=3x3 pad=1_1x1_1"
    return conv(x * 3, w, window, labels), conv(x, w + 3, window, labels), conv(x, w * 3, window, labels)


@case
def sum_of_a_broadcast(x="s32[2]"):
    return x.broadcast((2, 3), 0).reduce("add", 0, 1), x, x * 3


@case
def sum_of_a_pad(x="s32[3]", fill="s32[]"):
    return x.pad("1_1_1", fill).sum(0), x.sum(0) + fill * 2, x.sum(0) + fill * 4


@case
def maximum_of_negations(x="s32[3]"):
    return (-x).reduce("maximum", LEAST, 0), -x.reduce("minimum", GREATEST, 0), ~(x - 1).reduce("minimum", GREATEST, 0)


@case
def any_as_a_count(p="pred[5]"):
    return p.reduce("xor", False, 0), p.reduce("or", False, 0), p.to("s32").sum(0) % 2 == 1


@case
def pad_into_a_pooling(x="s32[4]"):
    return (
        x.pad("1_1").pool("maximum", LEAST, "size=2"),
        x.pool("maximum", LEAST, "size=2 pad=1_1"),
        maximum(x.pad("1_0"), x.pad("0_1")),
    )


@case
def two_poolings_merged(x="s32[8]"):
    return (
        x.pool("maximum", LEAST, "size=2 stride=2").pool("maximum", LEAST, "size=2"),
        x.pool("maximum", LEAST, "size=3 stride=2"),
        x.pool("maximum", LEAST, "size=4 stride=2"),
    )


@case
def running_sum_from_the_end(x="s32[4]"):
    forward = x.pool("add", 0, "size=4 pad=3_0")
    return x.pool("add", 0, "size=4 pad=0_3"), forward.reverse(0), x.sum(0).broadcast((4,)) - forward + x


@case
def running_sum_by_doubling(x="s32[8]"):
    a = x + x.pad("1_-1")
    b = a + a.pad("2_-2")
    return x.pool("add", 0, "size=8 pad=7_0"), b + b.pad("3_-3"), b + b.pad("4_-4")


@case
def arg_max_ties(x="s32[4]"):
    pick = function(lambda a, i, b, j: (maximum(a, b), where((a > b) | ((a == b) & (i < j)), i, j)), *["s32[]"] * 4)
    hit = x == x.reduce("maximum", LEAST, 0).broadcast((4,))
    first = op("reduce", x, iota(4), array(LEAST), array(0), dimensions=(0,), reducer=pick)[1]
    return first, where(hit, iota(4), 0).reduce("maximum", 0, 0), where(hit, iota(4), 4).reduce("minimum", 4, 0)


@case
def descending_sort(x="s32[4]"):
    return x.sort("GT"), -(-x).sort(), x.sort().reverse(0)


@case
def first_of_a_sort(x="s32[4]"):
    return x.sort()[0], x.reduce("minimum", 0, 0), x.reduce("minimum", GREATEST, 0)


@case
def median(x="s32[3]"):
    a, b, c = x[0], x[1], x[2]
    return x.sort()[1], clamp(a, b, c), maximum(minimum(a, b), minimum(maximum(a, b), c))


@case
def sort_of_a_sort(x="s32[4]"):
    return x.reverse(0).sort().sort(), x.reverse(0), x.sort()


@case
def top_one(x="s32[4]"):
    hit = x == x.reduce("maximum", LEAST, 0).broadcast((4,))
    return (
        op("topk", x, k=1, largest=True)[1].reshape(),
        where(hit, iota(4), 0).reduce("maximum", 0, 0),
        where(hit, iota(4), 4).reduce("minimum", 4, 0),
    )


@case
def stable_arg_sort(x="s32[3]"):
    less, more = [
        function(lambda a, b, i, j, f=f: f(a, b), *["s32[]"] * 4) for f in (lambda a, b: a < b, lambda a, b: a > b)
    ]

    def order(keys, by):
        return op("sort", keys, iota(3), dimension=0, comparator=by, stable=True)[1]

    return order(x, more), order(x, less).reverse(0), order(~x, less)


@case
def loop_as_a_closed_form(x="s32[2]"):
    return loop(lambda i, a: i < 5, lambda i, a: (i + 2, a + x.like(3)), 0, x)[1], x + 6, x + 9


@case
def loop_that_fills_an_array(x="s32[4]"):
    filled = loop(
        lambda i, a, x: i < 4, lambda i, a, x: (i + 1, a.update(x.window((1,), 3 - i), i), x), 0, x.like(0), x
    )
    return filled[1], x, x.reverse(0)


@case
def loop_of_a_bounded_length(n="s32[]", x="s32[]"):
    k = clamp(0, n, 3)
    return loop(lambda i, a, k: i < k, lambda i, a, k: (i + 1, a * 2, k), 0, x, k)[1], x << n, x << k


@case
def branch_out_of_range(k="s32[]", x="s32[2]"):
    return switch(k, [lambda x: x + 1, lambda x: -x], x), where(k <= 0, x + 1, -x), where(k == 0, x + 1, -x)


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)
