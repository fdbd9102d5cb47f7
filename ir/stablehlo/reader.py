"""From a module's operations to its graph."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from ..errors import InputError, ShapeError, UnsupportedError
from ..graph import Attrs, Computation, Instruction, Listing, Module, Node, all_nodes
from ..ops import conditions_of, declare, parameter
from ..shapes import AnyShape, Shape, TupleShape, leaves
from ..symbolic.flat import Index
from ..symbolic.integers import all_equal
from ..symbolic.logic import all_of, conjuncts
from ..symbolic.term import Expr, var
from ..tuples import packed
from . import dynamic, regions, syntax, tensors, windows  # noqa: F401 (they fill the table of lowerings)
from .attributes import Attributes, in_hlo
from .literals import bounds_of, parse_type
from .mlir import generic_form, without_locations
from .opaque import opaque
from .site import LOWERINGS, Site, reshaped, unpacked
from .sizes import Sizes
from .symbols import Symbols, unquoted
from .syntax import Operation, Region

MAX_DEPTH = 64
"""How deep calls and regions may nest."""
_RETURNS = frozenset({"func.return", "stablehlo.return", "sdy.return", "mhlo.return"})
_CUSTOM_CALL_PLUMBING = ("call_target_name", "api_version", "backend_config")


def parse_stablehlo(text: str, path: str = "<text>") -> Module:
    """Read StableHLO text. The entry is `@main`, or else the one public function that nothing calls."""
    text = text.removeprefix("\ufeff")
    # MLIR remembers an op's own line only where the text gives it no other location.
    bare = without_locations(text)
    generic, resources = generic_form(bare, path)
    module = syntax.parse(generic)
    if bare != text:
        numbered, module = module, syntax.parse(generic_form(text, path)[0])
        for operation, twin in zip(syntax.walk(module), syntax.walk(numbered), strict=True):
            operation.line = twin.line
    return Reader(module, resources, path, has_dynamic_sizes="?x" in generic).module()


class Reader:
    """Lowers the functions of one module, from its entry down."""

    def __init__(self, module: Operation, resources: Mapping[str, str], path: str, has_dynamic_sizes: bool) -> None:
        self.symbols = Symbols(module, resources)
        self.has_dynamic_sizes = has_dynamic_sizes
        self.sizes = Sizes()
        self._module = module
        self._path = path
        self._lowered: dict[tuple[str, tuple[Node, ...]], Computation] = {}
        self._open: list[str] = []
        """The functions and regions that are being lowered, outermost first."""
        self._listings: list[Listing] = []

    def module(self) -> Module:
        line = 1
        try:
            name = self.symbols.entry_name()
            line, body = self.symbols.functions[name].line, self.symbols.body(name)
            parameters = [self._entry_parameter(number, type_) for number, (_, type_) in enumerate(body.arguments)]
            entry = self._guarded(self._computation(name, body, parameters, parameters, {}, packed))
        except (InputError, UnsupportedError) as error:
            raise self._placed(error, line) from None
        *callees, main = self._listings
        title = unquoted(self._module.attributes.get("sym_name", name))
        return Module(entry, title, (*callees, main._replace(computation=entry)), self._path)

    def _entry_parameter(self, number: int, type_: str) -> Node:
        shape = parse_type(type_)
        if not isinstance(shape, Shape):
            return parameter(number, self.static_type(type_))
        dims = tuple([var(f"arg{number}.{axis}") if size is None else size for axis, size in enumerate(shape.dims)])
        return parameter(number, Shape(shape.dtype, dims))

    def _guarded(self, entry: Computation) -> Computation:
        """The entry, valid only at the sizes that the module allows. An op that nothing uses must fit together too."""
        if self.has_dynamic_sizes:
            written = all_nodes([line.node for listing in self._listings for line in listing.instructions])
            live = {condition for node in all_nodes(entry.roots) for condition, _ in conditions_of(node)}
            for condition, _ in chain.from_iterable(map(conditions_of, written)):
                if condition not in live:
                    self.sizes.assume(condition)
        return entry._replace(root=self.sizes.guarded(entry.root))

    def static_type(self, text: str) -> AnyShape:
        shape = parse_type(text)
        if any(None in leaf.dims for leaf in leaves(shape)):
            raise UnsupportedError(f"an argument of type {text}, whose size nothing settles")
        return shape

    def is_self_contained(self, node: Node) -> bool:
        """Whether the node is a constant or a size, and so can stand in any computation."""
        source = node.operands[0] if node.op == "broadcast" else node
        return source.op == "constant" or (self.has_dynamic_sizes and self.sizes.is_known(node))

    def function(self, symbol: str, operands: Sequence[Node] | None = None) -> Computation:
        """A function, lowered once for each set of shapes and known sizes that it is called with."""
        name = unquoted(symbol)
        body = self.symbols.body(name)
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
        return self._computation(f"region_{len(self._listings)}", region, parameters, arguments, outer, root)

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
        if not region.operations or not _is_plain_return(region.operations[-1]):
            raise UnsupportedError("a region that does not end in a plain return")
        self._open.append(name)
        pairs = zip(region.arguments, arguments, strict=True)
        values = {**outer, **{label: self._typed(node, type_) for (label, type_), node in pairs}}
        effects: list[Node] = []
        instructions = [Instruction(f"arg{number}", node) for number, node in enumerate(parameters)]
        for operation in region.operations[:-1]:
            try:
                node = self._operation(operation, values, effects)
            except (InputError, UnsupportedError) as error:
                raise self._placed(error, operation.line) from None
            instructions.append(_instruction(operation, node))
        results = _operands(region.operations[-1], values)
        computation = Computation(tuple(parameters), root(results), tuple(effects))
        self._listings.append(Listing(self._open.pop(), computation, tuple(instructions)))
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
        is_packed = node.op == "tuple" and not node.attrs and len(node.operands) == len(shapes) > 1
        results = node.operands if is_packed else unpacked(node, len(shapes))
        for label, result, type_ in zip(operation.results, results, operation.result_types, strict=True):
            values[label] = self._typed(result, type_)
        return node

    def _typed(self, node: Node, type_: str) -> Node:
        """`node`, with each size and bound that its type states taken to hold."""
        declared = parse_type(type_)
        if node.shape == declared:
            return node
        fits = _fits(node.shape, declared)
        if fits is False:
            raise ShapeError(f"{node.op} gives {node.shape}, not {type_}")
        for condition in conjuncts(fits):
            self.sizes.assume(condition)
        if not isinstance(declared, Shape):
            return node
        for size, bound in zip(node.array.dims, bounds_of(type_), strict=False):
            self.sizes.assume(bound is None or size <= bound)
        return reshaped(node, _settled(node.array, declared))

    def _placed(self, error: InputError | UnsupportedError, line: int) -> Exception:
        """The error with this line, unless an inner operation has given its own."""
        return error if error.place else type(error)(error.message, f"{self._path}:{line}" if line else self._path)


def _is_plain_return(operation: Operation) -> bool:
    return operation.name in _RETURNS and not Attributes(operation.attributes).take_unmodelled()


def _settled(inferred: Shape, declared: Shape) -> Index:
    """The declared sizes, with the inferred one for each `?`."""
    pairs = zip(inferred.dims, declared.dims, strict=True)
    return tuple([size if stated is None else stated for size, stated in pairs])


def _fits(inferred: AnyShape, declared: AnyShape) -> Expr:
    """When a value of the inferred shape has the declared type."""
    if isinstance(inferred, Shape) and isinstance(declared, Shape):
        alike = inferred.dtype is declared.dtype and inferred.rank == declared.rank
        return alike and all_equal(inferred.dims, _settled(inferred, declared))
    if isinstance(inferred, TupleShape) and isinstance(declared, TupleShape):
        alike = len(inferred.elements) == len(declared.elements)
        return alike and all_of(map(_fits, inferred.elements, declared.elements))
    return False


def _operands(operation: Operation, values: Mapping[str, Node]) -> list[Node]:
    return [values[name] for name in operation.operands]


def _lowered(site: Site, operands: list[Node]) -> Node:
    """An attribute that we do not model stays on the op's own node; where it has none, the op is opaque."""
    operation = site.operation
    name = operation.name
    if name == "stablehlo.custom_call":
        name = "@" + unquoted(operation.attributes["call_target_name"])
        site.attrs.discard(*_CUSTOM_CALL_PLUMBING)
    if name in LOWERINGS:
        effect_count = len(site.effects)
        node = LOWERINGS[name](site, *operands)
        unmodelled = site.attrs.take_unmodelled()
        if not unmodelled:
            return node
        if _is_own_node(node, name, operands) and len(site.effects) == effect_count:
            extra = tuple([in_hlo(key, site.reader.symbols.self_contained(text)) for key, text in unmodelled])
            return declare(node.op, node.operands, Attrs(node.attrs, extra=extra), node.shape)
        if operation.regions:  # lowering them again would double the work at each level of nesting
            raise site.unsupported(f"with the attribute {unmodelled[0][0]}")
        del site.effects[effect_count:]
    return opaque(replace(site, attrs=Attributes(operation.attributes)), *operands)


def _is_own_node(node: Node, name: str, operands: list[Node]) -> bool:
    """Whether the op became just this node: the HLO op of the same name, on the same operands."""
    hlo_name = name.partition(".")[2].removesuffix("_general").replace("_", "-")
    return node.op == hlo_name and bool(operands) and node.operands == tuple(operands)


def _instruction(operation: Operation, node: Node) -> Instruction:
    source = operation.source()
    notes = (("metadata", f'{{source_file="{source[0]}" source_line={source[1]}}}'),) if source else ()
    name = f"{operation.name.rpartition('.')[2]}.{operation.label[1:] or operation.line}"
    return Instruction(name, node, operation.line, notes)
