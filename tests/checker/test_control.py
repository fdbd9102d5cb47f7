"""Loops, conditionals, side effects and opaque ops, with wrong twins that must not be proved."""

import pytest
from support.checking import assert_only_the_right_one, hlo, proves


def loop(name, state, starts, test, steps, nexts):
    """The two computations of a while, and its instructions. `state` maps each variable to its shape."""
    shape = f"({', '.join(state.values())})"

    def unpacked(source, suffix=""):
        rows = enumerate(state.items())
        return "".join(f"{v}{suffix} = {s} get-tuple-element({source}), index={k};" for k, (v, s) in rows)

    head = f"state = {shape} parameter(0); {unpacked('state')}"
    called = f"{name}_test {{; {head} {test}; }}\n{name}_step {{; {head} {steps}; out = {shape} tuple({nexts}); }}\n"
    entry = f"{name}_in = {shape} tuple({starts});"
    entry += f"{name} = {shape} while({name}_in), condition={name}_test, body={name}_step;"
    return called, entry + unpacked(name, "_end")


INPUTS = "p = s32[4] parameter(0); q = s32[4] parameter(1); limit = s32[] parameter(2); zero = s32[] constant(0);"
COUNT = "one = s32[] constant(1); j = s32[] add(i, one);"
BELOW_N = "go = pred[] compare(i, n), direction=LT"
FIBONACCI = loop(
    "old",
    {"i": "s32[]", "n": "s32[]", "a": "s32[4]", "b": "s32[4]", "c": "s32[4]", "dead": "s32[4]"},
    "zero, limit, p, q, q, p",
    BELOW_N,
    f"{COUNT} k = s32[4] multiply(c, c); s = s32[4] add(a, b); t = s32[4] add(s, k); d = s32[4] negate(dead)",
    "j, n, b, t, c, d",
)


def test_state_may_be_reordered_dropped_and_hoisted():
    called, entry = loop(
        "new",
        {"b": "s32[4]", "square": "s32[4]", "a": "s32[4]", "n": "s32[]", "i": "s32[]"},
        "q, hoisted, p, limit, zero",
        "go = pred[] compare(n, i), direction=GT",
        "step = s32[] constant(1); j = s32[] add(i, step); u = s32[4] add(b, square); v = s32[4] add(u, a)",
        "v, square, b, n, j",
    )
    assert_only_the_right_one(
        f"{INPUTS} {FIBONACCI[1]} r = s32[4] copy(a_end)",
        f"{INPUTS} hoisted = s32[4] multiply(q, q); {entry} r = s32[4] copy(a_end)",
        [
            ("copy(a_end)", "copy(b_end)"),
            ("tuple(q, hoisted, p,", "tuple(p, hoisted, q,"),
            ("direction=GT", "direction=GE"),
            ("step = s32[] constant(1)", "step = s32[] constant(2)"),
            ("multiply(q, q)", "multiply(p, q)"),
            ("tuple(v, square, b,", "tuple(v, v, b,"),
            ("tuple(v, square, b,", "tuple(v, square, a,"),
        ],
        FIBONACCI[0] + called,
    )


def test_variables_that_start_equal_need_not_stay_so():
    def program(result, step):
        state = {"i": "s32[]", "n": "s32[]", "a": "s32[4]", "b": "s32[4]"}
        steps = f"{COUNT} s = s32[4] add(a, a); t = s32[4] {step}"
        called, entry = loop("w", state, "zero, limit, p, p", BELOW_N, steps, "j, n, s, t")
        return hlo(f"{INPUTS} {entry} r = s32[4] copy({result}_end)", called)

    assert proves(program("a", "negate(b)"), program("b", "add(a, b)"))
    assert not proves(program("a", "negate(b)"), program("b", "multiply(a, b)"))


def test_counters_may_be_merged_into_one():
    two = {"i": "s32[]", "n": "s32[]", "k": "s32[]", "a": "s32[]"}
    steps = f"{COUNT} three = s32[] constant(3); l = s32[] add(k, three); s = s32[] xor(a, k)"
    old = loop("old", two, "zero, limit, limit, zero", BELOW_N, steps, "j, n, l, s")
    one = {"i": "s32[]", "n": "s32[]", "a": "s32[]"}
    steps = f"{COUNT} c = s32[] constant(3); m = s32[] multiply(i, c); k = s32[] add(n, m); x = s32[] xor(k, a)"
    new = loop("new", one, "zero, limit, zero", BELOW_N, steps, "j, n, x")
    assert_only_the_right_one(
        f"{INPUTS} {old[1]} r = s32[] copy(a_end)",
        f"{INPUTS} {new[1]} r = s32[] copy(a_end)",
        [("multiply(i, c)", "multiply(j, c)"), ("add(n, m)", "subtract(n, m)")],
        old[0] + new[0],
    )


@pytest.mark.parametrize("trips", [0, 1, 3])
def test_a_loop_that_constants_stop_may_be_unrolled(trips):
    test = f"n = s32[] constant({trips}); {BELOW_N}"
    called, entry = loop(
        "w", {"i": "s32[]", "a": "s32[4]"}, "zero, p", test, f"{COUNT} s = s32[4] multiply(a, a)", "j, s"
    )
    rolled = hlo(f"{INPUTS} {entry} r = s32[4] copy(a_end)", called)

    def unrolled(count):
        return hlo(
            f"{INPUTS} v0 = s32[4] copy(p);" + "".join(f"v{k + 1} = s32[4] multiply(v{k}, v{k});" for k in range(count))
        )

    assert proves(rolled, unrolled(trips))
    assert proves(unrolled(trips), rolled)
    assert not proves(rolled, unrolled(trips + 1))


def test_a_loop_that_may_not_end_can_go_but_cannot_come():
    state, test = {"i": "s32[]", "n": "s32[]", "a": "s32[4]"}, "go = pred[] compare(i, n), direction=NE"
    called, entry = loop("w", state, "zero, limit, p", test, "j = s32[] add(i, i)", "j, n, a")
    looping, plain = hlo(f"{INPUTS} {entry} r = s32[4] copy(a_end)", called), hlo(f"{INPUTS} r = s32[4] copy(p)")
    assert proves(looping, plain)
    assert not proves(plain, looping)


def test_an_inner_loop_does_not_capture_the_variables_of_an_earlier_one():
    def program(start):
        state = {"i": "s32[]", "n": "s32[]", "a": "s32[4]", "c": "s32[4]"}
        first = loop("u", state, "zero, limit, p, q", BELOW_N, f"{COUNT} s = s32[4] add(a, c)", "j, n, s, c")
        second = loop("v", state, f"zero, limit, q, {start}", BELOW_N, f"{COUNT} s = s32[4] add(a, c)", "j, n, s, c")
        return hlo(
            f"{INPUTS} {first[1].replace('_end', '_mid')} {second[1]} r = s32[4] copy(a_end)", first[0] + second[0]
        )

    assert not proves(program("a_mid"), program("q"))
    assert not proves(program("a_mid"), program("p"))


BRANCHES = """
negated { x = s32[4] parameter(0); r = s32[4] negate(x); }
squared { x = s32[4] parameter(0); r = s32[4] multiply(x, x); }
"""


def test_a_conditional_is_a_select_and_takes_its_last_branch_out_of_range():
    assert_only_the_right_one(
        f"{INPUTS} r = s32[4] conditional(limit, p, q), branch_computations={{negated, squared}}",
        f"{INPUTS} a = s32[4] negate(p); b = s32[4] multiply(q, q); c = pred[] compare(limit, zero), direction=NE;"
        "cs = pred[4] broadcast(c), dimensions={}; r = s32[4] select(cs, b, a)",
        [("direction=NE", "direction=GT"), ("select(cs, b, a)", "select(cs, a, b)")],
        BRANCHES,
    )


def effect(name, operand):
    return f'{name} = () custom-call({operand}), custom_call_target="log", custom_call_has_side_effect=true;'


def test_side_effects_keep_their_order_count_and_operands():
    called = f"logged {{; x = s32[4] parameter(0); {effect('e', 'x')} r = s32[4] copy(x); }}"
    assert_only_the_right_one(
        f"{INPUTS} n = s32[4] negate(p); m = s32[4] negate(n); {effect('a', 'm')} {effect('b', 'q')}r = s32[4] copy(p)",
        f"{INPUTS} a = s32[4] call(p), to_apply=logged; {effect('b', 'q')} r = s32[4] copy(a)",
        [
            (effect("b", "q"), ""),
            (effect("b", "q"), effect("b", "q") + effect("c", "q")),
            (effect("b", "q"), effect("b", "p")),
            (
                f"a = s32[4] call(p), to_apply=logged; {effect('b', 'q')}",
                f"{effect('b', 'q')} a = s32[4] call(p), to_apply=logged;",
            ),
        ],
        called,
    )


def test_an_effect_stays_in_its_branch_and_in_its_loop():
    logs = f"logs {{; x = s32[4] parameter(0); {effect('e', 'x')} r = s32[4] negate(x); }}"
    inside = hlo(
        f"{INPUTS} r = s32[4] conditional(limit, p, p), branch_computations={{logs, negated}}", BRANCHES + logs
    )
    assert not proves(inside, hlo(f"{INPUTS} {effect('e', 'p')} r = s32[4] negate(p)"))
    assert not proves(inside, hlo(f"{INPUTS} r = s32[4] negate(p)"))

    def program(in_test, in_body, first=""):
        state = {"i": "s32[]", "n": "s32[]"}
        called, entry = loop("w", state, "zero, limit", in_test + BELOW_N, f"{in_body} {COUNT}", "j, n")
        return hlo(f"{INPUTS} {first} {entry} r = s32[4] copy(p)", called)

    log = effect("e", "n")
    assert proves(program("", log), program("", f"m = s32[] maximum(n, n); {effect('e', 'm')}"))
    assert not proves(program("", log), program(log, ""))
    assert not proves(program("", log), program("", "", effect("e", "limit")))
    assert not proves(program("", log), hlo(f"{INPUTS} r = s32[4] copy(p)"))


def test_an_opaque_op_is_a_function_of_its_operands_attributes_and_layouts():
    call = 'custom-call(t), custom_call_target="f", backend_config="fast", called_computations={sum_s32}'
    assert_only_the_right_one(
        f"x = s32[4,4] parameter(0); t = s32[4,4] add(x, x); r = s32[4,4] {call}",
        "x = s32[4,4] parameter(0); c = s32[] constant(2); b = s32[4,4] broadcast(c), dimensions={};"
        f"t = s32[4,4] multiply(x, b); r = s32[4,4] {call}",
        [
            ("constant(2)", "constant(3)"),
            ('"f"', '"g"'),
            ('"fast"', '"slow"'),
            ("{sum_s32}", "{max_s32}"),
            ("t = s32[4,4]", "t = s32[4,4]{0,1}"),
            ("r = s32[4,4]", "r = s32[4,4]{0,1}"),
        ],
    )


def test_an_attribute_that_is_not_modelled_makes_an_op_opaque():
    plain = "x = s32[4] parameter(0); r = s32[4] negate(x)"
    assert not proves(hlo(plain), hlo(f"{plain}, mystery=1"))
    assert not proves(hlo(f"{plain}, mystery=2"), hlo(f"{plain}, mystery=1"))
    assert proves(hlo(f"{plain}, mystery=1"), hlo(f"{plain}, mystery=1; c = s32[4] copy(r)"))
