"""A quick look at two terms on made-up inputs. It proves nothing: it spares the solver hopeless questions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...ir.errors import InputError, UnsupportedError
from ...ir.graph import Node
from ...ir.symbolic.term import Expr, Term, subterms
from ...ir.symbolic.values import dtype_of
from ..settings import Floats
from .grids import Grid
from .rounding import Array, epsilon, identical, is_inexact, widest

_POINTS = 12
_MOST_WORK = 150_000


def _scrambled(seed: int, numbers: Sequence[Any]) -> Array:
    """Numbers in [0, 1) that look random, and depend on nothing else."""
    state = np.full(1, seed + 1, np.uint64)
    for number in (*numbers, 0):
        state = (state + np.asarray(number).astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        state ^= state >> np.uint64(29)
    return (state >> np.uint64(11)) / 2.0**53


def _read(node: Node, index: Sequence[Array]) -> Array:
    """Floats are positive, so that no root or logarithm fails and little cancels."""
    dtype, noise = node.array.dtype, _scrambled(node.attrs["number"], index)
    if dtype.is_float or dtype.is_complex:
        return (0.25 + noise).astype(dtype.numpy)
    return (noise < 0.5) if dtype.is_pred else (noise * 24 - 6).astype(np.int64).astype(dtype.numpy)


def look_different(a: Expr, b: Expr, extents: dict[Term, int], floats: Floats) -> bool:
    points = {
        variable: (_scrambled(1000 + k, [np.arange(_POINTS)]) * size).astype(np.int64)
        for k, (variable, size) in enumerate(extents.items())
    }
    for size, samples in zip(extents.values(), points.values(), strict=True):
        samples[:2] = 0, size - 1
    grid = Grid(points or {Term("var", "int", data="point"): np.arange(1)}, _read, _MOST_WORK)
    try:
        ours, theirs = grid(a), grid(b)
    except (UnsupportedError, InputError):
        return False
    inexact = [term for term in subterms([a, b]) if getattr(term.sort, "kinds", set()) & {"float", "complex"}]
    if not inexact or (floats == "ieee" and all(term.kind != "fold" for term in inexact)):
        return not identical(ours, theirs).all()
    apart = ~identical(ours, theirs)
    if is_inexact(ours):
        coarsest = max(epsilon(np.empty(0, dtype.numpy)) for dtype in set(map(dtype_of, inexact)))
        with np.errstate(all="ignore"):
            ours, theirs = widest(ours), widest(theirs)
            apart = np.abs(ours - theirs) > coarsest**0.5 * (1e-3 + np.abs(ours) + np.abs(theirs))
    # Rounding may tip a comparison here and there.
    return bool(apart.mean() > 0.25)
