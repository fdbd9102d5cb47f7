import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES
from rewright.ir.errors import InputError
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import constant
from rewright.ir.sparse import SparseIndexArray
from support.hlo_samples import through_xla


def value(shape, literal):
    return parse_hlo(f"c = {shape} constant({literal})").entry.root.attrs["value"].array


def bits(array):
    return array.view(f"u{array.itemsize}").tolist()


ROUNDED = [
    ("f16", "1.00048828125001", 0x3C00),  # a tie once it is an f32, though not before
    ("bf16", "1.00390625001", 0x3F80),
    ("f16", "65519", 0x7BFF),
    ("f32", "3.4028235e38", 0x7F7FFFFF),
    ("f32", "1e-50", 0),
    ("f32", "-0.0", 0x80000000),
    ("f32", "nan(0x1)", 0x7F800001),
    ("f32", "-nan", 0xFFC00000),
    ("f64", "-inf", 0xFFF << 52),
    ("f8e4m3fn", "464", 0x7E),
    ("f8e5m2", "nan(0x1)", 0x7D),
    ("f4e2m1fn", "0.25", 0),
]


@pytest.mark.parametrize(("dtype", "word", "expected"), ROUNDED)
def test_floats_round_as_in_xla(dtype, word, expected):
    assert bits(value(f"{dtype}[]", word)) == expected
    assert bits(value(f"{dtype}[2]", f"{{{word}, {word}}}")) == [expected] * 2
    text = f"ENTRY e {{ c = {dtype}[] constant({word}) }}"
    assert parse_hlo(through_xla(text)).entry == parse_hlo(text).entry


def test_minus_zero_is_what_xla_prints_for_a_negative_zero():
    assert bits(value("f32[]", "-0")) == 0x80000000


def test_dense_values():
    assert value("u64[2]", "{0, 18446744073709551615}").tolist() == [0, 2**64 - 1]
    assert value("pred[3]", "{true, 0, 1}").tolist() == [True, False, True]
    assert value("c64[]", "(1, -2.5)") == 1 - 2.5j
    assert value("s32[2,2]{0,1}", "{ /*i0=0*/ {1 2} {3, 4,} }").tolist() == [[1, 2], [3, 4]]
    assert value("f32[0,3]", "{}").shape == (0, 3)


@pytest.mark.parametrize("dtype", [dtype for dtype in DTYPES.values() if dtype.bits], ids=str)
def test_bit_patterns_survive_printing(dtype):
    if dtype.bits <= 8:
        data = np.arange(1 << dtype.bits, dtype=np.uint8)
    else:
        data = np.random.default_rng(0).integers(0, 256, 1 << 13, np.uint8)
    array = data.view(dtype.numpy).reshape(2, -1)
    if dtype.is_complex:
        array = np.where(np.isnan(array), 0, array)  # XLA does not keep the payloads of a complex NaN
    node = constant(array)
    text = print_hlo(Module(Computation((), node)))
    assert parse_hlo(text).entry.root is node
    assert parse_hlo(through_xla(text)).entry.root is node


def test_a_sparse_literal_means_its_dense_value():
    dense = value("f32[2,3,4]sparse{10}", "f32[2,3,4]{[1, 2, 3]: 2, [0, 1, 2]: 1}")
    assert (dense[0, 1, 2], dense[1, 2, 3], dense.sum()) == (1, 2, 3)
    assert value("s32[4]sparse{2}", "s32[4]{1: 2, 3: 4}").tolist() == [0, 2, 0, 4]
    assert value("f32[2]sparse{0}", "{}").tolist() == [0, 0]


def test_a_sparse_literal_prints_sorted():
    text = print_hlo(parse_hlo("c = f32[10]sparse{2} constant({[7]: 1, [2]: 0.5})"))
    assert "f32[10]sparse{2} constant({[2]: 0.5, [7]: 1})" in text


def test_sparse_indices_sort_with_their_values():
    indices = SparseIndexArray(3, 2, [(1, 0), (0, 2)])
    indices.append((0, 1))
    with pytest.raises(InputError, match="out of order"):
        indices.validate((2, 3))
    assert indices.sort_with_values(np.array([10, 20, 30])).tolist() == [30, 20, 10]
    assert list(indices) == [(0, 1), (0, 2), (1, 0)]
    indices.validate((2, 3))
    with pytest.raises(InputError, match="room for only 3"):
        indices.append((1, 1))
