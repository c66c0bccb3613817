"""Made this folder's data. Its argument was the build folder of commit aa9cbd2.

A store records where its data and plugins were, so this ran in a copy at /tmp/release-0.3.
"""

import json
import os
import pickle
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import riskbench

HERE = Path(__file__).parent.resolve()
BUILD = Path(sys.argv[1])
SOURCE = BUILD.parent
assert riskbench.describe_build()["commit"].startswith("aa9cbd2")
# With no program to draw them, the folders have no figures, and stay small.
NO_FIGURES = os.environ | {"PATH": "/nowhere", "RISKBENCH_FIGURES": "gnuplot"}


def command(*words, program=(BUILD / "bin/riskbench",)):
    subprocess.run([*program, *map(str, words)], check=True, cwd=HERE, env=NO_FIGURES)


def draws():
    problems = [
        {"target": "linear", "inputs": inputs, "d": 5}
        for inputs in ["sphere", "gaussian", "hypercube", "spiked", "cube", "power-law"]
    ]
    problems += [
        {"target": "linear", "inputs": "power-law", "capacity": 2, "source": 1, "d": 5},
        {"target": "single-index", "inputs": "cube", "d": 5},
        {"target": "network", "inputs": "power-law", "m": 3, "d": 5},
        {"target": "jumps", "inputs": "cube", "count": 4, "d": 1},
    ]
    problems += [
        {"target": "signal", "signal": signal, "inputs": "cube", "d": 1}
        for signal in ["blocks", "bumps", "heavisine", "doppler"]
    ]
    for index, keys in enumerate(problems):
        keys = keys | {"seed": 1 + index % 2, "replicate": index % 3}
        problem = riskbench.Problem(**keys)
        x, y = problem.sample(3)
        drawn = {"x": x, "y": y, "test": problem.test_inputs(8192)[[0, 4096]]}
        yield {"keys": keys} | {name: values.ravel().tolist() for name, values in drawn.items()}


def regressors():
    problem = riskbench.Problem(d=3, target="single-index", link="tanh", inputs="gaussian")
    x, y = problem.sample(60)
    queries = problem.test_inputs(5)
    models = [
        riskbench.KRR(),
        riskbench.KRR(kernel="rbf"),
        riskbench.KRR(kernel="matern", nu=2.5, gamma=0.5, ridge=0.1, intercept=True),
        riskbench.KRR(kernel="dot-power", degree=3, ridge=0.1),
        riskbench.Spectral(),
        riskbench.Spectral(kernel="linear", filter="flow", ridge=0.1),
        riskbench.Spectral(kernel="rbf", gamma=0.5, filter="iterated", order=3, ridge=0.1),
        riskbench.Nystrom(rank=16),
        riskbench.RandomFeatures(rank=16),
        riskbench.KNN(),
        riskbench.NadarayaWatson(),
        riskbench.LocalLinear(),
        riskbench.TotalVariation(),
        riskbench.Index(),
        riskbench.RFM(),
        riskbench.MLP(width=8, epochs=20),
        riskbench.Student(width=2, loss_power="auto"),
    ]
    return queries.tolist(), [
        (model.fit(x, y), model.predict(queries).tolist()) for model in models
    ]


def visits(patients):
    yield "patient,age,dose,pressure,risk"
    for patient in patients:
        rng = np.random.default_rng(patient)
        age, own = rng.uniform(20, 80), rng.normal(0, 5)
        for dose in rng.uniform(0, 10, 4):
            pressure = 100 + age / 2 - 2 * dose + own + rng.normal()
            risk = ["low", "middle", "high"][np.digitize(pressure, [110, 120])]
            yield f"P{patient},{age:.1f},{dose:.2f},{pressure:.2f},{risk}"


def manual():
    """Each page's code blocks, in order, with the name of any file that one is to be saved as."""
    block = r"(?s)(?:(?:Save this as|add this to the end of)\s+`(\S+)`:\n\n)?```(\w+)\n(.*?)```"
    for page in sorted(SOURCE.glob("docs/*.md")):
        for file, language, text in re.findall(block, page.read_text()):
            if language in ("toml", "python", "sh"):
                yield {"page": page.stem, "language": language, "file": file, "text": text}


def write_list(name, entries):
    (HERE / name).write_text("[\n" + ",\n".join(map(json.dumps, entries)) + "\n]\n")


write_list("draws.json", draws())
write_list("manual.json", manual())
(HERE / "regressors.pickle").write_bytes(pickle.dumps(regressors(), protocol=4))
(HERE / "visits.csv").write_text("\n".join(visits(range(30))) + "\n")
(HERE / "later-visits.csv").write_text("\n".join(visits(range(30, 40))) + "\n")
shutil.copytree(SOURCE / "examples", HERE / "examples", ignore=shutil.ignore_patterns("__py*"))

(HERE / "studies").mkdir()
for name in ["saturation", "separation", "tangent"]:
    shutil.copy(SOURCE / f"benchmarks/studies/{name}.toml", HERE / "studies")
    with tempfile.TemporaryDirectory() as out:
        command("theory", f"studies/{name}.toml", "--out", out)
        shutil.copy(Path(out) / "theory.csv", HERE / f"studies/{name}.csv")

for name in ["paths", "bayes", "groups", "classes"]:
    command("run", f"{name}.toml", "--out", name)
with_plugin = [sys.executable, "-B", "-m", "riskbench", "--plugin", "plugin.py"]
command("run", "plugin.toml", "--out", "plugin", program=with_plugin)
command("trace", "trace.toml", "--out", "trace")
for pattern in ["*/*.gp", "*/*.tex", "*/report.html", "*/.lock"]:
    for path in HERE.glob(pattern):
        path.unlink()
