import numpy as np
import pytest
from rewright.ir.executor import execute
from rewright.ir.hlo import parse_hlo
from rewright.ir.loading import load_module, parse_module
from rewright.ir.rebuilding import images_of
from rewright.verify.checker import check_modules
from rewright.verify.refuter import find_counterexample, shrink_inputs
from rewright.verify.settings import Budget
from support.pairs import module, pair, refute, splat
from support.shared import SHARED, needs_shared, xla

WRONG = [*sorted(SHARED.glob("cases/miscompiles/*/wrong.hlo")), *sorted(SHARED.glob("cases/peer/*wrong*/after.hlo"))]


@needs_shared
@pytest.mark.parametrize("path", WRONG, ids=lambda path: path.parent.name)
def test_real_xla_shows_each_known_miscompile(path):
    found = find_counterexample(load_module(path.with_name("before.hlo")), load_module(path), Budget.start())
    before, after = (xla().run_hlo(text, list(found.inputs))[0] for text in (found.before, found.after))
    assert repr(before[found.difference.index]) != repr(after[found.difference.index])


def test_a_misplaced_element_is_shown_on_counting_inputs_with_what_each_side_read():
    found = refute("x = f32[2,2] parameter(0)", "r = f32[2,2] transpose(x), dimensions={1,0}", "r = f32[2,2] copy(x)")
    assert found.input_names == ("x",)
    assert found.inputs[0].tolist() == [[1, 2], [3, 4]]
    assert found.difference.index == (0, 1)
    assert found.difference.before_reads == ((0, (1, 0)),)
    assert found.difference.after_reads == ((0, (0, 1)),)


def test_the_solver_finds_one_input_in_billions():
    common = f"x = s32[3] parameter(0); {splat('k', 's32[3]', 1103515245)}; {splat('c', 's32[3]', 987654321)}"
    found = refute(
        common, "p = s32[3] multiply(x, k); r = pred[3] compare(p, c), direction=EQ", splat("r", "pred[3]", 0)
    )
    assert [x * 1103515245 % 2**32 for x in found.inputs[0].tolist() if x] == [987654321]


@pytest.mark.parametrize("size", [5, 5000])
def test_the_solver_sees_through_a_reduce(size):
    shape = f"s32[{size}]"
    common = f"x = {shape} parameter(0); {splat('k', shape, 69069)}; {splat('c', shape, 123456789)}"
    before = f"""p = {shape} multiply(x, k); e = pred[{size}] compare(p, c), direction=EQ; no = pred[] constant(false);
        r = pred[] reduce(e, no), dimensions={{0}}, to_apply=or_pred"""
    found = refute(common, before, "r = pred[] constant(false)")
    assert 123456789 in [x * 69069 % 2**32 for x in found.inputs[0].tolist()]


def test_one_differing_element_of_a_large_tensor():
    common = "x = f32[700,700] parameter(0); u = f32[1,1] parameter(1); i = s32[] constant(613)"
    found = refute(common, "r = f32[700,700] dynamic-update-slice(x, u, i, i)", "r = f32[700,700] copy(x)")
    assert found.difference.index == (613, 613)


def test_a_witness_with_no_subnormal_is_preferred():
    common = f"x = f32[4] parameter(0); {splat('h', 'f32[4]', 0.5)}; {splat('t', 'f32[4]', 2)}"
    found = refute(common, "a = f32[4] multiply(x, t); r = f32[4] multiply(a, h)", "r = f32[4] copy(x)")
    assert np.abs(found.inputs[0]).max() > 1e38


def test_a_subnormal_is_the_last_resort():
    common = f"x = f32[] parameter(0); z = f32[] constant(0); t = f32[] constant({np.finfo('f4').tiny})"
    found = refute(common, "r = pred[] compare(x, z), direction=GT", "r = pred[] compare(x, t), direction=GE")
    assert 0 < found.inputs[0] < np.finfo("f4").tiny


def test_inputs_on_which_the_first_module_is_undefined_do_not_count():
    common = "x = s32[6] parameter(0); i = s32[] parameter(1)"
    tile = "r = s32[2] tile(x, i), offsets={?}, sizes={2}, strides={1}"
    clamped = "r = s32[2] dynamic-slice(x, i), dynamic_slice_sizes={2}"
    assert refute(common, tile, clamped) is None
    backwards = refute(common, clamped, tile)
    assert backwards.difference is None
    assert not 0 <= backwards.inputs[1] <= 4


def test_results_of_another_shape_have_no_difference_to_point_at():
    found = refute("x = s32[4] parameter(0)", "r = s32[4] copy(x)", "r = s32[2,2] reshape(x)")
    assert found.difference is None


def test_a_difference_that_cannot_reach_the_result_is_none():
    common = f"x = s32[4] parameter(0); {splat('z', 's32[4]', 0)}"
    assert refute(common, "a = s32[4] abs(x); r = s32[4] and(a, z)", "a = s32[4] not(x); r = s32[4] and(a, z)") is None


def test_a_program_too_large_to_run_is_none():
    shape = "f32[100000,100000]"
    assert refute(f"x = {shape} parameter(0)", f"r = {shape} negate(x)", f"r = {shape} abs(x)") is None


def test_a_loop_that_may_not_end_refutes_nothing():
    def looping(direction):
        prelude = f"""test {{\n i = s32[] parameter(0)\n ROOT r = pred[] compare(i, i), direction={direction}\n}}
            step {{\n i = s32[] parameter(0)\n ROOT r = s32[] negate(i)\n}}\n"""
        return module("x = s32[] parameter(0); r = s32[] while(x), condition=test, body=step", prelude)

    assert find_counterexample(looping("NE"), looping("EQ"), Budget.start()) is None


def test_tuple_parameters_are_flattened():
    common = "t = (s32[], s32[]) parameter(0)"
    found = refute(common, *[f"r = s32[] get-tuple-element(t), index={k}" for k in (0, 1)])
    assert found.input_names == ("arg0", "arg1")
    assert execute(parse_hlo(found.before), found.inputs) != execute(parse_hlo(found.after), found.inputs)


def test_symbolic_sizes_are_given_small_values():
    pytest.importorskip("jaxlib")
    text = """func.func @main(%x: tensor<?xi32>) -> tensor<?xi32> {{
      %r = stablehlo.reverse %x, dims = [{}] : tensor<?xi32>
      return %r : tensor<?xi32>
    }}"""
    found = find_counterexample(*[parse_module(text.format(axes), "m.mlir") for axes in ("0", "")], Budget.start())
    assert list(found.instance.values()) == ["2"]
    assert found.inputs[0].tolist() == [1, 2]


def test_shrinking_keeps_what_the_caller_asks_for():
    before, after = pair("x = s32[4] parameter(0)", "r = s32[4] abs(x)", "r = s32[4] copy(x)")
    start = [np.array([912, -4711, 33, -90], np.int32)]
    assert sorted(shrink_inputs(before, after, start, "ieee")[0].tolist()) == [-1, 0, 0, 0]
    assert shrink_inputs(before, after, start, "ieee", lambda inputs: inputs[0][0] > 100)[0][0] == 128


def test_a_gather_of_empty_slices_along_a_batch_axis_gives_zeros_as_in_xla():
    common = "x = s32[2,3] parameter(0); i = s32[2,1] parameter(1)"
    gather = """r = s32[2] gather(x, i), offset_dims={{}}, collapsed_slice_dims={{1}}, start_index_map={{1}},
        operand_batching_dims={{0}}, start_indices_batching_dims={{0}}, index_vector_dim=1, slice_sizes={{{},1}}"""
    found = check_modules(*pair(common, gather.format(1), gather.format(0))).counterexample
    assert found.difference.after.tolist() == xla().run_hlo(found.after, list(found.inputs))[0].tolist() == [0, 0]


def test_a_fault_in_the_inliner_refutes_nothing(monkeypatch):
    prelude = "f {\n p = s32[3] parameter(0)\n ROOT n = s32[3] negate(p)\n}\n"
    monkeypatch.setattr("rewright.verify.refuter.pair.inline", forgetting_calls)
    common = "x = s32[3] parameter(0)"
    assert refute(common, "r = s32[3] call(x), to_apply=f", "r = s32[3] negate(x)", prelude=prelude) is None
    assert refute(common, "r = s32[3] call(x), to_apply=f", "r = s32[3] abs(x)", prelude=prelude).difference


def forgetting_calls(roots, given):
    images = images_of(roots, lambda node, operands: operands[0] if node.op == "call" else node.on(operands), given)
    return [images[root] for root in roots]


def test_a_tuple_before_an_array_does_not_confuse_their_numbers():
    common = "t = (s32[], s32[]) parameter(0); y = s32[] parameter(1)"
    found = refute(common, "r = s32[] get-tuple-element(t), index=1", "r = s32[] copy(y)")
    assert (found.difference.before, found.difference.after) == found.inputs[1:]
