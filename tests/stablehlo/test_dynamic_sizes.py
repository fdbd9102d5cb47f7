import numpy as np
import pytest
from rewright.ir.errors import ShapeError, UnsupportedError
from rewright.ir.ops import conditions_of
from rewright.ir.symbolic.integers import equal
from rewright.ir.symbolic.term import var
from support.stablehlo_text import function, root, run

V = "tensor<?xf32>"
N, M = var("arg0.0"), var("arg1.0")
SIZE = f"%n = stablehlo.get_dimension_size %x, dim = 0 : ({V}) -> tensor<i32>"


def iota_of(*lines):
    """A function that gives as many numbers as `%m`, which `lines` compute from the size `%n`."""
    return function(
        f"%x: {V}",
        "tensor<?xi32>",
        SIZE,
        *lines,
        "%shape = stablehlo.reshape %m : (tensor<i32>) -> tensor<1xi32>",
        "%r = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi32>) -> tensor<?xi32>",
    )


def test_sizes_are_named_by_parameter_and_axis():
    node = root(f"%x: {V}, %y: {V}", V, f"%r = stablehlo.concatenate %x, %y, dim = 0 : ({V}, {V}) -> {V}")
    assert node.array.dims == (N + M,)


def test_sizes_that_must_agree_are_a_condition():
    node = root(f"%x: {V}, %y: {V}", V, f"%r = stablehlo.add %x, %y : {V}")
    assert [condition for condition, _ in conditions_of(node)] == [equal(N, M)]


@pytest.mark.parametrize(
    ("op", "divisor"), [("divide", 3), ("divide", -3), ("divide", 0), ("remainder", 3), ("remainder", 0)]
)
def test_size_arithmetic_agrees_with_the_executor(op, divisor):
    lines = [
        f"%d = stablehlo.constant dense<{divisor}> : tensor<i32>",
        "%five = stablehlo.constant dense<5> : tensor<i32>",
        "%a = stablehlo.subtract %n, %five : tensor<i32>",
        f"%q = stablehlo.{op} %a, %d : tensor<i32>",
        "%m = stablehlo.add %q, %five : tensor<i32>",
    ]
    as_value = function(f"%x: {V}", "tensor<i32>", SIZE, *lines, "%r = stablehlo.convert %m : tensor<i32>")
    for size in (0, 1, 4, 9):
        assert run(iota_of(*lines), np.zeros(size, np.float32))[0].size == run(as_value, np.zeros(size, np.float32))[0]


def test_a_size_wraps_in_a_narrow_type():
    text = iota_of(
        "%byte = stablehlo.convert %n : (tensor<i32>) -> tensor<i8>",
        "%m = stablehlo.convert %byte : (tensor<i8>) -> tensor<i32>",
    )
    assert run(text, np.zeros(259, np.float32))[0].tolist() == [0, 1, 2]


def test_sizes_at_which_size_arithmetic_overflows_are_invalid():
    text = iota_of(
        "%big = stablehlo.constant dense<1073741824> : tensor<i32>",
        "%product = stablehlo.multiply %n, %big : tensor<i32>",
        "%m = stablehlo.divide %product, %big : tensor<i32>",
    )
    assert run(text, np.zeros(1, np.float32))[0].size == 1
    with pytest.raises(ShapeError):
        run(text, np.zeros(4, np.float32))


def test_a_size_that_a_type_states_is_a_condition():
    text = function(f"%x: {V}", "tensor<2xf32>", f"%r = stablehlo.negate %x : ({V}) -> tensor<2xf32>")
    assert run(text, np.float32([1, 2]))[0].tolist() == [-1, -2]
    with pytest.raises(ShapeError):
        run(text, np.float32([1, 2, 3]))


NEVER = "%no = stablehlo.constant dense<false> : tensor<i1> stablehlo.return %no : tensor<i1>"


@pytest.mark.parametrize(
    "line",
    [
        f"%unused = stablehlo.add %r, %y : {V}",
        f"%unused = stablehlo.abs %r : ({V}) -> tensor<?xf32, #stablehlo.bounds<2>>",
        f'%unused = "stablehlo.while"(%r) ({{^bb0(%a: tensor<2xf32>): {NEVER}}},'
        f" {{^bb0(%a: {V}): stablehlo.return %a : {V}}}) : ({V}) -> {V}",
    ],
    ids=["an op that nothing uses", "a bound on a result", "the type of a region's argument"],
)
def test_every_line_limits_the_sizes(line):
    text, two = function(f"%r: {V}, %y: {V}", V, line), np.float32([1, 2])
    assert run(text, two, two)[0].tolist() == [1, 2]
    with pytest.raises(ShapeError):
        run(text, np.float32([1, 2, 3]), two)


@pytest.mark.parametrize(
    ("op", "lines"),
    [
        ("dynamic_reshape", [f"%r = stablehlo.dynamic_reshape %x, %s : ({V}, tensor<1xi32>) -> {V}"]),
        ("custom_call", [f"%r = stablehlo.custom_call @g(%x) : ({V}) -> {V}"]),
        (
            "dynamic_broadcast_in_dim",
            [
                SIZE,
                "%t = stablehlo.reshape %n : (tensor<i32>) -> tensor<1xi32>",
                f"%r = stablehlo.dynamic_broadcast_in_dim %y, %t, dims = [0] : ({V}, tensor<1xi32>) -> {V}",
            ],
        ),
        (
            "while",
            [
                f"%r = stablehlo.while(%v = %x) : {V} cond {{ stablehlo.return %p : tensor<i1> }} do {{",
                f"%w = stablehlo.concatenate %v, %v, dim = 0 : ({V}, {V}) -> {V}",
                f"stablehlo.return %w : {V} }}",
            ],
        ),
        (
            "if",
            [
                f'%r = "stablehlo.if"(%p) ({{stablehlo.return %x : {V}}}, {{stablehlo.return %y : {V}}})',
                f": (tensor<i1>) -> {V}",
            ],
        ),
    ],
)
def test_a_size_that_cannot_be_settled_is_refused_by_name(op, lines):
    with pytest.raises(UnsupportedError, match=rf"stablehlo\.{op} .*f\.mlir:\d"):
        root(f"%x: {V}, %y: {V}, %s: tensor<1xi32>, %p: tensor<i1>", V, *lines)
