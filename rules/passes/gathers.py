"""Replacing work on the result of a lookup by a lookup in a table that has the work done."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ...ir.errors import UnsupportedError
from ...ir.executor import TooLargeError, UndefinedError, evaluate_nodes
from ...ir.executor.table import Value
from ...ir.graph import Computation, Module, Node, has_floats, topological
from ...ir.ops import constant
from ..analyses.lookup_forms import as_gather, indices_of, table_of, with_indices
from ..analyses.lookups import Lookups
from ..matching import library_matcher
from .base import Pass, RuleSweep
from .sweep import Offers, Stage, Sweep, count_uses, rewrite_module

_INDEX_TIDYING = (
    "transpose-of-transpose",
    "transpose-identity",
    "reshape-of-reshape",
    "reshape-identity",
    "slice-whole",
)
_FREE_GROWTH = 16 << 10
"""Bytes of constants that any fold may add: little enough to stay in a first-level cache."""
_BYTES_PER_OPERATION = 4
"""Each operation that is saved pays for one more stored f32."""
_ONE_ORDER = (
    "a new table holds float sums, added in one of the orders that a dot allows; "
    "a backend that chooses another for the original may differ in the last bits"
)


class Fold(NamedTuple):
    """A legal fold, as a cost model sees it. Its table has not been computed."""

    node: Node
    table_bytes: int
    freed_bytes: int
    """Of the constants that nothing would use any more."""
    work_saved: int
    """Scalar operations in each run, less those of the new gather."""


CostModel = Callable[[Fold], bool]


def saves_more_than_it_stores(fold: Fold) -> bool:
    growth = fold.table_bytes - fold.freed_bytes
    return fold.work_saved > 0 and growth <= _FREE_GROWTH + _BYTES_PER_OPERATION * fold.work_saved


class FoldGathers(Pass):
    name = "fold-gathers"

    def __init__(self, accepts: CostModel = saves_more_than_it_stores) -> None:
        self.accepts = accepts

    def stages(self, module: Module, real: bool) -> Iterator[Stage]:
        """First the rules' own result, with each table as instructions. Then the tables are put in."""
        tables: dict[Node, Value] = {}
        yield (planned := rewrite_module(module, lambda computation: self._plan(computation, tables, real)))
        computed = {table: constant(value) for table, value in tables.items() if table.op != "constant"}
        stage = rewrite_module(planned.module, lambda _: _Planned(computed))
        has_float_sums = has_floats(node for node in topological(computed) if node.op == "dot")
        yield stage._replace(caveat=_ONE_ORDER) if has_float_sums else stage

    def _plan(self, computation: Computation, tables: dict[Node, Value], real: bool) -> Sweep:
        """A gather for each accepted fold. Their tables are added to `tables`."""
        nodes = computation.nodes()
        lookups, written = Lookups(nodes), set(nodes)
        folds = _legal_folds(nodes, lookups, count_uses(computation))
        if not real:
            folds = _without_rounding_requests(folds, lookups)
        tidy = RuleSweep(library_matcher(*_INDEX_TIDYING), frozen=written)
        needed, plan = {computation.root, *computation.effects}, dict[Node, Node]()
        # From the results back, so that the longest fold is offered first, and none that lies within it.
        for node in reversed(nodes):
            if node in needed and node in folds and self.accepts(folds[node]):
                form = lookups.forms[node]
                plan[node] = as_gather(with_indices(form, tidy(indices_of(form))))
                needed.update([x for new in topological([plan[node]], written) for x in new.operands])
            elif node in needed:
                needed.update(node.operands)
        plan = {node: plan[node] for node in reversed(plan) if _compute(plan[node].operands[0], tables)}
        return _Planned(plan, {node: lookups.forms[node] for node in nodes if node in lookups.forms})


def _without_rounding_requests(folds: dict[Node, Fold], lookups: Lookups) -> dict[Node, Fold]:
    """How a backend rounds an op that asks for some precision is its own affair, so no table can match it."""
    tables = {node: table_of(lookups.forms[node]) for node in folds}
    marked: set[Node] = set()
    for node in topological(tables.values()):
        if "extra" in node.attrs or not marked.isdisjoint(node.operands):
            marked.add(node)
    return {node: fold for node, fold in folds.items() if tables[node] not in marked}


def _compute(table: Node, tables: dict[Node, Value]) -> bool:
    """Add the table's value to `tables`, and say whether that could be done."""
    with suppress(TooLargeError, UndefinedError, UnsupportedError):
        tables |= evaluate_nodes([table], tables)
    return table in tables


class _Planned(Sweep):
    def __init__(self, plan: Mapping[Node, Node], forms: Mapping[Node, Node] | None = None) -> None:
        super().__init__()
        self.plan, self._forms = plan, forms or {}

    def offers(self) -> Offers:
        """A lookup that has gone into a later one's table is offered its form, which is one step from the next."""
        done = dict(self.done)
        return done | {node: self(form) for node, form in self._forms.items() if node not in done}


def _elements(dims: Iterable[Any]) -> int:
    """A size that is known only at run time counts as 1."""
    return math.prod([size for size in dims if isinstance(size, int)])


def _bytes(node: Node) -> int:
    return _elements(node.array.dims) * node.array.dtype.numpy.itemsize


def _work(node: Node) -> int:
    terms = [node.operands[0].array.dims[axis] for axis in node.attrs["lhs_contracting"]] if node.op == "dot" else []
    return _elements([*node.array.dims, *terms])


def _legal_folds(nodes: list[Node], lookups: Lookups, uses: Counter[Node]) -> dict[Node, Fold]:
    """A node's work and constants are saved only along with its one user."""
    work, freed, folds = Counter[Node](), Counter[Node](), dict[Node, Fold]()
    for node in nodes:
        dying = [operand for operand in set(node.operands) if uses[operand] == 1]
        if node in lookups.constants or node in lookups.forms:
            freed[node] = _bytes(node) if node.op == "constant" else sum([freed[operand] for operand in dying])
        if node in lookups.forms and node not in lookups.constants:
            work[node] = _work(node) + sum([work[operand] for operand in dying])
            if not lookups.is_plain(node):
                saved = work[node] - _elements(node.array.dims)
                folds[node] = Fold(node, _bytes(table_of(lookups.forms[node])), freed[node], saved)
    return folds
