"""The job scripts of docs/clusters.md, on the private Slurm that scripts/test-slurm starts."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from support import DATA, FAULTY, ROOT, SMALL, riskbench, table, wait_until

pytestmark = pytest.mark.skipif(
    "ClusterName=riskbench" not in Path(os.environ.get("SLURM_CONF", os.devnull)).read_text(),
    reason="run these with scripts/test-slurm",
)

SCRIPTS = re.findall(r"```bash\n(.*?)```", (ROOT / "docs/clusters.md").read_text(), re.DOTALL)
WAYS = dict(zip(["srun", "mpirun", "array"], SCRIPTS, strict=True))
PYTHON = f"{sys.executable} -m riskbench --plugin plugin.py"
GATED = """n = [8, 16]
replicates = 12
[[estimator]]
name = "faulty"
fault = "gated"
from_n = 16
[[estimator]]
name = "student"
"""


def slurm(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    yield
    slurm("scancel", "--user=root")
    wait_for_jobs()
    for log in tmp_path.glob("slurm-*.out"):
        print(log.name, log.read_text())


def prepare(study, program=FAULTY):
    """Runs the study in one process, and returns its scores."""
    Path("study.toml").write_text(study)
    Path("bin/riskbench").write_text(f'#!/bin/sh\nexec {program} "$@"\n')
    Path("bin/riskbench").chmod(0o755)
    riskbench("run", "study.toml", "--out", "calm", program="bin/riskbench")
    return scores("calm")


def scores(out="out"):
    return {
        (row["label"], row["n"], row["replicate"]): row.get("excess_risk") or row["test_mse"]
        for row in table("runs", out)
    }


def submit(way):
    Path("job.sh").write_text(WAYS[way])
    slurm("bash" if way == "array" else "sbatch", "job.sh")


def jobs(*states):
    return slurm("squeue", "--noheader", "--format=%i", *states).split()


def wait_for_jobs():
    wait_until(lambda: time.sleep(0.3) or not jobs())


def logs():
    return "".join(log.read_text() for log in Path().glob("slurm-*.out"))


def fits():
    """The gated estimator notes each fit that begins, and each that ends."""
    return Path("gate.log").read_text().split()


def start_and_block(way, monkeypatch):
    """Lets three gated fits through, too few for any task to finish, and waits at the others."""
    monkeypatch.setenv("GATE", str(Path("gate").resolve()))
    Path("gate").write_text("3")
    Path("gate.log").touch()
    submit(way)
    wait_until(lambda: fits().count("held") >= 3)
    time.sleep(2)


def finish(way):
    Path("gate").write_text("1000")
    if not jobs():
        submit(way)
    wait_for_jobs()


@pytest.mark.parametrize("way", WAYS)
def test_a_job_gives_one_report_with_the_risks_of_one_process(way, monkeypatch):
    monkeypatch.setenv("OMP_PROC_BIND", "true")
    expected = prepare(SMALL + "[[estimator]]\nname = 'mlp'\nepochs = 100")
    submit(way)
    wait_for_jobs()
    assert scores() == expected
    assert logs().count("report.html are in out\n") == 1
    assert "riskbench:" not in logs()
    if way == "srun":
        assert set(re.findall(r"task (\d) runs", logs())) == {"0", "1", "2"}
    if way != "array":
        workers = json.loads(Path("out/manifest.json").read_text())["threads"]
        assert workers == (4 if way == "mpirun" else 3 * min(2, os.cpu_count()))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("problem", ["target = 'wave'\nd = 3", "data = 'data.csv'\nresponse = 'y'"])
def test_plugins_and_data_sets_work(way, problem):
    shutil.copy(Path(__file__).parent / "plugin.py", ".")
    shutil.copy(DATA / "sphere4-train.csv", "data.csv")
    study = f"""n = [16, 32]
        replicates = 3
        measured_floor = 16
        [problem]
        {problem}
        [[estimator]]
        name = "tree"
        [[estimator]]
        name = "krr"
        kernel = "cubic"
    """
    expected = prepare(study, PYTHON)
    submit(way)
    wait_for_jobs()
    assert len(expected) == 12
    assert scores() == expected
    assert table("theory") == table("theory", "calm")


@pytest.mark.parametrize("interface", ["pmix", "pmi2"])
def test_srun_works_with_either_mpi_plugin(interface):
    expected = prepare(SMALL)
    slurm("srun", f"--mpi={interface}", "-N2", "-n3", "riskbench", "run", "study.toml")
    assert scores() == expected


def job_processes(*variables):
    """Those of this test's jobs, which alone have its gate in their environment as they start."""
    wanted = {text.encode() for text in (f"GATE={os.environ['GATE']}", *variables)}
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if wanted <= set((process / "environ").read_bytes().split(b"\0")):
                found.append(int(process.name))
    return found


def kill_node(name):
    """All that the jobs started there, at once and with no warning."""
    processes = job_processes(f"SLURMD_NODENAME={name}")
    assert processes
    for how in (signal.SIGSTOP, signal.SIGKILL):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process, how)
    slurm("scontrol", "update", f"nodename={name}", "state=down", "reason=test")
    # This fails if the node has come back by itself.
    subprocess.run(["scontrol", "update", f"nodename={name}", "state=resume"], check=False)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("event", ["cancel", "kill", "requeue", "time limit", "dead node"])
def test_an_interrupted_job_loses_only_the_cells_that_were_running(way, event, monkeypatch):
    expected = prepare(GATED)
    start_and_block(way, monkeypatch)
    running = jobs("--states=running")
    if event == "dead node":
        kill_node("node2")
        time.sleep(2)
        slurm("scancel", "--user=root")
    for job in running:
        if event in ("cancel", "kill"):
            slurm("scancel", *(["--signal=KILL", "--full"] if event == "kill" else []), job)
        elif event == "requeue":
            slurm("scontrol", "requeue", job)
        elif event == "time limit":
            slurm("scontrol", "update", f"jobid={job}", "endtime=now+1")
    if event == "requeue":
        wait_until(lambda: not jobs("--states=running,completing"))
        time.sleep(3)  # Slurm would wait 2 minutes, because nodes refuse a job that they just ended
        for job in running:
            slurm("scontrol", "update", f"jobid={job}", "starttime=now")
    else:
        wait_for_jobs()
    if event != "requeue":
        wait_until(lambda: not job_processes())
    assert event != "time limit" or "TIME LIMIT" in logs()
    assert fits().count("done") == 3
    finish(way)
    assert fits().count("done") == 12  # none was fitted twice
    assert scores() == expected


@pytest.mark.parametrize("way", ["srun", "array"])
def test_a_suspension_is_no_time_out(way, monkeypatch):
    expected = prepare("timeout = 10\n" + GATED)
    start_and_block(way, monkeypatch)
    running = ",".join(jobs("--states=running"))
    slurm("scontrol", "suspend", running)
    time.sleep(12)
    slurm("scontrol", "resume", running)
    finish(way)
    assert scores() == expected
    assert "suspended" in Path("out/warnings.csv").read_text()
