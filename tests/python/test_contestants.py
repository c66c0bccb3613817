import dataclasses
import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import matplotlib
import numpy as np
import pandas as pd
import pytest
import support
from sklearn.kernel_ridge import KernelRidge
from sklearn.neighbors import KNeighborsRegressor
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
    edited = run(SCRIPT.replace("y.mean()", "y.nonsense()"))
    assert cells_run(edited) == 4
    assert "4 stored cells will be refitted" in edited.stderr
    for row in table("runs"):
        assert row["status"] == "failed"
        assert re.search("Traceback.*in level.*AttributeError", row["message"], re.DOTALL)


def test_ctrl_c_keeps_the_finished_cells():
    third_fit_hangs = """with open("fits", "a") as log:
        log.write(".")
        time.sleep(100 if log.tell() > 2 else 0)
    return 0"""
    code = SCRIPT.replace("return y.mean()", third_fit_hangs)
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
    assert "measured-floor" in results.theory["curve"]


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


@dataclasses.dataclass(slots=True)
class Level:
    value: float


class Constant:
    """Predicts a number that it is given, whatever the sample."""

    def __init__(self, level=None, width=0.25):
        self.level = level
        self.width = width

    def fit(self, x, y):
        pass

    def predict(self, x):
        return np.full(len(x), self.level.value if self.level else float(self.width))


def risks_of_constants(contestants, **more):
    """On a target of 0, the risk of a constant is its square."""
    results = riskbench.run(
        STUDY | {"measured_floor": 0}, contestants, target=lambda x: 0 * x[:, 0], **more
    )
    return dict(zip(results.runs["label"], results.runs["excess_risk"], strict=True)), results


def test_each_contestant_is_fitted_as_itself():
    found, results = risks_of_constants(
        {
            "one": Constant(Level(1)),
            "two": Constant(Level(2)),
            "own width": Constant(),
            "asks": Constant(width="auto"),
            "tuned": riskbench.Contestant(Constant(), tune={"width": [0.01, 5]}),
        }
    )
    expected = {"one": 1, "two": 4, "own width": 0.25**2, "asks": 3**2, "tuned": 0.01**2}
    assert found == pytest.approx(expected)
    assert "“asks” was given the teacher's width, m. The others had only" in repr(results)


def test_a_contestant_that_cannot_be_identified_is_always_refitted(capfd):
    class Reflective(Constant):
        def predict(self, x):
            return np.full(len(x), eval("2.0"))

    for _ in range(2):
        with pytest.warns(UserWarning, match="cannot tell whether"):
            assert risks_of_constants({"r": Reflective()}, reuse=True)[0] == {"r": 4}
        assert "0 done, 4 to run" in capfd.readouterr().err


def test_a_built_in_regressor_is_the_estimator_of_that_name():
    study = STUDY | {
        "problem": {"d": 4, "m": 2},
        "estimator": [{"name": "student"}, {"name": "krr", "kernel": "rbf", "label": "krr"}],
    }
    contestants = {"Student": riskbench.Student(), "KRR": riskbench.KRR(kernel="rbf")}
    results = riskbench.run(study, contestants)
    runs = pd.DataFrame(results.runs).set_index("label")
    for given, named in [("Student", "student"), ("KRR", "krr")]:
        assert runs.loc[given].reset_index(drop=True).equals(runs.loc[named].reset_index(drop=True))
    assert "KRR" in results.theory["curve"]


def test_tuning_passes_over_a_value_that_fails_and_tries_all_the_rest():
    grids = {"n_neighbors": [1, 5, 50, 60, 70], "p": [1, 2]}
    contestant = riskbench.Contestant(KNeighborsRegressor(), tune=grids)
    runs = riskbench.run(STUDY | {"n": [32]}, {"neighbours": contestant}).runs
    assert runs["status"] == ["ok", "ok"]
    assert json.loads(runs["chosen"][0])["n_neighbors"] in (1, 5)
    assert re.search("tuning passed over n_neighbors=50 p=1: ValueError", runs["message"][0])


def test_a_plugins_failed_cell_can_be_replayed():
    source = (ROOT / "examples/quadratic.py").read_text()
    Path("mine.py").write_text(source.replace("self.x = x", "raise KeyError('on purpose')"))
    run = ["run", ROOT / "examples/quadratic.toml", "--set", "n=32", "--set", "replicates=1"]
    support.riskbench("--plugin", "mine.py", *run, program=COMMAND, status=1)
    replay = shlex.split(table("runs")[0]["replay"])[1:]
    assert "on purpose" in support.riskbench(*replay, program=COMMAND, status=1).stderr


@pytest.mark.parametrize("page", ["python", "measuring"])
def test_the_manuals_python_runs(page):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(), re.DOTALL)
    support.riskbench("-c", "\n".join(blocks), program=[sys.executable])
    assert table("runs")


def test_linearity_that_was_not_declared_is_not_denied():
    study = {"n": [60], "replicates": 6, "problem": {"d": 3}, "estimator": {"name": "knn", "k": 30}}
    finding = riskbench.run(study, {"theirs": KernelRidge(0.1, kernel="rbf")}).findings[0]
    assert "is ahead of the next, “knn k=30”" in finding
    assert "the closest" not in finding


def test_dollars_in_a_title_stay_text_in_matplotlib():
    title = "Homes $100k_$200k"
    results = riskbench.run(STUDY | {"estimator": {"name": "knn"}, "plot": {"title": title}})
    page = results.plot().figure
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        page.savefig("page.svg")
    assert f">{title}<" in Path("page.svg").read_text()
