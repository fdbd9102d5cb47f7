"""Asking the prover alone about a rule, so that no counterexample can hide a false proof."""

from rewright.rules import rule
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.cases import prove_cases
from rewright.verify.settings import Budget


def is_proved(function, dtype, floats="ieee"):
    attempt = prove_cases(rule(types=[dtype])(function), Prover(Budget.start(floats)))
    assert attempt.failure or attempt.proved
    return attempt.failure is None
