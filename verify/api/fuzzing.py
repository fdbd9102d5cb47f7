"""`fuzz`: running rules and passes on random instances."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Unpack

from ...ir.errors import InputError
from ...ir.graph import Module
from ...rules.language.rule import Rule
from ...rules.loading import find_rules
from ..fuzzing.rules import DEFAULT_EXAMPLES, fuzz_rule
from ..results import Result
from ..running.runner import Options, Runner
from ..running.tasks import Task
from .proving import RuleSource, undecided

_DEFAULT_MODULES = 500


def fuzz(
    *rules: RuleSource,
    pass_: str | Callable[[Module], Module] | None = None,
    xla: bool = False,
    examples: int | None = None,
    seed: int = 0,
    **options: Unpack[Options],
) -> list[Result]:
    """Run random instances of rules; or feed random modules to a pass or to XLA, and check what comes back.

    A pass is a shell command from HLO text to HLO text, or a function from module to module.
    """
    if bool(rules) + (pass_ is not None) + xla > 1:
        raise InputError("fuzz takes rules, a pass or XLA, and only one of the three")
    if isinstance(pass_, str) and not pass_.strip():
        raise InputError("the pass's command is empty")
    if xla:
        options.setdefault("floats", "real")  # XLA rewrites floats as real numbers on purpose
    runner = Runner(**options)
    if pass_ is None and not xla:
        return _fuzz_rules(find_rules(rules), examples or DEFAULT_EXAMPLES, seed, runner)
    from ..fuzzing.passes import fuzz_pass
    from ..fuzzing.xla.hunting import fuzz_xla

    hunt = fuzz_xla if pass_ is None else partial(fuzz_pass, pass_)
    part, parts = runner.shard
    count = len(runner.share_of(range(examples or _DEFAULT_MODULES)))
    return runner.report(hunt(count, seed * parts + part - 1, runner.floats, runner.timeout))


def _fuzz_rules(rules: list[Rule], examples: int, seed: int, runner: Runner) -> list[Result]:
    def task_for(rule: Rule) -> Task:
        return Task(undecided(rule, runner.floats), lambda: fuzz_rule(rule, examples, seed, runner.budget()))

    return runner.run([task_for(rule) for rule in runner.share_of(rules)])
