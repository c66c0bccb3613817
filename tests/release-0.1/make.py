"""Made this folder's data. Its argument was the build folder of commit 5ce1200."""

import csv
import itertools
import json
import pickle
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import riskbench

HERE = Path(__file__).parent
BUILD = Path(sys.argv[1])
assert riskbench.describe_build()["commit"].startswith("5ce1200")


def command(*words):
    subprocess.run([BUILD / "bin/riskbench", *map(str, words)], check=True, cwd=HERE)


def draws():
    teachers = [
        {"teacher": "orthogonal", "d": 4, "m": 3},
        {"teacher": "identity", "d": 4, "positive": 1},
        {"teacher": "conditioned", "d": 4, "m": 3, "condition": 5},
        {"teacher": "random", "d": 3, "m": 5},
        {"teacher": "file", "file": "teacher.csv"},
    ]
    shapes = [{"activation": name} for name in ("abs", "tanh", "erf")] + [{"perturbation": 0.2}]
    problems = [{}] + [
        teacher | {"inputs": inputs, "noise": noise}
        for teacher, inputs, noise in itertools.product(
            teachers, ["sphere", "gaussian"], ["uniform", "rademacher", "gaussian"]
        )
    ]
    problems += [
        teachers[0] | shape | {"inputs": inputs, "noise_sd": 0.3}
        for shape, inputs in itertools.product(shapes, ["sphere", "gaussian"])
    ]
    for index, keys in enumerate(problems):
        found = keys | ({"file": str(HERE / keys["file"])} if "file" in keys else {})
        problem = riskbench.Problem(seed=1 + index % 2, replicate=index % 3, **found)
        x, y = problem.sample(3)
        a, w = problem.teacher
        yield {"keys": keys, "seed": 1 + index % 2, "replicate": index % 3} | {
            name: values.ravel().tolist()
            for name, values in {
                "a": a,
                "w": w,
                "x": x,
                "y": y,
                "test": problem.test_inputs(8192)[[0, 4096]],
            }.items()
        }


def regressors():
    problem = riskbench.Problem(d=3)
    x, y = problem.sample(40)
    queries = problem.test_inputs(5)
    models = [
        riskbench.KRR(kernel="rbf", gamma=0.5, ridge=0.1, intercept=True),
        riskbench.KRR(ridge=0.1, depth=2, bias=0.5),
        riskbench.Nystrom(rank=12, ridge=0.1, random_state=3),
        riskbench.RandomFeatures(rank=30, ridge=0.1),
        riskbench.KNN(k=3),
        riskbench.NadarayaWatson(bandwidth=0.3),
        riskbench.LocalLinear(bandwidth=0.5),
        riskbench.Network(steps=200, learning_rate=0.02, weight_decay=1e-4, restarts=1),
        riskbench.Student(preset="paper"),
    ]
    return queries.tolist(), [
        (model.fit(x, y), model.predict(queries).tolist()) for model in models
    ]


(HERE / "draws.json").write_text("[\n" + ",\n".join(map(json.dumps, draws())) + "\n]\n")
(HERE / "regressors.pickle").write_bytes(pickle.dumps(regressors(), protocol=4))

(HERE / "studies").mkdir()
for study in sorted((BUILD.parent / "benchmarks/studies").iterdir()):
    shutil.copy(study, HERE / "studies")
    with tempfile.TemporaryDirectory() as out:
        command("theory", study, "--out", out)
        shutil.copy(Path(out) / "theory.csv", HERE / "studies" / f"{study.stem}.csv")

command("run", "half-run.toml", "--shard", "1/2", "--out", "half-run")
small = ["--set", "problem.inputs=sphere", "--set", "replicates=1"]
command("trace", "half-run.toml", *small, "--set=estimator.student.phase1_steps=5", "--out=trace")
command("export", "half-run", "--label=student", "--n=24", "--where=inputs=sphere", "--out=export")
with tempfile.TemporaryDirectory() as out:
    command("run", "half-run.toml", "--out", out)
    with open(Path(out) / "runs.csv") as whole, open(HERE / "whole-run.csv", "w") as kept:
        rows = [row for row in csv.reader(whole) if "student" not in row]
        csv.writer(kept, lineterminator="\n").writerows(rows)

# To keep the folders small, each has one figure.
for name in ["bias_variance", "cost", "local_exponents", "recovery"]:
    for path in (HERE / "half-run").glob(f"{name}.*"):
        path.unlink()
(HERE / "half-run/.lock").unlink()
