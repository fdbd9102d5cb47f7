"""Public miscompiles, and the pairs that are timed beside a peer."""

import pytest
from rewright.ir.loading import load_module
from rewright.verify.results import Verdict
from support.checking import proves, verdict_on
from support.shared import SHARED, needs_shared

pytestmark = needs_shared


def folders(kind):
    return pytest.mark.parametrize("case", sorted((SHARED / "cases").glob(f"{kind}/*")), ids=lambda path: path.name)


@folders("miscompiles")
def test_the_fix_is_proved_and_the_miscompile_refuted(case):
    before, fixed, wrong = (load_module(case / f"{name}.hlo") for name in ("before", "fixed", "wrong"))
    assert proves(before, fixed)
    assert verdict_on(before, wrong).verdict is Verdict.REFUTED


@folders("peer")
def test_a_pair_gets_its_expected_verdict(case):
    result = verdict_on(load_module(case / "before.hlo"), load_module(case / "after.hlo"))
    assert result.verdict == (case / "expect.txt").read_text().split()[0]
