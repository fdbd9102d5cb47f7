"""Mutate rules, and count the mutants that the executor refutes and the prover proves. There must be none.

python benchmarks/rule_mutation.py [RULE...] [--timeout SECONDS] [--verbose]
"""

import argparse
import sys
from collections import Counter

from rewright.rules.loading import find_rules
from rewright.verify.proving.mutation import Fate, fate_of, mutants


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", help="files, names or globs; by default the whole library")
    parser.add_argument("--timeout", type=float, default=5, help="seconds for each proof")
    parser.add_argument("--verbose", action="store_true", help="print every mutant's fate")
    options = parser.parse_args()
    fates: Counter[Fate] = Counter()
    for rule in find_rules(options.rules):
        for mutant in mutants(rule):
            fate = fate_of(mutant, options.timeout)
            fates[fate] += 1
            if options.verbose or fate is Fate.FALSE_PROOF:
                print(f"{fate}: {mutant.name}", flush=True)
    print(f"{fates.total():6} mutants")
    for fate in Fate:
        print(f"{fates[fate]:6} {fate}")
    return 1 if fates[Fate.FALSE_PROOF] else 0


if __name__ == "__main__":
    sys.exit(main())
