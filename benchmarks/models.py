"""Whole networks at their published sizes, for timing `rewright check` on more than GPT-2. Model-written.

`PROGRAMS` is as in programs.py. Only shapes are given, so nothing is allocated.
"""

import math

import jax
import jax.numpy as jnp
from jax import lax


def spec(*shape, dtype=jnp.float32):
    return jax.ShapeDtypeStruct(shape, dtype)


def layer_norm(x, scale, shift):
    centred = x - x.mean(-1, keepdims=True)
    return centred * lax.rsqrt((centred**2).mean(-1, keepdims=True) + 1e-6) * scale + shift


def rms_norm(x, scale):
    wide = x.astype(jnp.float32)
    return (wide * lax.rsqrt((wide**2).mean(-1, keepdims=True) + 1e-5)).astype(x.dtype) * scale


def conv(x, kernel, stride=1):
    return lax.conv_general_dilated(x, kernel, (stride, stride), "SAME", dimension_numbers=("NHWC", "HWIO", "NHWC"))


def cross_entropy(logits, labels):
    return -jnp.take_along_axis(jax.nn.log_softmax(logits), labels[..., None], -1).mean()


def encoder_block(x, block):
    q, k, v = (jnp.einsum("btd,dhe->bthe", layer_norm(x, *block["norm1"]), block[name]) for name in "qkv")
    weights = jax.nn.softmax(jnp.einsum("bthe,bshe->bhts", q, k) / math.sqrt(q.shape[-1]))
    x += jnp.einsum("bthe,hed->btd", jnp.einsum("bhts,bshe->bthe", weights, v), block["out"])
    return x + jax.nn.gelu(layer_norm(x, *block["norm2"]) @ block["up"] + block["bias"]) @ block["down"]


def encoder_specs(depth, width=768, heads=12):
    block = {name: spec(width, heads, width // heads) for name in "qkv"}
    block |= {"norm1": (spec(width),) * 2, "norm2": (spec(width),) * 2, "out": spec(heads, width // heads, width)}
    return [block | {"up": spec(width, 4 * width), "bias": spec(4 * width), "down": spec(4 * width, width)}] * depth


def vision_transformer(blocks, patches, first, positions, head, images):
    x = conv(images, patches, 16).reshape(len(images), -1, patches.shape[-1])
    x = jnp.concatenate([jnp.broadcast_to(first, (len(x), 1, len(first))), x], 1) + positions
    for block in blocks:
        x = encoder_block(x, block)
    return x[:, 0] @ head


def bert_training_step(params, moments, squares, tokens, labels):
    def loss(params):
        blocks, words, positions = params
        x = words[tokens] + positions
        for block in blocks:
            x = encoder_block(x, block)
        return cross_entropy(x @ words.T, labels)

    gradients = jax.grad(loss)(params)
    moments = jax.tree.map(lambda m, g: 0.9 * m + 0.1 * g, moments, gradients)
    squares = jax.tree.map(lambda s, g: 0.999 * s + 0.001 * g * g, squares, gradients)
    params = jax.tree.map(lambda p, m, s: p - 1e-4 * m / (jnp.sqrt(s) + 1e-8), params, moments, squares)
    return params, moments, squares


def resnet(params, images):
    def normalised_conv(x, layer, stride=1):
        kernel, scale, shift = layer
        x = conv(x, kernel, stride)
        return (x - x.mean((0, 1, 2))) * lax.rsqrt(x.var((0, 1, 2)) + 1e-5) * scale + shift

    stem, blocks, head = params
    x = jax.nn.relu(normalised_conv(images, stem, 2))
    x = lax.reduce_window(x, -jnp.inf, lax.max, (1, 3, 3, 1), (1, 2, 2, 1), "SAME")
    for number, (narrow, middle, widen, *shortcut) in enumerate(blocks):
        stride = 2 if shortcut and number else 1
        y = jax.nn.relu(normalised_conv(jax.nn.relu(normalised_conv(x, narrow)), middle, stride))
        x = jax.nn.relu(normalised_conv(y, widen) + (normalised_conv(x, shortcut[0], stride) if shortcut else x))
    return x.mean((1, 2)) @ head


def resnet_gradient(params, images, labels):
    return jax.grad(lambda params: cross_entropy(resnet(params, images), labels))(params)


def resnet50_specs():
    def layer(side, given, made):
        return spec(side, side, given, made), spec(made), spec(made)

    blocks, given = [], 64
    for width, count in ((64, 3), (128, 4), (256, 6), (512, 3)):
        for number in range(count):
            shortcut = [] if number else [layer(1, given, 4 * width)]
            blocks.append([layer(1, given, width), layer(3, width, width), layer(1, width, 4 * width), *shortcut])
            given = 4 * width
    return layer(7, 3, 64), blocks, spec(given, 1000)


def rotated(x, positions):
    half = x.shape[-1] // 2
    angles = positions[:, None, None] * 10000.0 ** (-jnp.arange(half) / half)
    cos, sin = jnp.cos(angles).astype(x.dtype), jnp.sin(angles).astype(x.dtype)
    return jnp.concatenate([x[..., :half] * cos - x[..., half:] * sin, x[..., half:] * cos + x[..., :half] * sin], -1)


def experts(x, block):
    gates, chosen = lax.top_k(jax.nn.softmax((x @ block["router"]).astype(jnp.float32)), 2)
    shares = (jax.nn.one_hot(chosen, len(block["up"])) * gates[..., None]).sum(-2).astype(x.dtype)
    gate, up = (jnp.einsum("btd,edf->btef", x, block[name]) for name in ("gate", "up"))
    return jnp.einsum("btef,efd->btd", jax.nn.silu(gate) * up * shares[..., None], block["down"])


def decoder(blocks, words, caches, tokens, start):
    """Llama's block, or Mixtral's where there is a router, with a cache of keys and values."""
    x, positions, updated = words[tokens], start + jnp.arange(tokens.shape[1]), []
    for block, cache in zip(blocks, caches, strict=True):
        q, k, v = (jnp.einsum("btd,dhe->bthe", rms_norm(x, block["norm1"]), block[name]) for name in "qkv")
        news = (rotated(k, positions), v)
        k, v = (lax.dynamic_update_slice_in_dim(old, new, start, 1) for old, new in zip(cache, news, strict=True))
        updated.append((k, v))
        k, v = (jnp.repeat(shared, q.shape[2] // k.shape[2], 2) for shared in (k, v))
        scores = jnp.einsum("bthe,bshe->bhts", rotated(q, positions), k).astype(jnp.float32) / math.sqrt(q.shape[-1])
        weights = jax.nn.softmax(jnp.where(jnp.arange(k.shape[1]) <= positions[:, None], scores, -1e30))
        x += jnp.einsum("bthe,hed->btd", jnp.einsum("bhts,bshe->bthe", weights.astype(x.dtype), v), block["out"])
        y = rms_norm(x, block["norm2"])
        x += (
            experts(y, block)
            if "router" in block
            else (jax.nn.silu(y @ block["gate"]) * (y @ block["up"])) @ block["down"]
        )
    return (x[:, -1] @ words.T).argmax(-1), updated


def decoder_specs(depth, length, routed=()):
    def weight(*shape):
        return spec(*shape, dtype=jnp.bfloat16)

    width, hidden = 4096, 14336
    block = {"q": weight(width, 32, 128), "k": weight(width, 8, 128), "v": weight(width, 8, 128)}
    block |= {"out": weight(32, 128, width), "norm1": weight(width), "norm2": weight(width)}
    block |= {"gate": weight(*routed, width, hidden), "up": weight(*routed, width, hidden)}
    block |= {"down": weight(*routed, hidden, width)} | ({"router": weight(width, *routed)} if routed else {})
    caches = [(weight(2, 2048, 8, 128),) * 2] * depth
    return [block] * depth, weight(32000, width), caches, spec(2, length, dtype=jnp.int32), spec(dtype=jnp.int32)


IMAGES, TOKENS = spec(8, 224, 224, 3), spec(8, 128, dtype=jnp.int32)
BERT = (encoder_specs(12), spec(30522, 768), spec(128, 768))
PROGRAMS = {
    "vision_transformer": (
        vision_transformer,
        (encoder_specs(12), spec(16, 16, 3, 768), spec(768), spec(197, 768), spec(768, 1000), IMAGES),
    ),
    "bert_training_step": (bert_training_step, (BERT, BERT, BERT, TOKENS, TOKENS)),
    "resnet50": (resnet, (resnet50_specs(), IMAGES)),
    "resnet50_gradient": (resnet_gradient, (resnet50_specs(), IMAGES, spec(8, dtype=jnp.int32))),
    "llama_prefill": (decoder, decoder_specs(32, length=512)),
    "mixtral_decoding": (decoder, decoder_specs(32, length=1, routed=(8,))),
}
