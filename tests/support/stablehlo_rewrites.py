"""Before/after pairs from the StableHLO authors' simplification tests.

CHECK lines are patterns, not programs: they leave out types, operands, and often the return. Each
is completed in the first way that MLIR's verifier accepts, from what the input function holds.
"""

import re
from typing import NamedTuple

from jaxlib.mlir import ir
from rewright.ir.stablehlo.mlir import new_context

from .shared import SHARED

_DIRECTIVE = re.compile(r"// *CHECK(-\w+)?: *(.*)")
_CAPTURE = re.compile(r"%?\[\[(\w+)(?::(?:\[[^\]]*\]|[^\]])*)?\]\]")
_TYPE = re.compile(r"tensor<(?:[^<>]|<[^<>]*>)*>")
_VALUE = re.compile(r"%\w+")


class Rewrite(NamedTuple):
    name: str
    before: str
    after: str | None
    """None where the CHECK lines do not say enough to make a function of."""


def rewrites():
    text = (SHARED / "stablehlo" / "simplification.mlir").read_text()
    context = new_context()
    for piece in text.split("// CHECK-LABEL:")[1:]:
        before = re.search(r"^func\.func .*?^\}", piece, re.DOTALL | re.MULTILINE)[0]
        name = re.search(r"@(\w+)", before)[1]
        yield Rewrite(name, before, _Rebuilder(before, context).rebuild(_expected(piece)))


def _expected(piece):
    """The statements that the CHECK lines ask for, with each captured value given a name."""
    statements, names = [], {}
    for kind, pattern in _DIRECTIVE.findall(piece):
        if kind == "-SAME" and not statements:
            for capture in _CAPTURE.findall(pattern):
                names[capture] = f"%arg{len(names)}"
        elif kind != "-NOT":
            text = " ".join(_CAPTURE.sub(lambda found: names.get(found[1], f"%{found[1]}"), pattern).split())
            text = text.replace("{{.*}}", "")
            statements.append(f"{statements.pop()} {text}" if kind == "-SAME" else text)
    return statements


class _Rebuilder:
    def __init__(self, before, context):
        self._context = context
        module = ir.Module.parse(before, context)
        signature = module.body.operations[0].attributes["function_type"].value
        printed = str(module).splitlines()
        self._header = next(line for line in printed if "func.func" in line)
        self._results = [str(type_) for type_ in signature.results]
        self._arguments = {f"%arg{number}": str(type_) for number, type_ in enumerate(signature.inputs)}
        self._types = list(dict.fromkeys([*self._results, *_TYPE.findall(before)]))
        self._originals = dict(re.findall(r"^    (%\w+) = (.*)", str(module), re.MULTILINE))
        self._axes = re.findall(r" across dimensions = \[.*?\]", before)[:1]

    def rebuild(self, statements):
        return self._extend([], self._arguments, statements) if statements else None

    def _extend(self, lines, types, statements):
        """The function that goes on from `lines`, whose values have these types."""
        if not statements or statements[0].startswith("return"):
            returned = _VALUE.findall(statements[0]) if statements else list(types)[-1:]
            text = self._function([*lines, f"return {', '.join(returned)} : {', '.join(self._results)}"])
            return text if self._parsed(text) else None
        label, written = re.fullmatch(r"(?:(%\w+) = )?(.*)", statements[0]).groups(f"%value{len(lines)}")
        for body in self._completions(written, types):
            if missing := [name for name in _VALUE.findall(body) if name not in types]:
                if missing[0] not in self._originals or missing[0] == label:
                    continue
                borrowed = f"{missing[0]} = {self._originals[missing[0]]}"
                found = self._extend(lines, types, [borrowed, f"{label} = {body}", *statements[1:]])
            elif module := self._parsed(self._function([*lines, f"{label} = {body}", '"test.end"() : () -> ()'])):
                type_ = module.body.operations[0].regions[0].blocks[0].operations[len(lines)].results[0].type
                found = self._extend([*lines, f"{label} = {body}"], {**types, label: str(type_)}, statements[1:])
            else:
                continue
            if found:
                return found
        return None

    def _completions(self, written, types):
        yield written
        operands = ", ".join(types.get(name, "") for name in _VALUE.findall(written))
        for stem in (written, *[written + axes for axes in self._axes]):
            for type_ in self._types:
                yield f"{stem} : {type_}"
                yield f"{stem} : ({operands}) -> {type_}"
        yield from [original for original in self._originals.values() if original.startswith(f"{written} ")]

    def _function(self, lines):
        return "\n".join([self._header, *lines, "}"])

    def _parsed(self, text):
        try:
            return ir.Module.parse(text, self._context)
        except ir.MLIRError:
            return None
