"""Times the Bayes floor, and holds it to its value at ten times the steps.

Run it through ./compare --bayes.
"""

import time
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from learners import Row, main, ratio_row, row

import riskbench

SIZES = [64, 128, 256, 512, 1024]
PAIRS = 4
INDEX = {"inputs": "gaussian", "noise": "gaussian", "d": 32}


@riskbench.target("python-he2")
def he2(rng: np.random.Generator, d: int) -> Any:
    w = rng.standard_normal(d)
    w /= np.linalg.norm(w)
    return lambda x: ((x @ w) ** 2 - 1) / np.sqrt(2)


def settling(
    case: str, problem: dict[str, Any], sizes: list[int], steps: int, seed: int
) -> Iterator[Row]:
    """The longer chains are on a few pairs of targets, and are set against short ones on those."""
    floor = partial(riskbench.bayes_floor, sizes, problem)
    side = f"{steps} steps"
    start = time.perf_counter()
    bound = floor(seed=seed, steps=steps)
    yield row(case, side, 1, "seconds", time.perf_counter() - start)
    short, long = (
        np.array([floor(seed=seed + pair, steps=count, replicates=2) for pair in range(PAIRS)])
        for count in (steps, 10 * steps)
    )
    for i, n in enumerate(sizes):
        at = f"{case}, n = {n}"
        ends = {"ci_low": bound.ci_low[i], "ci_high": bound.ci_high[i]}
        yield row(at, side, 32, "floor", bound[i]) | ends
        yield ratio_row(at, side, "over ten times the steps", short[:, i], long[:, i])


if __name__ == "__main__":
    main(
        "bayes",
        {
            "teacher": partial(settling, "the teacher", {"noise": "gaussian"}, SIZES, 8192),
            "he2": partial(settling, "He2", INDEX | {"target": "single-index"}, SIZES, 8192),
            "python": partial(settling, "He2 in Python", INDEX | {"target": he2}, SIZES, 16384),
            "headline": partial(settling, "the headline", {}, [*SIZES, 2048], 32768),
        },
    )
