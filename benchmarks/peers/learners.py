"""Measures the learners that are given only the sample. Run it through ./compare --learners."""

import argparse
import csv
import json
import os
import statistics
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import GridSearchCV, ShuffleSplit
from sklearn.neural_network import MLPRegressor

import riskbench

Row = dict[str, Any]

HERMITE = {"target": "single-index", "inputs": "gaussian"}
HARD: dict[str, tuple[int, dict[str, Any]]] = {
    "He2, d = 50, n = 512": (512, HERMITE | {"link": "he2", "d": 50}),
    "He3, d = 20, n = 768": (768, HERMITE | {"link": "he3", "d": 20}),
    "parity, d = 30, n = 1024": (1024, {"target": "parity", "inputs": "hypercube", "d": 30}),
    "staircase, d = 20, n = 512": (512, {"target": "staircase", "inputs": "hypercube", "d": 20}),
}
NEIGHBOURS: dict[str, tuple[int, dict[str, Any]]] = {
    "He2, d = 40, n = 448": (448, HERMITE | {"link": "he2", "d": 40}),
    "He3, d = 24, n = 1000": (1000, HERMITE | {"link": "he3", "d": 24}),
    "parity of 4, d = 16, n = 900": (
        900,
        HARD["parity, d = 30, n = 1024"][1] | {"d": 16, "degree": 4},
    ),
    "staircase of 4, d = 25, n = 640": (
        640,
        HARD["staircase, d = 20, n = 512"][1] | {"d": 25, "degree": 4},
    ),
}
SEARCH = {"name": "student", "width": "search", "label": "search"}
LEARNERS = [SEARCH | {"biases": True}, {"name": "mlp"}, {"name": "rfm"}, {"name": "mlp-rfm"}]


def row(case: str, side: str, runs: int, measure: str, value: float) -> Row:
    return {"case": case, "side": side, "runs": runs, "measure": measure, "value": value}


def ends(table: Mapping[str, list[Any]], i: int) -> Row:
    """The interval in row i of one of a study's tables."""
    return {end: table[end][i] for end in ("ci_low", "ci_high")}


def ratio_row(case: str, side: str, measure: str, above: Any, below: Any) -> Row:
    """The ratio of two means over the same runs, with a bootstrap's 95% interval."""
    above, below = np.asarray(above), np.asarray(below)
    again = np.random.default_rng(0).integers(len(above), size=(4000, len(above)))
    low, high = np.quantile(above[again].mean(1) / below[again].mean(1), [0.025, 0.975])
    value = above.mean() / below.mean()
    return row(case, side, len(above), measure, value) | {"ci_low": low, "ci_high": high}


def run(study: dict[str, Any], contestants: dict[str, Any] | None = None) -> riskbench.Results:
    with tempfile.TemporaryDirectory() as out:
        results = riskbench.run(study, contestants, out=out, quiet=True)
    assert set(results.runs["status"]) == {"ok"}, results.runs["message"]
    return results


def column(results: riskbench.Results, label: str, name: str) -> list[Any]:
    runs = results.runs
    return [value for own, value in zip(runs["label"], runs[name], strict=True) if own == label]


def width_search(seed: int) -> Iterator[Row]:
    """Against the student that is given m, at n = 8 m d and at ten times that."""
    for d, m in [(5, 2), (5, 5), (10, 2), (10, 5), (10, 10), (20, 2), (20, 10), (20, 20)]:
        for n, replicates in [(8 * m * d, 40), (80 * m * d, 5)]:
            study = {"seed": seed, "n": [n], "replicates": replicates, "problem": {"d": d, "m": m}}
            results = run(study | {"estimator": [{"name": "student"}, SEARCH]})
            widths = [json.loads(text)["width"] for text in column(results, "search", "chosen")]
            case, share = f"d = {d}, m = {m}, n = {n}", widths.count(m) / replicates
            yield row(case, "search", replicates, "share with the right m", share)
            for name in ("excess_risk", "fit_seconds"):
                sides = (column(results, label, name) for label in ("search", "student"))
                yield ratio_row(case, "search", f"{name} over the told student's", *sides)


def against_the_floor(
    problems: dict[str, tuple[int, dict[str, Any]]],
    seed: int,
    replicates: int,
    peers: dict[str, Any],
) -> Iterator[Row]:
    for case, (n, problem) in problems.items():
        study = {"seed": seed, "n": [n], "replicates": replicates, "problem": problem}
        results = run(study | {"estimator": LEARNERS}, peers)
        theory, summary = results.theory, results.summary
        i = theory["curve"].index("measured-floor")
        yield row(case, "floor", replicates, "mean risk", theory["value"][i]) | ends(theory, i)
        for i, side in enumerate(summary["label"]):
            yield row(case, side, replicates, "mean risk", summary["mean"][i]) | ends(summary, i)


def hard_problems(seed: int) -> Iterator[Row]:
    """The peer has mlp's width, batch and share held out, and about as many settings to try."""
    peer = MLPRegressor(
        hidden_layer_sizes=(128,), batch_size=128, max_iter=1000, n_iter_no_change=50
    )
    grid = {
        "activation": ["relu", "tanh"],
        "alpha": [1e-3, 0.03, 0.3, 1],
        "learning_rate_init": [1e-3, 1e-2],
    }
    tuned = GridSearchCV(
        peer, grid, cv=ShuffleSplit(1, test_size=0.2), scoring="neg_mean_squared_error"
    )
    return against_the_floor(HARD, seed, 4, {"MLPRegressor": tuned})


def neighbours(seed: int) -> Iterator[Row]:
    return against_the_floor(NEIGHBOURS, seed, 2, {})


def race(case: str, sides: dict[str, Any], x: Any, y: Any, turns: int) -> Iterator[Row]:
    """The sides take turns, and each gets its median time, with the default threads."""
    seconds: dict[str, list[float]] = {name: [] for name in sides}
    for _ in range(turns):
        for name, model in sides.items():
            time.sleep(0.2)  # the last side's threads spin for a while before they sleep
            start = time.perf_counter()
            model.fit(x, y)
            seconds[name].append(time.perf_counter() - start)
    for name, times in seconds.items():
        yield row(case, name, turns, "seconds", statistics.median(times))


def speed(seed: int) -> Iterator[Row]:
    for case, (n, problem) in HARD.items():
        fixed = {"activation": "relu", "learning_rate": 1e-3, "weight_decay": 1e-6, "epochs": 200}
        peer = MLPRegressor(hidden_layer_sizes=(128,), batch_size=128, n_iter_no_change=200)
        sides = {"mlp": riskbench.MLP(**fixed), "MLPRegressor": peer}
        yield from race(
            f"200 epochs; {case}", sides, *riskbench.Problem(seed=seed, **problem).sample(n), 5
        )

    x, y = riskbench.Problem(
        seed=seed, target="multi-index", link="relu", inputs="gaussian", d=784
    ).sample(500)
    sides = {
        "MLPRegressor": MLPRegressor(random_state=seed),
        "mlp": riskbench.MLP(),
        "rfm": riskbench.RFM(),
        "search": riskbench.Student(width="search", biases=True),
    }
    yield from race("defaults; 500 rows of 784 columns", sides, x, np.asarray(y), 1)


def main(name: str, parts: Mapping[str, Callable[[int], Iterator[Row]]]) -> None:
    parser = argparse.ArgumentParser(prog=f"compare --{name}")
    parser.add_argument("--out", type=Path, default=Path("out") / name)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    arguments = parser.parse_args()
    warnings.simplefilter("ignore", ConvergenceWarning)
    warnings.simplefilter("ignore", riskbench.FitWarning)
    os.environ["PYTHONWARNINGS"] = "ignore"  # for the workers
    arguments.out.mkdir(parents=True, exist_ok=True)
    for part in arguments.only:
        with open(arguments.out / f"{name}-{part}.csv", "w", newline="") as file:
            columns = ["case", "side", "runs", "measure", "value", "ci_low", "ci_high"]
            writer = csv.DictWriter(file, columns, lineterminator="\n")
            writer.writeheader()
            for found in parts[part](arguments.seed):
                text = "{case:42} {side:13} {measure:36} {value:.3g}"
                text += " ({ci_low:.3g} to {ci_high:.3g})" if "ci_low" in found else ""
                print(text.format(**found), flush=True)
                writer.writerow(found)


if __name__ == "__main__":
    main(
        "learners",
        {"search": width_search, "hard": hard_problems, "neighbours": neighbours, "speed": speed},
    )
