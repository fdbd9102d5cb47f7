import random
import re

import pytest
from rewright.ir.errors import InputError, UnsupportedError
from rewright.ir.hlo import HloReader, parse_hlo, print_hlo
from rewright.ir.loading import load_module
from support.hlo_samples import EVERY_LINE, module_with

BAD_LINES = [
    ("f32[4,6] add(x, y)", "the operand y is not defined"),
    ("f32[4,6] add(x, result)", "no cycle"),
    ("f32[4,6] call(x), to_apply=main", "no computation main"),
    ("f32[4,5] add(x, x)", "add gives f32[4,6], not f32[4,5]"),
    ("f32[4,6] add(x)", "takes 2 operands"),
    ("f32[4,6] add(f32[3] x, x)", "x is of shape f32[4,6], not f32[3]"),
    ("f32[4,6] add(x x)", "expected ',' or ')'"),
    ("f32[] parameter(0)", "parameter 0 is defined twice"),
    ("f32[] parameter(9)", "from 0 to 5"),
    ("f32[] parameter(-1)", "a parameter number"),
    ("f32[4,6]{0,0} copy(x)", "each axis once"),
    ("f32[4,6]{0} copy(x)", "each axis once"),
    ("f32[4,6]padded{4,5} copy(x)", "at least its size"),
    ("f33[4,6] copy(x)", "not a known element type"),
    ("f32[-4] parameter(5)", "negative size"),
    ("f32[4,6] repeat(x)", "not an HLO op"),
    ("f32[4,6] call(x), to_apply={ a = f32[4,6] negate(b) }", "the operand b is not defined"),
    ("f32[9] call(), to_apply={ a = f32[9] constant({...}) }", "needs a name"),
    ("f32[4294967296,4294967296] parameter(5)", "too large"),
    ("f32[6,4] transpose(x)", "needs the attribute dimensions"),
    ("f32[6,4] transpose(x), dimensions={1,0}, dimensions={0,1}", "given twice"),
    ("f32[6,4] transpose(x), dimensions={1,a}", "in dimensions: expected a 64-bit integer"),
    ("f32[4] reduce(x, zero), dimensions={1}", "needs the attribute to_apply"),
    ("f32[4] dot(x, x), lhs_batch_dims={}, rhs_batch_dims={0}", "as many batch dimensions"),
    ("f32[2,2] tile(x), offsets={?,2}, strides={1,1}, sizes={2,2}", "1 entries marked ?"),
    ("f32[3] constant({1, 2})", "has 3 elements, but its literal has 2"),
    ("f32[2,2] constant({{1, 2, 3}, {4}})", "do not form"),
    ("f32[2,2] constant({{1 2, 3}, {, 4}})", "do not form"),
    ("f32[1,1] constant({1{ }})", "do not form"),
    ("f32[2] constant(s32[2] {1, 2})", "of shape s32[2]"),
    ("f32[2] constant({1, infinity})", "infinity"),
    ("f32[] constant(1_0)", "not a value"),
    ("s8[] constant(128)", "not a value of type s8"),
    ("u4[] constant(-1)", "not a value of type u4"),
    ("s32[] constant(1.5)", "not a value of type s32"),
    ("f16[] constant(65520)", "out of range"),
    ("f16[] constant(nan(0x400))", "not a value"),
    ("f4e2m1fn[] constant(nan)", "not a value"),
    ("f32[9]sparse{1} constant({[0]: 1, [1]: 2})", "room for only 1"),
    ("f32[9]sparse{2} constant({[0]: 1, [0]: 2})", "given twice"),
    ("f32[9]sparse{2} constant({[9]: 1})", "out of range"),
    ("f32[9]sparse{2} constant({[0, 1]: 1})", "rank 1"),
    ("f32[100000,100000]sparse{2} constant({})", "past the limit"),
    ("f32[100000000,0] constant({})", "do not form"),
    ("(" * 9999 + "f32[]" + ")" * 9999 + " parameter(5)", "nested more than 64"),
    ("negate(" * 9999 + "x" + ")" * 9999, "nested more than 64"),
    ("f32[1] constant(" + "{" * 9999 + "1" + "}" * 9999 + ")", "nested more than 64"),
    ("f32[] constant(0) x = f32[] constant(1)", "x is defined twice"),
    ("f32[] constant(0) ROOT y = f32[] constant(1)", "only one ROOT"),
]


@pytest.mark.parametrize(("line", "cause"), BAD_LINES, ids=lambda text: text[:40])
def test_a_bad_line_is_named_with_its_cause(line, cause):
    text = module_with(line)
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        parse_hlo(text, "m.hlo")
    assert caught.value.place == f"m.hlo:{text.count(chr(10)) - 1}"


@pytest.mark.parametrize("shape", ["f32[<=8]", "f32[?]", "u1[2]"])
def test_a_type_that_is_not_modelled_is_named_with_its_place(shape):
    with pytest.raises(UnsupportedError, match=r"(dynamic size|type u1).*\(m\.hlo:2\)"):
        parse_hlo(f"ENTRY e {{\n  x = {shape} parameter(0)\n}}", "m.hlo")


def nested_calls(depth):
    calls = [f"c{n + 1} {{ r = f32[] call(), to_apply=c{n} }}" for n in range(depth)]
    return "\n".join(["c0 { r = f32[] constant(0) }", *calls])


def nested_tuples(operands):
    return "t0 = f32[] constant(0)\n" + "".join(f"t{n + 1} = tuple({operands.format(n)})\n" for n in range(99))


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "no computation"),
        (b"HloModule m\n// nothing\n", 1, "no computation"),
        (b"e {\n}", 1, "at least one instruction"),
        (b"e {\n x = f32[] parameter(0)\n", 2, "cut short"),
        (b"e {\n x = f32[] parameter(0) /* \n}", 2, "expected an instruction"),
        (b"e { x = f32[] constant(0) }\ne { x = f32[] constant(0) }", 2, "defined twice"),
        (b"ENTRY a { x = f32[] constant(0) }\nENTRY b { x = f32[] constant(0) }", 2, "only one ENTRY"),
        (b"e () -> s32[] { x = f32[] constant(0) }", 1, "declared to give s32"),
        (b'// cut short\nx = f32[] f(), a="' + b'\\"' * 200_000, 2, "expected a value for a"),
        (b"\n\xff\xfe\x80", 2, "not UTF-8"),
        (b"\x08\x01\x00\x12", 1, "binary data"),
        (nested_calls(99).encode(), 66, "calls are nested"),
        (nested_tuples("t{0}").encode(), 66, "tuples are nested"),
        (nested_tuples("t{0}, t{0}").encode(), 14, "limited to"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, data, line, cause):
    (path := tmp_path / "m.hlo").write_bytes(data)
    with pytest.raises(InputError, match=cause) as caught:
        load_module(path)
    assert caught.value.place == f"{path}:{line}"


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="cannot read"):
        load_module(tmp_path / "absent.hlo")


def test_no_truncated_module_is_taken_for_a_smaller_one():
    header = "HloModule m, entry_computation_layout={()->f32[]}\n"
    text = header + "%inner () -> f32[] {\n  ROOT %a = f32[] constant(1)\n}\n\n"
    text += "ENTRY %main () -> f32[] {\n  %b = f32[] call(), to_apply=%inner\n  ROOT %c = f32[] negate(%b)\n}"
    for length in range(len(text)):
        with pytest.raises(InputError):
            parse_hlo(text[:length])


def test_a_mutant_is_refused_or_reads_back():
    random_source, reader, accepted = random.Random(0), HloReader(), 0
    tokens_of = re.compile(r"\w+|.").findall
    pool = [*tokens_of(" ".join(EVERY_LINE)), *["-1", "9" * 19, "\n", "/*", "é", "()", "token[]", "tuple(x)"] * 20]
    for _ in range(1500):
        tokens = tokens_of(random_source.choice(EVERY_LINE))
        tokens[random_source.randrange(len(tokens))] = random_source.choice(["", random_source.choice(pool)])
        try:
            module = reader.parse(module_with("".join(tokens)))
        except (InputError, UnsupportedError) as error:
            assert error.place
        else:
            accepted += 1
            assert reader.parse(print_hlo(module)).entry == module.entry
    assert accepted > 100
