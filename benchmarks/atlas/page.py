"""The atlas's two tables, which replace those in its README.md and leave the prose alone."""

import math
import re

from panels import draw
from rows import ATLAS, SETTINGS, TABLE_N, Estimate, Row


def digits(value: float) -> str:
    """Two significant digits, or three from 1 to 2, where a ratio needs them."""
    if value == 0:
        return "0"
    places = 3 if 1 <= value < 2 else 2
    rounded = float(f"{value:.{places}g}")
    return f"{rounded:.{max(places - 1 - math.floor(math.log10(rounded)), 0)}f}"


def stated(estimate: Estimate) -> str:
    return "{} ({} to {})".format(*map(digits, estimate))


def holds_from(holds: dict[int, bool]) -> str:
    """The least n from which it holds at every size."""
    failed = max((n for n, true in holds.items() if not true), default=0)
    return min((str(n) for n in holds if n > failed), key=int, default="never")


def who_wins(row: Row) -> list[str]:
    largest = SETTINGS["n"][-1]
    return [
        f"[{row.title}]({row.name}/study.toml)",
        *(f"{s.labels[TABLE_N]}: {stated(s.risks[TABLE_N])}" for s in (row.linear, row.learner)),
        f"**{stated(row.gain(TABLE_N))}**",
        stated(row.gain(largest)) if largest in row.learner.risks else "not run",
        holds_from({n: row.gain(n).low > 1 for n in row.learner.risks}),
    ]


def what_is_left(row: Row) -> list[str]:
    bayes = row.bayes[TABLE_N]
    left = [
        stated(side.risks[TABLE_N].over(bayes)) if bayes.low > 0 else "no bound"
        for side in (row.linear, row.learner)
    ]
    return [
        row.title,
        stated(row.floor[TABLE_N]),
        holds_from({n: row.learner.risks[n].high < floor.low for n, floor in row.floor.items()}),
        f"{stated(bayes)}, {row.trends[TABLE_N]}" if bayes.value > 0 else "0",
        left[0],
        f"**{left[1]}**" if bayes.low > 0 else left[1],
    ]


def write_page() -> None:
    rows = [Row(name) for name in SETTINGS["row"]]
    draw(rows, ATLAS / "atlas")
    tables = iter([map(who_wins, rows), (what_is_left(row) for row in rows if row.floor)])

    def refilled(old: re.Match[str]) -> str:
        return old[1] + "".join(f"| {' | '.join(cells)} |\n" for cells in next(tables))

    page = ATLAS / "README.md"
    page.write_text(re.sub(r"(?m)(^\|---.*\n)(\|.*\n)*", refilled, page.read_text(), count=2))
