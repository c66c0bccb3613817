"""What release 0.3 stored still opens, and what its manual showed runs. See tests/release-0.3."""

import json
import pickle
import shlex
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import support
from support import DATA, ROOT, assert_rows_remain, table

import riskbench

RELEASE = ROOT / "tests/release-0.3"
MANUAL = json.loads((RELEASE / "manual.json").read_text())
PYTHON = [sys.executable, "-B"]
COMMAND = [*PYTHON, "-m", "riskbench"]
# Each store, with the swept key of its problem.
STORES = {"paths": "d", "bayes": "source", "groups": "d", "classes": "d", "plugin": "d"}
# Each table that is derived from a store: the columns that name a row, and those that are measured.
DERIVED = {
    "summary": (["label", "n"], ["replicates", "mean", "median", "bias2", "variance"]),
    "theory": (["curve", "n"], ["value"]),
    "metrics": (["label", "n", "step", "metric"], ["mean", "replicates"]),
    "bayes": (["n"], ["floor", "rise"]),
    "map": (["label", "against", "n"], ["ratio"]),
}
TIMES_AND_TEXT = {"fit_seconds", "predict_seconds", "peak_bytes", "seconds"}
TIMES_AND_TEXT |= {"estimator", "status", "message", "chosen", "cpu", "replay", "reused"}


def program_for(store):
    return [*COMMAND, "--plugin", RELEASE / "plugin.py"] if store == "plugin" else support.PROGRAM


def stored_tables(store, names):
    paths = [RELEASE / store / f"{name}.csv" for name in names]
    found = {path.stem: table(path.stem, path.parent) for path in paths if path.exists()}
    return [(name, rows) for name, rows in found.items() if rows]


@pytest.mark.parametrize("store", STORES)
def test_a_store_reports_as_it_did(store):
    shutil.copytree(RELEASE / store, "out")
    support.riskbench("report", "out", program=program_for(store))
    for name, rows in stored_tables(store, ["runs", "path"]):
        for old, new in zip(rows, table(name), strict=True):
            assert old.items() <= new.items()
    for name, rows in stored_tables(store, DERIVED):
        keys, numbers = DERIVED[name]
        assert_rows_remain(rows, table(name), [STORES[store], *keys], numbers, {"rel": 1e-4})


@pytest.mark.parametrize("store", STORES)
def test_a_stored_study_is_reused_whole(store):
    shutil.copytree(RELEASE / store, "out")
    done = support.riskbench(
        "run", RELEASE / f"{store}.toml", "--reuse", program=program_for(store)
    )
    assert support.cells_run(done) == 0
    assert len(table("runs")) == len(table("runs", RELEASE / store))


@pytest.mark.parametrize("store", STORES)
def test_a_study_is_fitted_again_to_the_same_numbers(store):
    support.riskbench("run", RELEASE / f"{store}.toml", program=program_for(store))
    keys = [STORES[store], "label", "n", "replicate"]
    old = table("runs", RELEASE / store)
    # Networks are trained in single precision.
    numbers = set(old[0]) - {*keys, *TIMES_AND_TEXT}
    assert_rows_remain(old, table("runs"), keys, numbers, {"rel": 1e-4})


def test_a_store_of_python_parts_loads_without_its_plugin():
    results = riskbench.load(RELEASE / "plugin")
    assert len(results.frame("path")) == len(table("path", RELEASE / "plugin"))
    assert results.runs["worst"] == [float(row["worst"]) for row in table("runs", results.folder)]
    assert "my rate" in set(results.frame("theory")["curve"])


def test_trace_writes_the_same_rows_over_its_old_folder():
    shutil.copytree(RELEASE / "trace", "out")
    support.riskbench("trace", RELEASE / "trace.toml", "--out", "out")
    old = table("trace", RELEASE / "trace")
    keys = ["label", "replicate", "restart", "phase", "step"]
    assert_rows_remain(old, table("trace"), keys, set(old[0]) - set(keys), {"rel": 1e-4})


def test_the_pickled_regressors_predict_the_same():
    queries, fitted = pickle.loads((RELEASE / "regressors.pickle").read_bytes())
    assert len(fitted) == 17
    for model, predictions in fitted:
        assert model.predict(np.array(queries)) == pytest.approx(predictions, abs=1e-5), model


def run_as_written(line):
    """But with two replicates, to save time."""
    program, *words = shlex.split(line, comments=True)
    if program == "python":
        return support.riskbench(*words, program=PYTHON)
    fewer = ["--set", "replicates=2"] if "run" in words else []
    return support.riskbench(
        *words, *fewer, program=COMMAND if "--plugin" in words else support.PROGRAM
    )


@pytest.mark.parametrize("page", sorted({block["page"] for block in MANUAL}))
def test_a_page_of_the_manual_runs(page):
    shutil.copytree(RELEASE / "examples", "examples")
    shutil.copy(DATA / "sphere4-train.csv", "train.csv")
    shutil.copy(DATA / "sphere4-query.csv", "query.csv")
    Path("out/data").mkdir(parents=True)
    Path("out/data/digits.csv").write_text(
        "x,digit\n" + "".join(f"{row / 7},{row % 2}\n" for row in range(2400))
    )
    script = ""
    for block in [block for block in MANUAL if block["page"] == page]:
        if block["file"]:
            with open(block["file"], "a") as file:
                file.write(block["text"] + "\n")
        elif block["language"] == "toml":
            Path("study.toml").write_text(block["text"])
            plugin = "--plugin examples/largest_error.py" * ("largest-error" in block["text"])
            assert (
                "cells: " in run_as_written(f"riskbench {plugin} run study.toml --dry-run").stdout
            )
        elif block["language"] == "python":
            script += block["text"]
        else:
            for line in block["text"].splitlines():
                run_as_written(line)
    if script:
        support.riskbench("-c", "import riskbench\n" + script, program=PYTHON)
    if "riskbench.run" in script:
        assert table("runs")


def test_the_example_metric_runs():
    example = RELEASE / "examples/largest-error.toml"
    plugin = ["--plugin", RELEASE / "examples/largest_error.py"]
    support.riskbench(*plugin, "run", example, "--set=n=32", "--set=replicates=2", program=COMMAND)
    assert all(float(row["largest-error"]) > 0 for row in table("runs"))
