"""Small modules written as Python expressions. A number stands for a splat of its neighbour's shape."""

import inspect
from functools import partialmethod

import numpy as np
from rewright.ir.dtypes import DTYPES, s32
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import fields, parse_hlo, print_hlo
from rewright.ir.hlo.shapes import array_shape
from rewright.ir.ops import binary_computation, constant, make, parameter


class Tensor:
    """The comparison operators give tensors of pred, and `/`, `%` and `>>` are HLO's."""

    def __init__(self, node):
        self.node = node
        self.dtype, self.dims, _ = node.shape

    def like(self, value):
        if isinstance(value, Tensor):
            return value
        scalar = Tensor(constant(value, self.dtype))
        return scalar.broadcast(self.dims) if self.dims else scalar

    def _binary(self, name, other):
        return op(name, self, other)

    def _reflected(self, name, other):
        return op(name, other, self)

    def _compare(self, direction, other):
        return op("compare", self, other, direction=direction, total_order=False)

    __add__, __radd__ = partialmethod(_binary, "add"), partialmethod(_reflected, "add")
    __sub__, __rsub__ = partialmethod(_binary, "subtract"), partialmethod(_reflected, "subtract")
    __mul__, __rmul__ = partialmethod(_binary, "multiply"), partialmethod(_reflected, "multiply")
    __truediv__, __rtruediv__ = partialmethod(_binary, "divide"), partialmethod(_reflected, "divide")
    __lshift__, __rlshift__ = partialmethod(_binary, "shift-left"), partialmethod(_reflected, "shift-left")
    __mod__, __pow__ = partialmethod(_binary, "remainder"), partialmethod(_binary, "power")
    __and__, __or__ = partialmethod(_binary, "and"), partialmethod(_binary, "or")
    __xor__ = partialmethod(_binary, "xor")
    __lt__, __le__ = partialmethod(_compare, "LT"), partialmethod(_compare, "LE")
    __gt__, __ge__ = partialmethod(_compare, "GT"), partialmethod(_compare, "GE")
    __eq__, __ne__ = partialmethod(_compare, "EQ"), partialmethod(_compare, "NE")
    __hash__ = None

    def __rshift__(self, other):
        return op("shift-right-arithmetic" if self.dtype.is_signed else "shift-right-logical", self, other)

    def __neg__(self):
        return op("negate", self)

    def __invert__(self):
        return op("not", self)

    def __abs__(self):
        return op("abs", self)

    def __getitem__(self, key):
        """A slice. An integer also drops its axis."""
        key = key if isinstance(key, tuple) else (key,)
        key += (slice(None),) * (len(self.dims) - len(key))
        ranges = [k.indices(n) if isinstance(k, slice) else (k, k + 1, 1) for k, n in zip(key, self.dims, strict=True)]
        start, limit, stride = zip(*ranges, strict=True)
        part = op("slice", self, start=start, limit=limit, stride=stride)
        kept = tuple(n for k, n in zip(key, part.dims, strict=True) if isinstance(k, slice))
        return part if kept == part.dims else part.reshape(*kept)

    def to(self, dtype):
        return op("convert", self, dtype=DTYPES[dtype])

    def bits(self, dtype):
        return op("bitcast-convert", self, dtype=DTYPES[dtype])

    def reshape(self, *dims):
        return op("reshape", self, dims=dims)

    def transpose(self, *order):
        return op("transpose", self, dimensions=order)

    def reverse(self, *axes):
        return op("reverse", self, dimensions=axes)

    def broadcast(self, dims, *axes):
        return op("broadcast", self, dims=dims, dimensions=axes)

    def pad(self, padding, fill=0):
        return op("pad", self, self._scalar(fill), **fields.PADDING.read(padding))

    def window(self, sizes, *starts):
        return op("dynamic-slice", self, *map(_index, starts), sizes=sizes)

    def update(self, part, *starts):
        return op("dynamic-update-slice", self, part, *map(_index, starts))

    def reduce(self, name, init, *axes):
        return op("reduce", self, self._scalar(init), dimensions=axes, reducer=self._reducer(name))

    def sum(self, *axes):
        return self.reduce("add", 0, *axes)

    def pool(self, name, init, window):
        sliding = fields.WINDOW.read(f"{{{window}}}")
        return op("reduce-window", self, self._scalar(init), reducer=self._reducer(name), **sliding)

    def take(self, indices, axis=0):
        """A gather of whole slices at a vector of indices."""
        others = tuple(k for k in range(len(self.dims)) if k != axis)
        sizes = tuple(1 if k == axis else n for k, n in enumerate(self.dims))
        numbers = {"window_dims": others, "collapsed_dims": (axis,), "index_map": (axis,), "index_vector_dim": 1}
        return op("gather", self, indices, sizes=sizes, **numbers)

    def scatter(self, name, indices, updates):
        """Into rows, at a vector of indices. The reducer `set` keeps the update."""
        numbers = {"collapsed_dims": (0,), "index_map": (0,), "index_vector_dim": 1}
        rest = tuple(range(1, len(self.dims)))
        return op("scatter", self, indices, updates, reducer=self._reducer(name), window_dims=rest, **numbers)

    def sort(self, direction="LT", axis=0):
        comparator = binary_computation("compare", self.dtype, direction=direction, total_order=False)
        return op("sort", self, dimension=axis, comparator=comparator, stable=True)

    def _scalar(self, value):
        return value if isinstance(value, Tensor) else Tensor(constant(value, self.dtype))

    def _reducer(self, name):
        if name == "set":
            return function(lambda old, new: new, *[f"{self.dtype}[]"] * 2)
        return binary_computation(name, self.dtype)


def _index(start):
    return start if isinstance(start, Tensor) else Tensor(constant(start, s32))


def _wrapped(node):
    if hasattr(node.shape, "elements"):
        return tuple(_wrapped(make("get-tuple-element", node, index=k)) for k in range(len(node.shape.elements)))
    return Tensor(node)


def _node(value):
    return make("tuple", *map(_node, value)) if isinstance(value, tuple) else value.node


def op(name, *operands, **attrs):
    model = next(operand for operand in operands if isinstance(operand, Tensor))
    return _wrapped(make(name, *[model.like(operand).node for operand in operands], **attrs))


def array(values, dtype="s32"):
    return Tensor(constant(np.array(values, DTYPES[dtype].numpy)))


def iota(*dims, axis=0):
    return Tensor(make("iota", dtype=s32, dims=dims, dimension=axis))


def where(choice, a, b):
    model = a if isinstance(a, Tensor) else b if isinstance(b, Tensor) else choice.to("s32")
    return op("select", choice, model.like(a), model.like(b))


def minimum(a, b):
    return op("minimum", a, b)


def maximum(a, b):
    return op("maximum", a, b)


def clamp(low, x, high):
    return op("clamp", low, x, high)


def concat(*parts, axis=0):
    return op("concatenate", *parts, dimension=axis)


def dot(a, b, contracting=((1,), (0,)), batch=((), ()), dtype=None):
    numbers = dict(zip(("lhs_contracting", "rhs_contracting", "lhs_batch", "rhs_batch"), contracting + batch))  # noqa: B905
    return op("dot", a, b, dtype=DTYPES[dtype] if dtype else a.dtype, **numbers)


def conv(x, w, window, labels="b0f_0io->b0f", groups=1):
    attrs = {**fields.REVERSIBLE_WINDOW.read(f"{{{window}}}"), **fields.LABELS.read(labels)}
    return op("convolution", x, w, dtype=x.dtype, feature_groups=groups, batch_groups=1, **attrs)


def function(body, *shapes):
    parameters = tuple(parameter(number, array_shape(shape)) for number, shape in enumerate(shapes))
    return Computation(parameters, _node(body(*map(Tensor, parameters))))


def _over(value, body):
    given = parameter(0, _node(value).shape)
    return Computation((given,), _node(body(*_wrapped(given))))


def loop(condition, body, *state):
    state = tuple(map(_index, state))
    return _wrapped(make("while", _node(state), condition=_over(state, condition), body=_over(state, body)))


def switch(choice, branches, *inputs):
    bodies = tuple(_over(inputs, branch) for branch in branches)
    return _wrapped(make("conditional", choice.node, *[_node(inputs)] * len(bodies), branches=bodies))


def modules(case):
    """A module for each expression that `case` gives. Its parameters' defaults are their shapes."""
    shapes = [array_shape(given.default) for given in inspect.signature(case).parameters.values()]
    parameters = tuple(parameter(number, shape) for number, shape in enumerate(shapes))
    roots = map(_node, case(*map(Tensor, parameters)))
    return [parse_hlo(print_hlo(Module(Computation(parameters, root)))) for root in roots]


def collector():
    """A list, and a decorator that adds to it."""
    cases = []
    return cases, lambda case: cases.append(case) or case
