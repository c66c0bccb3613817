"""The measured floor is planned, stored, resumed and reported like any other cells."""

import re
from pathlib import Path

import numpy as np
import pytest
from support import FAULTY, cells_run, figure, findings, labels, riskbench, run, stored, table

PARITY = """n = [16, 32, 64]
replicates = 2
[problem]
target = "parity"
degree = 2
inputs = "hypercube"
d = 8
[[estimator]]
name = "knn"
k = 1
"""


def with_problem(problem, estimator="name = 'knn'"):
    return f"n = [16, 32]\nreplicates = 2\n[problem]\nd = 4\n{problem}\n[[estimator]]\n{estimator}"


def curve(name="measured-floor", out="out"):
    return {int(row["n"]): row for row in table("theory", out) if row["curve"] == name}


def test_it_is_counted_stored_and_never_measured_twice():
    assert "measured floor: 48 more cells, 0 done" in run(PARITY, "--dry-run").stdout
    done = run(PARITY)
    assert cells_run(done) == 6
    assert "over permutations and sign flips of the target" in done.stderr
    assert len(stored(floors=True)) == 6 + 48
    assert len(table("runs")) == 6
    for n, row in curve().items():
        assert float(row["ci_low"]) < float(row["value"]) < float(row["ci_high"])
        assert curve("linear-floor")[n]["ci_low"] == ""
    assert {f"linear floor, {basis}" for basis in ("measured", "proved", "predicted")} <= {
        label.partition(" (α = ")[0] for label in labels()
    }
    assert "48 more cells, 48 done" in run(PARITY + "[[estimator]]\nname = 'krr'").stderr


def test_shards_share_it_out():
    run(PARITY)
    for shard in (1, 2):
        assert "24 more cells" in run(PARITY, "--shard", f"{shard}/2", out=f"part{shard}").stderr
    assert curve(out="part1") == {}
    assert "has not measured it yet" in Path("part1/report.html").read_text()
    riskbench("merge", "part1", "part2", "--out", "merged")
    assert curve(out="merged") == curve()


@pytest.mark.parametrize(("value", "sizes"), [("32", [16, 32]), ("0", []), ("false", [])])
def test_a_key_moves_its_limit(value, sizes):
    run(PARITY, "--set", f"measured_floor={value}")
    assert list(curve()) == sizes
    assert list(curve("linear-floor")) == [16, 32, 64]


def test_by_default_it_stops_at_1024_on_the_sphere_too():
    assert "16 more cells" in run(PARITY, "--set", "n=1024,1025", "--dry-run").stdout
    assert "32 more cells" in run(with_problem(""), "--dry-run").stdout


def test_a_target_with_no_spectrum_gets_the_bracket_alone():
    assert "over draws of the target" in run(with_problem("inputs = 'box'"), program=FAULTY).stderr
    assert list(curve()) == [16, 32]
    assert curve("linear-floor") == {}
    assert "shaded region" in figure("risk")["caption"]
    off = run(with_problem("inputs = 'box'"), "--set=measured_floor=0", program=FAULTY)
    assert "No floor is drawn" in off.stderr
    assert "shaded region" not in figure("risk")["caption"]


def test_a_fixed_target_on_other_inputs_has_no_floor():
    done = run(with_problem("inputs = 'spiked'\nteacher = 'identity'"))
    assert "No floor: the target is the same in every replicate" in done.stderr
    assert curve() == {}


def test_findings_tables_and_shading_rest_on_the_greatest_bound():
    study = with_problem("inputs = 'gaussian'\nm = 1\nnoise_sd = 0.3", "name = 'student'")
    more = ["--set=measured_floor=600", "--set=plot.curves=floor", "--set=risk_level=0.001"]
    run(study, "--set=n=32,64,600,900", "--set=replicates=8", *more)
    rows = table("efficiency")
    lows = [float(row["ci_low"]) for row in curve().values()]
    bounds = [*lows, float(curve("proved-floor")[900]["value"])]
    assert [row["floor_basis"] for row in rows] == ["measured"] * 3 + ["proved"]
    assert [float(row["floor"]) for row in rows] == bounds
    (shade,) = [c for c in figure("risk")["panels"][0]["curves"] if c["stroke"] == "floor"]
    assert [dot[1] for dot in shade["dots"]] == pytest.approx(bounds, rel=1e-3)
    assert "linear floor, predicted" not in labels()
    between = np.interp(np.log(float(rows[0]["mean"])), np.log(lows[::-1]), np.log([600, 64, 32]))
    assert rows[0]["linear_n_basis"] == "measured"
    assert float(rows[0]["linear_n"]) == round(np.exp(between))
    assert table("samples_needed")[-1]["remark"] == "proved"
    assert "below the proved floor under all linear estimators" in findings()[0]
    riskbench("report", "out", "--set=plot.curves=predicted-floor")
    assert "linear floor, predicted" in labels()
    assert "floor" not in {c["stroke"] for c in figure("risk")["panels"][0]["curves"]}
    run(study, "--set=replicates=8")
    assert "the measured floor under all linear estimators" in findings()[0]


def test_above_the_floor_needs_its_other_side():
    """Near n = 924, the number of modes, the floor is 8 times its bound and its prediction."""
    problem = "target = 'parity'\ninputs = 'hypercube'\ndegree = 6\nnoise_sd = 0.01"
    study = with_problem(problem, "name = 'student'\nwidth = 2\nrestarts = 1")
    run(study, "--set=problem.d=12", "--set=n=1300")
    assert re.search(r"is at most \S+ times \(.*\) above the best linear estimator", findings()[0])
    assert "predicted" not in findings()[0]
    run(study, "--set=problem.d=6", "--set=n=32")
    assert "above the measured floor" in findings()[0]


def test_a_floors_cell_that_times_out_has_failed_like_any_other():
    study = "n = 64\nmeasured_floor = 0\nbayes_floor = 64\nbayes_replicates = 2\ntimeout = 0.3\n"
    said = run(study + "bayes_steps = 1e9", status=1).stderr
    assert "the Bayes floor, n = 64: timeout: not finished after 0.3 s" in said
    assert "2 cells of the Bayes floor failed" in Path("out/report.html").read_text()


@pytest.mark.parametrize(
    ("study", "message"),
    [
        (
            f"n = {list(range(1, 1001))}\nbayes_replicates = 10000",
            "over the limit of 2000000 cells",
        ),
        ("n = 64\nproblem.d = 5000", "over 250000 random numbers"),
        ("n = 64\nproblem = {d = 600, m = 1, teacher = 'identity'}", "over 250000 random numbers"),
    ],
    ids=["cells", "teacher", "rotation"],
)
def test_a_bayes_floor_beyond_the_limits_is_refused(study, message):
    assert message in run("bayes_floor = 1000\n" + study, "--dry-run", status=2).stderr


def test_no_separation_is_claimed_on_spiked_inputs():
    problem = "inputs = 'spiked'\ntarget = 'single-index'\nlink = 'relu'\nalignment = 1"
    assert "given the spike's direction u" in run(with_problem(problem, "name = 'student'")).stderr
    # Given the direction, an estimator has the target's one coefficient to find, and little risk.
    assert float(curve()[32]["value"]) == pytest.approx(0.01 / 32, rel=0.5)
    assert table("efficiency") == []
    assert "floor" not in findings()[0]


def test_a_network_without_biases_is_not_blamed():
    problem = "inputs = 'gaussian'\ntarget = 'single-index'\nlink = 'he2'"
    run(with_problem(problem, "name = 'student'\n[[estimator]]\nname = 'best-linear'"))
    assert "“student” has no biases, and no such network can represent" in findings()[0]
    assert "That limits “student”: set biases = true" in Path("out/report.html").read_text()


def test_powers_is_one_value_as_a_list_and_a_sweep_as_texts():
    run(with_problem("target = 'polynomial'\npowers = [0, 1, 0.5]"))
    assert len(table("runs")) == 4
    assert cells_run(run(with_problem("target = 'polynomial'"), "--set=problem.powers=0,1,.5")) == 0
    assert (
        cells_run(run(with_problem("target = 'polynomial'\npowers = ['0, 1.0, 0.5', '0 0 1']")))
        == 4
    )
    assert {row["powers"] for row in table("runs")} == {"0 1 0.5", "0 0 1"}


@pytest.mark.parametrize(
    ("problem", "message"),
    [
        ("target = 'parity'", 'line 5: target = "parity" needs inputs = "hypercube"'),
        (
            "target = 'staircase'\ninputs = 'hypercube'\ndegree = 5",
            "degree = 5: must be at most d = 4",
        ),
        (
            "target = 'multi-index'\ndirections = 5",
            "directions = 5: must be a whole number from 1 to 4",
        ),
        ("target = 'polynomial'\ninputs = 'gaussian'", 'needs inputs = "sphere" or "hypercube"'),
        ("target = 'polynomial'\ninputs = 'hypercube'\npowers = [0,0,0,0,0,1]", "at most d = 4"),
        ("target = 'polynomial'\npowers = [0, -1]", "must be a list, each a number from 0"),
        ("target = 'polynomial'\npowers = [0, 0]", "one must be above 0"),
        ("target = 'single-index'\nteacher = 'random'", 'teacher goes with target = "network"\n'),
        ("inputs = 'spiked'\nalignment = 2", "alignment = 2: must be a number from -1 to 1"),
    ],
)
def test_what_makes_no_sense_is_refused_before_anything_runs(problem, message):
    assert message in run(with_problem(problem), status=2).stderr
    assert not Path("out").exists()
