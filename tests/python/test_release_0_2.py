"""What release 0.2 drew, computed, stored and offered still holds. See tests/release-0.2."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import support
from support import ROOT, assert_rows_remain, table

RELEASE = ROOT / "tests/release-0.2"
WITH_PLUGIN = [sys.executable, "-B", "-m", "riskbench", "--plugin", RELEASE / "pieces.py"]
# Each store, with its study, the program that runs it, and the swept key of its problem.
STORES = {
    "floor": ("floor", support.PROGRAM, "inputs"),
    "tasks": ("floor", support.PROGRAM, "inputs"),
    "data": ("data", support.PROGRAM, "d"),
    "pieces": ("pieces", WITH_PLUGIN, "sharpness"),
}


@pytest.mark.parametrize("store", STORES)
def test_a_store_reports_as_it_did(store):
    _, program, swept = STORES[store]
    shutil.copytree(RELEASE / store, "out")
    support.riskbench("report", "out", program=program)
    for old, new in zip(table("runs", RELEASE / store), table("runs"), strict=True):
        assert list(old.items()) == list(new.items())[: len(old)]
    old = table("summary", RELEASE / store)
    keys = [swept, "label", "n"]
    same = set(old[0]) - set(keys)
    if store == "data":  # its intervals now allow for the luck of the rows
        same -= {"ci_low", "ci_high"}
        for before, row in zip(old, table("summary"), strict=True):
            assert float(row["ci_low"]) <= float(before["ci_low"]) * (1 + 1e-9)
            assert float(row["ci_high"]) >= float(before["ci_high"]) * (1 - 1e-9)
    assert_rows_remain(old, table("summary"), keys, same, {"rel": 1e-9})
    keys = [swept, "curve", "n"]
    old = table("theory", RELEASE / store)
    assert_rows_remain(old, table("theory"), keys, ["value"], {"rel": 1e-4})


@pytest.mark.parametrize("reuse", [[], ["--reuse"]], ids=["refitted", "reused"])
@pytest.mark.parametrize("store", STORES)
def test_a_stored_study_runs_on_to_the_same_numbers(store, reuse):
    study, program, swept = STORES[store]
    shutil.copytree(RELEASE / store, "out")
    done = support.riskbench("run", RELEASE / f"{study}.toml", *reuse, program=program)
    whole = table("runs", RELEASE / study)
    if reuse:
        assert support.cells_run(done) == len(whole) - len(table("runs", RELEASE / store))
    numbers = {"excess_risk", "test_mse", "risk_se", "train_mse", "bias2", "subspace_found"}
    keys = [swept, "label", "n", "replicate"]
    assert_rows_remain(whole, table("runs"), keys, numbers & set(whole[0]), {"rel": 1e-6})
    # A bracket that is measured again draws other queries, and stays far inside its interval.
    for old in table("theory", RELEASE / study):
        tolerance = {"rel": 1e-4}
        if old["curve"] == "measured-floor":
            tolerance = {"abs": (float(old["value"]) - float(old["ci_low"])) / 2}
        assert_rows_remain([old], table("theory"), [swept, "curve", "n"], ["value"], tolerance)
    assert [path.name for path in Path("out").glob("study.sqlite*")] == ["study.sqlite"]


def test_a_store_of_python_pieces_reports_without_its_plugin():
    shutil.copytree(RELEASE / "pieces", "out")
    support.riskbench("report", "out")
    assert len(table("runs")) == len(table("runs", RELEASE / "pieces"))
    assert "measured-floor" in [row["curve"] for row in table("theory")]


def test_export_writes_the_same_files():
    support.riskbench("run", RELEASE / "export/study.toml")
    for label, headers in json.loads((RELEASE / "export/files.json").read_text()).items():
        support.riskbench("export", "out", "--label", label, "--n", 20, "--out", label)
        for name, header in headers.items():
            assert Path(label, name).read_text().partition("\n")[0] == header


def test_the_pickled_regressors_predict_the_same():
    queries, fitted = pickle.loads((RELEASE / "regressors.pickle").read_bytes())
    assert len(fitted) == 7
    for model, predictions in fitted:
        # Conjugate gradients stop at a residual of 1e-7.
        assert model.predict(np.array(queries)) == pytest.approx(predictions, abs=1e-5), model


def test_the_python_script_runs():
    done = support.riskbench(RELEASE / "script.py", program=[sys.executable])
    assert "all is well" in done.stdout
