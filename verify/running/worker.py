"""A forked process that does tasks by number.

It is not a `multiprocessing.Process`: those cannot start within another pool's worker, and importing that package
takes as long as checking ten small pairs.
"""

from __future__ import annotations

import contextlib
import gc
import os
import pickle
import signal
import sys
import time
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import BinaryIO, NoReturn

from .tasks import Outcome, Task


class Worker:
    def __init__(self, tasks: Sequence[Task], limit: float, siblings: Iterable[Worker]) -> None:
        """A task that takes more than `limit` seconds ends the process, even inside the solver."""
        self._tasks = tasks
        self.number, self._started = 0, 0.0
        self.is_alive = True
        (their_orders, self._orders), (self.answers, their_answers) = _pipe(), _pipe()
        _flush_output()
        with warnings.catch_warnings():
            # Python and JAX warn of the caller's threads. A worker uses none, and is ended if it blocks.
            warnings.filterwarnings("ignore", message=r".*fork\(\)")
            self._process = os.fork()
        if self._process == 0:
            # With the parent's ends closed here, a worker sees when the parent has gone.
            for worker in (self, *siblings):
                worker._close()
            _serve(tasks, limit, their_orders, their_answers)
        their_orders.close()
        their_answers.close()

    def start(self, number: int) -> None:
        self.number, self._started = number, time.monotonic()
        with contextlib.suppress(OSError):  # a dead worker is noticed when its answer is read
            _send(number, self._orders)

    def outcome(self) -> Outcome:
        try:
            return pickle.load(self.answers)
        except (EOFError, pickle.UnpicklingError):
            result = self._tasks[self.number].given_up(_why_ended(self.stop()))
            return replace(result, seconds=time.monotonic() - self._started)

    def stop(self) -> int:
        """Gives the exit code, the first time."""
        if not self.is_alive:
            return 0
        os.kill(self._process, signal.SIGKILL)
        self.is_alive = False
        self._close()
        return os.waitstatus_to_exitcode(os.waitpid(self._process, 0)[1])

    def _close(self) -> None:
        for end in (self.answers, self._orders):
            with contextlib.suppress(OSError):
                end.close()


def collect_garbage_seldom() -> None:
    """For a process that is ours. Graphs and terms are long-lived and free of cycles, so collections find little."""
    gc.set_threshold(200_000, 20, 100)


def _pipe() -> tuple[BinaryIO, BinaryIO]:
    reading, writing = os.pipe()
    return open(reading, "rb"), open(writing, "wb")


def _send(message: object, pipe: BinaryIO) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _flush_output() -> None:
    for stream in filter(None, (sys.stdout, sys.stderr)):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()


def _serve(tasks: Sequence[Task], limit: float, orders: BinaryIO, answers: BinaryIO) -> NoReturn:
    try:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        collect_garbage_seldom()
        while True:
            number = pickle.load(orders)
            signal.setitimer(signal.ITIMER_REAL, limit)
            outcome = tasks[number].outcome()
            signal.setitimer(signal.ITIMER_REAL, 0)
            _flush_output()
            _send(outcome, answers)
    finally:
        os._exit(1)  # never back into the code that forked


def _why_ended(code: int) -> str:
    if code == -signal.SIGALRM:
        return "out of time"
    return f"its process crashed ({signal.strsignal(-code) if code < 0 else f'exit code {code}'})"
