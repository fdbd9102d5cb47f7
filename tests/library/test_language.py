"""The rule language, as its manual describes it."""

import re
import textwrap

import pytest
import rewright.rules
from rewright.ir.errors import InputError
from rewright.rules import EVERY_TYPE, NUMBERS, STANDARD
from rewright.rules.loading import find_rules, library_rule
from rewright.verify.proving.verdict import prove_rule
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget
from support.shared import ROOT

MANUAL = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")


def rules_of(tmp_path, source):
    path = tmp_path / "mine.py"
    path.write_text(source, encoding="utf-8")
    return find_rules([path])


@pytest.mark.parametrize("source", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manual_s_rules_are_proved(source, tmp_path):
    [example] = rules_of(tmp_path, source)
    assert prove_rule(example, Budget.start()).verdict is Verdict.PROVED


def test_the_manual_names_everything_that_is_exported():
    exported = [name for name, value in vars(rewright.rules).items() if not isinstance(value, type(re))]
    assert [name for name in exported if name[0] != "_" and not re.search(rf"\b{name}\b", MANUAL)] == []


@pytest.mark.parametrize(
    ("name", "types"),
    [
        ("transpose-of-transpose", EVERY_TYPE),
        ("dot-of-gather", EVERY_TYPE),
        ("mul-one", STANDARD),
        ("add-zero", NUMBERS),
    ],
)
def test_default_types(name, types):
    assert library_rule(name).types == types


@pytest.mark.parametrize(
    ("signature", "body", "line", "message"),
    [
        ("x", "return Rewrite(x, x)", 4, "annotate `x`"),
        ("x: Tensor", "return x", 4, "must return Rewrite"),
        ("x: Tensor", "return Rewrite(0, x * 0)", 4, "each side must be a tensor"),
        ("x: Tensor, s: Ints", "return Rewrite(x, -x, when=[0 <= s < 3])", 6, "is symbolic"),
        ("x: Tensor", "return Rewrite(x, -x if x > 0 else x)", 6, "is symbolic"),
        ("x: Tensor", "return Rewrite(x, y)", 6, "NameError"),
        ("x: Tensor", "return Rewrite(x, -x, when=[x + x])", 4, "must be a tensor of pred"),
        ("x: Tensor = tensor('k'), *, k: Ints", "return Rewrite(x, -x)", 4, "must be declared before"),
    ],
)
def test_a_mistake_gets_one_line_with_its_place(signature, body, line, message, tmp_path):
    source = f"from rewright.rules import *\n\n\n@rule\ndef mine({signature}):\n{textwrap.indent(body, '    ')}\n"
    [mistaken] = rules_of(tmp_path, source)
    with pytest.raises(InputError, match=re.escape(message)) as caught:
        prove_rule(mistaken, Budget.start())
    assert caught.value.place == f"{tmp_path / 'mine.py'}:{line}"


def test_a_library_file_can_be_given_by_its_path():
    assert library_rule("pad-of-pad") in find_rules([ROOT / "rules" / "library" / "pad.py"])


def test_a_rule_file_may_import_from_its_own_package(tmp_path):
    package = tmp_path / "my_compiler"
    package.mkdir()
    (package / "__init__.py").touch()
    (package / "helpers.py").write_text("def twice(x):\n    return x + x\n", encoding="utf-8")
    source = "from rewright.rules import *\nfrom .helpers import twice\n@rule\ndef double(x: Tensor):\n"
    [found] = rules_of(package, source + "    return Rewrite(twice(x), x * 2)\n")
    assert prove_rule(found, Budget.start()).verdict is Verdict.PROVED


@pytest.mark.parametrize("right_side", ["reshape(t, t.shape)", "reshape(x, t.shape)"])
def test_asking_an_ill_formed_right_side_for_its_shape_does_not_excuse_it(right_side, tmp_path):
    source = "from rewright.rules import *\n@rule(types=[s32, f32])\ndef mine(x: Tensor):\n    t = ~~x\n"
    [found] = rules_of(tmp_path, source + f"    return Rewrite(-(-x), {right_side})\n")
    result = prove_rule(found, Budget.start(), suggest_seconds=0)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, Goal.VALID)
    assert "f32" in result.reason
