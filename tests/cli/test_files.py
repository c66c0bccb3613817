"""No command changes a file that it did not write, and none leaves a stale or broken one."""

import random
import resource
import shlex
import shutil
import signal
from pathlib import Path

import pytest
from support import FAULTY, SMALL, riskbench, run, stored, table

STUDY = SMALL.replace("d = 3", "d = [2, 3]").replace("replicates = 3", "replicates = 2")
QUICK = ["--n=16,32", "--benchmark_repetitions=1", "--benchmark_min_time=0.001"]
COMMANDS = {
    "run": ["run", "study.toml"],
    "merge": ["merge", "source"],
    "theory": ["theory", "study.toml"],
    "trace": ["trace", "study.toml", "--set=estimator.student.phase1_steps=5"],
    "time": ["time", "knn", *QUICK],
    "export": ["export", "source", "--label=student", "--n=40", "--where=d=3"],
}


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def outputs(folder):
    return sorted(name for name in contents(folder) if name[0] != "." and name != "study.sqlite")


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
def test_a_file_of_the_users_is_refused_by_name_before_any_work(command):
    run(STUDY, out="source")
    riskbench(*command, "--out", "own", figures=True)
    assert len(outputs("own")) >= 5
    for name in outputs("own"):
        shutil.rmtree("paper", ignore_errors=True)
        Path("paper").mkdir()
        Path("paper", name).write_text("mine")
        assert (
            f"paper holds {name}, which" in riskbench(*command, "--out", "paper", status=2).stderr
        )
        assert contents("paper") == {name: b"mine"}


def test_the_audit_refuses_too():
    Path("audit.csv").write_text("mine")
    assert "holds audit.csv" in riskbench("audit", "--out", ".", status=2).stderr


def test_no_sequence_of_commands_changes_what_the_user_wrote():
    run(STUDY, out="source")
    chance = random.Random(1)
    names = ["risk.png", "summary.csv", "theory.csv", "trace.gp", "train.csv", "benchmark.json"]
    names += ["paper.tex", "theory.tex", "risk.eps", "notes.csv"]
    statuses = []
    for episode in range(8):
        folder = Path(f"folder{episode}")
        folder.mkdir()
        users = {}
        for _ in range(5):
            if chance.random() < 0.5:  # a new file, or an edit that keeps the size
                path = folder / chance.choice(names)
                users[path] = b"#" + (path.read_bytes()[1:] if path.exists() else b"mine")
                users[path] = users[path][:-1] + b"!"
                path.write_bytes(users[path])
            command = chance.choice(list(COMMANDS.values()))
            statuses.append(riskbench(*command, "--out", folder, status=None).returncode)
            assert {path: path.read_bytes() for path in users} == users
    assert set(statuses) == {0, 2}


def test_a_link_is_the_users_too():
    run(SMALL)
    Path("out/summary.csv").rename("kept.csv")
    Path("out/summary.csv").symlink_to("../kept.csv")
    assert "summary.csv" in riskbench("report", "out", status=2).stderr
    assert Path("out/summary.csv").is_symlink()


def test_another_commands_files_do_not_stay_beside_a_new_report():
    run(SMALL, out="fresh")
    riskbench("trace", "study.toml", "--out", "out")
    riskbench("time", "knn", *QUICK, "--out", "timed")
    assert "had left in out: final.csv, final.tex, trace.csv" in run(SMALL).stderr
    run(SMALL, out="timed")
    for folder in ("out", "timed"):  # whether cost.gp needs a font tool depends on the times
        assert set(outputs(folder)) ^ set(outputs("fresh")) <= {"cost.gp"}


def test_a_figure_that_is_cut_short_is_removed_and_named():
    run(SMALL, figures=True)
    sizes = {name: len(content) for name, content in contents("out").items()}
    limit = max(size for name, size in sizes.items() if not name.endswith(".png")) + 1000
    assert sizes["risk.png"] > limit

    def restrict():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    assert "risk.png" in riskbench("report", "out", figures=True, preexec_fn=restrict).stderr
    assert not Path("out/risk.png").exists()
    assert all(png.read_bytes().endswith(b"IEND\xaeB`\x82") for png in Path("out").glob("*.png"))


def test_commands_that_are_printed_run_for_a_folder_that_looks_like_a_flag():
    Path("study.toml").write_text(
        "n = [8]\nreplicates = 1\n[[estimator]]\nname = 'faulty'\nfault = 'flaky'"
    )
    riskbench("run", "study.toml", "--out=-o", program=FAULTY, status=1, env={"FLAKY": "1"})
    riskbench(*shlex.split(table("runs", "-o")[0]["replay"])[1:], program=FAULTY)
    assert Path("-o/replay/predictions.csv").exists()
    assert len(stored("./-o")) == 1
