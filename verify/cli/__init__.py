"""The `rewright` command. docs/command-line.md describes it."""

from __future__ import annotations

import contextlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from ...ir.errors import InputError, UnsupportedError
from ..reports.words import printable
from ..results import ExitCode, Result, Verdict
from ..running.tasks import internal_error
from ..running.worker import collect_garbage_seldom
from . import commands
from .arguments import parse
from .console import Console


def main() -> NoReturn:
    """The entry point: `command_line`, in a process that is ours to tune."""
    collect_garbage_seldom()
    if sys.argv[1:2] != ["run"]:
        # The tensors are small and the workers many. BLAS threads would only slow the start.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    code = command_line(sys.argv[1:])
    with contextlib.suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    os._exit(code)  # freeing every node one by one can take longer than the check did


def command_line(argv: Sequence[str]) -> int:
    """Run one command, and give its exit code."""
    try:
        return _dispatch(argv)
    except KeyboardInterrupt:
        return _complain("interrupted", ExitCode.INTERRUPTED)
    except BrokenPipeError:
        return ExitCode.PIPE_CLOSED  # as after `| head`: the reader has seen enough
    except InputError as error:
        return _complain(str(error), ExitCode.BAD_INPUT)
    except UnsupportedError as error:
        return _complain(f"unsupported: {error}", ExitCode.UNDECIDED)
    except MemoryError:
        return _complain("out of memory", ExitCode.UNDECIDED)
    except Exception as error:
        return _complain(internal_error(error), ExitCode.UNDECIDED)


def _dispatch(argv: Sequence[str]) -> int:
    try:
        arguments = parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    # What a rule file prints must not end up inside a JSON document.
    with Console(arguments, sys.stdout, sys.stderr) as console, contextlib.redirect_stdout(sys.stderr):
        try:
            return getattr(commands, arguments.command)(arguments, console)
        except UnsupportedError as error:
            if not console.is_json:
                raise
            # A script that was promised a document gets one, also from a command that has no verdicts.
            floats = arguments.floats or "ieee"
            return console.finish([Result(arguments.command, Verdict.UNSUPPORTED, floats, reason=str(error))])


def _complain(message: str, code: int) -> int:
    with contextlib.suppress(OSError):
        print(printable(message), file=sys.stderr)
    return code
