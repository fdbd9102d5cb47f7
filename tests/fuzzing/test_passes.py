import itertools
import time
from dataclasses import replace

import pytest
from rewright.ir.errors import InputError
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import make
from rewright.ir.rebuilding import rewritten
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.nodes import MAKERS
from rewright.verify.fuzzing.passes import fuzz_pass
from rewright.verify.fuzzing.subjects import PassError, run_pass
from rewright.verify.refuter import compare_on
from rewright.verify.results import Verdict

PLANTED = {
    "minimum": "sed s/minimum/maximum/",
    "concatenate": r"sed -E 's/concatenate\(([^,]+), ([^,)]+)\)/concatenate(\2, \1)/'",
    "compare": "sed s/direction=LT/direction=LE/",
    "reverse": r"sed -E 's/ reverse\(([^)]*)\).*/ copy(\1)/'",
}


def ops(text):
    return [node.op for node in parse_hlo(text).entry.nodes() if node.op != "parameter"]


def test_every_op_gets_its_turn_and_a_seed_repeats():
    first, again = ([m.entry for m in itertools.islice(random_modules(3), 2 * len(MAKERS))] for _ in range(2))
    assert first == again
    assert {node.op for entry in first for node in entry.nodes()} >= set(MAKERS)


@pytest.mark.parametrize("op", PLANTED)
def test_a_planted_bug_is_found_and_shrunk(op):
    [result] = fuzz_pass(PLANTED[op], examples=500, seed=1)
    found = result.counterexample
    assert (result.verdict, result.facts["finding"]) == (Verdict.REFUTED, "wrong result")
    assert op in ops(found.before)
    assert len(ops(found.before)) <= 2
    assert compare_on(parse_hlo(found.before), parse_hlo(found.after), found.inputs)


def test_cat_is_not_accused():
    [result] = fuzz_pass("cat", examples=30)
    assert (result.verdict, result.scope) == (Verdict.TESTED, "changed 0 of 30 modules")


def test_a_correct_function_is_proved_each_time_that_it_fires():
    def commute(module):
        def swapped(node):
            return make("add", *node.operands[::-1]) if node.op == "add" else node

        return replace(module, entry=rewritten(module.entry, swapped, inside=()))

    [result] = fuzz_pass(commute, examples=60)
    assert (result.name, result.verdict) == ("commute", Verdict.TESTED)
    assert result.facts["proved"] == result.facts["changed"] > 0


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ('awk \'/ transpose\\(/ {print "no luck" > "/dev/stderr"; exit 3} 1\'', "crash: exit code 3. no luck"),
        ("sed 's/ transpose(/ transpose((/'", "unreadable output: output:"),
    ],
)
def test_a_command_that_gives_no_module_is_a_finding(command, reason):
    [result] = fuzz_pass(command, examples=40)
    assert result.verdict is Verdict.REFUTED
    assert result.reason.startswith(reason)
    assert ops(result.counterexample.before) == ["transpose"]


@pytest.mark.parametrize("subject", ["sleep 60 | cat", lambda module: time.sleep(60)], ids=["command", "function"])
def test_a_hang_is_a_finding_and_ends_the_search(subject):
    [result] = fuzz_pass(subject, examples=500, timeout=0.05)
    assert (result.reason, result.facts["examples"]) == ("hang: no result after 0.05 s", 1)


def test_a_command_that_prints_without_end_is_stopped(monkeypatch):
    monkeypatch.setattr("rewright.verify.fuzzing.subjects._MOST_BYTES", 1 << 20)
    with pytest.raises(PassError, match="1 MB of output"):
        run_pass("yes", next(random_modules(0)), timeout=60)


def test_a_function_that_raises_is_a_finding():
    def fragile(module):
        return module if " pad(" not in print_hlo(module) else {}["pad"]

    [result] = fuzz_pass(fragile, examples=40)
    assert result.reason == "crash: KeyError: 'pad'"
    assert ops(result.counterexample.before) == ["pad"]


def test_a_command_that_does_not_exist_is_bad_input():
    with pytest.raises(InputError, match="cannot run the pass"):
        fuzz_pass("no-such-pass-anywhere")
