"""From a module's operations to its graph."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ..errors import InputError, ShapeError, UnsupportedError
from ..graph import Attrs, Computation, Instruction, Listing, Module, Node
from ..ops import declare, parameter
from ..shapes import AnyShape, Shape, TupleShape, leaves
from ..symbolic.integers import all_equal
from ..symbolic.term import var
from ..tuples import packed
from . import dynamic, regions, syntax, tensors, windows  # noqa: F401 (they fill the table of lowerings)
from .attributes import Attributes
from .literals import bounds_of, parse_type
from .mlir import generic_form, without_locations
from .opaque import opaque
from .site import LOWERINGS, Site, reshaped, unpacked
from .sizes import Sizes
from .syntax import Operation, Region

MAX_DEPTH = 64
"""How deep calls and regions may nest."""
_SYMBOL = re.compile(r'@("[^"]*"|[\w$.\-]+)')
_CUSTOM_CALL_PLUMBING = ("call_target_name", "api_version", "backend_config")


def parse_stablehlo(text: str, path: str = "<text>") -> Module:
    """Read StableHLO text. The entry is `@main`, or else the one public function that nothing calls."""
    text = text.removeprefix("\ufeff")
    # MLIR remembers an op's own line only where the text gives it no other location.
    bare = without_locations(text)
    generic, resources = generic_form(bare, path)
    module = syntax.parse(generic)
    if bare != text:
        located = syntax.parse(generic_form(text, path)[0])
        for operation, twin in zip(syntax.walk(module), syntax.walk(located), strict=True):
            operation.location = twin.location
    return Reader(module, resources, path, has_dynamic_sizes="?x" in generic).module()


def _unquoted(name: str) -> str:
    return name.removeprefix("@").strip('"')


class Reader:
    def __init__(self, module: Operation, resources: Mapping[str, str], path: str, has_dynamic_sizes: bool) -> None:
        self.resources = resources
        self.has_dynamic_sizes = has_dynamic_sizes
        self.sizes = Sizes()
        self._module = module
        self._path = path
        members = module.regions[0].operations
        self._functions = {_unquoted(op.attributes["sym_name"]): op for op in members if op.name == "func.func"}
        self._lowered: dict[tuple[str, tuple[Node, ...]], Computation] = {}
        self._open: list[str] = []
        self._listings: list[Listing] = []

    def module(self) -> Module:
        name = self._entry_name()
        function = self._functions[name]
        try:
            arguments = self._body(name).arguments
            parameters = [self._entry_parameter(number, type_) for number, (_, type_) in enumerate(arguments)]
            entry = self._computation(
                name, self._body(name), parameters, parameters, {}, lambda results: self.sizes.guarded(packed(results))
            )
        except (InputError, UnsupportedError) as error:
            raise self._placed(error, function) from None
        title = _unquoted(self._module.attributes.get("sym_name", name))
        return Module(entry, title, tuple(self._listings), self._path)

    def _entry_name(self) -> str:
        if "main" in self._functions:
            return "main"
        texts = [text for op in syntax.walk(self._module) for text in op.attributes.values() if "@" in text]
        called = {_unquoted(symbol) for text in texts for symbol in _SYMBOL.findall(text)}
        uncalled = [name for name in self._functions if name not in called]
        public = [name for name in uncalled if self._functions[name].attributes.get("sym_visibility") != '"private"']
        if len(public or uncalled) != 1:
            problem = "no one function is the entry; name it @main" if self._functions else "there is no func.func"
            raise InputError(problem, f"{self._path}:1")
        return (public or uncalled)[0]

    def _entry_parameter(self, number: int, type_: str) -> Node:
        shape = parse_type(type_)
        if not isinstance(shape, Shape):
            return parameter(number, self.static_type(type_))
        dims = tuple([var(f"arg{number}.{axis}") if size is None else size for axis, size in enumerate(shape.dims)])
        for size, bound in zip(dims, bounds_of(type_), strict=False):
            self.sizes.assume(bound is None or size <= bound)
        return parameter(number, Shape(shape.dtype, dims))

    def static_type(self, text: str) -> AnyShape:
        shape = parse_type(text)
        if any(None in leaf.dims for leaf in leaves(shape)):
            raise UnsupportedError(f"an argument of type {text}, whose size nothing settles")
        return shape

    def is_self_contained(self, node: Node) -> bool:
        """Whether the node is a constant or a size, and so can stand in any computation."""
        source = node.operands[0] if node.op == "broadcast" else node
        return source.op == "constant" or (self.has_dynamic_sizes and self.sizes.is_known(node))

    def mentions_function(self, text: str) -> bool:
        return any(_unquoted(symbol) in self._functions for symbol in _SYMBOL.findall(text))

    def _body(self, name: str) -> Region:
        if name not in self._functions:
            raise InputError(f"there is no function @{name}")
        [body] = self._functions[name].regions
        if not body.operations:
            raise UnsupportedError(f"the function @{name}, which has no body")
        return body

    def function(self, symbol: str, operands: Sequence[Node] | None = None) -> Computation:
        """A function, lowered once for each set of shapes and known sizes that it is called with."""
        name = _unquoted(symbol)
        body = self._body(name)
        shapes = [self.static_type(t) for _, t in body.arguments] if operands is None else [x.shape for x in operands]
        arguments = parameters = [parameter(number, shape) for number, shape in enumerate(shapes)]
        if operands and self.has_dynamic_sizes:
            arguments = [x if self.sizes.is_known(x) else own for x, own in zip(operands, parameters, strict=True)]
        key = (name, tuple(arguments))
        if key not in self._lowered:
            if name in self._open:
                raise InputError(f"@{name} calls itself; calls cannot form a cycle")
            self._lowered[key] = self._computation(name, body, parameters, arguments, {}, packed)
        return self._lowered[key]

    def region(
        self,
        region: Region,
        parameters: Sequence[Node],
        arguments: Sequence[Node],
        outer: Mapping[str, Node],
        root: Callable[[Sequence[Node]], Node] = packed,
    ) -> Computation:
        """A region as a function of `parameters`, given the nodes for its arguments and for the outer names."""
        return self._computation(f"region {len(self._listings)}", region, parameters, arguments, outer, root)

    def _computation(
        self,
        name: str,
        region: Region,
        parameters: Sequence[Node],
        arguments: Sequence[Node],
        outer: Mapping[str, Node],
        root: Callable[[Sequence[Node]], Node],
    ) -> Computation:
        if len(self._open) >= MAX_DEPTH:
            raise InputError(f"calls and regions nest more than {MAX_DEPTH} deep")
        if not region.operations or not region.operations[-1].name.endswith(".return"):
            raise UnsupportedError("a region that does not end in a return")
        self._open.append(name)
        own = {label: node for (label, _), node in zip(region.arguments, arguments, strict=True)}
        values, effects = {**outer, **own}, list[Node]()
        instructions = [Instruction(f"arg{number}", node) for number, node in enumerate(parameters)]
        for operation in region.operations[:-1]:
            try:
                node = self._operation(operation, values, effects)
            except (InputError, UnsupportedError) as error:
                raise self._placed(error, operation) from None
            instructions.append(_instruction(operation, node))
        results = _operands(region.operations[-1], values)
        computation = Computation(tuple(parameters), root(results), tuple(effects))
        self._listings.append(Listing(self._open.pop().replace(" ", "_"), computation, tuple(instructions)))
        return computation

    def _operation(self, operation: Operation, values: dict[str, Node], effects: list[Node]) -> Node:
        """Lower it, and put its results among the values."""
        try:
            shapes = tuple(map(parse_type, operation.result_types))
        except UnsupportedError as error:
            raise UnsupportedError(f"{operation.name} with a result of {error}") from None
        declared = shapes[0] if len(shapes) == 1 else TupleShape(shapes)
        site = Site(self, operation, Attributes(operation.attributes), declared, values, effects)
        node = _lowered(site, _operands(operation, values))
        results = node.operands if node.op == "tuple" and not node.attrs and len(shapes) != 1 else None
        for label, result, shape in zip(operation.results, results or unpacked(node, len(shapes)), shapes, strict=True):
            values[label] = result if result.shape == shape else self._as_declared(result, shape)
        return node

    def _as_declared(self, node: Node, declared: AnyShape) -> Node:
        """`node`, where a size that its type states is known to be that number."""
        pairs = list(zip(leaves(node.shape), leaves(declared), strict=False))
        alike = type(node.shape) is type(declared) and len(pairs) == len(list(leaves(declared)))
        dims = ()
        for inferred, stated in pairs:
            dims = tuple([n if k is None else k for n, k in zip(inferred.dims, stated.dims, strict=False)])
            holds = inferred.dtype is stated.dtype and inferred.rank == stated.rank and all_equal(inferred.dims, dims)
            alike &= holds is not False
            self.sizes.assume(holds)
        if not alike:
            raise ShapeError(f"{node.op} gives {node.shape}, not {str(declared).replace('None', '?')}")
        return reshaped(node, dims) if isinstance(declared, Shape) else node

    def _placed(self, error: InputError | UnsupportedError, operation: Operation) -> Exception:
        """The error with the operation's line, unless an inner operation has given its own."""
        place = f"{self._path}:{operation.line}" if operation.line else self._path
        if isinstance(error, InputError):
            return error if error.place else type(error)(error.message, place)
        return error if f"({self._path}" in str(error) else UnsupportedError(f"{error} ({place})")


def _operands(operation: Operation, values: Mapping[str, Node]) -> list[Node]:
    return [values[name] for name in operation.operands]


def _lowered(site: Site, operands: list[Node]) -> Node:
    """An attribute that we do not model stays on the op's own node; where it has none, the op is opaque."""
    name, effect_count = site.operation.name, len(site.effects)
    if name == "stablehlo.custom_call":
        name = "@" + _unquoted(site.operation.attributes["call_target_name"])
        for plumbing in _CUSTOM_CALL_PLUMBING:
            site.attrs.text(plumbing)
    if name in LOWERINGS:
        node = LOWERINGS[name](site, *operands)
        extra = site.attrs.take_rest()
        if not extra:
            return node
        is_own = node.op == name.partition(".")[2].removesuffix("_general").replace("_", "-")
        if is_own and operands and node.operands == tuple(operands) and len(site.effects) == effect_count:
            return declare(node.op, node.operands, Attrs(node.attrs, extra=extra), node.shape)
        del site.effects[effect_count:]
    return opaque(replace(site, attrs=Attributes(site.operation.attributes)), *operands)


def _instruction(operation: Operation, node: Node) -> Instruction:
    source = operation.source()
    notes = (("metadata", f'{{source_file="{source[0]}" source_line={source[1]}}}'),) if source else ()
    name = f"{operation.name.rpartition('.')[2]}.{operation.label[1:] or operation.line}"
    return Instruction(name, node, operation.line, notes)
