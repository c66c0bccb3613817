"""Measures tuning, predicted curves and loading on real data. Run it through ./compare --data."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from learners import Row, column, main, ratio_row, row, run
from public_data import TABLES, diamonds, digits, mnist
from sklearn.compose import TransformedTargetRegressor
from sklearn.datasets import load_digits
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler

RBF = {"name": "krr", "kernel": "rbf"}


def tuning(seed: int) -> Iterator[Row]:
    """Default options, against a grid search with scikit-learn's cross-validation."""
    score = "neg_mean_squared_error"
    ridge_grid = {"alpha": [1e-3, 1e-2, 0.1, 1, 10], "gamma": [1e-3, 3e-3, 0.01, 0.03, 0.1]}
    network = TransformedTargetRegressor(
        MLPRegressor(hidden_layer_sizes=(128,), batch_size=128, max_iter=300, random_state=seed),
        transformer=StandardScaler(),
    )
    network_grid = {
        "regressor__alpha": [0.01, 0.3, 10],
        "regressor__learning_rate_init": [1e-3, 1e-2],
    }
    peers = {
        "KernelRidge": GridSearchCV(KernelRidge(kernel="rbf"), ridge_grid, scoring=score),
        "MLPRegressor": GridSearchCV(network, network_grid, scoring=score, cv=3),
    }
    matches = {"rbf": "KernelRidge", "mlp": "MLPRegressor", "rfm": "KernelRidge"}
    estimators = [RBF | {"label": "rbf"}, {"name": "mlp"}, {"name": "rfm"}]
    for case, (table, response, n) in TABLES.items():
        problem = {"data": table(), "response": response, "pool": 0}
        results = run({"seed": seed, "n": [n], "problem": problem, "estimator": estimators}, peers)
        for side, peer in matches.items():
            errors = [column(results, label, "test_mse") for label in (side, peer)]
            yield ratio_row(f"{case}, n = {n}", side, f"test MSE over {peer}'s", *errors)


def classes(seed: int) -> Iterator[Row]:
    """Ten classes against two, which take one column of labels."""
    images = digits()
    small = load_digits(as_frame=True).frame.rename(columns={"target": "digit"})
    for name, table, sizes in [("MNIST", images, [256, 1024, 4000]), ("8 x 8", small, [256, 1400])]:
        for fixed in ({}, {"gamma": 0.02 if name == "MNIST" else 1e-3, "ridge": 0.01}):
            for n in sizes:
                seconds = []
                for count in (10, 2):
                    problem = {"data": table.assign(digit=table.digit % count), "response": "digit"}
                    problem |= {"score": "error", "standardise": False}
                    study = {"seed": seed, "n": [n], "replicates": 4, "problem": problem}
                    results = run(study | {"estimator": RBF | {"label": "rbf"} | fixed})
                    seconds.append(column(results, "rbf", "fit_seconds"))
                side = "fixed" if fixed else "tuned"
                yield ratio_row(f"{name}, n = {n}", side, "seconds, ten classes over two", *seconds)


def predictions(seed: int) -> Iterator[Row]:
    prices = {"data": diamonds(), "response": "price", "log_response": True}
    cases = {
        "diamonds, six columns of numbers": (
            prices | {"exclude": ["cut", "color", "clarity"]},
            0.01,
            0.1,
        ),
        "diamonds, with categories": (prices, 0.01, 0.1),
        "mnist": ({"data": mnist(), "response": "odd", "standardise": False}, 0.02, 0.01),
    }
    for case, (problem, gamma, ridge) in cases.items():
        study = {"seed": seed, "n": [64, 128, 256, 512, 1024], "replicates": 40, "problem": problem}
        results = run(study | {"estimator": RBF | {"gamma": gamma, "ridge": ridge}})
        measured = (results.summary[name] for name in ("n", "mean", "ci_low", "ci_high"))
        for predicted, n, mean, low, high in zip(results.theory["value"], *measured, strict=True):
            found = row(f"{case}, n = {n}", "rbf", 40, "predicted over measured", predicted / mean)
            yield found | {"ci_low": predicted / high, "ci_high": predicted / low}


def loading(seed: int) -> Iterator[Row]:
    """A study of 40 trivial cells, so its time is that of reading, in parent and workers."""
    for rows, columns in [(100_000, 20), (1_000_000, 20), (200, 1000), (200, 10_000)]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "data.csv"
            values = np.random.default_rng(seed).standard_normal((rows, columns))
            header = ",".join(f"x{k}" for k in range(columns))
            np.savetxt(path, values, "%.6f", ",", header=header, comments="")
            problem = {"data": str(path), "response": "x0", "test_rows": 10}
            start = time.perf_counter()
            results = run(
                {"n": [2], "replicates": 40, "problem": problem, "estimator": {"name": "knn"}}
            )
            middle = time.perf_counter()
            pd.read_csv(path)
            measures = {
                "seconds": middle - start,
                "seconds over pandas.read_csv's": (middle - start) / (time.perf_counter() - middle),
                "a worker's peak MB": max(results.runs["peak_bytes"]) / 1e6,
            }
        for measure, value in measures.items():
            case = f"{rows} rows of {columns} columns"
            yield row(case, "riskbench", 1, measure, value)


if __name__ == "__main__":
    main(
        "data",
        {"classes": classes, "tuning": tuning, "predictions": predictions, "loading": loading},
    )
