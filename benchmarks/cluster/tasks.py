"""What it costs 40 tasks to add 40 cells to a large store, against one process.

Run it as: tasks.py PROGRAM. The store is filled by copying one real cell.
"""

import os
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

TASKS = 40
STUDY = "n = [4]\nmeasured_floor = 0\n[problem]\nd = 2\n[[estimator]]\nname = 'knn'\nk = 1"


def run(program: str, out: Path, replicates: int, tasks: int) -> tuple[float, float]:
    """The processor seconds of them all, and the most megabytes of any."""
    study = str(out.parent / "study.toml")
    command = [
        program,
        "run",
        study,
        f"--out={out}",
        f"--set=replicates={replicates}",
        "--threads=1",
    ]
    job = [
        subprocess.Popen(
            command,
            env=os.environ | {"SLURM_STEP_NUM_TASKS": str(tasks), "SLURM_PROCID": str(task)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for task in range(tasks)
    ]
    ends = [os.wait4(task.pid, 0) for task in job]
    if any(status for _, status, _ in ends):
        raise RuntimeError("a task failed")
    return sum(use.ru_utime + use.ru_stime for *_, use in ends), max(
        use.ru_maxrss for *_, use in ends
    ) / 1e3


def compare(program: str, cells: int) -> str:
    with tempfile.TemporaryDirectory() as name:
        full, out = Path(name, "full"), Path(name, "out")
        Path(name, "study.toml").write_text(STUDY)
        run(program, full, 1, 1)
        with closing(sqlite3.connect(full / "study.sqlite")) as store, store:
            copy = "INSERT INTO results SELECT series, n, ?, result FROM results WHERE rowid = 1"
            store.executemany(copy, zip(range(1, cells)))
        costs: dict[int, list[tuple[float, float]]] = {1: [], TASKS: []}
        for tasks in 3 * [1, TASKS]:
            shutil.rmtree(out, ignore_errors=True)
            shutil.copytree(full, out)
            costs[tasks].append(run(program, out, cells + TASKS, tasks))
    one, many = (statistics.median(seconds for seconds, _ in costs[tasks]) for tasks in (1, TASKS))
    return f"{cells},{one:.2f},{many:.2f},{many / one:.2f},{costs[1][0][1]:.0f}"


if __name__ == "__main__":
    print("cells,one_process_seconds,tasks_seconds,ratio,peak_mb")
    for size in (20_000, 200_000):
        print(compare(str(Path(sys.argv[1]).resolve()), size), flush=True)
