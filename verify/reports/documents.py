"""Results as JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ..results import Counterexample, Result
from .words import array_text, holds_over_reals, shape_text, value_text

_MOST_ELEMENTS = 256


def as_json(results: Sequence[Result]) -> str:
    return json.dumps({"results": [_result(result) for result in results]}, indent=2)


def _result(result: Result) -> dict[str, Any]:
    always = {"name": result.name, "verdict": result.verdict, "floats": result.floats}
    optional = {
        "reason": result.reason,
        "scope": result.scope,
        "goal": result.goal,
        "place": result.place,
        "holds_over_reals": holds_over_reals(result),
        "notes": result.notes,
        "counterexample": result.counterexample and _counterexample(result.counterexample),
    }
    present = {key: value for key, value in optional.items() if value}
    return always | {"seconds": round(result.seconds, 4)} | result.facts | present


def _counterexample(example: Counterexample) -> dict[str, Any]:
    """Values are text, since JSON has no NaN, no infinity and no 64-bit integers."""
    inputs = [
        {"name": name, "shape": shape_text(array), "value": array_text(array) if array.size <= _MOST_ELEMENTS else None}
        for name, array in zip(example.input_names, example.inputs, strict=True)
    ]
    document: dict[str, Any] = {"instance": example.instance, "inputs": inputs}
    if not example.portable:
        document["portable"] = False
    if difference := example.difference:
        document |= {"output": difference.output, "index": list(map(int, difference.index))}
        sides = (
            ("before", difference.before, difference.before_reads),
            ("after", difference.after, difference.after_reads),
        )
        for side, array, reads in sides:
            read = [{"input": example.input_names[number], "index": list(map(int, index))} for number, index in reads]
            document[side] = {"value": value_text(array[difference.index]), "reads": read}
    return document
