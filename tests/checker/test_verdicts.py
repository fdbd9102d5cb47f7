"""What a result says, and how the cost grows."""

import pytest
from rewright.ir.loading import parse_module
from rewright.verify.checker import check_modules
from rewright.verify.checker.pieces import deciding
from rewright.verify.results import Goal, Verdict
from rewright.verify.settings import Budget
from support.checking import hlo, proves, verdict_on

X = "x = f32[4] parameter(0);"
ZEROS = "z = f32[] constant(0); zeros = f32[4] broadcast(z), dimensions={};"


def test_a_difference_in_special_values_names_real():
    result = verdict_on(hlo(f"{X} {ZEROS} r = f32[4] add(x, zeros)"), hlo(X))
    assert result.verdict is Verdict.REFUTED
    assert result.counterexample.holds_over_reals
    assert "--floats real" in result.reason


def test_the_notes_pass_over_rounding_to_the_true_fault():
    def program(scaling, constant, op):
        return hlo(
            f"{X} c = f32[] constant({constant}); b = f32[4] broadcast(c), dimensions={{}}; s = f32[4] {scaling}(x, b);"
            f'e = f32[4] exponential(s); guilty = f32[4] {op}(e, x), metadata={{source_file="m.py" source_line=7}};'
            "r = f32[4] negate(guilty)"
        )

    result = verdict_on(program("divide", 3, "add"), program("multiply", 0.333333343, "subtract"))
    assert result.verdict is Verdict.REFUTED
    assert not result.counterexample.holds_over_reals
    assert [note.split("  [")[0] for note in result.notes] == [
        "before: guilty = f32[4]{0} add(e, x)",
        "after: guilty = f32[4]{0} subtract(e, x)",
    ]
    assert all(note.endswith("from m.py:7]") for note in result.notes)


def test_elided_constants_are_never_equal():
    text = f"{X} c = f32[4] constant({{...}}); r = f32[4] add(x, c)"
    result = verdict_on(hlo(text), hlo(text))
    assert result.verdict is Verdict.UNKNOWN
    assert "xla_dump_large_constants" in result.reason


def test_an_opaque_difference_is_unknown_and_named():
    result = verdict_on(*[hlo(f'{X} r = f32[4] custom-call(x), custom_call_target="{name}"') for name in "fg"])
    assert result.verdict is Verdict.UNKNOWN
    assert 'custom-call "f", custom-call "g"' in result.reason


def test_other_inputs_or_results_are_named():
    inputs = verdict_on(hlo(X), hlo("x = f32[5] parameter(0)"))
    assert inputs.verdict is Verdict.UNSUPPORTED
    assert "input 0 is f32[4] before, and f32[5] after" in inputs.reason
    results = verdict_on(hlo(X), hlo(f"{X} r = f32[2,2] reshape(x)"))
    assert (results.verdict, results.goal) == (Verdict.REFUTED, Goal.SHAPE)
    assert "result 0 is f32[4] before, and f32[2,2] after" in results.reason


def test_tuples_are_compared_flattened():
    packed = hlo(
        "p = (f32[4]) parameter(0); x = f32[4] get-tuple-element(p), index=0;"
        "n = f32[4] negate(x); t = (f32[4]) tuple(n)"
    )
    assert proves(packed, hlo(f"{X} n = f32[4] negate(x)"))


def test_no_time_gives_unknown():
    result = check_modules(hlo(f"{X} r = f32[4] abs(x)"), hlo(f"{X} r = f32[4] negate(x)"), Budget.start("ieee", 0))
    assert (result.verdict, result.reason) == (Verdict.UNKNOWN, "the proof ran out of time")


def test_symbolic_sizes_are_proved_for_all_sizes():
    pytest.importorskip("jaxlib")

    def program(*lines):
        t = "tensor<?x3xf32>"
        return parse_module(
            f"func.func @main(%x: {t}) -> {t} {{\n{' '.join(lines)}\nreturn %r : {t}\n}}".replace("T", t)
        )

    negated = "%n = stablehlo.negate %x : T"
    flipped = "%f = stablehlo.reverse %x, dims = [{}] : T %r = stablehlo.negate %f : T"
    before = program(negated, "%r = stablehlo.reverse %n, dims = [0] : T")
    assert proves(before, program(flipped.format(0)))
    assert not proves(before, program(flipped.format(1)))


def chain(length, step):
    lines = (f"v{k + 1} = s32[4] {step(k).replace('@', f'v{k}')};" for k in range(length))
    return hlo(
        "v0 = s32[4] parameter(0); c = s32[] constant(2); two = s32[4] broadcast(c), dimensions={};" + "".join(lines)
    )


def test_a_long_chain_asks_each_question_once(monkeypatch):
    asked = []
    answer = deciding._answer
    monkeypatch.setattr(deciding, "_answer", lambda piece, *rest: asked.append(piece) or answer(piece, *rest))
    doubled = chain(1500, lambda k: "add(@, @)")
    assert proves(doubled, chain(1500, lambda k: "multiply(@, two)"))
    assert len(asked) == 1
    assert not proves(doubled, chain(1500, lambda k: "not(@)" if k == 1490 else "multiply(@, two)"))


@pytest.mark.parametrize(("length", "equal"), [(1000, True), (1001, False)])
def test_a_chain_may_cancel_out(length, equal):
    negations, nothing = chain(length, lambda k: "negate(@)"), chain(1, lambda k: "copy(@)")
    assert proves(negations, nothing) == proves(nothing, negations) == equal
