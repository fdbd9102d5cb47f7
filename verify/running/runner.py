"""From tasks to results, in the order of the tasks whatever the order in which they end."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypedDict, TypeVar

from ...ir.errors import InputError
from ..results import Result
from ..settings import DEFAULT_TIMEOUT, Budget, Floats
from .files import FolderNames, PathLike, writing
from .pool import available_cores, outcomes
from .tasks import Outcome, Task

T = TypeVar("T")


class Progress(NamedTuple):
    done: int
    total: int
    results: Sequence[Result]
    """Those that are new since the last call, in their final order."""


class Options(TypedDict, total=False):
    """The keywords that `prove`, `check` and `fuzz` share. `Runner` has their meanings."""

    floats: Floats
    timeout: float
    jobs: int | None
    shard: tuple[int, int]
    save: PathLike | None
    progress: Callable[[Progress], None] | None


@dataclass(frozen=True)
class Runner:
    floats: Floats = "ieee"
    timeout: float = DEFAULT_TIMEOUT
    """Seconds for each result."""
    jobs: int | None = None
    """The most worker processes; by default, the cores. With 0, the work is done in this process."""
    shard: tuple[int, int] = (1, 1)
    """Do only the I-th of N parts, counting from 1."""
    save: PathLike | None = None
    """A folder for counterexamples."""
    progress: Callable[[Progress], None] | None = None

    def __post_init__(self) -> None:
        if self.floats not in ("ieee", "real"):
            raise InputError(f'floats must be "ieee" or "real", not {self.floats!r}')
        if not self.timeout > 0:
            raise InputError(f"the timeout must be a positive number of seconds, not {self.timeout}")
        if self.jobs is not None and self.jobs < 0:
            raise InputError(f"jobs cannot be negative, as {self.jobs} is")
        if not 1 <= self.shard[0] <= self.shard[1]:
            raise InputError("a shard is I/N with I from 1 to N, not {}/{}".format(*self.shard))

    def budget(self) -> Budget:
        return Budget.start(self.floats, self.timeout)

    def share_of(self, work: Sequence[T]) -> Sequence[T]:
        return work[self.shard[0] - 1 :: self.shard[1]]

    def run(self, tasks: Sequence[Task], known: Mapping[int, Result] | None = None) -> list[Result]:
        """`known` has results, by task number, that need no work."""
        ended: dict[int, Outcome] = dict(known or {})
        numbers = [number for number in range(len(tasks)) if number not in ended]
        jobs = available_cores() if self.jobs is None else self.jobs
        results: list[Result] = []
        names, reported = FolderNames(), 0
        with contextlib.closing(outcomes([tasks[number] for number in numbers], jobs, self.timeout)) as arrivals:
            while True:
                count = len(results)
                while reported in ended:
                    outcome, reported = ended[reported], reported + 1
                    if isinstance(outcome, InputError):
                        raise outcome
                    if outcome is not None:
                        results.append(self._saved(outcome, names))
                if self.progress:
                    self.progress(Progress(len(ended), len(tasks), results[count:]))
                if (arrival := next(arrivals, None)) is None:
                    return results
                ended[numbers[arrival[0]]] = arrival[1]

    def report(self, results: Sequence[Result]) -> list[Result]:
        """Save and pass on results that were decided elsewhere."""
        return self.run([Task(result, lambda: None) for result in results], dict(enumerate(results)))

    def _saved(self, result: Result, names: FolderNames) -> Result:
        if self.save is None or result.counterexample is None:
            return result
        from ..refuter import save_counterexample  # a run in which all is proved never loads it

        folder = names.within(self.save, result.name)
        with writing(folder):
            save_counterexample(result.counterexample, folder)
            if smallest := result.counterexample.smallest:
                save_counterexample(smallest, folder / "smallest")
        return replace(result, facts=result.facts | {"saved": str(folder)})
