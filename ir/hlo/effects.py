"""Which instructions have side effects."""

from __future__ import annotations

from ..graph import Attrs
from ..ops.registry import SHAPE_RULES

_PURE_OPAQUE = frozenset(
    """add-dependency after-all batch-norm-grad batch-norm-inference batch-norm-training cholesky copy-done copy-start
    domain dynamic-reshape elided-constant fft get-dimension-size mulhi partition-id ragged-dot replica-id
    rng-bit-generator scaled-dot scan set-dimension-size stochastic-convert triangular-solve tuple-select""".split()  # noqa: SIM905
)
"""The pure ops are listed, not the others, so that an op we have never met is neither merged nor dropped."""


def has_own_effect(op: str, attrs: Attrs) -> bool:
    """Whether the op has an effect apart from those of the computations that it calls."""
    if op == "custom-call":
        return "custom_call_has_side_effect" in attrs
    return op not in SHAPE_RULES and op not in _PURE_OPAQUE
