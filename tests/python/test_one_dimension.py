"""Problems on a line, and total-variation denoising."""

import numpy as np
import pytest
import support
from scipy.optimize import lsq_linear
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import cdist

import riskbench

LINE = {"d": 1, "inputs": "cube"}
GRID = (np.arange(20_000)[:, None] + 0.5) / 20_000


# The dual is least squares within a box: f = y - Dᵀz, for the |z| <= penalty that makes |f| least.
@pytest.mark.parametrize("d", [1, 3])
@pytest.mark.parametrize("penalty", [0.02, 0.7, 100])
def test_total_variation_solves_its_problem(d, penalty):
    rng = np.random.default_rng(d)
    x = rng.uniform(size=(60, d))
    y = np.sign(x[:, 0] - 0.4) + rng.normal(size=60) / 2
    ends = minimum_spanning_tree(cdist(x, x)).nonzero()
    differences = np.eye(60)[ends[0]] - np.eye(60)[ends[1]]
    dual = lsq_linear(differences.T, y, (-penalty, penalty), method="bvls", tol=1e-14).x
    expected = y - differences.T @ dual
    assert riskbench.TotalVariation(penalty=penalty).fit(x, y).predict(x + 1e-9) == pytest.approx(
        expected, abs=1e-8
    )
    twice = riskbench.TotalVariation(penalty=2 * penalty).fit([*x, *x], [*(y + 1), *(y - 1)])
    assert twice.predict(x) == pytest.approx(expected, abs=1e-8)


def test_jumps_has_as_many_as_it_is_asked_for():
    values = riskbench.Problem(target="jumps", count=5, **LINE).target(GRID)
    assert np.count_nonzero(np.diff(values)) == 5


# Of pywt.data.demo_signal(name, 20000): the largest |f| and the mean |f|, once it is scaled.
@pytest.mark.parametrize(
    ("name", "peak", "mean"),
    [
        ("blocks", 2.111, 0.717),
        ("bumps", 7.078, 0.388),
        ("heavisine", 1.944, 0.840),
        ("doppler", 1.698, 0.868),
    ],
)
def test_signals(name, peak, mean):
    first, second = (
        riskbench.Problem(target="signal", signal=name, replicate=r, **LINE).target(GRID)
        for r in (0, 1)
    )
    found = np.mean(first**2), abs(first).max(), abs(first).mean()
    assert found == pytest.approx((1, peak, mean), rel=0.02)
    assert np.mean((abs(first) - abs(second)) ** 2) > 1e-3
    assert np.sort(abs(first))[::500] == pytest.approx(np.sort(abs(second))[::500], abs=0.02)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"d": 1}, "the sphere, which is the default, needs d >= 2"),
        ({"d": 1, "inputs": "spiked"}, "a spike needs d >= 2"),
        ({"target": "jumps"}, 'set d = 1 and inputs = "cube"'),
        ({"target": "signal", "d": 1, "inputs": "gaussian"}, r"a function on \[0, 1\]"),
    ],
)
def test_what_makes_no_sense_on_a_line_is_refused(keys, message):
    with pytest.raises(riskbench.InputError, match=message):
        riskbench.Problem(**keys)


@pytest.mark.parametrize("inputs", ["gaussian", "cube", "hypercube", "power-law"])
def test_a_study_on_a_line(inputs):
    names = [name for name in riskbench.estimators() if not name.startswith("mlp")]
    entries = "".join(f'[[estimator]]\nname = "{name}"\n' for name in names)
    support.run(f'n = 24\nreplicates = 1\n[problem]\nd = 1\ninputs = "{inputs}"\n{entries}')
    assert {row["status"] for row in support.table("runs")} == {"ok"}
    assert "measured-floor" in {row["curve"] for row in support.table("theory")}


def test_total_variation_passes_under_the_floor_that_the_oracle_sits_on():
    support.run(
        """n = [128, 256, 512, 1024]
        replicates = 40
        [problem]
        d = 1
        inputs = "cube"
        target = "jumps"
        count = 1
        noise_sd = 0.5
        [[estimator]]
        name = "total-variation"
        [[estimator]]
        name = "best-linear"
        max_n = 128
        replicates = 400
        """
    )
    floors = {row["n"]: row for row in support.table("theory") if row["curve"] == "measured-floor"}
    means = {(row["label"], row["n"]): row for row in support.table("summary")}
    # For a Brownian motion of variance 2t it would be v √2 / (2 √n), but for the gaps and the ends.
    assert float(floors["1024"]["value"]) == pytest.approx(0.5 * 2**0.5 / 64, rel=0.06)
    oracle = means["best-linear", "128"]
    assert float(oracle["ci_low"]) < float(floors["128"]["value"]) < float(oracle["ci_high"])
    assert float(means["total-variation", "1024"]["ci_high"]) < float(floors["1024"]["ci_low"])
    assert any(label.startswith("linear floor, measured (α = 0.5") for label in support.labels())
