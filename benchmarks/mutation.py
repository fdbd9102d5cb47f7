"""Mutate programs, check each mutant against its original, and let real XLA judge the verdicts.

    python benchmarks/mutation.py 20000 [--dumps FOLDER...] [--seed S] [--jobs N] [--confirm SHARE] [--save FOLDER]

A mutant is of a random module, of the right side of a rule's instance, or of the later half of a dump's step.
Exits 1 if a mutant that XLA tells from its original is proved, if under 98% of those are refuted,
or if a check crashes or hangs.
"""

import argparse
import itertools
import re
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
from numpy.typing import NDArray
from rewright.ir.dtypes import of_numpy
from rewright.ir.errors import InputError, UnsupportedError
from rewright.ir.executor import execute
from rewright.ir.floats import identical, widest
from rewright.ir.graph import Module
from rewright.ir.hlo import HloReader, parse_hlo, print_hlo
from rewright.rules.loading import library
from rewright.verify.arrays import Inputs
from rewright.verify.checker import check_modules
from rewright.verify.fuzzing.modules import random_modules
from rewright.verify.fuzzing.mutants import mutate
from rewright.verify.fuzzing.subjects import PassError
from rewright.verify.fuzzing.xla.hunting import NOT_FOR_XLA
from rewright.verify.fuzzing.xla.process import Xla
from rewright.verify.instances import draw_instance
from rewright.verify.refuter.excuses.rounding import is_sum
from rewright.verify.refuter.inputs import Trials
from rewright.verify.refuter.pair import Pair, module_of
from rewright.verify.refuter.work import SECOND
from rewright.verify.results import Result, Verdict
from rewright.verify.settings import DEFAULT_TIMEOUT, Budget, Floats

TIMEOUT = 3
"""For a first look. A mutant that XLA tells apart and that is still undecided gets the default."""
GRACE = 10
FAULT = "crashed or hung"
REFUTED_SHARE = 0.98
ROUNDING = 0.02
"""Where sums may be reordered, floats differ only if they are further apart than this share of the largest."""
BATCH = 500
DIFFERS, SAME, CANNOT_RUN, NOT_ASKED = "differs", "no difference", "cannot run", "not asked"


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


def in_f64(module: Module) -> Module:
    """The nearest that XLA comes to the reals. A program that looks at the bits of its floats stays as it is."""
    text = print_hlo(module)
    return module if "bitcast-convert" in text else parse_hlo(re.sub(r"\b(bf16|f16|f32|f8e\w+)\[", "f64[", text))


def differ(a: NDArray, b: NDArray, rounds: bool) -> bool:
    if not (rounds and of_numpy(a.dtype).is_inexact):
        return not identical(a, b).all()
    a, b = widest(a), widest(b)
    scale = np.abs(a).max(initial=0, where=np.isfinite(a))
    return bool((np.isfinite(a) & np.isfinite(b) & (np.abs(a - b) > ROUNDING * scale)).any())


def runs_of(xla: Xla, pair: Pair, trials: Sequence[Inputs]) -> Iterator[tuple[list[NDArray], list[NDArray]]]:
    """Both sides' results on each trial."""
    if pair.before == pair.after:
        # XLA would get one program twice, from the inliner that the checker trusts. The executor does without it.
        yield from ((execute(pair.modules[0], inputs), execute(pair.modules[1], inputs)) for inputs in trials[:2])
        return
    for outputs in xla.run_as_written(module_of(pair.parameters, pair.outputs), trials):
        yield outputs[: len(pair.before)], outputs[len(pair.before) :]


def judgement(xla: Xla, subject: Subject, mutant: Module, result: Result) -> str:
    """What XLA shows on the counterexample, or if there is none, on random inputs."""
    real = subject.floats == "real"
    try:
        if result.counterexample:
            pair, trials, rounds = Pair(subject.before, mutant), [result.counterexample.inputs], False
        else:
            pair = Pair(in_f64(subject.before), in_f64(mutant)) if real else Pair(subject.before, mutant)
            rounds = real or any(is_sum(x) and x.operands[0].array.dtype.is_inexact for x in pair.every_node)
            # The later inputs are huge or not finite, where rounding alone changes everything.
            trials = list(itertools.islice(Trials(pair, finite=real), 4 if rounds else 24))
        outputs = [both for sides in runs_of(xla, pair, trials) for both in zip(*sides, strict=True)]
    except (InputError, UnsupportedError, PassError):
        return CANNOT_RUN
    return DIFFERS if any(differ(a, b, rounds) for a, b in outputs) else SAME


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
                said = judgement(xla, subject, mutant.module, result)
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
