"""How near the floor `loss_power` and `index` come. Run it through ./compare --near-floor."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from learners import Row, column, ends, main, ratio_row, row, run
from public_data import TABLES, mnist

import riskbench

RUNS = 40
GAUSSIAN = {"inputs": "gaussian", "noise": "gaussian"}
INDEX = {"name": "index"}
RBF = {"name": "krr", "kernel": "rbf", "label": "rbf"}
STUDENTS = [{"name": "student"}, {"name": "student", "loss_power": "auto", "label": "auto"}]


def loss_power(seed: int) -> Iterator[Row]:
    for noise in ("uniform", "gaussian", "student-t"):
        sizes = [4096, 8192, 16384, 32768, 65536, 131072] if noise == "uniform" else [4096, 32768]
        study = {"seed": seed, "n": sizes, "replicates": 20, "problem": {"noise": noise}}
        results = run(study | {"estimator": STUDENTS})
        runs = results.runs
        for n in sizes:
            here = np.array(runs["n"]) == n
            for name in ("excess_risk", "fit_seconds"):
                own, default = (
                    np.array(runs[name])[here & (np.array(runs["label"]) == label)]
                    for label in ("auto", "student")
                )
                case = f"{noise} noise, n = {n}"
                yield ratio_row(case, "auto", f"{name} over the default's", own, default)
        rates = results.rates
        for i, label in enumerate(rates["label"] if noise == "uniform" else []):
            yield row("uniform noise", label, 20, "exponent", rates["exponent"][i]) | ends(rates, i)


def over_the_floor(case: str, n: int, problem: dict[str, Any], seed: int) -> Row:
    """The two relative errors are independent, so they add in squares."""
    study = {"seed": seed, "n": [n], "replicates": RUNS, "problem": problem, "measured_floor": 0}
    summary = run(study | {"estimator": INDEX}).summary
    risk, low, high = (summary[name][0] for name in ("mean", "ci_low", "ci_high"))
    floor = riskbench.bayes_floor([n], problem, seed=seed)
    down = np.hypot(np.log(risk / low), np.log(floor.ci_high[0] / floor[0]))
    up = np.hypot(np.log(high / risk), np.log(floor[0] / floor.ci_low[0]))
    ratio = float(risk / floor[0])
    found = row(case, "index", RUNS, "risk over the Bayes floor", ratio)
    return found | {"ci_low": ratio * np.exp(-down), "ci_high": ratio * np.exp(up)}


def one_direction(seed: int) -> Iterator[Row]:
    for link in ("he2", "he3", "abs", "relu", "tanh", "sin"):
        for d in (16, 28, 40):
            problem = GAUSSIAN | {"target": "single-index", "link": link, "d": d}
            yield over_the_floor(f"{link}, d = {d}, n = {8 * d}", 8 * d, problem, seed)


def several_directions(seed: int) -> Iterator[Row]:
    for link in ("he2", "abs"):
        for k, d in [(2, 16), (2, 40), (3, 16), (3, 40)]:
            problem = GAUSSIAN | {"target": "multi-index", "link": link, "d": d, "directions": k}
            n = 10 * k * d
            yield over_the_floor(f"{k} of {link}, d = {d}, n = {n}", n, problem, seed)


def nothing_to_find(seed: int) -> Iterator[Row]:
    cubic = GAUSSIAN | {"target": "polynomial", "powers": [0, 0, 0, 1], "inputs": "sphere"}
    prices = {"data": TABLES["diamonds"][0](), "response": "price", "pool": 0}
    digits = {"data": mnist(), "response": "odd", "standardise": False, "pool": 0}
    cases: list[tuple[str, int, dict[str, Any]]] = [
        *(("a random cubic, d = 16", n, cubic | {"d": 16}) for n in (64, 256, 1024)),
        *(("diamonds", n, prices) for n in (100, 600)),
        *(("MNIST", n, digits) for n in (500, 1500)),
        *(
            (f"{link}, d = 32", 32, GAUSSIAN | {"target": "single-index", "link": link, "d": 32})
            for link in ("he2", "he3", "tanh")
        ),
    ]
    for case, n, problem in cases:
        study = {"seed": seed, "n": [n], "replicates": 20, "problem": problem, "measured_floor": 0}
        results = run(study | {"estimator": [INDEX, RBF]})
        score = "test_mse" if "data" in problem else "excess_risk"
        sides = (column(results, label, score) for label in ("index", "rbf"))
        yield ratio_row(f"{case}, n = {n}", "index", "risk over tuned RBF ridge's", *sides)


def seconds(seed: int) -> Iterator[Row]:
    """On one core."""
    for n, turns, sides in [(256, 20, ["index"]), (8192, 1, ["index", "rfm"])]:
        for side in sides:
            model = riskbench.regressor(side, threads=1)
            taken = []
            for turn in range(turns):
                keys: dict[str, Any] = GAUSSIAN | {"target": "single-index", "d": 32}
                x, y = riskbench.Problem(seed=seed, replicate=turn, **keys).sample(n)
                start = time.perf_counter()
                model.fit(x, y)
                taken.append(time.perf_counter() - start)
            yield row(f"he2, d = 32, n = {n}", side, turns, "most seconds", max(taken))


if __name__ == "__main__":
    main(
        "near-floor",
        {
            "loss": loss_power,
            "one": one_direction,
            "several": several_directions,
            "nothing": nothing_to_find,
            "seconds": seconds,
        },
    )
