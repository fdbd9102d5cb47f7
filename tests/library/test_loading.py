"""Finding rules in files and by name. No rule that a file makes may go unproved."""

import os
import subprocess
import sys

import pytest
from rewright.ir.errors import InputError
from rewright.rules.loading import find_rules, library_rule
from support.commands import HEADER, RIGHT_RULE, WRONG_RULE, in_empty_folder, rewright, write  # noqa: F401
from support.shared import ROOT

FACTORY = """
def twice(op):
    @rule(types=s8)
    def cancels(x: Tensor):
        return Rewrite(elementwise(op, elementwise(op, x)), x)

    return cancels
"""
LOOP = """
for op in ("abs", "negate"):
    @rule(types=s8)
    def cancels(x: Tensor, op=one_of(op)):
        return Rewrite(elementwise(op, elementwise(op, x)), x)
"""


def names_in(source):
    write({"mine.py": HEADER + source, "common.py": HEADER + FACTORY + RIGHT_RULE + WRONG_RULE})
    return [each.name for each in find_rules(["mine.py"])]


@pytest.mark.parametrize(
    "source",
    [
        LOOP,
        FACTORY + "right, wrong = twice('negate'), [twice('abs')]",
        FACTORY + "class Mine:\n    right, wrong = twice('negate'), twice('abs')",
        "from common import twice\nRULES = {op: twice(op) for op in ('negate', 'abs')}",
    ],
    ids=["loop", "list", "class", "imported factory"],
)
def test_a_rule_that_no_name_refers_to_is_decided_too(source):
    assert names_in(source) == ["cancels", "cancels-2"]
    assert rewright("prove", "mine.py", "--json", "--jobs", 1).verdicts == {"cancels": "proved", "cancels-2": "refuted"}


def test_importing_one_rule_does_not_bring_in_its_neighbours():
    assert names_in("from common import reverse_twice") == ["reverse-twice"]


def test_a_rule_that_is_copied_with_changes_counts_once():
    assert names_in(FACTORY + "import dataclasses\nmine = dataclasses.replace(twice('not'), name='mine')") == ["mine"]


def test_an_empty_name_does_not_run_the_current_folder():
    write({"mine.py": HEADER + RIGHT_RULE})
    with pytest.raises(InputError, match="no such file"):
        find_rules([""])


def test_a_file_must_define_a_rule():
    with pytest.raises(InputError, match="defines no rule"):
        names_in(FACTORY)


def test_a_library_file_can_be_given_by_its_path():
    assert library_rule("pad-of-pad") in find_rules([ROOT / "rules" / "library" / "pad.py"])


def test_a_rule_file_may_import_from_its_own_package():
    source = "from .helpers import twice\n@rule\ndef double(x: Tensor):\n    return Rewrite(twice(x), x * 2)\n"
    write({"ours/__init__.py": "", "ours/helpers.py": "twice = lambda x: x + x\n", "ours/mine.py": HEADER + source})
    assert rewright("prove", "ours/mine.py", "--json").verdicts == {"double": "proved"}


def test_a_wrong_rule_cannot_hide_behind_a_later_one_of_its_name():
    write({"mine.py": HEADER + WRONG_RULE + RIGHT_RULE.replace("reverse_twice", "reverse_is_idle")})
    complaint = "mine.py:8: the rule `reverse_is_idle` is already defined on line 4"
    assert rewright("prove", "mine.py") == (2, "", f"{complaint}\n")
    command = [sys.executable, "-m", "pytest", "-p", "rewright.verify.testing.plugin", "mine.py"]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert run.returncode == 1
    assert complaint in run.stdout


@pytest.mark.parametrize("spelling", ["slice_of_slice_strided", "slice-of-slice-stride"])
def test_a_misspelt_library_rule_is_suggested(spelling):
    assert "did you mean `slice-of-slice-strided`" in rewright("prove", spelling).err
