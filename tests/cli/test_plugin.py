import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from rewright.verify import assert_equivalent, assert_pass_correct, assert_proved, assert_refuted
from support.commands import HEADER, REVERSED, REVERSED_TWICE, RIGHT_RULE, SAME, WRONG_RULE, write


def outcomes(*arguments):
    """Each test's name, and its failure's text, or `passed` or `skipped`."""
    command = [sys.executable, "-m", "pytest", "-p", "rewright.verify.testing.plugin", "--junit-xml=r.xml", *arguments]
    subprocess.run(command, env=os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, capture_output=True, timeout=120)
    cases = ElementTree.parse("r.xml").iter("testcase")
    return [(c.get("name"), c.findtext("failure") or next((child.tag for child in c), "passed")) for c in cases]


def test_rules_are_collected_as_tests_under_xdist():
    pytest.importorskip("xdist")
    skipped = WRONG_RULE.replace("@rule", "import pytest\n@rule\n@pytest.mark.skip").replace("reverse_is", "skip_is")
    write(
        {
            "pytest.ini": "[pytest]\nrewright_files = rewrites/*.py\n",
            "rewrites/mine.py": HEADER + WRONG_RULE,
            "rewrites/test_both.py": HEADER + RIGHT_RULE + skipped + WRONG_RULE.replace("def ", "def _"),
            "test_imports.py": "from rewright.rules.library.slice import slice_whole\n",
        }
    )
    (wrong, failure), *others = sorted(outcomes("-p", "xdist.plugin", "-n", "2"))
    assert others == [("reverse-twice", "passed"), ("skip-is-idle", "skipped")]
    assert wrong == "reverse-is-idle"
    assert failure.startswith("rewrites/mine.py:3: reverse-is-idle refuted") and "first difference" in failure


def test_an_unrelated_run_loads_nothing_heavy():
    write(
        {"test_it.py": "import sys\ndef test_it():\n    assert not {'numpy', 'z3', 'rewright.ir'} & set(sys.modules)\n"}
    )
    assert outcomes() == [("test_it", "passed")]


def test_assertions_on_rules():
    write({"right.py": HEADER + RIGHT_RULE, "wrong.py": HEADER + WRONG_RULE})
    assert_proved("right.py")
    assert assert_refuted("wrong.py").goal == "same values"
    with pytest.raises(AssertionError, match=r"wrong\.py:3: reverse-is-idle refuted"):
        assert_proved("wrong.py")
    with pytest.raises(AssertionError, match="reverse-twice proved"):
        assert_refuted("right.py")


def test_assertions_on_modules_and_passes():
    assert_equivalent(SAME, REVERSED_TWICE)
    with pytest.raises(AssertionError, match="first difference"):
        assert_equivalent(SAME, REVERSED)
    assert assert_pass_correct(lambda module: module, examples=2).facts["changed"] == 0
    with pytest.raises(AssertionError, match="crash: ZeroDivisionError"):
        assert_pass_correct(lambda module: 1 / 0, examples=1)
