"""A quick look at two terms on made-up inputs. It proves nothing: it spares the solver hopeless questions."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any

import numpy as np

from ....ir.dtypes import DType
from ....ir.errors import InputError, UnsupportedError
from ....ir.executor.table import Array
from ....ir.floats import float_limits, holds_floats, identical, widest
from ....ir.graph import Node
from ....ir.symbolic.term import Expr, Term, subterms, transform, var
from ....ir.symbolic.values import Fold, Operation, apply, dtype_of, number
from ...settings import Floats
from ..numbering.canonical import Extents
from ..tolerance import epsilon
from .term_values import Grid

_Fill = Callable[[Array, DType], Array]
"""Turns numbers in [0, 1) into elements."""

_POINTS = 256
_POINTS_WITH_SUMS = 8
_MOST_WORK = 150_000
"""In elements, for one reduction at all the points."""
_MOST_TIPPED = 0.25
"""The share of points that may differ among floats, since rounding tips a comparison here and there."""
_NEAR_ZERO = 1e-3
_SPECIAL = np.array([0.0, -0.0, 1.0, -1.0, -0.375, np.inf, -np.inf, np.nan])


class Look(Enum):
    ALIKE = "alike"
    DIFFERENT = "different"
    ROUNDED_DIFFERENTLY = "close, but not equal bit for bit"
    UNSEEN = "too large, or of a kind that cannot be evaluated"


def _scrambled(seed: int, numbers: Sequence[Any]) -> Array:
    """Numbers in [0, 1) that look random and depend on nothing else, so that two reads of one element agree."""
    state = np.full(1, seed + 1, np.uint64)
    for part in (*numbers, 0):
        state = (state + np.asarray(part).astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
        state ^= state >> np.uint64(29)
    return (state >> np.uint64(11)) / 2.0**53


def _plain(noise: Array, dtype: DType) -> Array:
    """Floats are positive, so that no root or logarithm fails and little cancels."""
    if dtype.is_inexact:
        return (0.25 + noise).astype(dtype.numpy)
    return noise < 0.5 if dtype.is_pred else (noise * 24 - 6).astype(np.int64).astype(dtype.numpy)


def made_up(seed: int, count: int, dtype: DType) -> Array:
    return _plain(_scrambled(seed, [np.arange(count)]), dtype)


def _spread(noise: Array, dtype: DType) -> Array:
    """Floats of both signs, large enough to saturate activations."""
    return ((noise - 0.5) * 40).astype(dtype.numpy) if dtype.is_float else _plain(noise, dtype)


def _special(noise: Array, dtype: DType) -> Array:
    if not dtype.is_float:
        return _plain(noise, dtype)
    limits = float_limits(dtype.numpy)
    choices = np.array([*_SPECIAL, float(limits.max), float(limits.smallest_subnormal)])
    return choices[(noise * len(choices)).astype(int)].astype(dtype.numpy)


def _evaluated(sides: Sequence[Expr], extents: Extents, count: int, fill: _Fill, by_index: bool = True) -> list[Array]:
    """Each side at `count` random indices, with fresh inputs for each."""
    trial = np.arange(count)
    points = {var("trial"): trial}
    for seed, (variable, size) in enumerate(extents.items()):
        points[variable] = (_scrambled(1000 + seed, [trial]) * size).astype(np.int64)
        points[variable][:2] = 0, size - 1

    def read(node: Node, index: Sequence[Array]) -> Array:
        return fill(_scrambled(node.attrs["number"], [trial, *index] if by_index else [trial]), node.array.dtype)

    grid = Grid(points, read, _MOST_WORK)
    return [grid(side) for side in sides]


def inexact_terms(*sides: Expr) -> list[Term]:
    return [term for term in subterms(sides) if isinstance(term.sort, DType) and term.sort.kinds & {"float", "complex"}]


def _with_made_up_functions(expr: Expr) -> Expr:
    """An unknown function may be any, so let each multiply by a number of its own."""

    def scaled(term: Term) -> Expr | None:
        if term.kind != "apply" or isinstance(term.data.op, str):
            return None
        factor = number(0.5 + zlib.crc32(str(term.data.op).encode()) / 2**32, dtype_of(term))
        return apply(Operation("multiply"), dtype_of(term), _with_made_up_functions(term.args[0]), factor)

    is_known = all(term.kind != "apply" or isinstance(term.data.op, str) for term in subterms([expr]))
    return expr if is_known else transform(expr, scaled)


def _are_close(sides: Sequence[Array], inexact: Sequence[Term]) -> bool:
    ours, theirs = sides
    apart = ~identical(ours, theirs)
    if holds_floats(ours):
        coarsest = max(epsilon(np.empty(0, dtype.numpy)) for dtype in set(map(dtype_of, inexact)))
        with np.errstate(all="ignore"):
            ours, theirs = widest(ours), widest(theirs)
            apart = np.abs(ours - theirs) > coarsest**0.5 * (_NEAR_ZERO + np.abs(ours) + np.abs(theirs))
    return bool(apart.mean() <= (_MOST_TIPPED if inexact else 0))


def look(a: Expr, b: Expr, extents: Extents, floats: Floats) -> Look:
    a, b = _with_made_up_functions(a), _with_made_up_functions(b)
    inexact = inexact_terms(a, b)
    count = _POINTS_WITH_SUMS if any(term.binds for term in subterms([a, b])) else _POINTS
    sums = [{term for term in inexact_terms(side) if term.binds} for side in (a, b)]
    if any(dtype_of(term).bits < 32 and term.data[0].root.op in ("add", "multiply") for term in sums[0] ^ sums[1]):
        return Look.UNSEEN  # the order of such a sum changes it too much
    try:
        ours, theirs = _evaluated((a, b), extents, count, _plain)
        if not _are_close((ours, theirs), inexact):
            return Look.DIFFERENT
        is_precise = inexact and all(dtype_of(term).bits >= 32 for term in inexact)
        if is_precise and not _are_close(_evaluated((a, b), extents, count, _spread), inexact):
            return Look.DIFFERENT
        # Different sums may be taken in different orders, so their last bits say nothing.
        if floats == "real" or not inexact or sums[0] != sums[1]:
            return Look.ALIKE
        if not identical(ours, theirs).all():
            return Look.ROUNDED_DIFFERENTLY
        return Look.ALIKE if identical(*_evaluated((a, b), extents, count, _special)).all() else Look.DIFFERENT
    except (UnsupportedError, InputError):
        return Look.UNSEEN


def look_roughly(a: Expr, b: Expr, extents: Extents) -> Look:
    """A cruder look, at inputs whose elements are all the same, that no reduction hinders.

    Some equal terms are not `ALIKE` in it, so only those whose signs are always opposite count as `DIFFERENT`.
    """
    try:
        sides = _evaluated((_without_sums(a), _without_sums(b)), extents, _POINTS_WITH_SUMS, _plain, by_index=False)
    except (UnsupportedError, InputError):
        return Look.UNSEEN
    if _are_close(sides, inexact_terms(a, b)):
        return Look.ALIKE
    are_opposite = dtype_of(a).is_float and (np.sign(widest(sides[0])) * np.sign(widest(sides[1])) < 0).all()
    return Look.DIFFERENT if are_opposite else Look.UNSEEN


def _without_sums(expr: Expr) -> Expr:
    """`expr` with the first term of each reduction in its place."""

    def collapsed(term: Term) -> Expr | None:
        if term.kind == "fold":
            fold = Fold.of(term, [0] * term.binds)
            return _without_sums(fold.terms[fold.output])
        return 0 if term.kind == "sorted_source" else None

    return transform(expr, collapsed)
