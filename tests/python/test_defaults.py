"""Every estimator at its defaults, on problems that it was not developed on."""

import sys
import warnings
from pathlib import Path

import numpy as np
import pytest

import riskbench

sys.path.insert(0, str(Path(__file__).parents[2] / "benchmarks/defaults"))

pytestmark = pytest.mark.filterwarnings("ignore::riskbench.FitWarning")


def mean_risk(model, draw, target, n, noise=0.1, replicates=6, spoil=0):
    """And that of predicting the mean. `spoil` is added to one label."""
    risks = []
    for replicate in range(replicates):
        random = np.random.default_rng(replicate)
        x, queries = draw(random, n), draw(random, 4000)
        y = target(x) + random.normal(0, noise, n)
        y[0] += spoil
        predictions = [model.fit(x, y).predict(queries), y.mean()]
        risks.append([np.mean((p - target(queries)) ** 2) for p in predictions])
    return np.mean(risks, axis=0)


def normal(d):
    return lambda random, n: random.normal(size=(n, d))


def study_risks(tmp_path, problem, n, estimators, replicates=10):
    entries = [entry | {"label": label} for label, entry in estimators.items()]
    study = {"n": [n], "replicates": replicates, "problem": problem, "estimator": entries}
    summary = riskbench.run(study | {"measured_floor": 0}, out=tmp_path, quiet=True).summary
    return dict(zip(summary["label"], summary["mean"], strict=True))


# The best fixed setting has a risk of about 0.004 at 512 points, and less on more.
@pytest.mark.parametrize("n", [512, 700, 1500])
@pytest.mark.parametrize("name", ["krr", "spectral", "nystrom"])
def test_a_wide_kernel_does_not_explode_outside_the_sample(name, n):
    model = riskbench.regressor(name, kernel="rbf", **({"rank": 200} if name == "nystrom" else {}))
    replicates = 10 if n == 512 else 3
    assert mean_risk(model, normal(2), lambda x: np.abs(x[:, 0]), n, 0.1, replicates)[0] < 0.012


def test_with_every_row_a_centre_nystrom_tunes_as_krr_does():
    """Clusters make columns nearly collinear, and an outlier hides most of what a fit gains."""
    centres = 5 * np.random.default_rng(0).normal(size=(3, 40))

    def draw(random, n):
        return centres[random.integers(3, size=n)] + 0.5 * random.normal(size=(n, 40))

    slope = np.ones(40) / centres.sum(axis=1).std()
    exact, nystrom = (
        mean_risk(riskbench.regressor(name), draw, lambda x: x @ slope, 250, 1, spoil=30)[0]
        for name in ("krr", "nystrom")
    )
    assert nystrom < 1.2 * exact < 0.3


def test_the_default_kernel_fits_an_odd_target(tmp_path):
    problem = {"target": "single-index", "link": "he3", "d": 3}
    entries = {"default": {"name": "krr"}, "bias": {"name": "krr", "bias": 1}}
    risks = study_risks(tmp_path, problem, 512, entries)
    assert risks["default"] < min(1.3 * risks["bias"], 0.01)


def test_the_default_kernel_fits_one_input_far_from_zero():
    risk, of_mean = mean_risk(
        riskbench.KRR(),
        lambda random, n: random.uniform(2, 58, (n, 1)),
        lambda x: np.exp(-x[:, 0] / 30) * np.sin(x[:, 0] / 3),
        133,
    )
    assert risk < of_mean / 10


@pytest.mark.parametrize("name", ["krr", "spectral", "nystrom", "random-features"])
def test_labels_with_a_large_mean_cost_nothing(name):
    def target(x):
        return 100 + np.sin(x[:, 0]) + x[:, 1]

    assert mean_risk(riskbench.regressor(name), normal(2), target, 200)[0] < 0.1


@pytest.mark.parametrize("name", ["krr", "spectral", "nystrom"])
def test_with_the_ridge_given_it_is_exactly_its_formula(name):
    x = np.eye(2)  # ntk is 2 between a unit vector and itself, and 1/π at right angles
    model = riskbench.regressor(name, ridge=1).fit(x, [1, 1])
    assert model.predict(x) == pytest.approx((2 + 1 / np.pi) / (3 + 1 / np.pi))
    assert not {"bias", "intercept", "criterion"} & model.chosen_.keys()


@pytest.mark.parametrize("n", [20, 300])
@pytest.mark.parametrize("name", ["nystrom", "random-features"])
def test_the_intercept_of_features_is_not_penalised(name, n):
    x, y = riskbench.Problem(d=4).sample(n)
    for ridge in (0, 0.1, 1e6):
        model = riskbench.regressor(name, rank=50, ridge=ridge, intercept=True)
        fitted = model.fit(x, y).predict(x)
        assert fitted.mean() == pytest.approx(y.mean(), abs=1e-7)
        assert model.fit(x, y + 1000).predict(x) - 1000 == pytest.approx(fitted, abs=1e-6)


@pytest.mark.parametrize(
    ("target", "kernels"),
    [
        (lambda x: x[:, 0] * x[:, 1], {"dot-power"}),
        (lambda x: np.sin(3 * x[:, 0]) * np.exp(-(x[:, 1] ** 2)), {"rbf"}),
        (lambda x: np.abs(x[:, 0]), {"arccos1"}),
    ],
)
def test_the_automatic_kernel_suits_the_target(target, kernels):
    model = riskbench.KRR(kernel="auto")
    risk = mean_risk(model, normal(2), target, 300)[0]
    assert risk < 1.5 * min(
        mean_risk(riskbench.KRR(kernel=kernel), normal(2), target, 300)[0] for kernel in kernels
    )


@pytest.mark.parametrize(
    ("name", "options", "n", "criterion"),
    [
        ("krr", {}, 100, "leave-one-out"),
        ("krr", {}, 600, "generalised cross-validation, confirmed on held-out rows"),
        ("krr", {"tuning": "loo"}, 600, "leave-one-out"),
        ("spectral", {"filter": "flow"}, 100, "leave-one-out"),
        ("random-features", {}, 100, "leave-one-out"),
        ("knn", {}, 100, "leave-one-out"),
        ("total-variation", {}, 100, "held-out rows"),
        ("mlp", {}, 100, "held-out rows"),
        ("rfm", {}, 100, "held-out rows"),
        ("student", {"width": "search"}, 100, "BIC, confirmed on held-out rows"),
    ],
)
def test_chosen_names_the_criterion(name, options, n, criterion):
    model = riskbench.regressor(name, **options).fit(*riskbench.Problem().sample(n))
    assert model.chosen_["criterion"] == criterion


def test_mlp_does_not_inflate_columns_that_are_small_because_they_matter_little():
    j = np.arange(1, 101)
    theta = (-1) ** j * j**-0.5

    def draw(random, n):
        return random.normal(size=(n, 100)) / j

    assert mean_risk(riskbench.MLP(), draw, lambda x: x @ theta, 100)[0] < 0.02


def test_the_searching_student_is_near_the_told_one_on_few_points(tmp_path):
    entries = {"told": {"name": "student"}, "search": {"name": "student", "width": "search"}}
    risks = study_risks(tmp_path, {}, 256, entries, 20)
    assert risks["search"] < 2 * risks["told"]


def test_the_searching_student_looks_past_a_neuron_that_gains_nothing_alone():
    """A step takes two neurons. With one, the risk is about 0.4."""
    model = riskbench.Student(width="search", biases=True)
    assert mean_risk(model, normal(6), lambda x: np.tanh(3 * x[:, 0]), 300, 0.3, 20)[0] < 0.02


def test_the_searching_student_may_have_the_two_neurons_of_a_linear_function():
    """These rows are under 4d. With one neuron, the risk is about 0.5."""
    model = riskbench.Student(width="search")
    assert mean_risk(model, normal(10), lambda x: x[:, 0], 38, 0.01, 20)[0] < 0.05


def test_the_searching_student_goes_on_when_two_runs_agree_on_too_few_neurons():
    """If it stopped there, one fit in seven would have a risk of about 1. The rest have 0.01."""

    def line(random, n):
        return random.uniform(-1.7, 1.7, (n, 1))

    model = riskbench.Student(width="search", biases=True)
    assert mean_risk(model, line, lambda x: x[:, 0] ** 3 - 3 * x[:, 0], 90, 0.1, 40)[0] < 0.06


def test_a_student_that_has_stalled_predicts_0():
    """Far from the origin, a neuron that points away is 0 on nearly every row, at any size."""
    stalled = 0
    for seed in range(20):
        random = np.random.default_rng(seed)
        x = 3 + random.normal(size=(100, 10))
        y = x[:, 0] - x[:, 1] + random.normal(size=100)
        unshrunk = riskbench.Student(width=1, shrink=False).fit(x, y)
        if np.mean((unshrunk.predict(x) - y) ** 2) > 0.96 * np.mean(y**2):
            stalled += 1
            assert not riskbench.Student(width=1).fit(x, y).predict(-x).any()
    assert stalled > 0


@pytest.mark.parametrize("name", ["student", "network", "mlp", "rfm", "index", "krr", "knn"])
def test_one_wrong_label_does_not_make_a_fit_worse_than_the_mean(name):
    def target(x):
        return np.maximum(x[:, 0], 0) - np.maximum(x[:, 1], 0)

    risk, of_mean = mean_risk(riskbench.regressor(name), normal(5), target, 100, 0.1, 3, spoil=50)
    assert risk < (1.5 if name in ("krr", "knn") else 0.2) * of_mean


@pytest.mark.parametrize("kernel", ["ntk", "rbf", "laplace"])
def test_copies_of_a_few_rows_of_one_column_are_not_memorised(kernel):
    risks = []
    for seed in range(20):
        random = np.random.default_rng(seed)
        x, queries = random.normal(size=(11, 1)), random.normal(size=(1000, 1))
        y = 100 + np.sin(2 * x[:, 0]) + random.normal(0, 0.3, 11)
        model = riskbench.KRR(kernel=kernel).fit(np.repeat(x, 3, axis=0), np.repeat(y, 3))
        risks.append(np.mean((model.predict(queries) - 100 - np.sin(2 * queries[:, 0])) ** 2))
    assert np.mean(risks) < 0.75  # the mean has 0.55


def test_a_far_label_that_the_other_rows_predict_is_kept():
    x = np.random.default_rng(0).normal(size=(100, 2))
    x[0] = 40
    y = np.maximum(x[:, 0], 0)
    assert "outliers_left_out" not in riskbench.Student().fit(x, y).chosen_
    y[0] = -40
    assert riskbench.Student().fit(x, y).chosen_["outliers_left_out"] == 1
    assert "outliers_left_out" not in riskbench.Student(preset="plain").fit(x, y).chosen_


def test_index_extends_a_plane_however_far():
    x = np.random.default_rng(0).normal(size=(200, 3))
    model = riskbench.Index().fit(x, x @ [2, -1, 0.5])
    assert model.predict(np.outer([8, 20, 50], [1, 0, 0])) == pytest.approx([16, 40, 100], rel=1e-3)


def test_the_searching_student_does_not_memorise_groups(tmp_path):
    random = np.random.default_rng(0)
    patient = np.repeat(np.arange(200), 8)
    x = random.normal(size=(200, 5))[patient] + random.normal(0, 0.05, (1600, 5))
    y = np.maximum(x[:, 0], 0) - np.maximum(x[:, 1], 0) + random.normal(0, 0.7, 200)[patient]
    table = {f"x{k}": x[:, k] for k in range(5)} | {"y": y, "patient": patient}
    problem = {"data": table, "response": "y", "groups": "patient", "standardise": False}
    entry = {"name": "student", "width": "search"}
    study = {"n": [600], "replicates": 4, "problem": problem, "estimator": entry}
    runs = riskbench.run(study, out=tmp_path, quiet=True).runs
    assert np.mean(runs["test_mse"]) < 0.7  # the noise alone is 0.49
    assert all("held-out groups" in chosen for chosen in runs["chosen"])


@pytest.mark.parametrize("far", [3e4, 1e20, 1e60])
@pytest.mark.parametrize("spread", [0, 1e-30])
@pytest.mark.parametrize("model", [riskbench.KNN(k=1), riskbench.TotalVariation()])
def test_equal_rows_predict_their_mean_however_far_the_query(model, spread, far):
    x = spread * np.arange(10).reshape(5, 2) + (spread == 0)
    predictions = model.fit(x, [2.0] * 5).predict(np.full((30, 2), far))
    assert predictions == pytest.approx(2)


@pytest.mark.parametrize(
    ("problem", "entry", "most"),
    [
        # Each limit lies between the risk with the rule that is named, and the risk without it.
        pytest.param((104, 33, 6), {"name": "mlp"}, 0.9, id="relu2 must beat luck: 0.27, 2.6"),
        pytest.param((302, 33, 6), {"name": "rfm"}, 0.003, id="laplace must too: 0.0006, 0.015"),
        pytest.param((104, 25, 6), {"name": "index"}, 0.004, id="design effect: 0.002, 0.007"),
        pytest.param(
            (301, 55, 20),
            {"name": "krr", "kernel": "rbf"},
            0.1,
            id="the largest error counts in full: 0.0007, 37",
        ),
    ],
)
def test_a_rule_of_tuning_pays_on_the_problem_that_called_for_it(problem, entry, most):
    from measure import measure

    from problems import Problem

    assert measure(Problem(*problem), {"it": entry})["it"].risks.mean() < most


def test_a_part_of_the_audit_meets_its_targets():
    """Thirteen small problems, one for each kind of inputs. With so few, and 6 replicates, the
    audit's 95% limit is asked of 90%."""
    from comparisons import linear_rows
    from hindsight import in_hindsight

    from problems import INPUTS, Problem

    problems = (Problem(3, number, replicates=6) for number in range(1000))
    chosen = {}
    for problem in problems:
        if problem.n <= 100 and problem.d <= 10:
            chosen.setdefault(problem.inputs, problem)
    assert chosen.keys() == INPUTS.keys()
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        rows = [row for one in chosen.values() for row in linear_rows(one, in_hindsight, False)]
    ratios = [row["ratio"] for row in rows if "ratio" in row]
    assert len(ratios) == 13 * 15
    assert np.median(ratios) < 1.2
    assert np.quantile(ratios, 0.9) < 2.5
    assert max(row["over_mean"] for row in rows) < 3
