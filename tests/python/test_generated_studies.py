"""Studies drawn from all of their keys together: each is refused, or gives all that it asks for.

STUDIES=FIRST:LAST runs those seeds in place of the usual few.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import support
import tomli_w
from study_generator import PLUGIN, needs_plugin, study_of

import riskbench

SEEDS = range(*map(int, os.environ.get("STUDIES", "0:24").split(":")))
# A small process starts the run, since a child begins with its parent's peak memory.
MEASURED = """
import os, sys
status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)[1:]
print(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
sys.exit(os.waitstatus_to_exitcode(status))
"""
# Only a fit can tell whether it has these, so the report may give a reason in place of a figure.
UNFORESEEN = ("overlap", "subspace_found", "recovered", "parameter_error", "test_points")


def agree(text, value):
    if value is None or isinstance(value, bool | str):
        return text.removeprefix("'") == {None: "", True: "true", False: "false"}.get(value, value)
    return repr(float(text)) == repr(float(value))


def assert_files_and_python_agree(results):
    assert {path.stem for path in Path("out").glob("*.csv")} == results.tables.keys()
    for name, columns in results.tables.items():
        header = Path(f"out/{name}.csv").read_text().partition("\n")[0].split(",")
        assert header == list(columns), name  # so no two have one name
        rows = support.table(name)
        for column, values in columns.items():
            for row, value in zip(rows, values, strict=True):
                assert agree(row[column], value), (name, column)


def assert_has_what_it_asked_for(study, results):
    plot, said = study["plot"], " ".join(results.findings)
    if "map" in plot:
        assert any(panel["tiles"] for panel in results.figures["map"]["panels"])
    if study.get("path"):
        assert results.tables.get("path", {}).get("step") or re.search(
            "are no paths|has no path", said
        )
    if plot.get("y") in UNFORESEEN and re.search("No estimator is drawn|The x axis is n", said):
        return
    panels = results.figures["risk"]["panels"]
    assert any(curve["stroke"] == "measured" for panel in panels for curve in panel["curves"])
    if plot.get("x", "n") != "n":
        assert panels[0]["x"]["label"] != "sample size n"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_study_is_refused_by_the_dry_run_or_runs_as_it_was_planned(seed):
    study = study_of(seed)
    text = tomli_w.dumps(study)
    print(json.dumps(study))
    Path("mine.py").write_text(PLUGIN)
    with_plugin = [sys.executable, "-m", "riskbench", "--plugin=mine.py"]
    program = with_plugin if needs_plugin(study) else [support.PROGRAM]
    dry = support.run(text, "--dry-run", "--threads=1", status=None, program=program)
    if dry.returncode != 0:
        assert (dry.returncode, Path("out").exists()) == (2, False), dry.stderr
        print("REFUSED", dry.stderr)
        return
    draws = seed % 8 == 0  # gnuplot takes longer than the rest
    command = [*program, "run", "study.toml", "--threads=1", "--quiet"]
    done = subprocess.run(
        [sys.executable, "-S", "-c", MEASURED, *command],
        capture_output=True,
        text=True,
        env=support.environment(draws),
    )
    assert done.returncode == 0, done.stderr
    amount, unit = re.search(r"peak memory: about ([\d.]+) (.)B", dry.stdout).groups()
    if "sanitize" not in support.BUILD.name:
        assert int(done.stdout.split()[-1]) < 2 * float(amount) * {"M": 1e6, "G": 1e9}[unit]
    results = riskbench.load()
    assert_files_and_python_agree(results)
    assert_has_what_it_asked_for(study, results)
    for name in results.figures if draws else []:
        assert Path(f"out/{name}.png").exists(), done.stderr
