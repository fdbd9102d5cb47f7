"""Which laws apply to which term."""

from __future__ import annotations

from ....ir.dtypes import DType
from ....ir.symbolic.term import Expr, Term
from ....ir.symbolic.values import dtype_of
from ...settings import Floats
from . import conditions, indices
from .bitcasts import bitcast_law
from .constants import folded
from .conversions import convert_law
from .identities import by_identity
from .real_laws import by_complex_law, by_real_law
from .ring import PRODUCT_OPS, SUM_OPS, is_ring, ring_form
from .terms import Context, Holds, constant_in, is_plainly_true

_RING_OPS = SUM_OPS | PRODUCT_OPS


def normalize(term: Term, floats: Floats, holds: Holds = is_plainly_true) -> Expr:
    """The normal form of one term, whose arguments are already normal.

    `holds` tells whether a condition on indices is known, such as that an iota fits its type.
    """
    return _step(term, Context(floats, holds, _step))


def _step(term: Term, context: Context) -> Expr:
    args = term.terms
    match term.kind:
        case "apply":
            result = _apply_laws(term, context)
        case "same":
            result = conditions.same_law(args[0], args[1], context)
        case "truth":
            result = conditions.truth_law(args[0], context)
        case "to_int":
            result = indices.to_int_law(args[0], context)
        case "from_int":
            result = indices.from_int_law(args[0], dtype_of(term), context)
        case "ite" if isinstance(term.sort, DType):
            result = _first(indices.index_choice(*args), conditions.choice_law(term, context))
        case _:
            result = None
    return term if result is None else result


def _first(*results: Expr | None) -> Expr | None:
    return next((result for result in results if result is not None), None)


def _by_kind_of_operands(term: Term, context: Context) -> Expr | None:
    """The laws for any op on constants, on indices, or on choices between constants."""
    kinds = [arg.kind for arg in term.terms]
    if all(constant_in(arg) is not None for arg in term.terms):
        return folded(term, context.floats)
    if "from_int" in kinds:
        return indices.index_law(term, context)
    if "ite" not in kinds:
        return None
    result = conditions.through_choice(term, context)
    return conditions.connective_law(term) if result is None and dtype_of(term).is_pred else result


def _apply_laws(term: Term, context: Context) -> Expr | None:
    op, dtype, args = term.data.op, dtype_of(term), term.terms
    if (result := _by_kind_of_operands(term, context)) is not None:
        return result
    if op == "compare":
        return conditions.compare_law(term, context)
    if op == "convert":
        return convert_law(term, context)
    if op == "bitcast-convert":
        return bitcast_law(term, context)
    if dtype.is_pred and op in conditions.PRED_SYNONYMS:
        return context.make(conditions.PRED_SYNONYMS[op], dtype, *args)
    is_real = context.floats == "real" and dtype.is_float
    if is_real and (result := by_real_law(term, context)) is not None:
        return result
    if context.floats == "real" and dtype.is_complex and (result := by_complex_law(term, context)) is not None:
        return result
    if op == "multiply" and args[0] is args[1] and (result := by_identity(term, context)) is not None:
        return result
    if (op in _RING_OPS and is_ring(dtype, context.floats)) or (op == "divide" and is_real):
        return ring_form(term, context.holds)
    return by_identity(term, context)
