"""What the names in a module's attributes stand for: functions, other symbols and resources."""

from __future__ import annotations

import hashlib
import re
import uuid
from collections.abc import Mapping

from ..errors import InputError, UnsupportedError
from .syntax import STRING, Operation, Region, walk

_SYMBOL = re.compile(rf"@({STRING}|[\w$.\-]+)")
_RESOURCE = re.compile(rf"dense_resource<({STRING}|[^<>]*)>")


def unquoted(name: str) -> str:
    return name.removeprefix("@").strip('"')


class Symbols:
    def __init__(self, module: Operation, resources: Mapping[str, str]) -> None:
        self._module = module
        self._resources = resources
        members = module.regions[0].operations
        self._defined = {unquoted(op.attributes["sym_name"]): op for op in members if "sym_name" in op.attributes}
        self.functions = {name: op for name, op in self._defined.items() if op.name == "func.func"}

    def entry_name(self) -> str:
        """`main`, or else the one public function that nothing calls."""
        if "main" in self.functions:
            return "main"
        texts = [text for op in walk(self._module) for text in op.attributes.values() if "@" in text]
        called = {unquoted(symbol) for text in texts for symbol in _SYMBOL.findall(text)}
        uncalled = [name for name in self.functions if name not in called]
        public = [name for name in uncalled if self.functions[name].attributes.get("sym_visibility") != '"private"']
        candidates = public or uncalled
        if len(candidates) != 1:
            raise InputError(
                "no one function is the entry; name it @main" if self.functions else "there is no func.func"
            )
        return candidates[0]

    def body(self, name: str) -> Region:
        if name not in self.functions:
            raise InputError(f"there is no function @{name}")
        [body] = self.functions[name].regions
        if not body.operations:
            raise UnsupportedError(f"the function @{name}, which has no body")
        return body

    def resource(self, text: str) -> str | None:
        """The hex digits of `dense_resource<name> : type`, unless the module leaves them out."""
        found = _RESOURCE.match(text)
        return self._resources.get(found[1]) if found else None

    def self_contained(self, text: str) -> str:
        """An attribute, followed by all that it refers to. Two modules may give one name to different things."""
        parts, seen = [text], set[str]()
        for part in parts:  # grows with each definition that is met
            for name in map(unquoted, _SYMBOL.findall(part)):
                if name in self._defined and name not in seen:
                    seen.add(name)
                    parts.append(self._definition(name))
        return _RESOURCE.sub(self._digest, " where ".join(parts))

    def _definition(self, name: str) -> str:
        definition = self._defined[name]
        if definition.regions:
            raise UnsupportedError(f"an attribute that is not modelled and names the {definition.name} @{name}")
        return f"{definition.name} {sorted(definition.attributes.items())}"

    def _digest(self, resource: re.Match[str]) -> str:
        """Data that is left out equals no other."""
        digits = self._resources.get(resource[1])
        return f"dense_resource<{uuid.uuid4() if digits is None else hashlib.sha256(digits.encode()).hexdigest()}>"
