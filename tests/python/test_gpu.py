"""device = "cuda", as its users meet it. The tests that need a GPU are skipped without one."""

import json
import pickle
import sys
from pathlib import Path

import numpy as np
import pytest
import support
from support import risks, run, table

import riskbench

HIDDEN = {"CUDA_VISIBLE_DEVICES": ""}
STUDY = """n = [100, 3000]
replicates = 3
measured_floor = 0
[problem]
d = 5
[[estimator]]
name = "krr"
label = "ridge"
ridge = 0.1
device = "cuda"
[[estimator]]
name = "best-linear"
label = "oracle"
device = "cuda"
[[estimator]]
name = "knn"
"""


@pytest.fixture(scope="module")
def gpu():
    """Its name."""
    try:
        model = riskbench.KRR(ridge=1, solver="cg", device="cuda").fit([[1.0]], [1.0])
    except riskbench.InputError as error:
        pytest.skip(str(error))
    return model.chosen_["gpu"]


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_a_study_is_refused_before_any_cell_where_there_is_no_gpu(flags):
    said = run(STUDY, *flags, status=2, env=HIDDEN).stderr
    assert "needs an NVIDIA GPU" in said
    assert 'set device = "cpu"' in said
    assert not Path("out").exists()


def test_theory_needs_no_gpu():
    Path("study.toml").write_text(STUDY)
    support.riskbench("theory", "study.toml", "--out", "out", env=HIDDEN)
    assert "ridge" in {row["curve"] for row in table("theory")}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("estimator.ridge.solver=cholesky", 'does not go with solver = "cholesky"'),
        ("problem.inputs=hypercube", "serves best-linear on the sphere"),
    ],
)
def test_what_a_gpu_cannot_serve_is_refused_with_its_line(change, cause):
    study = STUDY.replace("d = 5", 'd = 5\ntarget = "polynomial"')
    said = run(study, "--set", change, status=2).stderr
    assert cause in said
    assert "study.toml, line" in said


def test_a_kernel_in_python_is_refused():
    model = riskbench.KRR(kernel=lambda x, z: x @ z.T, device="cuda")
    with pytest.raises(riskbench.InputError, match='cannot serve this kernel.*device = "cpu"'):
        model.fit(np.eye(3), np.ones(3))


def test_a_pickle_holds_the_coefficients_and_solves_nothing():
    x, y = riskbench.Problem(d=3).sample(30)
    model = riskbench.KRR(kernel="rbf", intercept=True).fit(x, y)
    before = model.predict(x)
    model.parameters_ = {name: 2 * values for name, values in model.parameters_.items()}
    assert pickle.loads(pickle.dumps(model)).predict(x) == pytest.approx(2 * before)


def test_a_study_has_the_cpus_risks_on_any_number_of_workers(gpu):
    run(STUDY.replace('"cuda"', '"cpu"'), out="cpu")
    run(STUDY, "--threads", 1, out="alone")
    run(STUDY, "--threads", 8)
    assert risks() == risks("alone")
    assert risks() == pytest.approx(risks("cpu"), rel=1e-4)
    for row in table("runs"):
        on_gpu = row["n"] == "3000" and row["estimator"] != "knn"
        assert json.loads(row["chosen"]).get("gpu") == (gpu if on_gpu else None)
    support.riskbench("report", "out", env=HIDDEN)
    assert support.cells_run(run(STUDY, env=HIDDEN)) == 0


def test_a_cell_that_no_gpu_could_hold_is_refused(gpu):
    huge = ["--set=n=1e7", "--set=problem.d=5000", "--set=problem.m=1", "--memory=1e6"]
    said = run(STUDY, "--dry-run", *huge, status=2).stderr
    assert "of GPU memory" in said
    assert gpu in said


def test_classes_are_the_cpus(gpu):
    x, y = riskbench.Problem(d=4, inputs="gaussian").sample(3000)
    classes = np.digitize(y, np.quantile(y, np.arange(1, 10) / 10))
    ridge = {"name": "krr", "kernel": "laplace", "gamma": 0.3, "ridge": 0.1}
    study = {"n": [2000], "replicates": 1, "problem": {"score": "error"}}
    study["estimator"] = ridge | {"device": ["cpu", "cuda"]}
    runs = riskbench.run(study, data=(x, classes), quiet=True).runs
    assert runs["test_error"][0] == runs["test_error"][1] < 0.5
    assert gpu in runs["chosen"][1]


def test_a_pickle_predicts_the_same_with_a_gpu_and_without(gpu):
    problem = riskbench.Problem(d=4)
    model = riskbench.KRR(kernel="matern", device="cuda").fit(*problem.sample(2000))
    assert model.chosen_["gpu"] == gpu
    queries = problem.test_inputs(50)
    Path("fit.pickle").write_bytes(pickle.dumps((model, queries)))
    script = "import pickle; m, x = pickle.load(open('fit.pickle', 'rb')); print(*m.predict(x))"
    for env in ({}, HIDDEN):
        printed = support.riskbench("-c", script, program=[sys.executable], env=env).stdout
        assert list(map(float, printed.split())) == pytest.approx(model.predict(queries), abs=1e-9)
