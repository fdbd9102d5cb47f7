"""Special values of floats, and conversions. A case gives a program, a wrong form and an equal one."""

import pytest
from support.checking import assert_triple
from support.expressions import (
    clamp,
    collector,
    conv,
    maximum,
    minimum,
    op,
    where,
)

CASES, case = collector()
LEAST, GREATEST = -(2**31), 2**31 - 1
INF, NAN = float("inf"), float("nan")


@case
def negation_as_a_difference(x="f32[2]"):
    return 0.0 - x, -x, where(x == 0, 0.0, -x)


@case
def square_root_for_a_power(x="f32[2]"):
    return x**0.5, op("sqrt", x), where(x == -INF, INF, abs(op("sqrt", x)))


@case
def square_and_reciprocal_for_powers(x="f64[2]"):
    return x**2 + x**-1, x * abs(x) + 1 / x, x * x + 1 / x


@case
def size_under_a_power(x="f32[2]"):
    return x**4 + x**3, abs(x) ** 4 + abs(x) ** 3, abs(x) ** 4 - (-x) ** 3


@case
def signs_under_a_remainder(x="f32[2]", y="f32[2]"):
    return -x % -y, x % y, -(x % abs(y))


@case
def negation_under_odd_and_even_functions(x="f32[2]"):
    tanh, cosine = op("tanh", x), op("cosine", x)
    return op("tanh", -x) * op("cosine", -x), tanh * cosine, -tanh * cosine


@case
def sign_of_a_difference(x="f64[2]", y="f64[2]"):
    return x - y > 0, x >= y, x > y


@case
def padding_moved_through_a_function(x="f32[2]"):
    return op("exponential", x.pad("1_0")), op("exponential", x).pad("1_0"), op("exponential", x).pad("1_0", 1)


@case
def mask_moved_through_a_function(keep="pred[2]", x="f32[2]"):
    power = op("exponential", x)
    return op("exponential", where(keep, x, -INF)), keep.to("f32") * power, where(keep, power, 0.0)


@case
def guard_around_a_logarithm(x="f32[2]"):
    return op("log", x), where(x <= 0, NAN, op("log", x)), where(x < 0, NAN, op("log", x))


@case
def sum_of_converted_integers(x="s16[2]", y="s16[2]"):
    return x.to("f32") + y.to("f32"), (x + y).to("f32"), (x.to("s32") + y.to("s32")).to("f32")


@case
def sum_of_integers_that_may_round_first(x="s32[]", y="s8[]"):
    def summed(x):
        return (x.to("s64") + y.to("s64")).to("f32")

    small = clamp(-(2**23), x, 2**23)
    total = x.to("f32") + y.to("f32")
    return total, summed(x), where(x == small, summed(small), total)


@case
def negated_difference(a="f32[2]", b="f32[2]"):
    return -(a - b), b - a, where(a - b == 0, -(a - b), b - a)


@case
def difference_with_itself(x="f32[2]"):
    return x - x, x.like(0), where(op("is-finite", x), x.like(0), NAN)


@case
def quotient_with_itself(x="f32[2]"):
    return x / x, x.like(1), where(op("is-finite", x) & (x != 0), x.like(1), NAN)


@case
def inverted_comparison(a="f32[2]", b="f32[2]"):
    return ~(a < b), a >= b, (a >= b) | (a != a) | (b != b)


@case
def select_as_a_maximum(a="f32[2]", b="f32[2]"):
    return where(a > b, a, b), maximum(a, b), where((a != a) | (a == b), b, maximum(a, b))


@case
def select_as_a_magnitude(x="f32[2]"):
    return where(x < 0, -x, x), abs(x), where(x == 0, x, abs(x))


@case
def division_by_a_constant(x="f32[2]"):
    return x / 3 / 4, x * (1 / 3) * 0.25, x / 3 * 0.25


@case
def ceiling_from_floor(x="f32[2]"):
    return op("ceil", x), op("floor", x) + 1, -op("floor", -x)


@case
def root_of_a_square(x="f32[2]"):
    return op("sqrt", x * x), abs(x), op("sqrt", abs(x) * abs(x))


@case
def mask_as_a_product(p="pred[2]", x="f32[2]"):
    return p.to("f32") * x, where(p, x, 0.0), where(p, x, x * 0.0)


@case
def sign_times_magnitude(x="f32[2]"):
    return op("sign", x), (x > 0).to("f32") - (x < 0).to("f32"), where(x > 0, 1.0, where(x < 0, -1.0, x))


@case
def scale_moved_through_a_maximum(a="f32[2]", b="f32[2]"):
    return maximum(a, b) * -2, maximum(a * -2, b * -2), minimum(a * -2, b * -2)


@case
def offset_moved_through_a_maximum(x="f32[2]"):
    return maximum(x, 0.0) + 1, maximum(x + 1, 0.0), maximum(x + 1, 1.0)


@case
def signs_moved_through_a_quotient(a="f32[2]", b="f32[2]"):
    return -a / -b, -(a / b), a / b


@case
def magnitude_of_a_product(a="f32[2]", b="f32[2]"):
    return abs(a) * abs(b), a * b, abs(a * b)


@case
def integer_through_a_float(x="s32[2]"):
    return x.to("f32").to("s32"), x, where((x >= -(2**24)) & (x <= 2**24), x, x.to("f64").to("f32").to("s32"))


@case
def narrowing_in_two_steps(x="f32[2]"):
    return x.to("s32").to("s8"), x.to("s8"), ((x.to("s32") << 24) >> 24).to("s8")


@case
def saturating_conversion(x="f32[2]"):
    return x.to("u8"), x.to("s32").to("u8"), clamp(0, x.to("s32"), 255).to("u8")


@case
def comparison_of_a_converted_integer(x="s32[2]"):
    return x.to("f32") > 2.0**24, x > 2**24, x > 2**24 + 1


@case
def comparison_with_a_narrowed_constant(x="f16[2]"):
    return x.to("f32") <= 0.3, x <= 0.3, x < 0.3


@case
def half_precision_round_trip(x="f32[2]"):
    return (
        x.to("bf16").to("f32"),
        (x.bits("u32") & 0xFFFF0000).bits("f32"),
        op("reduce-precision", x, exponent_bits=8, mantissa_bits=7),
    )


@case
def rounding_to_bfloat_by_bits(x="f32[2]"):
    word = x.bits("u32")
    even = ((word + 0x7FFF + ((word >> 16) & 1)) & 0xFFFF0000).bits("f32")
    return x.to("bf16").to("f32"), ((word + 0x8000) & 0xFFFF0000).bits("f32"), where(x != x, x, even)


@case
def sum_in_a_wider_type(a="f16[2]", b="f16[2]", c="f16[2]"):
    total = a.to("f32") + b.to("f32")
    return a + b + c, (total + c.to("f32")).to("f16"), (total.to("f16").to("f32") + c.to("f32")).to("f16")


@case
def product_in_double_precision(a="f32[2]", b="f32[2]"):
    return (a.to("f64") * b.to("f64")).to("f32"), (a.to("bf16") * b.to("bf16")).to("f32"), a * b


@case
def power_of_zero_and_one(x="f32[2]"):
    return x**1.0 + x**0.0, x, x + 1


@case
def maximum_with_the_wrong_start(x="f32[3]"):
    return x.reduce("maximum", -INF, 0), x.reduce("maximum", -3.4028234e38, 0), maximum(maximum(x[2], x[0]), x[1])


@case
def sum_of_one_element(x="f32[2,1]"):
    return x.sum(1), x.reshape(2), x.reshape(2) + 0.0


@case
def minimum_as_a_negated_maximum(x="f32[3]"):
    return x.reduce("minimum", INF, 0), -x.reduce("maximum", -INF, 0), -(-x).reduce("maximum", -INF, 0)


@case
def nan_test_after_a_maximum(x="f32[3]"):
    top = x.reduce("maximum", -INF, 0)
    return top != top, (x != x).reduce("and", True, 0), (x != x).reduce("or", False, 0)


@case
def sign_bit(x="f32[2]"):
    return x.bits("s32") < 0, x < 0, op("compare", x, 0.0, direction="LT", total_order=True)


@case
def reciprocal_of_a_reciprocal(x="f16[2]"):
    return 1 / (1 / x), x, -1 / (1 / -x)


@case
def division_as_a_reciprocal(x="f32[2]"):
    return x / 10, x * 0.1, (x.to("f64") / 10).to("f32")


@case
def constant_moved_across_a_comparison(x="f32[2]"):
    return x + 1 > 1, x > 0, x > 2.0**-24


@case
def leaky_ramp_as_a_maximum(x="f32[2]"):
    return where(x > 0, x, x * 1.5), maximum(x, x * 1.5), minimum(x, x * 1.5)


@case
def gentle_ramp_as_a_maximum(x="f32[2]"):
    return where(x > 0, x, x * 0.1), minimum(x, x * 0.1), maximum(x, x * 0.1)


@case
def two_clamps_merged(x="f32[2]"):
    return clamp(3.0, clamp(0.0, x, 1.0), 6.0), x.like(3), where(x != x, x, 3.0)


@case
def scale_moved_through_a_ramp(x="f32[2]", s="f32[2]"):
    k = clamp(1.0, s, 8.0)
    return maximum(x, 0.0) * k, maximum(x * s, 0.0), maximum(x * k, 0.0)


@case
def integer_quotient_in_floats(a="s8[2]", b="s8[2]"):
    n = where(b == 0, 1, b).to("s32")
    return (a.to("f32") / n.to("f32")).to("s32"), op("floor", a.to("f32") / n.to("f32")).to("s32"), a.to("s32") / n


@case
def integer_product_in_floats(a="s8[2]", b="s8[2]"):
    product = (a.to("s32") * b.to("s32")).to("f32")
    return a.to("f32") * b.to("f32"), product, where((product == 0) & ((a < 0) | (b < 0)), -0.0, product)


@case
def quantized_and_restored(q="s8[2]"):
    return op("round-nearest-even", q.to("f32") * 0.1 / 0.1).to("s8"), (q.to("f32") * 0.1 / 0.11).to("s8"), q


@case
def copied_sign(x="f32[2]", y="f32[2]"):
    return (
        ((x.bits("s32") & GREATEST) | (y.bits("s32") & LEAST)).bits("f32"),
        where(y < 0, -abs(x), abs(x)),
        where(y.bits("s32") < 0, -abs(x), abs(x)),
    )


@case
def exponential_of_a_ramp(x="f32[2]"):
    return op("exponential", maximum(x, 0.0) - 0.0), op("exponential", x), op("exponential", where(x <= 0, 0.0, x))


@case
def root_squared(x="f32[2]"):
    return op("sqrt", x) >= 0, x == x, x >= 0


@case
def sum_of_a_scaled_pair(x="f32[2]"):
    return x.sum(0), x[0] + x[1], x[1] + x[0] + 0.0


@case
def mean_of_three(x="f32[3]"):
    return x.sum(0) / 3, (x / 3).sum(0), x.reverse(0).sum(0) / 3


@case
def padded_float_convolution(x="f32[1,3,1]", w="f32[2,1,1]"):
    return (
        conv(x, w, "size=2 stride=2 pad=1_0"),
        conv(x, w, "size=2 stride=2 pad=0_1"),
        conv(x.reverse(1), w.reverse(0), "size=2 stride=2 pad=0_1").reverse(1),
    )


@case
def narrow_float_round_trip(x="f8e4m3fn[2]"):
    return x.to("f32").to("f16"), x.to("f8e5m2").to("f16"), x.to("bf16").to("f16")


@case
def narrow_remainder(x="bf16[2]"):
    return abs(x) % 2.0, abs(x), abs(x) - 2 * op("floor", abs(x) * 0.5)


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)
