import json
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
from support.commands import (
    HEADER,
    PLUS_ZERO,
    REVERSED,
    REVERSED_TWICE,
    RIGHT_RULE,
    SAME,
    WRONG_RULE,
    module,
    rewright,
    write,
    write_dump,
)

UNMODELLED = module('custom-call(x), custom_call_target="f"')


def test_prove_gives_each_rule_its_verdict_in_order():
    write({"rules.py": HEADER + "print('noise')\n" + WRONG_RULE + RIGHT_RULE})
    ran = rewright("prove", "rules.py", "transpose-of-transpose", "--json")
    assert ran.code == 1
    assert list(ran.verdicts.items()) == [
        ("reverse-is-idle", "refuted"),
        ("reverse-twice", "proved"),
        ("transpose-of-transpose", "proved"),
    ]
    assert all(result["floats"] == "ieee" and result["seconds"] > 0 for result in ran.results)
    assert ran.err == "noise\n"


def test_a_float_rule_says_that_it_holds_over_the_reals():
    write({"r.py": HEADER + "@rule(types=FLOATS)\ndef add_zero(x: Tensor):\n    return Rewrite(x + 0, x)\n"})
    [result] = rewright("prove", "r.py", "--json").results
    assert (result["verdict"], result["holds_over_reals"]) == ("refuted", True)
    assert rewright("prove", "r.py", "--floats", "real").code == 0
    text = rewright("prove", "r.py")
    assert text.code == 1 and "--floats real" in text.out


def test_shards_cover_every_rule_once():
    names = [list(rewright("prove", "reverse-of-*", "--json", "--shard", f"{n}/2").verdicts) for n in (1, 2)]
    assert all(names)
    assert sorted(names[0] + names[1]) == sorted(rewright("prove", "reverse-of-*", "--json").verdicts)


def test_lint_names_a_condition_that_is_not_needed():
    write({"r.py": HEADER + RIGHT_RULE.replace("d), x)", "d), x, when=[x.shape >= 2])")})
    assert rewright("prove", "r.py").code == 0
    ran = rewright("prove", "r.py", "--lint")
    assert ran.code == 0 and "also proved without the condition `x.shape >= 2`" in ran.out


@pytest.mark.parametrize(
    ("after", "verdict", "code"), [(REVERSED_TWICE, "proved", 0), (REVERSED, "refuted", 1), (UNMODELLED, "unknown", 3)]
)
def test_check_exits_by_its_verdict(after, verdict, code):
    write({"a.hlo": SAME, "b.hlo": after})
    ran = rewright("check", "a.hlo", "--json", "b.hlo", "--no-cache", "--jobs", 1, "--timeout", 30)
    assert (ran.code, ran.verdicts) == (code, {"a-vs-b": verdict})


def test_a_refutation_outweighs_an_unknown():
    write({"p/before.hlo": SAME, "p/after.hlo": UNMODELLED, "q/before.hlo": SAME, "q/after.hlo": REVERSED})
    ran = rewright("check", "p", "q/", "--json")
    assert (ran.code, ran.verdicts) == (1, {"p": "unknown", "q": "refuted"})


def test_a_dump_gives_a_result_for_each_changed_step_and_names_the_guilty_pass():
    steps = [("start", SAME), ("idle", SAME), ("inexact", PLUS_ZERO), ("undo", REVERSED_TWICE), ("broken", REVERSED)]
    files = write_dump("dump", *steps)
    results = rewright("check", "dump", "--json", "--floats", "real").results
    assert [(r["pass"], r["verdict"], r["before"], r["after"]) for r in results] == [
        ("inexact", "proved", files[1], files[2]),
        ("undo", "proved", files[2], files[3]),
        ("broken", "refuted", files[3], files[4]),
    ]
    assert rewright("check", "dump").out.splitlines()[-3:-1] == [
        "only float rounding or special values change in inexact, undo: use --floats real",
        "guilty pass: broken, in step module_0000.f.0004.broken",
    ]


@pytest.mark.parametrize("shape", ["f32[2,3]", "bf16[2,3]", "f8e5m2[2,3]", "s4[2,3]"])
def test_saved_counterexamples_replay(shape):
    pair = {"before.hlo": module("copy(x)", shape), "after.hlo": module("reverse(x), dimensions={1}", shape)}
    write({f"{parent}/my pair/{name}": text for parent in "ab" for name, text in pair.items()})
    results = rewright("check", "a/my pair", "b/my pair", "--save", "out", "--json").results
    assert [result["saved"] for result in results] == ["out/my_pair", "out/my_pair-2"]
    for folder in (Path("out/my_pair"), Path("out/my_pair-2/smallest")):
        for side in ("before", "after"):
            assert rewright("run", folder / f"{side}.hlo", "--inputs", folder / "inputs.npz", "--out", side).code == 0
        assert np.load("before")["out0"].tobytes() != np.load("after")["out0"].tobytes()


def test_run_flattens_tuples_and_keeps_narrow_types():
    lines = "x = bf16[2] parameter(0)\n n = bf16[2] negate(x)\n c = f32[2] convert(x)"
    write({"m.hlo": f"ENTRY e {{\n {lines}\n ROOT t = (bf16[2], f32[2]) tuple(n, c)\n}}"})
    np.savez("in.npz", arg0=np.array([1.5, -2], ml_dtypes.bfloat16))
    assert rewright("run", "m.hlo", "--inputs", "in.npz", "--out", "out.npz") == (0, "", "")
    out = np.load("out.npz", allow_pickle=False)
    assert out["out0"].view(ml_dtypes.bfloat16).tolist() == [-1.5, 2]
    assert (out["out1"].dtype, out["out1"].tolist()) == (np.float32, [1.5, -2])
    assert "out1: f32[2] = [1.5, -2.0]" in rewright("run", "m.hlo", "--inputs", "in.npz").out


def test_run_names_an_op_that_it_cannot_execute():
    write({"m.hlo": UNMODELLED})
    np.savez("in.npz", arg0=np.zeros((2, 3), np.float32))
    ran = rewright("run", "m.hlo", "--inputs", "in.npz", "--out", "out.npz")
    assert ran.code == 3 and 'custom call "f"' in ran.err and not Path("out.npz").exists()


def test_fuzz_tests_a_right_rule_and_refutes_a_wrong_one():
    write({"rules.py": HEADER + RIGHT_RULE + WRONG_RULE})
    ran = rewright("fuzz", "rules.py", "--examples", 15, "--seed", 1, "--json")
    assert (ran.code, ran.verdicts) == (1, {"reverse-twice": "tested", "reverse-is-idle": "refuted"})
    assert ran.results[0]["instances"] == 15


def test_fuzz_shows_the_module_on_which_a_pass_crashes():
    assert rewright("fuzz", "--pass", "cat", "--examples", 2, "--json").verdicts == {"cat": "tested"}
    ran = rewright("fuzz", "--pass", "exit 7", "--examples", 1, "--save", "out")
    assert ran.code == 1 and "exit code 7" in ran.out and "ROOT" in ran.out
    assert Path("out/exit_7/before.hlo").exists()


def test_examples_are_pairs_that_check_proves():
    ran = rewright("examples", "transpose-of-transpose", "--count", 2, "--out", "out", "--json")
    folders = ["out/transpose-of-transpose/0", "out/transpose-of-transpose/1"]
    assert (ran.code, json.loads(ran.out)["results"][0]["folders"]) == (0, folders)
    assert rewright("check", *folders, "--json").verdicts == {"0": "proved", "1": "proved"}


def test_explain_shows_both_index_functions():
    ran = rewright("explain", "reshape-of-reshape")
    assert ran.code == 0
    assert "reshape(reshape(x, B), C)  =  reshape(x, C)" in ran.out
    assert "lhs[i'0] = x[unravel(ravel(unravel(ravel(i'0, C), B), B), x.shape)]" in ran.out
    assert "rhs[i'0] = x[unravel(ravel(i'0, C), x.shape)]" in ran.out
    write({"rules.py": HEADER + WRONG_RULE})
    ran = rewright("explain", "rules.py")
    assert ran.code == 1 and "rhs[i'0] = x[i'0]" in ran.out and "first difference" in ran.out
    assert "agree" not in ran.out


TRANSPOSED_DOT = """ENTRY e {
  x = f32[2,3] parameter(0)
  y = f32[2,3] parameter(1)
  t = f32[3,2] transpose(y), dimensions={1,0}
  ROOT d = f32[2,2] dot(x, t), lhs_contracting_dims={1}, rhs_contracting_dims={0}
}"""


def test_apply_prints_only_hlo_or_writes_it():
    write({"m.hlo": TRANSPOSED_DOT})
    ran = rewright("apply", "m.hlo", "--passes", "fold-transposes,simplify")
    assert ran.code == 0 and "rhs_contracting_dims={1}" in ran.out and " transpose(" not in ran.out
    assert rewright("apply", "m.hlo", "--passes", "fold-transposes,simplify", "-o", "o.hlo") == (0, "", "")
    assert Path("o.hlo").read_text() == ran.out
    assert rewright("apply", "m.hlo", "--passes", "fold-transposes,simplify", "--json").results[0]["hlo"] == ran.out


def test_apply_writes_nothing_that_is_not_proved():
    write({"m.hlo": REVERSED, "wrong.py": HEADER + WRONG_RULE})
    for output in ([], ["-o", "o.hlo"]):
        ran = rewright("apply", "m.hlo", "--passes", "wrong.py", *output)
        assert (ran.code, ran.out) == (1, "") and "reverse-is-idle refuted" in ran.err
    assert not Path("o.hlo").exists()


def test_analyze_names_library_calls_and_what_the_target_cannot_run():
    write({"dot.hlo": TRANSPOSED_DOT, "sparse.hlo": module("copy(x)", "f32[10]sparse{2}")})
    ran = rewright("analyze", "dot.hlo", "--target", "cpu", "--json")
    calls = {line["name"]: line["library_call"] for line in json.loads(ran.out)["instructions"]}
    assert (ran.code, calls) == (0, {"x": None, "y": None, "t": None, "d": "gemm"})
    assert "%d  LIBRARY CALL (gemm)" in rewright("analyze", "dot.hlo").out
    ran = rewright("analyze", "sparse.hlo", "--target", "cpu")
    assert ran.code == 1 and "CPU backend does not support" in ran.out
