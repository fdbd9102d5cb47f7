"""The pytest plugin: each rule that a collected file defines is a test. Other runs import nothing more of ours."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ...rules.language.rule import Rule

_RULE_MODULE = "rewright.rules.language.rule"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("rewright_files", "globs of further files whose rules are tests", type="args", default=[])
    group = parser.getgroup("rewright")
    group.addoption("--rewright-floats", choices=("ieee", "real"), help="the float model (default: ieee)")
    group.addoption("--rewright-timeout", type=float, metavar="SECONDS", help="for each rule")
    group.addoption("--rewright-save", metavar="DIR", help="write counterexamples here")
    group.addoption("--rewright-no-cache", action="store_true", help="neither read nor write the cache of proofs")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rewright: the proof of a rewrite rule")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Module | None:
    def matches(option: str) -> bool:
        return any(map(file_path.match, parent.config.getini(option)))

    if file_path.suffix != ".py" or not matches("rewright_files"):
        return None
    is_collected_anyway = matches("python_files") or parent.session.isinitpath(file_path)
    return None if is_collected_anyway else pytest.Module.from_parent(parent, path=file_path)


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Collector, name: str, obj: object) -> RuleItem | None:
    """A rule that is private, or only imported, is left alone, so that a test can assert something else about it."""
    language = sys.modules.get(_RULE_MODULE)
    if language is None or type(obj) is not language.Rule or not isinstance(collector, pytest.Module):
        return None
    rule: Any = obj
    if name.startswith("_") or Path(rule.place.rpartition(":")[0]).resolve() != collector.path.resolve():
        return None
    return RuleItem.from_parent(collector, name=rule.name, rule=rule)


class RuleItem(pytest.Item):
    def __init__(self, *, rule: Rule, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._rule = rule
        self.add_marker("rewright")
        for mark in getattr(rule.function, "pytestmark", []):
            self.own_markers.append(mark)
            self.keywords[mark.name] = mark

    def runtest(self) -> None:
        from ...ir.errors import InputError
        from ...rules.loading import refuse_redefinitions
        from .assertions import assert_proved

        given = {name: self.config.getoption(f"rewright_{name}") for name in ("floats", "timeout", "save")}
        options: Any = {name: value for name, value in given.items() if value is not None}
        try:
            refuse_redefinitions(self.path, {self._rule.function.__name__: self._rule})
            assert_proved(self._rule, cache=not self.config.getoption("rewright_no_cache"), **options)
        except (AssertionError, InputError) as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, int(self._rule.place.rpartition(":")[2]) - 1, self.name
