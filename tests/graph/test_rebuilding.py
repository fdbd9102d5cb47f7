from rewright.ir.dtypes import c64, f32, s32, s64
from rewright.ir.graph import all_nodes
from rewright.ir.hlo import parse_hlo
from rewright.ir.ops import make, parameter
from rewright.ir.rebuilding import inline, rewritten, substituted, without_bitcast
from rewright.ir.shapes import Shape
from support.hlo_samples import module_with
from support.three_ways import Cases, differing

CALL_OF_LOOP = "call(f32[4,6] while(x), condition=never, body=negated), to_apply=negated"


def test_a_long_chain_is_rebuilt_without_recursion():
    x, y = (parameter(number, Shape(f32)) for number in range(2))
    ends = [x, y]
    for _ in range(5000):
        ends = [make("negate", end) for end in ends]
    assert substituted(ends[:1], {x: y}) == ends[1:]


def test_only_the_named_ops_are_rewritten_inside():
    entry = parse_hlo(module_with(CALL_OF_LOOP)).entry

    def negations_left(inside):
        changed = rewritten(entry, lambda node: make("abs", *node.operands) if node.op == "negate" else node, inside)
        calls = [node for node in changed.nodes() if "body" in node.attrs]
        return {node.op for node in calls if node.attrs["body"].root.op == "negate"}

    assert negations_left({"call"}) == {"while"}
    assert negations_left({"call", "while"}) == set()


def test_inlining_keeps_the_layout_that_a_bitcast_reads():
    entry = parse_hlo(module_with("f32[24] bitcast(f32[4,6]{0,1} call(x), to_apply=negated)")).entry
    [inlined] = inline([entry.root], {})
    assert "call" not in {node.op for node in all_nodes([inlined])}
    assert inlined.operands[0].shape == entry.root.operands[0].shape


def test_a_bitcast_equals_its_moves():
    for seed in range(40):
        cases = Cases()
        bitcast = cases.draw("bitcast", seed, [s32, f32])
        moves = without_bitcast(bitcast, bitcast.operands[0])
        assert not differing(cases.value(moves), cases.value(bitcast)).any(), seed


def test_a_bitcast_from_complex_to_real_has_no_moves():
    x = parameter(0, Shape(c64, (2,)))
    assert without_bitcast(make("bitcast", x, dims=(2,), dtype=s64), x) is None
