import subprocess
import sys
from pathlib import Path

import pytest
from rewright.rules.loading import find_rules, library_rule
from rewright.verify.certificates.generating import SOLVER_FILE, solver_version, stale
from rewright.verify.certificates.generating import write as write_generated
from rewright.verify.certificates.rechecking import SOLVERS, recheck
from rewright.verify.certificates.rules import certified
from rewright.verify.certificates.scripts import queries_in, script
from rewright.verify.certificates.trimming import trimmed
from rewright.verify.settings import Budget
from support.commands import HEADER, WRONG_RULE, write
from support.shared import ROOT

FALSE = "(set-logic ALL)\n(assert false)\n(check-sat)\n"


def test_the_generated_files_are_not_stale():
    if (ROOT / SOLVER_FILE).read_text() != solver_version():
        pytest.skip("proofs/ was written with another version of Z3")
    command = [sys.executable, "-m", "rewright.verify.certificates", "stale", "--root", ROOT]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, f"{ran.stdout}{ran.stderr}run: python -m rewright.verify.certificates write"


def test_a_file_is_stale_if_changed_missing_or_left_over():
    write({"proofs/same.smt2": "a", "proofs/changed.smt2": "b", "proofs/rules/old.smt2": "c"})
    files = {f"proofs/{name}.smt2": "a" for name in ("same", "changed", "missing")}
    assert stale(Path(), files) == ["proofs/changed.smt2", "proofs/missing.smt2", "proofs/rules/old.smt2"]
    write_generated(Path(), files)
    assert stale(Path(), files) == []


def test_a_wrong_rule_gets_no_certificate():
    write({"r.py": HEADER + WRONG_RULE})
    assert certified(find_rules(["r.py"])[0], Budget.start()).facts == {}


def test_words_in_a_header_cannot_become_commands():
    assert queries_in(script(["a\n(assert false)"], [("b\r(exit)", FALSE), ("again", FALSE)])) == [FALSE]


def test_trimming_keeps_only_what_the_contradiction_needs():
    idle = "".join(f"(declare-fun v!{n} () Int)\n(assert (> v!{n} 0))\n" for n in range(10))
    needed = "(declare-fun x () Int)\n(define-fun t () Int (* 2 x))\n(assert (= t 1))\n(check-sat)\n"
    assert trimmed(idle + needed) == "(declare-fun x () Int)\n(assert (= (* 2 x) 1))\n(check-sat)\n"
    assert trimmed(idle) == idle


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_second_solver_confirms_a_proof_and_objects_to_a_false_one(solver):
    pytest.importorskip(solver)
    text = certified(library_rule("slice-of-slice-unit-stride"), Budget.start()).facts["script"]
    write({"good": text, "sat": script([], [("", FALSE), ("", FALSE.replace("false", "true"))]), "torn": "(assert (x"})
    outcome = recheck(map(Path, ["good", "sat", "torn"]), solver, seconds=20)
    assert (outcome.files, outcome.whole_files) == (3, 1)
    assert [line.partition(":")[0] for line in outcome.objections] == ["sat, query 2", "torn, query 1"]
