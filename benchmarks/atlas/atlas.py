"""Makes results/atlas from rows.toml. Run it with `scripts/publish atlas`.

For each problem, every candidate is fitted on one set of replicates. At each n, the best linear
estimator and the best learner are then fitted on another set, and only those fits are reported.
Usage: atlas.py PROGRAM [ROW...]
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from page import write_page
from rows import ATLAS, ROOT, SETTINGS, SIDES, TABLE_N, candidates, chosen

KEPT = ("runs.csv", "summary.csv", "comparisons.csv", "theory.csv", "bayes.csv")


def study_text(top: dict[str, Any], problem: dict[str, Any], entries: dict[str, Any]) -> str:
    def lines(keys: dict[str, Any]) -> str:
        return "".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items())

    sections = [f"[[estimator]]\n{lines(keys | {'label': name})}" for name, keys in entries.items()]
    return "\n".join([lines(top), f"[problem]\n{lines(problem)}", *sections])


def run(program: str, study: Path, text: str) -> Path:
    """The full report goes to out/atlas, where a run that was cut short resumes."""
    study.parent.mkdir(parents=True, exist_ok=True)
    study.write_text(text)
    out = ROOT / "out/atlas" / study.parent.name / study.stem
    subprocess.run([program, "run", study, "--out", out], check=True)
    return out


def make_row(program: str, name: str) -> None:
    folder, row = ATLAS / name, SETTINGS["row"][name]
    on_data = "data" in row["problem"]
    problem = row["problem"] if on_data else row["problem"] | {"noise": SETTINGS["noise"]}
    sizes = [n for n in SETTINGS["n"] if n <= row.get("largest", n)]
    entries = {label: keys for side in SIDES for label, keys in candidates(name, side).items()}

    top = SETTINGS["choosing"] | {"n": sizes} | ({} if on_data else {"measured_floor": 0})
    top["replicates"] = top["replicates"][: len(sizes)]
    no_curves = {"pool": 0} if on_data else {}
    out = run(program, folder / "choice.toml", study_text(top, problem | no_curves, entries))
    shutil.copy(out / "summary.csv", folder / "choice.csv")

    floors = {} if on_data else {"measured_floor": TABLE_N, "bayes_floor": sizes[-1]}
    # An estimator is fitted up to the last size at which it was chosen.
    best = {
        label: entries[label] | {"max_n": n}
        for side in SIDES
        for n, label in chosen(name, side).items()
    }
    top = SETTINGS["reporting"] | {"n": sizes} | floors
    out = run(program, folder / "study.toml", study_text(top, problem | no_curves, best))
    for kept in KEPT:
        (folder / kept).unlink(missing_ok=True)
        if (out / kept).exists():
            shutil.copy(out / kept, folder)
    # The build and the machine. The resolved study is left out, since it holds local paths.
    manifest = json.loads((out / "manifest.json").read_text())
    del manifest["study"]
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1) + "\n")


if __name__ == "__main__":
    for wanted in sys.argv[2:] or SETTINGS["row"]:
        make_row(sys.argv[1], wanted)
    write_page()
