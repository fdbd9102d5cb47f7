"""Drop each condition of each rule, and count how many the suggestions bring back.

python benchmarks/suggestions.py [RULE...] [--seconds SECONDS] [--verbose]
"""

import argparse
from collections import Counter
from random import Random

from rewright.ir.symbolic.term import Term, subterms
from rewright.rules import Rule
from rewright.rules.loading import find_rules
from rewright.verify.instances import draw_instance
from rewright.verify.instances.cases import choices_of, draw_pattern
from rewright.verify.instances.data import DataConditions
from rewright.verify.proving.suggesting.source import Source
from rewright.verify.proving.variants import without_conditions
from rewright.verify.proving.verdict import SUGGEST_SECONDS, prove_rule
from rewright.verify.results import Verdict
from rewright.verify.settings import Budget

KINDS = ("sizes and attributes", "data", "types")
OUTCOMES = ("not needed", "undecided", "no suggestion", "repaired, more narrowly", "recovered")


def kind_of(condition: Term | int) -> str:
    if not isinstance(condition, Term):
        return "types"
    return "data" if any(term.kind in ("read", "forall") for term in subterms([condition])) else KINDS[0]


def keeps_every_instance(rule: Rule, code: str) -> bool:
    """Whether the suggestion admits each of 60 random instances of the original rule, but for empty ones."""
    rng = Random(0)
    for instance in filter(None, (draw_instance(rule, rng) for _ in range(60))):
        inputs = next(instance.draw_inputs(rng), None)
        if inputs is not None and (rule.empty or not instance.is_empty):
            conditions = Source(rule, instance.pattern).conditions(code)
            if not DataConditions([instance.binding.term(condition) for condition in conditions]).hold_on(inputs):
                return False
    return True


def outcome_of(rule: Rule, number: int, seconds: float) -> tuple[str, str]:
    result = prove_rule(without_conditions(rule, [number]), Budget.start(timeout=2 * seconds), seconds)
    if result.verdict is not Verdict.REFUTED:
        return "not needed" if result.verdict is Verdict.PROVED else "undecided", result.reason
    if (code := result.facts.get("suggestion")) is None:
        return "no suggestion", ""
    return "recovered" if keeps_every_instance(rule, code) else "repaired, more narrowly", code


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="files, names or globs; by default the whole library")
    parser.add_argument("--seconds", type=float, default=SUGGEST_SECONDS, help="for each suggestion")
    parser.add_argument("--verbose", action="store_true", help="print each condition's outcome")
    options = parser.parse_args()
    counts: Counter[tuple[str, str]] = Counter()
    for rule in find_rules(options.rules):
        sample = draw_pattern(rule, choices_of(rule), Random(0), plain=True)
        for number, condition in enumerate(sample.when if sample else ()):
            outcome, detail = outcome_of(rule, number, options.seconds)
            counts[kind_of(condition), outcome] += 1
            if options.verbose:
                print(f"{outcome}: {rule.name}, condition {number + 1}: {detail}", flush=True)
    for kind in KINDS:
        print(f"conditions on {kind}: " + "; ".join(f"{counts[kind, outcome]} {outcome}" for outcome in OUTCOMES))


if __name__ == "__main__":
    main()
