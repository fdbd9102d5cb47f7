"""Index maps, dynamic slices, gathers and scatters. A case gives a program, a wrong form and an equal one."""

import pytest
from support.checking import assert_triple
from support.expressions import (
    array,
    clamp,
    collector,
    concat,
    dot,
    iota,
    maximum,
    minimum,
    where,
)

CASES, case = collector()


@case
def slice_of_a_reversal(x="s32[7]"):
    return x.reverse(0)[1:6:3], x[1:6:3].reverse(0), x[2:6:3].reverse(0)


@case
def two_interior_pads(x="s32[3]"):
    return x.pad("1_0_1").pad("0_1_1"), x.pad("1_2_3"), x.pad("2_1_3")


@case
def crop_then_pad(x="s32[4]"):
    return x.pad("-1_0").pad("1_0"), x, where(iota(4) == 0, 0, x)


@case
def roll_of_a_roll(x="s32[5]"):
    once = concat(x[3:], x[:3])
    return concat(once[4:], once[:4]), concat(x[1:], x[:1]), x.take((iota(5) + 2) % 5)


@case
def tile_against_repeat(x="s32[3]"):
    return concat(x, x), x.broadcast((3, 2), 0).reshape(6), x.broadcast((2, 3), 1).reshape(6)


@case
def interleaving(a="s32[3]", b="s32[3]"):
    return a.pad("0_1_1") + b.pad("1_0_1"), concat(a, b), concat(a, b).reshape(2, 3).transpose(1, 0).reshape(6)


@case
def reshaped_iota(x="s32[2,3]"):
    return x + iota(6).reshape(2, 3), x + iota(2, 3) + iota(2, 3, axis=1) * 2, x + iota(2, 3) * 3 + iota(2, 3, axis=1)


@case
def diagonal(x="s32[3,3]"):
    return where(iota(3, 3) == iota(3, 3, axis=1), x, 0).sum(1), x.reshape(9)[::3], x.reshape(9)[::4]


@case
def read_after_a_write(x="s32[6]", u="s32[2]", i="s32[]", j="s32[]"):
    at = iota(2) + (clamp(0, j, 4) - clamp(0, i, 4)).broadcast((2,))
    return (
        x.update(u, i).window((2,), j),
        where(i == j, u, x.window((2,), j)),
        where((at >= 0) & (at < 2), u.take(at), x.window((2,), j)),
    )


@case
def dynamic_slice_of_a_reversal(x="s32[6]", i="s32[]"):
    return x.reverse(0).window((2,), i), x.window((2,), 4 - i).reverse(0), x.window((2,), 4 - maximum(i, 0)).reverse(0)


@case
def dynamic_slice_of_a_reshape(x="s32[12]", i="s32[]"):
    return x.reshape(4, 3).window((1, 3), i, 0).reshape(3), x.window((3,), i * 3), x.window((3,), clamp(0, i, 3) * 3)


@case
def dynamic_slice_of_an_iota(i="u32[]"):
    return (
        iota(8).window((3,), i),
        iota(3) + clamp(0, i.to("s32"), 5).broadcast((3,)),
        iota(3) + minimum(i, 5).to("s32").broadcast((3,)),
    )


@case
def update_as_a_mask(x="s32[5]", u="s32[1]", i="s64[]"):
    new = u.reshape().broadcast((5,))
    return (
        x.update(u, i),
        where(iota(5) == clamp(0, i.to("s32"), 4).broadcast((5,)), new, x),
        where(iota(5) == clamp(0, i, 4).to("s32").broadcast((5,)), new, x),
    )


@case
def gather_of_a_gather(x="s32[5]", i="s32[3]", j="s32[2]"):
    return x.take(i).take(j), x.take(i.take(j % 3)), x.take(i.take(j))


@case
def gather_as_a_one_hot_product(x="s32[4,2]", i="s32[3]"):
    wrong, fixed = [(k.broadcast((3, 4), 0) == iota(3, 4, axis=1)).to("s32") for k in (i, clamp(0, i, 3))]
    return x.take(i), dot(wrong, x), dot(fixed, x)


@case
def gather_of_a_concatenation(a="s32[2]", b="s32[3]", i="s32[2]"):
    return concat(a, b).take(i), where(i - 2 < 0, a.take(i), b.take(i - 2)), where(i < 2, a.take(i), b.take(i - 2))


@case
def table_as_a_formula(i="s32[2]"):
    k = clamp(0, i, 4)
    return array([0, 1, 4, 9, 16]).take(i), i * i, k * k


@case
def scatter_as_a_one_hot_product(x="s32[4]", i="s32[3]", u="s32[3]"):
    wrong, fixed = [(k.broadcast((4, 3), 1) == iota(4, 3)).to("s32") for k in (clamp(0, i, 3), i)]
    return x.scatter("add", i, u), x + dot(wrong, u), x + dot(fixed, u)


@case
def two_scatters_merged(x="s32[4]", i="s32[2]", j="s32[1]", u="s32[2]", v="s32[1]"):
    return (
        x.scatter("add", i, u).scatter("add", j, v),
        x.scatter("add", concat(i, j), concat(v, u)),
        x.scatter("add", concat(j, i), concat(v, u)),
    )


@case
def addition_moved_into_a_scatter(x="s32[4]", i="s32[2]", u="s32[2]"):
    return (
        x + x.like(0).scatter("maximum", i, u),
        x.scatter("maximum", i, u),
        x - x.like(0).scatter("minimum", i, -maximum(u, 0)),
    )


@case
def scatter_by_a_permutation(x="s32[3]", u="s32[3]"):
    return x.scatter("set", array([1, 2, 0]), u), u.take(array([1, 2, 0])), concat(u[2:], u[:2])


@case
def scatter_with_repeated_indices(x="s32[3]", u="s32[3]"):
    return x.scatter("add", array([1, 1, 5]), u), x + u[1:2].pad("1_1"), x + u[:2].sum(0).reshape(1).pad("1_1")


@case
def gather_after_a_scatter(x="s32[4]", i="s32[1]", u="s32[1]"):
    return x.scatter("set", i, u).take(i), u, where(i.to("u32") < 4, u, x.take(i))


@case
def large_histogram(i="s32[40]"):
    ones = i.like(1)
    return (
        iota(5).like(0).scatter("add", i, ones),
        iota(5).like(0).scatter("maximum", i, ones),
        (i.broadcast((40, 5), 0) == iota(40, 5, axis=1)).to("s32").sum(0),
    )


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)
