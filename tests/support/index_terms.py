"""Random index terms, and their values in a concrete model. This shares no evaluation code with the prover."""

import math
import operator
from functools import cache

from rewright.ir.symbolic import dimensions, flat, integers, logic
from rewright.ir.symbolic.term import INT, Group, Term, Vector, var
from rewright.ir.symbolic.vectors import AxisMap, at, compose, each, rank, spread

A, B = Group("A"), Group("B")
SCALARS = [var(name) for name in "ijnms"]
VECTORS = [var(name, Vector(A, INT)) for name in "uvw"]
P, Q, D = AxisMap("p", A, A).term, AxisMap("q", A, A).term, AxisMap("d", B, A).term
AXIS = var("axis")
_EVERY_AXIS = each(A, lambda axis: axis)
_BINARY = [operator.add, operator.sub, operator.mul, integers.floor_div, integers.floor_mod] * 2
_BINARY += [integers.minimum, integers.maximum]
_RELATIONS = [operator.lt, operator.le, operator.ge, integers.equal, integers.below]
_OF_VALUES = {
    "product": lambda *factors: math.prod(factors),
    "div": lambda a, b: a // b if b else 0,
    "mod": lambda a, b: a % b if b else a,
    "max": max,
    "min": min,
    "nonnegative": lambda a: a >= 0,
    "zero": lambda a: a == 0,
    "not": operator.not_,
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
    "ite": lambda condition, then, otherwise: then if condition else otherwise,
    "at": lambda vector, axis: vector(axis),
}


def _derived(listed):
    """A list, the axes that it leaves out, and the list in increasing order."""
    [others] = dimensions.rest(VECTORS[:1], [dimensions.Dim((A,), 0, listed)])
    return listed, others.axes, compose(listed, dimensions.argsort(listed))


_LISTS = [P, Q, compose(P, Q), dimensions.inverse(P), *_derived(D), *_derived(D), *_derived(compose(P, D))]


class Terms:
    """Draws terms. It reuses earlier ones, since the laws apply only where parts recur."""

    def __init__(self, rng, with_vectors=False):
        self.rng, self.with_vectors = rng, with_vectors
        self.earlier = list(SCALARS)

    def integer(self, depth):
        rng, roll = self.rng, self.rng.random()
        if depth == 0 or roll < 0.15:
            return rng.choice(self.earlier) if rng.random() < 0.75 else rng.randint(-2, 6)
        if self.with_vectors and roll < 0.6:
            return self._of_vectors(depth - 1)
        a, b, c = (self.integer(rng.randrange(depth)) for _ in range(3))
        if roll < 0.25:
            term = logic.ite(self.condition(depth - 1), a, b)
        elif roll < 0.4:
            term = rng.choice([a * b + c, integers.floor_div(a, b) * b + c, integers.floor_mod(a * b + c, b * c)])
        elif roll < 0.5:
            term = integers.floor_mod(integers.floor_div(a, b), c) * b + integers.floor_mod(a, b)
        else:
            term = rng.choice(_BINARY)(a, b)
        if isinstance(term, Term) and len(repr(term)) < 30:
            self.earlier.append(term)
        return term

    def _of_vectors(self, depth):
        axes, roll = self.axes(), self.rng.random()
        if roll < 0.2:
            return at(self.vector(depth), AXIS) if roll < 0.15 else rank(axes.sort.group)
        first, second = (compose(self.vector(depth), axes if roll < 0.6 else _EVERY_AXIS) for _ in range(2))
        return flat.extent(first) if self.rng.random() < 0.5 else flat.ravel([first], [second])

    def axes(self):
        return self.rng.choice(_LISTS)

    def vector(self, depth):
        rng, roll = self.rng, self.rng.random()
        if depth == 0 or roll < 0.3:
            return rng.choice(VECTORS)
        a, b, axes = self.vector(depth - 1), self.vector(depth - 1), self.axes()
        if roll < 0.45:
            return compose(a, rng.choice([P, Q, dimensions.inverse(P)]))
        if roll < 0.65:
            base = rng.choice([a, spread(a, 0), spread(a, 1)])
            return dimensions.place([base], [dimensions.Dim((A,), 0, axes)], [compose(b, axes)])[0]
        if roll < 0.8:
            return flat.unravel(rng.choice([SCALARS[0], flat.ravel([b], [a])]), [a])[0]
        return spread(a, rng.choice(_BINARY)(a, rng.choice([b, 1, 2, SCALARS[2]])))

    def condition(self, depth):
        rng, roll = self.rng, self.rng.random()
        if depth and roll < 0.2:
            return rng.choice([logic.both, logic.either])(self.condition(depth - 1), self.condition(depth - 1))
        if self.with_vectors and roll < 0.35:
            axes = self.axes()
            among = logic.negation(integers.equal(compose(self.vector(depth), axes), 1))
            listed = dimensions.lists(axes, AXIS)
            return rng.choice([dimensions.increasing(axes), dimensions.increasing(axes, among), listed])
        if self.with_vectors and roll < 0.7:
            axes = rng.choice([_EVERY_AXIS, self.axes()])
            sides = compose(self.vector(depth), axes), rng.choice([compose(self.vector(depth), axes), 0, 1])
            return logic.every(rng.choice(_RELATIONS)(*sides))
        if roll > 0.9:
            return integers.equal(integers.floor_mod(self.integer(depth), self.integer(0)), 0)
        return rng.choice(_RELATIONS)(self.integer(depth), rng.choice([self.integer(depth), 0, 1]))

    def true_facts(self, model, count):
        """Random conditions, each the way round that the model has it."""
        plain = [variable >= bound for variable in SCALARS for bound in (0, 1)]
        plain += [a < b for a in SCALARS[:2] for b in SCALARS[2:]]
        if self.with_vectors:
            plain += [logic.every(v >= 1) for v in VECTORS] + [flat.in_range(VECTORS[:1], [v]) for v in VECTORS[1:]]
        conditions = [self.condition(self.rng.randrange(3 - self.with_vectors)) for _ in range(count)]
        known = [condition for condition in plain if model(condition) and self.rng.random() < 0.8]
        return known + [condition if model(condition) else logic.negation(condition) for condition in conditions]


class Model:
    """Ranks, lists and values. A vector is a function on all the integers, and a list a bijection of them."""

    def __init__(self, rng):
        self.ranks = {A: rng.randint(0, 3)}
        self.ranks[B] = rng.randint(0, self.ranks[A])
        self.lists = {name: rng.sample(range(self.ranks[A]), self.ranks[A]) for name in "pqd"}
        self.values = {v: rng.choice([rng.randint(0, 3), rng.randint(1, 8), rng.randint(-4, 9)]) for v in SCALARS}
        self.values[AXIS] = rng.randrange(max(self.ranks[A], 1))
        for vector, choices in zip(VECTORS, ([0, 0, 1], [1, 1, 2, 3], [-1, 0, 1, 1, 2, 2]), strict=True):
            self.values[vector] = cache(lambda _, choices=choices: rng.choice(choices))

    def __call__(self, expr, bound=None):
        if not isinstance(expr, Term):
            return expr
        bound = bound or {}
        if expr.kind == "var":
            return bound[expr] if expr in bound else self._variable(expr)
        if expr.kind == "each":
            return lambda axis: self(expr.args[1], {**bound, expr.args[0]: axis})
        if expr.kind in ("every", "count", "ravel", "unravel"):
            return self._over_axes(expr, bound)
        args = [self(arg, bound) for arg in expr.args]
        if expr.kind == "sum":
            return sum(map(operator.mul, expr.data, [*args, 1]))
        return _OF_VALUES[expr.kind](*args)

    def _entries(self, vector, bound=None):
        return list(map(self(vector, bound), range(self._rank(vector.sort.group))))

    def _over_axes(self, term, bound):
        last = self._entries(term.args[-1], bound)
        if term.kind == "every":
            return all(last)
        count = math.prod(max(size, 0) for size in last)
        if term.kind == "count":
            return count
        strides = [math.prod(last[axis + 1 :]) for axis in range(len(last))]
        if term.kind == "ravel":
            index = self._entries(term.args[0], bound)
            is_inside = all(0 <= i < size for i, size in zip(index, last, strict=True))
            return sum(map(operator.mul, index, strides)) if is_inside else 0
        position = self(term.args[0], bound)
        is_inside = 0 <= position < count
        return lambda axis: position // strides[axis] % last[axis] if is_inside and 0 <= axis < len(last) else 0

    def _rank(self, group):
        return len(self._left_out(group)) if group.complement_of else self.ranks[group]

    def _left_out(self, group):
        whole, parts = group.complement_of
        listed = [axis for part in parts for axis in self._entries(part)]
        return [axis for axis in range(self._rank(whole)) if axis not in listed]

    def _variable(self, variable):
        name = variable.data
        if isinstance(name, Group):
            return self._rank(name)
        if not isinstance(name, AxisMap):
            return self.values[variable]
        if name.sorts is not None:
            keys = self._entries(name.sorts)
            order = sorted(range(len(keys)), key=keys.__getitem__)
        else:
            order = self.lists.get(name.name) or (self._left_out(name.source) if name.source.complement_of else [])
        order = order + [axis for axis in range(self._rank(name.target)) if axis not in order]
        step = order.index if name.inverted else order.__getitem__
        return lambda axis: step(axis) if 0 <= axis < len(order) else axis
