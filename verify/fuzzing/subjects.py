"""Running a pass that may crash, hang, or print nonsense."""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator

from ...ir.errors import InputError, UnsupportedError
from ...ir.graph import Module
from ...ir.hlo import parse_hlo, print_hlo

Pass = str | Callable[[Module], Module]
"""A shell command from HLO text to HLO text, or a function."""
_SHELL_CANNOT_RUN = (126, 127)
_MOST_BYTES = 64 << 20
_SECONDS_BETWEEN_LOOKS = 0.2


class PassError(Exception):
    """The pass gave no module. `kind` is `crash`, `hang` or `unreadable output`."""

    def __init__(self, kind: str, detail: str) -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail


class _AlarmError(BaseException):
    """Not an `Exception`, so that a pass's own handlers let it through."""


def run_pass(subject: Pass, module: Module, timeout: float) -> Module:
    text = (
        _run_command(subject, module, timeout) if isinstance(subject, str) else _run_function(subject, module, timeout)
    )
    try:
        return parse_hlo(text, "output")
    except (InputError, UnsupportedError) as error:
        raise PassError("unreadable output", str(error)) from None


def _run_command(command: str, module: Module, timeout: float) -> str:
    pipe = subprocess.PIPE
    # In a session of its own, so that a whole pipeline can be ended.
    with subprocess.Popen(command, shell=True, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        try:
            output, errors = _communicate(process, print_hlo(module).encode(), timeout)
        except BaseException:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
    last_words = "".join(errors.decode(errors="replace").strip().splitlines()[-1:])
    if process.returncode in _SHELL_CANNOT_RUN:
        raise InputError(f"cannot run the pass `{command}`: {last_words}")
    if process.returncode:
        raise PassError("crash", f"{ending(process.returncode)} {last_words}".strip())
    return output.decode("utf-8-sig", errors="replace")


def _communicate(process: subprocess.Popen[bytes], given: bytes, timeout: float) -> tuple[bytes, bytes]:
    """A pass that prints without end would fill the memory long before its time is up."""
    deadline = time.monotonic() + timeout
    unsent: bytes | None = given
    while (left := deadline - time.monotonic()) > 0:
        try:
            return process.communicate(unsent, min(left, _SECONDS_BETWEEN_LOOKS))
        except subprocess.TimeoutExpired as waiting:
            if len(waiting.stdout or b"") + len(waiting.stderr or b"") > _MOST_BYTES:
                raise PassError("hang", f"no result after {_MOST_BYTES >> 20} MB of output") from None
            unsent = None
    raise PassError("hang", f"no result after {timeout:g} s")


def ending(code: int) -> str:
    return f"ended by signal {-code}." if code < 0 else f"exit code {code}."


def _run_function(function: Callable[[Module], Module], module: Module, timeout: float) -> str:
    """The result goes through text too, which checks the shapes of nodes that were built by hand."""
    try:
        with _alarm(timeout):
            result = function(module)
    except _AlarmError:
        raise PassError("hang", f"no result after {timeout:g} s") from None
    except UnsupportedError:
        result = module
    except (Exception, SystemExit) as error:
        raise PassError("crash", f"{type(error).__name__}: {error}") from None
    if not isinstance(result, Module):
        raise PassError("unreadable output", f"it returned {type(result).__name__}, not Module")
    return print_hlo(result)


@contextlib.contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Python delivers signals only to the main thread, so elsewhere a function is not interrupted."""
    if threading.current_thread() is not threading.main_thread() or seconds == float("inf"):
        yield
        return

    def ring(*_: object) -> None:
        raise _AlarmError

    handler = signal.signal(signal.SIGALRM, ring)
    timer = signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)
