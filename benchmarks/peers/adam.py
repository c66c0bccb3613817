"""The time to reach twice the parametric limit: the student, against a jitted Adam in JAX."""

import itertools
import math
import statistics
import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from learners import Row, ratio_row, row

import riskbench

N, D, M, BATCH = 8192, 10, 10, 256
GOAL = 2 * 0.1**2 * M * D / N  # twice v² m d / n


@partial(jax.jit, static_argnames=("width", "steps"))
def train(x: Any, y: Any, rate: float, decay: float, width: int, steps: int) -> Any:
    """Adam with a cosine schedule. The weight decay switches off the spare neurons."""
    keys = jax.random.split(jax.random.key(0), 3)
    start = 0.1 * jax.random.normal(keys[0], (width,)), 0.3 * jax.random.normal(keys[1], (width, D))
    optimiser = optax.adam(optax.cosine_decay_schedule(rate, steps))
    batches = x.reshape(-1, BATCH, D), y.reshape(-1, BATCH)

    def objective(weights: Any, batch: Any) -> Any:
        a, w = weights
        errors = jax.nn.relu(batches[0][batch] @ w.T) @ a - batches[1][batch]
        return jnp.mean(errors**2) / 2 + decay * (jnp.sum(a**2) + jnp.sum(w**2))

    def step(carry: Any, batch: Any) -> Any:
        weights, state = carry
        change, state = optimiser.update(jax.grad(objective)(weights, batch), state)
        return (optax.apply_updates(weights, change), state), None

    order = jnp.arange(steps) % (N // BATCH)
    return jax.lax.scan(step, (start, optimiser.init(start)), order)[0][0]


def trial(problem: riskbench.Problem, setting: tuple[Any, ...] | None) -> tuple[float, float]:
    """The seconds and the risk of Adam at this setting, or else of the student."""
    x, y = problem.sample(N)
    weights: Any
    start = time.perf_counter()
    if setting is None:
        weights = riskbench.Student(width=M, threads=2).fit(x, y).weights_
    else:
        weights = jax.block_until_ready(train(jnp.float32(x), jnp.float32(y), *setting))
    seconds = time.perf_counter() - start
    return seconds, problem.excess_risk(*(np.asarray(part, float) for part in weights))


def tuned_setting(seed: int) -> tuple[Any, ...]:
    """The least work at which each of ten other teachers reaches the goal."""
    problems = [riskbench.Problem(seed=seed + 1, replicate=r) for r in range(10)]
    sizes = itertools.product([M, 3 * M // 2, 2 * M, 4 * M], [125, 250, 500, 1000, 2000, 4000])
    for size in sorted(sizes, key=math.prod):
        for rest in itertools.product([0.03, 0.1, 0.3], [1e-5, 3e-5, 1e-4, 3e-4]):
            if all(trial(problem, (*rest, *size))[1] <= GOAL for problem in problems):
                return (*rest, *size)
    raise AssertionError("Adam reaches the goal at no setting that was tried")


def time_to_the_limit(seed: int, runs: int = 1000) -> Iterator[Row]:
    """Neither Adam's tuning nor its compilation is counted. The student has its defaults."""
    case, adam = "twice the parametric limit", "JAX, Adam"
    setting = tuned_setting(seed)
    names = ("learning rate", "weight decay", "width", "steps")
    for name, value in zip(names, setting, strict=True):
        yield row(case, adam, runs, name, value)
    sides = {"student": None, adam: setting}
    results: dict[str, list[tuple[float, float]]] = {side: [] for side in sides}
    trial(riskbench.Problem(), None)  # the first call imports more
    for first in range(0, runs, 100):
        problems = [riskbench.Problem(seed=seed, replicate=first + r) for r in range(100)]
        for side, own in sides.items():
            time.sleep(0.2)  # the last side's threads spin for a while before they sleep
            results[side] += [trial(problem, own) for problem in problems]
    seconds = {side: [each for each, _ in results[side]] for side in sides}
    for side in sides:
        yield row(case, side, runs, "median seconds", statistics.median(seconds[side]))
        yield row(case, side, runs, "misses", sum(risk > GOAL for _, risk in results[side]))
    yield ratio_row(case, adam, "mean time over the student's", seconds[adam], seconds["student"])
