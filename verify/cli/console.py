"""Where a command's results go: the terminal, and the report files that were asked for."""

from __future__ import annotations

import os
import time
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TextIO

from ...ir.errors import InputError
from ..reports import text
from ..results import Result, exit_code
from ..running.files import write_file

if TYPE_CHECKING:
    from ..running.runner import Progress

_BAR_WIDTH = 30
_ERASE_LINE = "\r\x1b[K"


class Console:
    def __init__(self, arguments: Namespace, out: TextIO, err: TextIO) -> None:
        self._options: dict[str, Any] = vars(arguments)
        self._out, self._err = out, err
        self._started = time.monotonic()
        self._has_bar = False
        self.is_json = bool(self._options.get("json"))

    def __enter__(self) -> Console:
        return self

    def __exit__(self, *_: object) -> None:
        self._erase_bar()

    def print(self, content: str) -> None:
        self._erase_bar()
        try:
            print(content, file=self._out, flush=True)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(f"cannot write here: {error.strerror}", "<stdout>") from None

    def remark(self, content: str) -> None:
        """For a person, where stdout is for a program."""
        self._erase_bar()
        print(content, file=self._err, flush=True)

    def progress(self, progress: Progress) -> None:
        if progress.results and not self.is_json:
            self.print("\n".join(map(text.headline, progress.results)))
        self.draw_bar(progress)

    def draw_bar(self, progress: Progress) -> None:
        if progress.done < progress.total and self._err.isatty():
            filled = "#" * (_BAR_WIDTH * progress.done // progress.total)
            self._err.write(f"{_ERASE_LINE}[{filled:.<{_BAR_WIDTH}}] {progress.done}/{progress.total}")
            self._err.flush()
            self._has_bar = True

    def _erase_bar(self) -> None:
        if self._has_bar:
            self._has_bar = False
            self._err.write(_ERASE_LINE)
            self._err.flush()

    def finish(self, results: Sequence[Result]) -> int:
        """Print what follows the lines of `progress`, write the reports, and give the exit code."""
        if self.is_json:
            from ..reports.documents import as_json

            self.print(as_json(results))
        else:
            if results:
                self.print("")
            self.print(text.closing(results, time.monotonic() - self._started))
        self._annotate(results)
        if path := self._options.get("junit"):
            from ..reports.junit import as_junit

            write_file(path, as_junit(results, self._options["command"]))
        if path := self._options.get("html"):
            from ..reports.page import as_html

            write_file(path, as_html(results, self._options["command"]))
        return exit_code(results)

    def _annotate(self, results: Sequence[Result]) -> None:
        asked = self._options.get("github")
        if asked or (asked is None and os.environ.get("GITHUB_ACTIONS") == "true"):
            from ..reports.github import annotations_for

            for line in annotations_for(results):
                (self.remark if self.is_json else self.print)(line)
