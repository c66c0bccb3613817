"""The audit's tables. Their 95% intervals are from a bootstrap over the problems."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from comparisons import AUTO, GRID_SEARCH, LEARNERS, Row

from problems import Array

SHARES = {"median": 0.5, "q95": 0.95, "q99": 0.99}
MOST_OVER_MEAN = 3


def targets(estimator: str) -> tuple[float, float, float]:
    """The greatest ratio that is wanted at each of the SHARES."""
    if estimator in LEARNERS:
        return 1.5, 4, 10
    return (1.3, 3, 6) if estimator == AUTO else (1.2, 2.5, 5)


def with_interval(name: str, statistic: Callable[..., Array], values: Array) -> Row:
    again = np.random.default_rng(0).choice(values, (2000, len(values)))
    low, high = np.quantile(statistic(again, axis=-1), [0.025, 0.975])
    return {name: float(statistic(values, axis=-1)), f"{name}_low": low, f"{name}_high": high}


def quantiles(rows: pd.DataFrame) -> pd.DataFrame:
    table = []
    for estimator, own in rows.groupby("estimator", sort=False):
        line = {"estimator": estimator, "problems": len(own)}
        if own["ratio"].notna().all():
            for name, share in SHARES.items():
                line |= with_interval(name, partial(np.quantile, q=share), own["ratio"].to_numpy())
        table.append(line | {"most_over_mean": own["over_mean"].max()})
    return pd.DataFrame(table)


def beyond_targets(rows: pd.DataFrame) -> pd.DataFrame:
    """Our fits that are beyond the last target, or far worse than predicting the mean."""
    ours = rows[rows["estimator"] != GRID_SEARCH]
    limits = [targets(estimator)[-1] for estimator in ours["estimator"]]
    return ours[(ours["ratio"] > limits) | (ours["over_mean"] > MOST_OVER_MEAN)]


def grid_search_over_ours(rows: pd.DataFrame) -> pd.DataFrame:
    """Its risk and its time over those of our RBF ridge, on each problem that both took."""
    theirs, ours = (
        rows[rows["estimator"] == label].set_index("problem")[["risk", "seconds"]]
        for label in (GRID_SEARCH, "krr, rbf")
    )
    return theirs / ours.loc[theirs.index]


def geometric_mean(values: Array, axis: int) -> Array:
    return np.asarray(np.exp(np.log(values).mean(axis=axis)))


def against_grid_search(rows: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame(
        {"its_over_ours": name, "problems": len(ratios)}
        | with_interval("geometric_mean", geometric_mean, ratios.to_numpy())
        | {"least": ratios.min(), "most": ratios.max()}
        for name, ratios in grid_search_over_ours(rows).items()
    )
