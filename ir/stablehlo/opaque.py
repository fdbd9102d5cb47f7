"""Ops with no lowering. Each becomes a node that keeps all its attributes, spelled as in HLO where we know how."""

from __future__ import annotations

import json
from collections.abc import Callable

from ..errors import UnsupportedError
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


def _backend_config(site: Site) -> str:
    """A plain string is the same in HLO. A typed dictionary may refer to symbols and resources."""
    text = site.attrs.text("backend_config")
    if text in ("", '""'):
        return ""
    if text.startswith('"'):
        return json.dumps(text) if "\\" in text else text
    return json.dumps(site.reader.symbols.self_contained(text))


_SPELLINGS: dict[str, dict[str, Spelling]] = {
    "fft": {"fft_type": Attributes.choice, "fft_length": _list},
    "cholesky": {"lower": _flag},
    "triangular-solve": {"left_side": _flag, "lower": _flag, "unit_diagonal": _flag, "transpose_a": Attributes.choice},
    "custom-call": {
        "call_target_name": Attributes.text,
        "has_side_effect": _flag,
        "api_version": _api_version,
    },
}
_RESPELLED = {"call_target_name": "custom_call_target", "has_side_effect": "custom_call_has_side_effect"}
_RESERVED = frozenset({"effect", "extra", "regions", *_RESPELLED.values()})
"""These mean something of their own on a node."""


def _op_name(name: str) -> str:
    """StableHLO's ops go by their names in HLO, unless that would pass them off as ops that we model."""
    if "." not in name:
        raise UnsupportedError(f"the op {name}, which is of no dialect")
    if not name.startswith("stablehlo."):
        return name
    short = name.removeprefix("stablehlo.")
    op = _HLO_NAMES.get(short, short.replace("_", "-"))
    return name if op in SHAPE_RULES else op


def opaque(site: Site, *operands: Node) -> Node:
    op, attrs = _op_name(site.operation.name), Attrs()
    for name, spelling in _SPELLINGS.get(op, {}).items():
        if text := spelling(site.attrs, name):
            attrs[_RESPELLED.get(name, name)] = text
    if op == "custom-call":
        if config := _backend_config(site):
            attrs["backend_config"] = config
        if symbols := split(site.attrs.text("called_computations")[1:-1]):
            attrs["called_computations"] = tuple(map(site.reader.function, symbols))
    for name, text in site.attrs.take_all():
        clashes = name in _RESERVED or name.startswith("mlir.")
        attrs[f"mlir.{name}" if clashes else name] = json.dumps(site.reader.symbols.self_contained(text))
    if site.operation.regions:
        attrs["regions"] = tuple([closed_region(site, number) for number in range(len(site.operation.regions))])
    node = declare(op, operands, attrs, site.static_result())
    has_effect = has_own_effect(op, attrs) or any(callee.effects for callee in callees_in(attrs))
    return site.as_effect(node) if has_effect else node
