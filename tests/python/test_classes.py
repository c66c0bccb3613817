"""A response that is a class, and its share of errors."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import support
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.datasets import load_digits
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeRegressor

import riskbench
from riskbench import _metrics

RBF = {"name": "krr", "kernel": "rbf"}


@pytest.fixture(autouse=True)
def with_no_metrics(monkeypatch):
    monkeypatch.setattr(_metrics, "METRICS", {})


def clouds(names=("cat", "dog", "eel"), gap=1.5):
    """The classes have 300, 150, 100, ... rows."""
    rng = np.random.default_rng(0)
    places = np.concatenate([[c] * (300 // (c + 1)) for c in range(len(names))])
    x = rng.normal(size=(len(places), 4)) + gap * np.eye(4)[places]
    return pd.DataFrame(x, columns=list("abcd")).assign(y=np.array(names)[places])


def run(data, estimators, contestants=None, top=None, out="out", **problem):
    study = {"n": [110], "replicates": 2, "estimator": estimators} | (top or {})
    study["problem"] = {"data": data, "response": "y", "score": "error"} | problem
    results = riskbench.run(study, contestants, out=out, quiet=True)
    assert set(results.runs["status"]) == {"ok"}, results.runs["message"]
    return pd.DataFrame(results.runs)


def largest(regressor, trial, centre):
    """The error of a regressor on one-hot labels."""
    labels = (trial.y[:, None] == trial.classes).astype(float)
    means = labels.mean(0) * centre
    scores = regressor.fit(trial.x, labels - means).predict(trial.test_x) + means
    return np.mean(trial.classes[scores.argmax(1)] != trial.test_y)


@pytest.mark.parametrize(
    ("names", "standardise"), [(("cat", "dog", "eel"), True), ((8, 3), True), ((7, 10, -1), False)]
)
def test_errors_are_scikit_learns_on_the_same_rows(names, standardise):
    weighted = LogisticRegression(class_weight={names[1]: 9})  # so it needs the classes' own names

    @riskbench.metric("theirs")
    def theirs(trial):
        model = trial.model
        if isinstance(model, riskbench.KRR):
            return largest(KernelRidge(kernel="rbf", gamma=0.1, alpha=3), trial, standardise)
        if isinstance(model, list | Ridge):
            return largest(Ridge(), trial, standardise)
        peer = KNeighborsClassifier(6) if isinstance(model, riskbench.KNN) else weighted
        return 1 - peer.fit(trial.x, trial.y).score(trial.test_x, trial.test_y)

    ours = [RBF | {"gamma": 0.1, "ridge": 3}, {"name": "knn", "k": 6}]
    contestants = {"logistic": weighted, "ridge": Ridge()}
    runs = run(clouds(names), ours, contestants, {"metrics": ["theirs"]}, standardise=standardise)
    assert list(runs.test_error) == pytest.approx(list(runs.theirs))
    assert runs.test_error.min() > 0.05


def test_samples_are_stratified_and_nested_and_export_names_the_classes():
    clouds().to_csv("d.csv", index=False)
    run("d.csv", [{"name": "knn"}], top={"n": [22, 110]})
    for n in (22, 110):
        support.riskbench("export", "out", "--label", "knn", "--n", n, "--out", n)
    small, large = (pd.read_csv(f"{n}/train.csv") for n in (22, 110))
    test, predicted = (pd.read_csv(f"110/{name}.csv") for name in ("test", "predictions"))
    for rows in (small, large, test):
        expected = np.array([6, 3, 2]) * len(rows) / 11
        assert abs(rows.y.value_counts()[["cat", "dog", "eel"]] - expected).max() <= 1
    assert np.corrcoef(small.x1, large.x1[:22])[0, 1] == pytest.approx(1)
    stored = [row for row in support.table("runs") if (row["n"], row["replicate"]) == ("110", "0")]
    assert float(stored[0]["test_error"]) == pytest.approx((predicted.prediction != test.y).mean())


def test_every_estimator_classifies_along_its_path():
    brief = {
        "student": {"biases": True, "width": 3, "restarts": 2, "phase1_steps": 200},
        "network": {"biases": True, "steps": 200, "weight_decay": 1e-3, "learning_rate": 0.02},
        "mlp": {"width": 16, "activation": "relu", "weight_decay": 1e-3, "epochs": 100},
        "rfm": {"kernel": "rbf", "rounds": 2},
        "random-features": {"rank": 64},
    }
    names = set(riskbench.estimators()) - {"mlp-rfm"}
    contestants = {
        "tree": DecisionTreeRegressor(max_depth=2),
        "tuned": riskbench.Contestant(KNeighborsClassifier(), tune={"n_neighbors": [5, 80]}),
    }
    estimators = [{"name": name, "label": name} | brief.get(name, {}) for name in sorted(names)]
    runs = run(clouds(gap=3), estimators, contestants, {"path": True, "replicates": 1})
    assert runs.test_error.max() < 0.2, runs.set_index("label").test_error  # guessing gets 0.45
    paths = pd.read_csv("out/path.csv").groupby("label")
    assert {"mlp", "student", "spectral", "rfm"} <= set(paths.groups)
    assert paths.seconds.is_monotonic_increasing.all()
    assert paths.test_error.first()["mlp"] > 0.4
    assert paths.test_error.last()["mlp"] == runs.set_index("label").test_error["mlp"]


@pytest.mark.parametrize(("n", "options"), [(200, {}), (300, {"tuning": "loo"})])
def test_ridge_is_tuned_for_all_the_classes_at_once(n, options):
    @riskbench.metric("regret")
    def regret(trial):
        labels = (trial.y[:, None] == trial.classes).astype(float)
        gram = np.exp(-0.05 * ((trial.x[:, None] - trial.x) ** 2).sum(2))

        def left_out(ridge):
            inverse = np.linalg.inv(gram + ridge * np.eye(n))
            return np.sum((inverse @ (labels - labels.mean(0)) / inverse.diagonal()[:, None]) ** 2)

        return left_out(trial.model.chosen_["ridge"]) / min(map(left_out, np.logspace(-4, 2, 25)))

    top = {"n": [n], "metrics": ["regret"]}
    assert run(clouds(), [RBF | {"gamma": 0.05} | options], top=top).regret.max() < 1.005


class MixinLast(BaseEstimator, ClassifierMixin):
    def fit(self, x, y):
        self.own_ = LogisticRegression().fit(x, y)
        self.classes_ = self.own_.classes_
        return self

    def predict(self, x):
        return self.own_.predict(x)


def test_a_classifier_is_one_whatever_the_order_of_its_bases():
    contestants = {"a": LogisticRegression(), "b": MixinLast(), "c": make_pipeline(MixinLast())}
    errors = run(clouds(), None, contestants).groupby("label").test_error.mean()
    assert errors["a"] == errors["b"] == errors["c"]


def test_digits_by_every_solver():
    x, y = load_digits(return_X_y=True)
    estimators = [RBF | {"solver": ["cholesky", "cg"], "gamma": 1e-3, "ridge": 0.01}]
    runs = run((x, y), estimators, top={"n": [600], "replicates": 1}, standardise=False)
    assert runs.test_error[0] == runs.test_error[1] < 0.04


def test_a_class_that_training_never_saw_is_always_wrong():
    train, test = clouds((1, 2), gap=30), clouds((1.0, 2.0, 3.0), gap=29)
    runs = run(train, [RBF], test_data=test)
    assert list(runs.test_error) == pytest.approx([100 / 550] * 2)
    assert "always wrong: 3" in Path("out/report.html").read_text()


def test_a_share_of_errors_has_an_interval_within_0_and_1_and_a_figure_at_0():
    run(clouds(gap=0).assign(y=np.arange(550) % 9), [{"name": "knn"}], test_rows=10)
    assert float(support.table("summary")[0]["ci_high"]) == 1
    assert run(clouds(gap=30), [{"name": "knn"}], out="zero").test_error.max() == 0
    assert Path("zero/risk.gp").exists()
    # Two splits test about 200 different rows, which leaves room for 3.7 errors in them.
    assert float(support.table("summary", "zero")[0]["ci_high"]) == pytest.approx(3.7 / 198, 0.01)


def test_no_error_does_not_beat_a_few():
    data, test = clouds(("cat", "dog"), gap=30), clouds(("cat", "dog"), gap=29)
    data.loc[:1, "c"] = test.loc[:1, "c"] = 200  # two dogs far off, on the cats' side
    data.loc[:1, "y"] = test.loc[:1, "y"] = "dog"
    estimators = [{"name": "knn", "k": k} for k in (1, 9)]
    runs = run(data, estimators, top={"n": [450]}, test_data=test)
    errors = runs.groupby("label").test_error.mean()
    assert errors.min() == 0 < errors.max()
    assert "are tied" in Path("out/report.html").read_text()


def test_without_the_key_whole_numbers_get_a_note():
    run(clouds((0, 1, 2)), [RBF], score="mse", pool=0)
    assert "holds only 3 whole numbers" in Path("out/report.html").read_text()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"score": "mse"}, 'y holds words.*set score = "error"'),
        ({"response": "a"}, "a has 550 different values"),
        ({"log_response": True}, "a class has no logarithm"),
        ({"score": "accuracy"}, "mse, error"),
    ],
)
def test_a_response_that_does_not_suit_the_score_is_refused(keys, cause):
    with pytest.raises(riskbench.InputError, match=cause):
        run(clouds(), [RBF], **keys)


@pytest.mark.parametrize("moved", [0, 1])
def test_few_errors_or_none_are_ahead_of_many_by_a_difference(moved):
    """A gap in one column parts the classes. The other columns drown it for a neighbour."""
    rng = np.random.default_rng(0)
    data = pd.DataFrame(rng.normal(size=(600, 30))).add_prefix("x")
    data["y"] = np.where(data["x0"] > 0, "yes", "no")
    data["x0"] += np.sign(data["x0"]) * 4
    data.loc[: moved - 1, "x0"] *= -1
    estimators = [{"name": "krr", "kernel": "linear", "ridge": 1}, {"name": "knn", "k": 1}]
    runs = run(data, estimators, top={"replicates": 5})
    mistakes = (120 * runs.groupby("estimator")["test_error"].sum()).round()
    assert mistakes["krr"] <= 3 * moved < 50 < mistakes["knn"]
    assert "ahead of the next, “knn k=1”, by a difference of 0." in riskbench.report().findings[0]
