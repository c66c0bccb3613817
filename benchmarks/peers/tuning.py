"""rfm against xrfm, in time and in risk. Run it through ./compare --tuning."""

import contextlib
import io
import itertools
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from learners import Row, main, ratio_row
from public_data import TABLES

import riskbench

ATLAS = tomllib.loads((Path(__file__).parents[1] / "atlas/rows.toml").read_text())["row"]
HE2 = ATLAS["he2"]["problem"] | {"d": 22}
PROBLEMS = {
    "he2, d = 22": HE2,
    "he3, d = 22": HE2 | {"link": "he3"},
    "teacher": ATLAS["teacher"]["problem"],
}
TESTED = 4096

# Inputs and labels; then queries, and the target there or else their labels.
Sample = tuple[Any, Any, Any, Any]


def sample(case: str, n: int, seed: int, replicate: int) -> Sample:
    if case in PROBLEMS:
        problem = riskbench.Problem(seed=seed, replicate=replicate, **PROBLEMS[case])
        queries = problem.test_inputs(TESTED)
        return *problem.sample(n), queries, problem.target(queries)
    frame, response = TABLES[case][0](), TABLES[case][1]
    x = pd.get_dummies(frame.drop(columns=response)).to_numpy(float)
    y = frame[response].to_numpy(float)
    order = np.random.default_rng([seed, replicate]).permutation(len(y))
    train, test = order[:n], order[n : n + TESTED]
    spread = x[train].std(axis=0)
    x = (x - x[train].mean(axis=0)) / np.where(spread > 0, spread, 1)
    return x[train], y[train], x[test], y[test]


def rfm_fit(one: Sample) -> tuple[float, float]:
    """The seconds of a fit on one core, and its mean squared error."""
    x, y, queries, truth = one
    start = time.perf_counter()
    model = riskbench.regressor("rfm", threads=1).fit(x, y)
    return time.perf_counter() - start, float(np.mean((model.predict(queries) - truth) ** 2))


def xrfm_fit(one: Sample, settings: list[Any]) -> tuple[float, float]:
    """With a fifth of the rows to validate on, which also choose among the settings."""
    import torch
    from xrfm import xRFM

    torch.set_num_threads(1)
    x, y, queries = (torch.tensor(part, dtype=torch.float32) for part in one[:3])
    y, held = y[:, None], len(y) // 5
    start = time.perf_counter()
    models = [xRFM(setting, device="cpu", tuning_metric="mse") for setting in settings]
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        for model in models:
            model.fit(x[held:], y[held:], x[:held], y[:held])
    best = min(models, key=lambda m: np.mean((m.predict(x[:held]) - y[:held].numpy()) ** 2))
    seconds = time.perf_counter() - start
    return seconds, float(np.mean((best.predict(queries).ravel() - one[3]) ** 2))


def xrfm(seed: int) -> Iterator[Row]:
    """The grid has rfm's two kernels, and is coarser than its search for γ and the ridge."""
    grid = [
        {
            "model": {"kernel": "l2_high_dim", "exponent": power, "bandwidth": width},
            "fit": {"reg": ridge, "iters": 5, "return_best_params": True},
        }
        for power, width, ridge in itertools.product([1.0, 2.0], [3.0, 10.0, 30.0], [1e-3, 0.1])
    ]
    sides: dict[str, list[Any]] = {"xrfm, default": [None], "xrfm, grid of 12": grid}
    small = sample("teacher", 256, seed, 0)
    rfm_fit(small)  # each side's first call imports more
    xrfm_fit(small, [None])
    for case in [*PROBLEMS, "diamonds"]:
        samples = [sample(case, 1024, seed, r) for r in range(5)]
        seconds, errors = np.transpose([rfm_fit(one) for one in samples])
        for side, settings in sides.items():
            theirs = np.transpose([xrfm_fit(one, settings) for one in samples])
            yield ratio_row(f"{case}, n = 1024", side, "its time over rfm's", theirs[0], seconds)
            yield ratio_row(f"{case}, n = 1024", side, "its risk over rfm's", theirs[1], errors)


if __name__ == "__main__":
    main("tuning", {"xrfm": xrfm})
