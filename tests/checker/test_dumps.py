"""Dump folders: their file names, and real ones from XLA."""

import runpy

import pytest
from rewright.ir.errors import InputError
from rewright.verify import check
from rewright.verify.checker import dump_steps
from rewright.verify.results import Verdict
from support.shared import ROOT, SHARED, needs_shared


def module(*lines, header="HloModule m"):
    return "\n".join([header, "", "ENTRY main {", "  x = s32[4] parameter(0)", *lines, "}"])


NEGATED = module("  ROOT r = s32[4] negate(x)")


@pytest.mark.parametrize("last", ["cpu_after_optimizations", "sm_8.0_gpu_after_optimizations", "after_optimizations"])
def test_steps_follow_the_order_of_the_passes_in_each_module(tmp_path, last):
    files = {
        "module_0001.jit_f.before_optimizations.txt": module("  d = s32[4] abs(x)", "  ROOT r = s32[4] negate(x)"),
        "module_0001.jit_f.0000.simplify.after_dce.before_cse.txt": NEGATED,
        "module_0001.jit_f.0001.after_layout_assignment.after_pipeline-start.before_x.txt": NEGATED.replace(
            " r ", " s "
        ),
        "module_0001.jit_f.0002.copy-insertion.after_adding_copies.txt": NEGATED.replace("Module m", "Module n"),
        "module_0001.jit_f.10000.passes.after_algsimp.before_dce.txt": module("  ROOT r = s32[4] not(x)"),
        f"module_0001.jit_f.{last}.txt": module("  n = s32[4] not(x)", "  ROOT r = s32[4] copy(n)"),
        f"module_0001.jit_f.{last}-buffer-assignment.txt": "BufferAssignment:",
        "module_0001.jit_f.ir-no-opt.ll": "; LLVM",
        "module_0002.jit_g.1.before_optimizations.txt": NEGATED,
        f"module_0002.jit_g.1.{last}.txt": module("  n = s32[4] copy(x)", "  ROOT r = s32[4] negate(n)"),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert dump_steps(tmp_path)[1].later.after_pass == "pipeline-start"
    results = check(tmp_path, jobs=0)
    assert [(result.name, result.verdict) for result in results] == [
        ("module_0001.jit_f.0000.dce", Verdict.PROVED),
        ("module_0001.jit_f.10000.algsimp", Verdict.REFUTED),
        ("module_0001.jit_f.final.after_optimizations", Verdict.PROVED),
        ("module_0002.jit_g.1.final.after_optimizations", Verdict.PROVED),
    ]
    assert results[1].facts == {"pass": "algsimp", "before": list(files)[3], "after": list(files)[4]}


def test_a_folder_with_no_steps_names_the_flag(tmp_path):
    with pytest.raises(InputError, match="xla_dump_hlo_pass_re"):
        check(tmp_path, jobs=0)


def dumped(programs, name, folder):
    jax = pytest.importorskip("jax")
    function, specs = runpy.run_path(str(programs))["PROGRAMS"][name]
    options = {"xla_dump_to": str(folder), "xla_dump_hlo_pass_re": ".*", "xla_dump_large_constants": True}
    jax.jit(function).lower(*specs).compile(compiler_options=options)
    return folder


@pytest.mark.parametrize(
    "name", ["switch_and_single_step", "pooling_gradient", "mixture_of_experts", "long_reductions"]
)
def test_every_step_of_a_real_compilation_is_proved(tmp_path, name):
    results = check(dumped(ROOT / "benchmarks" / "programs.py", name, tmp_path), floats="real", jobs=0)
    assert len(results) > 10
    assert [result.name for result in results if result.verdict is not Verdict.PROVED] == []


@needs_shared
def test_the_pass_that_merges_dynamic_slices_is_found(tmp_path):
    results = check(dumped(SHARED / "dumps" / "programs.py", "dynamic_slices", tmp_path), jobs=0)
    [guilty] = [result for result in results if result.verdict is not Verdict.PROVED]
    assert (guilty.verdict, guilty.facts["pass"]) == (Verdict.REFUTED, "algsimp")
    assert sum("dynamic-slice(" in note and "programs.py:" in note for note in guilty.notes) == 3


def test_instructions_on_the_first_line_count_as_a_change(tmp_path):
    for name, op in (("before_optimizations", "abs"), ("0001.p.after_wrong", "negate")):
        text = f"HloModule m, is_scheduled=true ENTRY e {{ x=s32[4] parameter(0) r=s32[4] {op}(x) }}\n"
        (tmp_path / f"module_0000.f.{name}.txt").write_text(text)
    assert [result.verdict for result in check(tmp_path, jobs=0)] == [Verdict.REFUTED]
