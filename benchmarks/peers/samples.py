"""Samples of the atlas's problems and of the public data sets, with points to score them on."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from public_data import TABLES, mnist

import riskbench

ROWS = tomllib.loads((Path(__file__).parents[1] / "atlas/rows.toml").read_text())["row"]
SYNTHETIC = {name: row["problem"] for name, row in ROWS.items() if "data" not in row["problem"]}
REAL = [*TABLES, "mnist"]
HE2 = SYNTHETIC["he2"] | {"d": 22}
OTHERS = {"he2, d = 22": HE2, "he3, d = 22": HE2 | {"link": "he3"}, "teacher, d = 2": {"d": 2}}
TESTED = 4096

Sample = tuple[Any, Any, Any, Any]


@cache
def table(case: str) -> tuple[Any, Any]:
    frame, response = (mnist(), "odd") if case == "mnist" else (TABLES[case][0](), TABLES[case][1])
    return pd.get_dummies(frame.drop(columns=response)).to_numpy(float), frame[response].to_numpy()


def most_rows(case: str) -> float:
    """A data set keeps a sixth of its rows, or more, to score on."""
    return len(table(case)[1]) * 5 // 6 if case in REAL else np.inf


def sample(case: str, n: int, seed: int, replicate: int) -> Sample:
    """Inputs and labels; then queries, and the target there or else their labels."""
    if case not in REAL:
        problem = riskbench.Problem(seed=seed, replicate=replicate, **(SYNTHETIC | OTHERS)[case])
        queries = problem.test_inputs(TESTED)
        return *problem.sample(n), queries, problem.target(queries)
    x, y = table(case)
    order = np.random.default_rng([seed, replicate]).permutation(len(y))
    train, test = order[:n], order[n : n + TESTED]
    if case != "mnist":
        spread = x[train].std(axis=0)
        x = (x - x[train].mean(axis=0)) / np.where(spread > 0, spread, 1)
    return x[train], y[train].astype(float), x[test], y[test]
