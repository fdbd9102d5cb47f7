"""Small modules for the passes: written, or drawn at random."""

import math
from collections import Counter
from random import Random

import numpy as np
from rewright.ir.dtypes import f32, s32
from rewright.ir.executor import execute
from rewright.ir.graph import Computation, Module
from rewright.ir.hlo import parse_hlo, print_hlo
from rewright.ir.ops import constant, make, parameter
from rewright.ir.shapes import Shape, leaves
from rewright.verify.results import Verdict
from rewright.verify.rewriting import apply


def module(body, before=""):
    return parse_hlo(f"HloModule m\n{before}\nENTRY main {{\n{body}\n}}")


def literal(*dims):
    """HLO text for a constant whose elements all differ."""
    text = str((np.arange(math.prod(dims)) - 3).reshape(dims).tolist()).replace("[", "{").replace("]", "}")
    return f"f32[{','.join(map(str, dims))}] constant({text})"


def ops(program):
    computation = program.entry if isinstance(program, Module) else program
    return Counter(node.op for node in computation.nodes() if node.op not in ("parameter", "constant"))


def inputs_for(program, seed=0, low=-2, high=8):
    numbers = np.random.default_rng(seed)
    shapes = [shape for node in program.entry.parameters for shape in leaves(node.shape)]
    return [np.asarray(numbers.integers(low, high, shape.dims)).astype(shape.dtype.numpy) for shape in shapes]


def assert_runs_equal(before, after, inputs):
    for ours, theirs in zip(execute(before, inputs), execute(after, inputs), strict=True):
        np.testing.assert_array_equal(ours, theirs, strict=True)


def applied(before, *passes, floats="ieee", inputs=None):
    """The output, once it is proved, reads back from its text, and has run equal."""
    after, result = apply(before, passes, floats)
    assert result.verdict is Verdict.PROVED, f"{result.reason}\n{print_hlo(before)}"
    reread = parse_hlo(print_hlo(after))
    for trial in inputs or [inputs_for(before, seed) for seed in range(3)]:
        assert_runs_equal(before, reread, trial)
    return after


class Drawing:
    """Builds one module at random."""

    def __init__(self, seed):
        self.rng, self.parameters = Random(seed), []

    def parameter(self, dims, dtype=f32):
        self.parameters.append(parameter(len(self.parameters), Shape(dtype, tuple(dims))))
        return self.parameters[-1]

    def constant(self, dims):
        return constant(np.reshape([self.rng.randint(-4, 4) for _ in range(math.prod(dims))], dims), f32)

    def sizes(self, low, high):
        return tuple([self.rng.choice((1, 2, 2, 3, 4)) for _ in range(self.rng.randint(low, high))])

    def axes(self, rank, count=None):
        return tuple(self.rng.sample(range(rank), self.rng.randint(0, rank) if count is None else count))

    def module(self, root):
        return Module(Computation(tuple(self.parameters), root))

    def transposed(self, dims):
        """A transpose that has these sizes."""
        order = self.axes(len(dims), len(dims))
        return make(
            "transpose", self.parameter([dims[order.index(axis)] for axis in range(len(dims))]), dimensions=order
        )

    def dot(self, x, other, among=None):
        """A dot of `x`, on either side, with `other(sizes)`. It pairs only the axes `among`."""
        among = range(x.array.rank) if among is None else among
        paired = [among[k] for k in self.axes(len(among))]
        dims = [x.array.dims[axis] for axis in paired] + list(self.sizes(0, 1 + (x.array.rank < 4)))
        order, batch = self.axes(len(dims), len(dims)), self.rng.randint(0, len(paired)) // 2
        y = other(tuple([dims[order.index(axis)] for axis in range(len(dims))]))
        sides = self.rng.sample([(x, tuple(paired)), (y, order[: len(paired)])], 2)
        numbers = {}
        for name, (_, axes) in zip(("lhs", "rhs"), sides, strict=True):
            numbers |= {f"{name}_batch": axes[:batch], f"{name}_contracting": axes[batch:]}
        return make("dot", sides[0][0], sides[1][0], dtype=f32, **numbers)

    def slice(self, x, strides=(1, 1, 2, 3), empty=0.0):
        start = [self.rng.randint(0, max(size - 1, 0) // 3) for size in x.array.dims]
        limit = [
            max(size - self.rng.randint(0, 1), min(s + 1, size)) for s, size in zip(start, x.array.dims, strict=True)
        ]
        if start and self.rng.random() < empty:
            start[0] = limit[0] = self.rng.choice((0, x.array.dims[0]))
        stride = tuple([self.rng.choice(strides) for _ in start])
        return make("slice", x, start=tuple(start), limit=tuple(limit), stride=stride)

    def gather(self, x, whole_rows=False):
        """With any dimension numbers but batching ones."""
        rank, dims = x.array.rank, x.array.dims
        index_map = tuple(sorted(self.axes(rank, self.rng.randint(1, min(rank, 2)))))
        collapsed = sorted(index_map if whole_rows or self.rng.random() < 0.6 else self.axes(rank))
        whole = [axis not in index_map and self.rng.random() < 0.8 for axis in range(rank)]
        sizes = [1 if a in collapsed else dims[a] if whole[a] else self.rng.randint(1, dims[a]) for a in range(rank)]
        batch = list(self.sizes(0, 2))
        window = sorted(self.axes(len(batch) + rank - len(collapsed), rank - len(collapsed)))
        vector = self.rng.choice((len(batch), self.rng.randint(0, len(batch))))
        if len(index_map) > 1 or vector < len(batch) or self.rng.random() < 0.5:
            batch.insert(vector, len(index_map))
        numbers = {"window_dims": tuple(window), "collapsed_dims": tuple(collapsed), "index_map": index_map}
        return make("gather", x, self.parameter(batch, s32), index_vector_dim=vector, sizes=tuple(sizes), **numbers)

    def reshape(self, x):
        dims = list(x.array.dims)
        axis = self.rng.randint(0, len(dims))
        if axis < len(dims) and dims[axis] == 4:
            dims[axis : axis + 1] = [2, 2]
        elif axis + 1 < len(dims):
            dims[axis : axis + 2] = [dims[axis] * dims[axis + 1]]
        else:
            dims.insert(self.rng.randint(0, len(dims)), 1)
        return make("reshape", x, dims=tuple(dims))

    def with_constant(self, x):
        axes = self.axes(x.array.rank, self.rng.randint(0, min(x.array.rank, 1)))
        spread = make("broadcast", self.constant([x.array.dims[a] for a in axes]), dims=x.array.dims, dimensions=axes)
        return make(self.rng.choice(("add", "subtract", "maximum")), *self.rng.sample([x, spread], 2))


def random_lookups(seed):
    """A gather from a constant, and some ops on it. Not all of those can be moved into its table."""
    draw = Drawing(seed)
    steps = [
        lambda x: make("transpose", x, dimensions=draw.axes(x.array.rank, x.array.rank)),
        lambda x: make("negate", x),
        lambda x: make("add", x, make("abs", x)),
        lambda x: draw.dot(x, draw.constant),
        lambda x: draw.gather(x, whole_rows=True) if 0 < x.array.rank < 5 else x,
        draw.slice,
        draw.reshape,
        draw.with_constant,
    ]
    x = draw.gather(draw.constant(draw.sizes(1, 3)))
    for _ in range(draw.rng.randint(1, 4)):
        x = draw.rng.choice(steps)(x)
    return draw.module(x)


def random_transposed_dot(seed):
    draw = Drawing(seed)
    return draw.module(draw.dot(draw.transposed(draw.sizes(1, 4)), draw.transposed))


def random_windows(seed, tiles=True):
    """A chain of slices, dynamic slices and tiles, and inputs on which its tiles are in range."""
    draw = Drawing(seed)
    x = draw.parameter([draw.rng.randint(20, 40) for _ in range(draw.rng.randint(1, 2))])
    inputs = [np.arange(math.prod(x.array.dims), dtype=np.float32).reshape(x.array.dims)]

    def index(value):
        if draw.rng.random() < 0.4:
            return constant(value, s32)
        inputs.append(np.int32(value))
        return draw.parameter((), s32)

    for _ in range(draw.rng.randint(2, 4)):
        kind, dims = draw.rng.choice(("slice", "dynamic-slice", "tile")[: 2 + tiles]), x.array.dims
        if kind == "slice":
            x = draw.slice(x, empty=0.1)
        elif kind == "dynamic-slice":
            starts = [index(draw.rng.randint(-2, size + 2)) for size in dims]
            x = make(kind, x, *starts, sizes=tuple([max(size - draw.rng.randint(0, 3), min(size, 1)) for size in dims]))
        else:
            offsets, strides = [draw.rng.randint(0, size // 4) for size in dims], [draw.rng.randint(1, 2) for _ in dims]
            sizes = [len(range(o, size, t)) for o, t, size in zip(offsets, strides, dims, strict=True)]
            x = make(kind, x, *map(index, offsets + strides), sizes=tuple(sizes))
    return draw.module(x), inputs
