"""Terms as people read them."""

from __future__ import annotations

from typing import Any

from .integers import Polynomial, polynomial
from .term import Expr, Group, Term, group_of
from .values import Fold, number_in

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
            return f"k{expr.data}" if isinstance(expr.data, int) else str(expr.data)
        case "number":
            return str(number_in(expr))
        case "sum" | "product":
            return _show_polynomial(polynomial(expr))
        case "nonnegative" | "zero":
            return _show_comparison(polynomial(args[0]), ">=" if expr.kind == "nonnegative" else "==")
        case "and" | "or":
            return f" {expr.kind} ".join(_operand(arg) if arg.kind in ("or", "ite") else show(arg) for arg in args)
        case "div" | "mod" | "same":
            return f" {_INFIX[expr.kind]} ".join(map(_operand, args))
        case "ite":
            return f"{_operand(args[1])} if {show(args[0])} else {show(args[2])}"
        case "at":
            return f"{_operand(args[0])}[{show(args[1])}]"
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
        case "identity":
            return f"identity({expr.data})"
        case _:
            return f"{expr.kind}({', '.join(map(show, args))})"


def _operand(expr: Expr) -> str:
    is_call = isinstance(expr, Term) and expr.kind == "apply" and expr.data.op not in (*_INFIX, "compare")
    return show(expr) if not isinstance(expr, Term) or expr.kind in _ATOMIC or is_call else f"({show(expr)})"


def _listed(exprs: tuple[Expr, ...]) -> str:
    return ", ".join(_operand(expr) if group_of(expr) else show(expr) for expr in exprs)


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
