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


# Larger models


@program(i32(2, 16), f32(100, 32), f32(3, 32, 96), f32(3, 32, 32), f32(3, 32))
def scanned_transformer_gradient(tokens, embedding, qkv, out, scales):
    angles = jnp.arange(16)[:, None] * jnp.exp(-jnp.arange(0, 32, 2) * math.log(10000) / 32)
    positions = jnp.zeros((16, 32)).at[:, 0::2].set(jnp.sin(angles)).at[:, 1::2].set(jnp.cos(angles))

    @jax.checkpoint
    def layer(x, weights):
        h = jax.nn.standardize(x) * weights[2]
        q, k, v = (t.reshape(2, 16, 2, 16) for t in jnp.split(h @ weights[0], 3, -1))
        return x + jax.nn.dot_product_attention(q, k, v, is_causal=True).reshape(x.shape) @ weights[1], None

    def loss(embedding, layers):
        x = lax.scan(layer, embedding[tokens] * math.sqrt(32) + positions, layers)[0]
        return -(jax.nn.log_softmax(x @ embedding.T)[:, :-1] * jax.nn.one_hot(tokens[:, 1:], 100)).sum() / 30

    return jax.grad(loss, (0, 1))(embedding, (qkv, out, scales))


@program(f32(1, 16, 16, 4), f32(3, 3, 4, 8), f32(3, 3, 12, 4))
def u_net_gradient(x, down, up):
    def loss(down, up):
        low = jax.nn.leaky_relu(conv(x, down, 2))
        high = jnp.repeat(jnp.repeat(low, 2, 1), 2, 2)
        return jnp.abs(conv(jnp.concatenate([high, x], -1), up, rhs_dilation=(2, 2)) - x).mean()

    return jax.grad(loss, (0, 1))(down, up)


@program(f32(4, 8, 8, 6), f32(3, 3, 1, 6), f32(3, 3, 3, 4))
def grouped_convolution_gradient(x, depthwise, grouped):
    def loss(depthwise, grouped):
        return jnp.square(conv(conv(x, depthwise, feature_group_count=6), grouped, feature_group_count=2)).sum()

    return jax.grad(loss, (0, 1))(depthwise, grouped)


@program(f32(1, 8, 8, 16), f32(16, 48), f32(49))
def shifted_window_attention(x, weight, biases):
    windows = jnp.roll(x, (-2, -2), (1, 2)).reshape(2, 4, 2, 4, 16).swapaxes(1, 2).reshape(4, 16, 16)
    q, k, v = jnp.split(windows @ weight, 3, -1)
    cells = np.indices((4, 4)).reshape(2, 16)
    rows, columns = cells[:, :, None] - cells[:, None] + 3
    mixed = jax.nn.softmax(q @ k.mT / 4 + biases[rows * 7 + columns]) @ v
    return jnp.roll(mixed.reshape(2, 2, 4, 4, 16).swapaxes(1, 2).reshape(x.shape), (2, 2), (1, 2))


@program(f32(2, 40, 8), f32(4, 1, 8), f32(8, 4), f32(2, 40, 4))
def state_space_layer(x, kernel, decay, gates):
    layout = ("NWC", "WIO", "NWC")
    h = lax.conv_general_dilated(x, kernel, (1,), ((3, 0),), dimension_numbers=layout, feature_group_count=8)
    steps = jnp.cumsum(jax.nn.softplus(h)[..., None] * -jnp.exp(decay), 1)
    states = jnp.exp(steps) * jnp.cumsum(jnp.exp(-steps) * h[..., None], 1)
    return jnp.einsum("btdn,btn->btd", states, gates)


@program(f32(32, 16), f32(64, 16), f32(64, 16))
def blockwise_attention(q, k, v):
    def block(number, state):
        peak, mass, total = state
        keys, values = (lax.dynamic_slice_in_dim(t, number * 16, 16) for t in (k, v))
        scores = q @ keys.T
        higher = jnp.maximum(peak, scores.max(1))
        weights, fade = jnp.exp(scores - higher[:, None]), jnp.exp(peak - higher)
        return higher, mass * fade + weights.sum(1), total * fade[:, None] + weights @ values

    _, mass, total = lax.fori_loop(0, 4, block, (jnp.full(32, -jnp.inf), jnp.zeros(32), jnp.zeros((32, 16))))
    return total / mass[:, None]


@program(f32(20, 20), i32(3), u32(2))
def sampling_loop(transitions, prompt, seed):
    def extend(state):
        length, tokens, key = state
        key, now = jax.random.split(key)
        return length + 1, tokens.at[length].set(jax.random.categorical(now, transitions[tokens[length - 1]])), key

    start = (3, jnp.pad(prompt, (0, 9)), jax.random.wrap_key_data(seed))
    return lax.while_loop(lambda state: (state[0] < 12) & (state[1][state[0] - 1] != 0), extend, start)[1]


@program(f32(4, 30), f32(4), i32(4, 6), i32())
def beam_step(logits, scores, beams, position):
    best, flat = lax.top_k((jax.nn.log_softmax(logits) + scores[:, None]).ravel(), 4)
    return best / ((5 + position) / 6) ** 0.6, beams[flat // 30].at[:, position].set(flat % 30)


@program(bf16(8, 64), bf16(64, 32), bf16(32), i32(8))
def bf16_training_step(x, weight, bias, labels):
    def loss(weight, bias):
        logits = (jax.nn.relu(x @ weight + bias)).astype(jnp.float32)
        return (jax.nn.logsumexp(logits, 1) - logits[jnp.arange(8), labels]).mean()

    return jax.tree.map(lambda p, g: p - 0.01 * g, (weight, bias), jax.grad(loss, (0, 1))(weight, bias))


@program(f32(16, 32), f32(32, 8))
def fp8_matmul(x, weight):
    scales = [jnp.abs(t).max() / 448 for t in (x, weight)]
    a, b = ((t / scale).astype(jnp.float8_e4m3fn) for t, scale in zip((x, weight), scales, strict=True))
    return jnp.dot(a, b, preferred_element_type=jnp.float32) * scales[0] * scales[1]


@program(i8(1, 10, 10, 4), i8(3, 3, 4, 6), i32(6))
def integer_convolution(x, kernel, bias):
    total = conv(x, kernel, preferred_element_type=jnp.int32) + bias
    pooled = lax.reduce_window((total * 77 + 128) >> 8, -(2**31), lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")
    return jnp.clip(pooled, -128, 127).astype(jnp.int8)


@program(f32(6, 10), f32(10, 10), f32(10))
def per_example_gradients(x, weight, readout):
    gradients = jax.vmap(jax.grad(lambda w, row: jax.nn.elu(row @ w) @ readout), (None, 0))(weight, x)
    return (gradients / jnp.maximum(jnp.linalg.norm(gradients, axis=(1, 2), keepdims=True), 1)).mean(0)


@program(f32(5), f32(5, 7))
def hessian_and_jacobian(x, weight):
    return jax.hessian(lambda t: jnp.tanh(t @ weight).sum() + t @ t)(x), jax.jacfwd(jax.nn.softmax)(x)


@program(f32(16, 6), f32(16, 6), f32(16), f32(16), boolean(16))
def policy_loss(logits, old, rewards, values, finished):
    def step(later, now):
        return (now[0] + 0.95 * 0.99 * jnp.where(now[1], 0, later),) * 2

    errors = rewards + 0.99 * jnp.append(values[1:], 0) * (1 - finished) - values
    advantage = lax.scan(step, 0.0, (errors, finished), reverse=True)[1]
    advantage = (advantage - advantage.mean()) / (advantage.std() + 1e-8)
    ratio = jnp.exp(jax.nn.log_softmax(logits) - jax.nn.log_softmax(old))[:, 0]
    return -jnp.minimum(ratio * advantage, jnp.clip(ratio, 0.8, 1.2) * advantage).mean()


# Numerics


@program(f32(6, 6), f32(6, 2))
def dense_solvers(a, b):
    return jnp.linalg.solve(a, b), jnp.linalg.slogdet(a)[1], jnp.linalg.qr(a)[1], jnp.linalg.eigh(a + a.T)[0]


@program(f32(4), f32(4, 4), f32(9, 2))
def kalman_filter(mean, covariance, observations):
    move, see = np.eye(4, dtype=np.float32) + np.eye(4, k=2, dtype=np.float32), jnp.eye(2, 4)

    def step(state, seen):
        mean, covariance = move @ state[0], move @ state[1] @ move.T + 0.1 * jnp.eye(4)
        gain = covariance @ see.T @ jnp.linalg.inv(see @ covariance @ see.T + jnp.eye(2))
        return (mean + gain @ (seen - see @ mean), (jnp.eye(4) - gain @ see) @ covariance), mean

    return lax.scan(step, (mean, covariance), observations)[1]


@program(f32(14, 3), f32(14, 3), f32(14))
def n_body(positions, velocities, masses):
    def energy(positions):
        distances = jnp.sqrt(jnp.square(positions[:, None] - positions).sum(-1) + jnp.eye(14))
        return -jnp.triu(masses[:, None] * masses / distances, 1).sum()

    velocities -= 0.01 * jax.grad(energy)(positions) / masses[:, None]
    return (positions + 0.01 * velocities) % 10, jnp.cross(positions, velocities).sum(0)


@program(f32(3))
def runge_kutta(start):
    def lorenz(s):
        return jnp.array([10 * (s[1] - s[0]), s[0] * (28 - s[2]) - s[1], s[0] * s[1] - 8 / 3 * s[2]])

    def step(s, _):
        a = lorenz(s)
        b = lorenz(s + 0.005 * a)
        c = lorenz(s + 0.005 * b)
        return s + 0.01 / 6 * (a + 2 * b + 2 * c + lorenz(s + 0.01 * c)), s

    return lax.scan(step, start, length=10, unroll=2)[1]


@program(f32(20, 20), f32(20, 20))
def stencil(u, source):
    inner = (u[2:, 1:-1] + u[:-2, 1:-1] + u[1:-1, 2:] + u[1:-1, :-2] - source[1:-1, 1:-1] / 400) / 4
    u = u.at[1:-1, 1:-1].set(inner).at[0].set(u[1]).at[:, -1].set(1)
    return u, jnp.gradient(u, axis=0), jnp.diff(jnp.pad(u, 2, mode="wrap"), 2)


@program(c64(8, 16), f32(16))
def complex_signal(z, phase):
    turned = jnp.fft.ifft(jnp.fft.fftshift(jnp.fft.fft(z * jnp.exp(1j * phase)), -1))
    return turned @ turned.conj().T / 16, jnp.angle(z), (z.real**2 + z.imag**2).sum()


@program(f32(50), f32(50))
def special_functions(x, a):
    special = jax.scipy.special
    return special.gammaln(a), special.digamma(a), special.erfc(x), jnp.logaddexp(x, a), jnp.sinc(x), jnp.hypot(x, a)


@program(f32(40), f32(6))
def polynomials(x, coefficients):
    basis = jnp.vander(x, 4) @ coefficients[:4]
    return jnp.polyval(coefficients, x), basis**-2, jnp.convolve(x, coefficients), jnp.trapezoid(x), jnp.cumprod(x)


@program(f32(12, 3), f32(12, 16), f32(12, 16, 3))
def volume_rendering(directions, density, colours):
    depths = jnp.linspace(2, 6, 16)
    alpha = 1 - jnp.exp(-jax.nn.relu(density) * jnp.diff(depths, append=1e10))
    weights = alpha * jnp.cumprod(jnp.concatenate([jnp.ones((12, 1)), 1 - alpha[:, :-1]], 1), 1)
    waves = (directions[..., None] * 2.0 ** jnp.arange(4) * jnp.pi).reshape(12, -1)
    return (weights[..., None] * colours).sum(1), weights @ depths, jnp.hstack([jnp.sin(waves), jnp.cos(waves)])


@program(f32(10, 12), f32(10), f32(12))
def sinkhorn(cost, a, b):
    def step(_, potentials):
        f = jnp.log(a) - jax.nn.logsumexp(potentials[1] - cost / 0.1, 1)
        return f, jnp.log(b) - jax.nn.logsumexp(f[:, None] - cost / 0.1, 0)

    return lax.fori_loop(0, 15, step, (jnp.zeros(10), jnp.zeros(12)))


@program(f32(7))
def batched_newton(targets):
    def root(target):
        guess = lax.cond(target > 1, lambda: target / 2, lambda: jnp.float32(1))
        return lax.while_loop(lambda x: jnp.abs(x * x - target) > 1e-4, lambda x: (x + target / x) / 2, guess)

    return jax.vmap(root)(targets), lax.map(root, targets[:2])


@program(f32(5), i32())
def logged_loop(x, count):
    def step(k, x):
        jax.debug.print("step {}", k, ordered=True)
        return x / 2 + 1

    return lax.fori_loop(0, count, step, x)


@program(i32(24), f32(24))
def sets_and_ranks(keys, values):
    unique, counts = jnp.unique(keys, size=10, return_counts=True)
    return unique, counts, jnp.nonzero(values > 0, size=8)[0], jnp.lexsort((values, keys)), lax.cummax(values)


@program(f32(9, 9), f32(20, 2))
def bilinear_sampling(image, points):
    def sample(image):
        return jax.scipy.ndimage.map_coordinates(image, points.T, 1, mode="mirror").sum()

    return jax.value_and_grad(sample)(image)


@program(boolean(12, 12), i32(8), i32(9))
def life_and_edit_distance(cells, first, second):
    count = sum(jnp.roll(cells, (i, j), (0, 1)).astype(jnp.int8) for i in (-1, 0, 1) for j in (-1, 0, 1)) - cells

    def row(above, letter):
        options = jnp.minimum(above[1:] + 1, above[:-1] + (second != letter))
        rest = lax.scan(lambda left, option: (jnp.minimum(left + 1, option),) * 2, above[0] + 1, options)[1]
        return jnp.concatenate([above[:1] + 1, rest]), None

    return (count == 3) | (cells & (count == 2)), lax.scan(row, jnp.arange(10), first)[0][-1]


@program(f32(4, 5), f32(3, 2), f32(2, 3, 4, 5))
def tensor_shuffles(a, b, t):
    blocks = jnp.block([[a, jnp.zeros((4, 2))], [jnp.ones((3, 5)), b]])
    return jnp.kron(a, b), jnp.flip(blocks).T[::2], jnp.tensordot(t, a), jnp.diag(a[0]), jnp.trace(t, 0, 1, 2)


@program(f32(30, 10), f32(10, 10), i32(30))
def confusion_and_covariance(features, weight, labels):
    guesses = (features @ weight).argmax(1)
    confusion = jnp.zeros((10, 10), jnp.int32).at[labels, guesses].add(1)
    return confusion / confusion.sum(1, keepdims=True), jnp.corrcoef(features.T), jnp.nanmean(features, 0)


# Other shapes of code


@program(f32(1, 6, 48), f32(48, 48), f32(48, 4), f32(4, 48), f32(1, 3, 32, 16), i32(1))
def low_rank_decoding(x, weight, down, up, cache, position):
    heads = (x @ weight + 2.0 * (x @ down) @ up).reshape(1, 6, 3, 16)
    angles = (position[:, None] + jnp.arange(6))[..., None, None] / 10000 ** (jnp.arange(8) / 8)
    even, odd = heads[..., ::2], heads[..., 1::2]
    pairs = [even * jnp.cos(angles) - odd * jnp.sin(angles), even * jnp.sin(angles) + odd * jnp.cos(angles)]
    heads = jnp.stack(pairs, -1).reshape(heads.shape).swapaxes(1, 2)
    cache = lax.dynamic_update_slice(cache, heads, (0, 0, position[0], 0))
    return jax.nn.softmax(30 * jnp.tanh(heads @ cache.mT / 30)) @ cache, cache


@program(f32(8, 5, 12), f32(12, 36), f32(12, 36), i32(5))
def bidirectional_gru(inputs, w, u, lengths):
    def step(h, item):
        (r, z, n), (hr, hz, hn) = jnp.split(item[0] @ w, 3, -1), jnp.split(h @ u, 3, -1)
        gate = jax.nn.sigmoid(z + hz)
        new = (1 - gate) * jnp.tanh(n + jax.nn.sigmoid(r + hr) * hn) + gate * h
        return (jnp.where((item[1] < lengths)[:, None], new, h),) * 2

    runs = [lax.scan(step, jnp.zeros((5, 12)), (inputs, jnp.arange(8)), reverse=way)[1] for way in (False, True)]
    return jnp.concatenate(runs, -1).max(0)


@program(f32(6, 20), f32(20, 8), f32(4, 20), u32(2))
def autoencoder_gradient(x, encoder, decoder, seed):
    def loss(encoder, decoder):
        mean, spread = jnp.split(x @ encoder, 2, -1)
        logits = (mean + jnp.exp(spread / 2) * jax.random.normal(jax.random.wrap_key_data(seed), (6, 4))) @ decoder
        fit = x * jax.nn.log_sigmoid(logits) + (1 - x) * jax.nn.log_sigmoid(-logits)
        return -fit.sum() - 0.5 * (1 + spread - mean**2 - jnp.exp(spread)).sum()

    return jax.value_and_grad(loss, (0, 1))(encoder, decoder)


@program(f32(4, 6, 6, 8), f32(1, 1, 8, 8), f32(8, 2), f32(2, 8))
def squeeze_excitation_gradient(x, kernel, squeeze, excite):
    def loss(kernel, squeeze):
        h = conv(x, kernel)
        h = jax.nn.silu((h - h.mean((0, 1, 2))) * lax.rsqrt(h.var((0, 1, 2)) + 1e-3))
        return (h * jax.nn.sigmoid(jax.nn.relu(h.mean((1, 2)) @ squeeze) @ excite)[:, None, None]).max((1, 2)).sum()

    return jax.grad(loss, (0, 1))(kernel, squeeze)


@program(f32(1, 2, 6, 6, 6), f32(4, 2, 3, 3, 3))
def volume_convolution(x, kernel):
    h = lax.conv(jnp.pad(x, ((0, 0), (0, 0), (1, 1), (1, 1), (1, 1))), kernel, (1, 1, 1), "VALID")
    return h.reshape(1, 4, 3, 2, 3, 2, 3, 2).mean((3, 5, 7)), lax.conv(x[..., :3, :3, :3], kernel, (1, 1, 1), "VALID")


@program(f32(2, 6, 6, 12), f32(3, 3, 12, 12))
def pixel_shuffle_and_patches(x, kernel):
    shuffled = conv(x * 0.5, kernel).reshape(2, 6, 6, 2, 2, 3).transpose(0, 1, 3, 2, 4, 5).reshape(2, 12, 12, 3)
    return shuffled, lax.conv_general_dilated_patches(x[..., :2], (2, 2), (2, 2), "VALID", dimension_numbers=NHWC)


@program(f32(16, 8), f32(12, 8))
def vector_quantiser(x, codes):
    def loss(x, codes):
        chosen = codes[((x**2).sum(1)[:, None] - 2 * x @ codes.T + (codes**2).sum(1)).argmin(1)]
        return jnp.mean((lax.stop_gradient(x) - chosen) ** 2) + 0.25 * jnp.mean((x - lax.stop_gradient(chosen)) ** 2)

    return jax.grad(loss, (0, 1))(x, codes)


@program(i32(8, 5), f32(50, 6), f32(8, 6), f32(21))
def recommender(items, embedding, dense, readout):
    features = jnp.concatenate([jnp.take(embedding, items % 50, axis=0), dense[:, None]], 1)
    rows, columns = np.triu_indices(6)
    return jax.nn.sigmoid((features @ features.mT)[:, rows, columns] @ readout)


@program(f32(12, 6), i32(30, 2), f32(12))
def graph_attention_gradient(nodes, edges, weight):
    def loss(nodes):
        scores = jax.nn.leaky_relu(nodes[edges].reshape(30, 12) @ weight, 0.2)
        scores = jnp.exp(scores - jax.ops.segment_max(scores, edges[:, 1], 12)[edges[:, 1]])
        scores /= jax.ops.segment_sum(scores, edges[:, 1], 12)[edges[:, 1]]
        return jnp.square(jax.ops.segment_sum(scores[:, None] * nodes[edges[:, 0]], edges[:, 1], 12)).sum()

    return jax.grad(loss)(nodes)


@program(f32(24, 8), f32(8, 4), f32(4, 8, 8))
def expert_capacity(x, router, experts):
    choice = jax.nn.one_hot((x @ router).argmax(-1), 4, dtype=jnp.int32)
    slots = jax.nn.one_hot(jnp.cumsum(choice, 0) * choice - 1, 8)
    return jnp.einsum("tec,ecf->tf", slots, jnp.einsum("tec,td->ecd", slots, x) @ experts)


@program(f32(32, 24), f32(32), f32(24), f32(32, 24))
def factored_optimiser(gradient, rows, columns, momentum):
    squares = gradient**2 + 1e-30
    rows, columns = 0.8 * rows + 0.2 * squares.mean(1), 0.8 * columns + 0.2 * squares.mean(0)
    update = gradient * (rows / rows.mean())[:, None] ** -0.5 * columns**-0.5
    x = momentum / (jnp.linalg.norm(momentum) + 1e-7)
    for _ in range(2):
        x = 3.4445 * x + (-4.775 * (x @ x.T) + 2.0315 * (x @ x.T) @ (x @ x.T)) @ x
    return update / jnp.maximum(1, jnp.sqrt(jnp.mean(update**2))), jnp.sign(x)


@program(f32(4, 10), f32(4, 10), i32(4))
def diffusion_step(x, noise, time):
    kept = jnp.cumprod(1 - jnp.linspace(1e-4, 0.02, 50))
    now, earlier = kept[time][:, None], jnp.where(time > 0, kept[time - 1], 1)[:, None]
    return jnp.sqrt(earlier) * jnp.clip((x - jnp.sqrt(1 - now) * noise) / jnp.sqrt(now), -1, 1) + noise * (1 - earlier)


@program(f32(9, 7), i32(3))
def connectionist_loss(logits, labels):
    padded = jnp.zeros(7, jnp.int32).at[1::2].set(labels)

    def step(alpha, row):
        shifted = [jnp.pad(alpha, (k, 0), constant_values=-1e9)[:7] for k in range(3)]
        return jax.nn.logsumexp(jnp.stack(shifted), 0) + row[padded], None

    return lax.scan(step, jnp.full(7, -1e9).at[0].set(0), jax.nn.log_softmax(logits))[0][-2:].max()


@program(f32(10, 10), f32(10))
def suppression(overlaps, scores):
    order = jnp.argsort(scores, descending=True)
    close = overlaps[order][:, order] > 0.5
    return lax.fori_loop(0, 10, lambda k, on: on & ~(close[k] & on[k] & (jnp.arange(10) > k)), jnp.ones(10, bool))


@program(f32(8, 8))
def elimination_and_paths(a):
    def eliminate(k, a):
        return a - jnp.where(jnp.arange(8) > k, a[:, k] / a[k, k], 0)[:, None] * a[k]

    paths = lax.fori_loop(0, 8, lambda k, d: jnp.minimum(d, d[:, k, None] + d[k]), a)
    return lax.fori_loop(0, 7, eliminate, a), paths, jnp.linalg.matrix_power(a, 5), jnp.linalg.det(a[:3, :3])


@program(f32(12, 5))
def principal_components(x):
    u, s, vt = jnp.linalg.svd(x - x.mean(0), full_matrices=False)
    return u[:, :2] * s[:2], s**2 / (s**2).sum(), jnp.linalg.pinv(x), jax.scipy.linalg.expm(vt[:3, :3])


@program(u32(2), f32(6))
def random_draws(seed, weights):
    keys = jax.random.split(jax.random.fold_in(jax.random.wrap_key_data(seed), 3), 4)
    drawn = jax.random.choice(keys[0], 6, (4,), p=weights), jax.random.randint(keys[1], (5,), 0, 10)
    return *drawn, jax.random.permutation(keys[2], 8), jax.random.truncated_normal(keys[3], -2, 2, (3, 3)) * 0.02


@program(f32(20), f32(20), f32())
def option_prices(spot, strike, rate):
    def call(spot, strike):
        d = (jnp.log(spot / strike) + (rate + 0.02) * 1.5) / (0.2 * jnp.sqrt(1.5))
        return spot * jax.scipy.stats.norm.cdf(d) - strike * jnp.exp(-rate * 1.5) * jax.scipy.stats.norm.cdf(d - 0.245)

    return jax.vmap(jax.value_and_grad(call))(spot, strike)


@program(f32(10, 4), f32(10, 3))
def rotations(quaternions, points):
    w, x, y, z = (quaternions / jnp.linalg.norm(quaternions, axis=1, keepdims=True)).T
    rows = [[1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)], [x, y, z], [-z, w, 0 * x]]
    return jnp.einsum("ijn,nj->ni", jnp.array(rows), points), jnp.arctan2(y, x), jnp.arccos(jnp.clip(w, -1, 1))


@program(f32(16, 16))
def block_transform(image):
    basis = jnp.cos(jnp.pi * (jnp.arange(8) + 0.5) * jnp.arange(8)[:, None] / 8) / 2
    blocks = basis @ (image.reshape(2, 8, 2, 8).swapaxes(1, 2) - 128) @ basis.T
    edges = jax.scipy.signal.convolve2d(image, jnp.outer(jnp.array([1.0, 2, 1]), jnp.array([1.0, 0, -1])), "same")
    return jnp.round(blocks / (np.abs(table(8, 8)) + 1)).astype(jnp.int16), edges


@program(f16(4, 12, 32), f16(32), f16(32, 32))
def f16_norm_gradient(x, scale, weight):
    def loss(scale, weight):
        wide = x.astype(jnp.float32)
        h = (wide * lax.rsqrt((wide**2).mean(-1, keepdims=True) + 1e-6)).astype(x.dtype) * scale
        return (jax.nn.gelu(h @ weight, approximate=False).astype(jnp.float32) * 1024).mean()

    return jax.grad(loss, (0, 1))(scale, weight)


@program(f32(8, 64), f32(64, 16))
def fake_quantisation(x, weight):
    groups = weight.reshape(4, 16, 16)
    low, step = groups.min(1, keepdims=True), jnp.ptp(groups, 1, keepdims=True) / 15
    codes = (jnp.round((groups - low) / step) - 8).astype(jnp.int4)
    return lax.reduce_precision(x, 5, 10) @ ((codes.astype(jnp.float32) + 8) * step + low).reshape(64, 16)


@program(u8(64), u32(4))
def checksums(data, state):
    words = lax.bitcast_convert_type(data.reshape(16, 4), jnp.uint32)
    for shift in (16, 12, 8):
        state = jnp.roll((state + words[:4]) << shift | (state + words[:4]) >> (32 - shift), 1) ^ state
    return state, jnp.packbits(jnp.unpackbits(data)[::-1]), (data.astype(jnp.uint32) * jnp.arange(64)).sum() % 65521


@program(f32(2100, 3), f32(2, 1500))
def long_statistics(x, y):
    moving = jnp.cumsum(y, 1)
    return x.var(0), x.argmax(0), (moving[:, 9:] - moving[:, :-9]) / 9, jax.nn.softmax(y), (x[:, 0] * x[:, 1]).sum()


@program(f32(5, 5), f32(5), boolean())
def branching_gradient(weight, x, flag):
    def loss(weight):
        h = lax.cond(flag, lambda: jnp.sin(weight @ x), lambda: jnp.where(x > 0, x, 0.1 * x) @ weight)
        return jnp.piecewise(h, [h < -1, h > 1], [lambda t: -t - 0.5, lambda t: t - 0.5, lambda t: t * t / 2]).sum()

    return jax.grad(loss)(weight)
