"""On a data set, nothing that gives the response away crosses a split, and columns are scaled to
suit them."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import support
from sklearn.base import BaseEstimator
from sklearn.datasets import load_digits
from sklearn.ensemble import StackingRegressor
from sklearn.linear_model import Ridge, RidgeCV
from sklearn.model_selection import GridSearchCV, GroupKFold, KFold, TimeSeriesSplit
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import riskbench
from riskbench import _metrics

RIDGE = {"name": "krr", "kernel": "linear", "label": "ridge"}
NEAREST = {"name": "knn", "k": 1, "label": "nearest"}
RBF = {"name": "krr", "kernel": "rbf", "label": "rbf"}


@pytest.fixture(autouse=True)
def with_no_metrics(monkeypatch):
    monkeypatch.setattr(_metrics, "METRICS", {})


def noisy_plane(rows=200, seed=0):
    """The noise has variance 1."""
    x = np.random.default_rng(seed).normal(size=(rows, 4))
    return pd.DataFrame(x[:, :3], columns=list("abc")).assign(y=x.sum(1))


def run(data, estimators, n, contestants=None, top=None, **problem):
    study = {"n": [n], "replicates": 5, "estimator": estimators} | (top or {})
    study["problem"] = {"data": data, "response": "y", "pool": 0} | problem
    runs = pd.DataFrame(riskbench.run(study, contestants, quiet=True).runs)
    assert set(runs.status) == {"ok"}, list(runs.message)
    return runs


def means(runs):
    return runs.groupby("label")["test_error" if "test_error" in runs else "test_mse"].mean()


def report():
    return Path("out/report.html").read_text()


@pytest.mark.parametrize("columns", [list("abc"), ["a"]])
def test_copies_stay_on_one_side_and_leave_n_its_room(columns):
    runs = run(pd.concat([noisy_plane()] * 3), [RIDGE, NEAREST], 480, columns=columns)
    assert set(runs.test_copies) == {0}
    assert means(runs)["nearest"] > 1.5 * means(runs)["ridge"]
    assert "stay on their side of each split: 400 rows" in report()


def test_copies_join_their_groups_and_leave_a_test_file():
    data = pd.concat([noisy_plane()] * 2).assign(site=np.arange(400) // 4)
    assert set(run(data, [NEAREST], 300, groups="site").test_copies) == {0}
    test = pd.concat([noisy_plane()[:30], noisy_plane(50, seed=1)])
    runs = run(noisy_plane(), [NEAREST], 200, test_data=test)
    assert (set(runs.test_copies), set(runs.test_points)) == ({0}, {50})
    assert "as copies of rows of the data: 30 rows" in report()
    with pytest.raises(riskbench.InputError, match="would test nothing"):
        run(noisy_plane(), [NEAREST], 200, test_data=noisy_plane())


def test_repeats_in_a_table_of_categories_are_no_copies():
    """The columns depend on one another: the crew are nearly all men, and none is a child."""
    rng = np.random.default_rng(0)
    berth = rng.choice(["first", "second", "third", "crew"], 2200, p=[0.15, 0.13, 0.32, 0.4])
    woman = rng.random(2200) < np.where(berth == "crew", 0.03, 0.35)
    child = (rng.random(2200) < 0.08) & (berth != "crew")
    chance = np.where(woman & (berth != "third"), 0.92, np.where(woman | child, 0.45, 0.2))
    data = pd.DataFrame(
        {
            "berth": berth,
            "sex": np.where(woman, "f", "m"),
            "age": np.where(child, "child", "adult"),
            "y": np.where(rng.random(2200) < chance, "saved", "lost"),
        }
    )
    runs = run(data, [RBF, {"name": "knn"}], 1000, score="error")
    assert runs.test_copies.min() > 400
    best = np.minimum(chance, 1 - chance).mean()  # 0.21; the commonest class errs on 0.33
    assert means(runs).max() < best + 0.03


def test_a_blank_record_keeps_its_share_of_the_test_rows():
    data = noisy_plane(1000)
    data[:300] = 0
    assert run(data, [RIDGE], 500).test_copies.mean() == pytest.approx(0.3 * 200, abs=10)


@pytest.mark.parametrize("name", ["row", "id", "Row names", "PassengerId", "Unnamed: 0", ""])
def test_a_column_that_numbers_the_rows_is_left_out(name):
    data = noisy_plane().sort_values("y")
    data.insert(2, name, np.arange(200))
    data.to_csv("d.csv", index=False)
    assert set(run("d.csv", [RIDGE], 150).d) == {3}
    assert set(run("d.csv", [RIDGE], 150, columns=[1, 2, 3, 4]).d) == {4}


def test_so_is_one_in_a_file_with_no_header_but_not_one_with_an_inputs_name():
    data = noisy_plane()
    data.to_csv("d.csv", header=False)
    assert set(run("d.csv", [RIDGE], 150, response=5).d) == {3}
    named = data.assign(year=np.arange(1800, 2000), x=np.arange(200), acid=np.arange(200))
    assert set(run(named, [RIDGE], 150).d) == {6}


@pytest.mark.parametrize("name", ["id", "index", "patient_id"])
def test_an_identifier_that_repeats_stops_the_run_until_a_key_settles_it(name):
    data = noisy_plane().assign(**{name: np.arange(200) // 5})
    with pytest.raises(riskbench.InputError, match=f'groups = "{name}".*columns.*exclude'):
        run(data, [RIDGE], 100)
    for key, value, d in [("groups", name, 3), ("exclude", name, 3), ("columns", ["a", name], 2)]:
        assert set(run(data, [RIDGE], 100, **{key: value}).d) == {d}


def patients():
    """The label is mostly the patient's own, so one neighbour wins a search that parts them."""
    data = noisy_plane(60).loc[np.repeat(np.arange(60), 6)]
    data[list("abc")] += np.random.default_rng(1).normal(0, 0.01, (360, 3))
    return data.assign(patient=data.index)


class TakesGroups(BaseEstimator):
    def fit(self, x, y, groups=None):
        self.count_ = len(set(groups))
        return self

    def predict(self, x):
        return np.zeros(len(x))


def test_groups_reach_every_search():
    def search(cv):
        return GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 60]}, cv=cv)

    contestants = {
        "five": search(5),
        "shuffled": search(KFold(4, shuffle=True, random_state=0)),
        "in a pipeline": make_pipeline(StandardScaler(), search(None)),
        "told": make_pipeline(StandardScaler(), search(GroupKFold(3))),
        "ridge": RidgeCV(cv=GroupKFold(3)),
        "ridge, left out": RidgeCV(),
        "own": make_pipeline(StandardScaler(), TakesGroups()),
    }
    runs = run(patients(), None, 250, contestants, {"replicates": 2}, groups="patient")
    assert runs.train_mse.min() > 0.3
    assert not runs.message.astype(str).str.contains("groups").any()


def test_groups_reach_a_stack_and_the_searches_around_it_and_in_it():
    """A stack that parted the groups would give one neighbour a weight of 1, and so fit exactly."""

    def stack(base, last):
        return StackingRegressor([("base", base)], last, cv=3)

    plain = stack(KNeighborsRegressor(1), Ridge())
    search = GridSearchCV(KNeighborsRegressor(), {"n_neighbors": [1, 60]})
    scaled = make_pipeline(StandardScaler(), plain)
    contestants = {
        "plain": plain,
        "scaled": scaled,
        "in a search": GridSearchCV(scaled, {"stackingregressor__passthrough": [False]}),
        "of a search": stack(search, Ridge()),
        "of a scaled search": stack(make_pipeline(StandardScaler(), search), RidgeCV()),
    }
    runs = run(patients(), None, 250, contestants, {"replicates": 2}, groups="patient")
    assert runs.train_mse.min() > 0.2
    assert not runs.message.astype(str).str.contains("groups").any()


def test_a_cv_that_has_no_form_for_groups_is_named():
    search = GridSearchCV(Ridge(), {"alpha": [1, 10]}, cv=TimeSeriesSplit(3))
    runs = run(patients(), None, 250, {"search": search}, {"replicates": 1}, groups="patient")
    assert "its GridSearchCV splits the groups" in runs.message[0]


def test_the_groups_of_a_test_file_have_numbers_of_their_own():
    @riskbench.metric("shared")
    def shared(trial):
        return len(set(trial.groups) & set(trial.test_groups))

    data = patients()
    runs = run(
        data[:240],
        [RIDGE],
        200,
        None,
        {"metrics": ["shared"]},
        groups="patient",
        test_data=data[240:],
    )
    assert set(runs.shared) == {0}


def test_a_group_too_large_to_hold_out_is_named_before_any_cell():
    sites = ["big"] * 700 + [f"s{i // 10}" for i in range(300)]
    data = noisy_plane(1000).assign(site=sites)
    for top, own in [({"replicates": 20}, {}), ({"replicates": 1, "seed": 2}, {"replicates": 20})]:
        with pytest.raises(riskbench.InputError, match="'big', with 700 rows"):
            run(data, [RIDGE | own], 600, None, top, groups="site", test_rows=100)


def test_rare_categories_and_rarely_lit_pixels_are_not_blown_up():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(1000, 2))
    y = np.sin(2 * x[:, 0]) + x[:, 1] + rng.normal(0, 0.1, 1000)
    shops = {"a": x[:, 0], "b": x[:, 1], "shop": rng.integers(150, size=1000).astype(str), "y": y}
    images, digit = load_digits(return_X_y=True)
    for data, keys in [(shops, {}), ((images, digit), {"score": "error"})]:
        scaled, raw = (means(run(data, [RBF], 200, standardise=s, **keys)) for s in (True, False))
        assert scaled["rbf"] < 1.2 * raw["rbf"]


def test_the_baseline_is_a_curve_and_a_report_says_first_if_nothing_beats_it():
    @riskbench.metric("of_mean")
    def of_mean(trial):
        return np.mean((trial.test_y - trial.y.mean()) ** 2)

    data = noisy_plane(400)
    runs = run(data, [RIDGE, NEAREST], 100, None, {"metrics": ["of_mean"]})
    (curve,) = support.table("theory")
    assert (len(runs), curve["curve"]) == (10, "baseline")
    assert float(curve["value"]) == pytest.approx(runs.of_mean.mean())
    assert float(curve["ci_low"]) < 4 < float(curve["ci_high"])
    assert "beat the baseline" not in report()

    classes = np.where(np.random.default_rng(1).random(400) < 0.75, "no", "yes")
    run(data.assign(y=classes), [RIDGE, NEAREST], 100, score="error")
    assert float(support.table("theory")[0]["value"]) == pytest.approx(
        np.mean(classes == "yes"), abs=0.013
    )
    assert "No estimator is shown to beat the baseline, which predicts the commonest" in report()


def test_no_exponent_is_stated_for_a_score_that_includes_the_noise():
    run(noisy_plane(600), [RIDGE], 0, top={"n": [50, 100, 200, 400]}, pool=None)
    assert [row["exponent"] for row in support.table("rates")] == [""]
    assert {row["local_exponent"] for row in support.table("theory")} == {""}
    assert "α =" not in report()
    assert not Path("out/local_exponents.gp").exists()


def test_more_replicates_do_not_average_away_the_luck_of_the_rows():
    """Noise of variance 1 on 200 rows leaves a mean square uncertain by √(2/200), or 10%."""
    top = {"n": [20, 50, 150], "replicates": 60, "path": True, "risk_level": 1.15}
    run(noisy_plane(), [RIDGE, {"name": "spectral", "kernel": "linear"}], 0, top=top)
    rows = [row for name in ("summary", "metrics") for row in support.table(name)]
    assert len(rows) > 50
    assert min(float(row["ci_high"]) / float(row["mean"]) for row in rows) > 1.13
