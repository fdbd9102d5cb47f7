"""Of two random ways to move and combine one tensor's elements, those that are proved equal run equal."""

from itertools import product
from random import Random

import numpy as np
from rewright.ir.dtypes import s32
from rewright.ir.errors import ShapeError, UnsupportedError
from rewright.ir.executor import evaluate_nodes
from rewright.ir.ops import parameter
from rewright.ir.symbolic.evaluate import evaluate
from rewright.ir.symbolic.term import group_of
from rewright.rules import (
    Int,
    Ints,
    Permutation,
    Rewrite,
    Scalar,
    Tensor,
    add,
    broadcast,
    concat,
    count,
    dot,
    dynamic_slice,
    groups,
    inv,
    iota,
    maximum,
    pad,
    reduce,
    reduce_window,
    reducer,
    repeat,
    reshape,
    reverse,
    rule,
    select,
    sizes,
    slice,
    tensor,
    transpose,
)
from rewright.rules.binding import Binding
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.cases import prove_cases
from rewright.verify.settings import Budget

[A], [n, m] = groups("A"), sizes("n m")
REDUCERS = [add] * 3 + [
    reducer(maximum),
    reducer(lambda old, new: old ^ new),
    reducer(lambda old, new: new),
    reducer(lambda old, new: old - new),
    reducer(lambda old, new: old * 2 + new),
]


def slots(x):
    return list(range(len(x.dims)))


def flat(x):
    return reshape(x, count(x.shape))


def halves(x, k):
    return slice(flat(x), 0, k), slice(flat(x), k, count(x.shape))


def padded(x, value, low, high, gap=0):
    return pad(x, value, low, high, gap, on=0)


def permuted(x, p):
    return transpose(x, [p.on(slot) if group_of(x.dims[slot]) else slot for slot in slots(x)])


STEPS = [
    lambda x, f, e, k, p: flat(x),
    lambda x, f, e, k, p: reverse(x, 0),
    lambda x, f, e, k, p: reverse(x, slots(x)),
    lambda x, f, e, k, p: transpose(x, slots(x)[::-1]),
    lambda x, f, e, k, p: reshape(x, list(x.shape)[::-1]),
    lambda x, f, e, k, p: permuted(x, p),
    lambda x, f, e, k, p: permuted(x, inv(p)),
    lambda x, f, e, k, p: concat(halves(x, k), 0),
    lambda x, f, e, k, p: concat(halves(x, k)[::-1], 0),
    lambda x, f, e, k, p: concat([x, x], -1),
    lambda x, f, e, k, p: concat([slice(flat(x), start, count(x.shape), 2) for start in (0, 1)], 0),
    lambda x, f, e, k, p: padded(x, 0, k, 1),
    lambda x, f, e, k, p: padded(x, e, 1, 0),
    lambda x, f, e, k, p: padded(x, 0, 0, 0, 1),
    lambda x, f, e, k, p: padded(x, 0, 1, -1),
    lambda x, f, e, k, p: repeat(x, 2),
    lambda x, f, e, k, p: broadcast(x, [x.shape, k], slots(x)),
    lambda x, f, e, k, p: dynamic_slice(x, k, x.shape),
    lambda x, f, e, k, p: x + x,
    lambda x, f, e, k, p: x * k,
    lambda x, f, e, k, p: select(iota(x.shape, -1, x) < k, x, 0),
    lambda x, f, e, k, p: dot(x, iota(x.shape[-1], 0, x) * 0 + 1, (-1, 0)) if len(x.dims) > 1 else x,
    lambda x, f, e, k, p: reduce(x, f, 0, -1) if len(x.dims) > 1 else x,
    lambda x, f, e, k, p: reduce(x, f, e, 0) if len(x.dims) > 1 else x,
    lambda x, f, e, k, p: reduce_window(x, f, 0, 2, 2, 0, 1),
    lambda x, f, e, k, p: reduce_window(x, f, e, 2, 2, 1, 0),
]


def random_rule(rng):
    f, dims = rng.choice(REDUCERS), rng.choice([[n], [n, m], [n, m], [A], [A, n]])
    shared = rng.choices(STEPS, k=rng.randrange(2))
    chains = [shared + rng.choices(STEPS, k=rng.randint(least, 2)) for least in (0, 1)]

    @rule(types=[s32])
    def random(e: Scalar, k: Int, p: Permutation, x: Tensor = tensor(*dims)):
        sides = []
        for chain in chains:
            y = x
            for step in chain:
                y = step(y, f, e, k, p)
            sides.append(reduce(y, f, e, slots(y)))
        return Rewrite(*sides[::-1])

    return random


def instances(pattern, rng):
    """Both sides at small sizes, and their inputs."""
    symbols = {name: value.terms[0] for name, value in pattern.arguments.items() if isinstance(value, Ints)}
    for rank, k in product([0, 1, 2, 2, 3], range(-1, 4)):
        values = {size.terms[0]: rng.randint(0, 4) for size in (n, m)}
        values[A.terms[0]] = tuple(rng.choices([0, 1, 2, 2, 3, 3], k=rank))
        values |= {symbols["k"]: k, symbols["p"]: tuple(rng.sample(range(rank), rank))}
        binding = Binding({group_of(A.terms[0]): rank}, values)
        if all(evaluate(binding.term(condition)) for condition in pattern.assumptions):
            for number, node in enumerate(pattern.tensors.values()):
                binding.tensors[node] = parameter(number, binding.attribute(node.shape))
            draw = np.random.default_rng(rng.getrandbits(32)).integers
            inputs = {node: draw(-99, 99, node.array.dims, np.int32) for node in binding.tensors.values()}
            yield binding.graph(pattern.lhs), binding.graph(pattern.rhs), inputs


def check(seed):
    """Whether the rule of this seed is proved, and has sides that differ."""
    rng = Random(seed)
    try:
        attempt = prove_cases(random_rule(rng), Prover(Budget.start()))
    except (ShapeError, UnsupportedError):
        return False
    if attempt.failure or not attempt.proved:
        return False
    [pattern] = attempt.proved
    for lhs, rhs, inputs in instances(pattern, rng):
        results = evaluate_nodes([lhs, rhs], inputs)
        assert results[lhs] == results[rhs], (seed, inputs)
    return pattern.lhs is not pattern.rhs


def test_what_is_proved_runs_equal():
    assert sum(map(check, range(10, 22))) >= 3
