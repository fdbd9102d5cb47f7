"""Terms as people read them."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from .integers import Polynomial, polynomial
from .term import Expr, Group, Term, free_in, group_of, kind_of, subterms
from .values import Fold, number_in
from .vectors import AxisMap, rank

_INFIX = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/", "div": "//", "mod": "%", "same": "is"}
_DIRECTIONS = {"EQ": "==", "NE": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}
_ATOMIC = {"var", "at", "read", "number", "count", "ravel", "unravel", "min", "max", "identity", "every"}


def show(expr: Expr) -> str:
    if not isinstance(expr, Term):
        return str(expr)
    args: Any = expr.args
    match expr.kind:
        case "var" if isinstance(expr.data, Group):
            return f"rank({expr.data})"
        case "var":
            return f"k'{expr.data}" if isinstance(expr.data, int) else str(expr.data)
        case "number":
            return str(number_in(expr))
        case "sum" | "product":
            return _show_polynomial(polynomial(expr))
        case "nonnegative" | "zero":
            return _show_comparison(polynomial(args[0]), ">=" if expr.kind == "nonnegative" else "==")
        case "and" | "or":
            return f" {expr.kind} ".join(_connected(expr))
        case "div" | "mod" | "same":
            return f" {_INFIX[expr.kind]} ".join(map(_operand, args))
        case "ite":
            return f"{_operand(args[1])} if {show(args[0])} else {show(args[2])}"
        case "at":
            return f"{_operand(args[0])}[{show(args[1])}]"
        case "each" if (text := _axis_by_axis(expr)) is not None:
            return text
        case "each":
            return f"{show(args[1])} for {show(args[0])} in {group_of(expr)}"
        case "read":
            return f"{_tensor_name(expr)}[{_listed(args)}]" if args else _tensor_name(expr)
        case "apply":
            return _show_apply(expr)
        case "fold":
            return _show_fold(Fold.of(expr, expr.bound))
        case "to_int" | "from_int" | "truth":
            return show(args[0])
        case "formula":
            return expr.data.format(*map(_operand, args))
        case "identity":
            return f"identity({expr.data})"
        case _:
            return f"{expr.kind}({', '.join(map(show, args))})"


def _operand(expr: Expr) -> str:
    if isinstance(expr, Term) and expr.kind == "each" and kind_of(expr.args[1]) in _ATOMIC and _axis_by_axis(expr):
        return show(expr)
    is_call = isinstance(expr, Term) and expr.kind == "apply" and expr.data.op not in (*_INFIX, "compare")
    return show(expr) if not isinstance(expr, Term) or expr.kind in _ATOMIC or is_call else f"({show(expr)})"


def _listed(exprs: tuple[Expr, ...]) -> str:
    is_loop = [isinstance(expr, Term) and expr.kind == "each" and _axis_by_axis(expr) is None for expr in exprs]
    return ", ".join(f"({show(expr)})" if loop else show(expr) for expr, loop in zip(exprs, is_loop, strict=True))


@lru_cache(maxsize=1024)
def _axis_by_axis(each: Term) -> str | None:
    """`n[p] + 1` for `n[p[k]] + 1 for k in A`, where `k` is only ever a subscript."""
    axis, body = each.bound[0], each.args[1]
    if axis not in free_in([body]) or any(term.binds and axis in term.free for term in subterms([body])):
        return None
    text = show(body).replace(f"[{show(axis)}]", "")
    return None if show(axis) in text else text


def _connected(term: Term) -> list[str]:
    """The parts of an `and` or an `or`. That an axis has a slot in a dimension list is shown as `in`."""
    parts: dict[Any, str] = {arg: _operand(arg) if kind_of(arg) in ("or", "ite") else show(arg) for arg in term.args}
    for part in term.args if term.kind == "and" else ():
        slot: Any = part.args[0] if isinstance(part, Term) and part.kind == "nonnegative" else None
        axes = slot.args[0].data if kind_of(slot) == "at" else None
        if isinstance(axes, AxisMap) and axes.inverted and parts.pop(slot < rank(axes.source), None):
            parts[part] = f"{_operand(slot.args[1])} in {axes.name}"
    return list(parts.values())


def _tensor_name(read: Term) -> str:
    attrs = read.data.attrs
    return attrs.get("name") or (f"arg{attrs['number']}" if read.data.op == "parameter" else read.data.op)


def _show_polynomial(terms: Polynomial) -> str:
    text = ""
    for factors, coefficient in sorted(terms.items(), key=lambda item: (not item[0], item[1] < 0)):
        scale = [str(abs(coefficient))] if abs(coefficient) != 1 or not factors else []
        text += (" - " if coefficient < 0 else " + ") + "*".join([*scale, *map(_operand, factors)])
    return ("-" if text.startswith(" -") else "") + text[3:] or "0"


def _show_comparison(terms: Polynomial, relation: str) -> str:
    if relation == ">=" and terms.get(()) == -1 and len(terms) > 2:
        terms, relation = {**terms, (): 0}, ">"
    left = {factors: coefficient for factors, coefficient in terms.items() if coefficient > 0}
    right = {factors: -coefficient for factors, coefficient in terms.items() if coefficient < 0}
    return f"{_show_polynomial(left)} {relation} {_show_polynomial(right)}"


def _show_apply(term: Term) -> str:
    op, attrs = term.data
    symbol = _DIRECTIONS[dict(attrs)["direction"]] if op == "compare" else _INFIX.get(op)
    if symbol:
        return f" {symbol} ".join(map(_operand, term.args))
    return f"{term.sort if op == 'convert' else op}({_listed(term.args)})"


def _show_fold(fold: Fold) -> str:
    root = fold.reducer.root
    name = {"add": "sum", "apply": str(root.attrs.get("function"))}.get(root.op, root.op)
    ranges = "".join(f" for {v} < {_operand(n)}" for v, n in zip(fold.variables, fold.extents, strict=True))
    guard = "" if fold.guard is True else f" if {show(fold.guard)}"
    return f"{name}({_listed(fold.terms)}{ranges}{guard}; from {_listed(fold.inits)})"
