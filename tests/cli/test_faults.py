import os
import random
import resource
import shlex
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from support import (
    DATA,
    FAULTY,
    LONG,
    SMALL,
    cells_run,
    descendants,
    riskbench,
    risks,
    run,
    start,
    stored,
    table,
    wait_until,
)


def with_fault(fault):
    return f"""n = [8, 16]
        replicates = 2
        [[estimator]]
        name = "faulty"
        label = "it's"
        fault = "{fault}"
        from_n = 16
    """


def has_ended(process):
    try:
        return psutil.Process(process).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("fault", "status", "cause"),
    [
        ("throw", "failed", "thrown on purpose"),
        ("nans", "failed", "nan"),
        ("crash", "failed", "killed by signal 9"),
        ("exit", "failed", "exited with status 7"),
        ("hang", "timeout", "not finished after 3 s"),
    ],
)
def test_a_fault_stays_in_its_cell(fault, status, cause):
    run(with_fault(fault), "--set", "timeout=3", program=FAULTY, status=1)
    rows = table("runs")
    assert [row["status"] for row in rows] == ["ok", "ok", status, status]
    assert cause in rows[2]["message"]
    assert "seed 1" in rows[2]["message"]
    assert [(row["failed"], bool(row["mean"])) for row in table("summary")] == [
        ("0", True),
        ("2", False),
    ]
    assert "2 of 4 cells failed" in Path("out/report.html").read_text()


def test_a_failed_cell_can_be_replayed_and_retried():
    run(with_fault("flaky"), program=FAULTY, status=1, env={"FLAKY": "1"})
    replay = shlex.split(table("runs")[3]["replay"])[1:]
    assert "on purpose" in riskbench(*replay, program=FAULTY, status=1, env={"FLAKY": "1"}).stderr
    assert cells_run(run(with_fault("flaky"), program=FAULTY, status=1)) == 0
    assert cells_run(run(with_fault("flaky"), "--retry-failed", program=FAULTY)) == 2


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_run_keeps_its_cells_and_leaves_no_worker(how):
    Path("study.toml").write_text(
        with_fault("hang").replace("replicates = 2", "replicates = [3, 1]")
    )
    with start("run", "study.toml", "--threads", 2) as process:
        wait_until(lambda: len(stored()) == 3)
        workers = descendants(process.pid)
        assert "another run" in riskbench("run", "study.toml", program=FAULTY, status=2).stderr
        assert "Partial: 1 of 4" in riskbench("report", "out").stderr
        process.send_signal(how)
        wait_until(lambda: all(map(has_ended, workers)))
        if how != signal.SIGKILL:
            assert process.wait() == 130
            assert "run the same command again" in process.stderr.read()
    assert len(workers) == 2
    assert "done: 3\n" in riskbench("run", "study.toml", "--dry-run", program=FAULTY).stdout


def test_a_hundred_kills_lose_nothing():
    run(LONG, program=FAULTY, out="calm")
    moments = random.Random(1)
    kept = set()
    for _ in range(100):
        with start("run", "study.toml") as process:
            if (
                moments.random() < 0.3 and len(kept) < 390
            ):  # well under way, on a machine of any speed
                wait_until(lambda known=kept: len(stored()) > len(known))
            time.sleep(moments.uniform(0, 0.04))
            process.kill()
        assert kept <= stored()
        kept = stored()
    assert cells_run(run(LONG, program=FAULTY)) == 400 - len(kept)
    assert len(kept) > 20
    assert risks() == risks("calm")


def test_a_full_disk_is_named_and_spoils_nothing():
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    assert "disk is full" in run(LONG, program=FAULTY, status=1, preexec_fn=limit).stderr
    assert 0 < cells_run(run(LONG, program=FAULTY)) < 400
    assert len(risks()) == 400


def test_the_first_format_still_opens():
    os.mkdir("out")
    shutil.copy(DATA / "store-v1.sqlite", "out/study.sqlite")
    riskbench("report", "out", status=1)  # it holds failed cells too
    for old, new in zip(table("store-v1", DATA), table("runs"), strict=True):
        assert old.items() <= new.items()


@pytest.mark.parametrize("harm", ["newer", "foreign", "cut", "text"])
def test_a_newer_or_damaged_store_is_left_alone(harm):
    run(SMALL)
    path = Path("out/study.sqlite")
    if harm in ("cut", "text"):
        path.write_bytes(path.read_bytes()[:9000] if harm == "cut" else b"not a database" * 20)
    else:
        with closing(sqlite3.connect(path)) as store:
            store.execute(
                "PRAGMA user_version = 99" if harm == "newer" else "PRAGMA application_id = 1"
            )
    before = path.read_bytes()
    assert "left as it is" in run(SMALL, status=2).stderr
    assert "left as it is" in riskbench("report", "out", status=2).stderr
    assert path.read_bytes() == before
