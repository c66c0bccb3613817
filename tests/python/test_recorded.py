"""Each draw that the Bayes floor records or holds, against NumPy's own law."""

import numpy as np
import pytest
from scipy import stats

from riskbench import _core
from riskbench._recorded import Recorded

CALLS = [
    "standard_normal()",
    "standard_normal(2, dtype=np.float32)",
    "random()",
    "random(out=np.empty(2))",
    "normal([0, 5], [1, 2])",
    "uniform(1, 3)",
    "lognormal(0, 0.3, 2)",
    "exponential(2)",
    "laplace(1, 2, (1, 2))",
    "binomial(3, 0.2)",
    "binomial(8 / 2, [0.5, 0.9])",
    "binomial(100, 0.5)",
    "integers(5)",
    "integers(5, dtype=int)",
    "integers(-2, 2, 2, np.int8, endpoint=True)",
    "integers(2, size=2, dtype=bool)",
    "permutation(4)",
    "permutation([[1, 2, 3]], axis=1)",
    "permuted([1, 2, 3])",
    "choice(5)",
    "choice(5, replace=False)",
    "choice(20000, 3, replace=False)",
    "choice([3, 5, 7, 9], (2, 2), replace=False)",
    "choice([[1, 2, 3], [4, 5, 6]], 2, replace=False, axis=1)",
    "choice(10, 9, replace=False, shuffle=False)",
    "choice(4, 2, p=[0.1, 0.2, 0.3, 0.4])",
    "choice(4, 2, replace=False, p=[0.1, 0.2, 0.3, 0.4])",
    "multivariate_normal([1, 1], [[2, 1], [1, 2]])",
    "gamma(2)",
]


def recorded(seed):
    return Recorded(seed, _core.Source(seed))


@pytest.mark.parametrize("call", CALLS)
def test_a_call_has_numpys_type_and_law(call):
    """Of about 200 statistics, one is under 1e-5 by chance once in 500 seeds."""
    draw = eval(f"lambda rng: rng.{call}", {"np": np})
    rng = np.random.default_rng(0)
    ours, theirs = [draw(recorded(seed)) for seed in range(1500)], [draw(rng) for _ in range(1500)]
    assert type(ours[0]) is type(theirs[0])
    ours, theirs = np.array(ours), np.array(theirs)
    assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)

    def with_a_difference(values):  # which shows how entries depend on each other
        flat = values.reshape(1500, -1).astype(float)
        return np.column_stack([flat, flat[:, 0] - flat[:, -1]])

    found = stats.ks_2samp(with_a_difference(ours), with_a_difference(theirs), method="asymp")
    assert found.pvalue.min() > 1e-5


@pytest.mark.parametrize("call", ["normal(0, -1)", "binomial(3, 2)", "choice(3, 4, replace=False)"])
def test_what_numpy_refuses_is_refused(call):
    with pytest.raises(ValueError, match=r"scale|p [<>]|larger sample"):
        eval(f"rng.{call}", {"rng": recorded(0)})
