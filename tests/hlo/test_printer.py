from dataclasses import replace

import pytest
from rewright.ir.dtypes import f32, s64
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import constant, make, parameter
from rewright.ir.shapes import Shape
from rewright.ir.symbolic.term import var
from support.hlo_samples import EVERY_LINE, OURS_ALONE, module_with, through_xla


@pytest.mark.parametrize("line", EVERY_LINE)
def test_printed_text_reads_back(line):
    module = parse_hlo(module_with(line))
    assert parse_hlo(print_hlo(module)).entry == module.entry
    assert parse_hlo(print_hlo(Module(module.entry))).entry == module.entry


@pytest.mark.parametrize("line", [line for line in EVERY_LINE if line not in OURS_ALONE])
def test_xla_reads_the_printed_text_as_it_reads_the_original(line):
    text = module_with(line)
    original, printed = through_xla(text), through_xla(print_hlo(parse_hlo(text)))
    assert parse_hlo(printed).entry == parse_hlo(original).entry


def test_names_and_notes_outlast_a_rewrite():
    module = parse_hlo(
        """ENTRY e {
          x = f32[2] parameter(0), metadata={op_name="x" stack_frame_id=1}
          dead = f32[2] abs(x)
          ROOT negate = f32[2] negate(x), control-predecessors={dead}
        }"""
    )
    entry = module.entry._replace(root=make("negate", module.entry.root))
    assert print_hlo(replace(module, entry=entry, source_frames={1: "m.py:3"})).splitlines()[2:] == [
        "ENTRY %e {",
        '  %x = f32[2]{0} parameter(0), metadata={op_name="x" source_file="m.py" source_line=3}',
        "  %negate = f32[2]{0} negate(%x)",
        "  ROOT %negate.1 = f32[2]{0} negate(%negate)",
        "}",
    ]


def test_a_named_parameter_and_a_symbolic_size_are_readable():
    x = make("parameter", number=0, shape=Shape(f32, (var("n"), 2)), name="my input")
    assert "%my_input = f32[n,2]{1,0} parameter(0)" in print_hlo(Module(Computation((x,), x)))


def test_a_static_tile_keeps_its_index_type():
    x = parameter(0, Shape(f32, (8,)))
    entry = Computation((x,), make("tile", x, constant(1, s64), constant(2, s64), sizes=(3,)))
    assert parse_hlo(print_hlo(Module(entry))).entry == entry


def test_each_fusion_gets_a_computation_of_its_own():
    fusion = "f32[4,6] fusion({}), kind=kLoop, calls=negated"
    text = print_hlo(parse_hlo(module_with(fusion.format(fusion.format("x")))))
    assert "calls=%negated\n" in text
    assert "calls=%negated.1\n" in text
