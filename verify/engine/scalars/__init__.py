"""Normal forms of element values, by laws that need no solver."""

from __future__ import annotations

from typing import Any

from ....ir.symbolic.term import Expr, Term
from ...settings import Floats


def normalize(term: Term, floats: Floats) -> Expr:
    return term


def ring_terms(term: Term, floats: Floats) -> Any:
    return None


def from_ring_terms(terms: Any, dtype: Any) -> Expr:
    raise NotImplementedError
