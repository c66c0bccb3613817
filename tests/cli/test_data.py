"""A data set as a study's problem."""

import csv
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.kernel_ridge import KernelRidge
from support import cells_run, figure, riskbench, run, table

RBF = "[[estimator]]\nname = 'krr'\nlabel = 'rbf'\nkernel = 'rbf'\ngamma = 0.1\nridge = 0.1\n"


def houses(rows=120, seed=0):
    rng = np.random.default_rng(seed)
    frame = pd.DataFrame(
        {
            "id": np.arange(rows),
            "area": rng.uniform(30, 200, rows),
            "town": rng.choice(["東京", 'a "b", c', "None"], rows),
            "age": rng.uniform(0, 9, rows),
        }
    )
    noise = rng.normal(0, 0.1, rows)
    return frame.assign(Price=np.exp(np.sin(frame.area / 40) + (frame.town == "東京") + noise))


def study(keys="", top="n = [20, 40]\nreplicates = 2", estimators=RBF):
    return f"{top}\n[problem]\ndata = 'h.csv'\nresponse = 'price'\n{keys}\n{estimators}"


def errors(out="out"):
    return sorted((row["n"], row["replicate"], row["test_mse"]) for row in table("runs", out))


def exported(n=40, replicate=0, folder="out"):
    riskbench("export", folder, "--label=rbf", "--n", n, "--replicate", replicate, "--out=cell")
    return [pd.read_csv(f"cell/{name}.csv").to_numpy() for name in ("train", "test", "predictions")]


@pytest.fixture(autouse=True)
def saved():
    houses().to_csv("h.csv", index=False)


def test_the_score_is_scikit_learns_on_the_same_split():
    done = run(study("log_response = true"))
    assert "Read 120 rows of h.csv" in done.stderr
    assert "area, town (3 categories), age. Left out: id (taken for row names)" in done.stderr
    train, test, _ = exported()
    assert (train.shape, test.shape) == ((40, 6), (24, 6))
    assert train.mean(0) == pytest.approx(0, abs=1e-12)
    assert train[:, :-1].std(0) == pytest.approx(1)

    # The rows are found again in the file by their ages, and prepared afresh.
    frame = houses()
    raw = np.c_[frame.area, pd.get_dummies(frame.town), frame.age, np.log(frame.Price)].astype(
        float
    )
    run(study("log_response = true\nstandardise = false"), out="raw")
    rows = [abs(part[:, [4]] - raw[:, 4]).argmin(1) for part in exported(folder="raw")[:2]]
    assert len({*rows[0], *rows[1]}) == 64
    scaled = (raw - raw[rows[0]].mean(0)) / [*raw[rows[0], :-1].std(0), 1]
    model = KernelRidge(kernel="rbf", gamma=0.1, alpha=0.1)
    model.fit(scaled[rows[0], :-1], scaled[rows[0], -1])
    expected = np.mean((model.predict(scaled[rows[1], :-1]) - scaled[rows[1], -1]) ** 2)
    assert float(errors()[2][2]) == pytest.approx(expected, rel=1e-9)
    assert "excess" not in Path("out/report.html").read_text()
    assert "excess_risk" not in table("runs")[0]


def test_samples_are_nested_and_no_test_row_reaches_the_fit():
    run(study("standardise = false"), out="raw")
    small, large, other = (exported(n, r, "raw") for n, r in [(20, 0), (40, 0), (40, 1)])
    assert np.array_equal(small[0], large[0][:20])
    assert np.array_equal(small[1], large[1])
    assert not np.array_equal(other[1], large[1])

    tuned = "[[estimator]]\nname = 'krr'\nlabel = 'rbf'\nkernel = 'rbf'"
    run(study("pool = 0", estimators=tuned))
    before = exported()
    frame = houses()
    untouched = [*large[0][:, 4], large[1][0, 4]]
    others = abs(frame.age.to_numpy()[:, None] - untouched).min(1) > 1e-9
    frame.loc[others, ["area", "Price"]] *= 1000
    frame.to_csv("h.csv", index=False)
    run(study("pool = 0", estimators=tuned))
    after = exported()
    assert np.array_equal(before[0], after[0])
    assert before[2][0] == after[2][0]
    assert before[2][1] != after[2][1]


def test_repeats_among_the_test_rows_are_counted():
    frame = houses()
    frame.assign(area=frame.area // 50, age=0, Price=frame.Price.round()).to_csv(
        "h.csv", index=False
    )
    run(study(top="n = [90]\nreplicates = 1"))
    train, test, _ = exported(90)
    copies = sum(tuple(row) in set(map(tuple, train)) for row in test)
    assert copies > 5
    assert float(table("runs")[0]["test_copies"]) == copies
    assert f"At n = 90, {copies} test rows" in Path("out/report.html").read_text()


def test_cells_follow_the_numbers_and_outlast_the_file():
    run(study())
    first, predicted = errors(), table("theory")
    assert [row["curve"] for row in predicted] == ["baseline", "baseline", "rbf", "rbf"]
    text = houses().to_csv(index=False, sep=";", decimal=",", quoting=csv.QUOTE_ALL)
    Path("other.csv").write_text("\ufeffHouses, 2024\n\n" + text, newline="\r\n")
    done = run(study(), "--set=problem.data=other.csv")
    assert cells_run(done) == 0
    assert "passed over 1 line above the header; took semicolons" in done.stderr

    for shard in (1, 2):
        run(study(), f"--shard={shard}/2", out=f"part{shard}")
    houses(seed=1).to_csv("h.csv", index=False)
    done = riskbench("export", "part1", "--label=rbf", "--n=20", "--out=cell", status=2)
    assert "have changed" in done.stderr
    assert cells_run(run(study())) == 4
    Path("h.csv").unlink()
    riskbench("merge", "part1", "part2", "--out=whole")
    riskbench("report", "whole")
    assert (errors("whole"), table("theory", "whole")) == (first, predicted)


def test_the_predicted_curve_and_the_spectrum():
    """With 30 replicates of 300 test rows, a mean is known to about 3%."""
    houses(1500).to_csv("h.csv", index=False)
    run(study("log_response = true", "n = [64, 256, 800]\nreplicates = [30, 30, 1]"))
    means = [float(row["mean"]) for row in table("summary")]
    predicted = [float(row["value"]) for row in table("theory") if row["curve"] == "rbf"]
    assert predicted == pytest.approx(means[:2], rel=0.1)
    assert "stops at half" in Path("out/report.html").read_text()

    frame = houses(1500)
    x = np.c_[frame.area, pd.get_dummies(frame.town), frame.age].astype(float)
    x, y = (x - x.mean(0)) / x.std(0), np.log(frame.Price) - np.log(frame.Price).mean()
    values, vectors = np.linalg.eigh(np.exp(-0.1 * ((x[:, None] - x) ** 2).sum(2)))
    top = table("spectrum")[0]
    assert float(top["eigenvalue"]) == pytest.approx(values[-1] / 1500)
    assert float(top["cumulative_power"]) == pytest.approx((vectors[:, -1] @ y) ** 2 / (y @ y))
    assert len(figure("spectrum")["panels"]) == 2


def test_columns_are_chosen_and_missing_values_dropped():
    frame = houses()
    frame.loc[3, "age"] = None
    frame.to_csv("h.csv", index=False)
    done = run(study(), status=2)
    assert 'line 5, column 4 (age): the cell is empty; missing = "drop"' in done.stderr
    assert "Read 119 rows" in run(study("missing = 'drop'"), "--dry-run").stdout
    run(study("exclude = ['Age', 'town']"))
    run(study("columns = [2]"), out="same")
    assert errors() == errors("same")
    assert table("summary")[0]["d"] == "1"


@pytest.mark.parametrize(
    ("keys", "change", "message"),
    [
        ("test_rows = 90", None, "n = 40 leaves too few test rows.* at most 30"),
        ("exclude = 'aera'", None, "did you mean 'area'"),
        ("columns = ['price']", None, "cannot be an input"),
        ("noise_sd = 1", None, "unknown key for a data set 'noise_sd'"),
        ("log_response = true", lambda f: f.assign(Price=f.Price - 1), "has no logarithm"),
        ("", lambda f: f.assign(Price="x"), "must be numbers"),
        ("", lambda f: f.assign(age="$" + f.age.astype(str)), "line 2.*under categories"),
        ("", lambda f: f.assign(town="t" + f.id.astype(str)), "120 different texts"),
        ("[[estimator]]\nname = 'best-linear'", None, "no known target"),
    ],
)
def test_what_cannot_be_a_study_is_refused_with_its_cause(keys, change, message):
    if change:
        change(houses()).to_csv("h.csv", index=False)
    assert re.search(message, run(study(keys), status=2).stderr)
    assert not Path("out").exists()


def test_a_network_is_traced_on_the_rows_held_out():
    Path("s.toml").write_text(study(estimators="[[estimator]]\nname = 'rfm'"))
    riskbench("trace", "s.toml", "--out=trace")
    riskbench("run", "s.toml")
    assert float(table("trace", "trace")[-1]["test_mse"]) == pytest.approx(float(errors()[3][2]))
