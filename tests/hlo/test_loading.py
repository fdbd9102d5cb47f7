"""Reading leaves the caller's process as it found it."""

import gc

import pytest
from rewright.ir.errors import InputError
from rewright.ir.loading import parse_module


def test_the_collector_is_back_on_after_bad_input():
    gc.enable()
    with pytest.raises(InputError):
        parse_module("ENTRY main {")
    assert gc.isenabled()
