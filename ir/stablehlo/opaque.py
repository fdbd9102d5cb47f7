"""Ops with no lowering. Each becomes a node that keeps all its attributes, spelled as in HLO where we know how."""

from __future__ import annotations

import json
from collections.abc import Callable

from ..graph import Attrs, Node, callees_in
from ..hlo.effects import has_own_effect
from ..ops import declare
from ..ops.registry import SHAPE_RULES
from .attributes import Attributes
from .regions import closed_region
from .site import Site
from .syntax import split

_HLO_NAMES = {"create_token": "after-all"}
_API_VERSIONS = {"2": "STATUS_RETURNING", "3": "STATUS_RETURNING_UNIFIED", "4": "TYPED_FFI", "0": "UNSPECIFIED"}
Spelling = Callable[[Attributes, str], str]
"""Takes an attribute, and gives its text in HLO, or nothing where HLO leaves it out."""


def _flag(attrs: Attributes, name: str) -> str:
    return "true" if attrs.flag(name) else ""


def _list(attrs: Attributes, name: str) -> str:
    return "{" + ",".join(map(str, attrs.integers(name))) + "}"


def _api_version(attrs: Attributes, name: str) -> str:
    version = _API_VERSIONS.get(attrs.text(name).partition(" ")[0])
    return f"API_VERSION_{version}" if version else ""


def _unless_empty(attrs: Attributes, name: str) -> str:
    text = attrs.text(name)
    return "" if text in ("", '""') else _quoted(text)


def _quoted(text: str) -> str:
    return text if text.startswith('"') and "\\" not in text else json.dumps(text)


_SPELLINGS: dict[str, dict[str, Spelling]] = {
    "fft": {"fft_type": Attributes.choice, "fft_length": _list},
    "cholesky": {"lower": _flag},
    "triangular-solve": {"left_side": _flag, "lower": _flag, "unit_diagonal": _flag, "transpose_a": Attributes.choice},
    "custom-call": {
        "call_target_name": Attributes.text,
        "has_side_effect": _flag,
        "api_version": _api_version,
        "backend_config": _unless_empty,
    },
}
_RESPELLED = {
    "call_target_name": "custom_call_target",
    "has_side_effect": "custom_call_has_side_effect",
    # These mean something of their own on a node.
    **{name: f"mlir.{name}" for name in ("effect", "extra", "regions")},
}


def _op_name(name: str) -> str:
    short = name.removeprefix("stablehlo.")
    op = _HLO_NAMES.get(short, short.replace("_", "-"))
    if short != name and op not in SHAPE_RULES:
        return op
    return name if "." in name else f"mlir.{name}"


def opaque(site: Site, *operands: Node) -> Node:
    op, attrs = _op_name(site.operation.name), Attrs()
    for name, spelling in _SPELLINGS.get(op, {}).items():
        if text := spelling(site.attrs, name):
            attrs[_RESPELLED.get(name, name)] = text
    if op == "custom-call" and (symbols := split(site.attrs.text("called_computations")[1:-1])):
        attrs["called_computations"] = tuple(map(site.reader.function, symbols))
    for name, text in site.attrs.take_all():
        if site.reader.mentions_function(text):
            raise site.unsupported(f"with a function in its attribute {name}")
        if name in attrs or name in _RESPELLED.values():
            name = f"mlir.{name}"
        attrs[_RESPELLED.get(name, name)] = json.dumps(text)
    if site.operation.regions:
        attrs["regions"] = tuple([closed_region(site, number) for number in range(len(site.operation.regions))])
    node = declare(op, operands, attrs, site.static_result())
    has_effect = has_own_effect(op, attrs) or any(callee.effects for callee in callees_in(attrs))
    return site.as_effect(node) if has_effect else node
