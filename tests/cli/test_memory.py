"""A cell's real peak memory stays under twice what the dry run estimates."""

import random
import re

import pytest
from support import BUILD, beyond_posix, riskbench, run, table

pytestmark = pytest.mark.skipif("sanitize" in BUILD.name, reason="sanitizers take memory too")

# Options that keep the fits short, and leave their memory as it is.
BRIEF = {
    "student": {"phase1_steps": 2, "phase2_steps": 2, "restarts": 1},
    "network": {"steps": 2, "restarts": 1, "learning_rate": 0.01, "weight_decay": 0},
    "mlp": {"epochs": 1, "activation": "silu", "learning_rate": 0.01, "weight_decay": 0},
    "rfm": {"kernel": "rbf", "gamma": 1, "ridge": 1, "rounds": 1},
    "mlp-rfm": {"kernel": "rbf", "gamma": 1, "ridge": 1, "rounds": 1},
    "krr": {"ridge": 1},
    "nystrom": {"ridge": 1},
    "random-features": {"ridge": 1},
    "nadaraya-watson": {"bandwidth": 1},
    "local-linear": {"bandwidth": 1},
}

# Each makes one term of an estimate, or of what lies around the fit, the largest.
CORNERS = [
    ("network", 16, {}, {"width": 5000}),
    ("network", 16, {"d": 500, "m": 3}, {"width": 2000}),
    ("network", 200_000, {"d": 30}, {}),
    ("network", 16, {"teacher": "random", "d": 100, "m": 1200}, {}),
    ("student", 16, {}, {"width": 300}),
    ("student", 200_000, {"d": 30}, {}),
    ("student", 16, {"teacher": "random", "d": 100, "m": 2500}, {"width": 2}),
    ("knn", 16, {"teacher": "random", "d": 100, "m": 2500}, {}),
    ("knn", 16, {"d": 2000, "m": 1}, {}),
    ("knn", 8000, {"d": 300, "m": 1}, {"k": 3}),
    ("knn", 4000, {"d": 2}, {"k": 4000}),
    ("best-linear", 16, {"teacher": "random", "d": 100, "m": 2500}, {}),
    ("mlp", 200, {"d": 200, "m": 1}, {"width": 8000}),
    ("rfm", 2500, {}, {}),
    ("rfm", 30, {"d": 800, "m": 1}, {}),
    ("best-linear", 3000, {}, {}),
    ("krr", 3000, {}, {"ridge": "auto"}),
    ("krr", 1800, {}, {"ridge": "auto", "tuning": "loo"}),
    ("krr", 300, {"d": 2000, "m": 1}, {"kernel": "rbf", "gamma": 1}),
    ("nystrom", 256, {}, {"rank": 1_000_000}),
    ("nystrom", 4000, {}, {"rank": 1500}),
    ("nystrom", 300, {"d": 2000, "m": 1}, {"kernel": "rbf", "gamma": 1}),
    ("random-features", 200, {"d": 2}, {"rank": 16_000}),
    ("random-features", 4, {"d": 1000, "m": 1}, {"rank": 4000}),
    ("random-features", 3000, {}, {"rank": 1500, "features": "ntk"}),
    ("nadaraya-watson", 3000, {"d": 400, "m": 1}, {}),
    ("local-linear", 16, {"d": 60, "m": 1}, {}),
]


def spread():
    """A seeded case for every estimator in the registry."""
    chance = random.Random(1)
    listing = riskbench("list").stdout.partition("\n\n")[0]
    for name in [line.split()[0] for line in listing.splitlines()[1:]]:
        d = chance.choice([2, 8, 30])
        options = {"width": chance.choice([1, 100])} if name in ("student", "network") else {}
        if name in ("nystrom", "random-features"):
            options = {"rank": chance.choice([10, 300, 3000])}
        problem = {"d": d, "m": chance.choice([1, d, 10 * d]), "teacher": "random"}
        yield (
            name,
            chance.choice([10, 100] if name == "mlp-rfm" else [10, 100, 700]),
            problem,
            options,
        )


def keys(values):
    return "".join(f"{key} = {value!r}\n" for key, value in values.items())


@beyond_posix
@pytest.mark.parametrize(("name", "n", "problem", "options"), [*CORNERS, *spread()], ids=str)
def test_the_estimate_covers_the_cell(name, n, problem, options):
    study = f"n = [{n}]\nreplicates = 1\nmeasured_floor = 0\n[problem]\n{keys(problem)}"
    study += "[[estimator]]\n"
    study += keys({"name": name} | BRIEF.get(name, {}) | options)
    amount, unit = re.search(r"about ([\d.]+) (.B)", run(study, "--dry-run").stdout).groups()
    run(study)
    estimate = float(amount) * {"MB": 1e6, "GB": 1e9}[unit]
    peak = float(table("runs")[0]["peak_bytes"])
    assert peak < 2 * estimate
    assert estimate < 8 * peak  # or studies that fit would be refused


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("name = 'krr'\ntuning = 'loo'", 'tuning = "loo" takes at most 32766 points'),
        ("name = 'nystrom'\nrank = 40000", "one of them must be at most 32766"),
    ],
)
def test_a_size_beyond_lapacks_workspace_is_refused_before_anything_runs(options, cause):
    study = f"[[estimator]]\n{options}"
    assert cause in run("n = [8, 32767]\n" + study, "--memory", 1000, status=2).stderr
    assert "cells: 20" in run("n = [8, 32766]\n" + study, "--memory", 1000, "--dry-run").stdout
