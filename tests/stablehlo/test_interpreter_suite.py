"""The StableHLO authors' interpreter tests, on our reader and executor."""

import numpy as np
from rewright.ir.errors import UnsupportedError
from support.shared import needs_shared
from support.stablehlo_interpreter import Check, cases


@needs_shared
def test_none_is_wrong_and_few_are_refused():
    wrong, refused, passed = {}, {}, 0
    for case in cases():
        try:
            failures = case.failures()
        except UnsupportedError as error:
            refused[case.name] = str(error).split()[0]
            continue
        wrong.update({case.name: failures} if failures else {})
        passed += not failures
    assert wrong == {}
    assert sorted(refused.values()) == ["dot", *["stablehlo.bitcast_convert"] * 2, "stablehlo.reduce_precision"]
    assert passed >= 0.95 * 456


@needs_shared
def test_every_check_op_is_carried_out():
    assert sum(len(case.checks) for case in cases()) == 463


def test_a_check_can_fail():
    one = np.float32([1])
    assert Check(tolerance=1e-4).passes(one + np.float32(5e-5), one)
    assert not Check(tolerance=1e-4).passes(one + np.float32(1e-3), one)
    assert not Check(tolerance=1e-4).passes(one * np.nan, one)
    assert not Check(ulps=1).passes(one + np.float32(1e-6), one)
    assert not Check().passes(np.int64([2**62 + 1]), np.int64([2**62]))
    assert not Check().passes(np.complex64([1j]), np.complex64([2j]))
