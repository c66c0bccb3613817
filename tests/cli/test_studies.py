import json
import os
from pathlib import Path

import numpy as np
import pytest
from support import FAULTY, SMALL, cells_run, on_linux, riskbench, risks, run, table


def test_threads_and_shards_give_the_same_risks():
    run(SMALL, "--threads", 1, out="one")
    run(SMALL, "--threads", 2, out="two")
    assert [cells_run(run(SMALL, "--shard", f"{i}/3", out=f"shard{i}")) for i in (1, 2, 3)] == [
        6
    ] * 3
    assert "2/3" in riskbench("merge", "shard1", "shard3", "--out", "merged", status=1).stderr
    assert "Partial: 6 of 18" in Path("merged/report.html").read_text()
    riskbench("merge", "shard2", "--out", "merged")
    assert risks("one") == risks("two") == risks("merged")
    assert len(set(risks("one").values())) == 18
    assert all(row["cpu"] for row in table("runs", "merged"))


def test_merge_refuses_other_studies_and_other_code():
    study = "n = [8]\nreplicates = 2\n[[estimator]]\nname = 'faulty'"
    run(study, out="a", program=FAULTY)
    run(study, "--set", "seed=2", out="b", program=FAULTY)
    run(study, out="c", program=FAULTY, env={"EDITION": "2"})
    assert "different studies" in riskbench("merge", "a", "b", "--out", "m", status=2).stderr
    assert "different code" in riskbench("merge", "a", "c", "--out", "m", status=2).stderr
    assert not Path("m").exists()


def test_rewording_a_study_refits_nothing():
    run(SMALL)
    reworded = """\ufeffN = [8e1, 4e1]\r
        Replicates = [3, 3]\r
        seed = 1
        [Problem]
        d = 3
        m = 3.0
        noise = "Uniform"
        [[estimator]]
        name = "KNN"
        label = "neighbours"
        [[estimator]]
        name = "krr"
        kernel = "ntk"
        ridge = 1.0
        [[estimator]]
        name = "student"
        width = 3
        max_n = 1000
    """
    assert cells_run(run(reworded)) == 0
    assert table("rates")[0]["label"] == "neighbours"


def test_extending_a_study_runs_the_new_cells_alone():
    run(SMALL)
    grown = SMALL.replace("[40, 80]", "[40, 60, 80]").replace("replicates = 3", "replicates = 4")
    grown += "[[estimator]]\nname = 'nadaraya-watson'"
    assert "done: 18\nto run: 30" in run(grown, "--dry-run").stdout
    assert cells_run(run(grown)) == 30
    run(grown, out="fresh")
    assert risks() == risks("fresh")
    assert table("rates") == table("rates", "fresh")


def test_changed_cells_run_again_and_the_old_are_kept():
    run(SMALL)
    before = risks()
    assert cells_run(run(SMALL, "--set", "estimator.krr.ridge=2")) == 6
    assert cells_run(run(SMALL, "--set", "problem.noise_sd=0.2")) == 18
    assert not set(risks().values()) & set(before.values())
    assert cells_run(run(SMALL)) == 0
    assert risks() == before


def test_a_teacher_file_counts_by_its_numbers():
    study = SMALL.replace("d = 3", "teacher = 'file'\nfile = 'w.csv'")
    Path("w.csv").write_text("a,w1,w2\n1,1,0\n-1,0,0.5\n")
    run(study)
    Path("w.csv").write_text("W2;W1\n0;1\n0,5;0\n")
    run(study, out="unsigned")
    assert risks() == risks("unsigned")
    Path("w.csv").write_text("a;w1;w2\r\n1;1;0\r\n-1;0;0,5\r\n")
    assert cells_run(run(study)) == 0
    Path("w.csv").write_text("a,w1,w2\n1,1,0\n-1,0,2\n")
    assert cells_run(run(study)) == 18
    os.remove("w.csv")
    assert "singular value outside" in riskbench("report", "out").stderr


def test_changed_code_is_refitted():
    study = "n = [8]\nreplicates = 2\n[[estimator]]\nname = 'faulty'\n[[estimator]]\nname = 'knn'"
    run(study, program=FAULTY)
    edited = {"program": FAULTY, "env": {"EDITION": "2"}}
    notice = "2 stored cells will be refitted, because the code that fits or scores them has "
    notice += "changed: 2 of 'faulty'."
    assert notice in run(study, "--dry-run", **edited).stdout
    done = run(study, **edited)
    assert done.stderr.startswith(notice)
    assert cells_run(done) == 2
    assert "other code" not in done.stderr


def test_reuse_keeps_the_cells_of_other_code_alone_and_marks_them():
    study = "n = [8]\nreplicates = 2\n[[estimator]]\nname = 'faulty'\n[[estimator]]\nname = 'knn'"
    run(study, program=FAULTY)
    before = table("runs")
    edited = {"program": FAULTY, "env": {"EDITION": "2"}}
    assert cells_run(run(study, "--reuse", "--set", "replicates=3", **edited)) == 2
    assert table("runs")[:2] == [row | {"reused": "true"} for row in before[:2]]
    assert "2 of 6 cells came from other code" in riskbench("report", "out").stderr
    assert (
        "code has changed" in riskbench("export", "out", "--label=faulty", "--n=8", **edited).stderr
    )
    for change in ["seed=2", "problem.d=5", "estimator.faulty.divisor=2"]:
        done = run(study, "--reuse", "--set", change, program=FAULTY, env={"EDITION": "3"})
        assert "reused" not in done.stderr


@on_linux
def test_one_core_means_one_worker():
    core = {min(os.sched_getaffinity(0))}
    assert (
        "workers: 1\n"
        in run(SMALL, "--dry-run", preexec_fn=lambda: os.sched_setaffinity(0, core)).stdout
    )
    assert not Path("out").exists()


def test_sweeps_give_a_series_for_each_value():
    run("""n_per_parameter = [5, 10]
        replicates = 2
        [plot]
        x = "ridge"
        [problem]
        d = [2, 3]
        [[estimator]]
        name = "krr"
        label = "K"
        kernel = ["ntk", "rbf"]
        gamma = 1
        ridge = [0.1, 1]
        max_n = 50
    """)
    rows = table("summary")
    assert list(rows[0])[:6] == ["d", "m", "noise_sd", "kernel", "ridge", "label"]
    assert {(row["m"], row["n"]) for row in rows} == {("2", "20"), ("2", "40"), ("3", "45")}
    assert {row["label"] for row in rows} == {
        f"K kernel={k} ridge={r}" for k in ("ntk", "rbf") for r in (0.1, 1)
    }
    assert {row["n"] for row in table("runs") if row["status"] == "skipped"} == {"90"}


def test_the_tables_agree_with_the_runs():
    run(SMALL, "--set", "n=20,40,80,160", "--set", "rate_range=20,80")
    sizes = [20, 40, 80]
    means = [np.mean([risks()["3", "knn", n, r] for r in range(3)]) for n in sizes]
    assert [float(r["mean"]) for r in table("summary") if r["label"] == "knn"][:3] == pytest.approx(
        means
    )
    assert float(table("rates")[2]["exponent"]) == pytest.approx(
        -np.polyfit(np.log(sizes), np.log(means), 1)[0]
    )
    limits = [float(row["value"]) for row in table("theory") if row["curve"] == "parametric-limit"]
    assert limits[:3] == pytest.approx([0.09 / n for n in sizes])
    assert json.loads(Path("out/manifest.json").read_text())["study"]["rate_range"] == [20, 80]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("replicates", "replicats", "line 2: unknown key 'replicats'; did you mean 'replicates'"),
        ('"krr"', '"kr"', "line 8: unknown estimator 'kr'; did you mean 'krr'"),
        ("ridge = 1", "kernel = 'nkt'", "line 9: unknown kernel 'nkt'; did you mean 'ntk'"),
        ("ridge = 1", "rigde = 1", "line 9: unknown krr option 'rigde'; did you mean 'ridge'"),
        ("[problem]", "[problme]", "line 3: unknown section 'problme'; did you mean 'problem'"),
        ("d = 3", "d = ", "line 4, column 5: not valid TOML"),
        ("d = 3", "d = 3\nm = 4", "line 5: m = 4: must be at most d = 3"),
        ("[40, 80]", "[0, 80]", "line 1: n = 0: must be a whole number from 1"),
        ("[40, 80]", "[40, 40]", "line 1: n = 40 comes twice"),
        ("replicates = 3", "replicates = [1, 2, 3]", "line 2: replicates has 3 counts"),
        ('"knn"', '"knn"\nk = 50', "line 12: k = 50: must be at most the sample size, 40"),
        ('"knn"', '"student"', "two estimators have the label 'student'"),
        ("d = 3", "teacher = 'file'\nfile = 'gone.csv'", "gone.csv: No such file"),
        ("[40, 80]", "[1e9]", "Give it a max_n"),
        ("[40, 80]", "[1e10]", "over the limit of 1000000000 for a fit"),
        ("d = 3", "d = 10001", "d = 10001: must be a whole number from 1 to 10000"),
        ("replicates = 3", "replicates = 1e6", "over the limit of 2000000 cells"),
        pytest.param("d = 3", "a." * 6000 + "a = 1", "how deeply keys nest", id="dots"),
        pytest.param("d = 3", "d = " + "[" * 300 + "]" * 300, "nested", id="brackets"),
        pytest.param("d = 3", "#" * 2**20, "over the limit of 1 MiB", id="size"),
    ],
)
def test_bad_studies_are_refused_before_anything_is_written(old, new, message):
    assert message in run(SMALL.replace(old, new), status=2).stderr
    assert not Path("out").exists()


def test_a_refusal_leaves_an_earlier_run_as_it_was():
    run(SMALL)
    before = {path: path.read_bytes() for path in Path("out").glob("*.csv")}
    run(SMALL, "--set", "n=1e9", status=2)
    assert "gone.toml: No such file" in riskbench("run", "gone.toml", status=2).stderr
    riskbench("theory", "study.toml", "--out", "out", status=2)
    riskbench("report", "out")
    assert {path: path.read_bytes() for path in before} == before


def test_an_empty_file_name_is_refused():
    """As when a script gives --set problem.file=$UNSET."""
    result = riskbench("run", "quick", "--set", "problem.file=", status=2)
    assert "--set problem.file=: the file's name is empty" in result.stderr
