"""Library-call eligibility and its proof, and the support checker."""

import numpy as np
import pytest
from rewright.ir.errors import InputError
from rewright.ir.executor import execute
from rewright.ir.hlo import parse_hlo
from rewright.rules.analyses.library_calls import LIBRARY_CALLS, SPATIAL_ORDER
from rewright.verify.results import Verdict
from rewright.verify.rewriting import analyze, prove_library_call
from rewright.verify.rewriting.calls import run_call
from support.rewriting import inputs_for, module

MATMUL = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"


def binary(x, y, z):
    return module(f"x = {x} parameter(0)\n y = {y} parameter(1)\n z = {z}")


def dot(x="f32[2,3]", y="f32[3,4]", z="f32[2,4]", numbers=MATMUL):
    return binary(x, y, f"{z} dot(x, y), {numbers}")


def conv(labels="b01f_01io->b01f", x="f32[1,5,5,2]", y="f32[2,2,2,3]", z="f32[1,4,4,3]", window="size=2x2", more=""):
    return binary(x, y, f"{z} convolution(x, y), dim_labels={labels}, window={{{window}}}{more}")


@pytest.mark.parametrize(
    ("program", "name"),
    [
        (dot(), "gemm"),
        (dot(x="f32[2,3]{0,1}", z="f32[2,4]{0,1}"), "gemm"),
        (dot("f32[3,2]", "f32[4,3]", numbers="lhs_contracting_dims={0}, rhs_contracting_dims={1}"), "gemm"),
        (conv(), "conv"),
        (conv("b10f_10io->b10f", y="f32[3,2,2,3]", z="f32[1,3,3,3]", window="size=2x3 stride=2x1 pad=1_0x0_0"), "conv"),
    ],
)
def test_an_eligible_instruction_is_computed_by_its_call(program, name):
    report, root, inputs = analyze(program)["z"], program.entry.root, inputs_for(program)
    assert (report.library_call, report.why_not_library_call) == (name, None)
    np.testing.assert_array_equal(run_call(LIBRARY_CALLS[root.op], root, inputs), execute(program, inputs)[0])


@pytest.mark.parametrize(
    ("program", "reason"),
    [
        (dot("f64[2,3]", "f64[3,4]", "f64[2,4]"), "f64, not f32"),
        (dot("bf16[2,3]", "bf16[3,4]"), "bf16, not f32"),
        (dot(y="f32[3]", z="f32[2]"), "right operand has rank 1"),
        (dot("f32[2,0]", "f32[0,4]"), "empty"),
        (dot(x="f32[2,3]{1,0}padded{2,8}"), "padded"),
        (dot(y="f32[3,4]{1,0:T(2,2)}"), "tiled"),
        (dot(y="f32[2,3]", z="f32[2,3]", numbers="lhs_batch_dims={0,1}, rhs_batch_dims={0,1}"), "batch"),
        (conv("b01f_10io->b01f"), SPATIAL_ORDER),
        (conv("b01f_01io->b10f"), SPATIAL_ORDER),
        (conv("bf01_01io->b01f", x="f32[1,2,5,5]"), "input is not NHWC"),
        (conv("b01f_01oi->b01f", y="f32[2,2,3,2]"), "kernel is not HWIO"),
        (conv("b0f_0io->b0f", "f32[1,5,2]", "f32[2,2,3]", "f32[1,4,3]", "size=2"), "1 spatial dimensions"),
        (conv(x="f32[0,5,5,2]", z="f32[0,4,4,3]"), "empty"),
        (conv(x="f32[1,5,5,2]{0,1,2,3}"), "not row-major"),
        (conv(x="f32[1,5,5,6]", more=", feature_group_count=3"), "grouped"),
        (conv(window="size=2x2 rhs_reversal=1x0"), "reversed"),
    ],
)
def test_a_refusal_has_its_reason(program, reason):
    report = analyze(program)["z"]
    assert report.library_call is None
    assert reason in report.why_not


@pytest.mark.parametrize(("name", "cases"), [("gemm", 32), ("conv", 2)])
def test_whatever_a_predicate_accepts_the_call_computes(name, cases):
    result = prove_library_call(name)
    assert result.verdict is Verdict.PROVED
    assert f"{cases} arrangements" in result.scope


@pytest.mark.parametrize("dropped", [SPATIAL_ORDER, "the kernel is not row-major", "its window is reversed"])
def test_dropping_a_condition_gives_a_counterexample_that_was_run(dropped):
    result = prove_library_call("conv", without=[dropped])
    assert result.verdict is Verdict.REFUTED
    example = result.counterexample
    program, (_, index, expected, called, *_) = parse_hlo(example.before), vars(example.difference).values()
    assert analyze(program).instructions[-1].why_not_library_call == dropped
    assert execute(program, example.inputs)[0][index] == expected[index] != called[index]


@pytest.mark.parametrize("dropped", ["the left operand is padded", "it has batch dimensions", "a misspelt reason"])
def test_dropping_a_condition_that_no_arrangement_breaks_proves_nothing(dropped):
    assert prove_library_call("gemm", without=[dropped]).verdict is Verdict.UNKNOWN


def test_an_unknown_call_is_refused():
    with pytest.raises(InputError, match="gemm or conv"):
        prove_library_call("axpy")


def test_a_wrong_leading_dimension_is_not_proved(monkeypatch):
    gemm = LIBRARY_CALLS["dot"]

    def wrong(node):
        call = gemm.call(node)
        return call._replace(a=call.a._replace(leading=call.b.leading))

    monkeypatch.setitem(LIBRARY_CALLS, "dot", gemm._replace(call=wrong))
    assert prove_library_call("gemm").verdict is not Verdict.PROVED


@pytest.mark.parametrize(("target", "backend"), [("cpu", "CPU"), ("gpu", "GPU")])
def test_a_sparse_shape_is_unsupported(target, backend):
    analysis = analyze(binary("f32[10]sparse{2}", "f32[10]", "f32[10] add(x, y)"), target)
    assert analysis.unsupported == (
        f"{backend} backend does not support the sparse layout of f32[10]sparse{{2}}, in %x of %main",
    )
    assert analysis.exit_code == 1


def test_sparse_shapes_are_found_in_tuples_and_called_computations():
    inner = "inner {\n c = f32[4]sparse{1} constant({[2]: 1})\n ROOT t = (f32[4]sparse{1}) tuple(c)\n}"
    assert len(analyze(module("c = (f32[4]sparse{1}) call(), to_apply=inner", inner), "cpu").unsupported) == 3


def test_dense_shapes_are_supported_and_no_target_refuses_nothing():
    assert analyze(dot(), "gpu").exit_code == 0
    assert analyze(binary("f32[10]sparse{2}", "f32[10]", "f32[10] add(x, y)")).unsupported == ()
    with pytest.raises(InputError, match="cpu or gpu"):
        analyze(dot(), "tpu")


def test_the_json_has_every_instruction():
    document = analyze(dot(), "cpu").to_json()
    rows = [(row["name"], row["lookup"], row["library_call"]) for row in document["instructions"]]
    assert rows == [("x", False, None), ("y", False, None), ("z", False, "gemm")]
    assert all(row["why_not"] for row in document["instructions"])
    assert document["unsupported"] == []
