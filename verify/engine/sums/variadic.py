"""Dropping the parts of a variadic reduction that one of its results does not depend on."""

from __future__ import annotations

from functools import lru_cache

from ....ir.graph import Computation, topological
from ....ir.ops import make, parameter
from ....ir.rebuilding import substituted
from ....ir.symbolic.term import Expr, Term
from ....ir.symbolic.values import Fold


def without_unused_results(term: Term) -> Expr:
    reducer, output, _ = term.data
    if len(reducer.parameters) == 2 or reducer.root.op != "tuple":
        return term
    narrowed, kept = _narrowed(reducer, output)
    if len(kept) == len(reducer.root.operands):
        return term
    fold = Fold.of(term, term.bound)
    inits, terms = (tuple([values[k] for k in kept]) for values in (fold.inits, fold.terms))
    return fold._replace(reducer=narrowed, inits=inits, terms=terms, output=kept.index(output)).close()


@lru_cache(maxsize=256)
def _narrowed(reducer: Computation, output: int) -> tuple[Computation, list[int]]:
    """The reducer for `output` and whatever that reads, in any number of steps; and which results those are."""
    results, width = reducer.root.operands, len(reducer.root.operands)
    kept = [output]
    for needed in kept:
        reads = {node.attrs["number"] % width for node in topological([results[needed]]) if node.op == "parameter"}
        kept.extend(sorted(reads.difference(kept)))
    if len(kept) == width:
        return reducer, kept
    kept.sort()
    old = [reducer.parameters[half + k] for half in (0, width) for k in kept]
    new = {node: parameter(number, node.shape) for number, node in enumerate(old)}
    outputs = substituted([results[k] for k in kept], new)
    root = outputs[0] if len(kept) == 1 else make("tuple", *outputs)
    return Computation(tuple([new[node] for node in old]), root), kept
