"""Facts about element types, against NumPy."""

import itertools

import numpy as np
import pytest
from rewright.ir.dtypes import DTYPES, holds_all
from rewright.ir.floats import float_limits

REAL = [dtype for dtype in DTYPES.values() if dtype.is_float or dtype.is_integer or dtype.is_pred]


def widened(array, dtype):
    return array.astype(np.float64 if dtype.is_float else np.int64 if dtype.is_signed else np.uint64)


def exactly(array, dtype):
    """As text, in which NaN equals itself and -0 is not 0."""
    return [repr(int(x) if x % 1 == 0 and str(x) != "-0.0" else x) for x in widened(array, dtype).tolist()]


def values_of(dtype):
    """All the values of a type of up to 8 bits, and the ends of a wider one's range and precision."""
    if dtype.bits <= 8:
        return np.arange(1 << dtype.bits, dtype=np.uint8).view(dtype.numpy)
    if dtype.is_integer:
        return np.array([dtype.least, dtype.least + 1, dtype.greatest], dtype.numpy)
    limits = float_limits(dtype.numpy)
    return np.array([limits.max, limits.smallest_subnormal, 1 + limits.eps, -0.0, -np.inf, np.nan], dtype.numpy)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_type_holds_another_only_where_every_value_survives():
    for wide, narrow in itertools.product(REAL, repeat=2):
        values = values_of(narrow)
        survives = exactly(widened(values, narrow).astype(wide.numpy), wide) == exactly(values, narrow)
        if any(dtype.is_float and dtype.bits < 16 for dtype in (wide, narrow)):
            assert survives or not holds_all(wide, narrow), (wide, narrow)
        else:
            assert survives == holds_all(wide, narrow), (wide, narrow)
