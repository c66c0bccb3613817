"""Data in memory, and tuning on rows that are skewed, far or repeated."""

import numpy as np
import pandas as pd
import pytest
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV

import riskbench

pytestmark = pytest.mark.filterwarnings("ignore::riskbench.FitWarning")


def cube(n, noise=0.1, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.uniform(-1, 1, (n, 3))
    return x, np.sin(2 * x[:, 0]) + x[:, 1] * x[:, 2] + noise * rng.standard_normal(n)


def risk(model, x, y):
    queries, truth = cube(2000, 0, seed=1)
    return np.mean((model.fit(x, y).predict(queries) - truth) ** 2)


def test_a_frame_arrays_and_a_file_are_the_same_cells():
    x, y = cube(100)
    kind = np.arange(100) % 3
    frame = pd.DataFrame(x).assign(kind=pd.Categorical(kind), y=y)
    frame.add_prefix("c").to_csv("d.csv", index=False)

    def errors(out, data=None, **problem):
        study = {"n": [30], "replicates": 2, "problem": problem, "estimator": {"name": "knn"}}
        return riskbench.run(study, data=data, out=out, quiet=True).runs

    expected = errors("out", "d.csv", response="cy", categories=["ckind"])
    assert (
        errors("out", data=frame, response="y") == expected
    )  # even its times, so it was not refitted
    assert errors("more", (np.c_[x, np.eye(3)[kind]], y))["test_mse"] == expected["test_mse"]
    frame.loc[5, 1] = np.nan
    with pytest.raises(riskbench.InputError, match=r"row 5 .*, column 2 \(1\).*drop"):
        errors("out", frame, response="y")


TUNED = [
    riskbench.KRR(kernel="rbf"),
    riskbench.Nystrom(kernel="rbf", rank=60),
    riskbench.RandomFeatures(features="fourier", rank=200),
    riskbench.KNN(),
    riskbench.NadarayaWatson(),
    riskbench.LocalLinear(),
    riskbench.RFM(),
    riskbench.MLP(),
]


def assert_as_good(ratios):
    """For ratios of risks on 16 samples. The luck of tuning gives the log of one a standard
    deviation of up to 0.6, and so their mean a standard error of 0.15. log 1.5 is 2.7 of those."""
    assert len(ratios) == 16
    assert np.mean(np.log(ratios)) < np.log(1.5)


@pytest.mark.parametrize("model", TUNED, ids=repr)
def test_a_wild_cell_costs_no_more_than_the_loss_of_its_row(model):
    ratios = []
    for seed in range(16):
        x, y = cube(150, 0.3, seed)
        without = risk(model, np.delete(x, 7, axis=0), np.delete(y, 7))
        x[7, 1] = -99999
        ratios.append(risk(model, x, y) / without)
    assert_as_good(ratios)


@pytest.mark.parametrize("model", TUNED, ids=repr)
def test_every_row_twice_is_as_good_as_every_row_once(model):
    samples = [cube(150, 0.3, seed) for seed in range(16)]
    assert_as_good([risk(model, np.r_[x, x], np.r_[y, y]) / risk(model, x, y) for x, y in samples])


def test_every_row_twice_is_the_same_fit_at_twice_the_ridge():
    x, y = cube(150, 0.3)
    for model, name in [(riskbench.KRR(kernel="rbf"), "ridge"), (riskbench.KNN(), "k")]:
        once = model.fit(x, y).chosen_[name], model.predict(x)
        assert model.fit(np.r_[x, x], np.r_[y, y]).chosen_[name] == pytest.approx(2 * once[0])
        assert model.predict(x) == pytest.approx(once[1], abs=1e-6)


def test_repeats_that_chance_explains_are_still_memorised():
    x = np.random.default_rng(0).choice([-1.0, 1.0], (600, 5))
    assert riskbench.KNN().fit(x, x.prod(1)).predict(x) == pytest.approx(x.prod(1))


def sizes(n, seed):
    """Like diamonds: sizes that nearly determine one another, and a few mistyped test rows."""
    rng = np.random.default_rng(seed)
    size = rng.lognormal(0, 0.3, (n + 2000, 1))
    x = np.c_[size**3, size * rng.normal(1, 0.01, (len(size), 3)), rng.normal(size=size.shape)]
    y = 5 * np.log(size[:, 0]) + 0.2 * x[:, 4] + rng.normal(0, 0.12, len(x))
    x[-2:, 2] *= [0, 10]
    return (x - x[:n].mean(0)) / x[:n].std(0), y - y[:n].mean()


@pytest.mark.parametrize("seed", [6, 149, 156])
def test_tuning_does_not_stay_in_a_local_minimum_that_one_outlying_row_causes(seed):
    """Here the nearest local minimum has a test error of 0.5 to 6, and the noise is 0.014."""
    x, y = sizes(300, seed)
    model = riskbench.KRR(kernel="rbf").fit(x[:300], y[:300])
    assert np.mean((model.predict(x[300:]) - y[300:]) ** 2) < 0.12


@pytest.mark.parametrize("n", [300, 3200])
def test_skewed_columns_with_rare_outliers_are_tuned_as_well_as_by_a_grid(n):
    """At n = 300, one sample's ratio has a standard deviation of 0.3, so 60 give 0.04."""
    ours, theirs = 0, 0
    for seed in range(60 if n < 1000 else 1):
        x, y = sizes(n, seed)
        grid = {"alpha": [1e-3, 1e-2, 0.1], "gamma": [0.01, 0.03, 0.1]}
        peer = GridSearchCV(KernelRidge(kernel="rbf"), grid, cv=2).fit(x[:n], y[:n])
        theirs += np.mean((peer.predict(x[n:]) - y[n:]) ** 2)
        ours += np.mean((riskbench.KRR(kernel="rbf").fit(x[:n], y[:n]).predict(x[n:]) - y[n:]) ** 2)
    assert ours < 1.15 * theirs


@pytest.mark.parametrize(
    ("name", "remedy"), [("krr", "intercept"), ("student", "biases"), ("network", "biases")]
)
def test_labels_far_from_centred_bring_a_warning(name, remedy):
    x, y = cube(150)
    without = {"ridge": 0.1} if name == "krr" else {}
    with pytest.warns(riskbench.FitWarning, match=f"far from centred.*{remedy} = true"):
        riskbench.regressor(name, **without).fit(x, y + 8)
    for model, labels in [
        (riskbench.regressor(name, **{remedy: True}), y + 8),
        (riskbench.regressor(name, **without), y),
        (
            riskbench.regressor(name, **without),
            np.abs(x).sum(1),
        ),  # a large mean, which needs no constant
    ]:
        assert "centred" not in str(model.fit(x, labels).warnings_)
