import json
import re
from pathlib import Path

import numpy as np
import pytest
from support import DATA, FAULTY, PLAIN_POSIX, SMALL, riskbench, risks, run, table

FILES = ["--train", DATA / "sphere4-train.csv", "--query", DATA / "sphere4-query.csv"]


def predictions(done):
    header, *values = done.stdout.split()
    assert header == "prediction"
    return np.array(values, float)


def numbers(path):
    return np.loadtxt(path, delimiter=",", skiprows=1)


@pytest.mark.parametrize("case", json.loads((DATA / "sphere4-predictions.json").read_text()))
def test_fit_matches_other_libraries(case):
    sets = [f"--set={key}={value}" for key, value in case["options"].items()]
    got = predictions(riskbench("fit", case["estimator"], *FILES, *sets))
    assert np.abs(got - case["predictions"]).max() < 1e-7 * np.abs(got).max()


def test_fit_refuses_bad_input():
    Path("bad.csv").write_text("x,y\n1,2\nNaN,3\n")
    done = riskbench("fit", "knn", "--train", "bad.csv", "--query", "bad.csv", status=2)
    assert "bad.csv, line 3, column 1 (x): 'NaN'" in done.stderr
    assert done.stdout == ""
    assert "needs a study" in riskbench("fit", "best-linear", *FILES, status=2).stderr
    with open("huge.csv", "w") as sparse:
        sparse.truncate(2**31 + 1)
    assert (
        "limit of 2048 MiB"
        in riskbench("fit", "knn", "--train", "huge.csv", "--query", "bad.csv", status=2).stderr
    )


def test_an_export_is_read_back_by_fit_and_by_a_study():
    run(SMALL, "--set", "problem.d=3,4")
    cell = ["export", "out", "--n", 80, "--replicate", 1, "--out", "cell", "--label"]
    assert "--where" in riskbench(*cell, "knn", status=2).stderr
    riskbench(*cell, "knn", "--where", "d=3")
    exported = numbers("cell/predictions.csv")
    assert np.mean((exported - numbers("cell/test.csv")[:, -1]) ** 2) == pytest.approx(
        risks()["3", "knn", 80, 1]
    )
    assert predictions(
        riskbench("fit", "knn", "--train", "cell/train.csv", "--query", "cell/test.csv")
    ) == pytest.approx(exported)

    riskbench(*cell, "student", "--where", "d=3")
    weights = numbers("cell/weights.csv")
    outputs = np.maximum(numbers("cell/test.csv")[:, :-1] @ weights[:, 1:].T, 0) @ weights[:, 0]
    assert outputs == pytest.approx(numbers("cell/predictions.csv"))
    run(SMALL.replace("d = 3", "teacher = 'file'\nfile = 'cell/teacher.csv'"), out="again")
    assert risks("again")["3", "knn", 80, 1] == pytest.approx(risks()["3", "knn", 80, 1])


def test_theory_reaches_a_trillion_samples():
    riskbench("theory", "asymptotics", "--out", "out")
    floor = [row for row in table("theory") if row["curve"] == "linear-floor"]
    assert len(floor) == 40
    assert float(floor[-1]["local_exponent"]) == pytest.approx(0.25, abs=0.03)
    riskbench(
        "theory",
        "asymptotics",
        "--set",
        "problem.d=1000",
        "--set",
        "problem.m=5",
        "--set",
        "problem.noise_sd=0",
        "--out",
        "out",
    )
    assert np.isfinite([float(row["value"]) for row in table("theory")]).all()


def test_a_trace_ends_at_the_risk_that_run_reports():
    study = (
        SMALL
        + "[[estimator]]\nname = 'student'\npreset = 'paper'\n"
        + "[[estimator]]\nname = 'network'\nsteps = 300"
    )
    run(study)
    riskbench("trace", "study.toml", figures=True)
    steps = table("trace", "out/trace")
    for row in table("runs"):
        if row["n"] == "80" and row["recovered"]:
            key = (row["label"], row["replicate"], str(json.loads(row["chosen"])["best_restart"]))
            own = [
                step for step in steps if (step["label"], step["replicate"], step["restart"]) == key
            ]
            assert float(own[-1]["excess_risk"]) == pytest.approx(float(row["excess_risk"]))
            if row["estimator"] == "student":
                assert float(own[-1]["objective"]) == pytest.approx(float(row["train_mse"]) / 2)
    assert Path("out/trace/trace.png").exists()


def test_the_audit_reaches_its_verdicts():
    riskbench("audit", "--out", "out", "--spurious", 1)
    differing = {row["place"] for row in table("audit") if row["verdict"].startswith("Differs")}
    assert differing == {"Theorem 4.1, d = 2", "Section 5", "Lemma A.2", "Eq. (5)"}
    assert len(table("spurious")) == 15


def test_time_covers_the_registry_and_takes_googles_flags():
    listed = riskbench(
        "time", "--n", 16, "--benchmark_list_tests", "--out", "out", program=FAULTY
    ).stdout
    assert "spectral-cutoff/tuned_fit/d:10/n:16" in listed
    riskbench(
        "time",
        "knn",
        "krr",
        "--n",
        "32,6.4e1",
        "--d",
        3,
        "--threads",
        1,
        "--benchmark_repetitions=2",
        "--benchmark_min_time=0.001",
        "--out",
        "out",
    )
    assert [row["repetitions"] for row in table("timings")] == ["2"] * 12
    assert {row["peak_mb"] == "" for row in table("timings")} == {PLAIN_POSIX}
    assert "Bands: the least to the most" in Path("out/report.html").read_text()
    assert any(
        "big_o" in entry
        for entry in json.loads(Path("out/benchmark.json").read_text())["benchmarks"]
    )
    assert "--bogus" in riskbench("time", "--bogus", status=2).stderr


def test_every_estimator_conforms():
    lines = riskbench("check", program=FAULTY).stdout
    assert "spectral-cutoff: 9 passed" in lines
    assert "krr kernel=polynomial: 9 passed" in lines


@pytest.mark.parametrize(
    ("fault", "broken"),
    [
        ("nonlinear", "linear in y"),
        ("unseeded", "repeatable from its seed"),
        ("ordered", "unmoved by row order"),
        ("duplicates", "finite on duplicates"),
        ("batches", "the same in batches"),
        ("axes", "equivariant under rotation"),
        ("deaf", "stops when asked"),
        ("absorbed", "stops when asked"),
    ],
)
def test_check_fails_each_fault_for_the_right_reason(fault, broken):
    report = riskbench(
        "check", "faulty", "--set", f"fault={fault}", program=FAULTY, status=1
    ).stdout
    assert f"FAILED: {broken}\n    fed " in report
    # An unseeded fit spoils every comparison.
    assert fault == "unseeded" or report.count("FAILED") == 1


def test_check_fails_an_estimator_that_lets_a_bad_value_through():
    report = riskbench("check", "faulty", "--set", "lenient=true", program=FAULTY, status=1).stdout
    assert "FAILED: refuses bad options\n    fed divisor = 0, which it did not refuse" in report


def test_the_examples_get_tuning_a_split_and_a_predicted_curve():
    study = "n = [64]\nreplicates = 2\n[[estimator]]\nname = 'spectral-cutoff'\n"
    study += "[[estimator]]\nname = 'krr'\nkernel = 'polynomial'"
    run(study, program=FAULTY)
    assert all(row["bias2"] and json.loads(row["chosen"]) for row in table("runs"))
    assert "krr kernel=polynomial" in {row["curve"] for row in table("theory")}


def test_help_has_an_example_for_every_command():
    for command in [
        "run",
        "report",
        "merge",
        "theory",
        "trace",
        "audit",
        "export",
        "fit",
        "time",
        "list",
        "check",
    ]:
        assert re.search(f"Example:\n *riskbench {command}", riskbench(command, "--help").stdout)
    assert riskbench("--version").stdout.startswith("riskbench 0.")
    assert "did you mean 'report'" in riskbench("reprot", status=2).stderr
    assert "gamma = auto" in riskbench("list", "krr").stdout
