"""Mutate programs, check each mutant against its original, and let real XLA judge the verdicts.

    python benchmarks/mutation.py 20000 [--dumps FOLDER...] [--seed S] [--confirm SHARE] [--save FOLDER]

A mutant is of a random module, of the right side of a rule's instance, or of the later half of a dump's step.
Exits 1 if a mutant that XLA tells from its original is proved, or if under 98% of those are refuted.
"""

import argparse
import itertools
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from rewright.ir.errors import InputError, UnsupportedError
from rewright.ir.floats import identical, widest
from rewright.ir.graph import Module
from rewright.ir.hlo import HloReader, print_hlo
from rewright.rules.loading import library
from rewright.verify.checker import check_modules
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.mutants import mutate
from rewright.verify.fuzzing.subjects import PassError
from rewright.verify.fuzzing.xla import NOT_FOR_XLA
from rewright.verify.fuzzing.xla_process import Xla
from rewright.verify.instances import draw_instance
from rewright.verify.refuter.graphs import module_of
from rewright.verify.refuter.inputs import Trials
from rewright.verify.refuter.pair import SECOND, Pair
from rewright.verify.refuter.rounding import is_sum
from rewright.verify.results import Result, Verdict
from rewright.verify.settings import DEFAULT_TIMEOUT, Budget, Floats

TIMEOUT = 3
"""For a first look. A mutant that XLA tells apart and that is still undecided gets the default."""
REFUTED_SHARE = 0.98


class Subject(NamedTuple):
    """A correct pair."""

    source: str
    before: Module
    after: Module
    floats: Floats


def from_random_modules(seed: int) -> Iterator[Subject]:
    for module in random_modules(seed, without=set(NOT_FOR_XLA) - {"bitcast", "fusion"}):
        yield Subject("random module", module, module, "ieee")


def from_rules(rng: Random) -> Iterator[Subject]:
    rules = library()
    while True:
        rule = rng.choice(rules)
        instance = draw_instance(rule, rng)
        if instance and instance.after and not instance.frame.symbols.on_data:
            yield Subject("rule instance", instance.before, instance.after, rule.floats)


def from_dumps(folders: Sequence[Path], rng: Random) -> Iterator[Subject]:
    """Steps that change the program, and are small enough to run many times."""
    steps: list[Subject] = []
    for folder in folders:
        reader = HloReader()
        files = sorted(folder.glob("*.[0-9][0-9][0-9][0-9].*.txt"))
        for before, after in itertools.pairwise(reader.parse(file.read_text(), str(file)) for file in files):
            if before.entry != after.entry and Pair(before, after).work < SECOND // 50:
                steps.append(Subject("dump step", before, after, "real"))
    while steps:
        yield rng.choice(steps)


def verdict_on(subject: Subject, after: Module, timeout: float = TIMEOUT) -> Result:
    return check_modules(subject.before, after, Budget.start(subject.floats, timeout), "mutant")


def xla_tells_apart(xla: Xla, subject: Subject, mutant: Module, result: Result) -> bool | None:
    """None if XLA cannot run them. Floats must differ by more than the order of a sum explains."""
    pair, real = Pair(subject.before, mutant), subject.floats == "real"
    if pair.before == pair.after:
        return False  # only layouts that nothing reads were changed, and XLA chooses its own
    # The later inputs are huge or not finite, where rounding alone changes everything.
    rounds = real or any(is_sum(node) and node.operands[0].array.dtype.is_inexact for node in pair.every_node)
    trials = list(itertools.islice(Trials(pair, finite=real), 4 if rounds else 24))
    witness = [result.counterexample.inputs] if result.counterexample else []
    try:
        runs = xla.run_as_written(module_of(pair.parameters, pair.outputs), witness or trials)
    except (InputError, UnsupportedError, PassError):
        return None
    for outputs in runs:
        for node, a, b in zip(pair.before, outputs, outputs[len(pair.before) :], strict=False):
            where = ~identical(a, b)
            if node.array.dtype.is_inexact and rounds and not witness:
                a, b = widest(a), widest(b)
                scale = np.abs(a).max(initial=0, where=np.isfinite(a))
                where = np.isfinite(a) & np.isfinite(b) & (np.abs(a - b) > 0.02 * scale)
            if where.any():
                return True
    return False


def run(count: int, seed: int, dumps: Sequence[Path], confirm: float, save: Path | None = None) -> Counter:
    """How many mutants had each (source, kind, verdict, what XLA said)."""
    rng, tally = Random(seed), Counter()
    modules, rules, steps = from_random_modules(seed), from_rules(rng), from_dumps(dumps, rng)
    sources = itertools.cycle([modules, rules, modules, steps, modules, rules, modules, modules])
    with Xla(10 * TIMEOUT) as xla, np.errstate(all="ignore"):
        while (number := tally.total()) < count:
            subject = next(next(sources), None)
            if subject is None or (mutant := mutate(subject.after, rng)) is None:
                continue
            result, said = verdict_on(subject, mutant.module), "not asked"
            if rng.random() < confirm or result.verdict is not Verdict.REFUTED:
                told = xla_tells_apart(xla, subject, mutant.module, result)
                said = {True: "differs", False: "no difference", None: "cannot run"}[told]
            if result.verdict is Verdict.UNKNOWN and said == "differs":
                result = verdict_on(subject, mutant.module, DEFAULT_TIMEOUT)
            tally[subject.source, mutant.kind, result.verdict, said] += 1
            if save and said == ("no difference" if result.verdict is Verdict.REFUTED else "differs"):
                folder = save / f"{result.verdict}-{subject.floats}-{seed}-{number}"
                folder.mkdir(parents=True, exist_ok=True)
                for name, module in (("before", subject.before), ("original", subject.after), ("after", mutant.module)):
                    (folder / f"{name}.hlo").write_text(print_hlo(module))
    return tally


def summary(tally: Counter) -> tuple[int, float]:
    """The false proofs, and the share refuted of the mutants that XLA tells apart."""

    def count(verdict: Verdict, said: str) -> int:
        return sum(n for key, n in tally.items() if key[2:] == (verdict, said))

    confirmed, unconfirmed = count(Verdict.REFUTED, "differs"), count(Verdict.REFUTED, "no difference")
    asked = confirmed + unconfirmed + count(Verdict.REFUTED, "cannot run")
    # Where XLA saw only a sample of the refuted, the rest are taken to be like it.
    refuted = confirmed + count(Verdict.REFUTED, "not asked") * confirmed / max(asked, 1)
    missed = sum(count(verdict, "differs") for verdict in Verdict if verdict is not Verdict.REFUTED)
    return count(Verdict.PROVED, "differs"), refuted / max(refuted + missed, 1)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", type=int)
    parser.add_argument("--dumps", type=Path, nargs="*", default=[])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--confirm", type=float, default=1.0, help="the share of refuted mutants that XLA runs too")
    parser.add_argument("--save", type=Path, help="where to write the mutants on which XLA and the verdict disagree")
    args = parser.parse_args()
    tally = run(args.count, args.seed, args.dumps, args.confirm, args.save)
    for columns in (slice(0, 1), slice(1, 2), slice(2, 4)):
        totals = Counter()
        for key, n in tally.items():
            totals[", XLA: ".join(key[columns])] += n
        print("".join(f"{n:7}  {label}\n" for label, n in sorted(totals.items())))
    false_proofs, share = summary(tally)
    print(f"{tally.total()} mutants, {false_proofs} false proofs, {share:.2%} refuted of those that XLA tells apart")
    return int(false_proofs > 0 or share < REFUTED_SHARE)


if __name__ == "__main__":
    sys.exit(main())
