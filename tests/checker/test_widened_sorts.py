"""XLA's CPU backend sorts bf16 as f32, and narrows the keys again inside the comparator."""

import pytest
from support.checking import proves
from support.expressions import function, iota, modules, op


def ranked(x, precedes):
    comparator = function(lambda a, b, i, j: precedes(a, b), *[f"{x.dtype}[]"] * 2, "s32[]", "s32[]")
    values, places = op("sort", x, iota(*x.dims), dimension=0, comparator=comparator, stable=True)
    return values.to("bf16") if values.dtype.bits > 16 else values, places


@pytest.mark.parametrize("floats", ["ieee", "real"])
def test_a_sort_may_be_done_in_a_wider_type(floats):
    def by_bits(a, b):
        return a.bits("s16") < b.bits("s16")

    def forms(x="bf16[50]"):
        return (
            ranked(x, by_bits),
            ranked(x.to("f32"), lambda a, b: by_bits(a.to("bf16"), b.to("bf16"))),
            ranked(x.to("f32"), lambda a, b: by_bits(a.to("f16"), b.to("f16"))),
            ranked(x.to("f32"), lambda a, b: by_bits(b.to("bf16"), a.to("bf16"))),
        )

    narrow, wide, with_more_ties, backwards = modules(forms)
    assert proves(narrow, wide, floats)
    assert not proves(narrow, with_more_ties, floats)
    assert not proves(narrow, backwards, floats)
