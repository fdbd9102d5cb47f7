"""Two programs that may mean different things never read as the same graph."""

import pytest
from rewright.ir.errors import UnsupportedError
from rewright.ir.stablehlo import parse_stablehlo
from support.stablehlo_text import function

F = "tensor<2xf32>"
RESOURCE = '{-# dialect_resources: { builtin: { w: "0x040000000000803F0000DIGIT040" } } #-}'
CALLEE = f"func.func private @g(%x: {F}) -> {F} {{ return %x : {F} }}"


def module(line, definitions=""):
    return function(f"%x: {F}", F, line).replace("@f", "@main", 1) + "\n" + definitions


def custom_call(attributes, definitions=""):
    return module(f"%r = stablehlo.custom_call @f(%x) {{{attributes}}} : ({F}) -> {F}", definitions)


def unknown_op(between, definitions=""):
    return module(f'%r = "my.op"(%x) {between} : ({F}) -> {F}', definitions)


DIFFER_IN_A_DIGIT = {
    "on a modelled op": module(f"%r = stablehlo.negate %x {{my.mode = DIGIT}} : {F}"),
    "on an op that leaves no node": module(f"%r = stablehlo.reshape %x {{my.mode = DIGIT}} : ({F}) -> {F}"),
    "on a constant": module(f"%r = stablehlo.constant {{my.mode = DIGIT}} dense<1.0> : {F}"),
    "harmless on other ops": custom_call('mhlo.frontend_attributes = {a = "DIGIT"}'),
    "under a reserved name": unknown_op("{effect = DIGIT, mlir.effect = 0}"),
    "beside a reserved name": unknown_op("{effect = 0, mlir.effect = DIGIT}"),
    "a location": custom_call('a = loc("DIGIT")'),
    "a location in a list": custom_call('a = [ loc("DIGIT"), loc("b") ]'),
    "like a location": custom_call("a = #my<alloc(DIGIT)>"),
    "after an escaped quote": custom_call(r'a = #my<"\"DIGIT">'),
    "properties that are no dictionary": unknown_op("<DIGIT0>"),
    "a resource in an attribute": custom_call(f"w = dense_resource<w> : {F}", RESOURCE),
    "a resource in a typed configuration": custom_call(
        f"api_version = 4 : i32, backend_config = {{w = dense_resource<w> : {F}}}", RESOURCE
    ),
    "a resource in an opaque constant": module(f"%r = stablehlo.constant {{my.a}} dense_resource<w> : {F}", RESOURCE),
    "a mesh": unknown_op("{on = @mesh}", 'sdy.mesh @mesh = <["a"=DIGIT]>'),
    "a symbol that a symbol names": unknown_op(
        "{g = @a}", '"my.g"() {sym_name = "a", of = @b} : () -> ()\n"my.g"() {sym_name = "b", v = DIGIT} : () -> ()'
    ),
}


@pytest.mark.parametrize("text", DIFFER_IN_A_DIGIT.values(), ids=DIFFER_IN_A_DIGIT)
def test_an_attribute_that_is_not_modelled_is_part_of_the_node(text):
    one, again, two = (parse_stablehlo(text.replace("DIGIT", digit)).entry for digit in "112")
    assert one == again
    assert one != two


def test_an_attribute_whose_data_is_left_out_equals_no_other():
    text = custom_call(f"w = dense_resource<__elided__> : {F}")
    assert parse_stablehlo(text).entry != parse_stablehlo(text).entry


def test_a_string_that_looks_like_an_op_is_left_alone():
    renamed, plain = (parse_stablehlo(custom_call(f'a = "{name}"')).entry for name in ("kept_chlo.erf", "chlo.erf"))
    assert renamed != plain


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (module(f"%r = stablehlo.negate %x {{my.f = @g}} : {F}", CALLEE), "names the func.func @g"),
        (module(f"%r = func.call @g(%x) {{decomposition = @g}} : ({F}) -> {F}", CALLEE), "names the func.func @g"),
        (custom_call("my.f = @m::@g", f"module @m {{ {CALLEE} }}"), "names the builtin.module @m"),
        (unknown_op('({ "my.return"() : () -> () })'), "plain return"),
        (unknown_op('({ "stablehlo.return"() {a = 1} : () -> () })'), "plain return"),
        (unknown_op("<{a = 1}> {a = 2}"), "both named a"),
        (module(f'%r = "negate"(%x) : ({F}) -> {F}'), "no dialect"),
        (
            function("%x: tensor<i1>", "tensor<index>", "%r = arith.index_cast %x : tensor<i1> to tensor<index>"),
            "index_cast of i1",
        ),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_what_a_graph_cannot_hold_is_refused(text, cause):
    with pytest.raises(UnsupportedError, match=cause):
        parse_stablehlo(text)
