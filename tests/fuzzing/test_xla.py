import importlib.metadata
import json

import numpy as np
import pytest
from rewright.ir.executor import execute
from rewright.ir.loading import load_module
from rewright.verify.checker import check_modules
from rewright.verify.fuzzing.subjects import PassError
from rewright.verify.fuzzing.xla.hunting import fuzz_xla
from rewright.verify.fuzzing.xla.open_results import without_open_results
from rewright.verify.fuzzing.xla.process import Xla
from rewright.verify.results import Verdict
from support.pairs import module
from support.shared import ROOT

pytest.importorskip("jax")
JAXLIB = importlib.metadata.version("jaxlib")
MISCOMPILES = sorted(path.parent for path in ROOT.glob("examples/xla_miscompiles/*/found.json"))
NESTED_SLICES = """x = s32[9] parameter(0); i = s32[] parameter(1); j = s32[] parameter(2); n = s32[9] not(x);
    w = s32[4] dynamic-slice(n, i), dynamic_slice_sizes={4}; r = s32[2] dynamic-slice(w, j), dynamic_slice_sizes={2}"""


@pytest.fixture(scope="module")
def xla():
    with Xla(timeout=60) as process:
        yield process


@pytest.mark.skipif(JAXLIB != "0.10.2", reason="other versions may not have the fault")
def test_a_miscompile_is_shrunk_confirmed_and_laid_to_its_pass():
    [result] = fuzz_xla(examples=1, patterns=[lambda rng: module(NESTED_SLICES)])
    assert (result.verdict, result.name) == (Verdict.REFUTED, "algsimp-dynamic-slice")
    assert (result.facts["pass"], result.facts["jaxlib"]) == ("algsimp", JAXLIB)
    assert result.counterexample.before.count("(%") == 2


@pytest.mark.parametrize("folder", MISCOMPILES, ids=lambda folder: folder.name)
def test_each_kept_miscompile_is_refuted_and_xla_shows_it(folder, xla):
    before, after = (load_module(folder / name) for name in ("before.hlo", "after.hlo"))
    found = json.loads((folder / "found.json").read_text())
    inputs = list(np.load(folder / "inputs.npz").values())
    assert check_modules(before, after).verdict is Verdict.REFUTED
    assert execute(before, inputs)[0].tolist() == found["expected"] != found["xla"]
    if found["jaxlib"] == JAXLIB:
        assert xla.run(before, inputs)[0].tolist() == found["xla"]


def test_the_worker_starts_again_after_it_dies(xla):
    negation = module("x = s32[] parameter(0); r = s32[] negate(x)")
    assert xla.run(negation, [np.int32(3)]) == [-3]
    xla._process.kill()
    xla._process.wait()
    with pytest.raises(PassError, match="signal 9"):
        xla.run(negation, [np.int32(3)])
    assert xla.run(negation, [np.int32(4)]) == [-4]


@pytest.mark.parametrize(("init", "is_kept"), [(0, True), (1, False)])
def test_a_sum_from_other_than_zero_is_left_open_by_xla(init, is_kept):
    text = f"x = s32[4] parameter(0); e = s32[] constant({init});"
    text += "r = s32[] reduce(x, e), dimensions={0}, to_apply=add_s32"
    assert (without_open_results(module(text)).entry.root.op == "reduce") == is_kept
