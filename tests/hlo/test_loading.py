import gc

import pytest
from rewright.ir.errors import InputError
from rewright.ir.loading import parse_module


def test_the_collector_is_back_on_after_bad_input():
    gc.enable()
    with pytest.raises(InputError):
        parse_module("ENTRY main {")
    assert gc.isenabled()


@pytest.mark.parametrize("start", ["", "// HloModule m\n", "#a = 1\n", 'sdy.mesh @mesh = <["a"=2]>\n'])
def test_stablehlo_is_told_by_its_first_words(start):
    pytest.importorskip("jaxlib")
    text = "func.func @main(%x: tensor<f32>) -> tensor<f32> { return %x : tensor<f32> }"
    assert parse_module(start + text).entry == parse_module("module { x = f32[] parameter(0) }").entry
