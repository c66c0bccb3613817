"""The program for Arm, emulated, against this machine's. scripts/test-arm runs this."""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT, cells_run, riskbench, run, table

ARM = ROOT / "build-arm"
QEMU = [shutil.which("qemu-aarch64"), "-cpu", "neoverse-n1", "-L", ARM / "root"]
EMULATED = [*QEMU, ARM / "bin/riskbench-emulated", *QEMU, ARM / "bin/riskbench", "--"]

# An option that scales is computed, and is part of its cell's key. So it must not differ by a bit.
SCALED = "ridge = {scale = 0.1, n = -0.5}"
# Each has the relative error that its precision explains, with a margin of a hundred or more.
DOUBLE, ITERATED, SINGLE = 1e-10, 1e-6, 1e-4
FIXED = {
    "ntk, é": (DOUBLE, f"name = 'krr'\n{SCALED}"),
    "rbf": (DOUBLE, "name = 'krr'\nkernel = 'rbf'\ngamma = 0.5\nridge = 0.1"),
    "laplace": (DOUBLE, "name = 'krr'\nkernel = 'laplace'\ngamma = 0.5\nridge = 0.1"),
    "cg": (ITERATED, "name = 'krr'\nridge = 0.1\nsolver = 'cg'"),
    "flow": (DOUBLE, "name = 'spectral'\nfilter = 'flow'\nridge = 0.1"),
    "nystrom": (DOUBLE, "name = 'nystrom'\nrank = 16\nridge = 0.1"),
    "features": (DOUBLE, "name = 'random-features'\nrank = 16\nridge = 0.1"),
    "knn": (DOUBLE, "name = 'knn'\nk = 3"),
    "smoother": (DOUBLE, "name = 'nadaraya-watson'\nbandwidth = 0.7"),
    "local": (DOUBLE, "name = 'local-linear'\nbandwidth = 1"),
    "rfm": (DOUBLE, "name = 'rfm'\nkernel = 'rbf'\ngamma = 0.5\nridge = 0.1\nrounds = 2"),
    # On the whole sample, the constant's first gradient is rounding error alone. Adam divides that
    # by its own size, and so moves the risk by parts in 10,000. Minibatches have a true gradient.
    "mlp": (
        SINGLE,
        "name = 'mlp'\nwidth = 8\nactivation = 'silu'\nlearning_rate = 0.01\nweight_decay = 0\n"
        "epochs = 20\nbatch = 16",
    ),
    "student": (
        SINGLE,
        "name = 'student'\npreset = 'paper'\nwidth = 3\nphase1_steps = 30\nphase2_steps = 30",
    ),
}
HOMES = json.dumps(str(ROOT / "tests/release-0.2/homes.csv"))
PROBLEMS = {
    "teacher": "d = 3",
    "index": "d = 4\ntarget = 'single-index'\ninputs = 'gaussian'\nnoise = 'student-t'",
    "data": f"data = {HOMES}\nresponse = 'price'\nlog_response = true\ncategories = ['zone']\n"
    "missing = 'drop'\ntest_rows = 30",
}


def study(problem, labels, replicates):
    head = f"n = [40]\nreplicates = {replicates}\nmeasured_floor = 0\n[problem]\n{problem}\n"
    return head + "".join(f"[[estimator]]\nlabel = '{x}'\n{FIXED[x][1]}\n" for x in labels)


def scores(out):
    return {
        (row["label"], row["replicate"]): float(row.get("excess_risk") or row["test_mse"])
        for row in table("runs", out)
    }


@pytest.mark.parametrize("problem", PROBLEMS)
def test_risks_agree_to_rounding(problem):
    text = study(PROBLEMS[problem], FIXED, 2)
    run(text, out="here")
    run(text, out="arm", program=EMULATED)
    assert "neoversen1" in json.loads(Path("arm/manifest.json").read_text())["blas"].lower()
    here, arm = scores("here"), scores("arm")
    assert len(here) == 2 * len(FIXED)
    assert arm == {key: pytest.approx(risk, rel=FIXED[key[0]][0]) for key, risk in here.items()}


@pytest.mark.parametrize("problem", PROBLEMS)
@pytest.mark.parametrize("arm_first", [True, False])
def test_a_store_made_on_either_is_reported_and_resumed_on_the_other(problem, arm_first):
    first, second = [{"program": EMULATED}, {}][:: 1 if arm_first else -1]
    labels = ["ntk, é", "knn"]
    run(study(PROBLEMS[problem], labels, 2), **first)
    begun = table("runs")
    riskbench("report", "out", **second)
    assert table("runs") == begun
    assert cells_run(run(study(PROBLEMS[problem], labels, 3), **second)) == len(labels)
    assert [row for row in table("runs") if row in begun] == begun
    assert cells_run(run(study(PROBLEMS[problem], labels, 3), **first)) == 0
