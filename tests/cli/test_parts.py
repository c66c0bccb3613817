"""Metrics, reference curves and kinds of cell that a user adds: see own_parts.cpp."""

import numpy as np
import pytest
from support import FAULTY, SMALL, cells_run, findings, labels, riskbench, risks, run, table

ASKING = "metrics = ['label-power', 'neurons']\n" + SMALL


def test_a_metric_is_a_column_where_it_applies():
    run(ASKING, program=FAULTY)
    rows = table("runs")
    assert {(row["estimator"], row["neurons"]) for row in rows} == {
        ("student", "3"),
        ("krr", ""),
        ("knn", ""),
    }
    riskbench(
        "export", "out", "--label=knn", "--n=80", "--replicate=2", "--out=cell", program=FAULTY
    )
    y = np.loadtxt("cell/train.csv", delimiter=",", skiprows=1)[:, -1]
    assert float(rows[-1]["label-power"]) == pytest.approx(np.mean(y**2))
    riskbench("report", "out")  # by a program that lacks the metrics
    assert table("runs") == rows


def test_only_a_study_that_asks_for_a_metric_depends_on_its_code():
    edited = {"program": FAULTY, "env": {"METRIC_EDITION": "2"}}
    run(SMALL, program=FAULTY)
    assert cells_run(run(SMALL, **edited)) == 0
    run(ASKING, program=FAULTY, out="asking")
    assert risks("asking") == risks()
    assert cells_run(run(ASKING, out="asking", **edited)) == 18


def test_an_unknown_metric_is_refused():
    said = run("metrics = 'neuron'\n" + SMALL, program=FAULTY, status=2).stderr
    assert "line 1: unknown metric 'neuron'; did you mean 'neurons'" in said


def test_a_curve_is_measured_in_cells_of_its_own_kind():
    run("label_power = true\n" + ASKING, program=FAULTY)
    curve = {row["n"]: row["value"] for row in table("theory") if row["curve"] == "labels"}
    powers = [float(row["label-power"]) for row in table("runs") if row["n"] == "40"]
    assert float(curve["40"]) == pytest.approx(np.mean(powers))
    assert "the labels' power, measured" in labels()


def test_the_example_curve_is_in_the_table_and_can_be_chosen_for_the_figure():
    run(SMALL + "[plot]\ncurves = ['label-noise']", program=FAULTY)
    values = [float(row["value"]) for row in table("theory") if row["curve"] == "label-noise"]
    assert values == pytest.approx([0.01, 0.01])
    assert [label for label in labels() if ", pr" in label] == ["one label's noise, proved"]


def test_a_new_floor_reaches_the_findings_the_tables_and_the_figure():
    study = "measured_floor = 0\n" + SMALL.replace("[40, 80]", "[200, 400]")
    run(study, program=FAULTY, env={"WITH_PROVED_FLOOR": "1"})
    assert "below the proved floor under all linear estimators" in findings()[0]
    for row in table("efficiency"):
        assert (row["floor_basis"], row["linear_n_basis"]) == ("proved", "proved")
        assert float(row["floor"]) == pytest.approx(4 / float(row["n"]))
        assert float(row["linear_n"]) == pytest.approx(4 / float(row["mean"]), rel=2e-3)
    assert "own floor, proved" in labels()
