"""Products of integers that are put together from halves."""

import random

import numpy as np
import pytest
from rewright.ir.dtypes import s8, s16, s32, u8, u16
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.term import var
from rewright.ir.symbolic.values import convert, number
from rewright.verify.checker.pieces.whole_numbers import Wholes
from support.checking import assert_triple
from support.expressions import collector, where
from support.scalars import compare, op, samples, select, values_of

CASES, case = collector()
TYPES = (s8, u8, s16, u16, s32)
OPS = ("add", "subtract", "multiply", "and", "or", "shift-left", "shift-right-logical", "shift-right-arithmetic")


def high_word(x, y):
    return ((x.to("u64") * y.to("u64")) >> 32).to("u32")


@case
def the_high_word_from_halves(x="u32[2]", y="u32[2]"):
    a, b, c, d = x >> 16, x & 0xFFFF, y >> 16, y & 0xFFFF
    middle = a * d + ((b * d) >> 16)
    without_carry = a * c + (middle >> 16)
    return high_word(x, y), without_carry + ((b * c) >> 16), without_carry + ((b * c + (middle & 0xFFFF)) >> 16)


@case
def a_signed_high_word_from_the_unsigned_one(x="s32[2]", y="s32[2]"):
    corrected_once = high_word(x.to("u32"), y.to("u32")).to("s32") - where(x < 0, y, 0)
    return ((x.to("s64") * y.to("s64")) >> 32).to("s32"), corrected_once, corrected_once - where(y < 0, x, 0)


@case
def a_wide_product_from_words(a="u32[]", b="u32[]", c="u32[]", d="u32[]"):
    product = ((a.to("u64") << 32) | b.to("u64")) * ((c.to("u64") << 32) | d.to("u64"))
    return (product >> 32).to("u32"), a * d + b * c, a * d + b * c + high_word(b, d)


@pytest.mark.parametrize("triple", CASES)
def test_the_wrong_form_is_refuted_and_the_equal_one_proved(triple):
    assert_triple(triple)


def random_term(rng, dtype, depth):
    def below(of=dtype):
        return random_term(rng, of, depth - 1)

    roll = rng.random()
    if depth == 0:
        return var(f"{rng.choice('xy')}_{dtype}", dtype)
    if roll < 0.2:
        return convert(below(rng.choice(TYPES)), dtype)
    if roll < 0.3:
        return select(compare(rng.choice(("LT", "GE")), below(), number(0, dtype)), below(), below())
    constant = number(rng.choice((0, 1, 3, 4, 6, 7, 8, 15, 16, 255, -1)), dtype)
    return op(rng.choice(OPS), below(), constant if rng.random() < 0.6 else below())


def test_each_whole_number_is_the_executors_and_within_its_bounds():
    rng, draws = random.Random(0), np.random.default_rng(0)
    inputs = {var(f"{name}_{t}", t): draws.choice(samples(t, draws), 8) for t in TYPES for name in "xy"}
    for _ in range(400):
        term = random_term(rng, rng.choice(TYPES), rng.choice((2, 3, 4)))
        whole = Wholes().of(term)
        for k, expected in enumerate(values_of(term, inputs).tolist()):
            point = {variable: values[k] for variable, values in inputs.items()}
            assert whole.low <= evaluate(whole.value, point) == expected <= whole.high, term
