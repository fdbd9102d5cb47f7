"""Index maps with their strides factored out, as a compiler would write them: `s1 + t1*(s2 + i*t2)`."""

from __future__ import annotations

import math

from ...ir.symbolic.integers import polynomial
from ...ir.symbolic.show import show
from ...ir.symbolic.term import INT, Expr, Term, transform


def show_element(element: Expr) -> str:
    return show(transform(element, _with_nested_index))


def _with_nested_index(term: Term) -> Term | None:
    if term.kind != "read":
        return None
    return Term("read", term.sort, tuple([transform(entry, _nested) for entry in term.args]), term.data)


def _nested(term: Term) -> Term | None:
    if term.kind != "sum":
        return None
    terms = polynomial(term)
    factors = [atom for monomial in terms for atom in monomial]
    atoms = sorted(dict.fromkeys(factors), key=lambda atom: (-factors.count(atom), show(atom)))
    if len(atoms) == len(factors):
        return None
    import sympy  # slow to load, and only `explain` comes here

    symbols = {atom: sympy.Symbol(f"{{{place}}}") for place, atom in enumerate(atoms)}
    total = sum(math.prod([symbols[atom] for atom in monomial], start=sympy.S(k)) for monomial, k in terms.items())
    template = str(sympy.horner(total, *symbols.values()))
    return Term("formula", INT, tuple([transform(atom, _nested) for atom in atoms]), template)
