"""Writes optax.json: a network after 100 steps of optax's SGD and Adam, in double precision."""

import json
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import optax

jax.config.update("jax_enable_x64", True)
random = np.random.default_rng(0)
x, y = random.normal(size=(40, 3)).round(3), random.normal(size=40).round(3)
start = {"a": random.normal(size=5).round(3), "w": random.normal(size=(5, 3)).round(3)}
settings = {"learning_rate": 0.02, "momentum": 0.9, "weight_decay": 0.01, "batch": 10}


def loss(weights, rows):
    return jnp.mean((jax.nn.relu(x[rows] @ weights["w"].T) @ weights["a"] - y[rows]) ** 2) / 2


def train(rule):
    optimiser = optax.chain(optax.add_decayed_weights(settings["weight_decay"]), rule)
    weights, state = start, optimiser.init(start)
    for step in range(100):
        rows = slice(step % 4 * 10, step % 4 * 10 + 10)
        updates, state = optimiser.update(jax.grad(loss)(weights, rows), state, weights)
        weights = optax.apply_updates(weights, updates)
    return weights


rate = optax.cosine_decay_schedule(settings["learning_rate"], 100)
result = {
    "source": f"optax {optax.__version__}, jax {jax.__version__}",
    **settings,
    "x": x,
    "y": y,
    "start": start,
    "sgd": train(optax.sgd(rate, settings["momentum"])),
    "adam": train(optax.adam(rate, settings["momentum"])),
}
text = json.dumps(result, default=lambda array: np.asarray(array).tolist())
Path(__file__).with_name("optax.json").write_text(text + "\n")
