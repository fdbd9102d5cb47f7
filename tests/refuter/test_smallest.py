import pickle

import numpy as np
import pytest
from rewright.ir.dtypes import named
from rewright.ir.executor import execute
from rewright.ir.hlo import parse_hlo
from rewright.verify.refuter import compare_on, save_counterexample, smallest_pair
from rewright.verify.settings import Budget
from support.pairs import refute
from support.shared import xla


def layers(faulty, scaled):
    """Four residual layers. `scaled` spells one step otherwise, as a correct pass might."""
    lines = []
    for k in range(4):
        lines += [
            f"d{k} = f32[16,24] dot(x{k}, w), lhs_contracting_dims={{1}}, rhs_contracting_dims={{0}}",
            f"n{k} = f32[16,24] {'reshape' if scaled else 'copy'}(d{k})",
            f"t{k} = f32[16,24] tanh(n{k})",
            f"x{k + 1} = f32[16,24] {'subtract' if k == faulty else 'add'}(x{k}, t{k})",
        ]
    return "; ".join(lines)


def ops(text):
    return [node.op for node in parse_hlo(text).entry.nodes() if node.op != "parameter"]


@pytest.mark.parametrize("affordable", [0, 10**12], ids=["typical values", "true values"])
def test_a_network_is_cut_down_to_the_faulty_instruction(affordable, monkeypatch):
    monkeypatch.setattr("rewright.verify.refuter.smallest._AFFORDABLE", affordable)
    common = "x0 = f32[16,24] parameter(0); w = f32[24,24] parameter(1)"
    small = smallest_pair(refute(common, layers(None, False), layers(2, True)), Budget.start())
    assert (ops(small.before), ops(small.after)) == (["add"], ["subtract"])
    assert [x.shape for x in small.inputs] == [(1, 1), (1, 1)]
    assert compare_on(parse_hlo(small.before), parse_hlo(small.after), small.inputs).index == (0, 0)


def test_exchanged_operands_are_blamed_on_their_user():
    common = "x = s32[3] parameter(0); a = s32[3] abs(x); n = s32[3] not(x)"
    found = refute(common, "r = s32[3] subtract(a, n)", "r = s32[3] subtract(n, a)")
    small = smallest_pair(found, Budget.start())
    assert ops(small.before) == ops(small.after) == ["subtract"]


def test_sizes_stay_where_an_index_constant_was_worked_out_from_them():
    common = "x = s32[9] parameter(0); i = s32[] parameter(1); lo = s32[] constant(0); hi = s32[] constant(6)"
    read = "r = s32[2] dynamic-slice(x, {}), dynamic_slice_sizes={{2}}"
    found = refute(common, read.format("i"), "j = s32[] clamp(lo, i, hi); " + read.format("j"))
    small = smallest_pair(found, Budget.start())
    assert "constant(6)" in small.after
    assert all(x.shape in ((), (9,)) for x in small.inputs)


@pytest.mark.parametrize("name", ["f32", "bf16", "f8e5m2", "s4"])
def test_saved_inputs_need_no_pickle(name, tmp_path):
    found = refute(f"x = {name}[3] parameter(0)", f"r = {name}[3] negate(x)", f"r = {name}[3] copy(x)")
    save_counterexample(pickle.loads(pickle.dumps(found)), tmp_path / "case")
    saved = np.load(tmp_path / "case/inputs.npz", allow_pickle=False)["arg0"]
    assert saved.view(named(name).numpy).tolist() == [1, 2, 3]
    assert (saved.dtype.kind == "V") == (name != "f32")
    assert (tmp_path / "case/before.hlo").read_text() == found.before


def test_a_failed_save_leaves_the_old_files(tmp_path, monkeypatch):
    def found(op):
        return refute("x = s32[3] parameter(0)", f"r = s32[3] {op}(x)", "r = s32[3] copy(x)")

    save_counterexample(found("negate"), tmp_path / "case")
    monkeypatch.setattr(np, "savez", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        save_counterexample(found("not"), tmp_path / "case")
    assert "negate" in (tmp_path / "case/before.hlo").read_text()
    assert [path.name for path in tmp_path.iterdir()] == ["case"]


def test_a_tile_is_saved_in_ops_that_xla_runs(tmp_path):
    common = "x = s32[5,6] parameter(0); i = s32[] parameter(1)"
    found = refute(
        common, *[f"r = s32[2,2] tile(x, i), offsets={{1,?}}, sizes={{2,2}}, strides={{2,{k}}}" for k in (3, 1)]
    )
    save_counterexample(found, tmp_path)
    [result] = xla().run_hlo((tmp_path / "before.hlo").read_text(), list(found.inputs))
    assert result.tolist() == execute(parse_hlo(found.before), found.inputs)[0].tolist()
