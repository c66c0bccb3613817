"""Spectral filters, against their definitions in NumPy, and against their predicted curves."""

import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
import support
from sklearn.gaussian_process.kernels import Matern

import riskbench
from riskbench import _kernels

X, Y = riskbench.Problem(d=4).sample(50)
QUERIES = riskbench.Problem(d=4).test_inputs(20)
MATERN = {"kernel": "matern", "gamma": 0.7}
SHARES = {
    "ridge": lambda u: u / (1 + u),
    "iterated": lambda u: 1 - (1 + u) ** -2,
    "flow": lambda u: 1 - np.exp(-u),
    "cutoff": lambda u: u >= 1,
}
POWER_LAW = {"inputs": "power-law", "capacity": 1.5, "target": "linear", "d": 1000}

pytestmark = pytest.mark.filterwarnings("ignore::riskbench.FitWarning")


@pytest.fixture(autouse=True)
def with_nothing_declared(monkeypatch):
    monkeypatch.setattr(_kernels, "DECLARED", {})


def by_definition(share, scale, x=X, y=Y, queries=QUERIES):
    kernel = Matern(1 / 0.7, nu=1.5)
    values, vectors = np.linalg.eigh(kernel(x))
    return kernel(queries, x) @ vectors @ (share(values / scale) / values * (vectors.T @ y))


@pytest.mark.parametrize("name", [*SHARES, np.tanh])
def test_a_fit_is_its_definition(name):
    model = riskbench.Spectral(filter=name, ridge=0.05, **MATERN).fit(X, Y)
    expected = by_definition(SHARES.get(name, name), 0.05)
    assert model.predict(QUERIES) == pytest.approx(expected, abs=1e-9)
    assert pickle.loads(pickle.dumps(model)).predict(QUERIES) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("intercept", [False, True])
@pytest.mark.parametrize("options", [{"ridge": 0.01}, {}, {"kernel": "laplace"}, {"ridge": 0}])
def test_with_ridge_it_is_krr(options, intercept):
    ours = riskbench.Spectral(intercept=intercept, **options).fit(X, Y + 3 * intercept)
    krr = riskbench.KRR(intercept=intercept, tuning="loo", **options).fit(X, Y + 3 * intercept)
    assert ours.predict(QUERIES) == pytest.approx(krr.predict(QUERIES), abs=1e-7)


def test_the_tuned_scale_has_the_least_error_when_rows_are_really_left_out():
    def error(scale):
        rest = ~np.eye(len(X), dtype=bool)
        fits = [by_definition(SHARES["flow"], scale, X[k], Y[k], X[~k]) - Y[~k] for k in rest]
        return np.mean(np.square(fits))

    chosen = riskbench.Spectral(filter="flow", **MATERN).fit(X, Y).chosen_["ridge"]
    assert np.argmin([error(chosen * 10 ** (k / 8)) for k in (-8, -1, 0, 1, 8)]) == 2


def test_with_no_ridge_it_is_the_interpolant_of_least_norm():
    model = riskbench.Spectral(kernel="linear", filter="flow", ridge=0).fit(X, Y)
    assert model.predict(QUERIES) == pytest.approx(QUERIES @ np.linalg.pinv(X) @ Y, abs=1e-9)


@pytest.mark.parametrize(
    ("options", "kernel"),
    [
        ({"kernel": "linear"}, lambda x, z: x @ z.T),
        ({"kernel": "dot-power", "degree": 3, "shift": 0.5}, lambda x, z: (0.5 + x @ z.T) ** 3),
        ({"kernel": "matern", "gamma": 2, "nu": 2.5}, Matern(0.5, nu=2.5)),
    ],
)
def test_kernels(options, kernel):
    expected = kernel(QUERIES, X) @ np.linalg.solve(kernel(X, X) + 0.1 * np.eye(len(X)), Y)
    assert riskbench.KRR(ridge=0.1, **options).fit(X, Y).predict(QUERIES) == pytest.approx(expected)


def test_a_users_own_kernel_keeps_a_name_that_is_now_built_in():
    riskbench.kernel("linear")(lambda x, z: 1 + x @ z.T)
    own = riskbench.KRR(kernel="linear", ridge=1).fit(X, Y)
    same = riskbench.KRR(kernel="dot-power", degree=1, ridge=1).fit(X, Y)
    assert own.predict(QUERIES) == pytest.approx(same.predict(QUERIES))


@pytest.mark.parametrize(
    ("share", "message"),
    [
        (lambda u: 1 / (1 + u), "must tend to 0 with u"),
        (np.expm1, "gives inf at u = "),
        (np.mean, "one value for each"),
    ],
)
def test_what_is_no_filter_is_refused(share, message):
    with pytest.raises(riskbench.InputError, match=message):
        riskbench.Spectral(filter=share).fit(X, Y)


# From a separate NumPy prototype of the formula in docs/theory.md.
@pytest.mark.parametrize(
    ("source", "n", "scale", "risks"),
    [
        (0.5, 64, 0.5, [0.01221, 0.009858, 0.009765]),
        (0.5, 256, 8, [0.01747, 0.004855, 0.009400]),
        (2, 256, 8, [0.001468, 0.0007572, 0.0004209]),
        (2, 256, 0.01, [0.007971, 0.009339, 0.009311]),
    ],
)
def test_predictions_on_power_law_inputs(source, n, scale, risks):
    problem = POWER_LAW | {"source": source}
    found = [
        riskbench.predicted_risk(n, problem, kernel="linear", ridge=scale, **options)
        for options in ({}, {"filter": "iterated", "order": 3}, {"filter": "flow"})
    ]
    assert found == pytest.approx(risks, rel=1e-3)


def test_the_best_scale_is_predicted_as_for_ridge():
    sizes, problem = [30, 3000], {"d": 5}
    mixed = riskbench.predicted_risk(sizes, problem, filter=SHARES["ridge"])
    assert mixed == pytest.approx(riskbench.predicted_risk(sizes, problem), rel=2e-3)


# Given the inputs, the means over θ and the noise are exact. Over 100 samples they have a standard
# error of under 1.5%.
@pytest.mark.parametrize("share", [SHARES["ridge"], np.tanh, lambda u: u**4 / (1 + u**4)])
def test_predicted_bias_and_variance_are_those_of_real_samples(share):
    n, d, scale = 96, 200, 0.2
    variances = np.arange(1, d + 1) ** -1.5
    prior = np.arange(1, d + 1) ** -2.5 / variances
    prior /= prior @ variances
    rng, parts = np.random.default_rng(0), []
    for _ in range(100):
        x = rng.normal(size=(n, d)) * np.sqrt(variances)
        values, vectors = np.linalg.eigh(x @ x.T)
        weights = x.T @ (vectors * (share(values / scale) / values)) @ vectors.T
        bias2 = variances @ (weights @ x - np.eye(d)) ** 2 @ prior
        parts.append((bias2, 0.01 * variances @ (weights**2).sum(axis=1)))
    estimator = {"name": "spectral", "kernel": "linear", "filter": share, "ridge": scale}
    table = riskbench.theory({"n": [n], "problem": POWER_LAW | {"d": d}, "estimator": estimator})
    predicted = table["bias2"][-1], table["variance"][-1]
    assert predicted == pytest.approx(tuple(np.mean(parts, axis=0)), rel=0.05)


def test_a_study_with_a_filter_from_a_plugin():
    Path("mine.py").write_text(
        "import numpy as np, riskbench\n@riskbench.filter('soft')\ndef soft(u): return np.tanh(u)"
    )
    study = """n = [32, 64]
        replicates = 3
        path = true
        [problem]
        inputs = "power-law"
        target = "linear"
        source = 2
        d = 40
        [[estimator]]
        name = "spectral"
        kernel = "linear"
        intercept = false
        filter = ["ridge", "flow", "soft", "cutoff"]
        label = "spectral kernel=linear"
        [[estimator]]
        name = "best-linear"
    """
    program = [sys.executable, "-m", "riskbench", "--plugin", "mine.py"]
    said = support.run(study, program=program).stderr
    assert "filter=cutoff: its filter is not smooth" in said
    curves = {
        row["curve"].removeprefix("spectral kernel=linear filter=")
        for row in support.table("theory")
    }
    assert curves == {"proved-floor", "linear-floor", "measured-floor", "ridge", "flow", "soft"}
    promised = [row["theorem_exponent"] for row in support.table("rates")]
    assert [float(each) for each in promised[:2]] == pytest.approx([3 / 4, 6 / 7])
    assert promised[2] == ""
    assert "predicted, in each series' colour" in support.labels("bias_variance")

    assert "filter=soft: this program lacks" in support.riskbench("report", "out").stderr

    ours = {"label": "spectral kernel=linear filter=soft", "n": "64", "replicate": "1"}
    (fit,) = [row for row in support.table("runs") if ours.items() <= row.items()]
    path = [row for row in support.table("path") if ours.items() <= row.items()]
    assert 20 <= len(path) <= 43
    assert path[-1]["excess_risk"] == fit["excess_risk"]
    problem = riskbench.Problem(**POWER_LAW | {"d": 40, "source": 2}, replicate=1)
    step = path[len(path) // 2]
    model = riskbench.Spectral(kernel="linear", filter=np.tanh, ridge=1 / float(step["step"]))
    x, y = problem.sample(64)
    assert np.mean((model.fit(x, y).predict(x) - y) ** 2) == pytest.approx(float(step["train_mse"]))
