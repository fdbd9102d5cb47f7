"""Each command calls the public function of its name, and shows what comes back."""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ... import verify
from ..reports.analysis import analysis_text
from ..reports.words import array_text, printable, shape_text
from ..results import ExitCode, exit_code
from .console import Console

if TYPE_CHECKING:
    from ..running.runner import Options

_MOST_PRINTED = 1000


def _given(arguments: Namespace, *names: str) -> Any:
    """The options that were given. The others keep the defaults of the function that is called."""
    return {name: value for name in names if (value := getattr(arguments, name, None)) is not None}


def _options(arguments: Namespace, console: Console) -> Options:
    return _given(arguments, "floats", "timeout", "jobs", "shard", "save") | {"progress": console.progress}


def prove(arguments: Namespace, console: Console) -> int:
    options = _options(arguments, console)
    return console.finish(verify.prove(*arguments.rules, cache=not arguments.no_cache, lint=arguments.lint, **options))


def check(arguments: Namespace, console: Console) -> int:
    options = _options(arguments, console)
    return console.finish(verify.check(*arguments.paths, smallest=arguments.html is not None, **options))


def fuzz(arguments: Namespace, console: Console) -> int:
    what = _given(arguments, "pass_", "xla", "examples", "seed")
    return console.finish(verify.fuzz(*arguments.rules, **what, **_options(arguments, console)))


def explain(arguments: Namespace, console: Console) -> int:
    results = verify.explain(*arguments.rules, **_given(arguments, "floats", "timeout", "jobs"))
    if console.is_json:
        return console.finish(results)
    console.print("\n\n\n".join(result.facts.get("explanation") or verify.describe(result) for result in results))
    return exit_code(results)


def run(arguments: Namespace, console: Console) -> int:
    results = verify.run(arguments.module, **_given(arguments, "inputs", "out"))
    outputs = [{"name": f"out{number}", "shape": shape_text(array)} for number, array in enumerate(results)]
    if console.is_json:
        console.print(json.dumps({"outputs": outputs}, indent=2))
    elif arguments.out is None:
        for output, array in zip(outputs, results, strict=True):
            value = array_text(array) if array.size <= _MOST_PRINTED else "... (--out writes it)"
            console.print(f"{output['name']}: {output['shape']} = {value}")
    return ExitCode.PASSED


def examples(arguments: Namespace, console: Console) -> int:
    options = _given(arguments, "out", "count", "seed", "timeout", "jobs", "shard")
    written = verify.examples(*arguments.rules, **options, progress=console.draw_bar)
    if console.is_json:
        console.print(json.dumps({"results": [one._asdict() for one in written]}, indent=2, default=str))
    else:
        short = [one for one in written if len(one.folders) < arguments.count]
        for one in short:
            console.print(printable(f"{one.name}: {one.why_none or f'only {len(one.folders)} were found'}"))
        total = sum(len(one.folders) for one in written)
        console.print(printable(f"wrote {total} instances of {len(written)} rules in {arguments.out}"))
    return ExitCode.UNDECIDED if any(one.why_none for one in written) else ExitCode.PASSED


def apply(arguments: Namespace, console: Console) -> int:
    options = _given(arguments, "out", "floats", "timeout", "save")
    module, result = verify.apply(arguments.module, arguments.passes, **options)
    hlo = verify.print_hlo(module) if module and arguments.out is None else None
    if console.is_json:
        return console.finish([replace(result, facts=result.facts | {"hlo": hlo}) if hlo else result])
    if hlo:
        console.print(hlo.rstrip("\n"))
    if result.notes or not module:
        console.remark(verify.describe(result))
    if module and not result.facts["changed_by"]:
        console.remark("nothing was rewritten")
    return exit_code([result])


def analyze(arguments: Namespace, console: Console) -> int:
    analysis = verify.analyze(arguments.module, arguments.target)
    console.print(json.dumps(analysis.to_json(), indent=2) if console.is_json else analysis_text(analysis))
    return analysis.exit_code
