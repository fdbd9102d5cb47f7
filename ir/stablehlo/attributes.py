"""An op's attributes. Whatever a lowering does not take is still there afterwards, and is kept."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Mapping

import numpy as np

from .literals import parse_dense
from .syntax import entries

_PLACEMENT = "says where an array lives, not what it holds"
_LAYOUT = "gives a layout from HLO; an op that sees the buffer is opaque, and states the layouts that it needs"
HARMLESS = {
    "xla_shape": _LAYOUT,
    "result_layout": _LAYOUT,
    "mhlo.sharding": _PLACEMENT,
    "sdy.sharding": _PLACEMENT,
    "sdy.sharding_rule": _PLACEMENT,
    "mhlo.frontend_attributes": "notes from the framework, which HLO prints as frontend_attributes",
    "mhlo.original_value": "says which value of the unoptimised program this was",
    "known_expanding_dimensions": "follows from the shapes",
}
"""The attributes that cannot change values, each with the reason. An opaque op keeps even these."""
_DEFAULTS = {
    "has_side_effect": re.compile("false"),
    "precision_config": re.compile(r"\[(#stablehlo<precision DEFAULT>(, )?)*\]"),
    "result_accuracy": re.compile(r"#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<DEFAULT>>"),
}
"""Values that mean the same as leaving the attribute out."""


class Attributes:
    def __init__(self, given: Mapping[str, str]) -> None:
        self._left = dict(given)

    def __contains__(self, name: str) -> bool:
        return name in self._left

    def text(self, name: str, default: str = "") -> str:
        return self._left.pop(name, default)

    def discard(self, *names: str) -> None:
        for name in names:
            self._left.pop(name, None)

    def flag(self, name: str) -> bool:
        return self.text(name) == "true"

    def integer(self, name: str) -> int:
        return int(self.text(name).partition(" ")[0])

    def integers(self, name: str, default: tuple[int, ...] = ()) -> tuple[int, ...]:
        """The entries of an array or of a dense tensor. An empty one stands for the default."""
        text = self.text(name)
        if text.startswith("dense<"):
            shape, elements = parse_dense(text)
            return tuple(np.broadcast_to(elements, math.prod(shape.dims)).tolist()) or default
        return integers_in(text.partition(":")[2]) or default

    def flags(self, name: str, count: int) -> tuple[bool, ...]:
        return tuple([word == "true" for word in re.findall("true|false", self.text(name))]) or (False,) * count

    def choice(self, name: str) -> str:
        """The case of an enumeration, such as `LT` in `#stablehlo<comparison_direction LT>`."""
        return self.text(name).rpartition(" ")[2].removesuffix(">")

    def fields(self, name: str) -> dict[str, tuple[int, ...]]:
        """The lists of a record such as `#stablehlo.dot<lhs_batching_dimensions = [0]>`."""
        return {key: integers_in(value) for key, value in entries(self.text(name).partition("<")[2][:-1]).items()}

    def take_all(self) -> list[tuple[str, str]]:
        """What has not been taken, in order of name."""
        left, self._left = self._left, {}
        return sorted(left.items())

    def take_unmodelled(self) -> list[tuple[str, str]]:
        """What has not been taken, and may change the values of an op that we model."""
        return [(name, text) for name, text in self.take_all() if not _says_nothing(name, text)]


def _says_nothing(name: str, text: str) -> bool:
    return name in HARMLESS or (name in _DEFAULTS and _DEFAULTS[name].fullmatch(text) is not None)


def in_hlo(name: str, text: str) -> tuple[str, str]:
    """An attribute that is not modelled, as a node's `extra` holds it."""
    if name == "precision_config":
        return "operand_precision", "{" + ",".join(re.findall(r"precision (\w+)", text)).lower() + "}"
    return name, json.dumps(text)


def integers_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"-?\d+", text)))
