"""One unit of work, and what it comes to when it cannot be finished."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...ir.errors import InputError, UnsupportedError
from ..results import Result, Verdict
from ..settings import OutOfTimeError

Outcome = Result | InputError | None


class Task(NamedTuple):
    undecided: Result
    """The name, place and facts to report if `decide` gives no answer."""
    decide: Callable[[], Result | None]
    """Gives None when there is nothing to report, as for a pass that changed nothing."""

    def given_up(self, reason: str, verdict: Verdict = Verdict.UNKNOWN) -> Result:
        return replace(self.undecided, verdict=verdict, reason=reason)

    def result(self) -> Result | None:
        try:
            return self.decide()
        except UnsupportedError as error:
            return self.given_up(str(error), Verdict.UNSUPPORTED)
        except OutOfTimeError:
            return self.given_up("out of time")
        except MemoryError:
            return self.given_up("out of memory")

    def outcome(self) -> Outcome:
        """Never raises, so that a fault of ours costs one verdict and not the run."""
        try:
            return self.result()
        except InputError as error:
            return InputError(error.message, error.place)
        except (Exception, SystemExit) as error:
            return self.given_up(internal_error(error))


def internal_error(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"internal error at {Path(frame.filename).name}:{frame.lineno}: {type(error).__name__}: {error}"
