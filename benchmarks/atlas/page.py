"""The atlas's table and figure, from the tables that its studies left."""

import csv
import math
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return "{} ({} to {})".format(*map(digits, self))


Curve = dict[int, Estimate]


def digits(value: float) -> str:
    """Two significant digits, or three from 1 to 2, where a ratio needs them."""
    places = 3 if 1 <= value < 2 else 2
    rounded = float(f"{value:.{places}g}")
    return f"{rounded:.{max(places - 1 - math.floor(math.log10(rounded)), 0)}f}"


def curve(path: Path, value: str, **wanted: str) -> Curve:
    if not path.exists():
        return {}
    with open(path, newline="") as file:
        rows = [row for row in csv.DictReader(file) if wanted.items() <= row.items()]
    return {
        int(row["n"]): Estimate(*(float(row[key]) for key in (value, "ci_low", "ci_high")))
        for row in rows
    }


@dataclass
class Row:
    name: str
    title: str
    labels: list[str]  # of the linear estimator, and of the learner
    floor: Curve  # empty for a data set
    linear: Curve
    learner: Curve
    gain: Curve  # the linear estimator's mean over the learner's, paired by replicate

    @classmethod
    def read(cls, folder: Path, title: str) -> "Row":
        study = tomllib.loads((folder / "study.toml").read_text())
        linear, learner = (entry["label"] for entry in study["estimator"])
        pairs = folder / "comparisons.csv"
        gain = curve(pairs, "ratio", label=linear, against=learner) or {
            n: Estimate(1 / ratio.value, 1 / ratio.high, 1 / ratio.low)
            for n, ratio in curve(pairs, "ratio", label=learner, against=linear).items()
        }
        return cls(
            folder.name,
            title,
            [linear, learner],
            curve(folder / "theory.csv", "value", curve="measured-floor"),
            curve(folder / "summary.csv", "mean", label=linear),
            curve(folder / "summary.csv", "mean", label=learner),
            gain,
        )

    def line(self) -> str:
        n = max(self.learner)
        under = {size: self.learner[size].high < floor.low for size, floor in self.floor.items()}
        cells = [
            f"[{self.title}]({self.name}/study.toml)",
            str(self.floor.get(n, "none")),
            f"{self.labels[0]}: {self.linear[n]}",
            f"{self.labels[1]}: {self.learner[n]}",
            f"**{self.gain[n]}**",
            holds_from({size: gain.low > 1 for size, gain in self.gain.items()}),
            holds_from(under) if under else "",
        ]
        return f"| {' | '.join(cells)} |\n"


def holds_from(holds: dict[int, bool]) -> str:
    """The least n from which it holds at every size."""
    failed = max((n for n, true in holds.items() if not true), default=0)
    return min((str(n) for n in holds if n > failed), key=int, default="never")


def draw(rows: list[Row], path: Path) -> None:
    figure = Figure(figsize=(12.5, 5.6), layout="constrained")
    panels = figure.subplots(2, (len(rows) + 1) // 2, sharex=True)
    for row, panel in zip(rows, panels.flat, strict=False):
        series = [
            (row.floor, "floor, measured", "black", "."),
            (row.linear, row.labels[0], "#0072b2", "s"),
            (row.learner, row.labels[1], "#d55e00", "o"),
        ]
        for points, label, colour, marker in series:
            if not points:
                continue
            sizes = sorted(points)
            values, lows, highs = zip(*(points[n] for n in sizes), strict=True)
            panel.loglog(sizes, values, color=colour, marker=marker, markersize=4, label=label)
            panel.fill_between(sizes, lows, highs, color=colour, alpha=0.18, linewidth=0)
        panel.set_title(row.title, fontsize=10)
        panel.set_xticks(sizes[::2], map(str, sizes[::2]))
        panel.xaxis.set_minor_locator(NullLocator())
        panel.tick_params(which="both", labelsize=8)
        panel.legend(fontsize=8, frameon=False)
        panel.spines[["top", "right"]].set_visible(False)
    figure.supxlabel("training points, n", fontsize=10)
    figure.supylabel("excess risk, or test MSE on a data set", fontsize=10)
    figure.savefig(path.with_suffix(".png"), dpi=130)
    figure.savefig(path.with_suffix(".pdf"), metadata={"CreationDate": None})


def write_page(atlas: Path, titles: dict[str, str]) -> None:
    """Replaces the rows of the table in README.md, and leaves its prose alone."""
    rows = [Row.read(atlas / name, title) for name, title in titles.items()]
    draw(rows, atlas / "atlas")
    page = atlas / "README.md"
    body = "".join(row.line() for row in rows)
    pattern = r"(?m)(^\|---.*\n)(\|.*\n)*"
    page.write_text(re.sub(pattern, lambda old: old[1] + body, page.read_text(), count=1))
