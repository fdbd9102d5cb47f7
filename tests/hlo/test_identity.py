"""What the reader lets two instructions differ in while it calls them the same."""

import pytest
from rewright.ir.hlo import HloReader, parse_hlo
from rewright.ir.hlo.attributes import CALLEES, FIELDS, NEUTRAL_EVERYWHERE, NEUTRAL_WHEN_MODELLED
from rewright.ir.ops.registry import SHAPE_RULES
from support.hlo_samples import EFFECTS, EVERY_LINE, MODELLED, PURE_OPAQUE, module_with
from support.shared import ROOT

DOT = "f32[4,4] dot(x, x), lhs_contracting_dims={1}, rhs_contracting_dims={1}"
CUSTOM = 'f32[4] custom-call(x), custom_call_target="f"'


def root(line):
    return parse_hlo(module_with(line)).entry.root


@pytest.mark.parametrize("line", [line for line in EVERY_LINE if " constant(" not in line])
def test_an_unknown_attribute_is_part_of_any_node(line):
    assert len({root(line), root(line + ", novel=1"), root(line + ", novel=2")}) == 3


@pytest.mark.parametrize(
    ("line", "attribute"),
    [
        (DOT, "operand_precision={highest,highest}"),
        (DOT, "algorithm=dot_bf16_bf16_f32"),
        ("f32[4,6] exponential(x)", "result_accuracy={mode=highest}"),
        ("pred[4,6] compare(x, x), direction=LT", "type=TOTALORDER"),
        ("pred[] compare(i, i), direction=LT", "type=UNSIGNED"),
        ("f32[4,6] sort(x), dimensions={1}, to_apply=greater", "is_stable=true"),
        *[(CUSTOM, f"{name}={{a}}") for name in NEUTRAL_WHEN_MODELLED],
    ],
)
def test_an_attribute_that_can_change_values_is_part_of_the_node(line, attribute):
    assert root(line) is not root(f"{line}, {attribute}")


@pytest.mark.parametrize("name", [*NEUTRAL_EVERYWHERE, *NEUTRAL_WHEN_MODELLED])
def test_a_neutral_attribute_is_a_note_and_is_documented(name):
    module = parse_hlo(module_with(f"{DOT}, {name}={{a}}"))
    assert module.entry.root is root(DOT)
    assert module.listings[-1].instructions[-1].notes == ((name, "{a}"),)
    assert f"`{name}`" in (ROOT / "docs/hlo.md").read_text()


def test_the_samples_cover_every_op_with_attributes():
    assert {*FIELDS, *CALLEES} - {root(line).op for line in EVERY_LINE} == {"get-tuple-element"}
    assert {*FIELDS, *CALLEES} <= SHAPE_RULES.keys()


def test_spacing_counts_only_inside_strings():
    assert root(CUSTOM + ', backend_config={"a": [1, 2]}') is root(CUSTOM + ', backend_config={"a":[1,2]}')
    assert root(CUSTOM + ', backend_config="1, 2"') is not root(CUSTOM + ', backend_config="1,2"')


def test_an_opaque_op_holds_the_computations_that_it_names_not_their_names():
    text, reader = module_with(CUSTOM + ", called_computations={sum}"), HloReader()
    assert reader.parse(text).entry == reader.parse(text.replace("sum", "other")).entry
    assert reader.parse(text).entry != reader.parse(text.replace("add(", "multiply(")).entry


def test_elided_constants_are_never_equal():
    text = "inner {\n a = f32[9] constant({...})\n b = f32[9] constant({...})\n ROOT c = tuple(a, b)\n}\n"
    text += "ENTRY e {\n ROOT r = (f32[9], f32[9]) call(), to_apply=inner\n}\n"
    reader = HloReader()
    first, second = reader.parse(text), reader.parse(text)
    a, b = first.entry.root.attrs["body"].root.operands
    assert a.op == "elided-constant"
    assert a is not b
    assert first.entry != second.entry


@pytest.mark.parametrize("line", [*EFFECTS, "f32[4] never-heard-of(x)"])
def test_effects_keep_their_count_and_order(line):
    entry = parse_hlo(module_with(f"{line}\n again = {line}")).entry
    assert [node.attrs["effect"] for node in entry.effects] == [0, 1]
    assert entry.root is entry.effects[0]


def test_pure_ops_have_no_effects():
    assert not any(parse_hlo(module_with(line)).entry.effects for line in [*MODELLED, *PURE_OPAQUE])


@pytest.mark.parametrize("line", [line for line in MODELLED if "negated" in line])
def test_calling_an_effect_is_an_effect(line):
    noisy = "  noise = f32[] rng(f32[] constant(0), f32[] constant(1))\n  ROOT r = f32[4,6] negate"
    entry = parse_hlo(module_with(line).replace("  ROOT r = f32[4,6] negate", noisy)).entry
    assert entry.effects == (entry.root,)
