"""Sets every estimator at its defaults against its best fixed setting in hindsight.

results/defaults/README.md has the method. `scripts/publish defaults` runs it.
"""

import argparse
import multiprocessing
import os
import sys
from pathlib import Path

import pandas as pd
from comparisons import Row, learner_rows, linear_rows
from figure import draw
from hindsight import in_hindsight
from summary import against_grid_search, beyond_targets, quantiles

from problems import Problem

Job = tuple[Problem, bool]  # and whether it is for the learners


def jobs(seed: int, count: int) -> list[Job]:
    """The learners take a fifth as many problems, of at most 1024 rows, from the next seed. The
    largest go first."""
    others = [Problem(seed + 1, number, replicates=6) for number in range(count)]
    both = [(Problem(seed, number), False) for number in range(count)]
    both += [(problem, True) for problem in others if problem.n <= 1024][: count // 5]
    return sorted(both, key=lambda job: -job[0].n)


def rows_of(job: Job) -> list[Row]:
    problem, for_learners = job
    return list((learner_rows if for_learners else linear_rows)(problem, in_hindsight))


def measure_all(seed: int, count: int, path: Path) -> None:
    """Each worker has one thread, so that both sides of a timing have the same."""
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    todo = jobs(seed, count)
    rows: list[Row] = []
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        for done, found in enumerate(pool.imap_unordered(rows_of, todo), 1):
            rows += found
            table = pd.DataFrame(rows).sort_values("problem", kind="stable")
            table.to_csv(path, index=False, float_format="%.4g")
            print(f"{done} of {len(todo)}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="without it, DIR's problems.csv is drawn again")
    parser.add_argument("--problems", type=int, default=200)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    arguments = parser.parse_args()
    out = arguments.out
    if arguments.seed is not None:
        out.mkdir(parents=True, exist_ok=True)
        measure_all(arguments.seed, arguments.problems, out / "problems.csv")
    rows = pd.read_csv(out / "problems.csv")
    tables = {"summary": quantiles, "beyond": beyond_targets, "grid-search": against_grid_search}
    for name, make in tables.items():
        table = make(rows)
        table.to_csv(out / f"{name}.csv", index=False, float_format="%.3g")
        print(table.to_string(index=False, float_format="{:.3g}".format), end="\n\n")
    draw(rows, out / "audit.png")


if __name__ == "__main__":
    main()
