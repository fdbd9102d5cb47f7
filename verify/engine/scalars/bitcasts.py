"""Laws of `bitcast-convert`: bits are kept through any chain of them."""

from __future__ import annotations

from collections.abc import Sequence

from ....ir.dtypes import DType
from ....ir.symbolic.term import Term
from ....ir.symbolic.values import dtype_of
from .terms import Context, op_of


def bitcast_law(term: Term, context: Context) -> Term | None:
    parts, target = term.terms, dtype_of(term)
    if any(op_of(part) != "bitcast-convert" for part in parts):
        return None
    if len(parts) > 1:
        return _joined(parts, target, context)
    part, piece = term.terms[0], _piece(term)
    sources = part.terms
    if piece is None and _piece(part) is None:
        return _bitcast(sources, target, context)
    if piece is None:
        return context.make(part.data, target, *sources)
    if _keeps_width(part):
        return context.make(term.data, target, *sources)
    return _bitcast([sources[piece]], target, context) if dtype_of(sources[0]).bits == target.bits else None


def _joined(parts: Sequence[Term], target: DType, context: Context) -> Term | None:
    sources = [part.terms[0] for part in parts]
    if len({dtype_of(source) for source in sources}) > 1:
        return None
    if all(map(_keeps_width, parts)):
        return _bitcast(sources, target, context)
    is_one_element = len(set(sources)) == 1 and dtype_of(sources[0]).bits == target.bits
    is_in_order = all(_piece(part) == place for place, part in enumerate(parts))
    return _bitcast(sources[:1], target, context) if is_one_element and is_in_order else None


def _piece(term: Term) -> int | None:
    """Which part of a wider element the term takes, if it splits one."""
    return dict(term.data.attrs).get("piece")


def _keeps_width(term: Term) -> bool:
    return dtype_of(term).bits == dtype_of(term.args[0]).bits


def _bitcast(parts: Sequence[Term], dtype: DType, context: Context) -> Term:
    return parts[0] if dtype_of(parts[0]) is dtype else context.make("bitcast-convert", dtype, *parts)
