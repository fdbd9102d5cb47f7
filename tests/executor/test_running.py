"""Inputs, limits, lifetimes and symbolic sizes."""

import tracemalloc

import numpy as np
import pytest
from rewright.ir.dtypes import f32, s32
from rewright.ir.errors import InputError, ShapeError, UnsupportedError
from rewright.ir.executor import TooLargeError, UndefinedError, evaluate_nodes, execute
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import parse_hlo
from rewright.ir.ops import constant, make, parameter
from rewright.ir.shapes import Shape, TupleShape
from rewright.ir.sizing import bind_sizes
from rewright.ir.symbolic.term import var
from rewright.ir.symbolic.values import from_int

X = parameter(0, Shape(f32, (2,)))
ONES = np.ones(2, np.float32)


def entry(body, *others):
    return parse_hlo("\n".join(["HloModule m", *others, "ENTRY e {", body, "}"]))


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("inputs", "message"),
    [
        ([], r"takes 1 inputs \(arg0: f32\[2\]\), not 0"),
        ([np.ones(3, np.float32)], r"arg0, for parameter 0, must be f32\[2\], not f32\[3\]"),
        ([np.ones(2)], r"must be f32\[2\], not f64\[2\]"),
        ([np.array(["a", "b"])], r"must be f32\[2\], not <U1\[2\]"),
    ],
)
def test_wrong_inputs_are_named(inputs, message):
    with pytest.raises(InputError, match=message):
        execute(Computation((X,), X), inputs)


def test_tuples_are_flattened_both_ways():
    nested = parameter(0, TupleShape((Shape(s32), TupleShape((X.shape, Shape(s32))))))
    swapped = make("tuple", *[make("get-tuple-element", nested, index=index) for index in (1, 0)])
    results = execute(Computation((nested,), swapped), [np.int32(1), ONES, np.int32(2)])
    assert [result.tolist() for result in results] == [[1, 1], 2, 1]


def test_results_do_not_share_memory_with_inputs():
    [result] = execute(Computation((X,), make("reverse", X, dimensions=(0,))), [ONES])
    assert result.flags.writeable and not np.shares_memory(result, ONES)


def test_evaluation_starts_from_any_cut():
    negated = make("negate", X)
    doubled = make("add", negated, negated)
    values = evaluate_nodes([doubled, negated], {negated: ONES})
    assert {node: value.tolist() for node, value in values.items()} == {doubled: [2, 2], negated: [1, 1]}
    with pytest.raises(InputError, match="parameter 0"):
        evaluate_nodes([doubled], {})


@pytest.mark.parametrize(
    ("instruction", "named"),
    [
        ("f32[2] all-reduce(x)", "all-reduce"),
        ("f32[2] negate(x), mode=odd", "negate with mode"),
        ('f32[2] custom-call(x), custom_call_target="mine"', "mine"),
        ("f32[2,2] dot(x, x), algorithm=dot_bf16_bf16_f32", "algorithm"),
    ],
)
def test_what_is_not_modelled_is_refused_by_name(instruction, named):
    with pytest.raises(UnsupportedError, match=named):
        execute(entry(f"x = f32[2] parameter(0)\nROOT y = {instruction}"), [ONES])


def test_a_request_for_precision_is_met():
    module = entry("x = f32[2] parameter(0)\nROOT y = f32[2,2] dot(x, x), operand_precision={highest,highest}")
    assert execute(module, [ONES])[0].tolist() == [[1, 1], [1, 1]]
    module = entry("x = f32[2] parameter(0)\nROOT y = f16[2] convert(x), result_accuracy={mode=highest}")
    assert execute(module, [ONES])[0].tolist() == [1, 1]


def _filled(*dims, value=1):
    return make("broadcast", constant(value, f32), dims=dims, dimensions=())


@pytest.mark.parametrize(
    ("root", "unit"),
    [
        (make("negate", _filled(1 << 20, 1 << 20)), "elements"),
        (_filled(0, 1 << 40, 1 << 40), "elements"),
        (_filled(*[1] * 70), "axes"),
        (make("tuple", *[make("negate", _filled(1 << 28, value=n)) for n in range(5)]), "bytes"),
        (make("dot", *[_filled(1 << 13, 1 << 13)] * 2, dtype=f32, lhs_contracting=(1,), rhs_contracting=(0,)), "oper"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_too_much_is_refused_before_anything_is_allocated(root, unit):
    def refuse():
        with pytest.raises(TooLargeError, match=unit):
            execute(Computation((), root), [])

    assert peak_bytes(refuse) < 1 << 20


def test_a_long_chain_runs_and_frees_what_is_dead():
    start = node = parameter(0, Shape(s32, (4096,)))
    for _ in range(3000):
        node = make("add", node, start)
    program, inputs = Computation((start,), node), [np.ones(4096, np.int32)]
    assert (execute(program, inputs)[0] == 3001).all()
    assert peak_bytes(lambda: execute(program, inputs)) < 10 * inputs[0].nbytes


def _counting_loop(limit, step):
    counter = parameter(0, Shape(s32))
    condition = Computation((counter,), make("compare", counter, constant(limit, s32), direction="LT"))
    return lambda start: make("while", start, condition=condition, body=Computation((counter,), step(counter)))


def test_nested_loops_share_one_limit():
    def inner(counter):
        ten = _counting_loop(10, lambda n: make("add", n, constant(1, s32)))(constant(0, s32))
        return make("add", counter, ten)

    program = Computation((), _counting_loop(100, inner)(constant(0, s32)))
    assert execute(program, [], max_iterations=110)[0] == 100
    with pytest.raises(UndefinedError, match="while loop"):
        execute(program, [], max_iterations=109)


@pytest.mark.parametrize(("offset", "stride"), [(1, 1), (-1, 1), (0, 2), (0, 0), (1, -1)])
def test_a_tile_out_of_range_is_undefined(offset, stride):
    tile = make("tile", X, constant(offset, s32), constant(stride, s32), sizes=(2,))
    with pytest.raises(UndefinedError, match="tile"):
        execute(Computation((X,), tile), [ONES])


def _tails_and_size():
    n = var("n")
    x, y = (parameter(number, Shape(f32, (n,))) for number in range(2))
    tail = Computation((x,), make("slice", x, start=(1,), limit=(n,), stride=(1,)))
    root = make("tuple", make("call", make("add", x, y), body=tail), make("scalar", value=from_int(2 * n, s32)))
    return Module(Computation((x, y), root))


def test_symbolic_sizes_come_from_the_inputs():
    x = np.float32([1, 2, 3])
    assert [result.tolist() for result in execute(_tails_and_size(), [x, x])] == [[4, 6], 6]
    with pytest.raises(InputError, match=r"arg1, for parameter 1, must be f32\[3\]"):
        execute(_tails_and_size(), [x, ONES])


def test_sizes_at_which_a_module_is_ill_formed_are_refused():
    assert str(bind_sizes(_tails_and_size(), {var("n"): 5}).entry.root.shape) == "(f32[4], s32[])"
    with pytest.raises(ShapeError, match="not valid at n = 0: slice"):
        bind_sizes(_tails_and_size(), {var("n"): 0})
