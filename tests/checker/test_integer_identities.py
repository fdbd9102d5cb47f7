"""Integer and bit tricks. A case gives a program, a wrong form and an equal one."""

import pytest
from support.checking import assert_triple
from support.expressions import (
    clamp,
    collector,
    maximum,
    minimum,
    op,
    where,
)

CASES, case = collector()
LEAST, GREATEST = -(2**31), 2**31 - 1


@case
def negation_in_a_comparison(x="s32[2]"):
    return -x < 5, x > -5, (x > -5) | (x == LEAST)


@case
def signed_division_as_a_shift(x="s32[2]"):
    return x / 8, x >> 3, (x + ((x >> 31) & 7)) >> 3


@case
def signed_remainder_as_a_mask(x="s32[2]"):
    return x % 8, x & 7, where((x < 0) & ((x & 7) != 0), (x & 7) - 8, x & 7)


@case
def unsigned_division_by_a_magic_number(x="u32[2]"):
    return x / 3, ((x.to("u64") * 0x55555556) >> 32).to("u32"), ((x.to("u64") * 0xAAAAAAAB) >> 33).to("u32")


@case
def signed_division_by_a_magic_number(x="s32[2]"):
    high = ((x.to("s64") * 0x66666667) >> 33).to("s32")
    return x / 5, high, high - (x >> 31)


@case
def two_shifts_merged(x="u32[2]", a="u32[2]", b="u32[2]"):
    return (x << a) << b, x << (a + b), x << (minimum(a, 32) + minimum(b, 32))


@case
def midpoint(a="s32[2]", b="s32[2]"):
    return ((a.to("s64") + b.to("s64")) >> 1).to("s32"), (a + b) >> 1, (a & b) + ((a ^ b) >> 1)


@case
def ceiling_division(x="s32[2]"):
    quotient = x / 7
    return where(x % 7 > 0, quotient + 1, quotient), (x + 6) / 7, where(x > 0, (x - 1) / 7 + 1, quotient)


@case
def floor_division_by_a_variable(x="s32[2]", y="s32[2]"):
    q, r = x / y, x % y
    return (
        where((r != 0) & ((r < 0) != (y < 0)), q - 1, q),
        where((x < 0) != (y < 0), q - 1, q),
        q - ((q * y != x) & ((r ^ y) < 0)).to("s32"),
    )


@case
def remainder_from_the_quotient(x="s32[2]", y="s32[2]"):
    return x % y, x - (x / y) * abs(y), x - (x / y) * y


@case
def floor_modulus(x="s32[2]"):
    return (x % 5 + 5) % 5, abs(x) % 5, where(x % 5 < 0, x % 5 + 5, x % 5)


@case
def product_then_quotient(x="s32[2]"):
    return (x * 4) / 4, x, (x << 2) >> 2


@case
def two_divisions_merged(x="s32[2]"):
    return (x / 65536) / 32768, x / LEAST, where(x == LEAST, -1, 0)


@case
def nested_remainders(x="s32[2]"):
    return (x % 12) % 8, x % 8, x % 12 - (x % 12) / 8 * 8


@case
def quotient_of_negated_operands(x="s32[2]", y="s32[2]"):
    return (-x) / (-y), x / y, where((x == LEAST) | (y == LEAST), (-x) / (-y), x / y)


@case
def division_by_itself(x="s32[2]"):
    return x / x, x.like(1), where(x == 0, -1, 1)


@case
def difference_compared_with_zero(a="s32[2]", b="s32[2]"):
    return a - b < 0, a < b, (a < b) != (((a ^ b) & (a ^ (a - b))) < 0)


@case
def range_check(x="s32[2]"):
    return (x >= 10) & (x <= 20), (x - 10) <= 10, (x - 10).to("u32") <= 10


@case
def saturating_addition(a="s8[2]", b="s8[2]"):
    total = a + b
    return (
        clamp(-128, a.to("s32") + b.to("s32"), 127).to("s8"),
        total,
        where(((a ^ total) & (b ^ total)) < 0, (a >> 7) ^ 127, total),
    )


@case
def power_of_two_test(x="u32[2]"):
    return op("popcnt", x) == 1, (x & (x - 1)) == 0, (x ^ (x - 1)) > (x - 1)


@case
def leading_zeros_of_a_widened_value(x="s8[2]"):
    wide = op("count-leading-zeros", x.to("s32"))
    return op("count-leading-zeros", x), (wide - 24).to("s8"), maximum(wide - 24, 0).to("s8")


@case
def rotation(x="u32[2]", n="u32[2]"):
    return (
        (x << (n & 31)) | (x >> (-n & 31)),
        (x << n) | (x >> (32 - n)),
        (((x.to("u64") << 32) | x.to("u64")) << (n & 31).to("u64") >> 32).to("u32"),
    )


@case
def clamp_with_crossed_bounds(x="s32[2]", low="s32[2]", high="s32[2]"):
    return clamp(low, x, high), maximum(minimum(x, high), low), where(low > high, high, maximum(minimum(x, high), low))


@case
def integer_power(x="s32[2]"):
    return x**3, x * x, x * x * x


@case
def power_with_a_negative_exponent(x="s32[2]"):
    return x**-1, x.like(0), where((x == 1) | (x == -1), x, 0)


@case
def power_of_two_as_a_shift(n="u8[2]"):
    return n.like(2) ** (n & 15), 1 << (n & 7), 1 << (n & 15)


@case
def product_compared_with_a_constant(x="s32[2]"):
    return x * 6 == 18, x == 3, (x & GREATEST) == 3


@case
def overflow_of_a_product(a="u16[2]", b="u16[2]"):
    return a.to("u32") * b.to("u32") > 65535, a * b < a, (a != 0) & ((a * b) / a != b)


@case
def narrowed_product(a="s32[2]", b="s32[2]"):
    return (a.to("s64") * b.to("s64") + 7).to("s32"), (a.to("s16") * b.to("s16")).to("s32") + 7, a * b + 7


@case
def product_of_magnitudes(a="s32[2]", b="s32[2]"):
    return abs(a) * abs(b), abs(a * b), where((a < 0) != (b < 0), -(a * b), a * b)


@case
def shift_as_a_product(x="s32[2]", n="s32[2]"):
    return x << n, x * (1 << (n & 31)), x * (1 << n)


@case
def unsigned_division_by_a_shifted_one(x="u32[2]", n="u32[2]"):
    return x / (1 << n), x >> n, where(n < 32, x >> n, 2**32 - 1)


@case
def sum_of_predicates(p="pred[2]", q="pred[2]"):
    return (p.to("s32") + q.to("s32")).to("pred"), p ^ q, p | q


@case
def bytes_of_a_word(x="u32[2]"):
    return x.bits("u8")[:, 1], (x >> 16).to("u8"), (x >> 8).to("u8")


@case
def wide_remainder(x="s64[2]"):
    return (x % 1000) % 10, (x.to("s32") % 10).to("s64"), x - x / 10 * 10


@case
def signed_ceiling_quotient(a="s32[2]", b="s32[2]"):
    q = a / b
    return (
        where((a % b != 0) & ((a < 0) == (b < 0)), q + 1, q),
        -((-a) / b),
        where((q * b != a) & ((a ^ b) >= 0), q + 1, q),
    )


@case
def unsigned_ceiling_quotient(a="u32[2]", b="u32[2]"):
    n = maximum(b, 1)
    return a / n + (a % n != 0).to("u32"), (a + n - 1) / n, where(a == 0, a, (a - 1) / n + 1)


@case
def quotient_of_a_quotient(a="u32[2]", b="u8[2]", c="u8[2]"):
    m, n = b.to("u32") + 1, c.to("u32") + 1
    return a / m / n, a / (m + n), a / (m * n)


@case
def remainder_of_a_scaled_sum(x="s16[2]", y="s16[2]"):
    a, b = x.to("s32"), y.to("s32")
    rest, total = b % 6, a * 6 + b
    return total % 6, rest, where((total < 0) & (rest > 0), rest - 6, where((total > 0) & (rest < 0), rest + 6, rest))


@case
def quotient_in_a_comparison(x="s32[2]"):
    return x / 10 < -3, x < -30, x <= -40


@case
def floor_quotient_of_digits(x="s32[2]"):
    def floor(v, n):
        return v / n - (v % n < 0).to("s32")

    return floor(floor(x, 6), 4), x / 24, floor(x, 3) >> 3


@case
def high_half_of_a_product_with_one(a="s32[2]"):
    return ((a.to("s64") * 1) >> 32).to("s32"), a.like(0), -(a < 0).to("s32")


@case
def narrowed_quotient(a="s8[2]", b="s8[2]"):
    return a.to("s32") / b.to("s32"), (a / b).to("s32"), where((a == -128) & (b == -1), 128, (a / b).to("s32"))


@case
def quotient_narrowed_from_wide_operands(a="s32[2]", b="s32[2]"):
    return (a.to("s64") / b.to("s64")).to("s32"), (a.to("u32") / b.to("u32")).to("s32"), a / b


@case
def remainder_narrowed_from_wide_operands(a="u32[2]", b="u32[2]"):
    return a.to("u64") % b.to("u64"), (a.to("s32") % b.to("s32")).to("u64"), (a % b).to("u64")


@case
def remainder_by_a_negated_divisor(a="s32[2]", b="s32[2]"):
    return a % -b, -(a % b), a % b


@case
def remainder_twice(a="s32[2]", b="s32[2]"):
    return (a % b + b) % b, a % b, (a - a / b * b + b) % b


@case
def python_remainder(a="s32[2]", b="s32[2]"):
    r, q = a % b, a / b
    fix = (r != 0) & ((r < 0) != (b < 0))
    return where(fix, r + b, r), (r + b) % b, a - (q - fix.to("s32")) * b


@case
def product_divided_by_its_factor(a="s16[2]", b="s16[2]"):
    x, y = a.to("s32"), b.to("s32")
    return x * y / y, x, where(y == 0, -1, x)


@case
def minimum_of_products(x="s32[2]", y="s32[2]"):
    return minimum(x, y) * -3, minimum(x * -3, y * -3), where(x < y, x * -3, y * -3)


@case
def minimum_of_quotients(x="s32[2]", y="s32[2]"):
    return minimum(x / -5, y / -5), minimum(x, y) / -5, maximum(x, y) / -5


@case
def square_is_not_negative(x="s32[2]"):
    return x * x >= 0, x == x, (abs(x) * abs(x)) >> 31 == 0


@case
def difference_of_squares(x="s64[2]", y="s64[2]"):
    return x * x - y * y, (x - y) * (x - y), (x + y) * (x - y)


@case
def parity_of_a_product(x="s32[2]", y="s32[2]"):
    return (x * y) % 2 == 1, (x & y & 1) == 1, ((x & y & 1) == 1) & (x * y > 0)


@case
def scaled_by_a_predicate(p="pred[2]", x="s32[2]", y="s32[2]"):
    k = p.to("s32")
    return k * x + (1 - k) * y, x * k + y, y ^ ((x ^ y) & -k)


@case
def sign_times_integer_magnitude(x="s32[2]", y="s32[2]"):
    return op("sign", x) * abs(y), where(x < 0, -y, y), where(x == 0, 0, where((x < 0) == (y < 0), y, -y))


@case
def bit_reversal_of_a_byte(x="u8[2]"):
    a = (x >> 4) | (x << 4)
    b = ((a >> 2) & 0x33) | ((a & 0x33) << 2)
    return ((b >> 1) & 0x55) | ((b & 0x55) << 1), b, ((x.to("u64") * 0x0202020202 & 0x010884422010) % 1023).to("u8")


@case
def trailing_zeros(x="u32[2]"):
    return (
        op("popcnt", (x & -x) - 1),
        31 - op("count-leading-zeros", x & -x),
        32 - op("count-leading-zeros", ~x & (x - 1)),
    )


@case
def divisibility_by_an_inverse(x="u32[2]"):
    return x % 3 == 0, x * 0xAAAAAAAB < 0x55555555, x * 0xAAAAAAAB <= 0x55555555


@case
def fixed_point_rounding(x="s32[2]"):
    wide = x.to("s64") * 1518500250
    return ((wide + 2**30) >> 31).to("s32"), (wide >> 31).to("s32"), (((wide >> 30) + 1) >> 1).to("s32")


@case
def fifth_power(x="s32[2]"):
    return x**5, x * x * x * x, (x * x) * (x * x) * x


@case
def power_of_minus_one(n="s32[2]"):
    k = n & 31
    return n.like(-1) ** k, n.like(-1), 1 - 2 * (k & 1)


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)
