"""A quick look at two terms on made-up inputs. It proves nothing: it spares the solver hopeless questions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...ir.errors import InputError, UnsupportedError
from ...ir.graph import Node
from ...ir.symbolic.term import Expr, Term, subterms, transform, var
from ...ir.symbolic.values import Fold, dtype_of
from ..settings import Floats
from .grids import Grid, ReadInput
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


def _read_uniform(node: Node, index: Sequence[Array]) -> Array:
    return _read(node, ())


def _without_sums(expr: Expr) -> Expr:
    """What `expr` comes to if each reduction's terms are all like its first. A sum stays near one term in size."""

    def collapsed(term: Term) -> Expr | None:
        if term.kind == "sorted_source":
            return 0
        if term.kind != "fold":
            return None
        return _without_sums(Fold.of(term, [0] * term.binds).terms[term.data[1]])  # pyright: ignore

    return transform(expr, collapsed)


def look_alike(a: Expr, b: Expr, extents: dict[Term, int], floats: Floats) -> bool | None:
    """None if the terms are too large, or of a kind that cannot be evaluated."""
    return _agree(a, b, extents, _read, floats)


def look_roughly_alike(a: Expr, b: Expr, extents: dict[Term, int]) -> bool:
    """A cruder look that large reductions do not hinder. Some equal terms fail it."""
    return bool(_agree(_without_sums(a), _without_sums(b), extents, _read_uniform, "real"))


def _agree(a: Expr, b: Expr, extents: dict[Term, int], read: ReadInput, floats: Floats) -> bool | None:
    points = {var("point"): np.arange(_POINTS if extents else 1)}
    for number, (variable, size) in enumerate(extents.items()):
        points[variable] = (_scrambled(1000 + number, [np.arange(_POINTS)]) * size).astype(np.int64)
        points[variable][:2] = 0, size - 1
    grid = Grid(points, read, _MOST_WORK)
    try:
        ours, theirs = grid(a), grid(b)
    except (UnsupportedError, InputError):
        return None
    inexact = [term for term in subterms([a, b]) if getattr(term.sort, "kinds", set()) & {"float", "complex"}]
    apart = ~identical(ours, theirs)
    if not inexact or (floats == "ieee" and all(term.kind != "fold" for term in inexact)):
        return not apart.any()
    if is_inexact(ours):
        coarsest = max(epsilon(np.empty(0, dtype.numpy)) for dtype in set(map(dtype_of, inexact)))
        with np.errstate(all="ignore"):
            ours, theirs = widest(ours), widest(theirs)
            apart = np.abs(ours - theirs) > coarsest**0.5 * (1e-3 + np.abs(ours) + np.abs(theirs))
    # Rounding may tip a comparison here and there.
    return bool(apart.mean() <= 0.25)
