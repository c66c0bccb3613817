"""The audit as one figure."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from comparisons import GRID_SEARCH, WITHOUT_GRID
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, StrMethodFormatter
from summary import MOST_OVER_MEAN, SHARES, grid_search_over_ours, quantiles, targets

OURS, THEIRS = "#0072b2", "#d55e00"


def strips(panel: Axes, rows: pd.DataFrame, column: str, order: list[str]) -> None:
    """A dot for each problem, on its estimator's line."""
    places = rows["estimator"].map(order.index)
    jitter = np.random.default_rng(0).uniform(-0.22, 0.22, len(rows))
    colours = np.where(rows["estimator"] == GRID_SEARCH, THEIRS, OURS)
    panel.scatter(rows[column], places + jitter, s=7, c=colours, alpha=0.4, linewidths=0)
    panel.set(xscale="log", ylim=(len(order) - 0.4, -0.6))
    panel.set_yticks(range(len(order)), order)


def mark_quantiles(panel: Axes, rows: pd.DataFrame, order: list[str]) -> None:
    table = quantiles(rows).dropna()
    places = table["estimator"].map(order.index)
    ours = table["estimator"] != GRID_SEARCH
    limits = np.array([targets(estimator) for estimator in table["estimator"][ours]])
    for (name, share), marker in zip(list(SHARES.items())[:2], "oD", strict=True):
        bars = [table[name] - table[f"{name}_low"], table[f"{name}_high"] - table[name]]
        label = f"{share:.0%} of problems, with a 95% interval"
        look: dict[str, Any] = {"color": "black", "mfc": "white", "ms": 4, "elinewidth": 0.9}
        panel.errorbar(table[name], places, xerr=bars, fmt=marker, label=label, **look)
    lines = np.repeat(places[ours], len(SHARES))
    label = "targets for 50%, 95% and 99%"
    panel.vlines(limits.ravel(), lines - 0.42, lines + 0.42, color="grey", lw=0.9, label=label)


def draw(rows: pd.DataFrame, path: Path) -> None:
    order = list(dict.fromkeys(rows["estimator"]))
    order.sort(
        key=lambda name: (
            name == GRID_SEARCH,
            name in WITHOUT_GRID,
            targets(name),
            name[:3] != "krr",
        )
    )
    figure = Figure(figsize=(12.5, 6), layout="constrained")
    hindsight, mean, peer = figure.subplots(1, 3, width_ratios=[5, 3, 3])

    strips(hindsight, rows, "ratio", order)
    mark_quantiles(hindsight, rows, order)
    hindsight.set_xlabel("risk + v²/n, over the same at the best fixed setting")
    hindsight.set_title("Against hindsight")

    strips(mean, rows, "over_mean", order)
    mean.axvline(MOST_OVER_MEAN, color="grey", lw=0.9)
    mean.set(yticks=[], xlim=(1e-3, None), xlabel="risk over the mean's (from 0.001)")
    mean.set_title("Against predicting the mean")

    ratios = grid_search_over_ours(rows)
    peer.loglog(ratios["seconds"], ratios["risk"], "o", color=THEIRS, ms=4)
    peer.axhline(1, color="grey", lw=0.9)
    peer.axvline(5, color="grey", lw=0.9)
    peer.set(xlabel="its time over ours", ylabel="its risk over ours")
    peer.set_title("GridSearchCV against krr, rbf")

    for axis in (hindsight.xaxis, mean.xaxis, peer.xaxis, peer.yaxis):
        axis.set_major_formatter(StrMethodFormatter("{x:g}"))
        axis.set_minor_locator(NullLocator())
    figure.legend(loc="outside lower center", ncols=3, frameon=False)
    figure.savefig(path, dpi=120)
