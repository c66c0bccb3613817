import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import support
from sklearn.kernel_ridge import KernelRidge
from support import ROOT, cells_run, stored, table, wait_until

import riskbench

COMMAND = [sys.executable, "-m", "riskbench"]
STUDY = {"n": [30, 60], "replicates": 2, "problem": {"d": 3}}

# As in a notebook: the class has no file that a worker could import.
SCRIPT = """
import time, numpy as np, riskbench
def level(y):
    return y.mean()
class Mean:
    def fit(self, x, y):
        self.level = level(y)
    def predict(self, x):
        return np.full(len(x), self.level)
riskbench.run({"n": [8, 16], "replicates": 2}, {"mean": Mean()}, threads=1)
"""


def test_kernel_ridge_as_a_contestant_has_krrs_risks():
    study = STUDY | {
        "estimator": [{"name": "krr", "kernel": "rbf", "gamma": 0.5, "ridge": 0.1, "label": "ours"}]
    }
    theirs = riskbench.Contestant(KernelRidge(kernel="rbf", gamma=0.5, alpha=0.1), linear=True)
    runs = pd.DataFrame(riskbench.run(study, {"=theirs": theirs}).runs).set_index("label")
    for column in ["excess_risk", "bias2", "variance"]:
        assert runs.loc["=theirs", column].to_numpy() == pytest.approx(
            runs.loc["ours", column].to_numpy(), rel=1e-7
        )
    assert runs["n"].dtype == int


def test_an_edit_to_a_helper_refits_and_an_exception_is_a_failed_row():
    def run(code):
        return support.riskbench("-c", code, program=[sys.executable])

    assert cells_run(run(SCRIPT)) == 4
    assert cells_run(run("# a comment\n" + SCRIPT)) == 0
    assert cells_run(run(SCRIPT.replace("y.mean()", "y.nonsense()"))) == 4
    for row in table("runs"):
        assert row["status"] == "failed"
        assert re.search("Traceback.*in level.*AttributeError", row["message"], re.DOTALL)


def test_ctrl_c_keeps_the_finished_cells():
    code = SCRIPT.replace("return y.mean()", "return time.sleep(100 if len(y) == 8 else 0) or 0")
    with subprocess.Popen(
        [sys.executable, "-c", code], stderr=subprocess.PIPE, text=True
    ) as process:
        wait_until(lambda: len(stored()) == 2)
        process.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in process.communicate(timeout=60)[1]
    assert len(riskbench.report().runs["n"]) == 2


def test_any_function_can_be_the_target():
    study = STUDY | {"estimator": {"name": "krr", "ridge": 1e12}}  # which predicts 0
    results = riskbench.run(study, target=lambda x: 2 * x[:, 0])
    assert np.all(
        np.abs(np.array(results.runs["excess_risk"]) - 4 / 3)
        < 4 * np.array(results.runs["risk_se"])
    )
    assert "No floor" in repr(results)


def test_a_plugin_is_tuned_checked_and_refitted_when_edited():
    plugin = Path("mine.py")
    plugin.write_text((ROOT / "examples/quadratic.py").read_text())
    run = ["run", ROOT / "examples/quadratic.toml", "--set", "n=32", "--set", "replicates=2"]
    assert "unknown estimator" in support.riskbench(*run, program=COMMAND, status=2).stderr
    support.riskbench("--plugin", plugin, *run, program=COMMAND)
    assert json.loads(table("runs")[0]["chosen"])["ridge"] > 0
    assert table("runs")[0]["variance"]
    assert (
        "9 passed"
        in support.riskbench("check", "quadratic", "--plugin", plugin, program=COMMAND).stdout
    )
    assert cells_run(support.riskbench("--plugin", plugin, *run, program=COMMAND)) == 0

    plugin.write_text(plugin.read_text().replace("len(x)), y)", "len(x)), y**3)"))
    assert cells_run(support.riskbench("--plugin", plugin, *run, program=COMMAND)) == 2
    assert (
        "FAILED: linear in y"
        in support.riskbench(
            "check", "quadratic", "--plugin", plugin, program=COMMAND, status=1
        ).stdout
    )


def test_the_manuals_python_runs():
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    support.riskbench("-c", "\n".join(blocks), program=[sys.executable])
    assert table("runs")
