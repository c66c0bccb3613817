"""The student's loss |r|^p, and the noise that tries it with heavy tails."""

import numpy as np
import pytest
from scipy import optimize, stats
from support import run, table

import riskbench

SMALL = {"d": 4, "m": 2}


def fit(x, y, **options):
    return riskbench.Student(**{"width": 2, "threads": 1} | options).fit(x, y)


@pytest.mark.parametrize("degrees", [2.5, 3, 30])
def test_t_noise_has_scipys_distribution_at_the_stated_deviation(degrees):
    problem = riskbench.Problem(noise="student-t", noise_df=degrees, noise_sd=0.3, **SMALL)
    x, y = problem.sample(50_000)
    law = stats.t(degrees, scale=0.3 / stats.t(degrees).std())
    assert stats.kstest(y - problem.target(x), law.cdf).pvalue > 1e-3


def test_t_noise_needs_a_variance():
    with pytest.raises(ValueError, match="noise_df"):
        riskbench.Problem(noise="student-t", noise_df=2)


@pytest.mark.parametrize("p", [1, 1.5, 6, 40])
def test_a_given_power_reaches_the_minimum_that_scipy_finds(p):
    x, y = riskbench.Problem(**SMALL).sample(2000)
    a, start = fit(x, y).weights_

    def size(w):
        return np.linalg.norm(np.maximum(x @ w.reshape(2, 4).T, 0) @ a - y, p)

    least = optimize.minimize(size, start.ravel(), method="Powell", tol=1e-9).fun
    assert size(fit(x, y, loss_power=p).weights_[1]) - least < 0.05 * (size(start) - least)


# V(p)/V(2) is 3/(2p - 1) for uniform noise, which is 0.024 at p = 64; and about 0.56 for t noise.
@pytest.mark.parametrize(
    ("noise", "powers", "most"),
    [("uniform", (64, 256), 0.06), ("gaussian", (2, 2), 1), ("student-t", (1, 1.5), 0.8)],
)
def test_auto_suits_the_noise(noise, powers, most):
    risks = []
    for replicate in range(20):
        problem = riskbench.Problem(noise=noise, replicate=replicate, **SMALL)
        models = [fit(*problem.sample(2048), loss_power=p) for p in ("auto", 2)]
        assert powers[0] <= models[0].chosen_["loss_power"] <= powers[1]
        risks.append([problem.excess_risk(*model.weights_) for model in models])
    auto, squares = np.sum(risks, axis=0)
    assert auto <= most * squares


@pytest.mark.parametrize("skewed", [lambda u: -np.log(u) - 1, lambda u: 3 * u**0.5 - 2])
def test_auto_keeps_to_the_mean_of_skewed_noise(skewed):
    """Any other power would aim at a median or a mid-range, and so be biased."""
    x, _ = (problem := riskbench.Problem(**SMALL)).sample(8000)
    y = problem.target(x) + 0.1 * skewed(np.random.default_rng(1).random(len(x)))
    assert fit(x, y, loss_power="auto").chosen_["loss_power"] == 2


def test_auto_goes_with_biases_and_a_search_for_the_width():
    rng = np.random.default_rng(2)
    x = rng.normal(size=(4000, 3))
    truth = np.maximum(x[:, 0] - 0.5, 0) - np.maximum(x[:, 1] + 0.3, 0)
    y = truth + rng.uniform(-0.2, 0.2, len(x))
    auto, squares = (
        np.mean((fit(x, y, biases=True, width="search", loss_power=p).predict(x) - truth) ** 2)
        for p in ("auto", 2)
    )
    assert auto < squares / 5


def test_a_path_goes_on_through_the_refit():
    run(
        "n = [2048]\nreplicates = 1\npath = true\n[problem]\nd = 4\nm = 2\n"
        "[[estimator]]\nname = 'student'\nloss_power = [2, 'auto']"
    )
    ends = {row["label"]: row for row in table("path")}
    squares, auto = (ends[row["label"]] for row in table("runs"))
    assert float(auto["step"]) > float(squares["step"])
    assert float(auto["excess_risk"]) < float(squares["excess_risk"])
