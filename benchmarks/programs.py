"""JAX programs whose XLA dumps measure how much `rewright check` proves.

`PROGRAMS` maps a name to (function, argument specs). Compile each with the XLA options `xla_dump_to`,
`xla_dump_hlo_as_text`, `xla_dump_hlo_pass_re=.*` and `xla_dump_large_constants`.
"""

import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

PROGRAMS: dict[str, tuple[Callable[..., Any], tuple[Any, ...]]] = {}


def program(*specs):
    def register(function):
        PROGRAMS[function.__name__] = (function, specs)
        return function

    return register


def _spec_of(dtype):
    return lambda *shape: jax.ShapeDtypeStruct(shape, dtype)


f32, f16, bf16, c64 = map(_spec_of, (jnp.float32, jnp.float16, jnp.bfloat16, jnp.complex64))
i32, u32, i8, u8, boolean = map(_spec_of, (jnp.int32, jnp.uint32, jnp.int8, jnp.uint8, jnp.bool_))
NHWC = ("NHWC", "HWIO", "NHWC")


def table(*shape):
    return np.random.default_rng(len(shape)).standard_normal(shape, dtype=np.float32)


def conv(x, w, stride=1, padding="SAME", **options):
    return lax.conv_general_dilated(x, w, (stride, stride), padding, dimension_numbers=NHWC, **options)


# Layers


@program(f32(4, 30, 96), f32(96), f32(96, 256), f32(96, 256), f32(256, 96))
def swiglu_block(x, scale, gate, up, down):
    h = x * lax.rsqrt(jnp.mean(x * x, -1, keepdims=True) + 1e-6) * scale
    return x + (jax.nn.silu(h @ gate) * (h @ up)) @ down


@program(f32(2, 24, 8, 16), f32(2, 24, 2, 16), f32(2, 24, 2, 16))
def grouped_query_attention(q, k, v):
    k, v = (jnp.repeat(t, 4, axis=2) for t in (k, v))
    distance = jnp.arange(24)[:, None] - jnp.arange(24)
    slopes = 2.0 ** -jnp.arange(1, 9)
    scores = jnp.einsum("bqhd,bkhd->bhqk", q, k) / math.sqrt(16) - slopes[:, None, None] * distance
    scores = jnp.where((distance >= 0) & (distance < 8), scores, -jnp.inf)
    return jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(scores), v)


@program(f32(8, 10, 10, 6), f32(3, 3, 6, 6), f32(6), f32(6))
def residual_batch_norm(x, kernel, scale, bias):
    h = conv(x, kernel)
    mean, variance = h.mean((0, 1, 2)), h.var((0, 1, 2))
    return jax.nn.relu(x + (h - mean) / jnp.sqrt(variance + 1e-5) * scale + bias), mean, variance


@program(f32(2, 12, 12, 8), f32(3, 3, 1, 8), f32(1, 1, 8, 16), f32(3, 3, 16, 4))
def separable_and_transposed_convolutions(x, depthwise, pointwise, up):
    h = conv(jax.nn.relu6(conv(x, depthwise, 2, feature_group_count=8)), pointwise)
    return lax.conv_transpose(jax.nn.hard_swish(h), up, (2, 2), "SAME")


@program(f32(2, 9, 9, 12), f32(12))
def group_norm(x, scale):
    groups = x.reshape(2, 9, 9, 3, 4)
    centred = groups - groups.mean((1, 2, 4), keepdims=True)
    return (centred / (centred.std((1, 2, 4), keepdims=True) + 1e-5)).reshape(x.shape) * scale


@program(f32(2, 16, 16, 3), f32(48, 32), f32(1, 1, 32))
def patch_embedding(images, weight, token):
    patches = images.reshape(2, 4, 4, 4, 4, 3).transpose(0, 1, 3, 2, 4, 5).reshape(2, 16, 48)
    return jnp.concatenate([jnp.tile(token, (2, 1, 1)), patches @ weight], 1) + table(17, 32)


@program(f32(20, 16), f32(16, 4), f32(4, 16, 16))
def mixture_of_experts(x, router, experts):
    weights, chosen = lax.top_k(jax.nn.softmax(x @ router), 2)
    mix = (jax.nn.one_hot(chosen, 4) * weights[..., None]).sum(1)
    return jnp.einsum("te,edf,td->tf", mix, experts, x)


@program(bf16(2, 20, 64), bf16(64, 192), bf16(64))
def bf16_attention(x, weight, scale):
    q, k, v = jnp.split((x * scale) @ weight, 3, -1)
    return jax.nn.softmax(q @ k.swapaxes(1, 2) / 8) @ v + x.mean(1, keepdims=True)


@program(f16(16, 40), f16(40, 24), f16(24))
def f16_dense(x, weight, bias):
    return jax.nn.sigmoid(x @ weight + bias).astype(jnp.float32).sum(0) / 3


# Training


@program(f32(32, 50), i32(32, 7), i32(32))
def cross_entropy_gradient(embedding, tokens, labels):
    def loss(embedding):
        logits = embedding[tokens].mean(1) @ embedding.T
        return -jnp.take_along_axis(jax.nn.log_softmax(logits), labels[:, None], 1).mean()

    return jax.value_and_grad(loss)(embedding)


@program(f32(40, 30), f32(40, 30), f32(40, 30), f32(40, 30), i32())
def adam_step(weights, gradient, first, second, step):
    gradient *= jnp.minimum(1, 1 / jnp.linalg.norm(gradient))
    first, second = 0.9 * first + 0.1 * gradient, 0.999 * second + 0.001 * gradient**2
    update = first / (1 - 0.9**step) / (jnp.sqrt(second / (1 - 0.999**step)) + 1e-8)
    return weights - 1e-3 * (update + 0.01 * weights), first, second


@program(f32(2, 12, 32), f32(32, 96), f32(32))
def attention_gradient(x, weight, scale):
    def loss(weight, scale):
        h = (x - x.mean(-1, keepdims=True)) / jnp.sqrt(x.var(-1, keepdims=True) + 1e-5) * scale
        q, k, v = (t.reshape(2, 12, 4, 8) for t in jnp.split(h @ weight, 3, -1))
        return jax.nn.gelu(jax.nn.dot_product_attention(q, k, v, is_causal=True)).sum()

    return jax.grad(loss, (0, 1))(weight, scale)


@program(f32(3, 3, 2, 4), f32(2, 11, 11, 2))
def pooling_gradient(kernel, images):
    def loss(kernel, images):
        h = lax.reduce_window(conv(images, kernel, 2), -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
        return lax.reduce_window(h, 0.0, lax.add, (1, 2, 2, 1), (1, 1, 1, 1), "VALID").mean()

    return jax.grad(loss, (0, 1))(kernel, images)


@program(f32(24, 16), f32(24, 16))
def contrastive_loss(a, b):
    a, b = (t / jnp.linalg.norm(t, axis=1, keepdims=True) for t in (a, b))
    logits = a @ b.T / 0.07
    return (jax.nn.logsumexp(logits, 0) + jax.nn.logsumexp(logits, 1) - 2 * jnp.diag(logits)).mean()


@program(u32(2), f32(16, 20))
def dropout_and_noise(seed, x):
    first, second = jax.random.split(jax.random.wrap_key_data(seed))
    return jnp.where(jax.random.bernoulli(first, 0.9, x.shape), x / 0.9, 0) + jax.random.normal(second, x.shape)


# Control flow


@program(f32(10, 3, 8), f32(24, 64), f32(64))
def lstm(inputs, weight, bias):
    def step(state, x):
        i, f, g, o = jnp.split(jnp.concatenate([x, state[0]], -1) @ weight + bias, 4, -1)
        cell = jax.nn.sigmoid(f + 1) * state[1] + jax.nn.sigmoid(i) * jnp.tanh(g)
        hidden = jax.nn.sigmoid(o) * jnp.tanh(cell)
        return (hidden, cell), hidden

    return lax.scan(step, (jnp.zeros((3, 16)), jnp.zeros((3, 16))), inputs)[1]


@program(f32(12, 12), f32(6, 2, 12))
def scan_gradient(weight, inputs):
    def loss(weight):
        return lax.scan(lambda h, x: (jnp.tanh(h @ weight + x),) * 2, jnp.ones((2, 12)), inputs)[1].sum()

    return jax.grad(loss)(weight)


@program(f32(16, 16), f32(16))
def conjugate_gradient(matrix, target):
    return jax.scipy.sparse.linalg.cg(matrix, target, maxiter=20)[0]


@program(f32(18, 18), i32())
def nested_loops(grid, count):
    def diffuse(_, u):
        return u + 0.1 * (jnp.roll(u, 1, 0) + jnp.roll(u, -1, 0) + jnp.roll(u, 1, 1) + jnp.roll(u, -1, 1) - 4 * u)

    return lax.fori_loop(0, count, lambda k, u: lax.fori_loop(0, 3, diffuse, u) / (k + 1), grid)


@program(f32(8, 8), i32(), f32(1, 8))
def switch_and_single_step(x, which, rows):
    y = lax.switch(which, [jnp.sin, lambda t: t @ t, lambda t: t.T * 2], x)
    y, sums = lax.scan(lambda carry, row: (carry + row, carry.sum()), y, rows)
    return lax.cond(True, lambda: y + 1, lambda: y), sums


@program(f32(30, 5), f32(5, 5))
def viterbi(emissions, transitions):
    def step(best, emission):
        scores = best[:, None] + transitions
        return scores.max(0) + emission, scores.argmax(0)

    best, pointers = lax.scan(step, emissions[0], emissions[1:])
    return lax.scan(lambda state, row: (row[state], state), best.argmax(), pointers, reverse=True)


# Indexing, sorting and sums


@program(f32(3, 200))
def nucleus_filter(logits):
    order = jnp.argsort(-logits)
    mass = jnp.cumsum(jax.nn.softmax(jnp.take_along_axis(logits, order, -1)), -1)
    return jnp.where(jnp.take_along_axis(mass < 0.9, jnp.argsort(order), -1), logits, -jnp.inf)


@program(f32(30, 8), i32(70), i32(70), f32(8, 8))
def message_passing(nodes, senders, receivers, weight):
    messages = nodes[senders] @ weight
    degree = jax.ops.segment_sum(jnp.ones(70), receivers, 30)
    mean = jax.ops.segment_sum(messages, receivers, 30) / jnp.maximum(degree, 1)[:, None]
    return mean, jax.ops.segment_max(messages, receivers, 30)


@program(f32(300), f32(17))
def histogram_and_quantiles(x, edges):
    return jnp.bincount(jnp.searchsorted(edges, x), length=18), jnp.median(x), jnp.interp(x, edges, edges**2)


@program(f32(5000), f32(70, 130), i32(3000))
def long_reductions(x, y, n):
    return x.sum(), x.max(), y.mean(), y.prod(0), jnp.abs(y).min(1), n.sum(), (n > 0).any(), jnp.cumsum(n)


@program(f32(60, 4), f32(5, 4))
def k_means_step(points, centres):
    nearest = jnp.square(points[:, None] - centres).sum(-1).argmin(1)
    members = jax.nn.one_hot(nearest, 5)
    return members.T @ points / members.sum(0)[:, None]


@program(f32(6, 20, 4), i32(6), f32(6, 3, 4))
def batched_windows(x, starts, updates):
    windows = jax.vmap(lambda row, start: lax.dynamic_slice_in_dim(row, start, 5))(x, starts)
    written = jax.vmap(lambda row, u, start: lax.dynamic_update_slice_in_dim(row, u, start, 0))(x, updates, starts)
    return windows, written.at[:, 0].set(0).at[2, 3:7].multiply(2)


@program(u8(2, 14, 14, 3))
def image_preprocessing(images):
    x = (images / 255 - np.float32([0.48, 0.45, 0.4])) / np.float32([0.22, 0.23, 0.21])
    x = jnp.pad(jnp.rot90(x, axes=(1, 2)), ((0, 0), (1, 1), (1, 1), (0, 0)), mode="edge")
    return jax.image.resize(x, (2, 24, 24, 3), "bilinear"), jax.image.resize(x, (2, 8, 8, 3), "nearest")


@program(u8(32, 8), f32(32, 1), f32(4, 32))
def four_bit_weights(packed, scale, x):
    weights = jnp.stack([packed & 15, packed >> 4], -1).reshape(32, 16).astype(jnp.int8) - 8
    return x @ (weights * scale)


@program(f32(4, 256))
def spectrogram(signal):
    frames = signal[:, np.arange(7)[:, None] * 32 + np.arange(64)] * jnp.hanning(64)
    return jnp.log(jnp.abs(jnp.fft.rfft(frames)) ** 2 @ np.abs(table(33, 10)) + 1e-6)


@program(f32(10, 3), f32(10))
def gaussian_process(x, y):
    kernel = jnp.exp(-0.5 * jnp.square(x[:, None] - x).sum(-1)) + 0.1 * jnp.eye(10)
    factor = jnp.linalg.cholesky(kernel)
    return y @ jax.scipy.linalg.cho_solve((factor, True), y) / 2 + jnp.log(jnp.diag(factor)).sum()


@program(f32(2, 32, 6), f32(2, 32, 6))
def linear_recurrence(decay, inputs):
    return lax.associative_scan(lambda a, b: (a[0] * b[0], b[0] * a[1] + b[1]), (jnp.exp(-decay), inputs), axis=1)[1]


@program(f32(12, 4), f32(9, 4))
def box_overlap(a, b):
    corners = jnp.minimum(a[:, None, 2:], b[:, 2:]) - jnp.maximum(a[:, None, :2], b[:, :2])
    shared = jnp.clip(corners, 0).prod(-1)
    areas = [(t[:, 2] - t[:, 0]) * (t[:, 3] - t[:, 1]) for t in (a, b)]
    return shared / (areas[0][:, None] + areas[1] - shared)


@program(i32(40), u32(40))
def calendar_and_bits(seconds, words):
    days, rest = jnp.divmod(seconds, 86400)
    mixed = (words ^ (words >> 7)) * 5 % 64 + words // 8
    return (days + 4) % 7, rest // 3600, lax.population_count(mixed), jnp.abs(seconds) % 2 == 0
