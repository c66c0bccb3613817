"""The atlas's figure: a panel for each row. A marker's shape says which estimator was chosen."""

from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import NullLocator, StrMethodFormatter
from rows import SETTINGS, TABLE_N, Curve, Row

COLOURS = {"linear": "#0072b2", "learner": "#d55e00"}
# The linear side is drawn larger, so that it shows where the learner coincides with it.
SIZES = {"linear": 1.5, "learner": 1.0}
SHAPES = "osD^vP<>X*"
FLOOR: dict[str, Any] = {"color": "black", "marker": ".", "ms": 4, "linewidth": 0.8, "zorder": 3}
PREDICTED: dict[str, Any] = {"color": "black", "linestyle": "--", "linewidth": 0.8, "zorder": 3}
BAYES: dict[str, Any] = {"color": "#666666", "marker": "s", "mfc": "white", "ms": 5, "linewidth": 1}

Markers = dict[tuple[str, str], dict[str, Any]]  # by side and label


def line(panel: Axes, points: Curve, style: dict[str, Any]) -> None:
    if points:
        values, lows, highs = zip(*points.values(), strict=True)
        panel.loglog(list(points), values, **style)
        panel.fill_between(list(points), lows, highs, color=style["color"], alpha=0.18, linewidth=0)


def fill(panel: Axes, row: Row, markers: Markers) -> None:
    bayes = {n: at for n, at in row.bayes.items() if at.low > 0}
    line(panel, bayes, BAYES)
    line(panel, row.floor, FLOOR)
    line(panel, {n: at for n, at in row.predicted_floor.items() if n >= TABLE_N}, PREDICTED)
    if lacking := [n for n in row.bayes if n not in bayes]:
        note = "Bayes floor: may be 0" + (f" from n = {lacking[0]}" if bayes else "")
        panel.text(0.03, 0.03, note, transform=panel.transAxes, fontsize=8, color=BAYES["color"])
    for name, colour in COLOURS.items():
        side = getattr(row, name)
        line(panel, side.risks, {"color": colour, "linewidth": SIZES[name] ** 2})
        for n, label in side.labels.items():
            panel.plot(n, side.risks[n].value, **markers[name, label])
    panel.set_title(row.title, fontsize=10)
    panel.set_xticks(SETTINGS["n"][::2], map(str, SETTINGS["n"][::2]))
    panel.xaxis.set_minor_locator(NullLocator())
    low, high = panel.get_ylim()
    if high < 10 * low:
        panel.yaxis.set_minor_formatter(StrMethodFormatter("{x:g}"))
    panel.tick_params(which="both", labelsize=8)
    panel.spines[["top", "right"]].set_visible(False)


def draw(rows: list[Row], path: Path) -> None:
    markers: Markers = {}
    for name, colour in COLOURS.items():
        labels = dict.fromkeys(
            label for row in rows for label in getattr(row, name).labels.values()
        )
        for place, label in enumerate(labels):
            look = {"marker": SHAPES[place], "ms": 4.3 * SIZES[name], "ls": ""}
            markers[name, label] = {"color": colour} | look
    figure = Figure(figsize=(12.5, 8), layout="constrained")
    panels = figure.subplots((len(rows) + 3) // 4, 4, sharex=True)
    for row, panel in zip(rows, panels.flat, strict=False):
        fill(panel, row, markers)
    key = {
        "linear floor, measured": FLOOR,
        "linear floor, predicted": PREDICTED,
        "Bayes floor, measured": BAYES,
    }
    for name, colour in COLOURS.items():
        key["best linear estimator:" if name == "linear" else "best learner:"] = {"color": colour}
        key |= {label: style for (side, label), style in markers.items() if side == name}
    handles = [Line2D([], [], label=label, **style) for label, style in key.items()]
    figure.legend(handles=handles, loc="outside right center", fontsize=9, frameon=False)
    figure.supxlabel("training points, n. Bands are 95% intervals", fontsize=10)
    figure.supylabel("excess risk, or test MSE on a data set", fontsize=10)
    figure.savefig(path.with_suffix(".png"), dpi=130)
    figure.savefig(path.with_suffix(".pdf"), metadata={"CreationDate": None})
