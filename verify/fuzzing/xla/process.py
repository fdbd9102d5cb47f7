"""The installed jaxlib's CPU compiler, in a process of its own, since it may crash."""

from __future__ import annotations

import contextlib
import importlib.metadata
import pickle
import select
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ....ir.errors import InputError, UnsupportedError
from ....ir.executor.table import Array
from ....ir.graph import Module
from ....ir.hlo import print_hlo
from ...arrays import Inputs
from ...refuter.saving import for_xla
from ..subjects import PassError, ending

_EXACT = {"xla_cpu_enable_fast_math": False, "xla_cpu_enable_fast_min_max": False, "xla_allow_excess_precision": False}
_START_SECONDS = 120


def jaxlib_version() -> str:
    try:
        return importlib.metadata.version("jaxlib")
    except importlib.metadata.PackageNotFoundError:
        raise InputError("running XLA needs jaxlib: install rewright[xla]") from None


class Xla:
    """Its methods raise `UnsupportedError` if XLA declines a module, and `PassError` if it crashes or hangs."""

    def __init__(self, timeout: float) -> None:
        self.version = jaxlib_version()
        self._timeout = timeout
        self._process: subprocess.Popen[bytes] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="rewright-xla-")

    def __enter__(self) -> Xla:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        self._scratch.cleanup()

    def snapshots(self, module: Module, every_pass: bool) -> list[tuple[str, str]]:
        """The module's text as XLA took it in, after each pass if asked, and at the end; each with its file name."""
        with tempfile.TemporaryDirectory(dir=self._scratch.name) as folder:
            options = {"xla_dump_to": folder, "xla_dump_hlo_as_text": True, "xla_dump_large_constants": True}
            self.run_each(module, options | ({"xla_dump_hlo_pass_re": ".*"} if every_pass else {}), [])
            patterns = ("*.before_optimizations.txt", "*.[0-9][0-9][0-9][0-9].*.txt", "*after_optimizations.txt")
            files = [file for pattern in patterns for file in sorted(Path(folder).glob(pattern))]
            return [(file.name, file.read_text(encoding="utf-8")) for file in files]

    def run(self, module: Module, inputs: Inputs) -> list[Array]:
        """The results of the optimised program."""
        return self.run_each(module, {}, [inputs])[0]

    def run_each(self, module: Module, options: Mapping[str, Any], trials: Sequence[Inputs]) -> list[list[Array]]:
        """Compile once with these of XLA's options, and give the results on each of `trials`."""
        log = Path(self._scratch.name, "log")
        if self._process is None:
            with log.open("wb") as errors:
                command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
                self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors)
            try:
                self._receive(self._process, _START_SECONDS)
            except PassError:
                raise InputError(f"jaxlib did not start: {_last_words(log)}") from None
        assert self._process.stdin
        request = pickle.dumps((for_xla(print_hlo(module)), _EXACT | dict(options), trials))
        with contextlib.suppress(BrokenPipeError):  # the reading reports it
            self._process.stdin.write(request)
            self._process.stdin.flush()
        try:
            answer = self._receive(self._process, self._timeout)
        except PassError as error:
            raise PassError(error.kind, f"{error.detail} {_last_words(log)}".strip()) from None
        if isinstance(answer, str):
            raise UnsupportedError(answer)
        return answer

    def _receive(self, process: subprocess.Popen[bytes], seconds: float) -> Any:
        assert process.stdout
        if not select.select([process.stdout], [], [], seconds)[0]:
            self._stop()
            raise PassError("hang", f"no result after {seconds:g} s.")
        try:
            return pickle.load(process.stdout)
        except (EOFError, pickle.UnpicklingError):
            code = process.wait()
            self._stop()
            raise PassError("crash", ending(code)) from None

    def _stop(self) -> None:
        if self._process is not None:
            with contextlib.suppress(BrokenPipeError), self._process:
                self._process.kill()
            self._process = None


def _last_words(log: Path) -> str:
    """The failed check, without its time and thread; or else the last line."""
    lines = log.read_text(errors="replace").splitlines()
    fatal = [line.split(maxsplit=3)[-1] for line in lines if line.startswith("F0") or line.startswith("F1")]
    return "".join((fatal or lines)[-1:])[:300]
