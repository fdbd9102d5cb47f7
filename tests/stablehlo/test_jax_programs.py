"""What JAX prints, read and run, against JAX's own results."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax
from rewright.ir.errors import ShapeError
from rewright.ir.stablehlo import parse_stablehlo
from support.stablehlo_text import run


def _inputs(rows):
    return np.random.default_rng(rows).uniform(-1, 1, (2, rows, 4)).astype(np.float32)


def special_functions(x, y):
    return lax.erf(x), jnp.sinh(x), jnp.square(y), jnp.arcsin(y), jnp.nextafter(x, y)


def sorting(x, y):
    return *lax.top_k(x, 2), jnp.argsort(y, axis=0), jnp.argmax(x, axis=0)


def control_flow(x, y):
    total, steps = lax.scan(lambda carry, row: (carry + row * y[0], carry), x[0], x)
    return total, steps, lax.cond(x[0, 0] > 0, lambda: x + 1, lambda: y)


def windows(x, y):
    image, kernel = x[None, None], y[None, None, :1, :2]
    return jnp.cumsum(x, 0), lax.conv(image, kernel, (1, 2), "SAME"), x.T @ y


def movement(x, y):
    flat = jnp.concatenate([x, y]).reshape(-1)[1:]
    return jnp.pad(flat, 1) + jnp.arange(flat.shape[0] + 2), (x + y).mean(0), x[::2], x[:, None] * y[None]


def indexing(x, y):
    rows = (y[:, 0] > 0).astype(int)
    return x[rows - 1], x.at[rows].add(y), lax.dynamic_slice(x, (0, rows[0]), (x.shape[0], 2))


PROGRAMS = [special_functions, sorting, control_flow, windows, movement, indexing]


def _assert_same(found, expected):
    for ours, theirs in zip(found, expected, strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-5, atol=1e-6, strict=True)


def _exported(program, rows="n"):
    operand = jax.ShapeDtypeStruct(export.symbolic_shape(f"{rows}, 4"), np.float32)
    return export.export(jax.jit(program))(operand, operand).mlir_module()


@pytest.mark.parametrize("program", PROGRAMS)
def test_static_and_polymorphic_forms_give_what_jax_gives(program):
    lowered = jax.jit(program).lower(*_inputs(3))
    expected = lowered.compile()(*_inputs(3))
    _assert_same(run(lowered.as_text(debug_info=True), *_inputs(3)), expected)
    _assert_same(run(_exported(program), *_inputs(3)), expected)


def test_one_exported_module_serves_other_sizes():
    _assert_same(run(_exported(movement), *_inputs(6)), jax.jit(movement)(*_inputs(6)))


def test_shape_assertions_bound_the_sizes():
    text = _exported(lambda x, y: x.reshape(-1, 8), rows="2*n")
    assert run(text, *_inputs(4))[0].shape == (2, 8)
    with pytest.raises(ShapeError):
        run(text, _inputs(4)[0], _inputs(2)[1])


def test_the_chlo_ops_that_xla_has_stay_whole():
    text = jax.jit(lambda x: lax.top_k(lax.erf(jnp.square(x)), 2)).lower(_inputs(3)[0]).as_text()
    ops = {node.op for node in parse_stablehlo(text).entry.nodes()}
    assert ops == {"parameter", "multiply", "erf", "topk", "get-tuple-element", "tuple"}
