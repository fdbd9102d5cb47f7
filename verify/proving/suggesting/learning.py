"""Conditions that tell the passing samples from the failing ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ...arrays import Inputs
from ...instances import Instance
from .grammar import Slots

_MOST_PAIRED = 70
_MOST_CONJUNCTS = 4
_BEAM = 12
_MOST_RANKED = 200
_WEIGHT_OF_ANY_SAMPLE = 0.2
"""A passing sample with no elements counts for this much. One with elements counts for 1 more."""
_UNSEEN_SAMPLES = 4
"""Added to their number, so that a few samples do not justify a long condition."""


class Sample(NamedTuple):
    instance: Instance
    inputs: Inputs
    passes: bool


class Atom(NamedTuple):
    """A condition with no `|` in it."""

    code: str
    slots: Slots
    false_at: int
    """A bit for each axis of each sample: bit `axis * samples + sample`."""
    is_basic: bool = False
    """Whether it is so plain that it is worth joining with others even if it admits failures."""


class Clause(NamedTuple):
    code: str
    true_on: int
    """A bit for each sample."""


class Learner:
    """Ranks conditions that no failing sample meets: by the passing samples that they keep, and by brevity."""

    def __init__(self, samples: Sequence[Sample], atoms: Sequence[Atom], worth: int) -> None:
        """All the passing samples together are `worth` this many more characters of code."""
        self._worth = worth
        self._count = len(samples)
        self._all = (1 << self._count) - 1
        self._failing = sum(1 << place for place, sample in enumerate(samples) if not sample.passes)
        self._passing = self._all & ~self._failing
        self._telling = self._passing & ~sum(1 << place for place, s in enumerate(samples) if s.instance.is_empty)
        self._atoms = atoms

    def _somewhere(self, bits: int) -> int:
        """The samples that have one of these bits on some axis."""
        found = 0
        while bits:
            found, bits = found | bits, bits >> self._count
        return found & self._all

    def _clause(self, code: str, false_at: int) -> Clause:
        return Clause(code, self._all & ~self._somewhere(false_at))

    def _excludes_failures(self, clause: Clause) -> bool:
        return not clause.true_on & self._failing

    def _score(self, clause: Clause) -> float:
        kept = (clause.true_on & self._telling).bit_count()
        kept += _WEIGHT_OF_ANY_SAMPLE * (clause.true_on & self._passing).bit_count()
        return self._worth * kept / (self._telling.bit_count() + _UNSEEN_SAMPLES) - len(clause.code)

    def _best(self, clauses: Sequence[Clause], count: int) -> list[Clause]:
        return sorted(clauses, key=self._score, reverse=True)[:count]

    def fitting(self) -> list[Clause]:
        """Only those which say that a type holds some numbers. Overflow is too rare for the samples to rank them."""
        clauses = [self._clause(atom.code, atom.false_at) for atom in self._atoms if atom.code.startswith("fits(")]
        return sorted(filter(self._excludes_failures, clauses), key=lambda clause: len(clause.code))

    def ranked(self) -> list[Clause]:
        singles = [self._clause(atom.code, atom.false_at) for atom in self._atoms]
        valid = {
            clause: atom for clause, atom in zip(singles, self._atoms, strict=True) if self._excludes_failures(clause)
        }
        best = [valid[clause] for clause in self._best(list(valid), _MOST_PAIRED)]
        basic = [atom for atom in self._atoms if atom.is_basic and atom.false_at][: 2 * _MOST_PAIRED]
        singles += self._somes()
        either = [*self._axis_by_axis(best), *self._axis_by_axis(basic)]
        found = [clause for clause in [*singles, *either] if self._excludes_failures(clause)]
        whole = self._best([clause for clause in found if "|" not in clause.code], _MOST_PAIRED // 3)
        found += [
            Clause(f"{_whole(a.code)} | {_whole(b.code)}", a.true_on | b.true_on) for a, b in combinations(whole, 2)
        ]
        return self._best([*found, *self._conjunctions([*singles, *either])], _MOST_RANKED)

    def _axis_by_axis(self, atoms: Sequence[Atom]) -> Iterator[Clause]:
        for a, b in combinations(atoms, 2):
            if a.slots == b.slots and (false_at := a.false_at & b.false_at) not in (0, a.false_at, b.false_at):
                yield self._clause(f"({a.code}) | ({b.code})", false_at)

    def _somes(self) -> Iterator[Clause]:
        """That an atom fails on some axis, written as its opposite holding there."""
        for atom in self._atoms:
            if atom.slots != (None,) and (" != " in atom.code or " >= " in atom.code) and "(" not in atom.code:
                opposite = atom.code.replace(" != ", " == ").replace(" >= ", " < ")
                yield Clause(f"some({opposite})", self._somewhere(atom.false_at))

    def _promise(self, clause: Clause) -> float:
        """Its score, less a share for the failing samples that it still admits."""
        admitted = (clause.true_on & self._failing).bit_count() / self._failing.bit_count()
        return self._score(clause) - self._worth * admitted

    def _conjunctions(self, clauses: Sequence[Clause]) -> Iterator[Clause]:
        """Grown a clause at a time, from the few that promise most."""
        shortest = {clause.true_on: clause for clause in sorted(clauses, key=lambda clause: -len(clause.code))}
        partial = [c for c in shortest.values() if c.true_on & self._failing not in (0, self._failing)]
        parts = self._best(partial, 4 * _MOST_PAIRED)
        beam = sorted(parts, key=self._promise, reverse=True)[:_BEAM]
        for _ in range(_MOST_CONJUNCTS - 1):
            grown = (Clause(f"{a.code}, {b.code}", a.true_on & b.true_on) for a in beam for b in parts)
            distinct = {clause.true_on: clause for clause in sorted(grown, key=lambda clause: -len(clause.code))}
            yield from filter(self._excludes_failures, distinct.values())
            unfinished = [clause for clause in distinct.values() if not self._excludes_failures(clause)]
            beam = sorted(unfinished, key=self._promise, reverse=True)[:_BEAM]


def _whole(code: str) -> str:
    return code if code.startswith("some(") else f"every({code})"
