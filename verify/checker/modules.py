"""The verdict on a pair of modules."""

from __future__ import annotations

import contextlib
import time
from dataclasses import replace

from ...ir.graph import Module, topological
from ...ir.hlo.statements import ELIDED
from ...ir.shapes import Shape, leaves
from ...ir.symbolic.integers import all_equal
from ..engine.facts import Facts
from ..engine.prover import Prover
from ..results import Goal, Result, Verdict
from ..settings import Budget, Floats, OutOfTimeError
from .comparing import Comparison
from .deciding import Decider
from .inlining import Inliner, parameter_shapes
from .numbering import Numbering
from .plain import ORIGINAL_OP, Program
from .sizes import size_conditions
from .suspects import Findings, findings
from .sweep import Context

_PROOF_SHARE = 0.5
"""Of the time that is left. The rest is the refuter's."""
_REAL_SHARE = 0.25
_ROUNDING_ONLY = "the two differ at most in float rounding or special values: it is proved with --floats real"


def check_modules(before: Module, after: Module, budget: Budget | None = None, name: str = "check") -> Result:
    """Whether the two modules give the same results on every input."""
    return Checker().check(before, after, budget or Budget.start(), name)


def _share(budget: Budget, fraction: float, floats: Floats) -> Budget:
    return Budget.start(floats, budget.seconds_left * fraction)


class Checker:
    """Checks pairs of modules, and keeps what it learns for the next pair."""

    def __init__(self) -> None:
        self._inliner = Inliner(Budget.start())
        self._numbering = Numbering()
        self._decider = Decider()

    def check(self, before: Module, after: Module, budget: Budget, name: str) -> Result:
        start = time.perf_counter()
        result = self._verdict(before, after, budget, Result(name, Verdict.UNKNOWN, budget.floats, place=after.path))
        return replace(result, seconds=time.perf_counter() - start)

    def proves(self, before: Module, after: Module, budget: Budget) -> bool:
        """Whether a proof is found, with no search for a counterexample."""
        with contextlib.suppress(OutOfTimeError):
            return _mismatch(before, after, budget) is None and self._comparison(before, after, budget).holds()
        return False

    def _comparison(self, before: Module, after: Module, budget: Budget) -> Comparison:
        self._inliner.budget = budget
        context = Context(self._numbering, self._inliner.scopes, self._decider, budget, _size_facts(before, budget))
        return Comparison(context, self._inliner.program(before.entry), self._inliner.program(after.entry))

    def _verdict(self, before: Module, after: Module, budget: Budget, unknown: Result) -> Result:
        proved = replace(unknown, verdict=Verdict.PROVED, scope="every input")
        if before.entry == after.entry:
            return proved
        ours, theirs = parameter_shapes(before.entry), parameter_shapes(after.entry)
        if ours != theirs:
            reason = f"the modules take different inputs: {_first_difference('input', ours, theirs)}"
            return replace(unknown, verdict=Verdict.UNSUPPORTED, reason=reason)
        proving = _share(budget, _PROOF_SHARE, budget.floats)
        unknown = replace(unknown, goal=Goal.VALUES, reason="the proof ran out of time")
        failed: Comparison | None = None
        with contextlib.suppress(OutOfTimeError):
            if mismatch := _mismatch(before, after, proving):
                return _refuted(before, after, budget, replace(unknown, goal=mismatch[0], reason=mismatch[1]))
            comparison = self._comparison(before, after, proving)
            if comparison.holds():
                return proved
            failed = comparison
        with contextlib.suppress(OutOfTimeError):
            if budget.floats == "ieee" and not _mismatch(before, after, allowed := _share(budget, _REAL_SHARE, "real")):
                over_reals = self._comparison(before, after, allowed)
                if over_reals.holds():
                    unknown = replace(unknown, reason=_ROUNDING_ONLY, facts={"holds_over_reals": True})
                else:
                    failed = over_reals  # the first difference in rounding would hide a true fault further on
        if failed is None:
            return _refuted(before, after, budget, unknown)
        found = findings(failed, before, after, self._inliner.scopes.sources)
        goal = Goal.VALUES if failed.unproved else Goal.VALID
        reason = unknown.reason if unknown.facts else _why_not(failed, found)
        return _refuted(before, after, budget, replace(unknown, goal=goal, reason=reason, notes=found.notes), found)


def _size_facts(module: Module, budget: Budget) -> Facts:
    conditions = [condition for condition, _ in size_conditions(module.entry)]
    return Prover(budget).assume(Facts(), *conditions) if conditions else Facts()


def _first_difference(what: str, ours: list[Shape], theirs: list[Shape]) -> str:
    if len(ours) != len(theirs):
        return f"there are {len(ours)} {what}s before, and {len(theirs)} after"
    number, (a, b) = next((k, (a, b)) for k, (a, b) in enumerate(zip(ours, theirs, strict=True)) if a[:2] != b[:2])
    return f"{what} {number} is {a} before, and {b} after"


def _mismatch(before: Module, after: Module, budget: Budget) -> tuple[Goal, str] | None:
    """Why `after` cannot stand for `before`, whatever values it computes."""
    if parameter_shapes(before.entry) != parameter_shapes(after.entry):
        return Goal.SHAPE, "the modules take different inputs"
    prover, facts = Prover(budget), _size_facts(before, budget)
    for condition, words in size_conditions(after.entry):
        if condition not in facts.conditions and not prover.holds(condition, facts):
            return Goal.VALID, f"the second module may be invalid at sizes that the first allows ({words})"
    ours, theirs = list(leaves(before.entry.root.shape)), list(leaves(after.entry.root.shape))
    pairs = zip(ours, theirs, strict=False)
    if len(ours) == len(theirs) and all(_same_shape(a, b, prover, facts) for a, b in pairs):
        return None
    return Goal.SHAPE, f"the results differ in shape: {_first_difference('result', ours, theirs)}"


def _same_shape(a: Shape, b: Shape, prover: Prover, facts: Facts) -> bool:
    same = a.dtype is b.dtype and all_equal(a.dims, b.dims)
    return same if isinstance(same, bool) else prover.holds(same, facts)


def _has_elided_constants(program: Program) -> bool:
    return any(node.attrs.get(ORIGINAL_OP) == ELIDED for node in topological(program.roots))


def _why_not(comparison: Comparison, found: Findings) -> str:
    if any(map(_has_elided_constants, comparison.programs)):
        return "constants are printed as {...}, so their values are unknown: dump with --xla_dump_large_constants"
    if not comparison.unproved:
        return "the second module was not shown to end and to stay in range wherever the first does"
    if comparison.unproved[0][0] is comparison.programs[0].world:
        return "the side effects were not shown to be the same, and in the same order"
    if found.opaque:
        return f"the modules part at {', '.join(found.opaque)}, whose values are not modelled"
    return "no proof was found, and no input on which the results differ"


def _refuted(before: Module, after: Module, budget: Budget, unknown: Result, found: Findings | None = None) -> Result:
    """A refutation if the refuter finds one, and otherwise `unknown`."""
    from ..refuter import find_counterexample  # a run in which all is proved never loads it

    over_reals, suspects = unknown.facts.get("holds_over_reals", False), found.suspects if found else ()
    counterexample = find_counterexample(before, after, budget, suspects, holds_over_reals=over_reals)
    if counterexample is None:
        return unknown
    if counterexample.difference is None:
        reason = (
            unknown.reason if unknown.goal is Goal.SHAPE else "the second module is undefined where the first is not"
        )
        goal = Goal.SHAPE if unknown.goal is Goal.SHAPE else Goal.VALID
        return replace(unknown, verdict=Verdict.REFUTED, goal=goal, reason=reason, counterexample=counterexample)
    reason = "the results differ"
    if over_reals:
        reason += ", but only in float rounding or special values: it is proved with --floats real"
    counterexample = replace(counterexample, holds_over_reals=over_reals)
    return replace(unknown, verdict=Verdict.REFUTED, goal=Goal.VALUES, reason=reason, counterexample=counterexample)
