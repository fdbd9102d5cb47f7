"""A second module may keep or drop what the first promises to the backend, and add only what is true."""

import pytest
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.loading import parse_module
from rewright.verify import check
from rewright.verify.results import Verdict
from support.checking import hlo, proves, verdict_on

SORTED, UNIQUE = ", indices_are_sorted=true", ", unique_indices=true"
INPUTS = "x = f32[9] parameter(0); p = s32[4] parameter(1); q = s32[] parameter(2); u = f32[4,2] parameter(3);"
IOTA = "n = s32[4] iota(), iota_dimension=0; s = s32[4] broadcast(q), dimensions={};"
GATHER = (
    "gather(x, i), offset_dims={}, collapsed_slice_dims={0}, start_index_map={0}, index_vector_dim=1, slice_sizes={1}"
)
SCATTER = (
    "scatter(x, i, u), update_window_dims={1}, inserted_window_dims={}, scatter_dims_to_operand_dims={0},"
    "index_vector_dim=1, to_apply=sum_f32"
)


def indexed(indices, op, promise=""):
    return hlo(f"{INPUTS} {IOTA} i = {indices}; r = {op}{promise}")


@pytest.mark.parametrize(
    ("indices", "is_sorted", "is_apart"),
    [
        ("copy(p)", False, False),
        ("copy(s)", True, False),
        ("copy(n)", True, False),
        ("add(n, n)", True, True),
        ("add(add(n, n), s)", False, True),
        ("reverse(add(n, n)), dimensions={0}", False, True),
        ("s32[4] constant({0, 2, 5, 7})", True, True),
        ("s32[4] constant({0, 2, 7, 6})", False, False),
        ("u64[4] constant({0, 2, 4, 18446744073709551000})", True, True),
    ],
)
def test_a_promise_may_be_added_only_if_it_holds(indices, is_sorted, is_apart):
    for op, promise, holds in ((GATHER, SORTED, is_sorted), (SCATTER, SORTED, is_sorted), (SCATTER, UNIQUE, is_apart)):
        plain, promising = indexed(indices, op), indexed(indices, op, promise)
        assert proves(plain, promising) == holds
        assert proves(promising, plain)


def test_a_promise_may_be_kept_on_the_same_indices():
    before = indexed("add(p, p)", SCATTER, SORTED + UNIQUE)
    for indices in ("s32[4,1] reshape(add(p, p))", "s64[4] convert(add(p, p))", "subtract(p, negate(p))"):
        assert proves(before, indexed(indices, SCATTER, SORTED + UNIQUE))


def test_one_promise_does_not_give_another():
    assert not proves(indexed("copy(p)", SCATTER, SORTED), indexed("copy(p)", SCATTER, UNIQUE))


def test_reversed_indices_are_no_longer_sorted():
    before = hlo(f"{INPUTS} i = copy(p); g = {GATHER}{SORTED}; r = reverse(g), dimensions={{0}}")
    assert proves(before, indexed("reverse(p), dimensions={0}", GATHER))
    result = verdict_on(before, indexed("reverse(p), dimensions={0}", GATHER, SORTED))
    assert result.verdict is Verdict.UNKNOWN
    assert "indices_are_sorted" in result.reason


def test_a_promise_in_a_branch_holds_only_there():
    def branch(name, last):
        parts = "".join(f"{v} = get-tuple-element(t), index={k};" for k, v in enumerate("xiu"))
        return f"{name} {{ t = (f32[9], s32[4], f32[4,2]) parameter(0); {parts} r = {last} }};"

    choice = f"{INPUTS} i = copy(p); c = compare(q, s32[] constant(0)), direction=LT;"
    before = hlo(
        f"{choice} t = tuple(x, i, u); r = conditional(c, t, t), true_computation=yes, false_computation=no",
        branch("yes", SCATTER + UNIQUE) + branch("no", "copy(x)"),
    )
    selected = f"{choice} y = {SCATTER}@; r = select(c, y, x)"
    assert proves(before, hlo(selected.replace("@", "")))
    assert not proves(before, hlo(selected.replace("@", UNIQUE)))


@pytest.mark.parametrize(("limit", "runs"), [("s32[] constant(3000)", True), ("q", False)])
def test_a_promise_leaves_a_loop_only_if_that_surely_runs(limit, runs):
    def program(inside, outside):
        parts = "".join(f"{v} = get-tuple-element(t), index={k};" for k, v in enumerate("knxiga"))
        state = f"t = (s32[], s32[], f32[9], s32[4], f32[4], f32[4]) parameter(0); {parts}"
        called = f"test {{ {state} r = compare(k, n), direction=LT }};"
        called += f"step {{ {state} h = {inside}; r = tuple(add(k, s32[] constant(1)), n, x, i, g, add(a, h)) }}"
        start = f"a = f32[4] slice(x), slice={{[0:4]}}; t = tuple(s32[] constant(0), {limit}, x, i, g, a)"
        loop = "w = while(t), condition=test, body=step; r = get-tuple-element(w), index=5"
        return hlo(f"{INPUTS} i = copy(p); g = {outside}; {start}; {loop}", called)

    assert proves(program(GATHER + SORTED, GATHER), program("copy(g)", GATHER + SORTED)) == runs


def test_stablehlo_promises_are_read():
    pytest.importorskip("jaxlib")
    text = """func.func @main(%x: tensor<9xf32>, %i: tensor<4xi32>) -> tensor<4xf32> {
      %r = "stablehlo.gather"(%x, %i) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0],
        start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>, indices_are_sorted = FLAG}
        : (tensor<9xf32>, tensor<4xi32>) -> tensor<4xf32>
      return %r : tensor<4xf32> }"""
    plain, promising = [parse_module(text.replace("FLAG", flag)) for flag in ("false", "true")]
    assert proves(promising, plain)
    assert not proves(plain, promising)


def counting(count=None, limit="s32[] constant(8)", step="add(i, s32[] constant(1))", dtype="s32", known=""):
    state = f"t = ({dtype}[], {dtype}[]) parameter(0);"
    state += "i = get-tuple-element(t), index=0; n = get-tuple-element(t), index=1;"
    called = f"test {{ {state} r = compare(i, n), direction=LT }}; step {{ {state} j = {step}; r = tuple(j, n) }}"
    config = "" if count is None else f', backend_config={{"known_trip_count":{{"n":"{count}"}}{known}}}'
    start = f"q = {dtype}[] parameter(0); n = {limit}; t = tuple({dtype}[] constant(0), n);"
    return hlo(f"{start} w = while(t), condition=test, body=step{config}", called)


@pytest.mark.parametrize(
    ("loop", "right", "wrong"),
    [
        ({}, 8, (0, 7, 9)),
        ({"limit": "s32[] constant(-1)"}, 0, (1,)),
        ({"limit": "s32[] constant(2000000000)", "step": "add(i, s32[] constant(3))"}, 666666667, (666666666,)),
        ({"step": "add(add(i, i), s32[] constant(1))"}, 4, (3, 8)),
        ({"limit": "s8[] constant(127)", "step": "add(i, s8[] constant(3))", "dtype": "s8"}, 213, (43, 469)),
    ],
)
def test_a_trip_count_may_be_added_only_if_it_is_right(loop, right, wrong):
    assert proves(counting(**loop), counting(right, **loop))
    assert not any(proves(counting(**loop), counting(count, **loop)) for count in wrong)


def test_a_trip_count_that_rests_on_an_input_may_be_kept_or_dropped():
    before, other_step = counting(5, "copy(q)"), "subtract(i, s32[] constant(-1))"
    assert proves(before, counting(5, "copy(q)", other_step))
    assert proves(before, counting(None, "copy(q)", other_step))
    assert "known_trip_count" in verdict_on(before, counting(6, "copy(q)")).reason


def known_counter(numbers, index=0):
    return f',"known_init_step":{{{numbers}}},"known_induction_variable":{{"tuple_index":"{index}"}}'


@pytest.mark.parametrize("step", ["add(i, s32[] constant(2))", "subtract(i, s32[] constant(-2))"])
def test_a_counter_s_start_and_step_may_be_promised_only_if_they_are_right(step):
    def is_proved(*known):
        return proves(counting(step=step), counting(4, step=step, known=known_counter(*known)))

    assert is_proved('"init":"0","step":"2"')
    assert is_proved('"step":"2"')
    wrongs = [('"init":"1","step":"2"',), ('"step":"1"',), ('"step":"2"', 1), ('"step":"2"', 2)]
    assert not any(is_proved(*wrong) for wrong in wrongs)


def test_promises_are_printed():
    counted = counting(8, known=known_counter('"init":"-3","step":"1"', 1))
    for module in (counting(0), counted, indexed("copy(p)", SCATTER, SORTED + UNIQUE)):
        assert parse_hlo(print_hlo(type(module)(module.entry))).entry == module.entry


def test_a_step_that_only_adds_a_promise_gets_a_result(tmp_path):
    for name, promise in (("before_optimizations", ""), ("0001.p.after_bold", UNIQUE)):
        (tmp_path / f"module_0000.f.{name}.txt").write_text(print_hlo(indexed("copy(p)", SCATTER, promise)))
    assert [result.verdict for result in check(tmp_path, jobs=0)] == [Verdict.UNKNOWN]


def summed(initial, rest="copy(s)", shape="s32[6] copy(x)", axes="0"):
    return hlo(
        f"x = s32[6] parameter(0); c = s32[] parameter(1); y = {shape}; z = {initial};"
        f"s = s32[] reduce(y, z), dimensions={{{axes}}}, to_apply=sum_s32; r = {rest}"
    )


def test_an_initial_value_must_stay_an_identity():
    before = summed("s32[] constant(0)", "add(s, c)")
    assert proves(before, summed("subtract(c, c)", "add(c, s)"))
    assert "initial value" in verdict_on(before, summed("copy(c)")).reason


def test_an_initial_value_that_is_no_identity_excuses_only_itself():
    before = summed("s32[] constant(5)", "add(s, s32[] constant(2))")
    five = "add(s32[] constant(2), s32[] constant(3))"
    assert proves(before, summed(five, "add(s, s32[] constant(2))", "s32[2,3] reshape(x)", "0,1"))
    assert not proves(before, summed("s32[] constant(7)"))


@pytest.mark.parametrize(("elements", "is_bounded"), [("and(x, b)", True), ("copy(x)", False)])
def test_a_maximum_may_start_from_a_bound_on_its_elements(elements, is_bounded):
    def program(initial):
        return hlo(
            f"x = s32[3] parameter(0); b = s32[3] broadcast(s32[] constant(7)), dimensions={{}}; y = {elements};"
            f"m = s32[] reduce(y, s32[] constant({initial})), dimensions={{0}}, to_apply=max_s32;"
            "r = maximum(m, s32[] constant(0))"
        )

    assert proves(program(-(2**31)), program(0)) == is_bounded


def test_a_fusion_must_get_its_operand_in_the_layout_that_it_reads():
    def program(layout, last="copy(f)"):
        fusion = f"c = f32[4,6]{layout} copy(x); f = f32[24] fusion(c), kind=kLoop, calls=flat"
        return hlo(
            f"x = f32[4,6] parameter(0); {fusion}; r = {last}",
            "flat { p = f32[4,6]{0,1} parameter(0); r = f32[24] bitcast(p) }",
        )

    assert "layouts that agree" in verdict_on(program("{0,1}"), program("{1,0}")).reason
    assert proves(program("{0,1}"), program("{0,1:S(1)}"))
    assert proves(program("{1,0}"), program("{1,0}", "negate(negate(f))"))
