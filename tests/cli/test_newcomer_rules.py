"""Rules as people first write them: the natural spellings work, and each mistake gets its line and its cure."""

import os
import subprocess
import sys

import pytest
from rewright.rules import Rewrite, Tensor, rule
from rewright.verify import Verdict, fuzz
from support.commands import HEADER, RIGHT_RULE, WRONG_RULE, rewright, write

MATRIX = "x: Tensor = tensor(m, n)"
RULE_LINE, BODY_LINE = 3, 5


def proving(signature, body, options=""):
    source = f'{HEADER}m, n = sizes("m n")\n@rule({options})\ndef mine({signature}):\n    return Rewrite({body})\n'
    write({"mine.py": source})
    return rewright("prove", "mine.py", "--json", "--no-cache", "--timeout", 20)


@pytest.mark.parametrize(
    ("signature", "body", "options", "scope"),
    [
        ("x: Tensor", "x * 2, x + x", 'types=["s32", u8]', "s32, u8;"),
        ("x: Tensor", "x * 2, x + x", 'types="s16"', "; s16;"),
        ("x: Tensor", "x * 2, x + x", "types=s64", "; s64;"),
        ("x: Tensor", 'convert(convert(x, "s64"), s8), x', "types=s8", "; s8;"),
        ('x: Tensor = tensor(n, dtype="s8")', 'convert(convert(x, "s16"), x), x', "", "every size; ieee"),
        ('x: Tensor, T: DType = one_of("s8", "u8")', "x - x, 0", "", "s8, u8;"),
        ("x: Tensor", "x * 0, 0", "types=INTEGERS", "integers"),
        ("x: Tensor", "1 & x, x & 1", "types=INTEGERS", "integers"),
        (MATRIX, "reduce(reverse(x, n), maximum, lowest(x), n), reduce(x, maximum, lowest(x), n)", "types=s8", "s8"),
        (MATRIX, 'reduce(-x, "add", 0, n), -reduce(x, lambda a, b: a + b, 0, n)', "types=s8", "s8"),
    ],
)
def test_a_natural_spelling_is_proved(signature, body, options, scope):
    [result] = proving(signature, body, options).results
    assert result["verdict"] == "proved"
    assert scope in result["scope"]


@pytest.mark.parametrize(
    "side",
    [
        lambda x: (x * 0, 1),
        lambda x: (7 % x, x % 7),
        lambda x: (7 >> x, x >> 7),
        lambda x: (2**x, x**2),
    ],
)
def test_a_number_keeps_its_value_and_its_side(side):
    @rule(types="u8")
    def mine(x: Tensor):
        return Rewrite(*side(x))

    [result] = fuzz(mine, examples=10)
    assert (result.verdict, result.goal) == (Verdict.REFUTED, "same values")


@pytest.mark.parametrize(
    ("signature", "body", "line", "advice"),
    [
        (MATRIX, "x @ x, x", BODY_LINE, "dot(x, y, contract=k)"),
        (MATRIX, "x.T, x", BODY_LINE, "no `.T`; ops are functions"),
        (MATRIX, "x[0:1], x", BODY_LINE, "use slice(x, start, limit)"),
        (MATRIX, "x // 2, x", BODY_LINE, "`/` divides integers too"),
        (MATRIX, "max(x, 0), x", BODY_LINE, "`maximum`"),
        (MATRIX, 'elementwise("sin", x), x', BODY_LINE, "did you mean `sine`"),
        (MATRIX, 'reduce(x, "max", 0, n), x', BODY_LINE, "did you mean `maximum`"),
        (MATRIX, "reduce(x, 0, add, n), x", BODY_LINE, "its initial value comes after it"),
        (MATRIX, 'convert(x, "float32"), x', BODY_LINE, "such as f32"),
        (MATRIX, 'reverse(x, "n"), x', BODY_LINE, "not by 'n'"),
        (MATRIX, "reverse(x, -3), x", BODY_LINE, "the shape [m, n] has no place -3"),
        (MATRIX, "reverse(2, 0), x", BODY_LINE, "expected a tensor, not 2"),
        (MATRIX, "pad(x, 0, 0, x), x", BODY_LINE, "expected sizes or attributes, not a Tensor"),
        ("x: Tensor", "transpose(x, [1, 0]), x", BODY_LINE, "declare single axes"),
        ("x: Tensor = (m, n)", "-(-x), x", RULE_LINE, "the default of `x` must come from tensor"),
        ('x: Tensor = tensor(sizes("k") * 2)', "-(-x), x", RULE_LINE + 1, "unpack it"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cure(signature, body, line, advice):
    code, out, err = proving(signature, body)
    assert (code, out) == (2, "")
    assert err.startswith(f"mine.py:{line}: ")
    assert advice in err


@pytest.mark.parametrize(
    ("signature", "body", "advice"),
    [
        ("x: Tensor", "concat([x, x], 0), x", "declare single axes"),
        ("x: Tensor = tensor(n, n)", "reverse(x, n), x", "`n` names several of the axes"),
    ],
)
def test_a_left_side_that_cannot_occur_says_why(signature, body, advice):
    [result] = proving(signature, body).results
    assert result["verdict"] == "invalid"
    assert advice in result["reason"]


@pytest.mark.parametrize("types", ["[]", "[float]", '["int32"]'])
def test_what_is_no_list_of_element_types_is_refused(types):
    code, _, err = proving("x: Tensor", "-(-x), x", f"types={types}")
    assert code == 2
    assert err.startswith(f"mine.py:{RULE_LINE}: ")
    assert "element type" in err


@pytest.mark.parametrize("side", ["slice(x, 0, 1)", "reverse(slice(x, 0, 1), 0)"])
def test_forgetting_to_import_slice_is_named(side):
    header = "from rewright.rules import Rewrite, Tensor, reverse, rule\n"
    write({"mine.py": f"{header}@rule\ndef mine(x: Tensor):\n    return Rewrite({side}, x)\n"})
    assert "this `slice` is Python's own" in rewright("prove", "mine.py").err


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
