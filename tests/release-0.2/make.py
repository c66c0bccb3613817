"""Made this folder's data. Its argument was the build folder of commit d6fe315.

A store records where its data and plugins were, so this ran in a copy at /tmp/release-0.2.
"""

import itertools
import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import riskbench

HERE = Path(__file__).parent.resolve()
BUILD = Path(sys.argv[1])
PROGRAM = BUILD / "bin/riskbench"
assert riskbench.describe_build()["commit"].startswith("d6fe315")
# With no program to draw them, the folders have no figures, and stay small.
NO_FIGURES = os.environ | {"PATH": "/nowhere", "RISKBENCH_FIGURES": "gnuplot"}


def command(*words, program=(PROGRAM,)):
    subprocess.run([*program, *map(str, words)], check=True, cwd=HERE, env=NO_FIGURES)


def draws():
    links = ["he1", "he2", "he3", "he4", "he5", "he6", "relu", "abs", "tanh", "erf", "sin"]
    targets = [
        {"target": "network", "m": 3},
        {"target": "single-index", "link": "he3"},
        {"target": "multi-index", "directions": 3, "link": "abs"},
        {"target": "parity", "degree": 2},
        {"target": "staircase"},
        {"target": "polynomial", "powers": [0.1, 0.2, 0.3, 0.4]},
    ]
    problems = [
        target | {"inputs": inputs}
        for target, inputs in itertools.product(
            targets, ["sphere", "gaussian", "hypercube", "spiked"]
        )
    ]
    problems += [{"target": "single-index", "link": link, "inputs": "gaussian"} for link in links]
    problems += [{"target": "single-index", "inputs": "spiked", "spike": 3, "alignment": 0.9}]
    for index, keys in enumerate(problems):
        keys = keys | {"d": 5, "seed": 1 + index % 2, "replicate": index % 3}
        try:
            problem = riskbench.Problem(**keys)
        except riskbench.InputError:
            continue  # the target is not defined on these inputs
        x, y = problem.sample(3)
        drawn = {"x": x, "y": y, "test": problem.test_inputs(8192)[[0, 4096]]}
        yield {"keys": keys} | {name: values.ravel().tolist() for name, values in drawn.items()}


def regressors():
    problem = riskbench.Problem(d=3)
    x, y = problem.sample(40)
    queries = problem.test_inputs(5)
    machine = {"gamma": 0.5, "ridge": 0.1, "rounds": 2}
    descent = {"learning_rate": 0.02, "weight_decay": 1e-4}
    models = [
        riskbench.MLP(width=8, activation="silu", epochs=50, **descent),
        riskbench.RFM(kernel="laplace", **machine),
        riskbench.MLPRFM(kernel="rbf", **machine),
        riskbench.KRR(kernel="rbf", gamma=0.5, ridge=0.1, solver="cg"),
        riskbench.Network(biases=True, steps=200, restarts=1, **descent),
        riskbench.Student(biases=True, width=3),
        riskbench.Student(width="search"),
    ]
    return queries.tolist(), [
        (model.fit(x, y), model.predict(queries).tolist()) for model in models
    ]


def homes():
    rng = np.random.default_rng(0)
    yield "id,area,zone,kind,price"
    for row in range(150):
        area, zone, kind = rng.uniform(30, 200), rng.integers(1, 4), rng.choice(["flat", "house"])
        price = area * (2 + zone + (kind == "house")) * rng.lognormal(0, 0.1)
        yield f"{row},{'NA' if row % 50 == 9 else round(area, 1)},{zone},{kind},{price:.2f}"


def killed_tasks():
    """A shard is run whole. Then two tasks are killed once each has two cells in its journal."""
    command("run", "floor.toml", "--shard", "1/3", "--out", "tasks")
    job = {"SLURM_STEP_NUM_TASKS": "2", "SLURM_GTIDS": "0,1", "SLURM_CPUS_ON_NODE": "2"}
    tasks = []
    for task in range(2):
        words = [PROGRAM, "run", "floor.toml", "--out", "tasks"]
        env = NO_FIGURES | job | {"SLURM_PROCID": str(task)}
        tasks.append(subprocess.Popen(words, cwd=HERE, env=env))
        journal = HERE / f"tasks/study.sqlite-part-{task + 1}-of-2"
        while not journal.exists() or journal.read_text().count("\n") < 2:
            assert tasks[-1].poll() is None
        tasks[-1].send_signal(signal.SIGSTOP)
    for task in tasks:
        task.kill()
        task.wait()
    command("report", "tasks")


def exports():
    fits = {
        "student": "",
        "network": "biases = true\nsteps = 5",
        "mlp": "width = 4\nepochs = 1",
        "rfm": "rounds = 1",
        "knn": "",
    }
    study = "n = [20]\nreplicates = 1\n[problem]\nd = 3\n" + "".join(
        f'\n[[estimator]]\nname = "{name}"\nlabel = "{name}"\n{options}\n'
        for name, options in fits.items()
    )
    (HERE / "export").mkdir()
    (HERE / "export/study.toml").write_text(study)
    headers = {}
    with tempfile.TemporaryDirectory() as out:
        command("run", "export/study.toml", "--out", out)
        for name in fits:
            command("export", out, "--label", name, "--n", 20, "--out", f"{out}/{name}")
            files = sorted(Path(out, name).glob("*.csv"))
            headers[name] = {path.name: path.read_text().partition("\n")[0] for path in files}
    (HERE / "export/files.json").write_text(json.dumps(headers, indent=1) + "\n")


(HERE / "draws.json").write_text("[\n" + ",\n".join(map(json.dumps, draws())) + "\n]\n")
(HERE / "regressors.pickle").write_bytes(pickle.dumps(regressors(), protocol=4))
(HERE / "homes.csv").write_text("\n".join(homes()) + "\n")

for name in ["double-descent", "multi-index", "parity", "polynomial", "single-index", "staircase"]:
    shutil.copy(BUILD.parent / f"benchmarks/studies/{name}.toml", HERE / "studies")
    with tempfile.TemporaryDirectory() as out:
        command("theory", f"studies/{name}.toml", "--out", out)
        shutil.copy(Path(out) / "theory.csv", HERE / f"studies/{name}.csv")

command("run", "floor.toml", "--out", "floor")
command("run", "data.toml", "--out", "data")
with_plugin = [sys.executable, "-m", "riskbench", "--plugin", "pieces.py"]
command("run", "pieces.toml", "--out", "pieces", program=with_plugin)
killed_tasks()
exports()
for path in [*HERE.glob("*/*.gp"), *HERE.glob("*/.lock")]:
    path.unlink()
