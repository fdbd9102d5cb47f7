"""The laws in one query are true together, also across types: laws that clash would prove anything."""

import random

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES, bf16, f16, f32, pred, s8, s32
from rewright.ir.symbolic.term import subterms
from rewright.ir.symbolic.values import convert, number, same
from rewright.verify.settings import Budget
from rewright.verify.smt import ladder
from rewright.verify.smt.backend import check
from rewright.verify.smt.encoder import Encoder, Encoding
from rewright.verify.smt.query import Query
from rewright.verify.smt.theories.float_laws import LAWS, PAIR_LAWS
from support.random_elements import random_term
from support.scalars import samples, values_of

ELEMENT_TYPES = [dtype for dtype in DTYPES.values() if dtype.bits]


def status(conditions, encoding):
    script = Encoder(Query(conditions), encoding).script
    return check(script.text(), ladder.strategies(script)[0], Budget.start())


def a_true_run(seed):
    """Conditions that give each part of some random terms the value that the executor does."""
    rng, draws = random.Random(seed), np.random.default_rng(seed)
    types = [pred, *rng.sample(ELEMENT_TYPES, 2), rng.choice((f16, bf16, f32))]
    parts = [part for part in subterms([random_term(rng, t, 2, types=types) for t in types * 2]) if part.sort in types]
    inputs = {part: np.asarray(draws.choice(samples(part.sort, draws))) for part in parts if part.kind == "var"}
    return [same(part, number(values_of(part, inputs)[()], part.sort)) for part in parts]


@pytest.mark.parametrize(
    ("encoding", "runs"),
    [
        (Encoding("opaque", "opaque"), 20),
        (Encoding("wrapped", "ranks", "laws"), 60),
        (Encoding("bit laws", "ieee laws"), 8),
    ],
    ids=str,
)
def test_a_run_of_the_executor_is_a_model(encoding, runs):
    statuses = [status(a_true_run(seed), encoding) for seed in range(runs)]
    assert "unsat" not in statuses
    assert statuses.count("sat") > runs // 2


@pytest.mark.parametrize("target", [s8, s32, f32, pred], ids=str)
def test_the_same_bits_convert_differently_in_two_types(target):
    patterns = np.array([0x3C00, 0x4200, 0xC500, 0x7C00, 0x7E00], np.uint16)
    terms = [convert(number(value, dtype), target) for dtype in (f16, bf16) for value in patterns.view(dtype.numpy)]
    conditions = [same(term, number(values_of(term, {})[()], target)) for term in terms]
    assert status(conditions, Encoding("wrapped", "ranks")) == "sat"


TINY = "3 3"
EXACT = {"add": "(fp.add RNE {} {})", "multiply": "(fp.mul RNE {} {})", "divide": "(fp.div RNE {} {})"}
EXACT["sqrt"] = "(fp.sqrt RNE {})"


@pytest.mark.parametrize("name", EXACT)
def test_the_laws_of_rounding_hold_for_every_operand_of_a_tiny_float(name):
    """Products and quotients are given the sizes of their operands."""
    operands = {letter: f"(fp.abs {letter})" if name in ("multiply", "divide") else letter for letter in "xyuv"}
    if name == "sqrt":
        operands |= {"y": "x", "v": "u"}
    results = {result: EXACT[name].format(operands[a], operands[b]) for result, a, b in ("rxy", "suv")}
    constants = {"zero": f"(_ +zero {TINY})", "inf": f"(_ +oo {TINY})", "one": f"((_ to_fp {TINY}) RNE 1.0)"}
    declarations = "".join(f"(declare-const {letter} (_ FloatingPoint {TINY}))" for letter in "xyuv")
    for law in (*LAWS[name], *PAIR_LAWS[name]):
        denial = f"(assert (not {law.format(**operands, **results, **constants)}))"
        assert check(declarations + denial, ladder.PATIENT, Budget.start()) == "unsat", law
