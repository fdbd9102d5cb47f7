"""The lookup analysis, and folding work into tables."""

import numpy as np
import pytest
from rewright.ir.executor import execute
from rewright.ir.loading import parse_module
from rewright.rules.passes import FoldGathers, gathers
from rewright.verify.results import Verdict
from rewright.verify.rewriting import analyze, apply
from support.rewriting import applied, inputs_for, literal, module, ops, random_lookups

ROWS = "collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1"
START = f"""
    i = s32[4] parameter(0)
    table = {literal(5, 6)}
    g = f32[4,6] gather(table, i), offset_dims={{1}}, slice_sizes={{1,6}}, {ROWS}
"""
CHAIN = f"""{START}
    r = f32[4,2,3] reshape(g)
    t = f32[3,4,2] transpose(r), dimensions={{2,0,1}}
    w = {literal(2, 7)}
    d = f32[3,4,7] dot(t, w), lhs_contracting_dims={{2}}, rhs_contracting_dims={{0}}"""
ALWAYS = FoldGathers(lambda fold: True)
ON_INDEX_AXIS = f"w = {literal(4, 2)}\n z = f32[6,2] dot(g, w), lhs_contracting_dims={{0}}, rhs_contracting_dims={{0}}"


def is_one_gather(program):
    root = program.entry.root
    return root.op == "gather" and root.operands[0].op == "constant"


def test_gather_reshape_transpose_dot_becomes_one_gather():
    before = module(CHAIN)
    assert [report.name for report in analyze(before).instructions if report.lookup] == ["g", "r", "t", "d"]
    after = applied(before, "fold-gathers")
    assert ops(after) == {"gather": 1}
    assert after.entry.root.operands[0].array.dims == (5, 3, 7)


@pytest.mark.parametrize(
    "body",
    [
        "z = f32[2,2,6] reshape(g)",
        "z = f32[1,4,1,3,2,1] reshape(g)",
        "r = f32[1,4,2,3] reshape(g)\n t = f32[2,1,3,4] transpose(r), dimensions={2,0,3,1}\n z = f32[6,2,2] reshape(t)",
        "z = f32[2,3] slice(g), slice={[1:3], [0:6:2]}",
        "z = s8[4,6] convert(g)",
        f"c = {literal(6)}\n b = f32[4,6] broadcast(c), dimensions={{1}}\n z = f32[4,6] subtract(b, g)",
        "c = f32[] constant(2)\n b = f32[4,6] broadcast(c), dimensions={}\n z = pred[4,6] compare(g, b), direction=LT",
        "a = f32[4,6] abs(g)\n z = f32[4,6] multiply(g, a)",
        f"j = s64[3] parameter(1)\n z = f32[3,6] gather(g, j), offset_dims={{1}}, slice_sizes={{1,6}}, {ROWS}",
        "j = s32[3] parameter(1)\n z = f32[4,3] gather(g, j), offset_dims={0}, slice_sizes={4,1}, "
        "collapsed_slice_dims={1}, start_index_map={1}, index_vector_dim=1",
        f"w = {literal(3, 6)}\n z = f32[3,4] dot(w, g), lhs_contracting_dims={{1}}, rhs_contracting_dims={{1}}",
        f"w = {literal(6, 2)}\n z = f32[6,4,2] dot(g, w), lhs_batch_dims={{1}}, rhs_batch_dims={{0}}",
    ],
)
def test_what_moves_into_a_table(body):
    before = module(START + body)
    assert analyze(before)["z"].lookup
    assert is_one_gather(applied(before, ALWAYS))


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (ON_INDEX_AXIS, "sums over an index axis"),
        ("z = f32[24] reshape(g)", "merges an index axis with a window axis"),
        ("r = f32[24] reshape(g)\n z = f32[24] negate(r)", "blocked at %r: it merges"),
        ("y = f32[4,6] parameter(1)\n z = f32[4,6] add(g, y)", "other operand is not a constant"),
        (
            f"c = {literal(4)}\n b = f32[4,6] broadcast(c), dimensions={{0}}\n z = f32[4,6] add(g, b)",
            "every index axis",
        ),
        ("z = f32[4,6] reverse(g), dimensions={1}", "no rule moves a reverse"),
        (
            f"y = f32[5,6] parameter(1)\n z = f32[4,6] gather(y, i), offset_dims={{1}}, slice_sizes={{1,6}}, {ROWS}",
            "table is not a constant",
        ),
        (
            f"j = s32[4] parameter(1)\n h = f32[4,6] gather(table, j), offset_dims={{1}}, slice_sizes={{1,6}}, {ROWS}\n"
            "z = f32[4,6] add(g, h)",
            "different indices",
        ),
    ],
)
def test_what_blocks_a_lookup_is_named(body, reason):
    report = analyze(module(START + body))["z"]
    assert not report.lookup
    assert reason in report.why_not


def test_a_promise_neither_blocks_a_fold_nor_passes_to_other_indices():
    before = module(CHAIN.replace(ROWS, f"{ROWS}, indices_are_sorted=true"))
    after = applied(before, "fold-gathers", inputs=[[np.arange(4, dtype=np.int32)]])
    assert is_one_gather(after) and "indices_are_sorted" not in after.entry.root.attrs


def test_a_dot_over_an_index_axis_is_declined():
    before = module(START + ON_INDEX_AXIS)
    assert applied(before, ALWAYS) is before


def test_the_cost_model_sees_bytes_and_work_and_no_declined_table_is_computed(monkeypatch):
    monkeypatch.setattr(gathers, "evaluate_nodes", lambda *_: pytest.fail("computed a table"))
    offered, before = [], module(CHAIN)
    assert applied(before, FoldGathers(offered.append)) is before
    assert [fold.node.op for fold in offered] == ["dot", "transpose", "reshape"]
    assert offered[0][1:] == (5 * 3 * 7 * 4, (5 * 6 + 2 * 7) * 4, 3 * 24 + 84 * 2 - 84)


def test_a_table_that_would_be_far_larger_is_declined_by_default():
    before = module(f"""
        i = s32[1] parameter(0)
        table = {literal(200, 2)}
        g = f32[1,2] gather(table, i), offset_dims={{1}}, slice_sizes={{1,2}}, {ROWS}
        w = {literal(2, 200)}
        z = f32[1,200] dot(g, w), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}""")
    assert analyze(before)["z"].lookup
    assert applied(before, "fold-gathers") is before


def test_the_verdict_says_when_a_table_holds_rounded_sums():
    assert "one of the orders" in apply(module(CHAIN), ["fold-gathers"])[1].notes[0]
    assert apply(module(START + "z = f32[4,6] negate(g)"), ["fold-gathers"])[1].notes == ()


def test_a_wrong_table_is_caught(monkeypatch):
    evaluate = gathers.evaluate_nodes
    monkeypatch.setattr(gathers, "evaluate_nodes", lambda *a: {k: v + 1 for k, v in evaluate(*a).items()})
    assert apply(module(CHAIN), ["fold-gathers"])[1].verdict is Verdict.REFUTED


def test_a_request_for_precision_is_folded_only_over_the_reals():
    before = module(CHAIN + ", operand_precision={highest,highest}")
    assert ops(applied(before, "fold-gathers"))["dot"] == 1
    assert ops(applied(before, "fold-gathers", floats="real")) == {"gather": 1}


def test_a_lookup_that_indexes_another_folds_too():
    body = f"""
        n = f32[4,6] abs(g)
        j = s32[4,6] convert(n)
        h = f32[4,6,6] gather(table, j), offset_dims={{2}}, slice_sizes={{1,6}}, {ROWS.replace("dim=1", "dim=2")}
        z = f32[4,6,6] negate(h)"""
    assert ops(applied(module(START + body), "fold-gathers")) == {"gather": 2}


@pytest.mark.parametrize("how", ["index", "take"])
def test_the_form_that_jax_emits(how):
    jax = pytest.importorskip("jax")
    numbers = np.random.default_rng(0)
    table, weight = (numbers.standard_normal(dims, dtype=np.float32) for dims in ((30, 12), (4, 5)))

    def project(tokens):
        rows = jax.numpy.asarray(table)[tokens] if how == "index" else jax.numpy.take(table, tokens, 0, mode="clip")
        return jax.nn.relu(rows.reshape(6, 2, 4, 3).transpose(0, 3, 1, 2) @ weight + weight[0])

    before = parse_module(jax.jit(project).lower(np.zeros((6, 2), np.int32)).as_text(dialect="hlo"))
    after, result = apply(before, ["fold-gathers"])
    assert result.verdict is Verdict.PROVED
    assert is_one_gather(after)
    inputs = inputs_for(before, low=0, high=30)
    np.testing.assert_allclose(execute(after, inputs)[0], project(*inputs), rtol=1e-5, atol=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_on_random_chains_the_analysis_and_the_pass_agree(seed):
    before = random_lookups(seed)
    report = analyze(before).instructions[-1]
    assert is_one_gather(applied(before, ALWAYS)) == report.lookup
    assert "does not cover" not in (report.why_not or "")
