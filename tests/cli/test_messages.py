"""What a person, or a script, needs to hear from a command."""

from importlib.metadata import version

import numpy as np
from support.commands import HEADER, REVERSED, REVERSED_TWICE, SAME, module, rewright, write


def test_the_version_is_printed():
    assert rewright("--version") == (0, f"rewright {version('rewright')}\n", "")


def test_apply_says_when_it_rewrote_nothing():
    write({"once.hlo": REVERSED, "twice.hlo": REVERSED_TWICE})
    assert rewright("apply", "once.hlo", "--passes", "simplify").err == "nothing was rewritten\n"
    assert rewright("apply", "twice.hlo", "--passes", "simplify").err == ""


def test_json_is_a_document_even_when_run_meets_an_unsupported_op():
    write({"call.hlo": module('custom-call(x), custom_call_target="mine"')})
    np.savez("in.npz", arg0=np.zeros((2, 3), np.float32))
    ran = rewright("run", "call.hlo", "--inputs", "in.npz", "--json")
    assert (ran.code, ran.verdicts) == (3, {"run": "unsupported"})
    assert '"mine"' in ran.results[0]["reason"]


def test_a_module_too_large_to_run_is_named():
    write({"big.hlo": "ENTRY e {\n  ROOT i = f32[100000,100000] iota(), iota_dimension=0\n}"})
    code, _, err = rewright("run", "big.hlo")
    assert code == 2
    assert err.startswith("big.hlo: too large to execute")


def test_an_empty_command_is_bad_usage_and_no_finding():
    assert rewright("fuzz", "--pass", " ") == (2, "", "the pass's command is empty\n")


def test_an_op_of_another_dialect_is_named():
    function = "func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {\n%c = arith.constant 0.0 : f32\n"
    write({"a.mlir": function + "return %x : tensor<2x3xf32>\n}\n", "b.hlo": SAME})
    [result] = rewright("check", "a.mlir", "b.hlo", "--json").results
    assert result["verdict"] == "unsupported"
    assert result["reason"].startswith("arith.constant with a result of the type f32")


def test_holding_over_the_reals_is_said_once():
    write({"mine.py": f"{HEADER}@rule(types=f32)\ndef mine(x: Tensor):\n    return Rewrite(x + 0, x)\n"})
    assert rewright("prove", "mine.py").out.count("holds over the reals") == 1


def test_a_pair_too_large_to_run_says_so():
    big = {"shape": "s32[100000,100000]"}
    write({"a.hlo": module("add(x, x)", **big), "b.hlo": module("subtract(x, x)", **big)})
    [result] = rewright("check", "a.hlo", "b.hlo", "--json").results
    assert result["verdict"] == "unknown"
    assert "s32[100000,100000] is too large to run" in result["reason"]


def test_a_misspelt_pass_is_suggested():
    write({"a.hlo": SAME})
    assert "did you mean `reshape-of-gather-whole-axes`" in rewright("apply", "a.hlo", "--passes", "reshape-of-gat").err
