"""Times the Bayes floor, and holds it to its value at ten times the steps.

Run it through ./compare --bayes.
"""

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from learners import Row, main, row

import riskbench

SIZES = [64, 128, 256, 512, 1024]
INDEX = {"inputs": "gaussian", "noise": "gaussian", "d": 32}


@riskbench.target("python-he2")
def he2(rng: np.random.Generator, d: int) -> Any:
    w = rng.standard_normal(d)
    w /= np.linalg.norm(w)
    return lambda x: ((x @ w) ** 2 - 1) / np.sqrt(2)


def settling(case: str, problem: dict[str, Any], steps: int, seed: int) -> Iterator[Row]:
    """The longer chains are on the first few targets alone, and are set against the same."""
    start = time.perf_counter()
    bound = riskbench.bayes_floor(SIZES, problem, seed=seed)
    yield row(case, "default", 1, "seconds", time.perf_counter() - start)
    short, long = (
        riskbench.bayes_floor(SIZES, problem, seed=seed, steps=count, replicates=4)
        for count in (steps, 10 * steps)
    )
    for i, n in enumerate(SIZES):
        ends = {"floor": bound[i], "ci_low": bound.ci_low[i], "ci_high": bound.ci_high[i]}
        for measure, value in ends.items():
            yield row(f"{case}, n = {n}", "default", 32, measure, value)
        yield row(f"{case}, n = {n}", "default", 4, "over ten times the steps", short[i] / long[i])


if __name__ == "__main__":
    main(
        "bayes",
        {
            "teacher": partial(settling, "the teacher", {"noise": "gaussian"}, 8192),
            "he2": partial(settling, "He2", INDEX | {"target": "single-index"}, 8192),
            "python": partial(settling, "He2 in Python", INDEX | {"target": he2}, 16384),
            "uniform": partial(settling, "the teacher, uniform noise", {}, 8192),
        },
    )
