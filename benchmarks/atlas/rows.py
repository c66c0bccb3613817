"""The rows of the atlas: their candidates, which of those were chosen, and what they measured."""

import csv
import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[2]
ATLAS = ROOT / "results/atlas"
SETTINGS = tomllib.loads((Path(__file__).parent / "rows.toml").read_text())
SIDES = ("linear", "learners")
TABLE_N = 1024  # every row reaches it, and the linear floor is measured up to it


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def inverse(self) -> "Estimate":
        return Estimate(1 / self.value, 1 / self.high, 1 / self.low)

    def over(self, other: "Estimate") -> "Estimate":
        """The two are independent, so their errors add in squares, on the logarithmic scale."""
        ratio = self.value / other.value
        down = math.hypot(math.log(self.value / self.low), math.log(other.high / other.value))
        up = math.hypot(math.log(self.high / self.value), math.log(other.value / other.low))
        return Estimate(ratio, ratio / math.exp(down), ratio * math.exp(up))


Curve = dict[int, Estimate]


def read(path: Path, **wanted: str) -> list[dict[str, str]]:
    if not path.exists():
        return []
    with open(path, newline="") as file:
        return [line for line in csv.DictReader(file) if wanted.items() <= line.items()]


def curve(path: Path, value: str, **wanted: str) -> Curve:
    """A prediction has no interval, and so gets NaN for its ends."""
    return {
        int(line["n"]): Estimate(
            *(float(line[key] or "nan") for key in (value, "ci_low", "ci_high"))
        )
        for line in read(path, **wanted)
    }


def candidates(name: str, side: str) -> dict[str, Any]:
    return dict(SETTINGS[side] | SETTINGS["row"][name].get(side, {}))


def chosen(name: str, side: str) -> dict[int, str]:
    """At each n, in rising order, the candidate with the least mean on the choosing replicates."""
    lines = [
        line
        for label in candidates(name, side)
        for line in read(ATLAS / name / "choice.csv", label=label)
    ]
    best: dict[int, str] = {}
    for line in sorted(lines, key=lambda line: (int(line["n"]), float(line["mean"]))):
        best.setdefault(int(line["n"]), line["label"])
    return best


@dataclass
class Side:
    labels: dict[int, str]
    risks: Curve

    @classmethod
    def read(cls, name: str, side: str) -> "Side":
        labels = chosen(name, side)
        summary = ATLAS / name / "summary.csv"
        return cls(labels, {n: curve(summary, "mean", label=labels[n])[n] for n in labels})


class Row:
    """A data set's floors are empty."""

    def __init__(self, name: str) -> None:
        folder = ATLAS / name
        self.name, self.title = name, SETTINGS["row"][name]["title"]
        self.linear, self.learner = (Side.read(name, side) for side in SIDES)
        self.floor = curve(folder / "theory.csv", "value", curve="measured-floor")
        self.predicted_floor = curve(folder / "theory.csv", "value", curve="linear-floor")
        self.bayes = curve(folder / "theory.csv", "value", curve="bayes-floor")
        self.trends = {int(line["n"]): line["trend"] for line in read(folder / "bayes.csv")}

    def gain(self, n: int) -> Estimate:
        """The linear estimator's mean over the learner's, paired by replicate."""
        linear, learner = self.linear.labels[n], self.learner.labels[n]
        pairs = ATLAS / self.name / "comparisons.csv"
        return curve(pairs, "ratio", label=learner, against=linear)[n].inverse()
