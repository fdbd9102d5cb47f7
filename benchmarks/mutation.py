"""Mutate programs, check each mutant against its original, and let real XLA judge the verdicts.

    python benchmarks/mutation.py 20000 [--dumps FOLDER...] [--seed S] [--jobs N] [--confirm SHARE] [--save FOLDER]

A mutant is of a random module, of the right side of a rule's instance, or of the later half of a dump's step.
Exits 1 if a mutant that XLA tells from its original is proved, if under 98% of those are refuted,
or if a check crashes or hangs.
"""

import argparse
import itertools
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from rewright.ir.graph import Module
from rewright.ir.hlo import HloReader, print_hlo
from rewright.rules.loading import library
from rewright.verify.checker import check_modules
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.mutants import mutate
from rewright.verify.fuzzing.xla.hunting import NOT_FOR_XLA
from rewright.verify.fuzzing.xla.process import Xla
from rewright.verify.instances import draw_instance
from rewright.verify.refuter.pair import Pair
from rewright.verify.refuter.work import SECOND
from rewright.verify.results import Result, Verdict
from rewright.verify.settings import DEFAULT_TIMEOUT, Budget, Floats
from xla_judge import CANNOT_RUN, DIFFERS, SAME, judgement

TIMEOUT = 3
"""For a first look. A mutant that XLA tells apart and that is still undecided gets the default."""
GRACE = 10
FAULT = "crashed or hung"
REFUTED_SHARE = 0.98
BATCH = 500
NOT_ASKED = "not asked"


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
    """A crash, or a hang far past the timeout, is `unknown` with the reason `FAULT`."""

    def overran(*_: object) -> None:
        raise TimeoutError("far past the timeout")

    earlier = signal.signal(signal.SIGVTALRM, overran)
    signal.setitimer(signal.ITIMER_VIRTUAL, timeout + GRACE)
    try:
        return check_modules(subject.before, after, Budget.start(subject.floats, timeout), "mutant")
    except Exception:
        traceback.print_exc(limit=-8)
        return Result("mutant", Verdict.UNKNOWN, reason=FAULT)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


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
            result, said = verdict_on(subject, mutant.module), NOT_ASKED
            if rng.random() < confirm or result.verdict is not Verdict.REFUTED:
                said = judgement(xla, subject.before, mutant.module, subject.floats, result.counterexample)
            if result.verdict is Verdict.UNKNOWN and said == DIFFERS and result.reason != FAULT:
                result = verdict_on(subject, mutant.module, DEFAULT_TIMEOUT)
            outcome = FAULT if result.reason == FAULT else result.verdict
            tally[subject.source, mutant.kind, outcome, said] += 1
            if save and (outcome == FAULT or said == (SAME if outcome is Verdict.REFUTED else DIFFERS)):
                write(subject, mutant.module, save / f"{outcome.split()[0]}-{subject.floats}-{seed}-{number}")
    return tally


def write(subject: Subject, mutant: Module, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, module in (("before", subject.before), ("original", subject.after), ("after", mutant)):
        (folder / f"{name}.hlo").write_text(print_hlo(module))


def run_in_batches(args: argparse.Namespace) -> Counter:
    """Each batch has its own seed and its own process, so the mutants do not depend on the number of jobs."""
    sizes = [min(BATCH, args.count - start) for start in range(0, args.count, BATCH)]
    tally = Counter()
    with ProcessPoolExecutor(args.jobs, max_tasks_per_child=1) as pool:
        batch = partial(run, dumps=args.dumps, confirm=args.confirm, save=args.save)
        for part in pool.map(batch, sizes, itertools.count(args.seed)):
            tally += part
            print(headline(tally), file=sys.stderr)
    return tally


def summary(tally: Counter) -> tuple[int, float]:
    """The false proofs, and the share refuted of the mutants that XLA tells apart."""

    def count(verdict: str, said: str) -> int:
        return sum(n for key, n in tally.items() if key[2:] == (verdict, said))

    confirmed, unconfirmed = count(Verdict.REFUTED, DIFFERS), count(Verdict.REFUTED, SAME)
    asked = confirmed + unconfirmed + count(Verdict.REFUTED, CANNOT_RUN)
    # Where XLA saw only a sample of the refuted, the rest are taken to be like it.
    refuted = confirmed + count(Verdict.REFUTED, NOT_ASKED) * confirmed / max(asked, 1)
    missed = sum(count(verdict, DIFFERS) for verdict in (*Verdict, FAULT) if verdict is not Verdict.REFUTED)
    return count(Verdict.PROVED, DIFFERS), refuted / max(refuted + missed, 1)


def headline(tally: Counter) -> str:
    false_proofs, share = summary(tally)
    return f"{tally.total()} mutants, {false_proofs} false proofs, {share:.2%} refuted of those that XLA tells apart"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("count", type=int)
    parser.add_argument("--dumps", type=Path, nargs="*", default=[])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="the most processes (default: the cores)")
    parser.add_argument("--confirm", type=float, default=1.0, help="the share of refuted mutants that XLA runs too")
    parser.add_argument("--save", type=Path, help="where to write the mutants on which XLA and the verdict disagree")
    tally = run_in_batches(parser.parse_args())
    for columns in (slice(0, 1), slice(1, 2), slice(2, 4)):
        totals = Counter()
        for key, n in tally.items():
            totals[", XLA: ".join(key[columns])] += n
        print("".join(f"{n:7}  {label}\n" for label, n in sorted(totals.items())))
    print(headline(tally))
    false_proofs, share = summary(tally)
    return int(false_proofs > 0 or share < REFUTED_SHARE or any(FAULT in key for key in tally))


if __name__ == "__main__":
    sys.exit(main())
