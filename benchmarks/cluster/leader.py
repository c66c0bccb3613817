"""How many cells a second MPI's rank 0 can hand out and store. Run it as: leader.py PROGRAM.

On a small machine the ranks compete for cores, so this counts cells for each second of rank 0's own
processor time. That includes its idle polling, so the true limit is a little higher.
"""

import os
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

RANKS = 16
CELLS = 8000
STUDY = f"""n = [4]
replicates = {CELLS}
[problem]
d = 2
[[estimator]]
name = "knn"
k = 1
"""


def processor_seconds(process: int) -> float:
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9


def rank_0(launcher: int) -> int:
    for task in Path(f"/proc/{launcher}/task").iterdir():
        for child in (task / "children").read_text().split():
            if b"OMPI_COMM_WORLD_RANK=0\0" in Path(f"/proc/{child}/environ").read_bytes():
                return int(child)
    raise LookupError("there is no rank 0 under Open MPI's mpirun")


def wait_for_cells(store: Path, count: float) -> int:
    while True:
        time.sleep(0.1)
        with (
            suppress(sqlite3.OperationalError),
            closing(sqlite3.connect(f"file:{store}?mode=ro", uri=True)) as database,
        ):
            stored: int = database.execute("SELECT count(*) FROM results").fetchone()[0]
            if stored >= count:
                return stored


def cells_a_second(program: str) -> float:
    """Between a tenth and nine tenths of the study, to leave out the start and the report."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "study.toml").write_text(STUDY)
        command = ["mpirun", "--oversubscribe", "-n", str(RANKS), program, "run", "study.toml"]
        as_root = {"OMPI_ALLOW_RUN_AS_ROOT": "1", "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1"}
        with subprocess.Popen(
            [*command, "--quiet"], cwd=folder, env=os.environ | as_root, stdout=subprocess.DEVNULL
        ) as job:
            marks = [
                (
                    wait_for_cells(folder / "out/study.sqlite", share * CELLS),
                    processor_seconds(rank_0(job.pid)),
                )
                for share in (0.1, 0.9)
            ]
    return (marks[1][0] - marks[0][0]) / (marks[1][1] - marks[0][1])


if __name__ == "__main__":
    rates = [cells_a_second(str(Path(sys.argv[1]).resolve())) for _ in range(3)]
    print("ranks,cells,median_cells_a_second,least,most")
    print(f"{RANKS},{CELLS},{statistics.median(rates):.0f},{min(rates):.0f},{max(rates):.0f}")
