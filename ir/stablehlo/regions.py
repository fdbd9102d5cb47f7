"""Lowerings of the ops that run regions or functions."""

from __future__ import annotations

from collections.abc import Sequence

from ..errors import ShapeError
from ..graph import Computation, Node
from ..ops import make, parameter
from ..ops.reductions import Window
from ..shapes import AnyShape, Shape, TupleShape
from ..tuples import packed
from .site import Site, lowers, reshaped, unpacked
from .syntax import Region
from .windows import SCATTER_NUMBERS, dimension_numbers, window


def _captures(site: Site, regions: Sequence[Region]) -> tuple[dict[str, Node], list[str]]:
    """The outer values that these regions use: those that can be written again inside, and the others' names."""
    names = dict.fromkeys(name for region in regions for name in region.captured())
    if not all(name in site.values for name in names):
        raise site.unsupported("with a region that uses a value before defining it")
    copied = {name: site.values[name] for name in names if site.reader.is_self_contained(site.values[name])}
    return copied, [name for name in names if name not in copied]


def closed_region(site: Site, number: int = 0) -> Computation:
    """A region that is a function of its arguments alone, as a reducer must be in HLO."""
    region = site.operation.regions[number]
    copied, others = _captures(site, [region])
    if others:
        raise site.unsupported("with a region that uses a value computed outside it")
    parameters = [parameter(n, site.reader.static_type(type_)) for n, (_, type_) in enumerate(region.arguments)]
    return site.reader.region(region, parameters, parameters, copied)


def _promoted(operands: Sequence[Node], reducer: Computation) -> list[Node]:
    """The operands in the reducer's types, which StableHLO allows to be wider."""
    if not all(isinstance(node.shape, Shape) for node in (*operands, *reducer.parameters)):
        raise ShapeError("a reduction and its reducer take tensors, not tuples")
    dtypes = [node.array.dtype for node in reducer.parameters]
    pairs = zip(operands, dtypes, strict=False)
    return [x if x.array.dtype is dtype else make("convert", x, dtype=dtype) for x, dtype in pairs]


@lowers("reduce")
def reduce(site: Site, *operands: Node) -> Node:
    reducer, dimensions = closed_region(site), site.attrs.integers("dimensions")
    operands = tuple(_promoted(operands, reducer))
    return site.calling("reduce", *operands, reducer=reducer, dimensions=dimensions)


@lowers("reduce_window")
def reduce_window(site: Site, *operands: Node) -> Node:
    sliding = window(site, site.attrs.integers("window_dimensions"), ("base_dilations", "window_dilations"))
    return _reduce_window(site, operands, sliding, closed_region(site))


@lowers("@stablehlo.dynamic_reduce_window")
def dynamic_reduce_window(site: Site, *operands: Node) -> Node:
    """After the tensors and their initial values come five operands that describe the window."""
    reduced, description = operands[:-5], operands[-5:]
    if not reduced:
        raise site.unsupported("with too few operands")
    size, stride, base, spacing, padding = (site.integers(operand, "a window") for operand in description)
    reducer = site.reader.function(site.attrs.text("called_computations").strip("[]"))
    return _reduce_window(site, reduced, Window(size, stride, padding[::2], padding[1::2], base, spacing), reducer)


def _reduce_window(site: Site, operands: Sequence[Node], sliding: Window, reducer: Computation) -> Node:
    return site.calling("reduce-window", *_promoted(operands, reducer), reducer=reducer, window=sliding)


@lowers("select_and_scatter")
def select_and_scatter(site: Site, x: Node, source: Node, init: Node) -> Node:
    select, reducer = closed_region(site, 0), closed_region(site, 1)
    sliding = window(site, site.attrs.integers("window_dimensions"))
    operands = (x, *_promoted((source, init), reducer))
    return site.calling("select-and-scatter", *operands, select=select, reducer=reducer, window=sliding)


@lowers("scatter")
def scatter(site: Site, *operands: Node) -> Node:
    reducer, count = closed_region(site), len(operands) // 2
    attrs = dimension_numbers(site, "scatter_dimension_numbers", SCATTER_NUMBERS) | site.promises("scatter")
    targets, updates = _promoted(operands[:count], reducer), _promoted(operands[count + 1 :], reducer)
    return site.calling("scatter", *targets, operands[count], *updates, reducer=reducer, **attrs)


@lowers("sort")
def sort(site: Site, *operands: Node) -> Node:
    comparator, stable = closed_region(site), site.attrs.flag("is_stable")
    dimension = site.attrs.integer("dimension") if "dimension" in site.attrs else -1
    dimension += operands[0].array.rank * (dimension < 0)
    return site.calling("sort", *operands, comparator=comparator, dimension=dimension, stable=stable)


@lowers("map")
def map_elements(site: Site, *operands: Node) -> Node:
    body = closed_region(site)
    site.attrs.discard("dimensions")  # MLIR has checked that it lists every axis, in order
    return site.calling("map", *operands, body=body)


@lowers("func.call")
def call(site: Site, *operands: Node) -> Node:
    site.attrs.discard("no_inline", "arg_attrs", "res_attrs")
    return _call(site, site.attrs.text("callee"), operands)


@lowers("composite")
def composite(site: Site, *operands: Node) -> Node:
    """It means its decomposition, whatever it is called and says of itself."""
    site.attrs.discard("name", "composite_attributes", "version")
    return _call(site, site.attrs.text("decomposition"), operands)


def _call(site: Site, symbol: str, operands: Sequence[Node]) -> Node:
    body = site.reader.function(symbol, operands)
    node = site.calling("call", *operands, body=body)
    if not site.reader.has_dynamic_sizes:
        return node
    # A size that the function computed must stay in sight of the caller.
    count = len(site.operation.result_types)
    pairs = zip(body.root.operands if count != 1 else [body.root], unpacked(node, count), strict=True)
    return packed([inner if site.reader.sizes.is_known(inner) else outer for inner, outer in pairs])


def _conformed(site: Site, node: Node, shape: AnyShape) -> Node:
    """`node` with its sizes written as in `shape`. Control flow must not choose between sizes."""
    if node.shape == shape:
        return node
    if isinstance(shape, TupleShape):
        elements = [make("get-tuple-element", node, index=index) for index in range(len(shape.elements))]
        return make("tuple", *[_conformed(site, *pair) for pair in zip(elements, shape.elements, strict=True)])
    if not all(map(site.reader.sizes.agree, node.array.dims, shape.dims)):
        raise site.unsupported(f"whose result may be {node.shape} or {shape}")
    return reshaped(node, shape.dims)


@lowers("while")
def loop(site: Site, *initial: Node) -> Node:
    """Outer values that the regions use join the state, unchanged from one step to the next."""
    copied, carried = _captures(site, site.operation.regions)
    state = packed([*initial, *[site.values[name] for name in carried]])
    given = parameter(0, state.shape)
    parts = unpacked(given, len(initial) + len(carried))
    own, extra = parts[: len(initial)], parts[len(initial) :]
    outer = copied | dict(zip(carried, extra, strict=True))

    def next_state(results: Sequence[Node]) -> Node:
        return packed([*[_conformed(site, new, old.shape) for new, old in zip(results, own, strict=True)], *extra])

    condition = site.reader.region(site.operation.regions[0], [given], own, outer)
    body = site.reader.region(site.operation.regions[1], [given], own, outer, next_state)
    node = site.calling("while", state, condition=condition, body=body)
    return packed(unpacked(node, len(parts))[: len(initial)]) if carried else node


@lowers("if", "case")
def conditional(site: Site, choice: Node) -> Node:
    """The outer values that a branch uses become its operand."""
    inputs: list[Node] = []
    branches: list[Computation] = []

    def result(results: Sequence[Node]) -> Node:
        return _conformed(site, packed(results), branches[0].root.shape) if branches else packed(results)

    for region in site.operation.regions:
        copied, passed = _captures(site, [region])
        inputs.append(packed([site.values[name] for name in passed]))
        given = parameter(0, inputs[-1].shape)
        outer = copied | dict(zip(passed, unpacked(given, len(passed)), strict=True))
        branches.append(site.reader.region(region, [given], [], outer, result))
    return site.calling("conditional", choice, *inputs, branches=tuple(branches))
