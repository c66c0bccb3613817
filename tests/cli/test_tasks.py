"""The tasks of one job, given the variables that srun or another MPI's launcher would set."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from joblib import cpu_count
from support import (
    BUILD,
    FAULTY,
    SMALL,
    cells_run,
    descendants,
    environment,
    on_linux,
    riskbench,
    risks,
    run,
    table,
    wait_until,
)

GATED = "n = [8]\nreplicates = 12\n[[estimator]]\nname = 'faulty'\nfault = 'gated'"


def srun(task, tasks):
    return {
        "SLURM_STEP_NUM_TASKS": str(tasks),
        "SLURM_PROCID": str(task),
        "SLURM_GTIDS": ",".join(map(str, range(tasks))),
        "SLURM_CPUS_ON_NODE": str(tasks),
    }


def hydra(task, tasks):
    return {"PMI_SIZE": str(tasks), "PMI_RANK": str(task), "MPI_LOCALNRANKS": str(tasks)}


def odd(way):
    return {"LD_PRELOAD": str(BUILD / "tests/libodd-file-system.so"), "FILE_SYSTEM": way}


def local_locks(task, tasks):
    return srun(task, tasks) | odd("local-locks") | {"HOST": f"node{task}"}


preloads = pytest.mark.skipif(
    sys.platform != "linux" or "sanitize" in BUILD.name,
    reason="it needs Linux's LD_PRELOAD, and a sanitizer would have to be loaded first",
)


def launch(tasks, *arguments, launcher=srun):
    return [
        subprocess.Popen(
            [FAULTY, "run", "study.toml", *(word.format(task) for word in arguments)],
            env=environment(**launcher(task, tasks)),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        for task in range(tasks)
    ]


def finish(job, status=0):
    said = "".join(task.communicate(timeout=300)[1] for task in job)
    assert max(task.returncode for task in job) == status, said
    return said


def fits(kind):
    return Path("gate.log").read_text().split().count(kind)


@pytest.fixture
def gate(monkeypatch):
    """Holds the number of gated fits that may pass. A single process's risks are in calm/."""
    run(GATED, program=FAULTY, out="calm")
    monkeypatch.setenv("GATE", str(Path("gate").resolve()))
    Path("gate.log").touch()
    Path("gate").write_text("0")
    yield Path("gate")
    Path("gate").write_text("1000")


@pytest.mark.parametrize("launcher", [srun, hydra, pytest.param(local_locks, marks=preloads)])
def test_tasks_share_one_study_and_make_one_report(gate, launcher):
    job = launch(3, launcher=launcher)
    wait_until(lambda: fits("held") == 3)
    assert "another run" in riskbench("run", "study.toml", program=FAULTY, status=2).stderr
    assert "another study" in finish(launch(3, "--set", "seed=2"), status=2)
    gate.write_text("1000")
    said = finish(job)
    assert fits("done") == 12
    assert risks() == risks("calm")
    assert said.count("report.html are in") == 1
    assert json.loads(Path("out/manifest.json").read_text())["threads"] == 3
    assert [path.name for path in Path("out").glob("study.sqlite*")] == ["study.sqlite"]


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("tasks_then", [1, 2])
def test_killed_tasks_lose_only_the_cells_that_were_running(gate, how, tasks_then):
    gate.write_text("2")
    job = launch(3)
    wait_until(lambda: fits("held") == 3)
    # The workers go first, which must not pass for a crash of their cells.
    for worker in [each for task in job for each in descendants(task.pid)]:
        os.kill(worker, signal.SIGKILL)
    time.sleep(0.05)
    for task in job:
        task.send_signal(how)
    finish(job, status=130 if how == signal.SIGTERM else -9)
    with open("out/study.sqlite-part-1-of-3", "a") as journal:
        journal.write('["a line that the kill cut sh')
    assert "Partial: 10 of 12" in riskbench("report", "out").stderr
    gate.write_text("1000")
    finish(launch(tasks_then))
    assert fits("done") == 12
    assert risks() == risks("calm")


def test_the_others_take_over_from_a_task_that_died(gate):
    first, *others = launch(3)
    wait_until(lambda: fits("held") == 3)
    first.kill()
    first.communicate()
    gate.write_text("1000")
    finish(others)
    assert risks() == risks("calm")


def test_a_task_with_a_folder_to_itself_runs_all_that_it_was_asked():
    run(SMALL, program=FAULTY)
    assert "met no other task" in finish(launch(2, "--out", "own{}"))
    assert risks("own0") == risks("own1") == risks()
    run(SMALL, "--shard", "2/3", program=FAULTY, out="shard")
    finish(launch(2, "--shard", "2/3", "--out", "shared"))
    assert risks("shared") == risks("shard")


def test_tasks_retry_failed_cells_when_asked(monkeypatch):
    Path("study.toml").write_text(GATED.replace("gated", "flaky"))
    monkeypatch.setenv("FLAKY", "1")
    finish(launch(3), status=1)
    monkeypatch.delenv("FLAKY")
    finish(launch(3), status=1)
    finish(launch(3, "--retry-failed"))
    assert {row["status"] for row in table("runs")} == {"ok"}


def test_a_task_retries_the_failed_cells_of_the_parts_that_it_takes_over(gate):
    study = GATED + "\n[[estimator]]\nname = 'faulty'\nfault = 'flaky'"
    gate.write_text("1000")
    run(study, program=FAULTY, env={"FLAKY": "1"}, status=1)
    gate.write_text("12")
    job = launch(2, "--retry-failed", "--set=replicates=14", launcher=lambda task, _: srun(task, 6))
    wait_until(lambda: fits("held") == 2)
    gate.write_text("1000")
    finish(job)
    assert [row["status"] for row in table("runs")] == 28 * ["ok"]


def test_tasks_on_one_node_divide_its_memory():
    Path("study.toml").write_text("n = [8000]\nreplicates = 1\n[[estimator]]\nname = 'krr'")
    allotted = {"SLURM_MEM_PER_NODE": "1500"}
    assert (
        "of 1.4 GB" in riskbench("run", "study.toml", "--dry-run", env=srun(0, 1) | allotted).stdout
    )
    said = riskbench("run", "study.toml", env=srun(0, 4) | allotted, status=2).stderr
    assert "354 MB is available to each of the 4 tasks" in said
    assert (
        riskbench("run", "study.toml", "--dry-run", env=srun(0, 4) | allotted, status=2).stderr
        == said
    )
    typed = srun(0, 4) | allotted | {"SLURM_PTY_PORT": "1"}
    planned = riskbench("run", "study.toml", "--dry-run", env=typed).stdout
    assert f"workers: {min(4, cpu_count())}\n" in planned
    assert "of 1.4 GB available\n" in planned


def test_a_batch_script_is_one_process_with_the_cores_that_it_was_allotted():
    batch = {"SLURM_NTASKS": "3", "SLURM_PROCID": "0", "SLURM_CPUS_ON_NODE": "1"}
    assert cells_run(run(SMALL, env=batch)) == 18
    assert json.loads(Path("out/manifest.json").read_text())["threads"] == 1


@pytest.mark.parametrize("variable", ["NSLOTS", "NCPUS", "LSB_DJOB_NUMPROC"])
def test_other_schedulers_allotments_are_kept_to(variable):
    assert "workers: 1\n" in run(SMALL, "--dry-run", env={variable: "1"}).stdout


def hold_the_turn():
    """As a task on another machine does, for 30 seconds."""
    Path("out").mkdir()
    Path("out/.turn.0").write_text("1 elsewhere")


@on_linux
def test_a_task_that_waits_for_its_turn_stops_when_asked():
    Path("study.toml").write_text(SMALL)
    hold_the_turn()
    job = launch(3)
    wait_until(
        lambda: all("nanosleep" in Path(f"/proc/{task.pid}/wchan").read_text() for task in job)
    )
    for task in job:
        task.terminate()
    finish(job, status=130)
    assert not Path("out/study.sqlite").exists()


def test_a_turn_that_nobody_has_touched_for_long_is_taken_over():
    Path("study.toml").write_text(SMALL)
    hold_the_turn()
    os.utime("out/.turn.0", (0, time.time() - 29))
    finish(launch(2))
    assert len(risks()) == 18
    assert [path.name for path in Path("out").glob(".*")] == [".riskbench-files"]


@preloads
def test_a_task_that_is_wrongly_thought_dead_loses_nothing(gate):
    gate.write_text("2")
    (task,) = launch(1, launcher=lambda *_: local_locks(0, 2))
    wait_until(lambda: fits("held") == 1)
    task.send_signal(signal.SIGSTOP)
    for lease in Path("out/.job").glob("lease*"):
        os.utime(lease, (0, 0))
    run(SMALL, env=odd("local-locks"))  # which moves its journal into the store
    gate.write_text("1000")
    task.send_signal(signal.SIGCONT)
    finish([task])
    assert risks() == risks("calm")
    assert fits("done") == 12


def test_cells_whose_journal_vanishes_are_run_again(gate):
    gate.write_text("4")
    job = launch(2)
    wait_until(lambda: fits("held") == 2)
    for journal in Path("out").glob("study.sqlite-part*"):
        journal.unlink()
    gate.write_text("1000")
    finish(job)
    assert risks() == risks("calm")


@preloads
def test_a_file_system_with_no_shared_mapping_serves():
    run(SMALL, out="calm")
    run(SMALL, "--set=replicates=1", env=odd("no-mmap"))
    assert cells_run(run(SMALL, env=odd("no-mmap"))) == 12
    assert risks() == risks("calm")
