"""Kernels written in Python, against the built-in ones that they copy."""

import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
import support

import riskbench
from riskbench import _kernels

PROBLEM = riskbench.Problem(d=4)
RBF = {"kernel": "rbf", "gamma": 0.5}


def gaussian(x, z, gamma=0.5):
    return np.exp(-gamma * ((x[:, None] - z[None]) ** 2).sum(axis=2))


def stretched(x, z):
    scales = np.arange(1, x.shape[1] + 1)
    return gaussian(x * scales, z * scales)


@pytest.fixture(autouse=True)
def with_no_kernels_declared(monkeypatch):
    monkeypatch.setattr(_kernels, "DECLARED", {})


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (riskbench.KRR, {"ridge": 0.01, "solver": "cholesky"}),
        (riskbench.KRR, {"ridge": 0.01, "solver": "cg", "intercept": True}),
        (riskbench.KRR, {"solver": "cg"}),
        (riskbench.Nystrom, {"ridge": 0.01, "rank": 40}),
    ],
)
def test_a_function_fits_as_the_built_in_kernel_does(kind, options):
    x, y = PROBLEM.sample(700)
    queries = PROBLEM.test_inputs(600)
    model = kind(kernel=gaussian, **options).fit(x, y)
    expected = kind(**RBF, **options).fit(x, y).predict(queries)
    assert model.predict(queries) == pytest.approx(expected, abs=1e-5)
    assert pickle.loads(pickle.dumps(model)).predict(queries) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("solver", ["cholesky", "cg"])
def test_its_options_are_tuned_on_their_grids(solver):
    riskbench.kernel("mine", tune={"gamma": [1e-9, 2, 1e3, 1e4, 1e5]})(gaussian)
    model = riskbench.KRR(kernel="mine", solver=solver).fit(*PROBLEM.sample(300))
    assert model.chosen_["gamma"] == 2


def test_its_predicted_curve_is_that_of_the_built_in_kernel():
    def in_units_of_d(x, z):
        return gaussian(x, z, 2 / x.shape[1])

    for inputs in ("sphere", "hypercube"):
        problem = {"d": 4, "inputs": inputs, "target": "polynomial"}
        ours = riskbench.predicted_risk([5, 500], problem, kernel=in_units_of_d, ridge=0.1)
        assert ours == pytest.approx(
            riskbench.predicted_risk([5, 500], problem, **RBF, ridge=0.1), rel=1e-4
        )
    assert np.isnan(riskbench.predicted_risk(50, {"d": 4}, kernel=stretched, ridge=0.1))


def test_in_a_study_it_gets_a_curve_only_if_it_depends_on_the_angle_alone():
    entries = [
        {"name": "krr", "label": label, "ridge": 0.1, **kernel}
        for label, kernel in {
            "rbf": RBF,
            "own": {"kernel": gaussian},
            "not round": {"kernel": stretched},
        }.items()
    ]
    study = {
        "n": [30],
        "replicates": 2,
        "fit_threads": 2,
        "problem": {"d": 4},
        "estimator": entries,
    }
    results = riskbench.run(study, {"contestant": riskbench.KRR(kernel=gaussian, ridge=0.1)})
    means = dict(zip(results.summary["label"], results.summary["mean"], strict=True))
    assert [means["own"], means["contestant"]] == pytest.approx([means["rbf"]] * 2)
    curves = dict(zip(results.theory["curve"], results.theory["value"], strict=True))
    assert curves["own"] == pytest.approx(curves["rbf"], rel=1e-4)
    assert "not round" not in curves
    assert "No predicted curve for not round: its kernel does not depend on the angle" in repr(
        results
    )


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x, z: (x * z).sum(), "gives an \\(n, m\\) array"),
        (lambda x, z: x @ z.T + x[:, :1], "not symmetric"),
        (lambda x, z: np.full((len(x), len(z)), np.nan), "not finite"),
    ],
)
def test_a_function_that_is_no_kernel_is_refused(function, cause):
    with pytest.raises(ValueError, match=cause):
        riskbench.KRR(kernel=function, ridge=1).fit(*PROBLEM.sample(20))


PLUGIN = """import numpy as np, riskbench
@riskbench.kernel("square", tune={"shift": [0.5, 1, 2]})
def square(x, z, shift=1.0, power=2):
    return (shift + x @ z.T) ** power
@riskbench.kernel("first")
def first(x, z):
    return 1 + np.outer(x[:, 0], z[:, 0])
"""


def test_a_plugins_kernel_runs_is_checked_and_is_refitted_after_an_edit():
    options = {"program": [sys.executable, "-m", "riskbench", "--plugin", "mine.py"]}
    Path("mine.py").write_text(PLUGIN)
    support.riskbench("check", "krr", "--set", "kernel=square", **options)
    failed = support.riskbench("check", "krr", "--set", "kernel=first", status=1, **options)
    assert "FAILED: equivariant under rotation" in failed.stdout

    study = support.SMALL.replace("ridge = 1", "kernel = 'square'\npower = [2, 3]")
    support.run(study, **options)
    assert "krr kernel=square power=3" in {row["curve"] for row in support.table("theory")}
    Path("mine.py").write_text(PLUGIN.replace("(shift +", "(2 * shift +"))
    assert support.cells_run(support.run(study, **options)) == 12
