"""Tuning against release 0.2's, and rfm against xrfm. Run it through ./compare --tuning."""

import contextlib
import io
import itertools
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from learners import Row, main, ratio_row, row
from samples import OTHERS, REAL, SYNTHETIC, Sample, most_rows, sample
from solvers import BUILDS, ROOT, run_program

RELEASES = ["riskbench", "release 0.2"]
ESTIMATORS: dict[str, dict[str, Any]] = {
    "rbf": {"name": "krr", "kernel": "rbf", "intercept": True},
    "laplace": {"name": "krr", "kernel": "laplace", "intercept": True},
    "ntk": {"name": "krr", "kernel": "ntk"},
    "rfm": {"name": "rfm"},
    "mlp": {"name": "mlp"},
    "mlp-rfm": {"name": "mlp-rfm"},
}
CASES = [*SYNTHETIC, *REAL]
HERMITE = ["he2, d = 22", "he3, d = 22"]


def fits(release: str, estimator: str, samples: list[Sample]) -> Any:
    """A row of seconds, and one of risks. Each release needs a process of its own."""
    done = subprocess.run(
        [sys.executable, Path(__file__).with_name("fits.py")],
        input=pickle.dumps((ESTIMATORS[estimator], samples)),
        stdout=subprocess.PIPE,
        env=os.environ
        | {"PYTHONPATH": str(ROOT / BUILDS[release] / "python"), "OMP_NUM_THREADS": "1"},
        check=True,
    )
    return np.transpose(pickle.loads(done.stdout))


def speed(seed: int) -> Iterator[Row]:
    """One fit at a time, on one core, with the releases taking turns."""
    ridges = itertools.product(
        ["rbf", "laplace"], ["teacher", HERMITE[0], "diamonds", "fair"], [256, 1024, 4096]
    )
    learners = itertools.product(["rfm", "mlp", "mlp-rfm"], [*HERMITE, "diamonds"], [1024])
    for estimator, case, n in [*ridges, *learners]:
        replicates = {256: 12, 1024: 4, 4096: 2}[n] if estimator in ("rbf", "laplace") else 2
        samples = [sample(case, n, seed, r) for r in range(replicates)]
        new, old = (fits(release, estimator, samples)[0] for release in RELEASES)
        yield row(f"{case}, n = {n}", estimator, replicates, "seconds", new.mean())
        yield ratio_row(f"{case}, n = {n}", estimator, "release 0.2's time over ours", old, new)


def risks(seed: int, jobs: list[tuple[str, str, int, int]]) -> Iterator[Row]:
    """A job is an estimator, a case, n and replicates. None is timed, so they run together."""

    def compare(job: tuple[str, str, int, int]) -> list[Row]:
        estimator, case, n, replicates = job
        n = int(min(n, most_rows(case)))
        samples = [sample(case, n, seed, r) for r in range(replicates)]
        new, old = (fits(release, estimator, samples)[1] for release in RELEASES)
        return [
            row(f"{case}, n = {n}", estimator, replicates, "mean risk", new.mean()),
            ratio_row(f"{case}, n = {n}", estimator, "risk over release 0.2's", new, old),
        ]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from itertools.chain.from_iterable(pool.map(compare, jobs))


def kernel_risks(seed: int) -> Iterator[Row]:
    jobs = [(name, case, 256, 12) for name in ("rbf", "laplace") for case in CASES]
    jobs += [(name, case, 1024, 4) for name in ("rbf", "laplace", "ntk") for case in SYNTHETIC]
    jobs += [(name, case, 2560, 3) for name in ("rbf", "ntk") for case in ("teacher", *OTHERS)]
    return risks(seed, jobs + [("rfm", case, 384, 6) for case in CASES])


def network_risks(seed: int) -> Iterator[Row]:
    jobs = [(name, case, 384, 6) for name in ("mlp", "mlp-rfm") for case in CASES]
    return risks(seed, jobs + [(name, HERMITE[0], 1024, 6) for name in ("rbf", "mlp")])


def doubtful_risks(seed: int) -> Iterator[Row]:
    """The cases whose risks seemed to have risen most, again on more replicates of a new seed."""
    cases = {"mlp": ["teacher", "randhie"], "mlp-rfm": ["staircase", "polynomial"]}
    return risks(seed + 2, [(name, case, 384, 30) for name in cases for case in cases[name]])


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
    xrfm_fit(sample("teacher", 256, seed, 0), [None])  # the first call imports more
    for case in [*HERMITE, "teacher", "diamonds"]:
        samples = [sample(case, 1024, seed, r) for r in range(5)]
        seconds, errors = fits("riskbench", "rfm", samples)
        for side, settings in sides.items():
            theirs = np.transpose([xrfm_fit(one, settings) for one in samples])
            yield ratio_row(f"{case}, n = 1024", side, "its time over rfm's", theirs[0], seconds)
            yield ratio_row(f"{case}, n = 1024", side, "its risk over rfm's", theirs[1], errors)


def quick(_: int) -> Iterator[Row]:
    for side in RELEASES:
        seconds, cells = run_program(side, "quick", "--threads", "2")
        yield row("riskbench run quick", side, 1, "seconds", seconds)
        yield row("riskbench run quick", side, 1, "cells", len(cells))
        fitting = sum(float(cell["fit_seconds"]) for cell in cells)
        yield row("riskbench run quick", side, 1, "seconds of its fits, summed", fitting)


if __name__ == "__main__":
    parts = {
        "speed": speed,
        "kernels": kernel_risks,
        "networks": network_risks,
        "doubtful": doubtful_risks,
        "xrfm": xrfm,
        "quick": quick,
    }
    main("tuning", parts)
