"""Selects."""

from .. import *

(B,) = groups("B")


@rule
def select_same_branches(p: Mask, x: Tensor) -> Rewrite:
    return Rewrite(select(p, x, x), x)


@rule
def select_true(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(select(literal(True, pred), x, y), x)


@rule
def select_false(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(select(literal(False, pred), x, y), y)


@rule
def select_negated_predicate(p: Mask, x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(select(~p, x, y), select(p, y, x))


@rule
def select_broadcast_negated_predicate(x: Tensor, y: Tensor, p: Mask = tensor(B), d: Axes = axes(of=B)) -> Rewrite:
    return Rewrite(select(broadcast(~p, x.shape, d), x, y), select(broadcast(p, x.shape, d), y, x))


@rule(types=PRED)
def select_true_false(p: Tensor) -> Rewrite:
    return Rewrite(select(p, literal(True, pred), False), p)


@rule(types=PRED)
def select_false_true(p: Tensor) -> Rewrite:
    return Rewrite(select(p, literal(False, pred), True), ~p)


def _are_ordered(x: Tensor, y: Tensor) -> list[Condition | Tensor]:
    """Neither is NaN, and they are not zeros of opposite sign."""
    return [(x == x) & (y == y), same(select(x == y, x, y), y)] if x.dtype.is_float else []


@rule
def select_greater_to_max(x: Tensor, y: Tensor, cmp: Binary = one_of("GT", "GE")) -> Rewrite:
    return Rewrite(select(cmp(x, y), x, y), maximum(x, y), when=_are_ordered(x, y))


@rule
def select_less_to_min(x: Tensor, y: Tensor, cmp: Binary = one_of("LT", "LE")) -> Rewrite:
    return Rewrite(select(cmp(x, y), x, y), minimum(x, y), when=_are_ordered(x, y))


@rule(types=PRED)
def select_greater_pred_to_or(p: Tensor, q: Tensor, cmp: Binary = one_of("GT", "GE")) -> Rewrite:
    return Rewrite(select(cmp(p, q), p, q), p | q)


@rule(types=BITS)
def select_on_equality(x: Tensor, y: Tensor) -> Rewrite:
    return Rewrite(select(x == y, x, y), y)


@rule
def select_of_dynamic_update(p: Mask, x: Tensor, u: Tensor, i: Offsets) -> Rewrite:
    chosen = select(dynamic_slice(p, i, u.shape), dynamic_slice(x, i, u.shape), u)
    return Rewrite(select(p, x, dynamic_update(x, u, i)), dynamic_update(x, chosen, i))


@rule(floats="real")
def mul_by_mask_to_select(p: Mask, x: Tensor) -> Rewrite:
    return Rewrite(convert(p, x) * x, select(p, x, 0))
