"""Running passes, and proving each one's output equal to its input."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...ir.errors import InputError
from ...ir.graph import Module
from ...rules.language.rule import Rule
from ...rules.loading import find_rules, library
from ...rules.passes import PASSES, ApplyRule, Pass, Stage
from ...rules.spelling import did_you_mean
from ..checker import Checker
from ..proving.verdict import prove_rule
from ..results import Result, Verdict
from ..settings import DEFAULT_TIMEOUT, Budget, Floats
from .offers import OfferChecker

_FIRST_SHARE, _STEPS_SHARE = 0.1, 0.6
"""Of the time that is left: for a brief try at the whole module, and then for the check step by step."""


def apply(
    module: Module,
    passes: Sequence[str | Path | Rule | Pass],
    floats: Floats = "ieee",
    timeout: float = DEFAULT_TIMEOUT,
) -> tuple[Module, Result]:
    """The module after these passes, and the verdict that it gives the same results.

    A string names a pass, library rules, or a file of rules. Unless the verdict is `proved`, the
    module that comes back is the one that was given. `timeout` is for each proof.
    """
    started = time.perf_counter()
    output, result = _applied(module, [each for given in passes for each in _passes_for(given)], floats, timeout)
    result = replace(result, seconds=time.perf_counter() - started)
    return output if result.verdict is Verdict.PROVED else module, result


def _passes_for(given: str | Path | Rule | Pass) -> list[Pass]:
    if isinstance(given, Pass):
        return [given]
    if given in PASSES:
        return [PASSES[str(given)]]
    try:
        return list(map(ApplyRule, find_rules([given])))
    except InputError:
        if isinstance(given, Rule) or Path(given).exists():
            raise
        hint = did_you_mean(str(given), [*PASSES, *(rule.name for rule in library())])
        raise InputError(f"`{given}` is not a library rule, a file, or one of {', '.join(PASSES)}{hint}") from None


def _applied(module: Module, passes: list[Pass], floats: Floats, timeout: float) -> tuple[Module, Result]:
    rules = [each.rule for each in passes if isinstance(each, ApplyRule)]
    proofs = (prove_rule(rule, Budget.start(floats, timeout)) for rule in rules if rule not in library())
    if unproved := next((result for result in proofs if not result.verdict.passes), None):
        return module, unproved
    checker, changed_by, notes = Checker(), dict[str, None](), list(_notes_on(rules, floats))
    for each in passes:
        for stage in each.stages(module, floats == "real"):
            if stage.module.entry == module.entry:
                continue
            if failure := _failure(module, stage, checker, Budget.start(floats, timeout), each.name):
                return module, failure
            module, changed_by[each.name] = stage.module, None
            notes += [stage.caveat] if stage.caveat else []
    name, facts = ",".join(each.name for each in passes), {"changed_by": list(changed_by)}
    return module, Result(
        name, Verdict.PROVED, floats, scope="every input", place=module.path, notes=tuple(notes), facts=facts
    )


def _failure(before: Module, stage: Stage, checker: Checker, budget: Budget, name: str) -> Result | None:
    """The whole is tried first, briefly; then step by step; then in full, which also looks for a counterexample."""
    if checker.proves(before, stage.module, budget.share(_FIRST_SHARE)):
        return None
    if OfferChecker(stage.offers, checker, budget.share(_STEPS_SHARE)).proves(before, stage.module):
        return None
    result = checker.check(before, stage.module, budget, name)
    return None if result.verdict is Verdict.PROVED else result


def _notes_on(rules: list[Rule], floats: Floats) -> Iterator[str]:
    for rule in rules:
        if rule.floats == "real" and floats != "real":
            yield f"{rule.name} holds only over the reals, so it leaves floats alone without --floats real"
