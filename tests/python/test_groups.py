"""Rows in groups, and a fixed file of test rows."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import support
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import RidgeCV
from sklearn.model_selection import GridSearchCV, GroupKFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor

import riskbench
from riskbench import _metrics

RBF = {"name": "krr", "kernel": "rbf"}


@pytest.fixture(autouse=True)
def with_no_metrics(monkeypatch):
    monkeypatch.setattr(_metrics, "METRICS", {})


def visits(patients=40, each=15, signal=0.0):
    """A patient's visits are nearly the same, and their label is mostly the patient's own."""
    rng = np.random.default_rng(0)
    x, y = (np.repeat(rng.normal(size=s), each, axis=0) for s in [(patients, 5), patients])
    frame = pd.DataFrame(x + 0.01 * rng.normal(size=x.shape), columns=list("abcde"))
    patient = np.repeat([f"p{i}" for i in range(patients)], each)
    return frame.assign(patient=patient, y=y + signal * x[:, 0])


def run(data, estimators, contestants=None, n=300, top=None, out="out", **problem):
    study = {"n": [n], "replicates": 3, "estimator": estimators} | (top or {})
    study["problem"] = {"data": data, "response": "y", "pool": 0} | problem
    results = riskbench.run(study, contestants, out=out, quiet=True)
    assert set(results.runs["status"]) == {"ok"}, results.runs["message"]
    return pd.DataFrame(results.runs)


def report(out="out"):
    return support.riskbench("report", out).stdout + Path(out, "report.html").read_text()


def test_a_random_split_leaks_and_says_so():
    assert run(visits(), [RBF], exclude="patient").test_mse.max() < 0.01
    assert "name that column as groups" in report()


def test_no_tuning_memorises_the_patients():
    """Tuned on single rows, each has under a twentieth of the variance as its training error."""
    estimators = [
        RBF,
        {"name": "spectral", "kernel": "laplace", "filter": "flow", "intercept": True},
        {"name": "nystrom", "kernel": "rbf", "rank": 80},
        {"name": "random-features", "rank": 100},
        {"name": "rfm", "kernel": "rbf", "rounds": 0},
        {"name": "mlp", "width": 32, "activation": "relu", "epochs": 100},
        *({"name": name} for name in ("knn", "nadaraya-watson", "total-variation", "index")),
    ]
    tuned = riskbench.Contestant(KNeighborsRegressor(), tune={"n_neighbors": [1, 10, 100]})
    data = visits(40, 8)
    runs = run(data, estimators, {"tuned": tuned}, n=200, groups="patient")
    means = runs.groupby("label")[["train_mse", "test_mse"]].mean() / data.y.var()
    assert (means > 0.25).all(axis=None), means.to_string()
    assert "name that column as groups" not in report()


def test_groups_stay_whole_and_ridge_is_tuned_as_scikit_learn_would():
    @riskbench.metric("shared")
    def shared(trial):
        assert trial.x.shape[1] == 5
        assert set(np.bincount(trial.test_groups)) == {0, 15}
        return len(set(trial.groups) & set(trial.test_groups))

    @riskbench.metric("regret")
    def regret(trial):
        def error(ridge):
            model = KernelRidge(kernel="rbf", gamma=0.1, alpha=ridge)
            folds = {"cv": GroupKFold(), "groups": trial.groups}
            scoring = "neg_mean_squared_error"
            return -cross_val_score(model, trial.x, trial.y, scoring=scoring, **folds).mean()

        return error(trial.model.chosen_["ridge"]) / min(map(error, np.logspace(-4, 3, 15)))

    top = {"metrics": ["shared", "regret"]}
    runs = run(visits(signal=1.5), [RBF | {"gamma": 0.1}], top=top, groups="patient")
    assert list(runs.shared) == [0, 0, 0]
    assert runs.regret.mean() < 1.1  # the folds are not the same ones


@pytest.mark.parametrize("name", ["nadaraya-watson", "local-linear"])
def test_a_local_smoother_leaves_out_whole_groups(name):
    """Its bandwidth is far above the 0.01 by which a patient's visits differ."""
    runs = run(visits(signal=1.5), [{"name": name}], groups="patient")
    assert min(json.loads(chosen)["bandwidth"] for chosen in runs.chosen) > 0.3


def test_groups_limit_the_students_loss_power():
    """Uniform noise earns a high power only from many independent rows. Here 300 are, for 3
    weights, and the power may not pass their ratio."""
    rng = np.random.default_rng(0)
    x, noise = np.repeat(rng.normal(size=(380, 3)), 5, axis=0), rng.uniform(-0.3, 0.3, 380)
    x += 0.001 * rng.normal(size=x.shape)
    y = np.maximum(x[:, 0], 0) + np.repeat(noise, 5) + 0.001 * rng.normal(size=len(x))
    student = [{"name": "student", "width": 1, "loss_power": "auto"}]

    def powers(**keys):
        runs = run((x, y), student, n=1500, standardise=False, **keys)
        return [json.loads(chosen)["loss_power"] for chosen in runs.chosen]

    grouped = powers(groups=np.repeat(np.arange(380), 5))
    assert 16 <= min(grouped) <= max(grouped) <= 100 < max(powers(out="rows"))


def test_a_metrics_interval_covers_the_luck_of_a_test_file():
    """The mean of the test labels is the same in every replicate, and has a standard error of
    s/√400. A jackknife of 20 parts finds that to about 16%, and the interval has a margin."""

    @riskbench.metric("mean-label")
    def mean_label(trial):
        return trial.test_y.mean()

    @riskbench.metric("own-mse")
    def own_mse(trial):
        return np.mean((trial.predict(trial.test_x) - trial.test_y) ** 2)

    @riskbench.metric("rows")
    def rows(trial):
        return trial.n

    data = visits(700, 1).drop(columns="patient")
    top = {"metrics": ["mean-label", "own-mse", "rows"], "path": True}
    flow = {"name": "spectral", "kernel": "linear", "filter": "flow"}
    runs = run(data[:300], [flow], top=top, test_data=data[300:], standardise=False)
    means = pd.read_csv("out/metrics.csv")
    widths = (means.ci_high - means.ci_low).groupby(means.metric)
    assert means.step.notna().any()
    for name, error in [("mean-label", data.y[300:].sem()), ("own-mse", runs.risk_se.mean())]:
        assert widths.get_group(name).between(0.8 * 3.92 * error, 1.8 * 3.92 * error).all()
    assert widths.max()["rows"] == 0
    assert "those rows alone" not in report()


def test_a_contestants_own_search_gets_the_groups():
    search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 100]}, cv=GroupKFold(3))
    data = visits()
    pair = (data[list("abcde")].to_numpy(), data.y.to_numpy())
    runs = run(pair, None, {"search": search, "loo": RidgeCV()}, groups=data.patient)
    by_label = runs.set_index("label")
    assert by_label.train_mse["search"].min() > 0.3
    assert by_label.message.isna().all()


def shifted():
    rng = np.random.default_rng(1)
    frame = pd.DataFrame({"u": rng.normal(size=150), "kind": rng.choice(["a", "b", "c"], 150)})
    frame["y"] = np.sin(frame.u) + (frame.kind == "b") + 0.1 * rng.normal(size=150)
    test = frame[100:].assign(u=frame.u + 1, kind=frame.kind.replace("a", "new"), extra=1)
    return frame[:100], test[["y", "extra", "kind", "u"]]


def test_a_test_file_is_scored_as_scikit_learn_scores_it():
    train, test = shifted()
    train.to_csv("train.csv", index=False)
    test.to_csv("test.csv", index=False, sep=";")

    def encoded(frame):
        return np.c_[frame.u, frame.kind.to_numpy()[:, None] == np.array(["a", "b", "c"])]

    x = encoded(train).astype(float)
    model = KernelRidge(kernel="rbf", gamma=0.2, alpha=0.1)
    model.fit((x - x.mean(0)) / x.std(0), train.y - train.y.mean())
    predicted = model.predict((encoded(test) - x.mean(0)) / x.std(0)) + train.y.mean()
    fixed = [RBF | {"gamma": 0.2, "ridge": 0.1}]
    for out, pair in enumerate([("train.csv", "test.csv"), (train, test), ("train.csv", test)]):
        runs = run(pair[0], fixed, n=100, out=str(out), test_data=pair[1], pool=None)
        assert list(runs.test_mse) == pytest.approx([np.mean((predicted - test.y) ** 2)] * 3)
    assert "so all zeros: kind" in report("0")
    assert "for models fitted to this file" in report("0")
    assert "no predicted curve" in report("0")


def test_nothing_of_the_test_file_reaches_the_fit_and_a_new_one_is_scored_anew():
    train, test = shifted()
    first = run(train, [RBF], n=60, test_data=test)
    second = run(train, [RBF], n=60, test_data=test.assign(u=100 * test.u, y=test.y + 50))
    assert first[["chosen", "train_mse"]].equals(second[["chosen", "train_mse"]])
    assert second.test_mse.min() > 2000


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"groups": "y"}, "cannot be the response"),
        ({"groups": "patent"}, "did you mean 'patient'"),
        ({"groups": "patient", "test_rows": 301}, "whole groups with up to 315 .* at most 285"),
        ({"groups": "patient", "test_data": visits()[:20]}, "'p0' is in both"),
        ({"test_data": visits().drop(columns="c")}, "test data from Python has no column 'c'"),
        ({"test_data": visits(), "test_rows": 20}, "test_data gives the test rows"),
        ({"test_data": visits().assign(c="x")}, "test data from Python, row 0 .*not a finite"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_split_that_cannot_be_made_is_refused(keys, cause):
    with pytest.raises(riskbench.InputError, match=cause):
        run(visits(), [RBF], **keys)
