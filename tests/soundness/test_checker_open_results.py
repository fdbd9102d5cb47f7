"""Wrong pairs that hide behind what is left open: ties, orders, NaNs, and the rounding of folded constants."""

import pytest
from support.checking import hlo, proves, verdict_on

ORDERS = """
by_key { a = s32[] parameter(0); b = s32[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3);
  r = compare(a, b), direction=LT };
by_both { a = s32[] parameter(0); b = s32[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3);
  less = compare(a, b), direction=LT; tied = compare(a, b), direction=EQ; first = compare(i, j), direction=LT;
  r = select(tied, first, less) };
largest { a = f32[] parameter(0); b = f32[] parameter(1); i = s32[] parameter(2); j = s32[] parameter(3);
  r = compare(a, b), direction=GT, type=TOTALORDER };
"""


def ranks(keys, comparator, stable):
    return hlo(
        f"k = {keys}; n = s32[3] iota(), iota_dimension=0;"
        f"s = sort(k, n), dimensions={{0}}, to_apply={comparator}, is_stable={stable};"
        "r = get-tuple-element(s), index=1",
        ORDERS,
    )


def test_constant_ties_are_not_folded_in_a_new_unstable_sort():
    known, keys = hlo("r = s32[3] constant({2, 0, 1})"), "s32[3] constant({5, 5, 1})"
    assert proves(known, ranks(keys, "by_key", "true"))
    assert proves(ranks(keys, "by_key", "false"), known)
    assert not proves(known, ranks(keys, "by_key", "false"))


def test_an_unstable_sort_must_keep_its_tie_breaker():
    keys = "s32[3] parameter(0)"
    assert proves(ranks(keys, "by_both", "false"), ranks(keys, "by_key", "true"))
    assert not proves(ranks(keys, "by_both", "false"), ranks(keys, "by_key", "false"))


def test_the_library_s_top_k_is_stable():
    x = "x = f32[20] parameter(0);"
    call = 'c = (f32[2], s32[2]) custom-call(x), custom_call_target="TopK", called_computations={largest};'
    before = hlo(f"{x} {call} r = get-tuple-element(c), index=1", ORDERS)
    after = f"""{x} n = s32[20] iota(), iota_dimension=0
        s = sort(x, n), dimensions={{0}}, to_apply=largest, is_stable=@
        g = get-tuple-element(s), index=1; r = slice(g), slice={{[0:2]}}"""
    assert proves(before, hlo(after.replace("@", "true"), ORDERS))
    assert not proves(before, hlo(after.replace("@", "false"), ORDERS))


@pytest.mark.parametrize("reader", ["s32[] bitcast-convert(y)", 's32[] custom-call(y), custom_call_target="hash"'])
def test_what_may_read_bits_sees_a_replaced_nan(reader):
    x = "x = f32[] parameter(0); is_nan = compare(x, x), direction=NE;"
    before = hlo(f"{x} y = copy(x); r = {reader}")
    assert proves(before, hlo(f"{x} y = select(is_nan, x, x); r = {reader}"))
    assert not proves(before, hlo(f"{x} y = select(is_nan, f32[] constant(nan), x); r = {reader}"))


def test_a_moved_constant_keeps_its_nan():
    def program(constant):
        return hlo(
            f"p = pred[] parameter(0); x = f32[2] parameter(1); c = {constant};"
            "r = s32[2] bitcast-convert(select(p, c, x))"
        )

    before = program("reverse(f32[2] constant({1, nan})), dimensions={0}")
    assert proves(before, program("f32[2] constant({nan, 1})"))
    assert not proves(before, program("f32[2] constant({-nan, 1})"))


def test_a_table_keeps_a_nan_that_sampling_does_not_meet():
    def program(nan):
        table = ", ".join(nan if k == 77 else str(k) for k in range(100))
        return hlo(
            "i = s32[] parameter(0); x = f32[1] parameter(1); p = pred[] parameter(2);"
            f"t = f32[100] constant({{{table}}});"
            "e = dynamic-slice(t, i), dynamic_slice_sizes={1}; r = s32[1] bitcast-convert(select(p, e, x))"
        )

    assert not proves(program("nan"), program("-nan"))


@pytest.mark.parametrize(
    "spin", ["while(x), condition=negative, body=same, novel=1", "s32[] map(x), dimensions={}, to_apply=spin"]
)
def test_an_op_that_is_not_looked_into_may_not_end(spin):
    called = """negative { s = s32[] parameter(0); r = compare(s, s32[] constant(0)), direction=LT };
        same { s = s32[] parameter(0) }; spin { s = s32[] parameter(0); w = while(s), condition=negative, body=same }"""

    def program(unused, x="negate(p)"):
        both = "concatenate(s32[1] reshape(m), s32[1] reshape(x)), dimensions={0}"
        return hlo(f"p = s32[] parameter(0); x = {x}; m = {unused}; c = {both}; r = slice(c), slice={{[1:2]}}", called)

    assert proves(program(spin), program(spin, "add(not(p), s32[] constant(1))"))
    assert not proves(program("copy(x)"), program(spin))


def summed(dtype, values, reducer="sum"):
    start = {"sum": 0, "max": "-inf"}[reducer]
    return f"reduce({values}, {dtype}[] constant({start})), dimensions={{0}}, to_apply={reducer}_{dtype}"


ONES = "ones = f32[1000000] broadcast(f32[] constant(1)), dimensions={};"
THIRD = "third = divide(bf16[1] constant({1}), bf16[1] constant({3}));"


@pytest.mark.parametrize(
    ("shape", "steps", "computed", "right", "wrong"),
    [
        ("f32[]", ONES, summed("f32", "ones"), "1000000", "999999"),
        ("bf16[]", "", summed("bf16", "bf16[2] constant({100, 100})"), "200", "201"),
        ("bf16[]", "", summed("bf16", "bf16[2] constant({256, 1})", "max"), "256", "258"),
        ("bf16[]", "", "floor(divide(bf16[] constant(604), bf16[] constant(3)))", "201", "200"),
        (
            "bf16[]",
            "n = s32[] convert(divide(f32[] constant(601), f32[] constant(3)));",
            "bf16[] convert(n)",
            "200",
            "201",
        ),
        (
            "bf16[2]",
            THIRD,
            "concatenate(third, bf16[1] constant({256})), dimensions={0}",
            "{0.332, 256}",
            "{0.334, 258}",
        ),
        ("f8e5m2[]", "", "exponential(f8e5m2[] constant(1))", "3", "4"),
        ("f32[]", "", summed("f32", "f32[3] constant({0.1, 0.2, 0.3})"), "0.59999996", "0.60001"),
        ("f32[]", "", "exponential(f32[] constant(1))", "2.7182822", "2.71829"),
    ],
)
def test_only_what_was_rounded_gets_slack(shape, steps, computed, right, wrong):
    def program(constant, steps=""):
        return hlo(f"x = {shape} parameter(0); {steps} c = {constant}; r = subtract(x, c)")

    assert proves(program(computed, steps), program(f"{shape} constant({right})"), "real")
    assert not proves(program(computed, steps), program(f"{shape} constant({wrong})"), "real")


REDUCERS = """
last { a = s32[] parameter(0); b = s32[] parameter(1) };
disguised_sum { a = s32[] parameter(0); b = s32[] parameter(1); r = subtract(a, negate(b)) };
rounded_sum { a = f32[] parameter(0); b = f32[] parameter(1); n = bf16[] convert(add(a, b)); r = f32[] convert(n) };
"""


def reduced(reducer, initial=0, rest="copy(s)", dtype="s32"):
    return hlo(
        f"x = {dtype}[3] parameter(0); z = {dtype}[] constant({initial}); five = {dtype}[] constant(5);"
        f"s = reduce(x, z), dimensions={{0}}, to_apply={reducer}; r = {rest}",
        REDUCERS,
    )


def test_a_reducer_that_minds_order_may_go_but_not_come():
    fixed, open_order = reduced("sum_s32", rest="negate(s)"), reduced("minus_s32")
    assert proves(open_order, fixed)
    assert "any order" in verdict_on(fixed, open_order).reason


@pytest.mark.parametrize(("reducer", "dtype"), [("disguised_sum", "s32"), ("rounded_sum", "f32")])
def test_a_sum_in_other_words_must_start_from_zero_too(reducer, dtype):
    before = reduced(f"sum_{dtype}", 0, "add(s, five)", dtype)
    assert proves(before, reduced(reducer, 0, "add(s, five)", dtype), "real")
    assert not proves(before, reduced(reducer, 5, dtype=dtype), "real")


def test_a_map_does_not_hide_an_initial_value():
    called = """plus_five { a = s32[] parameter(0); b = s32[1] reshape(a);
        r = reduce(b, s32[] constant(5)), dimensions={0}, to_apply=sum_s32 }"""
    mapped = hlo("x = s32[] parameter(0); r = s32[] map(x), dimensions={}, to_apply=plus_five", called)
    added = hlo("x = s32[] parameter(0); r = add(x, s32[] constant(5))")
    assert proves(mapped, added)
    assert not proves(added, mapped)


def test_a_scatter_may_not_gain_overwrites_of_one_element():
    inputs = "x = s32[2] parameter(0); u = s32[2] parameter(1); a = slice(u), slice={[1:2]};"

    def scattered(indices, updates="u"):
        return hlo(
            f"{inputs} i = s32[2] constant({indices}); r = scatter(x, i, {updates}), update_window_dims={{}},"
            " inserted_window_dims={0}, scatter_dims_to_operand_dims={0}, index_vector_dim=1, to_apply=last",
            REDUCERS,
        )

    assert proves(hlo(f"{inputs} r = reverse(u), dimensions={{0}}"), scattered("{1, 0}"))
    last_wins = hlo(f"{inputs} b = slice(x), slice={{[1:2]}}; r = concatenate(a, b), dimensions={{0}}")
    assert proves(scattered("{0, 0}"), last_wins)
    assert not proves(last_wins, scattered("{0, 0}"))
    sevens = "s32[2] constant({7, 7})"
    assert proves(scattered("{0, 5}", sevens), scattered("{0, 0}", sevens))


def test_an_initial_value_that_bounds_one_maximum_excuses_no_other():
    def program(initial):
        return hlo(
            f"x = f32[4] parameter(0); y = f32[1] parameter(1); z = f32[] constant(0); s = f32[] constant({initial});"
            "a = reduce(abs(x), z), dimensions={0}, to_apply=max_f32;"
            "b = reduce(y, s), dimensions={0}, to_apply=max_f32; r = tuple(a, maximum(b, z))"
        )

    assert not proves(program("-inf"), program(0))


def sums(results):
    """Of three floats: `open` in no fixed order, and `fixed` from left to right; and the same of their reverse."""
    elements = "".join(f"s{k} = slice(x), slice={{[{k}:{k + 1}]}}; x{k} = f32[] reshape(s{k});" for k in range(3))
    return hlo(
        f"""x = f32[3] parameter(0); z = f32[] constant(0); v = reverse(x), dimensions={{0}}; {elements}
        open = reduce(x, z), dimensions={{0}}, to_apply=sum_f32; fixed = add(add(add(z, x0), x1), x2)
        open_back = reduce(v, z), dimensions={{0}}, to_apply=sum_f32; fixed_back = add(add(add(z, x2), x1), x0)
        r = tuple({results})"""
    )


def test_float_additions_in_a_fixed_order_may_not_become_a_sum():
    assert proves(sums("open"), sums("fixed"))
    assert proves(sums("fixed"), sums("open"), "real")
    assert not proves(sums("fixed"), sums("open"))
    assert not proves(sums("open, fixed"), sums("open, open"))


def test_float_additions_are_not_regrouped_by_way_of_a_sum():
    assert not proves(sums("open_back, open, fixed_back"), sums("fixed_back, fixed, fixed"))


@pytest.mark.parametrize(("dtype", "keeps_bits"), [("bf16", True), ("f8e5m2", False)])
def test_a_total_order_sees_what_widening_does_to_nans(dtype, keeps_bits):
    def program(a, b):
        return hlo(
            f"x = {dtype}[] parameter(0); y = {dtype}[] parameter(1);"
            f"r = compare({a}, {b}), direction=LT, type=TOTALORDER"
        )

    assert proves(program("x", "y"), program("f32[] convert(x)", "f32[] convert(y)")) == keeps_bits


def test_a_quotient_by_an_iota_may_be_undefined():
    def program(second):
        return hlo(
            "x = f32[4] parameter(0); y = f32[4] parameter(1); i = f32[4] iota(), iota_dimension=0; q = divide(x, i);"
            "z = f32[4] broadcast(f32[] constant(0)), dimensions={}; p = compare(i, z), direction=NE;"
            f"r = tuple(select(p, q, z), {second})"
        )

    assert proves(program("y"), program("add(y, multiply(x, z))"), "real")
    assert not proves(program("y"), program("add(y, multiply(q, z))"), "real")


def test_a_loop_s_variable_may_be_undefined():
    def program(step):
        state = "s = (s32[], f32[], f32[]) parameter(0); i = get-tuple-element(s), index=0;"
        called = f"""test {{ {state} r = compare(i, s32[] constant(100)), direction=LT }};
            body {{ {state} u = get-tuple-element(s), index=1; v = get-tuple-element(s), index=2;
            r = tuple(add(i, s32[] constant(1)), log(u), {step}) }}"""
        return hlo(
            "x = f32[] parameter(0); y = f32[] parameter(1); s = tuple(s32[] constant(0), x, y);"
            "w = while(s), condition=test, body=body; r = get-tuple-element(w), index=2",
            called,
        )

    assert proves(program("multiply(v, v)"), program("add(multiply(v, v), subtract(v, v))"), "real")
    assert not proves(program("multiply(v, v)"), program("add(multiply(v, v), subtract(u, u))"), "real")


@pytest.mark.parametrize("mask", ["select(p, x, lowest)", "add(x, f32[2] constant({0, -inf}))"])
def test_an_infinity_is_seen_in_a_tensor_that_both_programs_compute(mask):
    def program(second):
        return hlo(
            "p = pred[2] parameter(0); x = f32[2] parameter(1); z = f32[2] constant({0, 0});"
            f"lowest = f32[2] constant({{-inf, -inf}}); m = {mask}; s = {second}; r = tuple(m, s)"
        )

    assert proves(program("copy(m)"), program("add(m, z)"), "real")
    assert not proves(program("copy(x)"), program("add(x, subtract(m, m))"), "real")
    assert not proves(program("compare(exponential(m), z), direction=GT"), program("pred[2] constant({1, 1})"), "real")


def test_a_value_of_the_first_program_is_not_replaced_by_one_that_is_less_defined():
    def program(second):
        return hlo(
            "x = f32[] parameter(0); z = f32[] constant(0); c = add(x, multiply(log(x), z));"
            f"p = compare(x, z), direction=GT; r = tuple(select(p, c, z), {second})"
        )

    assert proves(program("c"), program("select(p, c, x)"), "real")
    assert not proves(program("select(p, c, x)"), program("c"), "real")
