"""Follows docs/tutorial.md as a reader would, and holds it to what it says they will see."""

import re
import shlex
import sys
from pathlib import Path

from support import ROOT, riskbench, table

STEP = re.compile(
    r"(?:(Save this as|add this to the end of)\s+`(\S+)`:\n\n```\w+|```sh)\n(.*?)```", re.DOTALL
)


def means(out, n):
    return {row["label"]: float(row["mean"]) for row in table("summary", out) if row["n"] == str(n)}


def floor(out, curve):
    return {
        int(row["n"]): float(row["value"]) for row in table("theory", out) if row["curve"] == curve
    }


def test_the_tutorial_runs_and_shows_what_it_says():
    page = (ROOT / "docs/tutorial.md").read_text()
    steps = STEP.findall(page)
    assert len(steps) == len(re.findall("```(toml|python|sh)", page))
    for _, name, text in steps:
        if name:
            with open(name, "a") as file:
                file.write(text + "\n")
            continue
        for program, *words in map(shlex.split, text.splitlines()):
            riskbench(*words, program=[sys.executable, *["-m", program] * (program != "python")])

    student, kernel = means("first", 1024).values()
    assert 3 * student < floor("first", "linear-floor")[1024]
    assert kernel < 1.3 * floor("first", "linear-floor")[1024]
    measured = floor("wave", "measured-floor")
    assert 10 * means("wave", 256)["rfm"] < measured[256]
    for n, least in measured.items():
        own = [mean for label, mean in means("wave", n).items() if label.startswith("poly")]
        assert len(own) == 2
        assert min(own) > least
    kernel, learner = means("diabetes", 256).values()
    assert 0.9 < learner / kernel < 1.1
    assert "bias_variance" in Path("wave/report.html").read_text()
