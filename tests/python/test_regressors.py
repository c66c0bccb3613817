import pickle
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge
from sklearn.utils.estimator_checks import check_estimator

import riskbench

# To save time. Every other option is at its default.
SMALLER = {
    "network": {"steps": 200, "weight_decay": 1e-4},
    "random-features": {"rank": 128},
    "student": {"restarts": 2},
}


@pytest.mark.parametrize("name", riskbench.estimators())
def test_scikit_learns_checks_pass(name):
    results = check_estimator(
        riskbench.regressor(name, threads=1, **SMALLER.get(name, {})), on_skip=None
    )
    assert sum(result["status"] == "passed" for result in results) > 40


def test_a_regressor_takes_options_and_survives_a_pickle():
    x, y = riskbench.Problem(d=4).sample(100)
    model = riskbench.KRR(kernel="rbf", gamma=np.float32(0.5), ridge=1).fit(
        np.asfortranarray(x), list(y)
    )
    expected = KernelRidge(kernel="rbf", gamma=0.5).fit(x, y).predict(x)
    assert pickle.loads(pickle.dumps(model)).predict(x) == pytest.approx(expected)
    with pytest.raises(ValueError, match="did you mean 'rbf'"):
        riskbench.KRR(kernel="rfb").fit(x, y)
    with pytest.raises(TypeError, match="rigde"):
        riskbench.KRR(rigde=1)


def test_samples_and_weights_are_arrays():
    problem = riskbench.Problem(d=4, noise_sd=0)
    x, y = problem.sample(500)
    a, w = problem.teacher
    assert np.maximum(x @ w.T, 0) @ a == pytest.approx(y)
    assert problem.target(x) == pytest.approx(y)
    assert problem.excess_risk(*riskbench.Student().fit(x, y).weights_) < 1e-10


def test_theory_curves_are_functions():
    assert riskbench.linear_floor([8192, 1024]) == pytest.approx([0.00340, 0.00725], rel=0.005)
    assert riskbench.parametric_limit(100, d=2) == pytest.approx(4e-4)
    assert riskbench.predicted_risk(1024, kernel="rbf") == pytest.approx(0.0092, rel=0.03)
    assert riskbench.eigenvalues(np.abs, 3, 3) == pytest.approx([0.5, 0, 0.125])
    assert riskbench.Problem().power_spectrum()[1] == pytest.approx(0.25)


@pytest.mark.parametrize("order", ["riskbench._core, numpy, sklearn", "sklearn, numpy, riskbench"])
def test_ctrl_c_stops_a_fit_whatever_was_imported_first(order):
    code = f"import {order}\nx, y = riskbench.Problem().sample(1000)\nprint(flush=True)\n"
    code += "riskbench.Student(phase1_steps=1e9).fit(x, y)"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        process.stdout.readline()
        time.sleep(0.5)
        process.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in process.communicate(timeout=60)[1]
