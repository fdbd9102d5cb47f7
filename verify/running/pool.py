"""Forked workers. A task that hangs or crashes loses its own verdict and no other."""

from __future__ import annotations

import contextlib
import itertools
import multiprocessing
import os
import signal
import time
import warnings
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from multiprocessing.connection import Connection, wait

from ...ir.errors import InputError
from ..results import Result
from .tasks import Task

Outcome = Result | InputError | None
_SECONDS_BETWEEN_FORKS = 0.02
"""Workers join one by one, so that a short run does not pay for many."""
_MOST_GRACE = 20.0
_LONGEST_ALARM = 1e8


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(tasks: Sequence[Task], jobs: int, timeout: float, reuse: bool = True) -> Generator[tuple[int, Outcome]]:
    """Each task's number and outcome, as it ends. With no `jobs`, tasks run in this process.

    Tasks watch their own time. One that overruns `timeout` by more than it takes to tidy a counterexample is ended.
    Without `reuse`, each task has a new process, and so cannot be affected by those before it.
    """
    if jobs == 0 or not hasattr(os, "fork"):
        yield from ((number, task.result()) for number, task in enumerate(tasks))
        return
    pool = _Pool(tasks, min(timeout + min(timeout + 3, _MOST_GRACE), _LONGEST_ALARM), reuse)
    try:
        yield from pool.run(jobs)
    finally:
        for worker in pool.workers.values():
            worker.stop()


class _Pool:
    def __init__(self, tasks: Sequence[Task], limit: float, reuse: bool) -> None:
        self.tasks, self.limit, self.reuse = tasks, limit, reuse
        self.waiting = set(range(len(tasks)))
        self.workers: dict[Connection, _Worker] = {}

    def run(self, jobs: int) -> Iterator[tuple[int, Outcome]]:
        next_fork = 0.0
        while self.waiting or self.workers:
            can_grow = self.waiting and len(self.workers) < jobs
            if can_grow and (not self.workers or time.monotonic() >= next_fork):
                self._add_worker()
                next_fork = time.monotonic() + _SECONDS_BETWEEN_FORKS * self.reuse
                continue
            ready = wait(list(self.workers), next_fork - time.monotonic() if can_grow else None)
            for worker in [worker for pipe, worker in self.workers.items() if pipe in ready]:
                yield worker.number, self._collect(worker)

    def _add_worker(self) -> None:
        with _interrupts_held():
            worker = _Worker(self.tasks, self.limit, list(self.workers))
            self.workers[worker.pipe] = worker
        worker.start(self._take(0))

    def _collect(self, worker: _Worker) -> Outcome:
        try:
            outcome = worker.pipe.recv()
        except (EOFError, OSError):
            code = self.workers.pop(worker.pipe).stop()
            result = self.tasks[worker.number].given_up(_why_ended(code))
            return replace(result, seconds=time.monotonic() - worker.started)
        if self.waiting and self.reuse:
            worker.start(self._take(worker.number + 1))
        else:
            self.workers.pop(worker.pipe).stop()
        return outcome

    def _take(self, wanted: int) -> int:
        """Neighbours share work, so a worker goes on to the next task. Failing that, it halves the longest run."""
        if wanted not in self.waiting:
            by_run = itertools.groupby(enumerate(sorted(self.waiting)), lambda pair: pair[1] - pair[0])
            longest = max(([number for _, number in run] for _, run in by_run), key=len)
            is_followed = any(worker.number == longest[0] - 1 for worker in self.workers.values())
            wanted = longest[len(longest) // 2 if is_followed else 0]
        self.waiting.remove(wanted)
        return wanted


class _Worker:
    def __init__(self, tasks: Sequence[Task], limit: float, siblings: list[Connection]) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self.number, self.started = -2, 0.0
        arguments = (tasks, limit, far_end, [self.pipe, *siblings])
        self._process = multiprocessing.get_context("fork").Process(target=_serve, args=arguments, daemon=True)
        with warnings.catch_warnings():
            # Python and JAX warn of the caller's threads. A worker uses none, and is ended if it blocks.
            warnings.filterwarnings("ignore", message=r".*fork\(\)")
            self._process.start()
        far_end.close()

    def start(self, number: int) -> None:
        self.number, self.started = number, time.monotonic()
        with contextlib.suppress(OSError):  # a dead worker is noticed when its pipe is read
            self.pipe.send(number)

    def stop(self) -> int:
        self._process.kill()
        self._process.join()
        self.pipe.close()
        return self._process.exitcode or 0


def _serve(tasks: Sequence[Task], limit: float, pipe: Connection, inherited: list[Connection]) -> None:
    """Ctrl-C stays blocked here: the parent answers it. The alarm ends the process even inside the solver."""
    for other in inherited:
        other.close()
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    with contextlib.suppress(EOFError, OSError):
        while True:
            number = pipe.recv()
            signal.setitimer(signal.ITIMER_REAL, limit)
            outcome = tasks[number].outcome()
            signal.setitimer(signal.ITIMER_REAL, 0)
            pipe.send(outcome)


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _why_ended(code: int) -> str:
    if code == -signal.SIGALRM:
        return "out of time"
    return f"its process crashed ({signal.strsignal(-code) if code < 0 else f'exit code {code}'})"
