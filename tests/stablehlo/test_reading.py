import subprocess
import sys

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES
from rewright.ir.errors import InputError, UnsupportedError
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.stablehlo import parse_stablehlo
from support.stablehlo_text import function, root, run

F = "tensor<2xf32>"
NEGATE = function(f"%x: {F}", F, f"%r = stablehlo.negate %x : {F}")


def hlo_root(*lines):
    return parse_hlo("\n".join(["ENTRY main {", *lines, "}"])).entry.root


def test_a_broadcast_that_stretches_and_permutes_is_spelled_as_in_hlo():
    line = "%r = stablehlo.broadcast_in_dim %x, dims = [2, 1, 0] : (tensor<2x1x3xf32>) -> tensor<3x4x2xf32>"
    assert root("%x: tensor<2x1x3xf32>", "tensor<3x4x2xf32>", line) is hlo_root(
        "x = f32[2,1,3] parameter(0)",
        "y = f32[2,3] reshape(x)",
        "z = f32[3,2] transpose(y), dimensions={1,0}",
        "r = f32[3,4,2] broadcast(z), dimensions={0,2}",
    )


def test_a_splat_is_a_broadcast_however_large():
    huge = "tensor<1000000x1000000xf32>"
    node = root("", huge, f"%r = stablehlo.constant dense<-0.0> : {huge}")
    assert node is hlo_root("c = f32[] constant(-0)", "r = f32[1000000,1000000] broadcast(c), dimensions={}")


_SPELLED = {"pred": "i1", "c64": "complex<f32>", "c128": "complex<f64>"}


@pytest.mark.parametrize("count", [3, 200], ids=["printed in decimal", "printed in hex"])
@pytest.mark.parametrize("dtype", [d for d in DTYPES.values() if d.bits], ids=str)
def test_constants_keep_their_bits(dtype, count):
    name = dtype.name[0] + dtype.name[1:].upper() if dtype.is_float and dtype.bits <= 8 else dtype.name
    name = {"s": "i", "u": "ui"}[name[0]] + name[1:] if dtype.is_integer else _SPELLED.get(name, name)
    data = np.random.default_rng(count).integers(0, 1 << min(dtype.bits, 8), count * dtype.numpy.itemsize, np.uint8)
    type_ = f"tensor<{count}x{name}>"
    text = function("", type_, f'%r = stablehlo.constant dense<"0x{data.tobytes().hex()}"> : {type_}')
    [found], expected = run(text), data.view(dtype.numpy)
    with np.errstate(invalid="ignore"):
        numbers = expected == expected
    assert found.dtype == dtype.numpy
    assert found[numbers].tobytes() == expected[numbers].tobytes()


def test_a_resource_is_read_and_an_elided_one_equals_nothing():
    text = function("", F, f"%r = stablehlo.constant dense_resource<w> : {F}")
    blob = '\n{-# dialect_resources: { builtin: { w: "0x040000000000803F00000040" } } #-}'
    assert run(text + blob)[0].tolist() == [1, 2]
    squared = text.replace("%r = ", "%w = ").replace("return", f"%r = chlo.square %w : {F} -> {F}\nreturn")
    assert run(squared + blob)[0].tolist() == [1, 4]
    first, second = (parse_stablehlo(text).entry.root for _ in range(2))
    assert first.op == second.op == "elided-constant"
    assert first is not second


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + NEGATE.replace("\n", "\r\n"),
        "// a comment (((\nmodule @m {\n" + NEGATE + "\n}",
        NEGATE.replace(f"stablehlo.negate %x : {F}", f'"stablehlo.negate"(%x) : ({F}) -> {F}'),
        NEGATE.replace("negate %x", 'negate %x {mhlo.sharding = "{replicated}"}'),
        NEGATE.replace("negate %x", 'negate %x {mhlo.frontend_attributes = {a = "> : loc(, {"}}'),
        function(
            f"%x: {F}", F, f"%y = stablehlo.custom_call @Sharding(%x) : ({F}) -> {F}", f"%r = stablehlo.negate %y : {F}"
        ),
        'sdy.mesh @mesh = <["a"=2]>\n'
        + function(
            f"%x: {F}",
            F,
            f'%y = sdy.sharding_constraint %x <@mesh, [{{"a"}}]> : {F}',
            f"%r = stablehlo.negate %y : {F}",
        ),
    ],
)
def test_spelling_and_placement_change_nothing(text):
    assert parse_stablehlo(text).entry == parse_stablehlo(NEGATE).entry


def test_opaque_ops_are_spelled_as_in_hlo():
    line = f'%r = stablehlo.custom_call @g(%x) {{api_version = 2 : i32, backend_config = "k"}} : ({F}) -> {F}'
    assert root(f"%x: {F}", F, line) is hlo_root(
        "x = f32[2] parameter(0)",
        'r = f32[2] custom-call(x), custom_call_target="g", api_version=API_VERSION_STATUS_RETURNING, '
        'backend_config="k"',
    )


def test_effects_keep_their_count_and_reach_the_caller():
    log = f"stablehlo.custom_call @log(%x) {{has_side_effect = true}} : ({F}) -> ()"
    callee = f"func.func private @twice(%x: {F}) {{\n{log}\n{log}\nreturn\n}}\n"
    call = f"func.call @twice(%x) : ({F}) -> ()"
    module = parse_stablehlo(callee + function(f"%r: {F}", F, *[call.replace("%x", "%r")] * 2))
    first, second = module.entry.effects
    assert first is not second
    assert [node.attrs["effect"] for node in first.attrs["body"].effects] == [0, 1]
    assert parse_hlo(print_hlo(module)).entry == module.entry


def test_locations_give_source_lines_and_keep_the_text_lines():
    text = NEGATE.replace(f"%x : {F}", f"%x : {F} loc(#b)") + '\n#a = loc("m.py":7:1)\n#b = loc("neg"(#a))'
    negate = parse_stablehlo(text).listings[-1].instructions[-1]
    assert negate.line == 2
    assert negate.notes == (("metadata", '{source_file="m.py" source_line=7}'),)


def test_a_loop_carries_the_outer_values_that_it_uses():
    text = function(
        "%n: tensor<i32>, %step: tensor<i32>",
        "tensor<i32>",
        "%r = stablehlo.while(%i = %step) : tensor<i32> cond {",
        "%more = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>",
        "stablehlo.return %more : tensor<i1> } do {",
        "%next = stablehlo.add %i, %step : tensor<i32>",
        "stablehlo.return %next : tensor<i32> }",
    )
    assert run(text, np.int32(10), np.int32(4)) == [12]


def test_a_reducer_may_be_wider_than_its_operand():
    text = function(
        "%x: tensor<2xi8>, %zero: tensor<i8>",
        "tensor<i32>",
        "%r = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<2xi8>, tensor<i8>) -> tensor<i32>",
        "reducer(%a: tensor<i32>, %b: tensor<i32>) { %s = stablehlo.add %a, %b : tensor<i32>",
        "stablehlo.return %s : tensor<i32> }",
    )
    assert run(text, np.int8([100, 100]), np.int8(0)) == [200]


def test_a_long_chain_is_read():
    lines = [f"%{n + 1} = stablehlo.negate %{n} : {F}" for n in range(5000)]
    module = parse_stablehlo(function(f"%0: {F}", F, *lines, f"%r = stablehlo.abs %5000 : {F}"))
    assert len(module.entry.nodes()) == 5002


CALLS_F = "{called_computations = [@f]}"


def _on_a_tuple(target, operands, attributes=""):
    types = operands.replace("%t", "tuple<>").replace("%k", "tensor<i32>")
    call = f"stablehlo.custom_call @{target}({operands}) {attributes} : ({types}) -> ({F}, {F})"
    start = "%t = stablehlo.tuple : tuple<> %k = stablehlo.constant dense<1> : tensor<i32>"
    return f"func.func @main() {{\n{start}\n%r:2 = {call}\nreturn }}\n{NEGATE}"


def _splat(sizes):
    return function("", f"tensor<{sizes}xf32>", f"%r = stablehlo.constant dense<1.0> : tensor<{sizes}xf32>")


def _calls(*pairs):
    lines = [f"func.func @{caller}() {{ call @{callee}() : () -> () return }}" for caller, callee in pairs]
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "f.mlir:1", "no func.func"),
        (NEGATE[:-12], "f.mlir:3", "expected"),
        (NEGATE.replace("negate %x", "negate %y"), "f.mlir:2", "undeclared"),
        (NEGATE.replace("negate", "not"), "f.mlir:2", "must be"),
        (NEGATE.replace("negate %x : " + F, "not %x : " + F + ' loc("m.py":9:9)'), "f.mlir:2", "must be"),
        (NEGATE + "\n" + NEGATE.replace("@f", "@g"), "f.mlir:1", "@main"),
        (_calls(("main", "a"), ("a", "main")), "f.mlir:2", "cycle"),
        (_calls(("main", "f0"), *[(f"f{n}", f"f{n + 1}") for n in range(99)], ("f99", "f0")), "f.mlir:64", "64 deep"),
        ("\n#a = " + "[" * 100_000, "f.mlir:2", "100 deep"),
        (_on_a_tuple("Sharding", "%t"), "f.mlir:3", "not 2 results"),
        (_on_a_tuple("stablehlo.dynamic_reduce_window", "%t" + ", %k" * 6, CALLS_F), "f.mlir:3", "not tuples"),
        ('#a = 1 loc(unknown)\n#b = "' + '\\"' * 200_000, "f.mlir:2", "expected"),
        (_splat("4000000000x4000000000"), "f.mlir:2", "too large"),
        (_splat("1x" * 70 + "1"), "f.mlir:2", "too large"),
    ],
    ids=lambda value: value[-20:],
)
def test_bad_input_is_refused_with_its_place(text, place, cause):
    with pytest.raises(InputError, match=cause) as raised:
        parse_stablehlo(text, "f.mlir")
    assert raised.value.place == place


def test_an_unmodelled_type_is_named():
    with pytest.raises(UnsupportedError, match=r"tensor<\*xf32>"):
        root("%r: tensor<*xf32>", "tensor<*xf32>")


def test_a_missing_jaxlib_names_the_extra():
    script = "import sys; sys.modules['jaxlib'] = None; from rewright.ir.stablehlo import *; parse_stablehlo('')"
    stderr = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False).stderr
    assert "InputError: reading StableHLO needs jaxlib: install rewright[xla]" in stderr
