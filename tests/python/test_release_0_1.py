"""What release 0.1 drew, computed, stored and offered still holds. See tests/release-0.1."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest
import support
from support import ROOT, assert_rows_remain, table

import riskbench

RELEASE = ROOT / "tests/release-0.1"


@pytest.mark.parametrize(
    "pinned", json.loads((RELEASE / "draws.json").read_text()), ids=lambda draw: str(draw["keys"])
)
def test_the_draws_are_the_same(pinned):
    shutil.copy(RELEASE / "teacher.csv", ".")
    problem = riskbench.Problem(
        seed=pinned["seed"], replicate=pinned["replicate"], **pinned["keys"]
    )
    drawn = [*problem.teacher, *problem.sample(3), problem.test_inputs(8192)[[0, 4096]]]
    for name, values in zip(["a", "w", "x", "y", "test"], drawn, strict=True):
        assert values.ravel() == pytest.approx(pinned[name], rel=0, abs=1e-13), name


@pytest.mark.parametrize("study", sorted(path.stem for path in RELEASE.glob("studies/*.toml")))
def test_the_stock_studies_give_the_same_theory(study):
    support.riskbench("theory", support.upgraded(RELEASE / f"studies/{study}.toml"), "--out", "out")
    old = table(study, RELEASE / "studies")
    keys = [column for column in old[0] if column not in ("value", "local_exponent")]
    # A kernel's smallest eigenvalues are rounding error, which differs between CPUs.
    assert_rows_remain(old, table("theory"), keys, ["value"], {"rel": 1e-4})
    assert_rows_remain(old, table("theory"), keys, ["local_exponent"], {"abs": 1e-3})


def test_the_half_run_store_reports_as_it_did():
    shutil.copytree(RELEASE / "half-run", "out")
    assert "Partial: 40 of 80" in support.riskbench("report", "out").stderr
    for old, new in zip(table("runs", RELEASE / "half-run"), table("runs"), strict=True):
        assert old.items() <= new.items()
    keys = ["inputs", "label", "n"]
    old = table("summary", RELEASE / "half-run")
    assert_rows_remain(old, table("summary"), keys, set(old[0]) - set(keys), {"rel": 1e-9})


def test_the_half_run_study_finishes_with_the_same_risks():
    shutil.copytree(RELEASE / "half-run", "out")
    notice = support.riskbench("run", RELEASE / "half-run.toml").stderr
    assert notice.startswith("40 stored cells will be refitted, because the code")
    keys = ["inputs", "label", "n", "replicate"]
    numbers = ["excess_risk", "risk_se", "train_mse", "bias2", "variance", "test_points"]
    assert_rows_remain(table("whole-run", RELEASE), table("runs"), keys, numbers, {"rel": 1e-6})


def test_the_half_run_study_resumes_with_reuse():
    shutil.copytree(RELEASE / "half-run", "out")
    done = support.riskbench("run", RELEASE / "half-run.toml", "--reuse", figures=True)
    assert support.cells_run(done) == 40
    assert "40 of 80 cells came from other code" in Path("out/report.html").read_text()
    reused = [row for row in table("runs") if row["reused"] == "true"]
    for old, new in zip(table("runs", RELEASE / "half-run"), reused, strict=True):
        assert old.items() <= new.items()


def test_the_releases_folders_are_written_in_but_for_what_the_user_put_there():
    for folder in ["half-run", "trace", "export"]:
        shutil.copytree(RELEASE / folder, folder)
    export = ["export", "half-run", "--label=ridge", "--n=24", "--where=inputs=sphere"]
    support.riskbench(*export, "--out", "export")
    assert not Path("export/weights.csv").exists()
    support.riskbench("theory", RELEASE / "half-run.toml", "--out", "trace")
    assert not list(Path("trace").glob("trace.*"))

    for name in ["exponents.pdf", "risk.png", "summary.csv"]:
        Path("half-run", name).write_text("mine")
    refusal = support.riskbench("report", "half-run", status=2).stderr
    assert "holds summary.csv, risk.png, exponents.pdf, which" in refusal


def test_the_pickled_regressors_predict_the_same():
    queries, fitted = pickle.loads((RELEASE / "regressors.pickle").read_bytes())
    assert len(fitted) == 9
    for model, predictions in fitted:
        assert model.predict(np.array(queries)) == pytest.approx(predictions, rel=1e-8), model


def test_the_python_script_runs():
    done = support.riskbench(RELEASE / "script.py", program=[sys.executable])
    assert "all is well" in done.stdout
