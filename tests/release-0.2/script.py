"""Uses what release 0.2 added to the Python package. Run it in an empty folder."""

import pickle
import warnings

import matplotlib.figure
import numpy as np
import pandas as pd
from sklearn.kernel_ridge import KernelRidge

import riskbench

# Problems and theory.
problem = riskbench.Problem(target="parity", degree=2, inputs="hypercube", d=6, noise_sd=0)
x, y = problem.sample(200)
queries = problem.test_inputs(20)
assert set(x.flat) == set(y) == {-1, 1}
assert np.allclose(problem.power_spectrum()[:3], [0, 0, 1])
cubic = riskbench.linear_floor(1000, powers=[0, 0, 0, 1], d=30, inputs="hypercube")
assert np.isclose(cubic, 1 - 1000 / 4060, rtol=0.01)  # there are 4060 products of three

# Regressors.
for name, kind in {"mlp": riskbench.MLP, "rfm": riskbench.RFM, "mlp-rfm": riskbench.MLPRFM}.items():
    assert type(riskbench.regressor(name)) is kind
network = riskbench.MLP(width=16, activation="relu", learning_rate=0.02, weight_decay=0).fit(x, y)
a, w, b, c = (network.parameters_[name] for name in "awbc")
assert np.allclose(network.predict(queries), (np.maximum(queries @ w.T + b.T, 0) @ a + c).ravel())
machine = riskbench.RFM(kernel="rbf", gamma=0.2, ridge=0.01, rounds=2).fit(x, y)
assert machine.parameters_["metric"].shape == (6, 6)
assert np.allclose(pickle.loads(pickle.dumps(machine)).predict(queries), machine.predict(queries))
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    riskbench.KRR(ridge=1).fit(x * np.linspace(1, 2, 200)[:, None], y + 100)
assert riskbench.FitWarning in [warning.category for warning in caught]


# Kernels.
@riskbench.kernel("shifted-power", tune={"shift": [0.5, 1, 2]}, equivariant=True)
def shifted_power(x, z, shift=1.0, power=2):
    return (shift + x @ z.T) ** power


theirs = KernelRidge(kernel="poly", gamma=1, coef0=1, degree=2, alpha=0.1).fit(x, y)
for solver in ["cholesky", "cg"]:
    ours = riskbench.KRR(kernel=lambda x, z: (1 + x @ z.T) ** 2, ridge=0.1, solver=solver)
    assert np.allclose(ours.fit(x, y).predict(queries), theirs.predict(queries), atol=1e-4)
assert riskbench.KRR(kernel=shifted_power).fit(x, y).chosen_["shift"] in (0.5, 1, 2)
assert riskbench.predicted_risk([100], {"d": 5}, kernel=shifted_power, ridge=0.1) > 0


# A problem of one's own, with its measured floor.
@riskbench.target("slope")
def slope(rng, d, size=1.0):
    w = size * rng.standard_normal(d)
    return lambda x: x @ w


@riskbench.inputs("box")
def box(rng, n, d):
    return rng.uniform(-1, 1, (n, d))


own = {"target": "slope", "size": 2, "inputs": "box", "d": 2}
study = {"n": [16, 32], "replicates": 2, "problem": own, "estimator": {"name": "knn", "k": 2}}
results = riskbench.run(study, out="own", quiet=True, reuse=False)
theory = results.frame("theory").set_index(["curve", "n"])
assert 0.8 < theory["value"]["measured-floor", 32] / (0.01 * 2 / 32) < 1.4  # about v² d / n

# Tables and figures.
loaded = riskbench.load("own", set="plot.title=Mine")
assert loaded.summary["mean"] == results.summary["mean"]
assert loaded.figures["risk"]["title"] == "Mine"
axes = matplotlib.figure.Figure().subplots()
assert loaded.plot(axes, name="risk") is axes
assert axes.get_xscale() == "log"
assert riskbench.report("own", set=["plot.slopes=false"]).folder.name == "own"

# Data in memory.
points, labels = riskbench.Problem(d=2).sample(120)
frame = pd.DataFrame({"u": points[:, 0], "v": points[:, 1], "y": labels})
study = {"n": [50], "replicates": 2, "estimator": {"name": "knn", "k": 3}}
from_pair = riskbench.run(study, data=(points, labels), out="pair", quiet=True)
study["problem"] = {"response": "y"}
from_frame = riskbench.run(study, data=frame, out="frame", quiet=True)
assert from_frame.runs["test_mse"] == from_pair.runs["test_mse"]
assert max(from_frame.runs["test_mse"]) < labels.var()
print("script.py: all is well")
