"""The learners that are given only the sample, from Python and in studies."""

import pickle

import numpy as np
import pytest
import support
from scipy.spatial.distance import cdist
from support import table

import riskbench


def direct_rfm(x, y, kernel, rounds):
    """The published recursion, with every gradient taken by differences."""

    def spread(points):
        return (points - points.mean(0)).var(0).sum()

    metric = np.eye(x.shape[1])
    for done in range(rounds + 1):

        def gram(a, metric=metric):
            return kernel(cdist(a, x, "mahalanobis", VI=metric))

        ones = np.ones((len(x), 1))
        system = np.block([[gram(x) + 0.05 * np.eye(len(x)), ones], [ones.T, 0]])
        *alpha, intercept = np.linalg.solve(system, [*y, 0])
        if done == rounds:
            return metric, lambda a, alpha=alpha, b=intercept: gram(a) @ alpha + b
        steps = 1e-6 * np.eye(x.shape[1])
        gradients = np.array([(gram(x + step) - gram(x - step)) @ alpha for step in steps])
        metric = gradients @ gradients.T
        metric *= spread(x) / spread(x @ np.linalg.cholesky(metric))


@pytest.mark.parametrize(
    ("name", "kernel"),
    [("rbf", lambda r: np.exp(-0.2 * r**2)), ("laplace", lambda r: np.exp(-0.2 * r))],
)
def test_rfm_matches_a_direct_implementation(name, kernel):
    problem = riskbench.Problem(target="multi-index", inputs="gaussian", d=4)
    x, y = problem.sample(80)
    metric, predict = direct_rfm(x, y, kernel, rounds=3)
    model = riskbench.RFM(kernel=name, gamma=0.2, ridge=0.05, rounds=3).fit(x, y)
    assert model.parameters_["metric"] == pytest.approx(metric, abs=1e-5)
    assert model.predict(problem.test_inputs(20)) == pytest.approx(
        predict(problem.test_inputs(20)), abs=1e-5
    )


@pytest.mark.parametrize(
    "model",
    [
        riskbench.Student(biases=True, width="search"),
        riskbench.Network(biases=True, steps=100, restarts=1),
        riskbench.MLP(activation="relu", epochs=20),
    ],
    ids=str,
)
def test_a_network_with_biases_is_its_parameters_and_survives_a_pickle(model):
    x, y = riskbench.Problem(target="single-index", inputs="gaussian", d=4).sample(80)
    a, w, b, c = (model.fit(x, y).parameters_[key] for key in "awbc")
    assert model.predict(x) == pytest.approx((np.maximum(x @ w.T + b.T, 0) @ a + c).ravel())
    assert np.array_equal(pickle.loads(pickle.dumps(model)).predict(x), model.predict(x))


def test_they_are_traced_exported_and_scored_on_the_subspace():
    study = "n = [80]\nreplicates = 1\nmeasured_floor = 0\n[problem]\n"
    study += "target = 'single-index'\ninputs = 'gaussian'\nd = 5\n"
    study += "[[estimator]]\nname = 'rfm'\n[[estimator]]\nname = 'mlp'\n"
    study += "[[estimator]]\nname = 'student'\nlabel = 'search'\nwidth = 'search'\nbiases = true"
    assert "No estimator was given anything" in support.run(study).stderr
    support.riskbench("trace", "study.toml")
    steps = table("trace", "out/trace")
    for row in table("runs"):
        own = [step for step in steps if step["label"] == row["label"]]
        assert any(step["subspace_found"] == row["subspace_found"] for step in own)
        assert float(row["subspace_found"]) > 0.9

    def exported(label, name):
        support.riskbench("export", "out", "--label", label, "--n", 80, "--out", label)
        return np.loadtxt(f"{label}/{name}.csv", delimiter=",", skiprows=1, ndmin=2)

    direction = exported("rfm", "teacher")[0, 1:]
    leading = np.linalg.eigh(exported("rfm", "metric"))[1][:, -1]
    assert (leading @ direction) ** 2 == pytest.approx(float(table("runs")[0]["subspace_found"]))
    *w, b, a, c = exported("search", "weights").T
    predicted = np.maximum(exported("search", "test")[:, :-1] @ np.array(w) + b, 0) @ a + c[0]
    assert predicted == pytest.approx(exported("search", "predictions")[:, 0])
