"""Reports on studies whose stored risks have been replaced by known ones."""

import json
import sqlite3
from contextlib import closing

import numpy as np
from support import riskbench, run

SIZES = [100, 200, 400, 800]
SPREAD = np.array([0.9, 1.0, 1.1])  # over the replicates


def report_on(curves):
    """Reports on a study whose stored risks have been replaced by `curves`, by estimator."""
    run(
        f"n = {SIZES}\nreplicates = 3\nmeasured_floor = 0\n[problem]\nd = 3\n"
        "[[estimator]]\nname = 'student'\nrestarts = 1\n[[estimator]]\nname = 'knn'\nk = 1"
    )

    def result_of(key, n, replicate):
        name = key.split(" | ")[2].split()[0]
        warnings = ["beware"] if (name, n) == ("knn", 200) and replicate > 0 else []
        return {
            "metrics": {"excess_risk": curves[name][SIZES.index(n)][replicate]},
            "warnings": warnings,
        }

    return replace_risks(result_of)


def replace_risks(result_of):
    """Reports on the stored study, once each result has become result_of(key, n, replicate)."""
    with closing(sqlite3.connect("out/study.sqlite")) as store, store:
        query = "SELECT results.rowid, key, n, replicate FROM results JOIN series ON series = id"
        for row, *cell in store.execute(query).fetchall():
            store.execute(
                "UPDATE results SET result = ? WHERE rowid = ?", [json.dumps(result_of(*cell)), row]
            )
    return riskbench("report", "out")
