"""Rules that pass `rewright fuzz` but have no proof, and so are not in the library.

Each needs an induction over the terms of a reduction, or the order in which a sort leaves its items.
"""

from rewright.rules import (
    FLOATS,
    Axis,
    Elementwise,
    Rewrite,
    Scalar,
    Tensor,
    differs,
    fits,
    groups,
    indices,
    iota,
    lowest,
    one_of,
    put,
    reduce,
    reduce_together,
    reducer,
    rule,
    s32,
    same,
    select,
    sizes,
    sort,
    splat,
    tensor,
)

(A,) = groups("A")
g, n = sizes("g n")
less = Elementwise("LT")


def argmax(x: Tensor, result: int) -> Tensor:
    """The greatest element along the last axis, or its place. Ties go to the lower place."""

    def better(best: Tensor, at: Tensor, value: Tensor, place: Tensor) -> tuple[Tensor, Tensor]:
        keep = (best > value) | ((best == value) & (at < place))
        return select(keep, best, value), select(keep, at, place)

    return reduce_together([x, iota(x.shape, -1, s32)], better, [lowest(x), 0], -1, result)


@rule(types=FLOATS)
def reduce_max_from_argmax(x: Tensor = tensor(A, n)) -> Rewrite:
    one_zero = differs(x, 0.0) | differs(x, -0.0)
    return Rewrite(reduce(x, Elementwise("maximum"), lowest(x), n), argmax(x, 0), when=[x == x, one_zero])


@rule(types=FLOATS)
def argmax_of_splat(v: Scalar) -> Rewrite:
    x = splat(v, [A, n])
    return Rewrite(
        (argmax(x, 0), argmax(x, 1)), (splat(v, A), splat(0, A, like=s32)), when=[n >= 1, fits(n - 1, s32), v == v]
    )


@rule
def stable_sort_by_iota_tiebreak(x: Tensor, d: Axis, direction: str = one_of("LT", "GT")) -> Rewrite:
    before = Elementwise(direction, total_order=x.dtype.is_float)
    broken = sort([x, iota(x.shape, d, s32)], d, lambda a, b, i, j: before(a, b) | (~before(b, a) & (i < j)))
    return Rewrite(sort(x, d, before), broken, when=[fits(x.shape[d] - 1, s32)])


@rule
def sort_by_permutation_to_scatter(p: Tensor = indices(n), y: Tensor = tensor(n)) -> Rewrite:
    is_permutation = same(sort(p, 0, less), iota(n, 0, like=p))
    return Rewrite(
        sort([p, y], 0, lambda a, b, *_: a < b, result=1),
        put(y, p, y, reducer(lambda old, new: new)),
        when=[fits(n - 1, p), is_permutation],
    )
