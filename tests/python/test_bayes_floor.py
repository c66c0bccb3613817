"""The Bayes floor, against answers that are known another way.

Each answer must lie in the floor's 95% interval, widened by half: three standard errors.
"""

import itertools
import math

import numpy as np
import pytest
import support
from scipy import stats

import riskbench
from riskbench import _pieces

NOISE = {"noise": "gaussian", "noise_sd": 0.5}


@pytest.fixture(autouse=True)
def with_nothing_declared(monkeypatch):
    monkeypatch.setattr(_pieces, "PIECES", {})


def assert_agrees(bound, answer):
    reach = (bound.ci_high / bound) ** 1.5
    assert reach < 1.4, "the interval is too wide to test anything"
    assert float(bound / reach) < answer < float(bound * reach), bound


def risk_by_enumeration(targets, inputs, n, likelihood, noise, samples=3000):
    """`targets(x)` has a column for each of many that are equally likely."""
    rng = np.random.default_rng(0)
    at_queries = targets(inputs(rng, 512))
    moments = at_queries.T @ at_queries / 512
    risks = []
    for _ in range(samples):
        values = targets(inputs(rng, n))
        y = values[:, rng.integers(values.shape[1])] + noise(rng, n)
        weights = likelihood(y[:, None] - values).prod(axis=0)
        weights = weights / weights.sum()
        risks.append(weights @ moments.diagonal() - weights @ moments @ weights)
    return np.mean(risks)


GAUSSIAN = (lambda r: np.exp(-2 * r**2), lambda rng, n: rng.normal(0, 0.5, n))
UNIFORM = (lambda r: abs(r) <= 0.75**0.5, lambda rng, n: rng.uniform(-1, 1, n) * 0.75**0.5)
STUDENT = (lambda r: (1 + 4 * r**2) ** -2, lambda rng, n: rng.standard_t(3, n) * 0.5 / 3**0.5)


def linear_risk(variances, prior, n):
    x = np.random.default_rng(0).normal(size=(2000, n, len(prior))) * np.sqrt(variances)
    precisions = np.diag(1 / prior) + x.transpose(0, 2, 1) @ x / 0.25
    return np.linalg.inv(precisions).diagonal(axis1=1, axis2=2).mean(axis=0) @ variances


def test_a_linear_target_has_its_linear_floor():
    places = np.arange(1.0, 21)
    powers = places**-2.5 / sum(places**-2.5)
    problem = {"inputs": "power-law", "target": "linear", "d": 20} | NOISE
    bound = riskbench.bayes_floor(12, problem, steps=1024, replicates=64)
    assert_agrees(bound, linear_risk(places**-1.5, powers * places**1.5, 12))


@pytest.mark.parametrize("noise", ["gaussian", "uniform", "student-t"])
@pytest.mark.parametrize("target", ["linear", "he1", "python"])
def test_with_few_labels_and_little_noise_it_is_the_share_that_they_leave_out(target, noise):
    """θ is isotropic, and 8 labels fix its part in 8 of the 16 dimensions."""

    @riskbench.target("mine")
    def mine(rng, d):
        theta = rng.normal(0, d**-0.5, d)
        return lambda x: x @ theta

    keys = {"he1": {"target": "single-index", "link": "he1"}, "python": {"target": mine}}
    problem = {"target": "linear", "inputs": "gaussian", "d": 16, "noise": noise, "noise_sd": 1e-3}
    steps = 2048 if target == "python" else 4096
    assert_agrees(riskbench.bayes_floor(8, problem | keys.get(target, {}), steps=steps), 0.5)


def test_chains_that_stay_in_one_of_several_modes_are_not_said_to_have_stopped():
    """Three labels fit |<w, x>| for up to four different w."""
    problem = {"target": "single-index", "link": "abs", "d": 4, "noise": "gaussian"}
    study = {"n": 3, "bayes_floor": 3, "bayes_steps": 1024, "measured_floor": 0}
    results = riskbench.run(study | {"problem": problem | {"noise_sd": 1e-3}}, quiet=True)
    assert results.tables["bayes"]["trend"][0] != "stopped"
    assert results.tables["bayes"]["reach_high"][0] < 2 / 3
    assert any("had not mixed at n = 3" in note for note in results.findings)


@pytest.mark.parametrize("gradient", [None, "right", "wrong"])
def test_a_target_in_python_with_or_without_a_gradient(gradient):
    @riskbench.target("mine")
    def mine(rng, d):
        theta = (
            stats.norm.rvs(0, 0.5, d, random_state=rng) if not gradient else rng.normal(0, 0.5, d)
        )

        def f(x):
            return x @ theta

        if gradient:
            f.gradient = lambda x, weights: weights @ x * (1 if gradient == "right" else 0.5)
        return f

    problem = {"inputs": "gaussian", "target": mine, "d": 3} | NOISE
    bound = riskbench.bayes_floor(12, problem, steps=768, replicates=32)
    assert_agrees(bound, linear_risk(np.ones(3), np.full(3, 0.25), 12))


def test_a_small_parity_by_enumeration():
    def parities(x):
        pairs = np.array([x[:, i] * x[:, j] for i, j in itertools.combinations(range(5), 2)]).T
        return np.hstack([pairs, -pairs])

    @riskbench.target("mine")
    def mine(rng, d):
        pair, sign = rng.choice(d, 2, replace=False), rng.choice([-1, 1])
        return lambda x: sign * x[:, pair].prod(axis=1)

    answer = risk_by_enumeration(parities, lambda rng, n: rng.choice([-1, 1], (n, 5)), 3, *GAUSSIAN)
    for target, count in (({"target": "parity", "degree": 2}, 256), ({"target": mine}, 48)):
        problem = {"inputs": "hypercube", "d": 5} | NOISE | target
        assert_agrees(riskbench.bayes_floor(3, problem, steps=512, replicates=count), answer)


@pytest.mark.parametrize(
    ("keys", "noise"),
    [
        ({"target": "single-index", "link": "tanh"}, GAUSSIAN),
        ({"target": "single-index", "link": "tanh", "noise": "uniform"}, UNIFORM),
        ({"target": "single-index", "link": "tanh", "noise": "student-t"}, STUDENT),
        ({"teacher": "identity", "m": 1, "activation": "tanh"}, GAUSSIAN),  # fixed, so it is moved
    ],
)
def test_one_direction_by_quadrature(keys, noise):
    angles = np.arange(360) * math.pi / 180
    answer = risk_by_enumeration(
        lambda x: np.tanh(x @ [np.cos(angles), np.sin(angles)]),
        lambda rng, n: rng.normal(size=(n, 2)),
        6,
        *noise,
    )
    problem = {"inputs": "gaussian", "d": 2} | NOISE | keys
    assert_agrees(riskbench.bayes_floor(6, problem, steps=512, replicates=256), answer)


@pytest.mark.parametrize(("teacher", "free"), [("orthogonal", 12 - 6), ("random", 12 - 3)])
def test_at_large_n_each_free_weight_costs_the_noise_over_n(teacher, free):
    problem = {"teacher": teacher, "d": 4, "m": 3, "noise": "gaussian"}
    assert_agrees(riskbench.bayes_floor(1024, problem, steps=2048), 0.01 * free / 1024)


def test_with_no_information_it_is_the_variance_of_the_prior():
    # |x1| - |x2| in a random frame, on the circle, has the mean 0 and the mean square 1 - 2/π.
    problem = {"d": 2, "activation": "abs", "noise": "gaussian", "noise_sd": 1e3}
    assert_agrees(riskbench.bayes_floor(1, problem, steps=4096), 1 - 2 / math.pi)


def test_a_study_has_it_under_every_estimator_and_says_what_it_shows():
    study = """n = [8, 64, 128]
        bayes_floor = 64
        bayes_steps = 1024
        [problem]
        target = "single-index"
        inputs = "gaussian"
        noise = "gaussian"
        d = 8
        [[estimator]]
        name = "best-linear"
        [[estimator]]
        name = "knn"
    """
    said = support.run(study).stderr
    rows = support.table("bayes")
    assert [row["n"] for row in rows] == ["8", "64"]
    assert all(float(row["linear_low"]) > 1 and float(row["lowest_low"]) > 1 for row in rows)
    in_theory = [row["value"] for row in support.table("theory") if row["curve"] == "bayes-floor"]
    assert in_theory == [row["floor"] for row in rows]
    for words in (
        "at n = 64, “best-linear” is at most",
        "The two floors differ",
        "given the link, the noise",
    ):
        assert words in said
    curves = support.figure("risk")["panels"][0]["curves"]
    assert len({curve["shade"] for curve in curves if curve["stroke"] == "floor"}) == 2
    assert "112 more cells, 112 done" in support.run(study).stderr


def test_chains_that_are_too_short_are_said_to_be_rising():
    assert riskbench.bayes_floor(64, {}, steps=128).trend == "rising"


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        ("noise_sd = 0", "No Bayes floor: with no noise"),
        ("noise = 'rademacher'", "No Bayes floor: with Rademacher noise"),
        (
            "teacher = 'identity'\ninputs = 'cube'",
            "No Bayes floor: the target is the same in every",
        ),
        (
            "target = 'parity'\ninputs = 'hypercube'",
            "The Bayes floor is 0 at n = 64: no chain left",
        ),
    ],
)
def test_where_there_is_none_the_report_says_why(problem, words):
    top = "n = 64\nbayes_floor = 64\nbayes_steps = 64\nmeasured_floor = 0"
    assert words in support.run(f"{top}\n[problem]\n{problem}").stderr


def test_draws_that_are_not_recorded_are_held_and_the_report_says_so():
    @riskbench.target("mine")
    def mine(rng, d):
        theta = rng.gamma(2, size=d) * rng.standard_normal()
        return lambda x: x @ theta

    study = {"n": 8, "bayes_floor": 8, "bayes_steps": 64, "measured_floor": 0}
    results = riskbench.run(study | {"problem": {"target": "mine", "d": 3}}, quiet=True)
    assert any("was held at its true value" in note for note in results.findings)


@pytest.mark.parametrize(
    "keys",
    [
        {"target": "polynomial", "inputs": "hypercube", "d": 4},
        {"target": "staircase", "inputs": "hypercube", "d": 4},
        {"target": "multi-index", "inputs": "spiked", "d": 4},
        {"teacher": "conditioned", "d": 3},
        {"target": "jumps", "inputs": "cube", "d": 1},
        {"target": "signal", "inputs": "cube", "d": 1},
    ],
)
def test_it_is_above_0_and_not_above_the_linear_floor(keys):
    study = {"n": 4, "bayes_floor": 4, "bayes_steps": 128, "problem": keys | NOISE}
    table = riskbench.run(study, quiet=True).tables["bayes"]
    assert table["floor"][0] > 0
    assert table["linear_high"][0] > 1


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng, d: rng.laplace(1, 2, d),
        lambda rng, d: rng.exponential(2, d) + rng.lognormal(0, 0.3, d),
        lambda rng, d: rng.binomial(3, 0.2, d) * rng.uniform(1, 3),
        lambda rng, d: rng.permutation(d) + rng.integers(2, 4, d, endpoint=True),
        lambda rng, d: rng.choice(10, 9, replace=False)[:d] * 2.0 ** -rng.binomial(6 / 2, 0.5),
        lambda rng, d: rng.spawn(1)[0].multivariate_normal(np.ones(d), np.eye(d) + 1),
    ],
)
def test_recorded_draws_have_numpys_distributions(draw):
    """With no information, the floor of <θ, x> is the total variance of θ."""

    @riskbench.target("mine")
    def mine(rng, d):
        theta = draw(rng, d)
        return lambda x: x @ theta

    rng = np.random.default_rng(0)
    variance = np.var([draw(rng, 3) for _ in range(4000)], axis=0).sum()
    problem = {"inputs": "gaussian", "target": mine, "d": 3, "noise": "gaussian", "noise_sd": 1e4}
    assert_agrees(riskbench.bayes_floor(1, problem, steps=128, replicates=16), variance)


def test_an_unshuffled_choice_is_held():
    """Its first entry is 0 or 1. Taken for a shuffled one's, it would add a variance of 8."""

    @riskbench.target("mine")
    def mine(rng, d):
        first = rng.choice(10, 9, replace=False, shuffle=False)[0]
        level = first + rng.normal(0, 0.1)
        return lambda x: np.full(len(x), level)

    problem = {"target": mine, "d": 2, "noise": "gaussian", "noise_sd": 1e4}
    assert_agrees(riskbench.bayes_floor(1, problem, steps=128, replicates=16), 0.01)
