"""The tables, findings and figures, against values worked out here from the stored cells."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from made_up import SIZES, SPREAD, replace_risks, report_on
from scipy import stats
from support import FAULTY, SMALL, figure, findings, labels, riskbench, run, table


def test_comparisons_efficiency_warnings_and_the_finding():
    student = np.outer(1 / np.array(SIZES), SPREAD)
    knn = np.outer(0.08 / np.sqrt(SIZES), [1.0, 1.0, 1.0])
    report_on({"student": student, "knn": knn})

    left_out = np.log([1 / np.delete(SPREAD, i).mean() for i in range(3)])
    half = stats.t.ppf(0.975, 2) * np.sqrt(2 * left_out.var())
    for row, n in zip(table("comparisons"), SIZES, strict=True):
        assert (row["label"], row["against"]) == ("knn k=1", "student restarts=1")
        got = [float(row[column]) for column in ("ci_low", "ratio", "ci_high")]
        assert got == pytest.approx(0.08 * np.sqrt(n) * np.exp([-half, 0, half]))

    warning = table("warnings")[0]
    assert [warning[key] for key in ("label", "n", "cells", "warning")] == [
        "knn k=1",
        "200",
        "2",
        "beware",
    ]
    assert findings()[0].startswith(
        "At n = 800, “student restarts=1” has the lowest mean risk, 0.00125 (0.000975 to 0.00160). "
        "It is ahead of the closest linear estimator, “knn k=1”, which has 2.26 times that (1.76 "
        "to 2.90). "
    )
    page = Path("out/report.html").read_text()
    assert (
        "0.50 (0.50 to 0.50) for “knn k=1” from n = 400 to 800" in page.partition('id="figures"')[2]
    )
    assert table("crossings") == []

    last = table("efficiency")[-1]
    gap = 1 / (800 * float(last["floor"]))
    assert re.search(
        rf"is at most {gap:.2f} times \(.*\) above the best linear estimator, by the proved floor ",
        findings()[0],
    )
    assert float(last["linear_n_low"]) < float(last["linear_n"]) < float(last["linear_n_high"])
    assert float(last["ratio"]) == pytest.approx(float(last["linear_n"]) / 800)
    riskbench("theory", "study.toml", "--set", f"n=800,{last['linear_n']}", "--out", "floor")
    floor = {
        row["n"]: float(row["value"])
        for row in table("theory", "floor")
        if row["curve"] == "proved-floor"
    }
    assert floor == pytest.approx(
        {"800": float(last["floor"]), last["linear_n"]: 1 / 800}, rel=2e-3
    )


def test_a_crossing_is_where_the_linear_estimator_regains_the_lead():
    report_on({"student": np.outer([9, 2, 2, 2], SPREAD), "knn": np.outer([5, 4, 3, 1], SPREAD)})
    (row,) = table("crossings")
    assert (row["overtaken_by"], row["n"], row["basis"]) == ("knn k=1", "800", "measured")


@pytest.mark.parametrize(
    ("means", "cause"),
    [([1, 2, 50, 40], "it rises to n = 400"), ([90, 80, 70, 1], "its curve steepens")],
)
def test_a_curve_that_is_no_power_law_shows_no_exponent(means, cause):
    done = report_on({"student": np.outer([8, 4, 2, 1], SPREAD), "knn": np.outer(means, SPREAD)})
    assert cause in done.stderr
    assert [cause in row["warning"] for row in table("rates")] == [False, True]
    assert labels()[:2] == ["student restarts=1 (α = 1.00, 1.00 to 1.00)", "knn k=1"]


def test_the_samples_needed_and_their_power_of_d():
    """A risk of d² / 10 n comes down to 0.02 at n = 5 d²."""
    study = "n_per_d_power = [1, 4, 16, 32]\nd_power = 1.5\nreplicates = 3\nrisk_level = 0.02\n"
    study += "measured_floor = 0\n"
    run(
        study + "[problem]\nd = [4, 9, 16, 49]\nm = 1\n[[estimator]]\nname = 'knn'\nk = 1",
        "--set=estimator.knn.max_n=2100",
    )
    assert [int(row["n"]) for row in table("summary")[:5]] == [8, 32, 128, 256, 27]

    def result_of(key, n, replicate):
        d = int(re.search(r" d=(\d+)", key)[1])
        return {"metrics": {"excess_risk": SPREAD[replicate] * d**2 / (10 * n)}}

    replace_risks(result_of)
    rows = [row for row in table("samples_needed") if row["label"] == "knn k=1"]
    assert [float(row["n_needed"]) for row in rows[:3]] == pytest.approx([80, 405, 1280])
    assert (rows[3]["n_needed"], rows[3]["remark"]) == ("", "more than 1372")
    left_out = np.log([np.delete(SPREAD, i).mean() for i in range(3)])
    half = stats.t.ppf(0.975, 2) * np.sqrt(2 * left_out.var())
    assert float(rows[0]["ci_high"]) == pytest.approx(80 * np.exp(half))
    power = table("powers_of_d")[0]
    assert (float(power["power"]), power["d_max"]) == (pytest.approx(2), "16")
    assert float(power["ci_high"]) == pytest.approx(
        2 + half / np.sqrt(3 * np.log([4, 9, 16]).var())
    )
    assert (
        labels("samples_needed")[0]
        == f"knn k=1 (k = 2.00, {float(power['ci_low']):.2f} to {float(power['ci_high']):.2f})"
    )
    assert labels("samples_needed")[1].startswith("linear floor, proved (k = ")

    floors = [row for row in table("samples_needed") if row["label"] == "linear floor"]
    size = int(floors[0]["n_needed"])
    riskbench("theory", "study.toml", f"--set=n={size - 1},{size + 1}", "--out=floor")
    proved = [row for row in table("theory", "floor") if row["curve"] == "proved-floor"]
    before, after = (float(row["value"]) for row in proved[:2])
    assert before > 0.02 > after
    # The target's mean square is 1/2d, so at d = 49 no sample is needed, and no power follows.
    assert (floors[3]["n_needed"], floors[3]["remark"]) == ("", "at most 1")
    assert table("powers_of_d")[1]["d_max"] == "16"


def test_double_descent_shows_no_exponent():
    run(
        "n = [32, 64, 128, 256, 512]\nreplicates = 3\n[[estimator]]\nname = 'random-features'\n"
        "rank = 128\nridge = 0"
    )
    assert "α" not in labels()[0]


def test_bias_and_variance_are_those_of_the_mean_label():
    """It predicts mean f° + mean noise. Only the variance, (mean noise)², depends on the noise."""
    study = "n = [30]\nreplicates = 1\n[problem]\nnoise_sd = 3\n[[estimator]]\nname = 'knn'\nk = 30"
    run(study)
    riskbench("export", "out", "--label", "knn k=30", "--n", 30, "--out", "cell")
    train, test, teacher = (
        np.loadtxt(f"cell/{name}.csv", delimiter=",", skiprows=1)
        for name in ("train", "test", "teacher")
    )
    clean = np.maximum(train[:, :-1] @ teacher[:, 1:].T, 0) @ teacher[:, 0]
    for name in ("runs", "summary"):
        (row,) = table(name)
        assert float(row["bias2"]) == pytest.approx(np.mean((clean.mean() - test[:, -1]) ** 2))
        assert float(row["variance"]) == pytest.approx(np.mean(train[:, -1] - clean) ** 2)


@pytest.mark.parametrize("threads", [1, 3])
def test_fit_threads_reaches_the_fit(threads):
    run(
        f"n = [8]\nreplicates = 1\nfit_threads = {threads}\n[[estimator]]\nname = 'faulty'",
        program=FAULTY,
    )
    assert json.loads(table("runs")[0]["chosen"]) == {"threads": threads}


def test_a_width_that_was_given_is_said_and_not_held_against_the_method():
    study = "n = [200]\nreplicates = 2\n[problem]\nd = 3\nm = 1\nactivation = 'abs'\n"
    study += "[[estimator]]\nname = 'krr'\n[[estimator]]\nname = 'best-linear'\n"
    study += "[[estimator]]\nname = 'network'\nlabel = 'net'\nsteps = 200"
    assert (
        "“net” was given the teacher's width, m. “best-linear” was given the target's second "
        "moment and the noise level. The others had only" in run(study).stderr
    )
    assert "“net” was held to the teacher's width, m = 1" in findings()[0]
    assert "times" not in findings()[0]
    assert "“net” was given" not in run(study + "\nwidth = 8").stderr
    assert "held to" not in findings()[0]


def test_an_option_named_like_the_axis_keeps_its_series_apart():
    run(
        "n = [30]\nreplicates = 2\n[plot]\nx = 'noise'\n[problem]\nd = 2\n"
        "noise = ['uniform', 'gaussian']\n[[estimator]]\nname = 'student'\nnoise = [true, false]"
    )
    assert {"student noise=true", "student noise=false"} <= set(labels())


def test_two_entries_with_one_label_are_two_curves():
    entry = "[[estimator]]\nname = 'krr'\nlabel = 'K'\n"
    run(
        f"n = [30]\nreplicates = 2\n[plot]\nx = 'ridge'\n{entry}ridge = [1, 2]\n"
        f"{entry}depth = 3\nridge = [3, 4]"
    )
    assert labels().count("K") == 2


@pytest.mark.parametrize(
    ("problem", "floor", "slopes"),
    [
        ("", True, True),
        ("inputs = 'gaussian'", True, False),
        ("noise_sd = 0", True, False),
        ("inputs = 'spiked'\nteacher = 'identity'", False, False),
    ],
)
def test_the_floor_and_the_theorems_appear_only_where_they_apply(problem, floor, slopes):
    run(SMALL.replace("d = 3", f"d = [2, 3]\n{problem}"))
    assert (
        ("shaded region" in figure("risk")["caption"])
        == any("linear floor" in label for label in labels())
        == floor
    )
    assert any("Thm" in label for label in labels()) == slopes
    assert any("paper's bound" in label for label in labels("exponents")) == slopes


@pytest.mark.parametrize(
    ("second", "limit"),
    [("-1,-1,0,0", False), ("1,2,0,0", False), ("0,0,1,0", False), ("-1,-1,1,0", True)],
)
def test_the_parametric_limit_needs_weights_that_the_target_determines(second, limit):
    Path("w.csv").write_text(f"a,w1,w2,w3\n1,1,0,0\n{second}\n")
    done = run(SMALL.replace("d = 3", "teacher = 'file'\nfile = 'w.csv'"))
    assert ("parametric-limit" in {row["curve"] for row in table("theory")}) == limit
    assert ("No parametric limit" in done.stderr) != limit
