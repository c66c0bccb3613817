"""Users' inputs, names, paths and options that scale, where they meet the other features."""

import numpy as np
import pytest
from support import table

import riskbench
from riskbench import _metrics, _pieces
from riskbench._independence import has_one_law

STUDY = {"n": [40], "replicates": 2, "measured_floor": 0, "problem": {"d": 3}}
KNN = {"estimator": {"name": "knn"}}


@pytest.fixture(autouse=True)
def forgetting_what_is_declared():
    yield
    _pieces.PIECES.clear()
    _metrics.METRICS.clear()


def spiked(rng, n, d):
    u = rng.normal(size=d)
    return rng.normal(size=(n, d)) + 3 * rng.normal(size=(n, 1)) * u / np.linalg.norm(u)


@pytest.mark.parametrize("d", [2, 20, 200])
@pytest.mark.parametrize(
    "points",
    [
        lambda rng, n, d: rng.normal(size=(n, 3)) @ rng.normal(size=(3, d)),
        lambda rng, n, d: (
            rng.normal(size=(n, d)) + rng.normal(size=(4, d))[rng.integers(4, size=n)]
        ),
        lambda rng, n, d: rng.normal(size=(n, d)) * rng.uniform(0.5, 2, d),
        lambda rng, n, d: rng.permutation(np.arange(1, d + 1) ** -2.0) * rng.normal(size=(n, d)),
        lambda rng, n, d: rng.normal(size=(n, d)) + 2 * (np.arange(n) < n / 2)[:, None],
        spiked,
    ],
    ids=["manifold", "centres", "scales", "order of columns", "order of rows", "spike"],
)
def test_points_of_several_laws_are_found_out(points, d):
    assert not has_one_law(lambda seed: points(np.random.default_rng(seed), 1024, d))


@pytest.mark.parametrize("d", [1, 3, 50])
@pytest.mark.parametrize(
    "points",
    [
        lambda rng, size: rng.normal(size=size),
        lambda rng, size: rng.standard_cauchy(size),
        lambda rng, size: rng.choice([-1.0, 1.0], size),
        lambda rng, size: (rng.random(size) < 0.002).astype(float),
        lambda rng, size: (x := rng.normal(size=size)) / np.linalg.norm(x, axis=1, keepdims=True),
        lambda _, size: np.ones(size),
    ],
)
def test_points_of_one_law_pass(points, d):
    for trial in range(5):
        assert has_one_law(lambda seed: points(np.random.default_rng([trial, seed]), (1024, d)))  # noqa: B023


def test_inputs_that_share_a_random_matrix_draw_it_first():
    @riskbench.inputs("flat")
    def in_one_stage(rng, n, d):
        return rng.normal(size=(n, 3)) @ rng.normal(size=(3, d))

    problem = {"inputs": "flat", "target": "single-index", "link": "he1", "d": 20}
    ridge = {"name": "krr", "kernel": "linear", "ridge": 1e-6}
    study = STUDY | {"n": [200], "problem": problem, "estimator": ridge}
    with pytest.raises(riskbench.InputError, match=r"return lambda rng, n: rng.normal"):
        riskbench.run(study)

    @riskbench.inputs("flat")
    def in_two(rng, d):
        a = rng.normal(size=(3, d))
        return lambda rng, n: rng.normal(size=(n, 3)) @ a

    assert max(riskbench.run(study).runs["excess_risk"]) < 1e-3  # about 3 v² / n = 0.00015
    samples = [riskbench.Problem(**problem, replicate=r).sample(3000)[0] for r in (0, 1)]
    assert np.linalg.matrix_rank(samples[0]) == 3
    assert np.linalg.matrix_rank(np.vstack(samples)) == 6


def test_a_swept_key_is_never_taken_for_another_column():
    @riskbench.target("waves")
    def waves(rng, d, N=1, mean=0):  # noqa: N803
        return lambda x: mean + np.sin(N * x[:, 0])

    with pytest.raises(riskbench.InputError, match="a key named n cannot be swept"):
        riskbench.run(STUDY | KNN | {"problem": {"target": "waves", "N": [1, 2]}})
    results = riskbench.run(STUDY | KNN | {"problem": {"target": "waves", "N": 2, "mean": [0, 5]}})
    assert results.summary["problem_mean"] == [0, 5]
    assert results.summary["n"] == [40, 40]


def test_options_that_differ_only_in_case_are_kept_apart_or_refused():
    with pytest.raises(riskbench.InputError, match="differ only in case"):
        riskbench.target("two")(lambda rng, d, a=1, A=2: None)  # noqa: N803

    class Constant:
        def __init__(self):
            self.c, self.C = 1, 3

        def fit(self, x, y):
            pass

        def predict(self, x):
            return np.full(len(x), self.C - self.c)

    results = riskbench.run(STUDY, {"it": Constant()}, target=lambda x: 0 * x[:, 0])
    assert results.summary["mean"] == [4]


def test_metrics_that_differ_only_in_case_are_kept_apart():
    riskbench.metric("l2")(lambda _: 1)
    riskbench.metric("L2")(lambda _: 2)
    riskbench.run(STUDY | KNN | {"metrics": ["l2", "L2"]})
    for name, value in (("l2", 1), ("L2", 2)):
        (panel,) = riskbench.load(set=f"plot.y={name}").figures["risk"]["panels"]
        assert panel["curves"][0]["dots"][0][1] == value


def test_a_step_is_the_same_in_the_file_in_python_and_in_a_metric():
    riskbench.metric("at")(lambda trial: trial.step)
    spectral = {"name": "spectral", "filter": "flow"}
    path = riskbench.run(STUDY | {"path": True, "metrics": ["at"], "estimator": spectral}).tables[
        "path"
    ]
    assert path["step"] == [float(row["step"]) for row in table("path")]
    assert 0 < min(path["step"]) < 1
    pairs = [(at, step) for at, step in zip(path["at"], path["step"], strict=True) if at]
    assert len(pairs) > 10
    assert all(at == step for at, step in pairs)


def test_a_metrics_model_has_its_scaled_options_as_numbers():
    riskbench.metric("its_ridge")(lambda trial: trial.model.ridge)
    ridge = {"name": "krr", "ridge": {"scale": 8, "n": -1}}
    runs = riskbench.run(STUDY | {"metrics": ["its_ridge"], "estimator": ridge}).runs
    assert runs["its_ridge"] == pytest.approx([0.2, 0.2])


def test_a_label_that_the_user_sets_is_typeset_and_one_from_the_study_is_not():
    from matplotlib.figure import Figure

    results = riskbench.run(STUDY | KNN | {"plot": {"x_label": r"$\nonsense$"}})
    ax = results.plot(Figure().add_subplot())
    ax.figure.draw_without_rendering()
    for setter in (ax.set_xlabel, ax.set_ylabel, ax.set_title):
        setter(r"$\nonsense$")
        with pytest.raises(ValueError, match="Unknown symbol"):
            ax.figure.draw_without_rendering()
        setter("")
