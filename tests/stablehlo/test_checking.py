"""StableHLO through the checker: the authors' simplifications, XLA's own conversion, and dynamic sizes."""

from collections import Counter

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from rewright.ir.errors import UnsupportedError
from rewright.ir.hlo import parse_hlo
from rewright.ir.stablehlo import parse_stablehlo
from rewright.verify.checker import check_modules
from rewright.verify.settings import Budget
from support.shared import needs_shared
from support.stablehlo_rewrites import rewrites

ONLY_OVER_THE_REALS = {"add_zero_like_rhs", "add_zero_merge_sharding", "multiply_by_zero_float"}
"""-0 + 0 is not -0, and NaN * 0 is not 0."""
NOT_PROVED = {
    **dict.fromkeys(ONLY_OVER_THE_REALS, "refuted"),
    # It drops an initial value that is not the reducer's identity, which leaves the result open.
    "reduce_no_dimensions": "unknown",
    # The result that is kept depends on one that is dropped.
    "reduce_unused_case3": "refuted",
    # It changes the attributes of a custom call, whose meaning we cannot know.
    "custom_call_unregistered_backend_config_to_ffi": "unknown",
}
REFUSED = {
    # A size comes from the elements of an input.
    "stablehlo.dynamic_iota": 6,
    "stablehlo.dynamic_reshape": 7,
    "stablehlo.set_dimension_size": 2,
    # The same, or an axis may or may not stretch.
    "stablehlo.dynamic_broadcast_in_dim": 3,
    # It compares signed integers as unsigned, which the specification forbids.
    "stablehlo.compare": 1,
    # Its reducer uses an input of the function, which HLO cannot express.
    "stablehlo.reduce": 1,
}


def _verdict(before, after, floats="ieee"):
    return check_modules(before, after, Budget.start(floats), "pair").verdict


@needs_shared
def test_each_simplification_is_proved_or_accounted_for():
    pairs = [rewrite for rewrite in rewrites() if rewrite.after]
    not_proved, refused = {}, Counter()
    for name, *texts in pairs:
        try:
            before, after = map(parse_stablehlo, texts)
        except UnsupportedError as error:
            refused[str(error).split()[0]] += 1
            continue
        if (verdict := _verdict(before, after)) != "proved":
            not_proved[name] = verdict
        if name in ONLY_OVER_THE_REALS:
            assert _verdict(before, after, "real") == "proved"
    assert len(pairs) == 152
    assert not_proved == NOT_PROVED
    assert refused == REFUSED


def test_a_program_is_proved_equal_to_xlas_conversion_of_it():
    def program(x):
        total, _ = jax.lax.scan(lambda carry, row: (carry + jnp.square(row) * x[0], ()), x[1], x)
        return jax.nn.softmax(x @ x.T), total, jax.lax.top_k(x, 2)

    lowered = jax.jit(program).lower(np.ones((3, 4), np.float32))
    assert _verdict(parse_stablehlo(lowered.as_text()), parse_hlo(lowered.as_text("hlo"))) == "proved"


def _exported(program, rows="n"):
    operand = jax.ShapeDtypeStruct(jax.export.symbolic_shape(f"{rows}, 4"), np.float32)
    return parse_stablehlo(jax.export.export(jax.jit(program))(operand, operand).mlir_module())


@pytest.mark.parametrize(
    ("program", "verdict"),
    [
        (lambda x, y: x.reshape(-1).reshape(x.shape) * y, "proved"),
        (lambda x, y: jnp.concatenate([x, y])[: x.shape[0]] * y, "proved"),
        (lambda x, y: x[::-1] * y, "refuted"),
    ],
)
def test_polymorphic_programs_are_decided_for_all_sizes(program, verdict):
    assert _verdict(_exported(program), _exported(lambda x, y: x * y)) == verdict


def test_a_rewrite_may_accept_more_sizes_but_not_fewer():
    any_rows, even_rows = _exported(lambda x, y: x * y), _exported(lambda x, y: x * y, "2*n")
    assert _verdict(even_rows, any_rows) == "proved"
    assert _verdict(any_rows, even_rows) != "proved"
