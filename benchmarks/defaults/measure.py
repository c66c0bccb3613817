"""Runs estimators on a problem's samples, as a study with a data set for each replicate."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

import riskbench
from problems import Array, Problem, Sample

Entry = dict[str, Any]  # an [[estimator]] of a study, without its label


@dataclass(frozen=True)
class Measured:
    """For each replicate. A fit that failed has an infinite risk."""

    risks: Array
    seconds: Array


def write_csv(sample: Sample, path: Path) -> str:
    names = [*(f"x{k + 1}" for k in range(sample.x.shape[1])), "y"]
    columns = [sample.x, sample.y]
    if sample.groups is not None:
        names, columns = [*names, "group"], [*columns, sample.groups]
    np.savetxt(path, np.column_stack(columns), "%.17g", ",", header=",".join(names), comments="")
    return str(path)


def measure(
    problem: Problem, entries: Mapping[str, Entry], contestants: Mapping[str, Any] | None = None
) -> dict[str, Measured]:
    """The test rows have no noise, so the study's test error is the excess risk."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = [write_csv(one, folder / f"{r}.csv") for r, one in enumerate(problem.samples)]
        keys = {
            "data": files,
            "test_data": write_csv(problem.test, folder / "test.csv"),
            "response": "y",
            "standardise": False,
        } | ({"groups": "group"} if problem.inputs == "groups" else {})
        study = {
            "n": [problem.n],
            "replicates": 1,
            "problem": keys,
            "estimator": [entry | {"label": label} for label, entry in entries.items()],
        }
        runs = riskbench.run(study, contestants, out=folder / "out", threads=1, quiet=True).runs

    def column(label: str, name: str) -> Array:
        rows = zip(runs["label"], runs["data"], runs[name], strict=True)
        values = {Path(data).stem: value for own, data, value in rows if own == label}
        found = np.array([values[str(r)] for r in range(problem.replicates)], float)
        return np.nan_to_num(found, nan=np.inf)

    return {
        label: Measured(column(label, "test_mse"), column(label, "fit_seconds"))
        for label in dict.fromkeys(runs["label"])
    }
