"""Fits and scores with whichever riskbench is on the path. tuning.py runs it for each release."""

import pickle
import sys
import time
import warnings
from typing import Any

import numpy as np

import riskbench


def fit(estimator: dict[str, Any], x: Any, y: Any, queries: Any, truth: Any) -> tuple[float, float]:
    """The seconds of a fit on one core, and its mean squared error."""
    options = dict(estimator)
    model = riskbench.regressor(options.pop("name"), threads=1, **options)
    start = time.perf_counter()
    model.fit(x, y)
    return time.perf_counter() - start, float(np.mean((model.predict(queries) - truth) ** 2))


if __name__ == "__main__":
    warnings.simplefilter("ignore", riskbench.FitWarning)
    estimator, samples = pickle.load(sys.stdin.buffer)
    fit(estimator, *(part[:32] for part in samples[0]))  # the first call imports more
    pickle.dump([fit(estimator, *sample) for sample in samples], sys.stdout.buffer)
