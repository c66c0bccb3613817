"""Makes results/atlas from rows.toml. Run it with `scripts/publish atlas`.

For each problem, every candidate is fitted on one set of replicates. The best linear estimator and
the best learner are then fitted on another set, and only those fits are reported.
"""

import csv
import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from page import write_page

ROOT = Path(__file__).parents[2]
ATLAS = ROOT / "results/atlas"
SETTINGS = tomllib.loads((Path(__file__).parent / "rows.toml").read_text())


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


def make_row(program: str, name: str, problem: dict[str, Any]) -> None:
    folder = ATLAS / name
    candidates = SETTINGS["linear"] | SETTINGS["learners"]
    largest = SETTINGS["n"][-1]

    def floor(up_to: int) -> dict[str, int]:
        return {} if "data" in problem else {"measured_floor": up_to}

    top = SETTINGS["choosing"] | {"n": [largest]} | floor(0)
    no_curves = {"pool": 0} if "data" in problem else {}
    out = run(program, folder / "choice.toml", study_text(top, problem | no_curves, candidates))
    shutil.copy(out / "summary.csv", folder / "choice.csv")
    with open(folder / "choice.csv", newline="") as file:
        means = {row["label"]: float(row["mean"]) for row in csv.DictReader(file)}
    best = [min(SETTINGS[side], key=means.__getitem__) for side in ("linear", "learners")]

    top = SETTINGS["reporting"] | {"n": SETTINGS["n"]} | floor(largest)
    chosen = {label: candidates[label] for label in best}
    out = run(program, folder / "study.toml", study_text(top, problem, chosen))
    for kept in ("runs.csv", "summary.csv", "comparisons.csv", "theory.csv"):
        if (out / kept).exists():
            shutil.copy(out / kept, folder)
    # The build and the machine. The resolved study is left out, since it holds local paths.
    manifest = json.loads((out / "manifest.json").read_text())
    del manifest["study"]
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=1) + "\n")


if __name__ == "__main__":
    for row, keys in SETTINGS["row"].items():
        make_row(sys.argv[1], row, keys["problem"])
    write_page(ATLAS, {row: keys["title"] for row, keys in SETTINGS["row"].items()})
