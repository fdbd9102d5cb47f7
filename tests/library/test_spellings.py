"""Rules as people first write them: the natural spellings work, and each mistake gets its line and its cure."""

import pytest
from rewright.rules import Rewrite, Tensor, rule
from rewright.verify import Verdict, fuzz
from support.commands import HEADER, in_empty_folder, rewright, write  # noqa: F401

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
        ("x: Tensor, T: Ints", "repeat(x, T), x, when=[T == 1]", "types=s8", "s8"),
        ("x: Tensor, f: Binary = one_of(maximum, minimum)", "f(x, x), x", "types=s8", "s8"),
        ("x: Tensor", "reshape(reshape(x, [*x.shape, 1]), x.shape), x", "", "every type"),
        ("x: Tensor, y: Tensor", "-x, -y, when=[same(x, y)]", "types=s8", "s8"),
        (f"k: Int, {MATRIX}", "slice(x, 0, k), splat(0, [k, k], x), when=[slice(x, 0, k) == 0]", "types=s8", "s8"),
        ("x: Tensor", "maximum(x, lowest(s8)), x", "types=s8", "s8"),
        (f"v: Scalar, {MATRIX}", "reduce(pad(x, v, 0, [0, 1]), maximum, v, 1), reduce(x, maximum, v, 1)", "", "floats"),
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
        (MATRIX, "x, -x, when=[x.ndim == 2]", BODY_LINE, "`length(x.shape)`"),
        (MATRIX, "is_finite(x), x == x", BODY_LINE, 'elementwise("is-finite", ...)'),
        (MATRIX, "transpose(x), x", BODY_LINE, "the op is transpose(x, order)"),
        (MATRIX, "pad(x, 0, 0, 0, axis=0), x", BODY_LINE, "the op is pad(x, value, low, high, interior=0, on=None)"),
        (MATRIX, 'sort(x, n, "LT"), x', BODY_LINE, "a comparator is a function"),
        (MATRIX, "where(x > 0, x, 0), x", BODY_LINE, "`select` chooses"),
        (MATRIX + ", i: Scalar = indices()", "dynamic_slice(x, [i, i], 1), x", BODY_LINE, "`offset` makes"),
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
        (MATRIX, "reshape(x, [m / 2, 2 * n]), x", BODY_LINE, "use `//`"),
        (MATRIX, "x, -x, when=[(x > 0) | (n == 0)]", BODY_LINE, "`every(x > 0) | (n == 0)`"),
        (MATRIX, "x, -x, when=[(n == 0) | (x > 0)]", BODY_LINE, "`every` makes one"),
        (MATRIX, "dot(x, x, contract=(n,)), x", BODY_LINE, "give a list"),
        (MATRIX, "laid_out(x, [1, 0]), x", BODY_LINE, "declare an input's layout"),
        (MATRIX, "x, -x, when=[fits(n, m)]", BODY_LINE, "has no element type"),
        (MATRIX, "reverse(x, range(len(x.shape))), x", BODY_LINE, "`length` counts them"),
        (MATRIX, "concat([x for _ in range(n)], 0), x", BODY_LINE, "with `one_of`"),
        (MATRIX, "x, y", BODY_LINE, "NameError"),
        (MATRIX, "x, exit(0)", BODY_LINE, "SystemExit"),
        (MATRIX, "0, x * 0", RULE_LINE, "each side must be a tensor"),
        (MATRIX, "x, -x, when=[x + x]", RULE_LINE, "must be a tensor of pred"),
        ("x", "-(-x), x", RULE_LINE, "annotate `x`"),
        ("x: Tensor = tensor('k'), *, k: Ints", "x, -x", RULE_LINE, "must be declared before"),
        ("x: Tensor, T=one_of(1, 2)", "-(-x), x", RULE_LINE, "`T` is the name of an element type"),
        ("x: Tensor, p=one_of([0, 1], [1, 0])", "-(-x), x", RULE_LINE + 1, "names and tuples"),
        ('x: Tensor = tensor(n, dtype="float32")', "x - x, 0", RULE_LINE + 1, "such as f32"),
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


def test_an_option_of_a_rule_needs_its_name():
    assert "@rule(types=INTEGERS)" in proving("x: Tensor", "-(-x), x", "INTEGERS").err


def test_a_rule_must_return_a_rewrite():
    write({"mine.py": f"{HEADER}@rule\ndef mine(x: Tensor):\n    return x\n"})
    assert rewright("prove", "mine.py").err == "mine.py:2: mine: a rule must return Rewrite(lhs, rhs)\n"


@pytest.mark.parametrize("side", ["slice(x, 0, 1)", "reverse(slice(x, 0, 1), 0)"])
def test_forgetting_to_import_slice_is_named(side):
    header = "from rewright.rules import Rewrite, Tensor, reverse, rule\n"
    write({"mine.py": f"{header}@rule\ndef mine(x: Tensor):\n    return Rewrite({side}, x)\n"})
    assert "this `slice` is Python's own" in rewright("prove", "mine.py").err
