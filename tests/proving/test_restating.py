"""Rules whose sides do not pair off term by term, and wrong rules that come close to them."""

import pytest
from rewright.rules import (
    PRED,
    Comparator,
    Ints,
    Monoid,
    Reducer,
    Rewrite,
    Scalar,
    Tensor,
    Unary,
    add,
    broadcast,
    convert,
    count,
    exp,
    f32,
    groups,
    highest,
    indices,
    iota,
    literal,
    log,
    lowest,
    maximum,
    minimum,
    one_of,
    pad,
    put,
    reduce,
    reduce_window,
    reshape,
    reverse,
    rule,
    s8,
    s32,
    sizes,
    slice,
    sort,
    splat,
    sqrt,
    sum_over,
    take,
    tensor,
)
from rewright.verify.engine.prover import Prover
from rewright.verify.proving.cases import prove_cases
from rewright.verify.proving.verdict import budget_for
from rewright.verify.settings import Budget

A, W = groups("A W")
m, n = sizes("m n")
ROWS, COLUMN, TABLE = tensor(A, n), tensor(A), tensor(n, W)
exact_rule, real_rule, byte_rule = rule(types=f32), rule(types=f32, floats="real"), rule(types=s8)


def greatest(x):
    return reduce(x, maximum, lowest(x), n)


def least(x):
    return reduce(x, minimum, highest(x), n)


def along_rows(column):
    return broadcast(column, [A, n])


def softmax(x):
    return exp(x) / along_rows(sum_over(exp(x), n))


def pool(x, f, size):
    return reduce_window(x, f, 0 if f is add else lowest(x), size)


def overwrite(old, new):
    return new


class Right:
    @exact_rule
    def max_of_negation(x: Tensor = ROWS):
        return Rewrite(greatest(-x), -least(x))

    @rule(types=PRED)
    def not_all(x: Tensor = ROWS):
        return Rewrite(~reduce(x, "and", True, n), reduce(~x, "or", False, n))

    @byte_rule
    def any_greater(v: Scalar, x: Tensor = ROWS):
        return Rewrite(reduce(x > v, "or", False, n), greatest(x) > v)

    @byte_rule
    def narrowed_sum(x: Tensor = tensor(A, n, dtype=s32)):
        return Rewrite(convert(sum_over(x, n), s8), sum_over(convert(x, s8), n))

    @real_rule
    def max_of_scaled(c: Scalar, x: Tensor = ROWS):
        return Rewrite(greatest(x * c), greatest(x) * c, when=[c > 0, n > 0])

    @real_rule
    def stable_softmax(x: Tensor = ROWS):
        return Rewrite(softmax(x), softmax(x - along_rows(greatest(x))))

    @real_rule
    def variance_in_one_pass(x: Tensor = ROWS):
        mean = sum_over(x, n) / literal(n, x)
        centred = x - along_rows(mean)
        return Rewrite(sum_over(centred * centred, n), sum_over(x * x, n) - mean * sum_over(x, n), when=[n > 0])

    @real_rule
    def square_of_norm(x: Tensor = ROWS):
        norm = sqrt(sum_over(x * x, n))
        return Rewrite(norm * norm, sum_over(x * x, n))

    @byte_rule
    def put_on_every_row(f: Reducer, x: Tensor = TABLE, u: Tensor = TABLE):
        return Rewrite(put(x, iota([n], 0, s32), u, f), f(x, u), when=[n < 2**31])

    @byte_rule
    def put_back_own_rows(x: Tensor = TABLE, i: Tensor = indices(m)):
        return Rewrite(put(x, i, take(x, i), overwrite), x)

    @byte_rule
    def max_pool_twice(x: Tensor, j: Ints, k: Ints):
        return Rewrite(pool(pool(x, maximum, j), maximum, k), pool(x, maximum, j + k - 1))

    @real_rule
    def log_sum_exp(x: Tensor = ROWS):
        shifted = sum_over(exp(x - along_rows(greatest(x))), n)
        return Rewrite(log(sum_over(exp(x), n)), greatest(x) + log(shifted), when=[n > 0])

    @byte_rule
    def relu_of_max(x: Tensor = ROWS):
        return Rewrite(greatest(minimum(maximum(x, 0), 6)), minimum(maximum(greatest(x), 0), 6), when=[n > 0])

    @exact_rule
    def greatest_size(x: Tensor = ROWS):
        return Rewrite(greatest(abs(x)), maximum(greatest(x), greatest(-x)))

    @byte_rule
    def no_term_is_above_the_max(x: Tensor = ROWS):
        return Rewrite(minimum(x, along_rows(greatest(x))), x)

    @real_rule
    def last_term_peeled(x: Tensor = ROWS):
        last = reshape(slice(x, n - 1, n, on=n), [A])
        return Rewrite(sum_over(slice(x, 0, n - 1, on=n), 1) + last, sum_over(x, n))

    @byte_rule
    def reverse_of_flattened(x: Tensor = COLUMN):
        return Rewrite(reverse(reshape(x, [count(A)]), 0), reshape(reverse(x, A), [count(A)]))

    @byte_rule
    def reverse_of_unflattened(x: Tensor = tensor(count(A))):
        return Rewrite(reverse(reshape(x, [A]), A), reshape(reverse(x, 0), [A]))

    @byte_rule
    def reverse_of_dilated(x: Tensor, v: Scalar, low: Ints, gap: Ints):
        return Rewrite(reverse(pad(x, v, low, 0, gap), x.shape), pad(reverse(x, x.shape), v, 0, low, gap))

    @exact_rule
    def pool_of_pairs(f: Monoid, x: Tensor = ROWS):
        pairs = f(slice(x, 0, n - 1, on=n), slice(x, 1, n, on=n))
        return Rewrite(pairs, reduce_window(x, f, f.identity(x), [1, 2]))

    @byte_rule
    def function_of_overwritten(f: Unary, x: Tensor = TABLE, i: Tensor = indices(m), u: Tensor = tensor(m, W)):
        return Rewrite(f(put(x, i, u, overwrite)), put(f(x), i, f(u), overwrite))

    @real_rule
    def log_of_softmax(x: Tensor = ROWS):
        return Rewrite(log(softmax(x)), x - along_rows(log(sum_over(exp(x), n))))

    @byte_rule
    def steps_of_running_sum(x: Tensor = ROWS):
        running = reduce_window(x, add, 0, [1, n], low=[0, n - 1])
        return Rewrite(slice(running, 1, n, on=1) - slice(running, 0, n - 1, on=1), slice(x, 1, n, on=1))

    @real_rule
    def gains_less_losses(x: Tensor = ROWS):
        return Rewrite(sum_over(maximum(x, 0), n) - sum_over(maximum(-x, 0), n), sum_over(x, n))

    @byte_rule
    def overwritten_twice(x: Tensor = TABLE, i: Tensor = indices(m), u: Tensor = tensor(m, W)):
        return Rewrite(put(put(x, i, -u, overwrite), i, u, overwrite), put(x, i, u, overwrite))

    @byte_rule
    def sum_of_sorted(less: Comparator, x: Tensor = ROWS):
        return Rewrite(sum_over(sort(x, n, less), n), sum_over(x, n))


class Wrong:
    @exact_rule
    def steps_of_running_sum_round(x: Tensor = ROWS):
        running = reduce_window(x, add, 0, [1, n], low=[0, n - 1])
        return Rewrite(slice(running, 1, n, on=1) - slice(running, 0, n - 1, on=1), slice(x, 1, n, on=1))

    @byte_rule
    def overwritten_elsewhere(x: Tensor = TABLE, i: Tensor = indices(m), u: Tensor = tensor(m, W)):
        return Rewrite(put(put(x, i + 1, -u, overwrite), i, u, overwrite), put(x, i, u, overwrite))

    @byte_rule
    def sorted_meets_unsorted(less: Comparator, x: Tensor = ROWS, y: Tensor = ROWS):
        return Rewrite(sum_over(sort(x, n, less) * y, n), sum_over(x * y, n))

    @byte_rule
    def sorted_apart(less: Comparator, x: Tensor = ROWS, y: Tensor = ROWS):
        return Rewrite(sum_over(sort(x, n, less) * sort(y, n, less), n), sum_over(x * y, n))

    @byte_rule
    def part_of_sorted(less: Comparator, x: Tensor = ROWS):
        return Rewrite(sum_over(slice(sort(x, n, less), 0, n - 1, on=n), 1), sum_over(slice(x, 0, n - 1, on=n), 1))

    @byte_rule
    def last_of_sorted(less: Comparator, x: Tensor = ROWS):
        return Rewrite(reduce(sort(x, n, less), overwrite, 0, n), reduce(x, overwrite, 0, n))

    @exact_rule
    def three_terms_have_other_orders(x: Tensor = tensor(3)):
        a, b, c = (reshape(slice(x, k, k + 1), []) for k in range(3))
        return Rewrite(a + b + c, reduce(x, add, -0.0, 0))

    @byte_rule
    def function_of_added(f: Unary, x: Tensor = TABLE, i: Tensor = indices(m), u: Tensor = tensor(m, W)):
        return Rewrite(f(put(x, i, u, add)), put(f(x), i, f(u), add))

    @byte_rule
    def overwritten_in_other_order(x: Tensor = TABLE, i: Tensor = indices(m), u: Tensor = tensor(m, W)):
        return Rewrite(-put(x, i, u, overwrite), put(-x, reverse(i, m), reverse(-u, m), overwrite))

    @byte_rule
    def reverse_of_some_flattened_axes(x: Tensor = ROWS):
        return Rewrite(reverse(reshape(x, [count(A, n)]), 0), reshape(reverse(x, A), [count(A, n)]))

    @byte_rule
    def same_choice_of_other_padding(x: Tensor, v: Scalar, w: Scalar, low: Ints):
        return Rewrite(reverse(pad(x, v, low, 0), x.shape), pad(reverse(x, x.shape), w, 0, low))

    @real_rule
    def log_of_product_with_any_signs(x: Tensor, y: Tensor):
        return Rewrite(log(exp(x) * y * y), x + log(y) * 2)

    @byte_rule
    def relu_of_max_of_no_terms(x: Tensor = ROWS):
        return Rewrite(greatest(minimum(maximum(x, 0), 6)), minimum(maximum(greatest(x), 0), 6))

    @exact_rule
    def nan_is_above_the_max(x: Tensor = ROWS):
        return Rewrite(minimum(x, along_rows(greatest(x))), x)

    @byte_rule
    def term_outside_the_max(x: Tensor = ROWS):
        return Rewrite(minimum(x, along_rows(reduce(slice(x, 1, n, on=n), maximum, lowest(x), 1))), x)

    @byte_rule
    def sums_of_different_lengths(x: Tensor = ROWS):
        return Rewrite(sum_over(x, n) + sum_over(slice(x, 0, n - 1, on=n), 1), sum_over(x * 2, n))

    @real_rule
    def start_that_underflows(x: Tensor = ROWS):
        return Rewrite(exp(reduce(x, add, -200, n)), reduce(exp(x), "multiply", 0, n))

    @real_rule
    def max_of_no_terms_is_not_finite(x: Tensor = ROWS):
        return Rewrite(greatest(x) - greatest(x), 0)

    @byte_rule
    def negation_wraps(x: Tensor = ROWS):
        return Rewrite(greatest(-x), -least(x), when=[n > 0])

    @exact_rule
    def any_greater_meets_nan(v: Scalar, x: Tensor = ROWS):
        return Rewrite(reduce(x > v, "or", False, n), greatest(x) > v)

    @byte_rule
    def any_at_least_in_no_terms(v: Scalar, x: Tensor = ROWS):
        return Rewrite(reduce(x >= v, "or", False, n), greatest(x) >= v)

    @byte_rule
    def widened_sum(x: Tensor = ROWS):
        return Rewrite(convert(sum_over(x, n), s32), sum_over(convert(x, s32), n))

    @real_rule
    def max_scaled_by_any_sign(c: Scalar, x: Tensor = ROWS):
        return Rewrite(greatest(x * c), greatest(x) * c, when=[n > 0])

    @real_rule
    def max_of_no_exponentials(x: Tensor = ROWS):
        return Rewrite(greatest(exp(x)), exp(greatest(x)))

    @real_rule
    def log_moved_onto_negative_terms(x: Tensor = ROWS):
        return Rewrite(log(greatest(x)), greatest(log(x)), when=[n > 0])

    @real_rule
    def shift_that_varies_along_the_row(x: Tensor = ROWS, s: Tensor = ROWS):
        return Rewrite(softmax(x - s), softmax(x))

    @exact_rule
    def shift_that_rounds(x: Tensor = ROWS, s: Tensor = COLUMN):
        return Rewrite(sum_over(x * along_rows(s), n), sum_over(x, n) * s)

    @real_rule
    def factor_that_underflows(x: Tensor = ROWS):
        return Rewrite(sum_over(exp(x - 200), n), splat(0, [A], like=x))

    @real_rule
    def infinite_factor_of_no_terms(x: Tensor = ROWS):
        return Rewrite(sum_over(exp(x) * highest(x), n), sum_over(exp(x), n) * highest(x))

    @real_rule
    def empty_sum_is_not_positive(x: Tensor = ROWS):
        return Rewrite(sum_over(exp(x), n) > 0, splat(True, [A], like=x > 0))

    @real_rule
    def sum_of_squares_may_be_zero(x: Tensor = ROWS):
        return Rewrite(sum_over(x * x, n) > 0, splat(True, [A], like=x > 0), when=[n > 0])

    @byte_rule
    def row_numbers_wrap(f: Reducer, x: Tensor = TABLE, u: Tensor = TABLE):
        return Rewrite(put(x, iota([n], 0, s8), u, f), f(x, u))

    @byte_rule
    def two_rows_land_on_one(x: Tensor = TABLE, u: Tensor = TABLE):
        rows = iota([n], 0, s32)
        return Rewrite(put(x, rows / 2, u, add), x + take(u, rows * 2), when=[n > 0, n < 100])

    @byte_rule
    def put_back_other_rows(x: Tensor = TABLE, i: Tensor = indices(m), j: Tensor = indices(m)):
        return Rewrite(put(x, i, take(x, j), overwrite), x)

    @byte_rule
    def sum_pool_twice(x: Tensor, j: Ints, k: Ints):
        return Rewrite(pool(pool(x, add, j), add, k), pool(x, add, j + k - 1))

    @byte_rule
    def dilated_pool_has_holes(x: Tensor, k: Ints, gap: int = one_of(3)):
        sparse = reduce_window(pool(x, maximum, 2), maximum, lowest(x), k, window_dilation=gap)
        return Rewrite(sparse, pool(x, maximum, (k - 1) * gap + 2))


def rules_in(holder):
    return [pytest.param(found, id=name) for name, found in vars(holder).items() if not name.startswith("_")]


def failure_of(tried):
    return prove_cases(tried, Prover(budget_for(tried, Budget("ieee")))).failure


@pytest.mark.parametrize("right", rules_in(Right))
def test_a_right_rule_is_proved(right):
    assert failure_of(right) is None


@pytest.mark.parametrize("wrong", rules_in(Wrong))
def test_the_values_of_a_wrong_rule_are_not_proved_equal(wrong):
    assert failure_of(wrong).goal == "same values"
