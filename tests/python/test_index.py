"""The learner that finds hidden directions, on links and inputs that are not in the catalogue."""

import pickle

import numpy as np
import pytest
from support import run, table

import riskbench

NOISE = 0.1


def normal(rng, shape):
    return rng.normal(size=shape)


def skewed(rng, shape):
    return rng.exponential(size=shape) - 1


def draw(link, k, d, n, inputs=normal, seed=0):
    """A sample, and queries with their true values."""
    rng = np.random.default_rng(seed)
    w = np.linalg.qr(rng.normal(size=(d, k)))[0]
    x, queries = inputs(rng, (n, d)), inputs(rng, (4000, d))
    return x, link(x @ w) + NOISE * rng.normal(size=n), queries, link(queries @ w)


def fit(x, y, **options):
    return riskbench.Index(threads=1, **options).fit(x, y)


@pytest.mark.parametrize(
    ("link", "k", "inputs"),
    [
        (lambda z: (z**3 - 3 * z).sum(1) / 6**0.5, 1, normal),
        (lambda z: np.logaddexp(0, 2 * z).sum(1), 1, skewed),
        (lambda z: np.cos(1.5 * z).sum(1), 1, lambda rng, shape: rng.uniform(-2, 2, shape)),
        (lambda z: abs(z - 0.5).sum(1), 1, lambda rng, shape: rng.choice([-1.0, 1.0], shape)),
        (lambda z: z.prod(1), 2, skewed),
        (lambda z: z.max(1), 2, normal),
        (lambda z: np.linalg.norm(z, axis=1), 2, normal),
    ],
)
def test_it_comes_near_least_squares_that_is_given_the_link(link, k, inputs):
    """That has a risk of about v²kd/n. Beyond the labels seen, the link must be known."""
    d, n, risks = 12, 144 * k, []
    for seed in range(4):
        x, y, queries, truth = draw(link, k, d, n, inputs, seed)
        model = fit(x, y)
        assert model.chosen_["directions"] == k
        errors = (model.predict(queries) - truth) ** 2
        risks.append([errors[(y.min() < truth) & (truth < y.max())].mean(), errors.mean()])
    within, everywhere = np.mean(risks, axis=0)
    assert within < 6 * NOISE**2 * k * d / n
    assert everywhere < NOISE**2


def test_units_offsets_and_idle_columns_do_not_matter():
    x, y, queries, truth = draw(lambda z: abs(z[:, 0]), 1, 8, 128)
    mixing = np.random.default_rng(1).normal(size=(8, 8)) * np.logspace(-4, 4, 8)

    def disguised(rows):
        return np.c_[rows @ mixing + 100, np.full(len(rows), 0.3), rows @ mixing[:, 0]]

    predicted = fit(disguised(x), 1e3 * y + 1e6).predict(disguised(queries))
    assert np.mean(((predicted - 1e6) / 1e3 - truth) ** 2) < NOISE**2 / 2


@pytest.mark.parametrize(
    ("link", "n"),
    [
        (lambda z: 0 * z[:, 0], 100),
        (lambda z: (z**2).sum(1), 150),
        (lambda z: z[:, 0] ** 2, 12),
    ],
    ids=["noise", "every direction", "n = d"],
)
def test_with_nothing_to_find_it_is_kernel_ridge(link, n):
    x, y, queries, _ = draw(link, 12, 12, n)
    model = fit(x, y)
    ridge = riskbench.KRR(kernel="rbf", intercept=True).fit(x, y)
    assert model.chosen_["directions"] == 0
    assert model.predict(queries) == pytest.approx(ridge.predict(queries))
    assert pickle.loads(pickle.dumps(model)).predict(x) == pytest.approx(model.predict(x))


@pytest.mark.parametrize("link", [lambda z: abs(z).sum(1), lambda z: np.linalg.norm(z, axis=1)])
def test_a_pickle_predicts_the_same(link):
    x, y, queries, _ = draw(link, 2, 5, 150)
    model = fit(x, y)
    assert model.parameters_["directions"].shape == (2, 5)
    again = pickle.loads(pickle.dumps(model))
    assert again.predict(queries) == pytest.approx(model.predict(queries), abs=1e-5)


def test_a_query_far_outside_the_sample_gets_no_more_than_a_plane():
    x, y, queries, _ = draw(lambda z: z[:, 0] ** 3, 1, 4, 100)
    model = fit(x, y)
    assert (
        np.abs(model.predict(1e9 * queries)).max()
        < 1001 * np.abs(model.predict(1e6 * queries)).max()
    )


def test_a_given_number_of_directions_is_kept_or_refused():
    x, y, _, _ = draw(lambda z: z[:, 0] ** 2, 1, 4, 100)
    assert fit(x, y, directions=2).parameters_["directions"].shape == (2, 4)
    with pytest.raises(ValueError, match="vary in as many directions"):
        fit(x, y, directions=5)


def test_a_study_counts_a_fallback_as_nothing_found():
    run(
        "n = [10, 100]\nreplicates = 2\nmeasured_floor = 0\n[problem]\ntarget = 'single-index'\n"
        "[[estimator]]\nname = 'index'"
    )
    few, many = (float(row["subspace_found"]) for row in table("summary"))
    assert few == 0
    assert many > 0.99
