"""Uses the Python package as release 0.1 documents it. Run it in an empty folder."""

import pickle
from pathlib import Path

import numpy as np
from sklearn.base import clone
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV

import riskbench

# Problems and theory.
problem = riskbench.Problem(seed=2, replicate=1, d=4, m=3, noise="gaussian", noise_sd=0.05)
x, y = problem.sample(400)
queries = problem.test_inputs(n=50)
a, w = problem.teacher
assert np.allclose(problem.target(queries), np.maximum(queries @ w.T, 0) @ a)
assert problem.excess_risk(a, w) < 1e-12
assert np.isclose(problem.power_spectrum()[1], 3 / 16)
assert np.allclose(riskbench.eigenvalues(k=np.abs, d=3, degrees=3), [0.5, 0, 0.125])
assert np.allclose(riskbench.linear_floor(n=[1024, 8192], d=10), [0.00725, 0.0034], rtol=0.005)
assert np.isclose(riskbench.parametric_limit(100, d=2, noise_sd=0.2), 0.0016)
assert riskbench.predicted_risk(1024, problem={"d": 10}, kernel="ntk", ridge=0.1) > 0.00725
assert "linear-floor" in riskbench.theory({"n": [10, 100]})["curve"]

# Regressors.
ours = riskbench.KRR(kernel="rbf", gamma=0.5, ridge=0.1, random_state=1, threads=1).fit(x, y)
theirs = KernelRidge(kernel="rbf", gamma=0.5, alpha=0.1)
assert np.allclose(ours.predict(queries), clone(theirs).fit(x, y).predict(queries))
assert np.allclose(pickle.loads(pickle.dumps(ours)).predict(queries), ours.predict(queries))
assert (ours.chosen_["ridge"], ours.warnings_, ours.weights_) == (0.1, [], None)
assert problem.excess_risk(*riskbench.Student(width=3).fit(x, y).weights_) < 1e-3
assert GridSearchCV(riskbench.KNN(), {"k": [5, 300]}).fit(x, y).best_params_ == {"k": 5}
classes = {
    "student": riskbench.Student,
    "network": riskbench.Network,
    "krr": riskbench.KRR,
    "nystrom": riskbench.Nystrom,
    "random-features": riskbench.RandomFeatures,
    "knn": riskbench.KNN,
    "nadaraya-watson": riskbench.NadarayaWatson,
    "local-linear": riskbench.LocalLinear,
}
for name, kind in classes.items():
    assert name in riskbench.estimators()
    assert type(riskbench.regressor(name)) is kind
    assert issubclass(kind, riskbench.Regressor)
assert issubclass(riskbench.InputError, ValueError)
assert issubclass(riskbench.NumericalError, ArithmeticError)
assert riskbench.describe_build()["version"] == riskbench.__version__


# Studies.
@riskbench.estimator("shrunk", linear=True, tune={"factor": [0.5, 1.0]}, equivariant=True)
class Shrunk:
    def __init__(self, factor=1.0, shift=0.0):
        self.factor = factor
        self.shift = shift

    def fit(self, x, y):
        self.level = self.factor * y.mean()

    def predict(self, x):
        return np.full(len(x), self.level + self.shift)


study = {
    "n": [20, 40],
    "problem": {"d": 3},
    "estimator": [
        {"name": "krr", "kernel": "rbf", "gamma": 0.5, "ridge": 0.1, "label": "ours"},
        {"name": "shrunk"},
    ],
}
contestants = {
    "theirs": riskbench.Contestant(theirs, True, {}, True, 20),
    "bare": riskbench.KNN(k=3),
}
results = riskbench.run(
    study, contestants, out="out", set=["replicates=2"], threads=1, retry_failed=False, quiet=True
)
assert isinstance(results, riskbench.Results)
assert results.folder == Path("out")
means = dict(
    zip(
        zip(results.summary["label"], results.summary["n"], strict=True),
        results.summary["mean"],
        strict=True,
    )
)
assert np.isclose(means["theirs", 20], means["ours", 20])
assert means["bare", 40] < means["shrunk", 40]
assert results.runs["status"].count("skipped") == 2
assert results.rates["label"] == ["ours", "shrunk", "theirs", "bare"]
assert "ours" in results.theory["curve"]
assert "lowest mean risk" in results.findings[0]
assert riskbench.report(folder="out").tables["summary"]["mean"] == results.summary["mean"]

zero = {"n": [8], "replicates": 2, "problem": {"d": 3}, "estimator": {"name": "krr", "ridge": 1e12}}
results = riskbench.run(zero, target=lambda x: np.full(len(x), 2.0), out="constant", quiet=True)
assert np.allclose(results.runs["excess_risk"], 4)
print("script.py: all is well")
