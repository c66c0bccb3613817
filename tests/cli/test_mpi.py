"""Real MPI ranks, under whichever mpirun is first on the path."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from support import (
    FAULTY,
    LONG,
    SMALL,
    cells_run,
    descendants,
    riskbench,
    risks,
    run,
    stored,
    wait_until,
)


@pytest.fixture
def mpirun(monkeypatch):
    """Starts real ranks, as an unprivileged user, in a folder of that user's."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        monkeypatch.chdir(folder)
        program = shutil.copy(FAULTY, folder)
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        env = os.environ | {
            "HOME": folder,
            "TMPDIR": folder,
            "OMPI_MCA_btl": "^tcp",
            "OMPI_MCA_rmaps_base_oversubscribe": "1",
            "ASAN_OPTIONS": "detect_leaks=0",
        }

        def launch(ranks, out, *more):
            """`more` are the arguments of one further rank."""
            command = ["mpirun", "-n", str(ranks), program, "run", "study.toml", "--out", out]
            if more:
                command += [":", "-n", "1", program, "run", "study.toml", *more]
            return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, **user)

        yield launch


def test_ranks_give_the_same_risks_and_survive_a_crash(mpirun):
    run(SMALL + "[[estimator]]\nname = 'faulty'\nfault = 'crash'", program=FAULTY, status=1)
    for ranks in (2, 4):
        assert mpirun(ranks, f"ranks{ranks}").wait(300) == 1
        assert risks(f"ranks{ranks}") == risks()
        assert len(risks()) == 18


def test_a_killed_job_resumes_on_other_ranks_or_none(mpirun):
    run(LONG, program=FAULTY, out="calm")
    for ranks in (2, 3):
        target = len(stored("job")) + 20
        job = mpirun(ranks, "job")
        wait_until(
            lambda enough=target: (
                Path("job/study.sqlite-shm").exists() and len(stored("job")) > enough
            )
        )
        for process in descendants(job.pid):
            with suppress(ProcessLookupError, psutil.NoSuchProcess):
                if psutil.Process(process).name().startswith(("riskbench", "exe")):
                    os.kill(process, signal.SIGKILL)
        assert job.wait(300) != 0
    assert 0 < cells_run(run(LONG, program=FAULTY, out="job")) < 360
    assert risks("job") == risks("calm")


def test_ranks_with_their_own_arguments_are_each_obeyed(mpirun):
    run(SMALL, program=FAULTY)
    assert mpirun(1, "whole", "--shard", "2/2", "--out", "half").wait(300) == 0
    assert risks("whole") == risks()
    assert len(risks("half")) == 9
    assert riskbench("report", "half").stderr.count("Partial") == 1
