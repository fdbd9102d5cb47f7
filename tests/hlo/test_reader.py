import re

import pytest
from rewright.ir.dtypes import f32
from rewright.ir.hlo import HloReader, parse_hlo
from rewright.ir.loading import load_module
from rewright.ir.shapes import Layout, Shape
from support.hlo_samples import EVERY_LINE, module_with
from support.shared import SHARED, needs_shared

DUMPED = """HloModule jit_f, is_scheduled=true, entry_computation_layout={(f32[2,3]{1,0})->f32[2]{0}}

FileNames
1 "model.py"

FunctionNames
1 "f"

FileLocations
1 {file_name_id=1 function_name_id=1 line=12 end_line=12 column=4 end_column=9}

StackFrames
1 {file_location_id=1 parent_frame_id=1}


%sum.1 (a: f32[], b: f32[]) -> f32[] {
  %a = f32[] parameter(0)
  %b = f32[] parameter(1)
  ROOT %add = f32[] add(f32[] %a, f32[] %b)
}

ENTRY %main.2 (x: f32[2,3]) -> f32[2] {
  %x = f32[2,3]{1,0} parameter(0), sharding={devices=[2,1]<=[2]}
  %c = f32[] constant(0)
  ROOT %r = f32[2]{0} reduce(%x, /*index=1*/%c), dimensions={1}, to_apply=%sum.1, metadata={stack_frame_id=1}
}
"""


def root(line):
    return parse_hlo(module_with(line)).entry.root


def test_a_dump_keeps_its_names_lines_and_sources():
    module = parse_hlo(DUMPED)
    assert (module.name, module.source_frames) == ("jit_f", {1: "model.py:12"})
    assert [listing.name for listing in module.listings] == ["sum.1", "main.2"]
    assert module.listings[1].instructions[-1] == ("r", module.entry.root, 25, (("metadata", "{stack_frame_id=1}"),))
    assert module.entry.root.attrs == {"dimensions": (1,), "reducer": module.listings[0].computation}


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "bom": lambda text: "\ufeff" + text,
    "no header": lambda text: text.partition("\n")[2],
    "no ROOT or ENTRY": lambda text: text.partition("\n")[2].replace("ROOT ", "").replace("ENTRY ", ""),
    "one line": lambda text: text.replace("\n", " "),
    "indented": lambda text: text.replace("\n", "\n\t "),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "wrapped after commas": lambda text: text.replace(",", ",\n   "),
    "wrapped before commas": lambda text: text.replace(", ", "\n   , "),
    "wrapped at every space": lambda text: re.sub(r'("[^"]*")| ', lambda found: found[1] or "\n", text),
    "line comments": lambda text: text.replace("\n", " // it's \"}\n"),
    "block comments": lambda text: text.replace("\n  ", "\n/*\n  no = f32[] parameter(9)\n}\n*/  "),
}


@pytest.mark.parametrize("change", SAVED_AS.values(), ids=SAVED_AS)
def test_the_way_a_file_is_saved_changes_nothing(change):
    for text in [DUMPED, *[module_with(line) for line in EVERY_LINE if '"' not in line and "mesh" not in line]]:
        assert parse_hlo(change(text)).entry == parse_hlo(text).entry, text


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("add(x, x)", "f32[4,6]{1,0} add(f32[4,6]{1,0} %x, f32[4,6] x)"),
        ("negate(abs(x))", "f32[4,6] negate(f32[4,6] abs(x))"),
        ("f32[] add(zero, f32[] constant(0))", "f32[] add(zero, zero)"),
        ("f32[3] broadcast(zero)", "f32[3] broadcast(zero), dimensions={}"),
        ("f32[] pad(zero, zero), padding=, metadata={}", "f32[] pad(zero, zero)"),
        ("f32[] pad(zero, zero), padding=\n next = f32[] negate(zero)", "f32[] pad(zero, zero)"),
        ("dot(x, f64[4,6] convert(x))", "f64[4,6,4,6] dot(x, f64[4,6] convert(x))"),
        ("call(x), to_apply={ p = f32[4,6] parameter(0)\n ROOT n = negate(p) }", "call(x), to_apply=negated"),
        (
            "conditional(i, x, x), branch_computations={{ p = f32[4,6] parameter(0) n = call(p), to_apply=same },"
            " same}",
            "conditional(i, x, x), branch_computations={{ q = f32[4,6] parameter(0) m = call(q), to_apply="
            "{ r = f32[4,6] parameter(0) } }, same}",
        ),
        ("pred[4,6] less-than(x, x)", "pred[4,6] compare(x, x), direction=LT, type=FLOAT"),
        ("pred[] equal-to(i, i)", "pred[] compare(i, i), direction=EQ, type=SIGNED"),
        ("f32[2,1] constant(f32[2,1] { { 1 }, { 2 } })", "f32[2,1] constant({{1}, {2}})"),
        ("(f32[], s32[1]) constant((f32[], s32[1]) (0, s32[1] {2}))", "tuple(zero, s32[1] constant({2}))"),
        (
            "f32[4,1] dot(f32[4,4] broadcast(zero), f32[4,1] convert(ids))",
            "f32[4,1] dot(f32[4,4] broadcast(zero), f32[4,1] convert(ids)), lhs_contracting_dims={1},"
            " rhs_contracting_dims={0}, operand_precision={DEFAULT, default}",
        ),
        (
            "f32[4,6] gather(x, ids), output_window_dims={1}, elided_window_dims={0},"
            " gather_dims_to_operand_dims={0}, index_vector_dim=1, window_bounds={1,6}",
            "f32[4,6] gather(x, ids), offset_dims={1}, collapsed_slice_dims={0}, start_index_map={0},"
            " index_vector_dim=1, slice_sizes={1,6}",
        ),
    ],
)
def test_two_spellings_give_one_node(short, full):
    assert root(short) is root(full)


def test_a_vector_of_starts_is_split_by_axis():
    node = root("f32[1,1] dynamic-slice(x, s32[2] constant({3, 5})), dynamic_slice_sizes={1,1}")
    assert [start.operands[0].attrs["start"] for start in node.operands[1:]] == [(0,), (1,)]


def test_a_tile_takes_constants_for_its_static_entries():
    _, offset, *static = root("f32[2,2] tile(x, i), offsets={?,2}, strides={1,3}, sizes={2,2}").operands
    assert offset.op == "parameter"
    assert [int(node.attrs["value"].array) for node in static] == [2, 1, 3]


def test_windows_and_labels_reach_the_right_attributes():
    attrs = root(next(line for line in EVERY_LINE if "convolution" in line)).attrs
    assert attrs["window"] == ((2, 2), (2, 1), (1, 0), (0, 0), (2, 1), (1, 2))
    assert attrs["labels"] == ((0, 3, 1, 2), (3, 2, 0, 1), (0, 1, 2, 3))
    assert (attrs["reversal"], attrs["feature_groups"]) == ((False, True), 2)


def test_layouts():
    assert root("f32[4,6]{0,1:T(2,2)S(1)} copy(x)").shape == Shape(f32, (4, 6), Layout((1, 0), "T(2,2)S(1)"))
    assert root("f32[4,6]padded{4,8} copy(x)").shape.layout == Layout((0, 1), padded_dims=(4, 8))
    assert root("f32[4,6]{1,0} copy(x)").shape.layout is None


def test_a_shared_reader_sees_each_change():
    reader = HloReader()
    changes = [("", ""), ("add(", "multiply("), ("constant(0)", "constant(1)"), ("\n\n\n", "\n"), ("2,3", "2,4")]
    for old, new in [*changes, *changes]:
        text = DUMPED.replace(old, new)
        shared, alone = reader.parse(text), parse_hlo(text)
        assert shared.entry == alone.entry
        assert [list(one.instructions) for one in shared.listings] == [list(one.instructions) for one in alone.listings]
    assert len(reader.statements) == 9


def test_a_long_chain():
    lines = [f"v{n + 1} = f32[] negate(v{n})" for n in range(50_000)]
    module = parse_hlo("\n".join(["ENTRY e {", "v0 = f32[] parameter(0)", *lines, "}"]))
    assert len(module.entry.nodes()) == 50_001


@needs_shared
def test_every_shared_case_reads():
    paths = list((SHARED / "cases").rglob("*.hlo"))
    assert paths
    assert all(load_module(path).listings for path in paths)
