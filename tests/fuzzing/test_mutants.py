import itertools
import re
import runpy
from collections import Counter
from random import Random

import pytest
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.shapes import without_layout
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.mutants import mutate
from rewright.verify.results import Verdict
from support.shared import ROOT


@pytest.fixture(scope="module")
def benchmark():
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(ROOT / "benchmarks")
        return runpy.run_path(str(ROOT / "benchmarks/mutation.py"))


def test_mutants_of_every_kind_are_well_formed_and_keep_the_signature():
    rng, kinds = Random(0), set()
    modules = list(itertools.islice(random_modules(0), 100))
    for module in [*modules, *[m for m in modules if re.search(r" (while|convert)\(", print_hlo(m))] * 10]:
        if mutant := mutate(module, rng):
            entry = parse_hlo(print_hlo(mutant.module)).entry
            assert mutant.module.entry != module.entry
            assert entry.parameters == module.entry.parameters
            assert without_layout(entry.root.shape) == without_layout(module.entry.root.shape)
            kinds.add(mutant.kind)
    assert kinds == {"operand", "opcode", "attribute", "constant", "layout", "loop bound", "promise", "type"}


def test_no_mutant_that_xla_tells_apart_is_proved(benchmark):
    pytest.importorskip("jax")
    tally = benchmark["run"](48, seed=0, dumps=[], confirm=0.5)
    assert benchmark["summary"](tally) == (0, 1.0)


def test_the_summary_counts_false_proofs_and_misses(benchmark):
    outcomes = {(Verdict.PROVED, "differs"): 1, (Verdict.UNKNOWN, "differs"): 1, (Verdict.REFUTED, "differs"): 6}
    tally = Counter({("source", "kind", *outcome): count for outcome, count in outcomes.items()})
    assert benchmark["summary"](tally) == (1, 0.75)


@pytest.mark.parametrize(("floats", "said"), [("ieee", "differs"), ("real", "no difference")])
def test_the_judge_minds_rounding_only_under_ieee(benchmark, floats, said):
    pytest.importorskip("jax")
    head = "ENTRY e {\nx = bf16[8] parameter(0)\ny = bf16[8] parameter(1)\ns = bf16[8] add(x, y)\n"
    x, undone, wrong = (
        parse_hlo(f"{head}r = bf16[8] {root}\n}}") for root in ("copy(x)", "subtract(s, y)", "subtract(s, x)")
    )
    with benchmark["Xla"](60) as xla:
        assert benchmark["judgement"](xla, x, undone, floats, None) == said
        assert benchmark["judgement"](xla, x, wrong, floats, None) == "differs"
