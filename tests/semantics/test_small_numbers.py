import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES
from rewright.ir.symbolic.values import number, number_in


@pytest.mark.parametrize("dtype", [dtype for dtype in DTYPES.values() if dtype.is_float], ids=str)
def test_a_small_integer_is_what_numpy_converts_it_to(dtype):
    integers = range(-8, 9)
    expected = [float(dtype.numpy.type(n)) for n in integers]
    np.testing.assert_equal([number_in(number(n, dtype)) for n in integers], expected)
