"""Results as JUnit XML. A wrong rewrite is a failure and an undecided one an error, so neither passes."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..results import ExitCode, Result
from .text import describe
from .words import file_and_line, printable

_TAGS = {ExitCode.WRONG: "failure", ExitCode.UNDECIDED: "error"}


def as_junit(results: Sequence[Result], command: str) -> str:
    codes = [result.verdict.exit_code for result in results]
    totals = {
        "tests": str(len(results)),
        "failures": str(codes.count(ExitCode.WRONG)),
        "errors": str(codes.count(ExitCode.UNDECIDED)),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = Element("testsuites", totals)
    suite = SubElement(root, "testsuite", totals, name=f"rewright {command}")
    for result, code in zip(results, codes, strict=True):
        file, line = file_and_line(result.place)
        attributes = {"name": result.name, "classname": f"rewright.{command}", "file": file, "line": line}
        present = {key: printable(value) for key, value in attributes.items() if value}
        case = SubElement(suite, "testcase", present, time=f"{result.seconds:.3f}")
        if code in _TAGS:
            SubElement(case, _TAGS[code], type=result.verdict, message=printable(result.reason)).text = describe(result)
    indent(root)
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode") + "\n"
