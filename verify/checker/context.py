"""What all the stages of one proof share."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ...ir.graph import Node
from ..engine.facts import Facts
from ..settings import Budget, Floats
from .matching.fingerprints import Fingerprints
from .numbering.values import Numbering
from .pieces.cutting import Piece
from .pieces.deciding import Answer, Decider
from .plain.loops import Scopes

_HASTY_SECONDS = 1.0
_SECONDS_ONCE_STUCK = 0.1


class Effort(NamedTuple):
    """How hard to try on a pair of nodes."""

    most_nodes: int
    """On each side of a piece."""
    descents: tuple[int, ...]
    """How many levels further to look below the cut points, each time that a piece is not proved."""
    share: float
    """Of the time that is left, for each piece."""
    most_blind_sums: float
    """A piece too large to sample reaches the solver if it has no more reductions than this, or looks roughly true."""
    is_patient: bool = False
    """Whether, in a small program, the solver may take all of that time."""


class Memory:
    """What stays true from one pair of modules to the next."""

    def __init__(self, scopes: Scopes) -> None:
        self.scopes, self.numbering, self.decider = scopes, Numbering(), Decider()
        self.fingerprints = Fingerprints(self.numbering)


class Context:
    """In haste, no piece gets long: a piece that is true seldom needs it, and the refuter is waiting."""

    def __init__(self, memory: Memory, budget: Budget, facts: Facts, in_haste: bool) -> None:
        self.numbering, self.scopes, self.fingerprints = memory.numbering, memory.scopes, memory.fingerprints
        self.budget, self._decider, self._facts, self._in_haste = budget, memory.decider, facts, in_haste
        self.was_stuck = False
        """Whether some piece used up its time."""
        self.saw_rounding = False
        """Whether two nodes that are equal over the reals were seen to round differently."""
        self.is_small = False
        """Whether the two programs are so short that no question about them need be spared."""
        self.minds_nans = False
        """Whether either program has an op that can tell one NaN from another."""
        self.has_open_ties = False
        """Whether `after` was written with a sort that is not stable. No proof may then rest on how ties fall."""
        self.loop_matches: dict[tuple[Node, Node], dict[int, int]] = {}
        """For a loop of `before` and one of `after`, which of their results are equal."""

    def decide(self, piece: Piece, effort: Effort, floats: Floats | None = None) -> Answer:
        allowed = self.budget.share(effort.share, floats)
        if self._in_haste:
            allowed = allowed.at_most(_SECONDS_ONCE_STUCK if self.was_stuck else _HASTY_SECONDS)
        allowed = replace(allowed, is_patient=self.is_small and effort.is_patient)
        answer = self._decider.decide(piece, self._facts, allowed, effort.most_blind_sums)
        if answer is Answer.TOO_HARD:
            self.was_stuck = True
            self.budget.check_time()
        return answer
