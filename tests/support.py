"""What the end-to-end tests share."""

import csv
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
import tomllib
from contextlib import closing
from pathlib import Path

import psutil
import pytest
import tomli_w

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests/data"
BUILD = Path(os.environ.get("RISKBENCH_BUILD", ROOT / "build"))
PROGRAM = BUILD / "bin/riskbench"
FAULTY = BUILD / "bin/riskbench-faulty"
AWKWARD = "=1+1 <b>_x^2 `touch ran` 'q' \"r\", é"

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the test itself needs Linux")
PLAIN_POSIX = "RISKBENCH_POSIX:BOOL=OFF" not in (BUILD / "CMakeCache.txt").read_text()
beyond_posix = pytest.mark.skipif(PLAIN_POSIX, reason="a build for plain POSIX does without this")

SMALL = """n = [40, 80]
replicates = 3
[problem]
d = 3
[[estimator]]
name = "student"
[[estimator]]
name = "krr"
ridge = 1
[[estimator]]
name = "knn"
"""
LONG = """n = [8, 16]
replicates = 100
[problem]
d = 2
[[estimator]]
name = "faulty"
fault = "slow"
[[estimator]]
name = "student"
"""


def environment(figures=False, **more):
    """Most tests have no use for figures, and run sooner where gnuplot cannot be found."""
    return os.environ | ({} if figures else {"PATH": "/nowhere"}) | more


def riskbench(*arguments, status=0, program=PROGRAM, figures=False, env=None, **options):
    command = [*program] if isinstance(program, list) else [program]
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=600,
        env=environment(figures, **(env or {})),
        **options,
    )
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def run(study, *arguments, out="out", **options):
    Path("study.toml").write_text(study)
    return riskbench("run", "study.toml", "--out", out, *arguments, **options)


def start(*arguments, program=FAULTY):
    return subprocess.Popen(
        [program, *map(str, arguments)],
        stderr=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        text=True,
        env=environment(),
    )


def table(name, out="out"):
    with open(Path(out) / f"{name}.csv", newline="") as file:
        return list(csv.DictReader(file))


def assert_rows_remain(old_rows, new_rows, keys, numbers, tolerance):
    """Each old row has a new one with the same keys and numbers. More may have been added."""
    new = {tuple(row[key] for key in keys): row for row in new_rows}
    assert old_rows
    for old in old_rows:
        row = new[tuple(old[key] for key in keys)]
        for column in numbers:
            expected = pytest.approx(float(old[column] or "nan"), nan_ok=True, **tolerance)
            assert float(row[column] or "nan") == expected, (old, column)


def upgraded(study):
    """A copy of an earlier release's study, after the changelog's step for tuned ridges."""
    keys = tomllib.loads(Path(study).read_text())
    for entry in keys["estimator"]:
        has_ridge = entry["name"] in ("krr", "spectral", "nystrom", "random-features")
        if has_ridge and "auto" in str(entry.get("ridge", "auto")):
            entry.setdefault("label", entry["name"])
            entry.setdefault("intercept", False)
            kernels = str(entry.get("kernel", "ntk"))
            if entry["name"] != "random-features" and re.search("ntk|arccos1", kernels):
                entry.setdefault("bias", 0)
    Path("upgraded.toml").write_text(tomli_w.dumps(keys))
    return "upgraded.toml"


def risks(out="out"):
    return {
        (row["d"], row["label"], int(row["n"]), int(row["replicate"])): float(row["excess_risk"])
        for row in table("runs", out)
        if row["status"] == "ok"
    }


def cells_run(done):
    return int(done.stderr.partition(" to run")[0].split()[-1])


def stored(out="out", floors=False):
    """The rows of the store, read with Python's own SQLite."""
    fits = "" if floors else "JOIN series ON series = id WHERE key NOT LIKE '%| #floor %'"
    try:
        with closing(sqlite3.connect(f"file:{out}/study.sqlite?mode=rw", uri=True)) as store:
            return set(store.execute(f"SELECT results.* FROM results {fits}"))
    except sqlite3.OperationalError:
        return set()


def findings():
    return re.findall('class="finding">(.*)</p>', Path("out/report.html").read_text())


def figure(name):
    page = Path("out/report.html").read_text()
    figures = json.loads(re.search('type="application/json">(.*)</script>', page)[1])
    return next(figure for figure in figures if figure["name"] == name)


def labels(name="risk"):
    return [curve["label"] for panel in figure(name)["panels"] for curve in panel["curves"]]


def descendants(process):
    return [child.pid for child in psutil.Process(process).children(recursive=True)]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
